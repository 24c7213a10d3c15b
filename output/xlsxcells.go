package output

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"kucha/internal/base/lists"
	"kucha/output/doc"
)

// layOutTable gives a table its header, and columns that fit a sample of its rows.
func layOutTable(sheet *doc.Sheet) error {
	const widestTitle, titleLines, widestColumn, filterButton, measuredRows = 18, 3, 48, 3, 500
	header, widths := make([]doc.Cell, len(sheet.Columns)), make([]float64, len(sheet.Columns))
	for i, column := range sheet.Columns {
		header[i] = doc.Cell{Value: column.Title, Role: doc.Header}
		title := math.Ceil(textWidth(column.Title) / titleLines)
		for word := range strings.FieldsSeq(column.Title) {
			title = max(title, textWidth(word))
		}
		widths[i] = max(column.Least, min(widestTitle, title))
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
	sheet.Cells, sheet.Widths, sheet.FrozenRows = [][]doc.Cell{header}, narrowed(widths), 1
	return nil
}

// narrowed lets the widest columns wrap sooner, if that brings a table onto one page's width.
func narrowed(widths []float64) []float64 {
	const narrowestText = 26
	for widest := slices.Max(widths); widest >= narrowestText; widest-- {
		if narrow := lists.Map(widths, func(w float64) float64 { return min(w, widest) }); sum(narrow) <= landscapeWidth {
			return narrow
		}
	}
	return widths
}

// Widths are in digits; Cyrillic letters are a little wider.
const letterWidth, padding = 1.1, 2.0

func textWidth(text string) (width float64) {
	for line := range strings.SplitSeq(text, "\n") {
		width = max(width, letterWidth*float64(utf8.RuneCountInString(line))+padding)
	}
	return math.Ceil(width)
}

// linesOf is how many lines a text takes in a width: a spreadsheet does not fit a merged cell's height itself.
func linesOf(text string, width float64) (lines float64) {
	for line := range strings.SplitSeq(text, "\n") {
		room, used := max(1, width-padding), -1.0
		for word := range strings.FieldsSeq(line) {
			letters := float64(utf8.RuneCountInString(word))
			if used += 1 + letters; used > room && used > letters {
				lines, used = lines+math.Ceil((used-1-letters)/room), letters
			}
		}
		lines += max(1, math.Ceil(used/room))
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
func (x *workbook) stream(ctx context.Context, sheet *doc.Sheet) {
	stream, err := x.NewStreamWriter(sheet.Name)
	x.check(err)
	if x.err != nil {
		return
	}
	for i, width := range sheet.Widths {
		x.check(stream.SetColWidth(i+1, i+1, width))
	}
	for i, cells := range sheet.Cells {
		x.row(stream, sheet, i+1, cells)
	}
	for i := 0; i < sheet.Rows && x.err == nil; i++ {
		cells, err := sheet.Row(i)
		x.check(cmp.Or(ctx.Err(), err))
		x.row(stream, sheet, len(sheet.Cells)+i+1, cells)
	}
	x.check(cmp.Or(ctx.Err(), stream.Flush()))
}

func (x *workbook) row(stream *excelize.StreamWriter, sheet *doc.Sheet, number int, cells []doc.Cell) {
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
		if cell.Across > 0 {
			x.check(stream.MergeCell(cellName(i+1, number), cellName(i+1+cell.Across, number)))
		}
		x.values[i] = excelize.Cell{StyleID: x.style(style), Formula: cell.Formula, Value: cell.Value}
	}
	x.check(stream.SetRow(cellName(1, number), x.values, excelize.RowOpts{Height: min(tallest, lines*lineHeight+3)}))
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

func (x *workbook) style(l look) int {
	if id, ok := x.styles[l]; ok {
		return id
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
	x.check(err)
	x.styles[l] = id
	return id
}

func solid(colour doc.Colour) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{colour.Hex()}}
}
