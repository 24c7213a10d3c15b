package grammar

import (
	"slices"
)

// set is a set of entries of the lexicon.
type set []uint64

func (s *set) add(entry int) {
	for len(*s) <= entry/64 {
		*s = append(*s, 0)
	}
	(*s)[entry/64] |= 1 << (entry % 64)
}

func (s *set) addAll(other set) {
	for len(*s) < len(other) {
		*s = append(*s, 0)
	}
	for i, bits := range other {
		(*s)[i] |= bits
	}
}

func (s set) hasAny(entries []int) bool {
	for _, entry := range entries {
		if entry/64 < len(s) && s[entry/64]&(1<<(entry%64)) != 0 {
			return true
		}
	}
	return false
}

// opening is what a pattern can begin with.
type opening struct {
	words set
	// classes are patterns of opClass, one for each class.
	classes []*pattern
	// empty is true if the pattern can match without taking a token.
	empty bool
}

func (o *opening) include(other *opening) {
	o.words.addAll(other.words)
	for _, p := range other.classes {
		if !slices.ContainsFunc(o.classes, func(known *pattern) bool { return known.text == p.text }) {
			o.classes = append(o.classes, p)
		}
	}
}

func (o *opening) admits(w *word) bool {
	return o.words.hasAny(w.entries) || slices.ContainsFunc(o.classes, func(p *pattern) bool { return p.class(w) })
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
