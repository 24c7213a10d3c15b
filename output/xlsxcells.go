package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"kucha/output/doc"
)

// layOutTable gives a table its header, and columns that fit a sample of its rows.
func layOutTable(sheet *doc.Sheet) error {
	const widestTitle, widestColumn, filterButton, measuredRows = 18, 48, 3, 500
	header, widths := make([]doc.Cell, len(sheet.Columns)), make([]float64, len(sheet.Columns))
	for i, column := range sheet.Columns {
		header[i] = doc.Cell{Value: column.Title, Role: doc.Header}
		widths[i] = max(column.Least, min(widestTitle, textWidth(column.Title)+1))
		if sheet.Filter {
			widths[i] += filterButton
		}
	}
	for n := 0; n < sheet.Rows; n += max(1, sheet.Rows/measuredRows) {
		cells, err := sheet.Row(n)
		if err != nil {
			return err
		}
		for i, cell := range cells {
			if _, fraction := cell.Value.(float64); cell.Value != nil && !fraction {
				widths[i] = max(widths[i], min(widestColumn, textWidth(fmt.Sprint(cell.Value))))
			}
		}
	}
	sheet.Cells, sheet.Widths, sheet.FrozenRows = [][]doc.Cell{header}, widths, 1
	return nil
}

// textWidth is in digit widths; Cyrillic letters are a little wider than digits.
func textWidth(text string) (width float64) {
	for line := range strings.SplitSeq(text, "\n") {
		width = max(width, 1.1*float64(utf8.RuneCountInString(line))+2.5)
	}
	return math.Ceil(width)
}

// linesOf is how many lines a text takes in a width: a spreadsheet does not fit a merged cell's height itself.
func linesOf(text string, width float64) (lines float64) {
	for line := range strings.SplitSeq(text, "\n") {
		lines += math.Ceil(textWidth(line) / width)
	}
	return lines
}

func sum(widths []float64) (total float64) {
	for _, width := range widths {
		total += width
	}
	return total
}

// stream writes a sheet's cells without holding them.
func (x *workbook) stream(ctx context.Context, sheet *doc.Sheet) error {
	stream, err := x.NewStreamWriter(sheet.Name)
	if err != nil {
		return err
	}
	for i, width := range sheet.Widths {
		err = errors.Join(err, stream.SetColWidth(i+1, i+1, width))
	}
	for i := 0; i < len(sheet.Cells)+sheet.Rows && err == nil; i++ {
		var cells []doc.Cell
		if i < len(sheet.Cells) {
			cells = sheet.Cells[i]
		} else {
			cells, err = sheet.Row(i - len(sheet.Cells))
		}
		err = cmp.Or(ctx.Err(), err, x.row(stream, sheet, i+1, cells))
	}
	if err != nil {
		return err
	}
	return stream.Flush()
}

func (x *workbook) row(stream *excelize.StreamWriter, sheet *doc.Sheet, number int, cells []doc.Cell) error {
	const lineHeight, tallest = 15, 400 // in points
	lines := 1.0
	x.values = append(x.values[:0], make([]any, len(cells))...)
	for i, cell := range cells {
		style := roleLooks[cell.Role]
		if sheet.Columns != nil && cell.Role == doc.Working {
			style = columnLook(sheet.Columns[i])
		} else if cell == (doc.Cell{}) {
			continue
		}
		style.fill = cmp.Or(cell.Fill, style.fill)
		if cell.Formula != "" {
			x.hasFormulas = true
		} else if text, ok := cell.Value.(string); ok {
			style.format, lines = textFormat, max(lines, linesOf(text, sum(sheet.Widths[i:i+cell.Across+1])))
			if clean := printable(text); clean != text {
				cell.Value = clean
			}
		}
		id, err := x.style(style)
		if err == nil && cell.Across > 0 {
			err = stream.MergeCell(cellName(i+1, number), cellName(i+1+cell.Across, number))
		}
		if err != nil {
			return err
		}
		x.values[i] = excelize.Cell{StyleID: id, Formula: cell.Formula, Value: cell.Value}
	}
	return stream.SetRow(cellName(1, number), x.values, excelize.RowOpts{Height: min(tallest, lines*lineHeight+3)})
}

// The built-in number formats.
const (
	percentFormat = 9
	textFormat    = 49 // "=1+1" stays as it is even when the teacher edits the cell
)

// look is how a cell differs from centred, wrapped text in a frame.
type look struct {
	fill, ink                           doc.Colour
	format                              int32
	left, bold, unframed, oneLine, code bool
}

var roleLooks = [...]look{
	doc.Working:     {oneLine: true},
	doc.Header:      {bold: true, fill: doc.RGB(0xE3E8EF)},
	doc.Result:      {bold: true},
	doc.Input:       {bold: true, fill: doc.RGB(0xFFF2A8)},
	doc.SpareResult: {unframed: true, bold: true},
	doc.Warning:     {unframed: true, left: true, bold: true, ink: doc.RGB(0xC00000)},
	doc.Subheading:  {unframed: true, left: true, bold: true},
	doc.Remark:      {unframed: true, left: true},
	doc.Listing:     {unframed: true, left: true, code: true, ink: doc.RGB(0x33507A)},
}

func columnLook(c doc.Column) look {
	l := look{left: !c.Centred, bold: c.Bold}
	if c.TypeInto {
		l.format = textFormat
	} else if c.Percent {
		l.format = percentFormat
	}
	return l
}

func (x *workbook) style(l look) (int, error) {
	if id, ok := x.styles[l]; ok {
		return id, nil
	}
	style := excelize.Style{
		Font:      &excelize.Font{Bold: l.bold, Family: "Calibri", Size: 11},
		Alignment: &excelize.Alignment{Horizontal: "center", Vertical: "center", WrapText: !l.oneLine},
		NumFmt:    int(l.format),
	}
	if l.left {
		style.Alignment.Horizontal = "left"
	}
	if l.code {
		style.Font.Family, style.Font.Size = "Courier New", 10
	}
	if l.ink != 0 {
		style.Font.Color = l.ink.Hex()
	}
	if l.fill != 0 {
		style.Fill = solid(l.fill)
	}
	if !l.unframed {
		for _, side := range []string{"left", "right", "top", "bottom"} {
			style.Border = append(style.Border, excelize.Border{Type: side, Color: "B7B7B7", Style: 1})
		}
	}
	id, err := x.NewStyle(&style)
	x.styles[l] = id
	return id, err
}

func solid(colour doc.Colour) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{colour.Hex()}}
}
