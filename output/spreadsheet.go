package output

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"kucha/output/doc"
)

// Spreadsheet writes a workbook of formulas, each with its value for viewers that do not recalculate.
func Spreadsheet(ctx context.Context, w io.Writer, book doc.Spreadsheet) (err error) {
	x := liveBook{File: excelize.NewFile(), styles: map[doc.Role]int{}}
	defer func() { err = errors.Join(err, x.Close()) }()
	if err := x.prepare(book); err != nil {
		return err
	}
	for _, sheet := range book.Sheets {
		if err := x.sheet(ctx, sheet); err != nil {
			return err
		}
	}
	return workbook{File: x.File}.writeSorted(w)
}

type liveBook struct {
	*excelize.File
	styles map[doc.Role]int
}

// prepare makes all that the sheets share.
func (x liveBook) prepare(book doc.Spreadsheet) error {
	date := fixedDate.Format(time.RFC3339)
	properties := excelize.DocProperties{Title: printable(book.Title), Creator: "Kucha", Created: date, Modified: date}
	failures := []error{
		x.SetDocProps(&properties),
		x.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)}),
		x.SetSheetName("Sheet1", book.Sheets[0].Name),
	}
	for _, sheet := range book.Sheets[1:] {
		_, err := x.NewSheet(sheet.Name)
		failures = append(failures, err)
	}
	for _, name := range book.Names {
		failures = append(failures, x.SetDefinedName(&excelize.DefinedName{Name: name.Name, RefersTo: name.Reference}))
	}
	for role := range doc.Listing + 1 {
		id, err := x.NewStyle(roleStyle(role))
		x.styles[role], failures = id, append(failures, err)
	}
	return errors.Join(failures...)
}

func solid(colour doc.Colour) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{colour.Hex()}}
}

func roleStyle(role doc.Role) *excelize.Style {
	const textFormat = 49 // "=1+1" stays as it is even when the teacher edits the cell
	style := &excelize.Style{
		Font:      &excelize.Font{Family: "Calibri", Size: 11},
		Alignment: &excelize.Alignment{Horizontal: "center", Vertical: "center", WrapText: role != doc.Working},
	}
	if role <= doc.Input {
		for _, side := range []string{"left", "right", "top", "bottom"} {
			style.Border = append(style.Border, excelize.Border{Type: side, Color: "B7B7B7", Style: 1})
		}
	} else if role != doc.SpareResult {
		style.Alignment.Horizontal = "left"
	}
	switch role {
	case doc.Header:
		style.Font.Bold, style.Fill = true, solid(doc.RGB(0xE3E8EF))
	case doc.Result, doc.SpareResult, doc.Subheading:
		style.Font.Bold = true
	case doc.Input:
		style.Font.Bold, style.Fill = true, solid(doc.RGB(0xFFF2A8))
	case doc.Warning:
		style.Font.Bold, style.Font.Color = true, "C00000"
	case doc.Remark:
		style.NumFmt = textFormat
	case doc.Listing:
		style.NumFmt, style.Font = textFormat, &excelize.Font{Family: "Courier New", Size: 10, Color: "33507A"}
	}
	return style
}

func (x liveBook) sheet(ctx context.Context, sheet doc.LiveSheet) error {
	const a4 = 9
	// A stream takes over the sheet as it stands, so everything else comes first.
	err := errors.Join(
		x.highlight(sheet),
		x.SetSheetView(sheet.Name, 0, &excelize.ViewOptions{ShowGridLines: new(false)}),
		x.SetSheetProps(sheet.Name, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		x.SetPageLayout(sheet.Name, &excelize.PageLayoutOptions{Size: new(a4), FitToWidth: new(1), FitToHeight: new(0)}),
	)
	if err != nil {
		return err
	}
	stream, err := x.NewStreamWriter(sheet.Name)
	if err != nil {
		return err
	}
	if sheet.FrozenRows > 0 {
		corner, _ := excelize.CoordinatesToCellName(sheet.FrozenColumns+1, sheet.FrozenRows+1)
		err = stream.SetPanes(&excelize.Panes{
			Freeze: true, XSplit: sheet.FrozenColumns, YSplit: sheet.FrozenRows, TopLeftCell: corner, ActivePane: "bottomRight",
		})
	}
	for i, width := range sheet.Widths {
		err = errors.Join(err, stream.SetColWidth(i+1, i+1, width))
	}
	for i := 0; i < len(sheet.Rows) && err == nil; i++ {
		err = errors.Join(ctx.Err(), x.row(stream, i+1, sheet.Rows[i], sheet.Widths))
	}
	if err != nil {
		return err
	}
	return stream.Flush()
}

// highlight uses conditional formats, so that the colours follow the values.
func (x liveBook) highlight(sheet doc.LiveSheet) error {
	for _, h := range sheet.Highlights {
		format, err := x.NewConditionalStyle(&excelize.Style{Fill: solid(h.Fill), Font: &excelize.Font{Color: h.Ink.Hex()}})
		if err != nil {
			return err
		}
		text := `"` + strings.ReplaceAll(h.Text, `"`, `""`) + `"`
		rule := excelize.ConditionalFormatOptions{Type: "cell", Criteria: "==", Value: text, Format: &format}
		if err := x.SetConditionalFormat(sheet.Name, h.Range, []excelize.ConditionalFormatOptions{rule}); err != nil {
			return err
		}
	}
	return nil
}

func (x liveBook) row(stream *excelize.StreamWriter, number int, cells []doc.LiveCell, widths []float64) error {
	values := make([]any, len(cells))
	lines := 1.0
	for i, cell := range cells {
		if cell == (doc.LiveCell{}) {
			continue
		}
		if text, ok := cell.Value.(string); ok && cell.Formula == "" {
			cell.Value, lines = printable(text), max(lines, linesOf(text, widths[i:i+cell.Across+1]))
		}
		values[i] = excelize.Cell{StyleID: x.styles[cell.Role], Formula: cell.Formula, Value: cell.Value}
		if cell.Across > 0 {
			first, _ := excelize.CoordinatesToCellName(i+1, number)
			last, _ := excelize.CoordinatesToCellName(i+1+cell.Across, number)
			if err := stream.MergeCell(first, last); err != nil {
				return err
			}
		}
	}
	return stream.SetRow(fmt.Sprint("A", number), values, excelize.RowOpts{Height: min(400, lines*lineHeight+2)})
}

// linesOf is how many lines a text takes across some columns: a merged cell does not fit its own height.
func linesOf(text string, widths []float64) (lines float64) {
	var room float64
	for _, width := range widths {
		room += width
	}
	for line := range strings.SplitSeq(text, "\n") {
		lines += math.Ceil(textWidth(line) / room)
	}
	return lines
}
