package reader

import (
	"slices"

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
	// via are the moves that have been made, if the example is told as a game.
	via []turn
	// open are all the moves that may be made next, count is how many they are said to be, and denied may not be made.
	open, denied []turn
	count        int
	// finished are positions in which the game is over.
	finished []rules.Piles
	// winner is set if the last move made ends the game.
	winner side
}

// turn is a move as it is told: by its act, by where it leads, or by both.
type turn struct {
	act act
	to  *rules.Piles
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
		case "Options":
			d.readOptions(part, &e)
		case "Goal":
			d.readEndings(part)
		case "Turn":
			d.readTurn(part, &e)
		case "Won":
			e.winner = secondPlayer - side(len(e.via)%2)
			if player := part.Take("Player"); d.require(len(e.via) > 0) && player != nil {
				e.winner = d.sideOf(player)
			}
		case "Ends":
			for _, number := range part.TakeAll("number") {
				e.finished = append(e.finished, rules.Piles{d.number(number, Number{Use: ExampleOther})})
			}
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
		use := Number{Use: ExampleTo, Example: e.number, Result: len(e.open)}
		switch part.Tag {
		case "Again":
			if e.number < 0 {
				d.readExampleStart(part, e)
			} else {
				d.sameStart(part, e)
			}
		case "Count":
			e.count = span.Int(d.number(part, Number{Use: ExampleCount, Example: e.number}))
		default:
			e.open = append(e.open, turn{to: d.readResult(part, use)})
		}
	}
}

func (d *draft) readResult(n *grammar.Node, use Number) *rules.Piles {
	if n.Is("Tuple") {
		return new(d.pilesOf(d.readTuple(n, use)))
	}
	return &rules.Piles{d.number(n, use)}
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
			e.open = append(e.open, turn{to: &rules.Piles{result}})
		}
	}
	for i := noted; i < len(d.numbers); i++ {
		d.numbers[i].Number = Number{Use: ExampleOther, Example: e.number}
	}
}

// readTurn reads a step of a story. Anywhere but straight after an example, its words might be a rule.
func (d *draft) readTurn(n *grammar.Node, e *example) {
	if !d.require(len(d.examples) > 0 && d.examples[len(d.examples)-1].to >= d.last) {
		return
	}
	open, denied, supposed := n.Flag("Open"), n.Flag("Not"), n.Flag("If")
	if player := n.Take("Player"); player != nil {
		before := int(d.sideOf(player) - firstPlayer)
		if supposed && before < len(e.via) { // «если Петя…» begins another line of play
			e.via = e.via[:before]
		}
		d.require(len(e.via)%2 == before)
	}
	use := Number{Use: ExampleOther, Example: e.number}
	if !open && !denied {
		use.Use, use.Result = ExampleVia, len(e.via)
	}
	var told []turn
	for _, option := range n.TakeAll("Option") {
		told = append(told, d.readOption(option, use)...)
	}
	d.readReasons(n.Take("Because"), Number{Use: ExampleOther, Example: e.number})
	switch {
	case denied:
		e.denied = told
	case open:
		e.open = told
		d.require(!slices.ContainsFunc(told, func(t turn) bool { return t.to == nil }))
	case d.require(len(told) == 1):
		e.via = append(slices.Clip(e.via), told...)
	}
}

func (d *draft) readOption(n *grammar.Node, use Number) (told []turn) {
	var named act
	if does := n.Take("Act"); does != nil {
		if found := d.movesNamed(does); len(found) > 0 && d.require(len(found) == 1) {
			named = d.moves[found[0]].act
		}
	}
	for _, result := range n.TakeAll("Tuple", "number") {
		told = append(told, turn{named, d.readResult(result, use)})
	}
	if told == nil {
		return []turn{{act: named}}
	}
	return told
}

// readReasons reads why a move cannot be made. The replay shows whether it can.
func (d *draft) readReasons(n *grammar.Node, use Number) {
	for _, part := range n.TakeAll() {
		switch part.Tag {
		case "Act":
			d.movesNamed(part)
		case "Condition":
			d.readCondition(part, use)
		case "number":
			d.number(part, use)
		}
	}
}
