// Package form is the geometry of a paper that is read from a photograph: all that the typesetter and the reader
// must agree on. A page's QR code gives its format and the heights of its answers, and the rest follows from this file.
//
// Printed papers outlive releases, so no number here may change. Another layout is another Format.
//
// Lengths are in millimetres, from the top left corner of the top left mark.
package form

// Area is a rectangle.
type Area struct{ X, Y, W, H float64 }

// Right is the X of the right side.
func (a Area) Right() float64 { return a.X + a.W }

// Bottom is the Y of the lower side.
func (a Area) Bottom() float64 { return a.Y + a.H }

// Grown is the area with a margin.
func (a Area) Grown(by float64) Area { return Area{a.X - by, a.Y - by, a.W + 2*by, a.H + 2*by} }

// What all formats share.
const (
	Width    = 194.0
	MarkSide = 4.0
	// Left and Right bound the text, the QR code and the answers.
	Left  = 6.0
	Right = Width - Left

	BoxWidth  = 7.5
	RowHeight = 9.0
	// MaxDigits is the most boxes for a number.
	MaxDigits = 7
	// Clearance is blank around a row.
	Clearance = 1.2

	numberGap       = 4.0
	correctionWidth = 28.0
	captionHeight   = 2.0
	fieldWidth      = 135.0
)

// Format is a size of page.
type Format struct {
	letter byte
	Height float64
	// CodeSide is that of the QR code. A module of 0.8 mm is two pixels of a messenger's picture.
	CodeSide float64
}

// The formats.
var (
	Half  = Format{'A', 136, 20}
	Whole = Format{'B', 277, 24}
)

// Marks are the black squares: top left, top right, bottom left and bottom right.
func (f Format) Marks() [4]Area {
	x, y := Width-MarkSide, f.Height-MarkSide
	at := func(x, y float64) Area { return Area{x, y, MarkSide, MarkSide} }
	return [4]Area{at(0, 0), at(x, 0), at(0, y), at(x, y)}
}

// Code is the QR code, without its margin.
func (f Format) Code() Area { return Area{Right - f.CodeSide, 0, f.CodeSide, f.CodeSide} }

// Name lies between two lines: the title's rule, and the line for the name and class, which has labels in it.
func (f Format) Name() Area {
	return Area{Left, 0.256 * f.CodeSide, Right - Left - f.CodeSide - 3, 0.422 * f.CodeSide}
}

// Row is the place of one answer.
type Row struct {
	Y float64
	// Numbers is 1 or 2, or 0 for an answer that is written freely in a Field.
	Numbers int
	// Digits is how many boxes each number has.
	Digits int
}

// Field is the place of the answer itself: all its boxes, or the one long box that stands for them.
func (r Row) Field() Area {
	if r.Numbers == 0 {
		return Area{Right - fieldWidth, r.Y, fieldWidth, RowHeight}
	}
	width := float64(r.Numbers)*(float64(r.Digits)*BoxWidth+numberGap) - numberGap
	return Area{Right - correctionWidth - numberGap - width, r.Y, width, RowHeight}
}

// Number is the boxes of one number, counted from 0.
func (r Row) Number(n int) Area {
	width := float64(r.Digits) * BoxWidth
	return Area{r.Field().X + float64(n)*(width+numberGap), r.Y, width, RowHeight}
}

// Boxes lists the closed boxes, from the left.
func (r Row) Boxes() (boxes []Area) {
	if r.Numbers == 0 {
		return []Area{r.Field()}
	}
	for n := range r.Numbers {
		for digit := range r.Digits {
			boxes = append(boxes, Area{r.Number(n).X + float64(digit)*BoxWidth, r.Y, BoxWidth, RowHeight})
		}
	}
	return boxes
}

// Correction is where numbers are written anew. A line runs along its bottom, over a caption.
func (r Row) Correction() Area {
	return Area{Right - correctionWidth, r.Y, correctionWidth, RowHeight - captionHeight}
}
