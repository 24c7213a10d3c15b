package reader

import (
	"cmp"

	"kucha/internal/base/choose"
	"kucha/internal/intake/grammar"
	"kucha/solver/rules"
)

// wanted is what a question asks to be written.
type wanted struct {
	run
	find string
	// values is how many there are said to be: 1 for «значение», 2 for «два значения», or 0.
	values int
	// letter is the unknown that is asked for. stones is set if the words ask for the stones of some pile.
	letter string
	stones *target
	pairs  bool
	// order is +1 or -1 once it is stated. mostFirst is true of «максимальное и минимальное».
	order     int
	mostFirst bool
	// ordered is true of «сначала…, затем…», and ifSeveral of «если найдено несколько».
	ordered, ifSeveral bool
}

// size is how many numbers the answer has, or 0 if that is not known.
func (w wanted) size() int {
	switch w.find {
	case rules.All:
		return w.values
	case rules.Min2, rules.Max2, rules.MinMax, rules.Any2:
		return 2
	}
	return 1
}

func (w wanted) ofOneStart() bool { return w.find == rules.Winner || w.find == rules.FirstMove }

// readPlay reads who wins, or how. The first moves come with the winner, so to ask for them too adds nothing.
func (d *draft) readPlay(n *grammar.Node, q *question) (w wanted) {
	w.run = runOf(n)
	switch {
	case n.Is("Who"): // «может ли он выиграть» may be with luck
		d.require(!n.Own("Whether") || n.Has("Sure", "Strategy", "Always"))
		d.require(!n.Has("Turns", "Slip", "After"))
		d.readGiven(n.Take("Given"), q)
		w.find = rules.Winner
	case n.Own("Landing"):
		q.wanted.find = map[string]string{rules.Min: rules.MinMove, rules.Max: rules.MaxMove}[q.wanted.find]
		d.require(q.asked() && d.subject(n, q) == firstPlayer)
	case !q.asked() && n.Own("Wins") && !n.Own("Opening") && !n.Own("Player"): // «найдите выигрышную стратегию»
		w.find = rules.Winner
	case q.wanted.find != rules.Winner:
		w.find = rules.FirstMove
		d.require(n.Own("Opening") && n.Own("Wins") && (!n.Own("Player") || d.subject(n, q) == firstPlayer))
	}
	d.require(!n.Flag("Given"))
	n.Skip()
	return w
}

func (d *draft) readWanted(n *grammar.Node, q *question) wanted {
	if play := n.Take("Who", "How"); play != nil {
		return d.readPlay(play, q)
	}
	w := wanted{run: runOf(n), ordered: n.Flag("Ordered"), pairs: n.Flag("Pairs"), ifSeveral: n.Flag("Several")}
	for _, letter := range n.TakeAll("letter") {
		d.require(w.letter == "" || w.letter == d.letter(letter))
		w.letter = d.letter(letter)
	}
	if stones := n.Take("Stones"); stones != nil {
		d.readStones(stones, &w)
	}
	d.readGiven(n.Take("Given"), q)
	if within := n.Take("Range"); within != nil {
		d.readRange(within, &q.opening)
	}
	if bound := n.Take("Bound"); bound != nil {
		q.opening.filters = append(q.opening.filters, d.readTest(bound.Take("Test"), Number{Use: Filter}))
	}
	if order := n.Take("Ascending", "Descending"); order != nil {
		w.order = choose.If(order.Tag == "Ascending", 1, -1)
	}
	d.readFind(n, &w)
	if w.ordered && w.find == rules.MinMax {
		listed := choose.If(w.mostFirst, -1, 1)
		d.require(w.order != -listed)
		w.order = listed
	}
	return w
}

func (d *draft) readStones(n *grammar.Node, w *wanted) {
	if letter := n.Take("letter"); letter != nil {
		w.letter = d.letter(letter)
	}
	of := d.readPlace(n.Take("Place"))
	if n.Flag("Total") {
		d.require(of == unnamed || of == allPiles)
		of = allPiles
	}
	if of > samePile && w.letter == "" {
		w.stones = &of
	}
}

var aggregates = map[string]string{"Count": rules.Count, "Sum": rules.Sum, "Product": rules.Product}

func (d *draft) readFind(n *grammar.Node, w *wanted) {
	plural, one := n.Flags("Plural"), n.Flags("One")
	many, every := n.Flags("Many"), n.Flag("Every")
	if aggregate := n.Take("Count", "Sum", "Product"); aggregate != nil {
		w.find = aggregates[aggregate.Tag]
		return
	}
	howMany, least, most := n.Take("HowMany"), n.Take("Least"), n.Take("Most")
	if howMany != nil {
		w.values = 2
		if howMany.Has("number") {
			w.values = d.tally(howMany)
		}
		d.require(w.values > 0)
	}
	switch extreme := cmp.Or(least, most); {
	case extreme == nil && n.Flag("Any"):
		w.find = []string{rules.Any, rules.Any, rules.Any2, ""}[min(w.values, 3)]
		d.require(w.find != "" && !every && (w.values > 0 || !many))
	case least != nil && most != nil:
		w.find, w.mostFirst = rules.MinMax, most.From < least.From
		d.require(w.values == 0 || w.values == 2 && howMany.From < min(least.From, most.From))
	case extreme != nil && w.values == 2:
		w.find = choose.If(least != nil, rules.Min2, rules.Max2)
		d.require(howMany.From < extreme.From || plural)
	case extreme != nil && w.values > 2: // the format has no «три наименьших», but often there are just three
		w.find = rules.All
		d.require(howMany.From < extreme.From)
	case extreme != nil:
		w.find = choose.If(least != nil, rules.Min, rules.Max)
		d.require(w.values <= 1 && !plural && !w.ordered)
	case howMany != nil, many, every:
		w.find = rules.All
	case one, w.letter != "", w.stones != nil:
		w.find, w.values = rules.All, 1
	}
}

// refine applies a further sentence about the answer, such as «В ответе укажите наименьшее из них».
func (d *draft) refine(w, further wanted) wanted {
	agrees := true
	switch {
	case further.find == "", further.find == w.find && w.find != rules.All:
	case w.ofOneStart():
		agrees = false
	case further.find == rules.All && (w.find != rules.All || w.values > 0):
		agrees = further.values == 0 || further.values == w.size()
	case further.find == rules.All:
		w.values = further.values
	case further.find == rules.MinMax && further.ordered && w.size() == 2 && !further.ifSeveral:
	case w.find == rules.All && (w.values <= 1 || further.ifSeveral):
		w.find, w.values, w.mostFirst = further.find, 0, further.mostFirst
	default:
		agrees = false
	}
	if !agrees || w.order*further.order < 0 {
		d.complain("read.contradiction", at(w.run, further.run))
	}
	d.require(further.stones == nil && (further.letter == "" || w.letter == "" || further.letter == w.letter))
	w.order = cmp.Or(w.order, further.order)
	return w
}
