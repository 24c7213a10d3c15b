package output

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"kucha/output/doc"
)

const (
	widestColumn = 48.0
	// measuredRows is how many rows set the columns' widths.
	measuredRows = 500
	lineHeight   = 15.0
)

// XLSX writes a workbook, each sheet ready to print on A4.
func XLSX(ctx context.Context, w io.Writer, book doc.Workbook) (err error) {
	x := workbook{File: excelize.NewFile(), title: book.Title, styles: map[cellStyle]int{}}
	defer func() { err = errors.Join(err, x.Close()) }()
	date := fixedDate.Format(time.RFC3339)
	properties := excelize.DocProperties{Title: printable(book.Title), Creator: "Kucha", Created: date, Modified: date}
	if err := x.SetDocProps(&properties); err != nil {
		return err
	}
	for i, sheet := range book.Sheets {
		if i == 0 {
			err = x.SetSheetName("Sheet1", sheet.Name)
		} else {
			_, err = x.NewSheet(sheet.Name)
		}
		if err == nil {
			err = x.sheet(ctx, sheet)
		}
		if err != nil {
			return err
		}
	}
	return x.writeSorted(w)
}

// writeSorted orders the archive by name: excelize writes streamed sheets in a map's order.
func (x workbook) writeSorted(w io.Writer) error {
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

type workbook struct {
	*excelize.File
	title  string
	styles map[cellStyle]int
}

type cellStyle struct {
	centred, bold, percent, text bool
	fill                         doc.Colour
}

func (x workbook) style(s cellStyle) (int, error) {
	if id, ok := x.styles[s]; ok {
		return id, nil
	}
	style := excelize.Style{
		Font:      &excelize.Font{Bold: s.bold, Family: "Calibri", Size: 11},
		Alignment: &excelize.Alignment{Horizontal: "left", Vertical: "center", WrapText: true},
	}
	for _, side := range []string{"left", "right", "top", "bottom"} {
		style.Border = append(style.Border, excelize.Border{Type: side, Color: "B7B7B7", Style: 1})
	}
	if s.centred {
		style.Alignment.Horizontal = "center"
	}
	if s.fill != 0 {
		style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{s.fill.Hex()}}
	}
	switch {
	case s.text:
		style.NumFmt = 49
	case s.percent:
		style.NumFmt = 9
	}
	id, err := x.NewStyle(&style)
	x.styles[s] = id
	return id, err
}

func columnWidths(sheet doc.Sheet) ([]float64, error) {
	widths := make([]float64, len(sheet.Columns))
	for i, column := range sheet.Columns {
		widths[i] = max(column.Least, min(18, textWidth(column.Title)+1))
		if sheet.Filter {
			widths[i] += 3 // the filter's button
		}
	}
	step := max(1, sheet.Rows/measuredRows)
	for n := 0; n < sheet.Rows; n += step {
		cells, err := sheet.Row(n)
		if err != nil {
			return nil, err
		}
		for i, cell := range cells {
			if _, fraction := cell.Value.(float64); cell.Value != nil && !fraction {
				widths[i] = max(widths[i], min(widestColumn, textWidth(fmt.Sprint(cell.Value))))
			}
		}
	}
	return widths, nil
}

// textWidth is in digit widths; Cyrillic letters are a little wider than digits.
func textWidth(text string) (width float64) {
	for line := range strings.SplitSeq(text, "\n") {
		width = max(width, 1.1*float64(utf8.RuneCountInString(line))+2.5)
	}
	return math.Ceil(width)
}

func (x workbook) sheet(ctx context.Context, sheet doc.Sheet) error {
	widths, err := columnWidths(sheet)
	if err != nil {
		return err
	}
	// A stream takes over the sheet as it stands, so everything else comes first.
	// A filter resets the sheet's properties, so it comes before the print setup.
	if err := errors.Join(x.filter(sheet), x.printSetup(sheet, widths), x.chart(sheet)); err != nil {
		return err
	}
	stream, err := x.NewStreamWriter(sheet.Name)
	if err != nil {
		return err
	}
	err = stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	header := make([]doc.Cell, len(sheet.Columns))
	for i, column := range sheet.Columns {
		header[i] = doc.Cell{Value: column.Title, Fill: doc.RGB(0xE3E8EF)}
		err = errors.Join(err, stream.SetColWidth(i+1, i+1, widths[i]))
	}
	err = errors.Join(err, x.row(stream, 1, header, sheet.Columns, widths))
	for n := 0; n < sheet.Rows && err == nil; n++ {
		var cells []doc.Cell
		if cells, err = sheet.Row(n); err == nil {
			err = x.row(stream, n+2, cells, sheet.Columns, widths)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	if err != nil {
		return err
	}
	return stream.Flush()
}

func (x workbook) row(
	stream *excelize.StreamWriter, number int, cells []doc.Cell, columns []doc.Column, widths []float64,
) error {
	isHeader := number == 1
	values := make([]any, len(cells))
	lines := 1.0
	for i, cell := range cells {
		c := columns[i]
		style := cellStyle{
			centred: c.Centred || isHeader, bold: c.Bold || isHeader, percent: c.Percent, text: c.TypeInto, fill: cell.Fill,
		}
		if text, ok := cell.Value.(string); ok {
			// As text, "=1+1" stays as it is even when the teacher edits the cell.
			style.text, cell.Value = true, printable(text)
			needed := 0.0
			for line := range strings.SplitSeq(text, "\n") {
				needed += math.Ceil(textWidth(line) / widths[i])
			}
			lines = max(lines, needed)
		}
		id, err := x.style(style)
		if err != nil {
			return err
		}
		values[i] = excelize.Cell{StyleID: id, Value: cell.Value}
	}
	return stream.SetRow(fmt.Sprint("A", number), values, excelize.RowOpts{Height: min(400, lines*lineHeight+3)})
}

func (x workbook) printSetup(sheet doc.Sheet, widths []float64) error {
	const a4, portraitWidth = 9, 105
	total, orientation := 0.0, "portrait"
	for _, width := range widths {
		total += width
	}
	if total > portraitWidth || sheet.Chart != nil {
		orientation = "landscape"
	}
	title := []rune(printable(x.title))
	header := strings.ReplaceAll(string(title[:min(100, len(title))]), "&", "&&")
	layout := excelize.PageLayoutOptions{Size: new(a4), Orientation: &orientation, FitToWidth: new(1), FitToHeight: new(0)}
	margins := excelize.PageLayoutMarginsOptions{
		Left: new(0.5), Right: new(0.5), Top: new(0.7), Bottom: new(0.6), Header: new(0.3), Footer: new(0.3),
	}
	running := excelize.HeaderFooterOptions{OddHeader: "&L" + header + "&R&A", OddFooter: "&C&P / &N"}
	repeated := excelize.DefinedName{Name: "_xlnm.Print_Titles", RefersTo: "'" + sheet.Name + "'!$1:$1", Scope: sheet.Name}
	return errors.Join(
		x.SetSheetProps(sheet.Name, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		x.SetPageLayout(sheet.Name, &layout),
		x.SetPageMargins(sheet.Name, &margins),
		x.SetHeaderFooter(sheet.Name, &running),
		x.SetDefinedName(&repeated),
	)
}

func (x workbook) filter(sheet doc.Sheet) error {
	if !sheet.Filter {
		return nil
	}
	corner, _ := excelize.CoordinatesToCellName(len(sheet.Columns), sheet.Rows+1)
	return x.AutoFilter(sheet.Name, "A1:"+corner, nil)
}

func (x workbook) chart(sheet doc.Sheet) error {
	if sheet.Chart == nil || sheet.Rows == 0 {
		return nil
	}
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
			Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"2F6F8F"}},
		}},
	}
	if sheet.Columns[sheet.Chart.Values].Percent {
		chart.YAxis.Maximum = new(1.0)
		chart.YAxis.NumFmt.CustomNumFmt, chart.PlotArea.NumFmt.CustomNumFmt = "0%", "0%"
	}
	return x.AddChart(sheet.Name, fmt.Sprint("A", sheet.Rows+3), chart)
}
