package reader

import (
	"slices"

	"kucha/internal/intake/grammar"
)

// operations gives the operation of a verb with an amount of each form.
var operations = map[[2]string]operation{
	{"Add", "Count"}: add, {"Take", "Count"}: take,
	{"Grow", "By"}: add, {"Shrink", "By"}: take,
	{"Grow", "Times"}: multiply, {"Multiply", "Times"}: multiply, {"Multiply", "By"}: multiply,
	{"Shrink", "Times"}: divide, {"Divide", "Times"}: divide, {"Divide", "By"}: divide,
}

// fixedActs are those whose words hold no number.
var fixedActs = map[[2]string]act{
	{"Replace", "Other"}: {op: addOther}, {"Replace", "Product"}: {op: "*other"}, {"Square", "Self"}: {op: "*self"},
	{"Add", "Other"}: {op: addOther}, {"Add", "Rest"}: {op: "+rest"}, {"Take", "Any"}: {op: takeAny},
	{"Take", "Half"}: {scale, 1, 2}, {"Take", "Third"}: {scale, 2, 3}, {"Take", "TwoThirds"}: {scale, 1, 3},
	{"Take", "Quarter"}: {scale, 3, 4}, {"Add", "Half"}: {scale, 3, 2}, {"Add", "Third"}: {scale, 4, 3},
	{"Add", "Quarter"}: {scale, 5, 4}, {"Add", "UpToPile"}: {op: "+upto"}, {"Add", "One"}: {add, 1, 1},
	{"Take", "One"}: {take, 1, 1}, {"Grow", "One"}: {add, 1, 1}, {"Shrink", "One"}: {take, 1, 1},
	{"Add", "Same"}: {multiply, 2, 2}, {"Add", "Divisor"}: {op: "+divisor"}, {"Add", "Part"}: {op: "+part"},
	{"Take", "Divisor"}: {op: "-divisor"}, {"Shrink", "Divisor"}: {op: "-divisor"}, {"Take", "Part"}: {op: "-part"},
	{"Grow", "Divisor"}: {op: "+divisor"}, {"Add", "Lesser"}: {op: "+lesser"}, {"Take", "UpToHalf"}: {op: "-half"},
	{"Shrink", "Left"}: {divide, 2, 2}, {"Shrink", "LeftThird"}: {divide, 3, 3},
	{"Grow", "Sesqui"}: {scale, 3, 2}, {"Shrink", "Sesqui"}: {scale, 2, 3},
}

// readActs lists what a verb may do. moveOf gives the move, in draft.moves, to which the i-th belongs.
func (d *draft) readActs(n *grammar.Node, verb string, moveOf func(i int) int) (acts []act) {
	switch word := n.Take(verb); verb {
	case "Double":
		factor := d.number(word, Number{Use: Amount, Move: moveOf(0)})
		return []act{{multiply, factor, factor}}
	case "Skip":
		return []act{{op: pass}}
	}
	amounts, afterBy := n.TakeAll("Amount"), false
	for i, amount := range amounts {
		d.require(i == 0 || d.has("or", run{amounts[i-1].To, amount.From}) || d.Tokens[amount.From].After(","))
		form := amount.Take()
		if part := form.Take("Half", "Third", "TwoThirds", "Quarter"); part != nil { // «увеличить на треть»
			verb, form = map[string]string{"Grow": "Add", "Shrink": "Take"}[verb], part
		}
		if fixed, found := fixedActs[[2]string{verb, form.Tag}]; found {
			acts = append(acts, fixed)
			continue
		}
		if form.Tag == "AnyTimes" && d.require(verb == "Grow") {
			most := d.number(form, Number{Use: Amount, Move: moveOf(len(acts))})
			acts = append(acts, act{multiplyAny, most, most})
			continue
		}
		if form.Tag == "Quotient" { // «3 (12/4)», in an example
			a, use := d.readAmount(form.Take("number"), operations[[2]string{verb, "Count"}], 0), Number{Use: ExampleOther}
			d.require(a.op != "" && d.number(form, use) == a.low*d.number(form, use))
			acts = append(acts, a)
			continue
		}
		op, known := operations[[2]string{verb, form.Tag}]
		if form.Tag == "Count" && afterBy && len(acts) > 0 && !known { // «на 1, 3 или 7»
			op, known = acts[len(acts)-1].op, true
		}
		afterBy = afterBy || form.Tag == "By"
		d.require(known)
		for _, quantity := range form.TakeAll() {
			acts = append(acts, d.readAmount(quantity, op, moveOf(len(acts))))
		}
	}
	d.require(len(acts) > 0)
	return acts
}

func (d *draft) readAmount(n *grammar.Node, op operation, move int) act {
	a, low, high := act{op: op}, Number{Use: Amount, Move: move}, Number{Use: AmountEnd, Move: move}
	switch n.Tag {
	case "Between":
		a.low, a.high = d.number(n, low), d.number(n, high)
	case "Reversed":
		if a.high, a.low = d.number(n, high), 1; !n.Spent() {
			a.low = d.number(n, low)
		}
	default:
		a.low = d.number(n, low)
		a.high = a.low
	}
	d.require(1 <= a.low && a.low <= a.high)
	d.require(a.low > 1 || op != multiply && op != divide)
	return a
}

// result is what the act makes of a pile, where it leaves no choice and nothing to round.
func (a act) result(pile int64) (result int64, known bool) {
	switch a.op {
	case scale:
		return pile * a.low / a.high, pile*a.low%a.high == 0
	case divide:
		return pile / max(a.low, 1), a.low == a.high && pile%max(a.low, 1) == 0
	}
	result, known = map[operation]int64{add: pile + a.low, take: pile - a.low, multiply: pile * a.low}[a.op]
	return result, known && a.low == a.high
}

// movesNamed finds the moves that words name again, as «утроение» or «добавил 1 камень» do.
func (d *draft) movesNamed(n *grammar.Node) (found []int) {
	noted := len(d.numbers)
	d.targetOf(n)
	acts := d.readActs(n, d.verbOf(n, ""), func(int) int { return 0 })
	for _, a := range acts {
		index := slices.IndexFunc(d.moves, func(m move) bool { return m.act == a })
		if index < 0 {
			d.complain("read.no_such_move", at(runOf(n), d.movesRun()))
			continue
		}
		found = append(found, index)
		for i := noted; i < len(d.numbers); i++ {
			if value := d.Tokens[d.numbers[i].token].Value; value == a.low || value == a.high {
				d.numbers[i].Move = index
			}
		}
	}
	return found
}

// movesRun is the list of moves, to be quoted.
func (d *draft) movesRun() run {
	if !d.require(len(d.moves) > 0) {
		return run{0, 1}
	}
	return run{d.moves[0].from, d.moves[len(d.moves)-1].to}
}
