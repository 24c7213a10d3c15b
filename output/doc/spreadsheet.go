package doc

// Spreadsheet is a workbook that computes, where a Workbook only lists.
type Spreadsheet struct {
	Title string
	// Names are what formulas call a cell or a range.
	Names  []NamedRange
	Sheets []LiveSheet
}

// NamedRange gives a name to a reference such as "Answers!$B$6".
type NamedRange struct{ Name, Reference string }

// LiveSheet is a sheet of a Spreadsheet.
type LiveSheet struct {
	Name string
	// Widths are the columns', in characters.
	Widths []float64
	Rows   [][]LiveCell
	// FrozenRows and FrozenColumns stay in view.
	FrozenRows, FrozenColumns int
	Highlights                []Highlight
}

// LiveCell is a constant or a formula. The zero value is an empty cell.
type LiveCell struct {
	// Value is a string or an int64: the constant, or what the formula gives. A string is never a formula.
	Value any
	// Formula has English function names, commas, and no leading "=".
	Formula string
	Role    Role
	// Across is how many further columns the cell covers.
	Across int
}

// Role says what a cell is for, and so how it looks.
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
