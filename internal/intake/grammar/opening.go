package grammar

import (
	"math/big"
	"slices"
)

// opening is what a pattern can begin with.
type opening struct {
	words big.Int
	// classes are patterns of opClass, one for each class.
	classes []*pattern
	// empty is true if the pattern can match without taking a token.
	empty bool
}

func (o *opening) include(other *opening) {
	o.words.Or(&o.words, &other.words)
	for _, p := range other.classes {
		if !slices.ContainsFunc(o.classes, func(known *pattern) bool { return known.text == p.text }) {
			o.classes = append(o.classes, p)
		}
	}
}

func (o *opening) admits(w *word) bool {
	return slices.ContainsFunc(w.entries, func(entry int) bool { return o.words.Bit(entry) == 1 }) ||
		slices.ContainsFunc(o.classes, func(p *pattern) bool { return p.class(w) })
}

// open works out the opening of a pattern and of its parts. It is nil if a rule uses itself.
func (g *Grammar) open(p *pattern) *opening {
	if p.visited {
		return p.opening
	}
	p.visited = true
	if p.op == opRule {
		p.opening = g.open(g.rules[p.rule])
		return p.opening
	}
	o := &opening{words: p.words, empty: p.op == opSequence}
	for _, part := range p.parts {
		inner := g.open(part)
		if inner == nil {
			return nil
		}
		if p.op != opSequence {
			o.include(inner)
			o.empty = o.empty || inner.empty
		} else if o.empty {
			o.include(inner)
			o.empty = inner.empty
		}
	}
	switch p.op {
	case opClass:
		o.classes = []*pattern{p}
	case opGap, opAhead, opNotAhead:
		*o = opening{empty: true}
	case opOptional, opRepeat:
		o.empty = true
	}
	p.opening = o
	return o
}
