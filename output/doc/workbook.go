package doc

// Workbook is a spreadsheet's content.
type Workbook struct {
	Title string
	// Names are what formulas call a cell or a range.
	Names  []NamedRange
	Sheets []Sheet
}

// NamedRange gives a name to a reference such as "Answers!$B$6".
type NamedRange struct{ Name, Reference string }

// Sheet is its Cells, and under them Rows more rows, which are made on demand and may be asked for twice.
type Sheet struct {
	Name  string
	Cells [][]Cell
	Rows  int
	Row   func(index int) ([]Cell, error)
	// Widths are the columns', in characters.
	Widths []float64
	// FrozenRows and FrozenColumns stay in view, and are repeated on every printed page.
	FrozenRows, FrozenColumns int
	Highlights                []Highlight

	// Columns make the sheet a table. They stand for its Cells, Widths and FrozenRows: a header that fits the rows.
	Columns []Column
	Filter  bool
	Chart   *Chart
}

// Column is as wide as its content, up to a limit past which the text wraps.
type Column struct {
	Title string
	// Least is a width in characters for cells that are yet to be filled in.
	Least    float64
	Centred  bool
	Bold     bool
	Percent  bool
	TypeInto bool // formatted as text, so that a spreadsheet leaves "10,20" alone
}

// Cell is a constant or a formula. The zero value is an empty cell.
type Cell struct {
	// Value is a string, an int, an int64, a float64 or nil: the constant, or what the formula gives,
	// for viewers that do not recalculate. A string is always text, never a formula.
	Value any
	// Formula has English function names, commas, and no leading "=".
	Formula string
	Fill    Colour
	Role    Role
	// Across is how many further columns the cell covers.
	Across int
}

// Role says what a cell is for, and so how it looks. In a table, a Working cell looks as its Column says.
type Role uint8

// The roles.
const (
	Working Role = iota
	Header
	Result
	Input
	SpareResult // is blank until the inputs change
	Warning
	Subheading
	Remark
	Listing
)

// Highlight colours those cells of the sheet's range, such as "B2:F90", that hold the text at the moment.
type Highlight struct {
	Range, Text string
	Fill, Ink   Colour
}

// Chart draws one column as bars, labelled by another.
type Chart struct {
	Title          string
	Labels, Values int
}

// Row makes plain cells.
func Row(values ...any) []Cell {
	cells := make([]Cell, len(values))
	for i, v := range values {
		cells[i].Value = v
	}
	return cells
}
