package rules

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
)

// Values gives each unknown a value, in the order of vary.
type Values = [formula.MaxUnknowns]int64

// Starts is the start position as a function of the unknowns.
type Starts struct {
	*startShape
	Ranges []span.Span
}

type startShape struct {
	Formulas []*formula.Formula
	Names    []string
	// Axis is the pile that the only unknown fills while the others stay as in
	// Base. It is -1 if the start is anything else.
	Axis  int
	Base  Piles
	scope formula.Scope
	key   string
	fixed bool
}

// Fixed reports whether the start is one position.
func (s *Starts) Fixed() bool { return s.fixed }

// At is the start position for the given values of the unknowns.
func (s *Starts) At(values *Values) (p Pos) {
	for i, f := range s.Formulas {
		p.Piles[i] = Bounded(f, formula.Env{Unknowns: values})
	}
	return p
}

// Combinations goes through every choice of a value from each range, the last changing fastest.
// No range may be empty.
func Combinations(ranges []span.Span) iter.Seq[Values] {
	return func(yield func(Values) bool) {
		var values Values
		for i, r := range ranges {
			values[i] = r.Lo
		}
		for yield(values) {
			i := len(ranges) - 1
			for ; i >= 0 && values[i] >= ranges[i].Hi; i-- {
				values[i] = ranges[i].Lo
			}
			if i < 0 {
				return
			}
			values[i]++
		}
	}
}

// Lowest bounds the piles of every start from below.
func (s *Starts) Lowest() int64 {
	var box formula.Box
	copy(box[formula.SlotUnknown:], s.Ranges)
	lowest := int64(MaxPile)
	for _, f := range s.Formulas {
		lowest = min(lowest, f.Bounds(&box).Lo)
	}
	return lowest
}

// Over is the same start with other ranges.
func (s *Starts) Over(ranges ...span.Span) *Starts { return &Starts{s.startShape, ranges} }

// Row is the starts where one pile runs over a range and the others stay as in base.
func (g *Game) Row(base Piles, axis int, over span.Span) *Starts {
	piles := make([]string, g.Piles)
	for i := range piles {
		piles[i] = formula.Number(base[i]).String()
	}
	piles[axis] = "S"
	return g.starts("", strings.Join(piles, ", "), []game.Unknown{{Name: "S", Range: "0"}}).Over(over) // always valid
}

type parsedStart struct {
	exprs []*formula.Expr
	names []string // in order of appearance
}

var (
	parsedStarts cache[string, parsedStart]
	startShapes  cache[[2]string, *startShape]
)

func parseStart(prefix, source string) parsedStart {
	return parsedStarts.get(source, len(source), func() (start parsedStart) {
		defer throw.At(prefix + "start")
		start.exprs = throw.Must(formula.ParseList(strings.ReplaceAll(source, ";", ",")))
		if len(start.exprs) > MaxPiles {
			throw.Error(msg.New("task.many_piles", MaxPiles))
		}
		for e := range formula.Apply(formula.Min, start.exprs...).Nodes() {
			if e.Op == formula.Name && !slices.Contains(start.names, e.Name) {
				start.names = append(start.names, e.Name)
			}
		}
		return start
	})
}

func refuseUnused(prefix, name, source string) {
	refuse(prefix+"vary."+msg.Clip(name), msg.New("task.unused", msg.Clip(source)))
}

// starts compiles a start and its unknowns; prefix locates them in the task.
func (g *Game) starts(prefix, source string, vary []game.Unknown) *Starts {
	if len(vary) > formula.MaxUnknowns {
		refuse(prefix+"vary", msg.New("task.many_unknowns", formula.MaxUnknowns))
	}
	ranges, names := make([]span.Span, len(vary)), ""
	for i, unknown := range vary {
		var err error
		if ranges[i], err = ParseRange(unknown.Range); err != nil {
			refuse(prefix+"vary."+msg.Clip(unknown.Name), err)
		}
		names += unknown.Name + "\x00"
	}
	shape := startShapes.get([2]string{source, names}, len(source)+len(names), func() *startShape {
		return newStartShape(prefix, source, vary, names)
	})
	if len(shape.Formulas) != g.Piles {
		refuse(prefix+"start", msg.New("task.pile_count", len(shape.Formulas), g.Piles))
	}
	return &Starts{shape, ranges}
}

var reserved = regexp.MustCompile(`^([abc]|[WL]\d*|draw|over|blunder|min|max|abs|prime|some|every)$`)

func newStartShape(prefix, source string, vary []game.Unknown, key string) *startShape {
	start, shape := parseStart(prefix, source), &startShape{Axis: -1, key: key}
	shape.fixed = len(start.names) == 0
	for i, unknown := range vary {
		name := formula.Clean(unknown.Name)
		if reserved.MatchString(name) || slices.Contains(shape.Names, name) {
			refuse(prefix+"vary."+name, msg.New("task.reserved", name))
		}
		shape.Names = append(shape.Names, name)
		shape.scope[formula.SlotUnknown+i] = name
	}
	shape.Formulas = compileAll(prefix+"start", start.exprs, shape.scope)
	constants := 0
	for i, e := range start.exprs {
		if e.Op == formula.Name {
			shape.Axis = i
		} else if e.Op == formula.Num && max(e.Value, -e.Value) <= MaxNumber {
			shape.Base[i] = e.Value
			constants++
		}
	}
	if len(vary) != 1 || constants != len(start.exprs)-1 {
		shape.Axis = -1
	}
	for _, name := range shape.Names {
		if !shape.fixed && !slices.Contains(start.names, name) {
			refuseUnused(prefix, name, source)
		}
	}
	copy(shape.scope[:], PileNames[:len(start.exprs)])
	return shape
}

// width is how many numbers Numbering sets aside for an unknown after the first.
func (s *Starts) width(unknown int) int64 {
	return min(s.Ranges[unknown].Len(), 1<<(56/len(s.Ranges)))
}

// Numbering is a formula that numbers the starts in the order of their unknowns.
// It is nil for one unknown, which is its own number.
func (s *Starts) Numbering() *formula.Formula {
	if len(s.Names) <= 1 {
		return nil
	}
	number := &formula.Expr{Op: formula.Name, Name: s.Names[0]}
	for i := 1; i < len(s.Names); i++ {
		unknown := &formula.Expr{Op: formula.Name, Name: s.Names[i]}
		offset := formula.Apply(formula.Sub, unknown, formula.Number(s.Ranges[i].Lo))
		// Dividing by zero past the width fails the search, rather than give two starts one number.
		offset = formula.Apply(formula.Div, offset, formula.Apply(formula.Lt, offset, formula.Number(s.width(i))))
		number = formula.Apply(formula.Add, formula.Apply(formula.Mul, number, formula.Number(s.width(i))), offset)
	}
	f, _ := formula.Compile(number, s.scope) // the names are in scope
	return f
}

// Numbered is the start that Numbering gives the number.
func (s *Starts) Numbered(number int64) (values Values) {
	for i := len(s.Names) - 1; i > 0; i-- {
		rest := span.FloorDiv(number, s.width(i))
		values[i], number = s.Ranges[i].Lo+number-rest*s.width(i), rest
	}
	values[0] = number
	return values
}
