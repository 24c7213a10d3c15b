package reader

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/internal/intake/grammar"
	"kucha/solver/rules"
)

// term is factor × letter + offset, or just the offset if it has no letter.
type term struct {
	letter         string
	factor, offset int64
}

// unsaid stands for a pile that a sentence passes over.
var unsaid = term{letter: "?"}

func (t term) String() string {
	if t.letter == "" {
		return fmt.Sprint(t.offset)
	}
	text := choose.If(t.factor == 1, t.letter, fmt.Sprint(t.factor, " * ", t.letter))
	if t.offset != 0 {
		text += fmt.Sprint(choose.If(t.offset > 0, " + ", " - "), max(t.offset, -t.offset))
	}
	return text
}

// opening is what the rules, or one question, say of the start.
type opening struct {
	run
	piles []term
	// inEach is set by «в кучах по S камней», whose one term stands for every pile.
	inEach bool
	ranges map[string]said[span.Span]
	// filters are further conditions on the only unknown, or on the sum of the piles.
	filters []test
}

func (o opening) letters() (letters []string) {
	for _, t := range o.piles {
		if t.letter != "" && !slices.Contains(letters, t.letter) {
			letters = append(letters, t.letter)
		}
	}
	return letters
}

func (o opening) fixed() bool { return len(o.piles) > 0 && len(o.letters()) == 0 }

func (o opening) formula() string {
	var terms []string
	for _, t := range o.piles {
		terms = append(terms, t.String())
	}
	return strings.Join(terms, ", ")
}

func (d *draft) readPiles(n *grammar.Node) {
	count := 1
	if n.Flag("Pair") {
		count = 2
	} else if !n.Flag("One") {
		count = d.tally(n.Take("number"))
	}
	d.require(count >= 1 && count <= rules.MaxPiles)
	d.pileCounts = append(d.pileCounts, said[int]{count, runOf(n)})
}

// piles is how many there are, by the first words that tell.
func (d *draft) piles() int {
	if len(d.pileCounts) == 0 {
		return 1
	}
	return min(max(d.pileCounts[0].fact, 1), rules.MaxPiles)
}

func (d *draft) checkPiles() {
	for _, count := range d.pileCounts {
		if count.fact != d.piles() {
			d.complain("read.piles", at(d.pileCounts[0].run, count.run))
			return
		}
	}
}

func (d *draft) readStart(n *grammar.Node, o *opening) {
	if opener := n.Take("Opener"); opener != nil {
		d.require(d.sideOf(opener.Take("Player")) == firstPlayer)
	}
	for _, place := range n.TakeAll("Place") {
		d.require(d.readPlace(place) <= allPiles)
	}
	if piles := n.Take("Piles"); piles != nil {
		d.readPiles(piles)
	}
	start := opening{run: runOf(n), ranges: o.ranges, filters: o.filters}
	if each := n.Take("Each"); each != nil {
		start.piles, start.inEach = []term{d.readTerm(each.Take("Term"), Number{Use: FixedPile})}, true
	} else {
		start.piles = d.readPosition(n, Number{Use: FixedPile}, &start)
	}
	if last := len(o.piles) - 1; last >= 0 && last < len(start.piles) && start.piles[last] == unsaid {
		start.from = o.from // there is a sentence for each pile
		copy(start.piles, o.piles)
		o.piles = nil
	}
	d.require(!slices.Contains(start.piles, unsaid))
	if len(o.piles) > 0 && !slices.Equal(o.piles, start.piles) {
		d.complain("read.contradiction", at(o.run, start.run))
	}
	*o = start
}

// readPosition reads a Tuple, or a Heap for each pile. A heap may hold a range, for the opening.
func (d *draft) readPosition(n *grammar.Node, use Number, o *opening) (piles []term) {
	if tuple := n.Take("Tuple"); tuple != nil {
		piles = d.readTuple(tuple, use)
	}
	heaps := n.TakeAll("Heap")
	for i, heap := range heaps {
		use.Pile = i
		switch on := d.readPlace(heap.Take("Place")); {
		case on >= firstPile: // a start may name the first pile alone, and ask about the second
			use.Pile = int(on - firstPile)
		case len(heaps) == 1:
			d.require(on <= samePile)
		default:
			d.require(on == choose.If(i == 0, anyPile, otherPile))
		}
		for len(piles) <= use.Pile {
			piles = append(piles, unsaid)
		}
		d.require(piles[use.Pile] == unsaid)
		piles[use.Pile] = d.readTerm(heap.Take("Term"), use)
		for _, within := range heap.TakeAll("Range") {
			if d.require(o != nil) {
				o.piles = piles[:use.Pile+1]
				d.readRange(within, o)
			}
		}
	}
	if len(heaps) > 1 || len(heaps) == 1 && !heaps[0].Has("Nth") {
		d.pileCounts = append(d.pileCounts, said[int]{len(piles), runOf(n)})
	}
	return piles
}

func (d *draft) readTuple(n *grammar.Node, use Number) (piles []term) {
	for i, node := range n.TakeAll("Term") {
		use.Pile = i
		piles = append(piles, d.readTerm(node, use))
	}
	d.pileCounts = append(d.pileCounts, said[int]{len(piles), runOf(n)})
	return piles
}

func (d *draft) letter(n *grammar.Node) string { return d.Tokens[n.From].Letter() }

func (d *draft) readTerm(n *grammar.Node, use Number) term {
	letter := n.Take("letter")
	if letter != nil {
		return d.scaled(n, d.letter(letter), Number{Use: StartTerm, Pile: use.Pile})
	}
	if n.Flag("Minus") && d.require(d.has("plane", run{max(0, n.From-longestSentence), n.From})) {
		return term{offset: -d.number(n, use)}
	}
	return term{offset: d.number(n, use)}
}

// scaled reads the factor and the offset of a letter.
func (d *draft) scaled(n *grammar.Node, letter string, part Number) term {
	t := term{letter: letter, factor: 1}
	if factor := n.Take("Factor"); factor != nil {
		t.factor = d.number(factor, part)
	}
	if sign := n.Take("Plus", "Minus"); sign != nil {
		t.offset = d.number(n, part)
		if sign.Is("Minus") {
			t.offset = -t.offset
		}
	}
	return t
}

// readSumBound reads «K + S ≤ 43» or «S + K ≤ 43», of a start that is (K, S).
func (d *draft) readSumBound(n *grammar.Node, o *opening) {
	named := []term{{d.letter(n.Take("letter")), 1, 0}, {d.letter(n.Take("letter")), 1, 0}}
	bound := d.readTest(n.Take("Test"), Number{Use: Filter})
	bound.of = allPiles
	d.require(slices.Equal(named, o.piles) || slices.Equal([]term{named[1], named[0]}, o.piles))
	o.filters = append(slices.Clip(o.filters), bound)
}

func (d *draft) readRange(n *grammar.Node, o *opening) {
	if sum := n.Take("Sum"); sum != nil {
		d.readSumBound(sum, o)
		return
	}
	letter := ""
	if node := n.Take("letter"); node != nil {
		letter = d.letter(node)
	} else if d.require(len(o.piles) > 0 && o.piles[len(o.piles)-1] == term{o.piles[len(o.piles)-1].letter, 1, 0}) {
		letter = o.piles[len(o.piles)-1].letter // a range with no letter is about the pile just named
	}
	if except := n.Take("Except"); except != nil {
		o.filters = append(slices.Clip(o.filters), d.readTest(except.Take("Test"), Number{Use: Filter}))
	}
	earlier, known := o.ranges[letter]
	within := choose.If(known, earlier.fact, span.All)
	ends := n.TakeAll("Low", "High", "Digits")
	for _, end := range ends {
		strict := int64(len(end.TakeAll("Strict")))
		switch end.Tag {
		case "Digits":
			within = span.Span{Lo: 10, Hi: 99}
		case "Low":
			d.require(within.Lo == -span.Inf)
			within.Lo = d.number(end, Number{Use: RangeLow}) + strict
		default:
			d.require(within.Hi == span.Inf)
			within.Hi = d.number(end, Number{Use: RangeHigh}) - strict
		}
	}
	if len(ends) > 0 {
		ranges := map[string]said[span.Span]{}
		maps.Copy(ranges, o.ranges)
		ranges[letter], o.ranges = said[span.Span]{within, runOf(n)}, ranges
	}
}
