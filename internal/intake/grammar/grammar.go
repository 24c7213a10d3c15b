// Package grammar matches tokens of Russian text against rules that are kept as text.
//
// A rule is "name = pattern" from the first column, and goes on over indented lines. "#" begins a comment.
//
//	слово         that word; ё and hyphens are ignored
//	куч~          the stem with the ending of a noun or an adjective
//	добав*        the stem with the ending of a verb or a participle
//	или/либо      any one of the words
//	2             that number, in digits or in words
//	"≤"           that sign
//	<number>      a token of a class: see classes
//	',;'          no token: one of these marks must stand here; the end of the text counts as a full stop
//	name          another rule
//	a | b   (a)   a choice; the earlier is preferred
//	[a]   {a}     at most once; any number of times
//	&a    !a      no token: a must, or must not, follow
//	Tag:a         a node of the tree. A rule whose name is capitalised makes one too
//	_:a           a, with none of its nodes
//
// A phrase takes as much as it can while the rest still matches. No rule may use itself, even through others.
package grammar

import (
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"strings"
	"unicode"
)

type op uint8

const (
	opWord op = iota
	opClass
	opGap
	opRule
	opSequence
	opChoice
	opOptional
	opRepeat
	opAhead
	opNotAhead
	opTag
)

type pattern struct {
	op    op
	text  string
	parts []*pattern
	// words are the entries of the lexicon that an opWord takes, as bits.
	words big.Int
	// rule is the number of an opRule, and class the test of an opClass.
	rule  int
	class class
	// opening is all that the first token can be. It spares the matcher most of its attempts.
	opening *opening
	visited bool
}

// Grammar is a set of rules, with the lexicon of their words. Goroutines may share it.
type Grammar struct {
	numbers map[string]int
	rules   []*pattern
	lexicon lexicon
}

// Load reads every file of a folder.
func Load(files fs.FS, folder string) (*Grammar, error) {
	entries, err := fs.ReadDir(files, folder)
	if err != nil {
		return nil, err
	}
	g := &Grammar{numbers: map[string]int{}, lexicon: lexicon{}}
	for _, entry := range entries {
		data, err := fs.ReadFile(files, folder+"/"+entry.Name())
		if err == nil {
			err = g.define(string(data))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
	}
	for name, number := range g.numbers {
		if g.rules[number] == nil {
			return nil, fmt.Errorf("rule %s is not defined", name)
		}
	}
	for _, rule := range g.rules {
		if g.open(rule) == nil {
			return nil, errors.New("a rule uses itself")
		}
	}
	return g, nil
}

func (g *Grammar) number(name string) int {
	if _, known := g.numbers[name]; !known {
		g.numbers[name], g.rules = len(g.rules), append(g.rules, nil)
	}
	return g.numbers[name]
}

func (g *Grammar) define(file string) error {
	var definitions []string
	for line := range strings.Lines(file) {
		line, _, _ = strings.Cut(line, "# ")
		switch {
		case strings.TrimSpace(line) == "":
		case line[0] == ' ' && len(definitions) > 0:
			definitions[len(definitions)-1] += line
		default:
			definitions = append(definitions, line)
		}
	}
	for _, definition := range definitions {
		name, body, _ := strings.Cut(definition, "=")
		name = strings.TrimSpace(name)
		p := notation{grammar: g, rest: body}
		rule, number := p.choice(), g.number(name)
		if p.peek() != 0 || p.broken || g.rules[number] != nil || name == "" || strings.Contains(name, " ") {
			return fmt.Errorf("rule %s is malformed or repeated, near %.30q", name, p.rest)
		}
		if unicode.IsUpper(rune(name[0])) {
			rule = &pattern{op: opTag, text: name, parts: []*pattern{rule}}
		}
		g.rules[number] = rule
	}
	return nil
}

// notation reads the text of one rule.
type notation struct {
	grammar *Grammar
	rest    string
	broken  bool
}

func (n *notation) peek() byte {
	n.rest = strings.TrimSpace(n.rest)
	if n.rest == "" {
		return 0
	}
	return n.rest[0]
}

func (n *notation) choice() *pattern {
	choice := &pattern{op: opChoice, parts: []*pattern{n.sequence()}}
	for n.peek() == '|' {
		n.rest = n.rest[1:]
		choice.parts = append(choice.parts, n.sequence())
	}
	return simplest(choice)
}

func (n *notation) sequence() *pattern {
	sequence := &pattern{op: opSequence}
	for !n.broken && !strings.ContainsRune("\x00|)]}", rune(n.peek())) {
		sequence.parts = append(sequence.parts, n.item())
	}
	return simplest(sequence)
}

func simplest(p *pattern) *pattern {
	if len(p.parts) == 1 {
		return p.parts[0]
	}
	return p
}

func (n *notation) item() *pattern {
	switch n.peek() {
	case '(':
		return n.bracketed(")")
	case '[':
		return &pattern{op: opOptional, parts: []*pattern{n.bracketed("]")}}
	case '{':
		return &pattern{op: opRepeat, parts: []*pattern{n.bracketed("}")}}
	case '&':
		n.rest = n.rest[1:]
		return &pattern{op: opAhead, parts: []*pattern{n.item()}}
	case '!':
		n.rest = n.rest[1:]
		return &pattern{op: opNotAhead, parts: []*pattern{n.item()}}
	case '\'':
		return &pattern{op: opGap, text: strings.ReplaceAll(n.quoted("'"), `\n`, "\n")}
	case '"':
		return n.words(n.quoted(`"`))
	case '<':
		name := n.quoted(">")
		n.broken = n.broken || classes[name] == nil
		return &pattern{op: opClass, text: name, class: classes[name]}
	}
	return n.named()
}

func (n *notation) bracketed(closing string) *pattern {
	n.rest = n.rest[1:]
	inner := n.choice()
	rest, closed := strings.CutPrefix(strings.TrimSpace(n.rest), closing)
	n.rest, n.broken = rest, n.broken || !closed
	return inner
}

func (n *notation) quoted(closing string) string {
	text, rest, closed := strings.Cut(n.rest[1:], closing)
	n.rest, n.broken = rest, n.broken || !closed
	return text
}

// named reads a tag, the name of a rule, or words.
func (n *notation) named() *pattern {
	end := strings.IndexAny(n.rest+" ", " \n|()[]{}:")
	name := n.rest[:end]
	n.rest = n.rest[end:]
	switch {
	case name == "":
		n.broken = true
		return &pattern{}
	case strings.HasPrefix(n.rest, ":"):
		n.rest = n.rest[1:]
		return &pattern{op: opTag, text: name, parts: []*pattern{n.item()}}
	case name[0] >= 'A' && name[0] <= 'z':
		return &pattern{op: opRule, text: name, rule: n.grammar.number(name)}
	}
	return n.words(strings.Split(strings.NewReplacer("ё", "е", "-", "").Replace(name), "/")...)
}

func (n *notation) words(entries ...string) *pattern {
	p := &pattern{op: opWord}
	for _, entry := range entries {
		p.words.SetBit(&p.words, n.grammar.lexicon.enter(entry), 1)
	}
	return p
}
