// Package explain works a game of piles out: its layers, their colouring, and the play behind each answer.
package explain

import (
	"slices"
	"strings"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind/piles/wording"
	"kucha/solver"
	"kucha/solver/rules"
)

// Explainer composes the parts of a solution. Every position and rank in them comes from the solver.
type Explainer struct {
	*wording.Words
	g         *rules.Game
	solver    *solver.Solver
	deepest   rules.Rank
	unbounded bool
	// treeShown is set once the way to read a tree has been explained.
	treeShown bool
	// err is the first search that failed in the part being composed. The rest of that part
	// gets empty results without searching, and whoever asked for it takes the failure and discards it.
	err error
}

// New makes an explainer for the solver's game.
func New(w *wording.Words, s *solver.Solver) *Explainer {
	g := s.Game()
	return &Explainer{
		Words: w, g: g, solver: s, deepest: deepestAsked(g),
		unbounded: slices.ContainsFunc(g.Questions, func(q *rules.Question) bool {
			return q.Cond.Unbounded() && (g.Starts.Fixed() || !q.OfOneStart())
		}),
	}
}

// deepestAsked is the deepest layer that a question names, within what a page can show.
func deepestAsked(g *rules.Game) rules.Rank {
	deepest := rules.L(2)
	for _, q := range g.Questions {
		for c := range q.Cond.Nodes() {
			deepest = max(deepest, min(c.Rank, rules.L(5)))
		}
	}
	return deepest
}

func (x *Explainer) depth() rules.Rank {
	if x.unbounded {
		return solver.AnyDepth
	}
	return x.deepest
}

// failure ends a part, and returns what went wrong in it.
func (x *Explainer) failure() (err error) {
	err, x.err = x.err, nil
	return err
}

func (x *Explainer) rank(p rules.Pos, deepest rules.Rank) (rank rules.Rank) {
	if x.err == nil {
		rank, x.err = x.solver.Rank(p, deepest)
	}
	return rank
}

func (x *Explainer) selected(starts *rules.Starts, c *rules.Cond) (set span.Set) {
	if x.err == nil {
		set, x.err = x.solver.Select(starts, c)
	}
	return set
}

func (x *Explainer) over(p rules.Pos) (over bool) {
	if x.err == nil {
		over, x.err = rules.IsOver(x.g, p, rules.PositionMeter())
	}
	return over
}

func (x *Explainer) start(starts *rules.Starts, values rules.Values) (p rules.Pos) {
	if x.err == nil {
		p, x.err = rules.StartAt(starts, values)
	}
	return p
}

// firstStarts finds the first few starts that meet a condition, and counts them all.
func (x *Explainer) firstStarts(starts *rules.Starts, c *rules.Cond, most int) (found []rules.Values, total int64) {
	var numbers span.Set
	if x.err == nil {
		numbers, x.err = x.solver.Values(&rules.Question{Starts: starts, Cond: c, Report: starts.Numbering()})
	}
	if numbers.Open() {
		x.err = msg.New("limit.infinite")
		return nil, 0
	}
	for _, n := range numbers.First(most) {
		found = append(found, starts.Numbered(n))
	}
	return found, numbers.Len()
}

// none stands for an empty list of starts.
const none = "—"

// startsText lists the starts that meet a condition: as ranges of the unknown, or else as positions.
func (x *Explainer) startsText(starts *rules.Starts, c *rules.Cond, most int) string {
	if len(starts.Names) == 1 {
		return wording.Ranges(x.Lang, x.selected(starts, c), most)
	}
	found, total := x.firstStarts(starts, c, most)
	if total == 0 {
		return none
	}
	places := lists.Map(found, func(values rules.Values) string { return x.Place(x.start(starts, values).Piles) })
	if rest := total - int64(len(found)); rest > 0 {
		places = append(places, x.T("math.and_more", rest))
	}
	return strings.Join(places, ", ")
}
