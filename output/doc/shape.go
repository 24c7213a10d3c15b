package doc

import "fmt"

// Colour is 0xRRGGBB with a flag, so that the zero value is "none".
type Colour uint32

// RGB makes a colour.
func RGB(hex uint32) Colour { return Colour(hex | 1<<24) }

// The colours that every renderer uses.
var (
	Black = RGB(0x000000)
	Grey  = RGB(0x777777)
	White = RGB(0xFFFFFF)
)

// Parts gives red, green and blue.
func (c Colour) Parts() (r, g, b int) { return int(c >> 16 & 255), int(c >> 8 & 255), int(c & 255) }

// Hex is the colour as RRGGBB.
func (c Colour) Hex() string { return fmt.Sprintf("%06X", uint32(c)&0xFFFFFF) }

// Font is one of the embedded faces.
type Font uint8

// The faces.
const (
	Regular Font = iota
	Bold
	Italic
	Mono
)

// Anchor says which point of a text stands at its X.
type Anchor uint8

// The anchors.
const (
	Left Anchor = iota
	Centre
	Right
)

// ShapeKind tells shapes apart.
type ShapeKind uint8

// The kinds of shape.
const (
	TextShape ShapeKind = iota // on the baseline Y; stretched to W if that is set
	RectShape
	LineShape // from (X, Y) to (X+W, Y+H)
)

// Shape is a mark on paper, in millimetres from the top left. Size is a text's, in points.
type Shape struct {
	Kind       ShapeKind
	Font       Font
	Anchor     Anchor
	Dashed     bool
	Ink, Fill  Colour
	X, Y, W, H float64
	Size       float64
	Stroke     float64
	Text       string
	// Radius rounds a rectangle's corners. It is for boards on a screen: only SVG shows it.
	Radius float64
}

// PointMM is a typographic point in millimetres.
const PointMM = 25.4 / 72

// Text makes a black text.
func Text(x, y float64, text string, size float64, font Font, anchor Anchor) Shape {
	return Shape{Kind: TextShape, X: x, Y: y, Text: text, Size: size, Font: font, Anchor: anchor, Ink: Black}
}

// Label makes a text centred on a point.
func Label(x, y float64, text string, size float64, font Font) Shape {
	return Text(x, y+0.33*size*PointMM, text, size, font, Centre)
}

// Rect makes a rectangle; a stroke of 0 leaves it without a border.
func Rect(x, y, w, h float64, fill Colour, stroke float64) Shape {
	return Shape{Kind: RectShape, X: x, Y: y, W: w, H: h, Fill: fill, Stroke: stroke, Ink: Black}
}

// Line makes a black line.
func Line(x1, y1, x2, y2, stroke float64) Shape {
	return Shape{Kind: LineShape, X: x1, Y: y1, W: x2 - x1, H: y2 - y1, Stroke: stroke, Ink: Black}
}

// In is the shape in another ink.
func (s Shape) In(ink Colour) Shape {
	s.Ink = ink
	return s
}

// Rounded is a rectangle with round corners.
func (s Shape) Rounded(radius float64) Shape {
	s.Radius = radius
	return s
}

// Moved is the shape scaled about the origin and then shifted.
func (s Shape) Moved(dx, dy, scale float64) Shape {
	s.X, s.Y = s.X*scale+dx, s.Y*scale+dy
	s.W, s.H, s.Size, s.Stroke = s.W*scale, s.H*scale, s.Size*scale, s.Stroke*scale
	s.Radius *= scale
	return s
}

// Add draws shapes on the figure.
func (f *Figure) Add(shapes ...Shape) { f.Shapes = append(f.Shapes, shapes...) }
