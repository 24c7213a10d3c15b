package derive

import (
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// Step finds the values of S at which a row meets a condition: that of lying in a layer, or rules.Blunder.
type Step struct {
	Row  Position
	Cond *rules.Cond
	// Into is the layer that the moves must reach. For a losing layer it is the deepest of the winning ones.
	Into rules.Rank
	// Unfinished is the game's end turned round, and Live is its solution.
	Unfinished Inequality
	Live       span.Set
	// Earlier holds the row's layers whose values are already taken.
	Earlier []*Step
	// Branches are in the order of checking. A losing layer stops checking once no value is left.
	Branches []Branch
	// Found is what the branches give together, and Values is Found without the finished and the taken.
	Found, Values span.Set
	// Decisive, on a W1 that needs no step of its own, is the one branch that gives it.
	Decisive *Branch

	free span.Set // Live without the taken
	race bool     // as the deriver's
}

// Every reports whether every move must meet its condition, and not just one.
func (s *Step) Every() bool { return s.Cond.Rank.Loses() }

// Branch finds the values of S at which one move leads where its step needs it to.
type Branch struct {
	Move
	// Into is less than the step's if the sooner layers already admit every value that is left.
	Into rules.Rank
	// Values solves all the Conditions. For a losing layer past L0, a move that ends the game is admitted:
	// it either loses, or has put its position among the taken.
	Conditions []Inequality
	Values     span.Set
	// Finish, if set, is the strongest move from the row To, whose inequality is the first condition.
	Finish *Move
	// Barred is where the move is illegal, as far as that changes the result.
	Barred span.Set
	// Target, if set, is the layer of the row To from which the condition is taken.
	Target *Step
	// Pair is set on a move into W1, if that has a strongest move.
	Pair *Pair
}

// layer derives a layer of a row, once.
func (d *deriver) layer(row Position, rank rules.Rank) *Step {
	key := layerKey{row, rank}
	if d.known[key] == nil {
		step := d.step(row, rules.Layer(rank), rank-1)
		d.known[key] = step
		if d.direct && rank == rules.W(1) {
			step.Decisive = d.decisive(step)
		}
		if step.Decisive == nil && !step.trivial() {
			d.aids = append(d.aids, step)
		}
	}
	return d.known[key]
}

// trivial reports an empty L0, which is not worth a word.
func (s *Step) trivial() bool { return s.Cond.Is(rules.L(0)) && len(s.Values) == 0 }

func (d *deriver) step(row Position, cond *rules.Cond, into rules.Rank) *Step {
	s := &Step{Row: row, Cond: cond, Into: into, Unfinished: d.unfinished.at(row), race: d.race}
	if d.steps++; !d.require(d.steps <= mostSteps) {
		return s
	}
	moves := d.moves(row)
	s.Live, s.Earlier = d.solve(s.Unfinished), d.earlier(row, cond.Rank)
	s.free = s.Live
	for _, taken := range s.Earlier {
		s.free = d.Minus(s.free, taken.Values)
	}
	if s.Every() {
		d.everyMove(s, moves, s.free)
	} else {
		d.someMove(s, moves)
	}
	s.Values = d.Both(s.Found, s.free)
	return s
}

// earlier lists the layers that may share values with what the branches find, and any others already derived.
func (d *deriver) earlier(row Position, rank rules.Rank) (steps []*Step) {
	for r := d.game.FirstRank(); r < rank; r++ {
		if r%2 == rank%2 || r == rules.W(1) || d.known[layerKey{row, r}] != nil {
			steps = append(steps, d.layer(row, r))
		}
	}
	return slices.DeleteFunc(steps, (*Step).trivial)
}

func (d *deriver) someMove(s *Step, moves []Move) {
	for _, m := range moves {
		b := d.branch(m, s.Into, false)
		b.Barred = d.Minus(d.Both(b.Values, s.Live), m.legal)
		s.Branches, s.Found = append(s.Branches, b), d.Union(s.Found, d.Minus(b.Values, b.Barred))
	}
}

// everyMove checks the moves within the row first, since they rule most values out at no cost.
func (d *deriver) everyMove(s *Step, moves []Move, left span.Set) {
	stays := func(m Move) bool { return m.To == s.Row }
	leaves := func(m Move) bool { return !stays(m) }
	s.Found = d.whole()
	for _, m := range append(lists.Filter(moves, stays), lists.Filter(moves, leaves)...) {
		if len(left) == 0 && leaves(m) && s.Into > rules.W(1) {
			break
		}
		b := d.soonestBranch(m, s.Into, d.Both(left, m.legal))
		b.Barred = d.Minus(d.Minus(s.Live, m.legal), b.Values)
		admitted := d.Union(b.Values, b.Barred)
		s.Branches, s.Found, left = append(s.Branches, b), d.Both(s.Found, admitted), d.Both(left, admitted)
	}
}

// soonestBranch derives no deeper layer of another row than is needed to judge the values that are left.
func (d *deriver) soonestBranch(m Move, into rules.Rank, left span.Set) Branch {
	for rank := rules.W(1); rank < into && d.known[layerKey{m.To, into}] == nil; rank += 2 {
		if b := d.branch(m, rank, true); len(d.Minus(left, b.Values)) == 0 {
			return b
		}
	}
	return d.branch(m, into, true)
}

// branch asks where a move leads into a layer or, with orSooner, into any winning one up to it.
func (d *deriver) branch(m Move, into rules.Rank, orSooner bool) Branch {
	b := Branch{Move: m, Into: into, Values: d.whole()}
	if !d.game.NeverStuck {
		d.moves(m.To) // which gives up if the game may end there for want of a move
	}
	switch {
	case into == rules.W(0):
		b.Conditions = []Inequality{d.forfeit.at(m.After)}
	case into == rules.L(0) && (d.game.Normal() || d.layer(m.To, into).trivial()):
		b.Conditions = []Inequality{d.victory.at(m.After)}
	case m.Via == Unknown && d.layer(m.To, into).Decisive != nil:
		w1 := d.layer(m.To, into)
		b.Conditions, b.Finish = w1.Decisive.Conditions, &w1.Decisive.Move
		if !orSooner {
			b.Conditions = append(slices.Clip(b.Conditions), w1.Unfinished)
		}
	default:
		b.Conditions, b.Target = []Inequality{termWithin(m.Via, d.target(m.To, into, orSooner))}, d.layer(m.To, into)
	}
	if into == rules.W(1) {
		b.Pair = d.pair(m)
	}
	for _, condition := range b.Conditions {
		b.Values = d.Both(b.Values, d.solve(condition))
	}
	return b
}

// target is the values of a row at which a move must arrive.
func (d *deriver) target(row Position, into rules.Rank, orSooner bool) span.Set {
	layer := d.layer(row, into)
	values := layer.Values
	if into == rules.L(0) {
		values = d.Union(values, d.solve(d.victory.at(row)))
	}
	if orSooner {
		values = d.Union(values, d.Minus(d.whole(), layer.Live))
		for rank := rules.W(1); rank < into; rank += 2 {
			values = d.Union(values, d.layer(row, rank).Values)
		}
	}
	return d.WithoutFloor(values)
}

// decisive finds the strongest move: the one whose inequality holds just in W1 and where the game is over.
func (d *deriver) decisive(w1 *Step) (best *Branch) {
	wanted := d.Union(w1.Values, d.Minus(d.whole(), w1.Live))
	for i, b := range slices.Backward(w1.Branches) {
		if slices.Equal(b.Values, wanted) &&
			(best == nil || d.race && b.Conditions[0].atEdge(wanted) > best.Conditions[0].atEdge(wanted)) {
			best = &w1.Branches[i]
		}
	}
	return best
}
