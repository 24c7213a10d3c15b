package reader

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/intake/grammar"
)

// verdict is one thing said about who wins.
type verdict struct {
	run
	// moverWins is about the player who made the last move.
	moverWins bool
	given     *condition
	otherwise bool
	// exception needs no word on the other cases.
	exception bool
}

// winning is the condition under which the last move wins, by a verdict that has one.
func (v verdict) winning() condition {
	if v.moverWins {
		return *v.given
	}
	return v.given.not()
}

func (d *draft) readEnd(n *grammar.Node) {
	d.stuck = n.Flag("Stuck") || d.stuck
	d.require(!n.Flag("Aside") || d.piles() == 1) // «когда S ≥ 50»
	if until := n.Take("Test"); until != nil {    // «игра идёт, пока…»
		d.ends = append(d.ends, said[condition]{single(d.readTest(until, d.endUse()).not()), runOf(n)})
	}
	d.readEndings(n)
}

func (d *draft) endUse() Number { return Number{Use: choose.If(len(d.ends) == 0, Threshold, Restated)} }

// readEndings takes what a clause says of the position in which the game ends.
func (d *draft) readEndings(n *grammar.Node) {
	for _, part := range n.TakeAll("Condition", "Emptied") {
		end := single(test{of: allPiles, relation: atMost})
		if part.Tag == "Condition" {
			end = d.readCondition(part, d.endUse())
		} else if place := part.Take("Place"); place != nil {
			d.require(slices.Contains([]target{unnamed, allPiles}, d.readPlace(place)))
		}
		d.ends = append(d.ends, said[condition]{end, runOf(part)})
	}
}

func (d *draft) readVerdict(n *grammar.Node) {
	v := verdict{run: runOf(n), otherwise: n.Flag("Otherwise")}
	v.moverWins = n.Take("Wins", "Loses").Is("Wins") != n.Flag("Rival")
	if n.Own("Rival") && !n.Own("If") && !v.otherwise {
		d.require(d.repeatsVerdict(v))
		return
	}
	if given := n.Take("If"); given != nil {
		v.given = new(d.readCondition(given.Take("Condition"), Number{Use: UpperBound}))
	}
	d.stuck = n.Flag("Stuck") || d.stuck
	if v.given == nil && !v.otherwise {
		d.readEndings(n)
		d.readOvershoot(&v)
	}
	d.verdicts = append(d.verdicts, v)
}

// repeatsVerdict reports whether «…, а его соперник выигрывает» only says again what its sentence has said.
// Anywhere else it is not known whose rival is meant.
func (d *draft) repeatsVerdict(v verdict) bool {
	last := len(d.verdicts) - 1
	return last >= 0 && d.verdicts[last].from >= d.last && d.verdicts[last].moverWins == v.moverWins
}

// readOvershoot takes «получивший 120 или больше проигрывает», after an end at 100, for an exception.
func (d *draft) readOvershoot(v *verdict) {
	last := len(d.ends) - 1
	if v.moverWins || last < 1 || d.ends[last].from < v.from ||
		len(d.ends[last].fact.tests) > 1 || len(d.ends[0].fact.tests) > 1 {
		return
	}
	end, loses := d.ends[0].fact.tests[0].inclusive(), d.ends[last].fact.tests[0].inclusive()
	if end.relation == atLeast && loses.relation == atLeast && loses.n > end.n {
		v.given, v.exception, d.ends = &d.ends[last].fact, true, d.ends[:last:last]
		d.numbers[len(d.numbers)-1].Use = UpperBound
	}
}

// end is the condition that stops the game, with «достигает» settled by the way that the piles go.
func (d *draft) end() (end condition, found bool) {
	if len(d.ends) == 0 {
		return end, false
	}
	end = condition{slices.Clone(d.ends[0].fact.tests), d.ends[0].fact.either}
	for i, t := range end.tests {
		if t.relation == reaches || t.relation == bare {
			end.tests[i].relation = d.direction()
		}
		if t.of == unnamed && len(end.tests) == 1 { // a restatement may name what is counted
			for _, again := range d.ends[1:] {
				end.tests[i].of = max(end.tests[i].of, again.fact.tests[0].of)
			}
		}
	}
	return end, true
}

// endsLevel reports whether the game ends when the piles are equal.
func (d *draft) endsLevel() bool {
	end, _ := d.end()
	return slices.Equal(end.tests, []test{{of: allPiles, relation: level}})
}

func (d *draft) buildEnd(task *game.Task) {
	end, found := d.end()
	if !found {
		// From a fixed start, «выигрывает сделавший последний ход» tells the end of a game in which stones are taken.
		if !d.stuck && (len(d.verdicts) == 0 || d.direction() != atMost || !d.opening.fixed()) {
			d.complain("read.no_end", nil)
		}
		return
	}
	task.End = d.formulaOf(said[condition]{end, d.ends[0].run})
	for _, again := range d.ends[1:] {
		switch {
		case restates(again.fact, end, d.piles()):
		case d.restatesProduct(again, end):
			d.note("read.product_restated", at(d.ends[0].run, again.run))
		default:
			d.complain("read.restated", at(d.ends[0].run, again.run))
		}
	}
	everyEnd := func(holds func(said[condition]) bool) bool {
		return !slices.ContainsFunc(d.ends, func(e said[condition]) bool { return !holds(e) })
	}
	if everyEnd(func(e said[condition]) bool { return e.fact.tests[0].relation == bare }) {
		d.doubtExactEnd()
	}
	if d.direction() == reaches && end.tests[0].inclusive().relation == atLeast && !d.stuck {
		d.doubtEmptying()
	}
	if d.has("both_piles", d.ends[0].run) && !d.endsLevel() &&
		everyEnd(func(e said[condition]) bool { return !d.has("whole_of", e.run) }) {
		d.complain("read.which_pile", at(d.ends[0].run)) // «в обеих кучах»: together, or in each?
	}
}

// doubtExactEnd notes that «будет 13 камней» may forbid passing the goal.
func (d *draft) doubtExactEnd() {
	end, _ := d.end()
	within := single(end.tests[0])
	within.tests[0].relation = choose.If(d.direction() == atLeast, atMost, atLeast)
	exact, _ := d.ends[0].fact.formula(d.piles(), "")
	allow, _ := within.formula(d.piles(), "")
	d.built.doubts = append(d.built.doubts, doubt{d.quote(d.ends[0].run), func(task *game.Task, _ *game.Question) {
		task.End, task.Allow = exact, both(task.Allow, allow)
	}})
}

// doubtEmptying notes that a game which is won by growing may not mean a win for taking the last stone,
// although that leaves the other player with no move.
func (d *draft) doubtEmptying() {
	someLeft, _ := single(test{of: allPiles, relation: atLeast, n: 1}).formula(d.piles(), "")
	d.built.doubts = append(d.built.doubts, doubt{d.quote(d.movesRun()), func(task *game.Task, _ *game.Question) {
		task.Allow = both(task.Allow, someLeft)
	}})
}

func (d *draft) formulaOf(c said[condition]) string {
	text, ok := c.fact.formula(d.piles(), "")
	if !ok {
		d.complain("read.which_pile", at(c.run))
	}
	return text
}

// restates reports whether a condition says the same as the end, perhaps more loosely.
func restates(again, end condition, piles int) bool {
	return again.either == end.either && slices.EqualFunc(again.tests, end.tests, func(a, e test) bool {
		a, e = a.inclusive(), e.inclusive()
		if a.relation == bare || a.relation == reaches {
			a.relation = e.relation
		}
		if a.of == unnamed || piles == 1 && a.of == allPiles && e.of == unnamed {
			a.of = e.of
		}
		said, _ := single(a).formula(piles, "")
		meant, _ := single(e).formula(piles, "")
		return said == meant
	})
}

// restatesProduct reports whether «в кучах будет 100 камней» stands for a product of 100. Authors leave those words
// in when they make a game of products out of a game of sums.
func (d *draft) restatesProduct(again said[condition], end condition) bool {
	loose := again.fact.tests[0]
	if len(again.fact.tests) > 1 || loose.of != allPiles || d.has("whole_of", again.run) {
		return false
	}
	loose.of = product
	return restates(single(loose), end, d.piles())
}

// buildWinner takes the last move to win if nothing is said, as every source does.
func (d *draft) buildWinner(task *game.Task) {
	var plain, conditional, opposite *verdict
	for i := range d.verdicts {
		switch v := &d.verdicts[i]; {
		case v.given == nil && !v.otherwise && (plain == nil || plain.moverWins == v.moverWins):
			plain = v
		case v.given != nil && conditional == nil:
			conditional = v
		case conditional != nil && opposite == nil && v.moverWins != conditional.moverWins &&
			(v.otherwise || v.given != nil && restates(v.given.not(), *conditional.given, d.piles())):
			opposite = v
		default:
			d.complain("read.two_winners", at(d.verdicts[max(0, i-1)].run, v.run))
		}
	}
	switch {
	case conditional != nil:
		implied := plain == nil && conditional.exception || plain != nil && plain.moverWins != conditional.moverWins
		if opposite == nil && !implied {
			d.complain("read.no_otherwise", at(conditional.run))
		}
		wins := d.aboutTheEnd(conditional.winning())
		task.LastWins = d.formulaOf(said[condition]{wins, conditional.run})
	case plain != nil && !plain.moverWins:
		task.LastWins = "False"
	}
	if d.credited != nil && !d.canAlwaysStopInTime(conditional) {
		d.complain("read.credit", at(*d.credited))
	}
}

// aboutTheEnd lets a condition that names no pile count what the end counts.
func (d *draft) aboutTheEnd(c condition) condition {
	c.tests = slices.Clone(c.tests)
	for i := range c.tests {
		if end, found := d.end(); found && c.tests[i].of == unnamed && len(end.tests) == 1 {
			c.tests[i].of = end.tests[0].of
		}
	}
	return c
}

// canAlwaysStopInTime reports whether nobody is ever forced to overshoot. Then it changes no layer that an
// overshoot is counted as the winner's move.
func (d *draft) canAlwaysStopInTime(conditional *verdict) bool {
	end, found := d.end()
	if !found || conditional == nil || len(d.allowed) > 0 || d.moveRules.noRepeat.fact != "" {
		return false
	}
	low := end.tests[0].inclusive()
	high := conditional.winning().tests[0].inclusive()
	return low.relation == atLeast && high.relation == atMost && low.of != product &&
		slices.ContainsFunc(d.moves, func(m move) bool { return m.op == add && m.plain() && low.n-1+m.low <= high.n })
}

// both joins two formulas, of which one may be empty.
func both(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return bracketed(a) + " and " + bracketed(b)
}
