package grammar

import (
	"slices"
	"strings"
)

// Matcher matches the rules against one text. It is not for concurrent use.
type Matcher struct {
	grammar *Grammar
	words   []word
	known   map[spelling][]int
	mended  map[string][][]int
	limit   int
	// reach is the furthest token that a match has got to.
	reach int
	memo  map[attempt][]match
}

type attempt struct{ rule, at int32 }

// match is a way to get to a token, with the nodes made on the way.
type match struct {
	end   int
	nodes *rope
}

// rope is a list of nodes that is joined without copying. A rope with a tag is one node, over left.
type rope struct {
	left, right *rope
	tag         string
	from, to    int
}

func join(a, b *rope) *rope {
	if a == nil {
		return b
	}
	if b == nil {
		return a
	}
	return &rope{left: a, right: b}
}

// Longest gives the longest match of a rule from one token that ends, by the limit, where it may. It is nil if none.
func (m *Matcher) Longest(rule string, from, limit int, mayEnd func(at int) bool) *Node {
	m.limit, m.reach, m.memo = limit, from, nil
	best := match{end: from}
	for _, found := range m.match(m.grammar.rules[m.grammar.numbers[rule]], from) {
		if found.end > best.end && mayEnd(found.end) {
			best = found
		}
	}
	if best.end == from {
		return nil
	}
	return &Node{Tag: rule, From: from, To: best.end, kids: best.nodes.appendTo(nil)}
}

// Reach is how far the last call of Longest got before it gave up.
func (m *Matcher) Reach() int { return m.reach }

// Has reports whether a rule matches anywhere within a run of tokens.
func (m *Matcher) Has(rule string, from, to int) bool {
	for at := from; at < to; at++ {
		if m.Longest(rule, at, to, func(int) bool { return true }) != nil {
			return true
		}
	}
	return false
}

func (r *rope) appendTo(nodes []*Node) []*Node {
	switch {
	case r == nil:
		return nodes
	case r.tag != "":
		return append(nodes, &Node{Tag: r.tag, From: r.from, To: r.to, kids: r.left.appendTo(nil)})
	}
	return r.right.appendTo(r.left.appendTo(nodes))
}

// match lists where a pattern can end, with the preferred way to each place. The caller must not change the list.
func (m *Matcher) match(p *pattern, at int) []match {
	if !p.opening.empty && (at >= m.limit || !p.opening.admits(&m.words[at])) {
		return nil
	}
	m.reach = max(m.reach, at)
	switch p.op {
	case opWord:
		return []match{{end: at + 1}}
	case opClass:
		if p.text == "any" || p.text == "capital" {
			return []match{{end: at + 1}}
		}
		return []match{{at + 1, &rope{tag: p.text, from: at, to: at + 1}}}
	case opGap:
		return hereIf(m.words[at].After(p.text) || at == m.limit && strings.Contains(p.text, "."), at)
	case opAhead, opNotAhead:
		return hereIf((len(m.match(p.parts[0], at)) > 0) == (p.op == opAhead), at)
	case opRule:
		return m.matchRule(p.rule, at)
	case opSequence:
		return m.matchSequence(p.parts, at)
	case opOptional:
		return add(slices.Clip(m.match(p.parts[0], at)), match{end: at}, nil)
	case opRepeat:
		return m.matchRepeat(p.parts[0], at)
	case opTag:
		found := slices.Clone(m.match(p.parts[0], at))
		for i, f := range found {
			found[i].nodes = &rope{tag: p.text, from: at, to: f.end, left: f.nodes}
			if p.text == "_" {
				found[i].nodes = nil
			}
		}
		return found
	}
	var found []match
	for _, part := range p.parts {
		for _, f := range m.match(part, at) {
			found = add(found, f, nil)
		}
	}
	return longestFirst(found)
}

// longestFirst orders the matches of a phrase, so that it takes all that it can and leaves the rest to the next.
func longestFirst(found []match) []match {
	slices.SortFunc(found, func(a, b match) int { return b.end - a.end })
	return found
}

func hereIf(holds bool, at int) []match {
	if holds {
		return []match{{end: at}}
	}
	return nil
}

// add keeps a match, after the nodes that came before it, unless there is a way to its end already.
func add(found []match, next match, before *rope) []match {
	for _, f := range found {
		if f.end == next.end {
			return found
		}
	}
	return append(found, match{next.end, join(before, next.nodes)})
}

func (m *Matcher) matchRule(rule, at int) []match {
	key := attempt{int32(rule), int32(at)}
	found, tried := m.memo[key]
	if !tried {
		found = m.match(m.grammar.rules[rule], at)
		if m.memo == nil {
			m.memo = map[attempt][]match{}
		}
		m.memo[key] = found
	}
	return found
}

func (m *Matcher) matchSequence(parts []*pattern, at int) []match {
	if len(parts) == 0 {
		return []match{{end: at}}
	}
	found := m.match(parts[0], at)
	for _, part := range parts[1:] {
		var longer []match
		for _, f := range found {
			for _, next := range m.match(part, f.end) {
				longer = add(longer, next, f.nodes)
			}
		}
		if found = longer; found == nil {
			break
		}
		longestFirst(found)
	}
	return found
}

// matchRepeat prefers the longer match and, for one length, the fewer repeats.
func (m *Matcher) matchRepeat(part *pattern, at int) []match {
	found := []match{{end: at}}
	for i := 0; i < len(found); i++ {
		for _, next := range m.match(part, found[i].end) {
			found = add(found, next, found[i].nodes)
		}
	}
	return longestFirst(found)
}
