// Package derive finds the layers of a game of piles as a pupil does by hand: each from the one before,
// move by move, by inequalities in the unknown S. The result is data without wording, and owes nothing
// to the solver.
package derive

import (
	"cmp"
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// Derivation leads to the answers of a game.
type Derivation struct {
	Options []Option
	// Floor is the least S that is spoken of.
	Floor int64
	// Deepest is the last layer that has a stage.
	Deepest rules.Rank
	// Parts has one for each question.
	Parts []Part
}

// Part is what a question adds to the work done for those before it.
type Part struct {
	Stages []Stage
	// Answer is the step whose values the question picks from. It is nil if there is no such single step.
	Answer *Step
}

// Stage is a step in a row of starts, with the steps in other rows that it is the first to need, shallowest first.
type Stage struct {
	*Step
	Aids []*Step
}

// Any reports whether some step of some stage, or one of its aids, passes the test.
func (d *Derivation) Any(test func(*Step) bool) bool {
	inStage := func(s Stage) bool { return test(s.Step) || slices.ContainsFunc(s.Aids, test) }
	return slices.ContainsFunc(d.Parts, func(p Part) bool { return slices.ContainsFunc(p.Stages, inStage) })
}

// WithoutFloor drops a lower end that says only how far down S goes: S − 3 ≤ 61, not 0 ≤ S − 3 ≤ 61.
func (d *Derivation) WithoutFloor(values span.Set) span.Set {
	if len(values) == 0 || values[0].Lo > d.Floor || values[0].Hi == d.Floor {
		return values
	}
	return append(span.Set{{Lo: -span.Inf, Hi: values[0].Hi}}, values[1:]...)
}

// Past these limits a derivation would not be read.
const (
	mostSteps   = 150
	deepestRank = rules.Rank(11)
)

type layerKey struct {
	row  Position
	rank rules.Rank
}

type deriver struct {
	*Derivation
	span.Arena
	game  *rules.Game
	grows bool
	// direct says that a move which changes the row leaves S as it is, so that it can quote the other row's W1.
	direct bool
	// race says that whoever first takes the piles past a bound wins, so that moves are stronger and weaker.
	race                                bool
	unfinished, victory, forfeit, allow threshold

	known   map[layerKey]*Step
	movesOf map[Position][]Move
	staged  map[*Step]bool
	aids    []*Step // derived since the last stage
	steps   int
	failed  bool
}

// supports reports whether every move of a game takes a term in S to another.
var supports = rules.Vocabulary{
	rules.AddOther, rules.Pass, rules.Larger, rules.Smaller, rules.Both,
	rules.Field("LastWins"), rules.Field("Allow"), rules.NoRepeatOpponent, rules.NoRepeatOwn,
}.Covers

// Of derives a game's layers, and stops where the work grows too long. It returns nil if the rules
// are not linear, or if it had to stop before L2.
func Of(g *rules.Game) *Derivation {
	if !supports(g) {
		return nil
	}
	d := newDeriver(g)
	d.Parts = lists.Map(g.Questions, d.part)
	if len(d.staged) == 0 || d.failed && d.Deepest < rules.L(2) {
		return nil
	}
	return d.Derivation
}

func newDeriver(g *rules.Game) *deriver {
	d := &deriver{
		Derivation: &Derivation{}, game: g, grows: g.Direction() > 0,
		known: map[layerKey]*Step{}, movesOf: map[Position][]Move{}, staged: map[*Step]bool{},
	}
	d.Options = d.listOptions()
	onAll := func(m *rules.Move) bool { return m.Which == rules.Both }
	d.direct = !rules.Remembers(g) && !slices.ContainsFunc(g.Moves, onAll)

	end := d.threshold(g.End, firstPile)
	lastWins := d.threshold(g.LastWins, end.subject)
	d.require(!g.End.Never() && lastWins.subject.String() == end.subject.String())
	d.unfinished = threshold{end.subject, d.Minus(everything, end.within)}
	d.victory = threshold{end.subject, d.Both(end.within, lastWins.within)}
	d.forfeit = threshold{end.subject, d.Minus(end.within, lastWins.within)}
	d.race = g.Normal() && g.Allow.Always() && g.Direction() != 0 && len(d.unfinished.within) == 1
	d.allow = threshold{end.subject, everything}
	if !g.Allow.Always() {
		d.allow = d.threshold(g.Allow, end.subject)
	}

	d.Floor = choose.If[int64](d.grows, largest, 0)
	for _, q := range g.Questions {
		if inRow(q.Starts) {
			d.Floor = min(d.Floor, q.Starts.Ranges[0].Lo)
		}
	}
	return d
}

// require notes a condition without which there is no derivation, and reports whether there may still be one.
func (d *deriver) require(condition bool) bool {
	d.failed = d.failed || !condition
	return !d.failed
}

func (d *deriver) whole() span.Set { return d.One(span.Span{Lo: d.Floor, Hi: span.Inf}) }

// inRow reports whether the starts are one row: S in one pile, and numbers in the others.
func inRow(starts *rules.Starts) bool {
	return starts.Axis >= 0 && starts.Ranges[0].Lo >= 0 &&
		slices.Min(starts.Base[:]) >= 0 && slices.Max(starts.Base[:]) <= largest
}

// part derives every layer down to the deepest that the question names.
func (d *deriver) part(q *rules.Question) (part Part) {
	if !inRow(q.Starts) {
		return part
	}
	row, deepest := rowOf(q.Starts), rules.Undecided
	if q.Cond.Unbounded() {
		deepest = rules.L(2)
	}
	for c := range q.Cond.Nodes() {
		deepest = max(deepest, c.Rank)
	}
	for rank := d.game.FirstRank(); rank <= min(deepest, deepestRank); rank++ {
		part.Stages = d.stage(part.Stages, d.layer(row, rank))
	}
	blunder := layerKey{row, rules.Undecided}
	if q.Cond.Any((*rules.Cond).IsBlunder) && d.known[blunder] == nil {
		d.known[blunder] = d.step(row, rules.Blunder, rules.W(1))
		part.Stages = d.stage(part.Stages, d.known[blunder])
	}
	answer := d.known[choose.If(q.Cond.IsBlunder(), blunder, layerKey{row, deepest})]
	if d.staged[answer] && (q.Cond.IsBlunder() || q.Cond.Kind == rules.InLayer) {
		part.Answer = answer
	}
	return part
}

// stage adds a step to the stages, unless it has had its stage.
func (d *deriver) stage(stages []Stage, step *Step) []Stage {
	if d.failed || d.staged[step] || step.trivial() {
		return stages
	}
	aids := slices.DeleteFunc(d.aids, func(aid *Step) bool { return aid == step })
	slices.SortStableFunc(aids, func(a, b *Step) int { return cmp.Compare(a.Cond.Rank, b.Cond.Rank) })
	d.staged[step], d.aids, d.Deepest = true, nil, max(d.Deepest, step.Cond.Rank)
	return append(stages, Stage{step, aids})
}
