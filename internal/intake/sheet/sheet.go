// Package sheet reads the spreadsheets and lists that teachers bring, as they
// are saved, into plain tables.
package sheet

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/ooxml"
)

const (
	maxMB    = 50
	maxBytes = maxMB << 20
	maxRows  = 300_000
	maxCells = 5_000_000
	maxText  = 2 * maxBytes
)

// Limits bound the time and the memory that reading takes. The sizes are in bytes: of a text file, of all the
// cells' text, and of each part of a workbook that has to be parsed.
type Limits struct{ Rows, Cells, File, Text, Parsed int }

var (
	errTooBig       = msg.New("table.too_big", maxMB)
	errTooManyCells = msg.New("table.too_many_cells", maxRows, maxCells)
)

// Kind is what a spreadsheet holds in a cell.
type Kind uint8

// The kinds of cell.
const (
	Text      Kind = iota
	Untyped        // from a CSV, which does not say whether it was text or a number
	Number         // Text has a full stop for the decimal sign
	Date           // Text is "2006-01-02", "15:04:05" or both
	Formula        // with no stored value, or with an error for one
	StruckOut      // all of its Text is
)

// Cell is a cell's content.
type Cell struct {
	Text string
	Kind Kind
	// FromLeft and FromAbove mark a cell that holds its neighbour's value, being merged with it.
	FromLeft, FromAbove bool
	// Corrected marks a cell whose Text is what stands beside something struck out.
	Corrected bool
}

// Row is a row that is not empty. Its Number counts from 1, as a spreadsheet shows it.
type Row struct {
	Number int
	Cells  []Cell
	// Hidden marks a row that a filter or the teacher has hidden.
	Hidden bool
}

// At is the cell of a column, counted from 0. Rows may be short.
func (r Row) At(column int) Cell {
	if column < 0 || column >= len(r.Cells) {
		return Cell{}
	}
	return r.Cells[column]
}

// Join is the tidy text of several cells of a row.
func (r Row) Join(columns []int) string {
	var text string
	for _, column := range columns {
		if !r.Repeats(column, columns) {
			text += " " + r.At(column).Text
		}
	}
	return plaintext.Tidy(text)
}

// Texts is the text of each cell as the row shows it: cells merged side by side show theirs once.
func (r Row) Texts() []string {
	texts := make([]string, len(r.Cells))
	for i, cell := range r.Cells {
		if !cell.FromLeft {
			texts[i] = cell.Text
		}
	}
	return texts
}

// Table is a worksheet, or a CSV file, which has a Separator and no Name.
type Table struct {
	Name      string
	Separator rune
	Rows      []Row
}

// Blank reports whether the cell shows nothing.
func (c Cell) Blank() bool { return strings.TrimFunc(c.Text, invisible) == "" }

func invisible(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Cf, r)
}

// ColumnName is the letters of a column, counted from 0.
func ColumnName(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1)
	return name
}

// Load reads a file, or enough of an oversized one for Read to refuse it.
func Load(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return LoadFrom(file)
}

// LoadFrom is Load for a file that is open.
func LoadFrom(file io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(file, maxBytes+1)) }

var otherFiles = []string{".doc", ".rtf", ".json", ".html", ".jpg", ".png"}

// Read returns the tables of an XLSX or CSV file that have something in them.
// The encoding applies to CSV, and is UTF-8 if empty.
func Read(name string, data []byte, encoding string) ([]Table, error) {
	return ReadWithin(Limits{maxRows, maxCells, maxBytes, maxText, maxParsed}, name, data, encoding)
}

// IsOverLimits reports whether a file was refused for its size.
func IsOverLimits(err error) bool {
	return errors.Is(err, errTooBig) || errors.Is(err, errTooManyCells) || errors.Is(err, msg.New("table.bomb"))
}

// ReadWithin is Read for a file that should be much smaller. Its caller words a refusal that IsOverLimits.
func ReadWithin(most Limits, name string, data []byte, encoding string) ([]Table, error) {
	var tables []Table
	var err error
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case len(data) > maxBytes:
		err = errTooBig
	case bytes.HasPrefix(data, []byte(ooxml.Zipped)):
		tables, err = readWorkbook(data, most)
	case bytes.HasPrefix(data, []byte(ooxml.Compound)) && extension == ".xlsx":
		err = msg.New("table.encrypted")
	case bytes.HasPrefix(data, []byte(ooxml.Compound)) && extension != ".doc", extension == ".xls":
		err = msg.New("table.format", ".xls")
	case extension == ".ods":
		err = msg.New("table.format", extension)
	case extension == ".xlsx" && len(data) > 0:
		err = msg.New("table.broken")
	case bytes.HasPrefix(data, []byte("%PDF")), slices.Contains(otherFiles, extension):
		err = msg.New("table.not_a_table")
	case len(data) > most.File:
		err = errTooBig
	default:
		tables, err = readCSV(data, encoding, most)
	}
	tables = slices.DeleteFunc(tables, func(t Table) bool { return len(t.Rows) == 0 })
	if err == nil && len(tables) == 0 {
		err = msg.New("table.empty")
	}
	if err != nil {
		return nil, msg.At(name, err)
	}
	return tables, nil
}

// budget bounds the memory that a file's tables take.
type budget struct {
	most              Limits
	rows, cells, text int
}

// keep adds a row to the table unless it is empty.
func (b *budget) keep(t *Table, row Row) error {
	if !slices.ContainsFunc(row.Cells, func(c Cell) bool { return !c.Blank() }) {
		return nil
	}
	b.rows, b.cells = b.rows+1, b.cells+len(row.Cells)
	if b.rows > b.most.Rows || b.cells > b.most.Cells {
		return errTooManyCells
	}
	for _, cell := range row.Cells { // a workbook can put one long string into every cell
		if b.text += len(cell.Text); b.text > b.most.Text {
			return msg.New("table.bomb")
		}
	}
	row.Cells = slices.Clone(row.Cells)
	t.Rows = append(t.Rows, row)
	return nil
}
