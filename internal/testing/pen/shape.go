package pen

import (
	_ "embed"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// Point is a place on the paper. Y grows downwards.
type Point struct{ X, Y float64 }

// Shape is a list of strokes, each a broken line. A stroke of one point is a dot.
type Shape [][]Point

// Characters that stand for what has no character.
const (
	CrossingOut = '~'
	Blot        = '*'
)

//go:embed shapes.txt
var shapesText string

// recipe is one way to write a character. Each stroke is a list of smooth runs, with a corner between two runs.
type recipe []struct {
	runs     [][]Point
	optional bool
}

var recipes = parse(shapesText)

func parse(text string) map[rune][]recipe {
	all := map[rune][]recipe{}
	for line := range strings.Lines(text) {
		name, rest, found := strings.Cut(line, " ")
		if !found || name == "#" {
			continue
		}
		strokes := strings.Split(rest, "|")
		way := make(recipe, len(strokes))
		for i, stroke := range strokes {
			stroke, way[i].optional = strings.CutPrefix(stroke, " ?")
			for run := range strings.SplitSeq(stroke, ";") {
				var points []Point
				for field := range strings.FieldsSeq(run) {
					var p Point
					if _, err := fmt.Sscanf(field, "%f,%f", &p.X, &p.Y); err != nil {
						panic("shapes.txt: " + line)
					}
					points = append(points, Point{(p.X - 30) / 100, (p.Y - 50) / 100})
				}
				way[i].runs = append(way[i].runs, points)
			}
		}
		char := []rune(name)[0]
		all[char] = append(all[char], way)
	}
	return all
}

// Invent writes a character of shapes.txt, or a Blot, in a new way each time: about 1 high, around the origin.
// Mess runs from 0, a copybook, to 1, a hurried hand.
func Invent(r *rand.Rand, char rune, mess float64) Shape {
	if char == Blot {
		return blot(r)
	}
	ways := recipes[char]
	if ways == nil {
		panic("the pen cannot write " + string(char))
	}
	slip := func() float64 { return r.NormFloat64() * 0.03 * mess }
	var shape Shape
	for _, stroke := range ways[r.IntN(len(ways))] {
		if stroke.optional && r.IntN(2) == 0 {
			continue
		}
		shift := Point{slip(), slip()}
		var line []Point
		for _, run := range stroke.runs {
			var knots []Point
			if line != nil {
				knots = append(knots, line[len(line)-1])
			}
			for _, p := range run {
				knots = append(knots, Point{p.X + shift.X + slip(), p.Y + shift.Y + slip()})
			}
			line = append(line, spline(knots)...)
		}
		shape = append(shape, line)
	}
	return shape.Bend(r, mess)
}

// spline is the Catmull–Rom curve through the knots.
func spline(knots []Point) []Point {
	const steps = 4
	last := len(knots) - 1
	var line []Point
	for i := range last {
		p0, p1, p2, p3 := knots[max(i-1, 0)], knots[i], knots[i+1], knots[min(i+2, last)]
		for step := range steps {
			t := float64(step) / steps
			at := func(a, b, c, d float64) float64 {
				return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
			}
			line = append(line, Point{at(p0.X, p1.X, p2.X, p3.X), at(p0.Y, p1.Y, p2.Y, p3.Y)})
		}
	}
	return append(line, knots[last])
}

// blot is a patch inked over and over.
func blot(r *rand.Rand) Shape {
	width, height := 0.15+0.4*r.Float64(), 0.15+0.4*r.Float64()
	line := make([]Point, 30+r.IntN(120))
	for i := range line {
		sin, cos := math.Sincos(2 * math.Pi * r.Float64())
		line[i] = Point{width * cos, height * sin}
	}
	return Shape{line}.Bend(r, 1)
}

// Map is the shape with every point moved.
func (s Shape) Map(move func(Point) Point) Shape {
	moved := make(Shape, len(s))
	count := 0
	for _, stroke := range s {
		count += len(stroke)
	}
	points := make([]Point, 0, count)
	for i, stroke := range s {
		for _, p := range stroke {
			points = append(points, move(p))
		}
		moved[i] = points[len(points)-len(stroke):]
	}
	return moved
}

// Bend distorts a shape smoothly, so that one part swells and another shrinks.
func (s Shape) Bend(r *rand.Rand, mess float64) Shape {
	var k [8]float64
	for i := range k {
		k[i] = r.NormFloat64() * 0.17 * mess
	}
	return s.Map(func(p Point) Point {
		xx, xy, yy := p.X*p.X, p.X*p.Y, p.Y*p.Y-0.25
		return Point{
			p.X + k[0]*xx + 1.5*k[1]*xy + k[2]*yy + 2*k[3]*yy*p.Y,
			p.Y + k[4]*xx + k[5]*xy + 1.3*k[6]*yy + k[7]*p.X/2,
		}
	})
}

// Place scales a shape, leans it to the right by slant, and moves the origin to centre.
func (s Shape) Place(centre Point, width, height, slant float64) Shape {
	return s.Map(func(p Point) Point {
		return Point{centre.X + p.X*width - p.Y*height*slant, centre.Y + p.Y*height}
	})
}
