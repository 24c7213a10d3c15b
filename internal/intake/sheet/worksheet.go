package sheet

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"kucha/internal/base/msg"
	"kucha/internal/intake/ooxml"
)

func (b *workbook) readWorksheet(name string, table *Table) error {
	var row Row
	var merged []string
	err := b.each(name, func(e *ooxml.Element) error {
		if e.Name == "mergeCell" {
			merged = append(merged, e.Attr("ref"))
			return nil
		}
		if err := b.nextRow(&row, e); err != nil {
			return err
		}
		return b.keep(table, row)
	}, "row", "mergeCell")
	if err != nil {
		return err
	}
	return b.spreadMerged(table, merged)
}

// nextRow reads a row over the one before it. A row or a cell that does not name its place follows the last.
func (b *workbook) nextRow(row *Row, e *ooxml.Element) error {
	*row = Row{Number: row.Number + 1, Cells: row.Cells[:0]}
	row.Hidden, _ = strconv.ParseBool(e.Attr("hidden"))
	if number, err := strconv.Atoi(e.Attr("r")); err == nil {
		row.Number = number
	}
	column := 0
	for _, c := range e.Search("c") {
		column++
		if place := c.Attr("r"); place != "" {
			column, _ = excelize.ColumnNameToNumber(strings.TrimRight(place, "0123456789")) // -1 for a bad one
		}
		if column < 1 || column > excelize.MaxColumns {
			return msg.New("table.broken")
		}
		if cell := b.cell(c); cell.Text != "" {
			row.Cells = append(row.Cells, make([]Cell, max(0, column-len(row.Cells)))...)
			row.Cells[column-1] = cell
		}
	}
	return nil
}

func (b *workbook) cell(c *ooxml.Element) Cell {
	var looks style
	if index, _ := strconv.Atoi(c.Attr("s")); index >= 0 && index < len(b.styles) {
		looks = b.styles[index]
	}
	runs := runsOf(c.At("is"))
	if c.Attr("t") == "s" && len(b.runs) > 0 {
		value, _ := textOf(c)
		if index, err := strconv.Atoi(value); err == nil {
			runs = b.runs[index]
		}
	}
	return withoutStruck(b.value(c, looks), runs, looks.struck)
}

func (b *workbook) value(c *ooxml.Element, looks style) Cell {
	value, stored := textOf(c)
	kind, formula := c.Attr("t"), c.At("f")
	switch {
	case formula != nil && value == "" && (!stored || kind != "str"): // it was never computed, and does not give ""
		return Cell{Text: "=" + string(formula.Text), Kind: Formula}
	case value == "":
		return Cell{}
	case kind == "e":
		return Cell{Text: value, Kind: Formula}
	case kind == "b":
		return Cell{Text: strings.ToUpper(strconv.FormatBool(value == "1")), Kind: Text}
	case kind == "d":
		return Cell{Text: strings.Replace(value, "T", " ", 1), Kind: Date}
	case kind == "s":
		if index, err := strconv.Atoi(value); err == nil && index >= 0 && index < len(b.strings) {
			return Cell{Text: b.strings[index], Kind: Text}
		}
		return Cell{Text: "#REF!", Kind: Formula}
	}
	number, err := strconv.ParseFloat(value, 64)
	switch {
	case err != nil || kind != "" && kind != "n":
		return Cell{Text: unescape(value), Kind: Text}
	case looks.date:
		return Cell{Text: b.date(number), Kind: Date}
	}
	// Spreadsheets show 15 digits, and store 10.19 as 10.189999999999999.
	number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'e', 14, 64), 64)
	return Cell{Text: strconv.FormatFloat(number, 'f', -1, 64), Kind: Number}
}

func (b *workbook) date(serial float64) string {
	moment, err := excelize.ExcelDateToTime(serial, b.date1904)
	switch {
	case err != nil:
		return strconv.FormatFloat(serial, 'f', -1, 64)
	case serial < 1:
		return moment.Round(time.Second).Format(time.TimeOnly)
	}
	return strings.TrimSuffix(moment.Round(time.Second).Format(time.DateTime), " 00:00:00")
}

// withoutEmptyRows drops runs of rows that hold only formatting before the XML
// parser, which is many times slower, has to look at them.
type withoutEmptyRows struct {
	source  io.Reader
	block   [1 << 15]byte
	pending []byte
	room    int
	err     error
}

func (w *withoutEmptyRows) Read(p []byte) (int, error) {
	for len(w.pending) == 0 {
		if w.err != nil {
			return 0, w.err
		}
		w.fill()
	}
	n := copy(p, w.pending)
	w.pending = w.pending[n:]
	return n, nil
}

func (w *withoutEmptyRows) fill() {
	n, err := io.ReadFull(w.source, w.block[:])
	w.pending, w.err = w.block[:n], err
	if errors.Is(err, io.ErrUnexpectedEOF) {
		w.err = io.EOF // the parser notices a part that is cut short
	}
	opening := []byte(`<row r="`)
	if first, last := bytes.Index(w.pending, opening), bytes.LastIndex(w.pending, opening); first < last {
		rows := w.pending[first:last]
		has := func(tag string) bool { return bytes.Contains(rows, []byte(tag)) }
		if !has("<v") && !has("<is") && !has("<f") {
			w.pending = append(w.pending[:first], w.pending[last:]...)
		}
	}
	if w.room -= len(w.pending); w.room < 0 {
		w.err = ooxml.ErrTooMuch
	}
}
