package output

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"kucha/output/doc"
)

// XLSX writes a workbook, each sheet ready to print on A4.
func XLSX(ctx context.Context, w io.Writer, book doc.Workbook) (err error) {
	x := &workbook{File: excelize.NewFile(), title: printable(book.Title), styles: map[look]int{}}
	defer func() { err = errors.Join(err, x.Close()) }()
	date := fixedDate.Format(time.RFC3339)
	x.check(x.SetDocProps(&excelize.DocProperties{Title: x.title, Creator: "Kucha", Created: date, Modified: date}))
	for _, name := range book.Names {
		x.check(x.SetDefinedName(&excelize.DefinedName{Name: name.Name, RefersTo: name.Reference}))
	}
	for i, sheet := range book.Sheets {
		if i == 0 {
			x.check(x.SetSheetName("Sheet1", sheet.Name))
		}
		x.sheet(ctx, sheet)
	}
	if x.hasFormulas {
		x.check(x.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)}))
	}
	if x.err != nil {
		return x.err
	}
	return x.writeSorted(w)
}

type workbook struct {
	*excelize.File
	title       string
	styles      map[look]int
	hasFormulas bool
	values      []any // of one row, kept for the next
	err         error
}

// check keeps the first error. After one, no further sheet is filled.
func (x *workbook) check(err error) { x.err = cmp.Or(x.err, err) }

// writeSorted orders the archive by name: excelize writes streamed sheets in a map's order.
func (x *workbook) writeSorted(w io.Writer) error {
	data, err := x.WriteToBuffer()
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err != nil {
		return err
	}
	slices.SortFunc(archive.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	out := zip.NewWriter(w)
	for _, part := range archive.File {
		if err := out.Copy(part); err != nil {
			return err
		}
	}
	return out.Close()
}

func (x *workbook) sheet(ctx context.Context, sheet doc.Sheet) {
	_, err := x.NewSheet(sheet.Name)
	x.check(err)
	if sheet.Columns != nil {
		x.check(layOutTable(&sheet))
	}
	// A stream takes over the sheet as it stands, so everything else comes first.
	// A filter resets the sheet's properties, so it comes before the print setup.
	if sheet.Filter {
		x.check(x.AutoFilter(sheet.Name, "A1:"+cellName(len(sheet.Columns), sheet.Rows+1), nil))
	}
	x.printSetup(sheet)
	if sheet.FrozenRows > 0 {
		x.freeze(sheet)
	}
	if sheet.Chart != nil && sheet.Rows > 0 {
		x.chart(sheet)
	}
	x.highlight(sheet)
	x.check(x.SetSheetView(sheet.Name, 0, &excelize.ViewOptions{ShowGridLines: new(sheet.Columns != nil)}))
	x.stream(ctx, &sheet)
}

// cellName counts columns and rows from 1.
func cellName(column, row int) string {
	name, _ := excelize.CoordinatesToCellName(column, row) // whoever takes the name refuses an empty one
	return name
}

// A sheet shrinks to the width of a page as long as its type stays above 8 points. A wider one goes on over
// further pages, which repeat its frozen columns. The widths are in characters.
const (
	portraitWidth, landscapeWidth = 115, 186
	smallestScale                 = 75
)

func (x *workbook) printSetup(sheet doc.Sheet) {
	const a4 = 9
	orientation, width := "portrait", sum(sheet.Widths)
	if width > portraitWidth || sheet.Chart != nil {
		orientation = "landscape"
	}
	title := []rune(x.title)
	header := strings.ReplaceAll(string(title[:min(100, len(title))]), "&", "&&")
	layout := excelize.PageLayoutOptions{Size: new(a4), Orientation: &orientation, FitToWidth: new(1), FitToHeight: new(0)}
	fits := width <= landscapeWidth
	if !fits {
		layout.AdjustTo = new(uint(smallestScale))
	}
	margins := excelize.PageLayoutMarginsOptions{
		Left: new(0.5), Right: new(0.5), Top: new(0.7), Bottom: new(0.6), Header: new(0.3), Footer: new(0.3),
	}
	running := excelize.HeaderFooterOptions{OddHeader: "&L" + header + "&R&A", OddFooter: "&C&P / &N"}
	x.check(x.SetSheetProps(sheet.Name, &excelize.SheetPropsOptions{FitToPage: &fits}))
	x.check(x.SetPageLayout(sheet.Name, &layout))
	x.check(x.SetPageMargins(sheet.Name, &margins))
	x.check(x.SetHeaderFooter(sheet.Name, &running))
}

func (x *workbook) freeze(sheet doc.Sheet) {
	panes := excelize.Panes{
		Freeze: true, XSplit: sheet.FrozenColumns, YSplit: sheet.FrozenRows,
		TopLeftCell: cellName(sheet.FrozenColumns+1, sheet.FrozenRows+1), ActivePane: "bottomLeft",
	}
	titles := fmt.Sprintf("'%s'!$1:$%d", sheet.Name, sheet.FrozenRows)
	if sheet.FrozenColumns > 0 {
		last, _ := excelize.ColumnNumberToName(sheet.FrozenColumns)
		panes.ActivePane, titles = "bottomRight", fmt.Sprintf("'%s'!$A:$%s,%s", sheet.Name, last, titles)
	}
	x.check(x.SetPanes(sheet.Name, &panes))
	x.check(x.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Titles", RefersTo: titles, Scope: sheet.Name}))
}

func (x *workbook) chart(sheet doc.Sheet) {
	cells := func(column, first, last int) string {
		name, _ := excelize.ColumnNumberToName(column + 1)
		return fmt.Sprintf("'%s'!$%s$%d:$%[2]s$%[4]d", sheet.Name, name, first, last)
	}
	chart := &excelize.Chart{
		Type: excelize.Col, Dimension: excelize.ChartDimension{Width: 560, Height: 320}, VaryColors: new(false),
		Title:    excelize.ChartTitle{Paragraph: []excelize.RichTextRun{{Text: sheet.Chart.Title}}},
		Legend:   excelize.ChartLegend{Position: "none"},
		PlotArea: excelize.ChartPlotArea{ShowVal: true},
		YAxis:    excelize.ChartAxis{Minimum: new(0.0), MajorGridLines: true, Font: excelize.Font{Color: "000000"}},
		XAxis:    excelize.ChartAxis{Font: excelize.Font{Color: "000000"}},
		Series: []excelize.ChartSeries{{
			Name:       cells(sheet.Chart.Values, 1, 1),
			Categories: cells(sheet.Chart.Labels, 2, sheet.Rows+1), Values: cells(sheet.Chart.Values, 2, sheet.Rows+1),
			Fill: solid(doc.RGB(0x2F6F8F)),
		}},
	}
	if sheet.Columns[sheet.Chart.Values].Percent {
		chart.YAxis.Maximum = new(1.0)
		chart.YAxis.NumFmt.CustomNumFmt, chart.PlotArea.NumFmt.CustomNumFmt = "0%", "0%"
	}
	x.check(x.AddChart(sheet.Name, fmt.Sprint("A", sheet.Rows+3), chart))
	types := x.ContentTypes.Defaults // a chart adds the types of picture in a map's order
	sort.Slice(types, func(i, j int) bool { return types[i].Extension < types[j].Extension })
}

// highlight uses conditional formats, so that the colours follow the values.
func (x *workbook) highlight(sheet doc.Sheet) {
	for _, h := range sheet.Highlights {
		format, err := x.NewConditionalStyle(&excelize.Style{Fill: solid(h.Fill), Font: &excelize.Font{Color: h.Ink.Hex()}})
		x.check(err)
		text := `"` + strings.ReplaceAll(h.Text, `"`, `""`) + `"`
		rule := excelize.ConditionalFormatOptions{Type: "cell", Criteria: "==", Value: text, Format: &format}
		x.check(x.SetConditionalFormat(sheet.Name, h.Range, []excelize.ConditionalFormatOptions{rule}))
	}
}
