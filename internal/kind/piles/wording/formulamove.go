package wording

import (
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// formulaPhrase words a move that the task gives by formulas: as an action where it is a plain one.
func (w *Words) formulaPhrase(m *rules.Move) string {
	if phrase, ok := w.plainFormula(m); ok {
		if m.If != nil {
			return w.T("phrase.only_if", phrase, w.condition(m.If.Expr, stated))
		}
		return phrase
	}
	w.inLetters, w.usedLetters = true, true
	defer func() { w.inLetters = false }()
	phrase := w.T("phrase.replace", w.letters(), w.tuple(m.To))
	if to := m.To[0]; len(m.To) == 1 && to.Op == formula.If && to.Args[2].Op != formula.If {
		then, test := w.operand(to.Args[1], to.Precedence()+1), w.condition(to.Args[0], stated)
		phrase = w.T("phrase.replace_if", then, test, w.Math(to.Args[2]))
	}
	switch {
	case m.KFrom != nil && m.If != nil:
		return w.T("phrase.choose_if", w.Math(m.KFrom.Expr), w.Math(m.KTo.Expr), w.condition(m.If.Expr, stated), phrase)
	case m.KFrom != nil:
		return w.T("phrase.choose", w.Math(m.KFrom.Expr), w.Math(m.KTo.Expr), phrase)
	case m.If != nil:
		return w.T("phrase.only_if", phrase, w.condition(m.If.Expr, stated))
	}
	return phrase
}

// letters is the position as formulas see it: "a" or "(a, b)".
func (w *Words) letters() string {
	if w.g.Piles == 1 {
		return rules.PileNames[0]
	}
	return "(" + strings.Join(rules.PileNames[:w.g.Piles], ", ") + ")"
}

// plainFormula words a move that only adds, takes, multiplies or divides by numbers.
func (w *Words) plainFormula(m *rules.Move) (phrase string, ok bool) {
	if to := m.To[0]; len(m.To) == 1 && to.Op == formula.If && m.KFrom == nil && m.If == nil {
		then, otherwise := asShort(m, to.Args[1], 0), asShort(m, to.Args[2], 0)
		if then == nil || otherwise == nil {
			return "", false
		}
		return w.T("phrase.branch", w.action(m, then), w.condition(to.Args[0], stated), w.action(m, otherwise)), true
	}
	var changes []*rules.Move
	for pile, to := range m.To {
		if to.Name != rules.PileNames[pile] {
			changes = append(changes, asShort(m, to.Expr, pile))
		}
	}
	// A choice of k that a condition or a second pile depends on needs its letter.
	if changes == nil || slices.Contains(changes, nil) || m.KFrom != nil && (m.If != nil || len(changes) > 1) {
		return "", false
	}
	actions := lists.Map(changes, func(short *rules.Move) string { return w.action(m, short) })
	return w.List(actions, "phrase.at_once"), true
}

var shortOps = map[formula.Op]rules.Op{
	formula.Add: rules.Add, formula.Sub: rules.Take, formula.Mul: rules.Multiply, formula.Div: rules.Divide,
}

// asShort is the short move that does to the pile what the formula does, or nil.
func asShort(m *rules.Move, to *formula.Expr, pile int) *rules.Move {
	op, known := shortOps[to.Op]
	if !known {
		return nil
	}
	subject, by := to.Args[0], to.Args[1]
	if (op == rules.Add || op == rules.Multiply) && by.Name == rules.PileNames[pile] {
		subject, by = by, subject
	}
	short := &rules.Move{Op: op, Which: rules.PileA + rules.Which(pile)}
	switch {
	case by.Op == formula.Num && m.KFrom == nil:
		short.Amount = span.Point(by.Value)
	case by.Name == "k" && m.KFrom != nil && m.KFrom.Op == formula.Num && m.KTo.Op == formula.Num:
		short.Amount = span.Span{Lo: m.KFrom.Value, Hi: m.KTo.Value}
	}
	least := choose.If[int64](rules.Operations[op].Operand == rules.Factor, 2, 1)
	if subject.Name != rules.PileNames[pile] || short.Amount.Lo < least || short.Amount.Len() == 0 {
		return nil
	}
	return short
}

// onNumbers words the operations for a pile that is a mere number, and may be negative.
var onNumbers = map[rules.Op]string{
	rules.Add: "on_number.add", rules.Take: "on_number.take",
	rules.Multiply: "on_number.multiply", rules.Divide: "on_number.divide",
}

// action words the short move that stands for a part of the formula move m.
func (w *Words) action(m, short *rules.Move) string {
	pile := int(short.Which - rules.PileA)
	if !w.abstract && (short.Op != rules.Take || w.neverOverdraws(m, pile, short.Amount.Hi)) {
		return w.movePhrase(short, []int64{short.Amount.Lo})
	}
	w.usedLetters = true
	amount := w.Show(short.Amount.Lo)
	if !short.Fixed() {
		amount = w.T("on_number.range", short.Amount.Lo, short.Amount.Hi)
	}
	return w.T(onNumbers[short.Op], rules.PileNames[pile], amount)
}

// neverOverdraws reports whether the rules keep a formula from taking more stones than the pile holds.
func (w *Words) neverOverdraws(m *rules.Move, pile int, amount int64) bool {
	var before formula.Box
	for slot := range before {
		before[slot] = span.Span{Lo: -rules.MaxNumber, Hi: rules.MaxNumber}
	}
	after := before
	before[pile], after[pile] = span.Span{Hi: amount - 1}, span.Span{Lo: -amount, Hi: -1}
	return w.g.End.Holds(&before) == formula.Always || w.g.Allow.Holds(&after) == formula.Never ||
		m.If != nil && m.If.Holds(&before) == formula.Never
}
