package formula

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/solver/internal/throw"
)

// Limits on one formula. Brackets may nest so deep, and so may "-", "not" and "else" within them.
// A run such as 1 + 2 + 3 is no nesting.
const (
	MaxLength  = 2000
	MaxNesting = 100
)

// typed maps what keyboards and word processors produce to what it means.
// The Cyrillic letters look exactly like the Latin ones.
var typed = strings.NewReplacer(
	"≥", ">=", "⩾", ">=", "≤", "<=", "⩽", "<=", "≠", "!=",
	"×", "*", "·", "*", "⋅", "*", "∗", "*", "÷", "//", "…", "..",
	"а", "a", "с", "c", "К", "K", "х", "x", "Х", "X",
)

// Clean replaces typographic signs and odd spaces with their plain forms.
func Clean(source string) string {
	if !strings.ContainsFunc(source, func(r rune) bool { return r < ' ' || r > '~' }) {
		return strings.TrimSpace(source) // a bank compiles plain texts by the thousand
	}
	return strings.TrimSpace(typed.Replace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, plaintext.PlainDashes(source))))
}

// Parse reads one formula.
func Parse(source string) (*Expr, error) {
	list, err := ParseList(source)
	if err != nil {
		return nil, err
	}
	if len(list) != 1 {
		return nil, msg.New("formula.one", msg.Clip(source))
	}
	return list[0], nil
}

var token = regexp.MustCompile(`[\pL\d_]+|[<>] ?=|[=!]=|//|\S`)

// ParseList reads formulas separated by commas, with or without brackets around them all.
func ParseList(source string) (list []*Expr, err error) {
	if len(source) > MaxLength {
		return nil, msg.New("formula.long", MaxLength)
	}
	defer throw.Catch(&err)
	p := &parser{source: msg.Clip(source), rest: token.FindAllString(Clean(source), -1)}
	for i, t := range p.rest {
		p.rest[i] = strings.ReplaceAll(t, " ", "")
	}
	if slices.Contains(p.rest, "=") {
		p.fail("formula.equals")
	}
	if p.isBracketedList() {
		list = p.bracketed()
	} else {
		list = p.list()
	}
	p.expect("")
	return list, nil
}

// parser descends through Python's levels of precedence, and throws the first fault.
type parser struct {
	source string
	rest   []string // the tokens not yet read
	// brackets and operators count what is open around the next token.
	brackets, operators int
}

func (p *parser) fail(key string) { throw.Error(msg.New(key, p.source)) }

// peek is "" at the end.
func (p *parser) peek() string {
	if len(p.rest) == 0 {
		return ""
	}
	return p.rest[0]
}

func (p *parser) take() string {
	next := p.peek()
	p.rest = p.rest[min(1, len(p.rest)):]
	return next
}

func (p *parser) skip(wanted string) bool { return p.peek() == wanted && p.take() == wanted }

func (p *parser) expect(wanted string) {
	if p.peek() == "/" {
		p.fail("formula.slash")
	}
	if !p.skip(wanted) {
		p.fail("formula.syntax")
	}
}

func nested[T any](depth *int, read func() T) T {
	if *depth++; *depth > MaxNesting {
		throw.Error(msg.New("formula.deep", MaxNesting))
	}
	defer func() { *depth-- }()
	return read()
}

// isBracketedList reports whether the text opens with a bracket that holds a comma, as in "(6, S)".
func (p *parser) isBracketedList() bool {
	depth := 0
	for _, t := range p.rest {
		depth += int(truth(t == "(") - truth(t == ")"))
		if depth == 0 || depth == 1 && t == "," {
			return depth == 1
		}
	}
	return false
}

func (p *parser) list() []*Expr {
	list := []*Expr{p.choice()}
	for p.skip(",") && p.peek() != ")" {
		list = append(list, p.choice())
	}
	return list
}

func (p *parser) bracketed() []*Expr {
	p.expect("(")
	list := nested(&p.brackets, p.list)
	p.expect(")")
	return list
}

func (p *parser) choice() *Expr {
	then := p.disjunction()
	if !p.skip("if") {
		return then
	}
	test := p.disjunction()
	p.expect("else")
	return Apply(If, test, then, nested(&p.operators, p.choice))
}

// run reads operands joined by any of the operations, from the left.
func (p *parser) run(operand func() *Expr, ops ...Op) *Expr {
	e := operand()
	for slices.Contains(ops, Op(p.peek())) {
		op := Op(p.take())
		e = Apply(op, e, operand())
	}
	return e
}

func (p *parser) disjunction() *Expr { return p.run(p.conjunction, Or) }
func (p *parser) conjunction() *Expr { return p.run(p.negation, And) }
func (p *parser) sum() *Expr         { return p.run(p.product, Add, Sub) }
func (p *parser) product() *Expr     { return p.run(p.signed, Mul, Div, Mod) }

func (p *parser) negation() *Expr {
	if p.skip("not") {
		return Apply(Not, nested(&p.operators, p.negation))
	}
	e := p.sum()
	if op := Op(p.peek()); op.Compares() {
		p.take()
		e = Apply(op, e, p.sum())
		if Op(p.peek()).Compares() {
			p.fail("formula.chained")
		}
	}
	return e
}

func (p *parser) signed() *Expr {
	if p.skip("+") {
		return nested(&p.operators, p.signed)
	}
	if !p.skip("-") {
		return p.atom()
	}
	arg := nested(&p.operators, p.signed)
	if arg.Op == Num {
		return Number(-arg.Value)
	}
	return Apply(Neg, arg)
}

var (
	keywords  = []string{"and", "or", "not", "if", "else"}
	functions = []string{"min", "max", "abs", "prime", "some", "every", "moves"}
)

func (p *parser) atom() *Expr {
	if p.peek() == "(" {
		inner := p.bracketed()
		if len(inner) > 1 {
			p.fail("formula.syntax")
		}
		return inner[0]
	}
	word := p.take()
	switch first := []rune(word + " ")[0]; {
	case unicode.IsDigit(first):
		return p.number(word)
	case !unicode.IsLetter(first) && first != '_', slices.Contains(keywords, word):
		p.fail("formula.syntax")
	case p.peek() == "(":
		return p.call(word)
	case word == "True", word == "true", word == "False", word == "false":
		return &Expr{Op: Bool, Value: truth(strings.EqualFold(word, "true"))}
	}
	return &Expr{Op: Name, Name: word}
}

func (p *parser) number(word string) *Expr {
	n, err := strconv.ParseInt(word, 0, 64)
	if errors.Is(err, strconv.ErrRange) {
		p.fail("formula.big")
	}
	if octal := n != 0 && word[0] == '0' && unicode.IsDigit(rune(word[1])); err != nil || octal {
		p.fail("formula.syntax") // Python refuses 010, which Go would read as 8
	}
	return Number(n)
}

func (p *parser) call(name string) *Expr {
	if !slices.Contains(functions, name) {
		throw.Error(msg.New("formula.function", msg.Clip(name), msg.Suggest(name, functions)))
	}
	args := p.bracketed()
	switch several := Op(name) == Min || Op(name) == Max; {
	case several && len(args) < 2:
		throw.Error(msg.New("formula.two_args", name, p.source))
	case !several && len(args) != 1:
		throw.Error(msg.New("formula.one_arg", name, p.source))
	}
	return Apply(Op(name), args...)
}
