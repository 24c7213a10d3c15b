package reader

import (
	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/internal/intake/grammar"
	"kucha/solver/rules"
)

// example is a claim about the game that the rules must bear out.
type example struct {
	run
	// number counts the positions that examples start from.
	number int
	from   rules.Piles
	// via is where the first moves have led, if the example is about a later one.
	via []rules.Piles
	// results are all that the next move can give, and count is how many they are said to be.
	results []rules.Piles
	count   int
	denied  []rules.Piles
	// finished are positions in which the game is over.
	finished []rules.Piles
	// finisher is the move, in draft.moves, that ends the game from there, with a win for winner.
	finisher int
	winner   side
}

func (d *draft) readExample(n *grammar.Node) {
	introduced := n.Flag("For")
	for _, part := range n.TakeAll() {
		e := example{number: -1}
		if len(d.examples) > 0 {
			last := d.examples[len(d.examples)-1]
			e = example{number: last.number, from: last.from, via: last.via}
		}
		e.run = runOf(n)
		switch part.Tag {
		case "From":
			d.require(part.Flags("For", "Let") || introduced || n.Has("To", "Options", "Written"))
			d.readExampleStart(part, &e)
		case "To":
			d.readResults(part, &e)
		case "Written":
			if d.require(e.number >= 0) {
				d.sameStart(part, &e)
			}
			continue
		case "Options":
			d.readOptions(part, &e)
		case "Reply":
			d.readReply(part, &e)
		case "Denied":
			d.readDenied(part, &e)
		case "Excused":
			d.readReasons(part)
			continue
		case "Finish":
			d.readFinish(part, &e)
		case "Ends":
			for _, number := range part.TakeAll("number") {
				e.finished = append(e.finished, rules.Piles{d.number(number, Number{Use: ExampleOther})})
			}
		case "Place":
			d.readPlace(part)
			continue
		}
		d.require(e.number >= 0 || part.Tag == "Ends")
		d.examples = append(d.examples, e)
	}
}

func (d *draft) pilesOf(terms []term) (piles rules.Piles) {
	for i, t := range terms {
		if d.require(t.letter == "" && i < len(piles)) {
			piles[i] = t.offset
		}
	}
	return piles
}

func (d *draft) readExampleStart(n *grammar.Node, e *example) {
	e.number, e.via = e.number+1, nil
	d.readPlace(n.Take("Place"))
	e.from = d.pilesOf(d.readPosition(n, Number{Use: ExampleFrom, Example: e.number}, nil))
	if written := n.Take("Written"); written != nil {
		d.sameStart(written, e)
	}
}

// sameStart checks a position that repeats the example's start.
func (d *draft) sameStart(n *grammar.Node, e *example) {
	if d.pilesOf(d.readTuple(n.Take("Tuple"), Number{Use: ExampleFrom, Example: e.number})) != e.from {
		first := e.run
		if len(d.examples) > 0 && n.Tag != "Written" {
			first = d.examples[len(d.examples)-1].run
		}
		d.complain("read.contradiction", at(first, runOf(n)))
	}
}

func (d *draft) readResults(n *grammar.Node, e *example) {
	for _, part := range n.TakeAll() {
		use := Number{Use: ExampleTo, Example: e.number, Result: len(e.results)}
		switch part.Tag {
		case "Again":
			if e.number < 0 {
				d.readExampleStart(part, e)
			} else {
				d.sameStart(part, e)
			}
		case "Player":
			d.sideOf(part)
		case "Place":
			d.readPlace(part)
		case "Count":
			e.count = span.Int(d.number(part, Number{Use: ExampleCount, Example: e.number}))
		case "Tuple":
			e.results = append(e.results, d.pilesOf(d.readTuple(part, use)))
		default:
			e.results = append(e.results, rules.Piles{d.number(part, use)})
		}
	}
}

// readOptions reads an example that lists the moves, and not the piles that they lead to.
func (d *draft) readOptions(n *grammar.Node, e *example) {
	verb, noted := "", len(d.numbers)
	for _, option := range n.TakeAll("Act") {
		verb = d.verbOf(option, verb)
		d.require(d.targetOf(option) <= samePile && d.piles() == 1)
		for _, a := range d.readActs(option, verb, func(int) int { return 0 }) {
			result, known := a.result(e.from[0])
			d.require(known)
			e.results = append(e.results, rules.Piles{result})
		}
	}
	for i := noted; i < len(d.numbers); i++ {
		d.numbers[i].Number = Number{Use: ExampleOther, Example: e.number}
	}
}

func (d *draft) readReply(n *grammar.Node, e *example) {
	use := Number{Use: ExampleOther, Example: e.number}
	mover, replier := d.sideOf(n.Take("Player")), d.sideOf(n.Take("Player"))
	via := Number{Use: ExampleVia, Example: e.number, Result: choose.If(mover == firstPlayer, 0, 1)}
	before, after := e.from, rules.Piles{d.number(n.Take("Via"), via)}
	if mover == firstPlayer {
		e.via = []rules.Piles{after}
	} else if d.require(len(e.via) > 0) {
		before, e.via = e.via[0], []rules.Piles{e.via[0], after}
	}
	if first := n.Take("Act"); d.require(mover != replier) && first != nil {
		d.checkNamed(first, before, after)
	}
	for _, option := range n.TakeAll("Option", "number") {
		result := rules.Piles{d.number(option, use)}
		if reply := option.Take("Act"); reply != nil {
			d.checkNamed(reply, after, result)
		}
		e.results = append(e.results, result)
	}
}

// checkNamed checks that a move which an example names leads where it says.
func (d *draft) checkNamed(n *grammar.Node, from, to rules.Piles) {
	for _, index := range d.movesNamed(n) {
		if result, known := d.moves[index].result(from[0]); known && result != to[0] {
			d.complain("read.example", at(runOf(n), d.movesRun()), result)
		}
	}
}

func (d *draft) readDenied(n *grammar.Node, e *example) {
	use := Number{Use: ExampleOther, Example: e.number}
	e.denied = []rules.Piles{{d.number(n, use)}}
	if again := n.Take("Again"); again != nil {
		d.require(d.number(again, use) == e.denied[0][0])
	}
	d.readReasons(n)
}

// readReasons reads why a move cannot be made. The example is checked by its numbers.
func (d *draft) readReasons(n *grammar.Node) {
	for _, part := range n.TakeAll() {
		switch part.Tag {
		case "Player":
			d.sideOf(part)
		case "Act":
			d.movesNamed(part)
		case "Condition":
			d.readCondition(part, Number{Use: ExampleOther})
		case "number":
			d.number(part, Number{Use: ExampleOther})
		}
	}
}

func (d *draft) readFinish(n *grammar.Node, e *example) {
	d.readExampleStart(n, e)
	d.require(d.sideOf(n.Take("Player")) == firstPlayer)
	if named := d.movesNamed(n.Take("Act")); len(named) == 1 {
		e.finisher, e.winner = named[0], d.sideOf(n.Take("Winner").Take("Player"))
	}
}
