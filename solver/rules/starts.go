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
}

// At is the start position for the given values of the unknowns.
func (s *Starts) At(values *Values) (p Pos) {
	env := formula.Env{Unknowns: values}
	for i, f := range s.Formulas {
		if p.Piles[i] = f.Eval(env); max(p.Piles[i], -p.Piles[i]) > MaxPile {
			f.Fail("formula.overflow", env)
		}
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
	starts, _ := g.starts("", strings.Join(piles, ", "), []game.Unknown{{Name: "S", Range: "0"}}) // always valid
	return starts.Over(over)
}

type parsedStart struct {
	exprs []*formula.Expr
	names []string // in order of appearance
}

var (
	parsedStarts cache[string, parsedStart]
	startShapes  cache[[2]string, *startShape]
)

func parseStart(source string) (parsedStart, error) {
	return parsedStarts.get(source, len(source), func() (start parsedStart, err error) {
		if start.exprs, err = formula.ParseList(strings.ReplaceAll(source, ";", ",")); err != nil {
			return start, err
		}
		if len(start.exprs) > MaxPiles {
			return start, msg.New("task.many_piles", MaxPiles)
		}
		for e := range formula.Apply(formula.Min, start.exprs...).Nodes() {
			if e.Op == formula.Name && !slices.Contains(start.names, e.Name) {
				start.names = append(start.names, e.Name)
			}
		}
		return start, nil
	})
}

func startWithUnknowns(source string) (parsedStart, error) {
	start, err := parseStart(source)
	if err == nil && len(start.names) == 0 {
		err = msg.New("task.no_unknown")
	}
	return start, err
}

// starts compiles a start and its unknowns; prefix locates them in the task.
func (g *Game) starts(prefix, source string, vary []game.Unknown) (starts *Starts, err error) {
	if len(vary) > formula.MaxUnknowns {
		return nil, msg.At(prefix+"vary", msg.New("task.many_unknowns", formula.MaxUnknowns))
	}
	starts = &Starts{Ranges: make([]span.Span, len(vary))}
	var names string
	for i, unknown := range vary {
		if starts.Ranges[i], err = ParseRange(unknown.Range); err != nil {
			return nil, msg.At(prefix+"vary."+msg.Clip(unknown.Name), err)
		}
		names += unknown.Name + "\x00"
	}
	build := func() (*startShape, error) { return newStartShape(prefix, source, vary, names) }
	if starts.startShape, err = startShapes.get([2]string{source, names}, len(source)+len(names), build); err != nil {
		return nil, err
	}
	if len(starts.Formulas) != g.Piles {
		return nil, msg.At(prefix+"start", msg.New("task.pile_count", len(starts.Formulas), g.Piles))
	}
	return starts, nil
}

var reserved = regexp.MustCompile(`^([abc]|[WL]\d*|draw|over|blunder|min|max|abs|prime|some|every)$`)

func newStartShape(prefix, source string, vary []game.Unknown, key string) (*startShape, error) {
	start, err := parseStart(source)
	if err != nil {
		return nil, msg.At(prefix+"start", err)
	}
	shape := &startShape{Axis: -1, key: key}
	for i, unknown := range vary {
		name := formula.Clean(unknown.Name)
		if reserved.MatchString(name) || slices.Contains(shape.Names, name) {
			return nil, msg.At(prefix+"vary."+name, msg.New("task.reserved", name))
		}
		shape.Names = append(shape.Names, name)
		shape.scope[formula.SlotUnknown+i] = name
	}
	if shape.Formulas, err = compileAll(start.exprs, shape.scope); err != nil {
		return nil, msg.At(prefix+"start", err)
	}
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
		if !slices.Contains(start.names, name) {
			return nil, msg.At(prefix+"vary."+msg.Clip(name), msg.New("task.unused", msg.Clip(source)))
		}
	}
	copy(shape.scope[:], PileNames[:len(start.exprs)])
	return shape, nil
}

// width is how many numbers Numbering sets aside for an unknown after the first.
func (s *Starts) width(unknown int) int64 {
	return min(s.Ranges[unknown].Len(), 1<<(56/len(s.Ranges)))
}

// Numbering is a formula that numbers the starts in the order of their unknowns.
// It is nil for one unknown, which is its own number.
func (s *Starts) Numbering() *formula.Formula {
	if len(s.Names) == 1 {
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
