package doc

// Workbook is a spreadsheet's content.
type Workbook struct {
	Title  string
	Sheets []Sheet
}

// Sheet is a table under a frozen header. Rows are made on demand, and may be asked for twice.
type Sheet struct {
	Name    string
	Columns []Column
	Rows    int
	Row     func(index int) ([]Cell, error)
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

// Cell holds a string, an int, an int64, a float64 or nil. A string is always text, never a formula.
type Cell struct {
	Value any
	Fill  Colour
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
