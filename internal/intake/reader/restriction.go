package reader

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/internal/intake/grammar"
	"kucha/solver/rules"
)

// moveRules is what is said about the moves beside their list.
type moveRules struct {
	// promised is how many kinds of move were announced, and listed how many followed.
	promised said[int]
	listed   int
	// roundings are "down" or "up".
	roundings []said[string]

	noRepeat          said[string]
	mayRepeat         []said[string]
	repeatOnAnyPile   bool
	repeatOfAnyAmount bool

	// passOnce and passShared are both needed for the one pass that a task can have.
	passOnce, passShared bool
	// noPass is the words that forbid passing.
	noPass *run
	// smallerOnTie is nil until it is said whether a move on the smaller pile can be made on equal piles.
	smallerOnTie *bool
}

func (d *draft) readRounding(n *grammar.Node) {
	last := -1
	for i, m := range d.moves {
		if m.op == divide || m.op == scale || m.then != nil {
			last = i
		}
	}
	if !d.require(last >= 0) {
		return
	}
	if n.Flag("Premise") { // «нечётно» speaks of halving alone
		d.require(d.moves[last].act == act{divide, 2, 2} || d.moves[last].act == act{scale, 1, 2})
		d.moves = slices.Clone(d.moves)
		d.moves[last].act = act{divide, 2, 2}
	}
	for _, divisor := range n.TakeAll("Divisor") {
		if d.number(divisor, Number{Use: Amount, Move: last}) != d.moves[last].low {
			d.complain("read.no_such_move", at(runOf(n), d.movesRun()))
		}
	}
	way := choose.If(n.Take("Down", "Up").Is("Up"), "up", "down")
	d.moveRules.roundings = append(d.moveRules.roundings, said[string]{way, runOf(n)})
	d.moves = slices.Clone(d.moves)
	if n.From < d.moves[last].to {
		d.moves[last].rounding = way
	}
}

func (d *draft) readLimit(n *grammar.Node) {
	named := d.movesMeant(n.Take("Act", "Item", "Division", "Multiplication"))
	if !d.require(len(named) == 1) {
		return
	}
	guard := d.readStated(n, Number{Use: Guard, Move: named[0]})
	d.moves = slices.Clone(d.moves)
	for i := range d.moves {
		if m := &d.moves[i]; m.act == d.moves[named[0]].act {
			d.require(len(m.guard.tests) == 0)
			m.guard = guard
		}
	}
}

// readStated reads the condition of a clause that may deny it.
func (d *draft) readStated(n *grammar.Node, use Number) condition {
	stated := d.readCondition(n.Take("Condition"), use)
	if n.Flag("Not") {
		return stated.not()
	}
	return stated
}

// movesMeant finds moves by their words, by their item in the list, or by their kind.
func (d *draft) movesMeant(n *grammar.Node) (found []int) {
	if n.Tag == "Act" {
		return d.movesNamed(n)
	}
	n.Skip()
	last := d.Tokens[n.To-1]
	item := max(span.Int(last.Value), slices.Index([]string{"", "а", "б", "в", "г", "д"}, last.Text))
	kind := map[string]operation{"Division": divide, "Multiplication": multiply}[n.Tag]
	for i, m := range d.moves {
		if n.Is("Item") && m.item == item || m.op == kind {
			found = append(found, i)
		}
	}
	return found
}

func (d *draft) readAllow(n *grammar.Node) {
	use, allowed := Number{Use: Allowed}, said[condition]{run: runOf(n)}
	if stock := n.Take("Stock"); stock != nil {
		allowed.fact = single(test{of: allPiles, relation: atMost, n: d.number(stock, use)})
	} else {
		allowed.fact = d.readStated(n, use)
	}
	d.allowed = append(d.allowed, allowed)
}

func banOf(whose *grammar.Node) string {
	return choose.If(whose.Is("Own"), rules.NoRepeatOwn, rules.NoRepeatOpponent)
}

func (d *draft) readNoRepeat(n *grammar.Node) {
	d.require(d.moveRules.noRepeat.fact == "")
	d.moveRules.noRepeat = said[string]{banOf(n.Take()), runOf(n)}
}

func (d *draft) readMayRepeat(n *grammar.Node) {
	for _, whose := range n.TakeAll() {
		d.moveRules.mayRepeat = append(d.moveRules.mayRepeat, said[string]{banOf(whose), runOf(n)})
	}
}

func (d *draft) readPass(n *grammar.Node) {
	d.require(len(d.moves) > 0 && n.Flag("Once"))
	d.moveRules.passOnce, d.moveRules.passShared = true, n.Flag("Shared") || d.moveRules.passShared
	if !slices.ContainsFunc(d.moves, func(m move) bool { return m.op == pass }) {
		d.moves = append(d.moves, move{run: runOf(n), act: act{op: pass}})
	}
}

// readTie settles what may be done to equal piles. The larger pile's moves always may.
func (d *draft) readTie(n *grammar.Node) {
	var allowed, banned []int
	for _, rule := range n.TakeAll() {
		switch rule.Tag {
		case "Smaller", "NoSmaller":
			d.moveRules.smallerOnTie = new(rule.Tag == "Smaller")
		case "Either":
			d.moveRules.smallerOnTie = new(true)
			d.require(!slices.ContainsFunc(d.moves, func(m move) bool { return m.on != smallerPile }))
		case "Act":
			allowed = append(allowed, d.movesNamed(rule)...)
		case "Banned":
			banned = append(banned, d.movesMeant(rule.Take())...)
			d.require(len(banned) > 0)
		}
	}
	if len(allowed)+len(banned) == 0 {
		return
	}
	smaller := map[bool]bool{}
	for i, m := range d.moves {
		permitted := slices.Contains(allowed, i) || len(allowed) == 0 && !slices.Contains(banned, i)
		d.require(!permitted || !slices.Contains(banned, i))
		if m.on == smallerPile {
			smaller[permitted] = true
		} else {
			d.require(permitted)
		}
	}
	d.require(len(smaller) == 1)
	d.moveRules.smallerOnTie = new(smaller[true])
}

// readUntouched checks «изменять большую кучу нельзя» against the moves, which must say so already.
func (d *draft) readUntouched(n *grammar.Node) {
	kept := d.readPlace(n.Take("Place"))
	moved := map[target]target{largerPile: smallerPile, smallerPile: largerPile}[kept]
	d.require(moved != unnamed && !slices.ContainsFunc(d.moves, func(m move) bool { return m.on != moved }))
}
