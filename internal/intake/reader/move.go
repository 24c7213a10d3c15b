package reader

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/intake/grammar"
)

// operation is what a move does to a pile, written as in a short move where there is one.
type operation string

const (
	add         operation = "+"
	take        operation = "-"
	multiply    operation = "*"
	divide      operation = "/"
	takeAny     operation = "-any"
	addOther    operation = "+other"
	shift       operation = "+shift" // of a counter on the plane
	multiplyAny operation = "*any"   // by any whole number that adds at most high stones
	pass        operation = "pass once"
	scale       operation = "scale" // to low/high of what it was
)

// act is one operation with its amount, which the player picks from low to high.
type act struct {
	op        operation
	low, high int64
}

type move struct {
	run
	act
	on target
	// item is the place in the list, from 1, at which it was named.
	item int
	// guard is about the pile that is moved, unless it names another.
	guard    condition
	rounding string
	// then is done to the result of the act.
	then *act
	// beside is added to the other pile in the same move.
	beside int64
	// point is where a shift leads, by formulas.
	point string
}

func (m move) plain() bool { return len(m.guard.tests) == 0 && m.then == nil && m.beside == 0 }

// direction is how the piles approach a goal, or reaches if they go both ways.
func (d *draft) direction() relation {
	grows := func(m move) bool {
		return m.op[0] == '+' || m.op[0] == '*' || m.op == scale && m.low > m.high
	}
	shrinks := func(m move) bool { return !grows(m) && m.op != pass }
	switch {
	case !slices.ContainsFunc(d.moves, shrinks):
		return atLeast
	case !slices.ContainsFunc(d.moves, grows):
		return atMost
	}
	return reaches
}

func (d *draft) readMoves(n *grammar.Node) {
	also := n.Flags("Also")
	d.require(len(d.moves) == 0 || also)
	if count := n.Take("Count"); count != nil {
		d.moveRules.promised = said[int]{d.tally(count), runOf(n)}
	}
	d.readList(n)
	d.require(d.moveRules.listed <= 1 || also || d.has("offers", runOf(n)))
	for _, item := range n.TakeAll("Shift") {
		use := Number{Use: Amount, Move: len(d.moves)}
		to := opening{piles: []term{d.scaled(item.Take("Term"), "a", use), d.scaled(item.Take("Term"), "b", use)}}
		d.moves = append(d.moves, move{run: runOf(item), act: act{op: shift}, point: to.formula()})
		d.pileCounts = append(d.pileCounts, said[int]{2, runOf(item)})
	}
}

func (d *draft) onPlane() bool { return len(d.moves) > 0 && d.moves[0].op == shift }

func (d *draft) readMoreMoves(n *grammar.Node) {
	d.require(len(d.moves) > 0 && len(d.ends) == 0)
	d.readList(n)
}

func (d *draft) readList(n *grammar.Node) {
	verb, governed := "", false
	for _, item := range n.TakeAll("Move") {
		// In «если чётно, убрать 2 или удвоить», the condition may hold for both; and so may «а затем».
		d.require(!governed || item.Own("If") || d.startsItem(item.From))
		// «1 камень в первую кучу, 2 во вторую» may be one move.
		d.require(hasVerb(item) || !item.Has("Place") || d.isSetOff(item))
		governed = item.Own("If") || item.Own("Else") || item.Has("Then")
		verb = d.readMove(item, verb)
		d.moveRules.listed++
	}
}

// startsItem reports whether a move is set off as an item of a list, perhaps by a mark before its «или».
func (d *draft) startsItem(token int) bool {
	return d.Tokens[token].After(";•") || d.Tokens[token-1].After(";•") && d.has("or", run{token - 1, token})
}

func (d *draft) isSetOff(item *grammar.Node) bool {
	return d.startsItem(item.From) || d.has("or", run{item.From - 1, item.From})
}

// isOneMove reports whether «удвоить и добавить камень» is one move. In a list with commas, «и» may part two.
func (d *draft) isOneMove(item *grammar.Node, first []act) bool {
	return d.isSetOff(item) && d.piles() == 1 && len(first) == 1 && first[0].op == multiply
}

// readMove gives its verb, which the next item may leave out.
func (d *draft) readMove(n *grammar.Node, verb string) string {
	var guard condition
	use := Number{Use: Guard, Move: len(d.moves)}
	given := n.Take("If", "Guard", "Unless")
	if given != nil {
		guard = d.readCondition(given.Take("Condition"), use)
		if given.Tag == "Unless" {
			guard = guard.not()
		}
	}
	verb = d.addMoves(n, verb, guard)
	d.require(given == nil || given.Is("If") || len(d.moves) == use.Move+1) // «1 или 2 камня, если…»: both?
	if otherwise := n.Take("Else"); otherwise != nil {
		d.require(len(guard.tests) > 0)
		d.addMoves(otherwise, verb, guard.not())
	}
	return verb
}

func (d *draft) addMoves(n *grammar.Node, lastVerb string, guard condition) (verb string) {
	node := n.Take("Act")
	verb = d.verbOf(node, lastVerb)
	m := move{run: runOf(n), on: d.targetOf(node), guard: guard, item: d.moveRules.listed + 1}
	if last := len(d.moves) - 1; last >= 0 && (m.on == samePile || m.on == unnamed && !hasVerb(node)) {
		m.on = d.moves[last].on
	}
	if m.on == samePile {
		m.on = choose.If(d.piles() == 1, unnamed, anyPile)
	}
	if node.Flag("Exact") || n.Flag("Exact") {
		m.rounding = "exact"
	}
	if node.Flag("Floor") {
		m.rounding = "down"
	}
	acts := d.readActs(node, verb, func(i int) int { return len(d.moves) + i })
	if then := node.Take("Then"); then != nil {
		if joined, afterwards := then.Flag("Joined"), then.Flag("Afterwards"); joined && !afterwards {
			d.require(d.isOneMove(n, acts))
		}
		second := d.readActs(then, d.verbOf(then, ""), func(int) int { return len(d.moves) })
		if d.require(len(second) == 1 && len(acts) == 1 && d.targetOf(then) <= samePile) {
			m.then = &second[0]
		}
	}
	if within := n.Take("Within"); within != nil { // of adding, «не больше, чем есть в куче» would be a real limit
		d.require(verb == "Take" && m.then == nil && d.targetOf(within) <= samePile)
	}
	if beside := n.Take("Beside"); beside != nil && d.require(len(acts) == 1 && verb == "Add" && m.on == anyPile) {
		m.beside = d.number(beside, Number{Use: AmountEnd, Move: len(d.moves)})
	}
	for _, m.act = range acts {
		d.moves = append(d.moves, m)
	}
	if gloss := n.Take("Gloss"); gloss != nil && !slices.Equal(d.movesNamed(gloss), []int{len(d.moves) - 1}) {
		d.complain("read.contradiction", at(runOf(node), runOf(gloss)))
	}
	if rounding := n.Take("Rounding"); rounding != nil {
		d.readRounding(rounding)
	}
	return verb
}

var verbs = []string{"Add", "Take", "Grow", "Shrink", "Multiply", "Divide", "Double", "Skip", "Replace", "Square"}

func hasVerb(n *grammar.Node) bool { return n.Has(verbs...) }

func (d *draft) verbOf(n *grammar.Node, last string) string {
	for _, verb := range verbs {
		if n.Own(verb) {
			return verb
		}
	}
	d.require(last != "")
	return last
}

func (d *draft) targetOf(n *grammar.Node) (on target) {
	for _, place := range n.TakeAll("Place") {
		d.require(!place.Has("Plural")) // «в кучах»: in one of them, or in all?
		next := d.readPlace(place)
		d.require(on == unnamed || next <= samePile)
		on = max(on, next)
	}
	d.require(on != otherPile)
	return choose.If(on == everyPile, allPiles, on)
}
