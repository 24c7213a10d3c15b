package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
)

// Which selects the pile that a short move applies to.
type Which uint8

// The selectors.
const (
	AnyPile Which = iota
	Larger
	Smaller
	Both
	PileA
	PileB
	PileC
)

// Rounding says what a division does with a remainder.
type Rounding uint8

// The roundings.
const (
	Down Rounding = iota
	Up
	Exact
)

var (
	selectors = []string{"", "larger", "smaller", "both", "a", "b", "c"}
	roundings = []string{"", "up", "exact"}
	// otherSigns are what people also type for a sign.
	otherSigns = map[string]string{"x": "*", ":": "/", "//": "/"}
)

// Move is one entry of a task's moves.
type Move struct {
	Op       Op
	Which    Which
	Amount   span.Span // open for "-any"
	Rounding Rounding
	// A formula move. If, KFrom and KTo may be nil.
	To             []*formula.Formula
	If, KFrom, KTo *formula.Formula
	// Cost is the work of trying the move once, in steps.
	Cost int64
}

// String prints a short move in its plain form.
func (m Move) String() string {
	var text string
	switch op := Operations[m.Op]; {
	case op.Word != "":
		text = op.Word
	case m.Amount.Open():
		text = "-any"
	default:
		text = strings.TrimSpace(op.Sign + FormatRange(m.Amount, true) + " " + roundings[m.Rounding])
	}
	if m.Which != AnyPile {
		return selectors[m.Which] + ": " + text
	}
	return text
}

// Fixed reports whether the move adds, takes, multiplies or divides by one number.
func (m Move) Fixed() bool { return Operations[m.Op].Numbered() && m.Amount.Lo == m.Amount.Hi }

type moveKey struct {
	piles  int
	source game.Move
}

var moves cache[moveKey, *Move]

// ParseMove reads an entry of moves for a game of so many piles.
func ParseMove(source game.Move, piles int) (_ *Move, err error) {
	defer throw.Catch(&err)
	length := len(source.Short) + len(source.To) + len(source.If) + len(source.K)
	return moves.get(moveKey{piles, source}, length, func() *Move {
		if source.To != "" {
			return formulaMove(source, piles)
		}
		return shortMove(source.Short, piles)
	}), nil
}

// shortPattern cuts a move into its selector and either a word, or a sign, an amount and a rounding.
var shortPattern = regexp.MustCompile(`^(?:([a-z]+) *: *)??(?:([-+*/]? *[a-z][a-z ]*)|` +
	`([-+*x:]|//?) *(\d+(?: *\.\.\.? *\d+)?) *(up|down|exact)?)$`)

func shortMove(source string, piles int) *Move {
	quoted := msg.Clip(source)
	parts := shortPattern.FindStringSubmatch(strings.ToLower(formula.Clean(source)))
	if parts == nil {
		throw.Error(msg.New("move.unreadable", quoted))
	}
	selector, word, sign, amount, rounding := parts[1], parts[2], parts[3], parts[4], parts[5]
	m, known := namedMove(word, cmp.Or(otherSigns[sign], sign))
	if !known {
		throw.Error(msg.New("move.unreadable", quoted))
	}
	which := slices.Index(selectors, selector)
	if which < 0 {
		throw.Error(msg.New("move.selector", quoted, msg.Suggest(selector, selectors[1:])))
	}
	m.Which, m.Rounding = Which(which), Rounding(max(0, slices.Index(roundings, rounding)))
	if amount != "" {
		m.Amount = throw.Must(ParseRange(amount))
	}
	op := Operations[m.Op]
	idle := choose.If[int64](op.Operand == Factor, 1, 0) // the amount that changes nothing
	switch {
	case rounding != "" && m.Op != Divide, !op.OnPile() && m.Which != AnyPile:
		throw.Error(msg.New("move.unreadable", quoted))
	case op.Operand == Factor && m.Amount.Lo == 0:
		throw.Error(msg.Classed(ErrIdleMove, choose.If(op.Shrinks, "move.by_zero", "move.times_zero"), quoted))
	case m.Amount.Hi == idle:
		throw.Error(msg.Classed(ErrIdleMove, "move.idle", quoted))
	case op.Operand == OtherPile && piles != 2:
		throw.Error(msg.Classed(ErrNoSuchPile, "move.other", quoted))
	case int(m.Which)-int(PileA) >= piles, m.Which == Smaller && piles == 1:
		throw.Error(msg.Classed(ErrNoSuchPile, "move.no_pile", quoted, piles))
	}
	m.Amount.Lo = max(m.Amount.Lo, idle+1)
	return m
}

// namedMove finds the operation that has the word or, given no word, the sign.
func namedMove(word, sign string) (m *Move, known bool) {
	squeezed := func(text string) string { return strings.ReplaceAll(text, " ", "") }
	if squeezed(word) == "-any" {
		return &Move{Op: Take, Amount: span.Span{Lo: 1, Hi: span.Inf}, Cost: 1}, true
	}
	op := slices.IndexFunc(Operations[:], func(o *Operation) bool {
		if word != "" {
			return squeezed(o.Word) == squeezed(word)
		}
		return o.Numbered() && o.Sign == sign
	})
	return &Move{Op: Op(op), Amount: span.Point(1), Cost: 1}, op >= 0
}

func formulaMove(source game.Move, piles int) *Move {
	m, scope := &Move{Op: Formula}, pileScope(piles)
	if source.K != "" {
		first, last, _ := strings.Cut(formula.Clean(source.K), "..")
		if strings.TrimSpace(last) == "" {
			refuse("k", msg.New("move.k_range", msg.Clip(source.K)))
		}
		m.KFrom, m.KTo = compileFormula("k", first, scope), compileFormula("k", last, scope)
		scope[formula.SlotK] = "k"
	}
	if source.If != "" {
		m.If = compileFormula("if", source.If, scope)
	}
	targets, err := formula.ParseList(source.To)
	if err != nil {
		refuse("to", err)
	}
	if len(targets) != piles {
		refuse("to", msg.New("task.pile_count", len(targets), piles))
	}
	m.To = compileAll("to", targets, scope)
	var nodes int64
	for _, f := range formulasOf(m) {
		nodes += f.Cost
	}
	m.Cost = 1 + nodes/nodesPerStep
	return m
}

// formulasOf lists the formulas that a move has.
func formulasOf(m *Move) []*formula.Formula {
	all := append([]*formula.Formula{m.If, m.KFrom, m.KTo}, m.To...)
	return slices.DeleteFunc(all, func(f *formula.Formula) bool { return f == nil })
}
