package wording

import (
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// movePhrases words the moves. Neighbours that differ only in amount share a
// phrase, unless a rule against repeats makes each one matter by itself.
func (w *Words) movePhrases() (phrases []string) {
	for rest := w.g.Moves; len(rest) > 0; {
		m, n := rest[0], 1
		joins := m.Fixed() && rules.Operations[m.Op].Operand == rules.Stones && m.Which != rules.Both
		for n < len(rest) && joins && rules.Memory(w.g) == 0 &&
			rest[n].Fixed() && rest[n].Op == m.Op && rest[n].Which == m.Which {
			n++
		}
		amounts := lists.Map(rest[:n], func(same *rules.Move) int64 { return same.Amount.Lo })
		slices.Sort(amounts)
		phrase := w.movePhrase(m, slices.Compact(amounts))
		rest = rest[n:]
		if rules.Memory(w.g) != 0 || !slices.Contains(phrases, phrase) {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

// Stones words "1, 2 or 5 stones": the noun agrees with the last number.
func (w *Words) Stones(amounts []int64) string {
	return w.T("phrase.stones", w.List(doc.Numbers(amounts), "common.or"), amounts[len(amounts)-1])
}

// roundings gives each way to divide its phrase and its sign.
var roundings = map[rules.Rounding]struct{ phrase, brief string }{
	rules.Down:  {"phrase.divide_down", "brief.down"},
	rules.Up:    {"phrase.divide_up", "brief.up"},
	rules.Exact: {"phrase.divide_exact", "brief.exact"},
}

func (w *Words) movePhrase(m *rules.Move, amounts []int64) string {
	target := w.target(m)
	switch m.Op {
	case rules.Add:
		return w.T("phrase.add", w.T(target.into), w.howMany(m, amounts))
	case rules.Take:
		return w.T("phrase.take", w.T(target.from), w.howMany(m, amounts))
	case rules.Multiply:
		return w.T("phrase.multiply", w.T(target.in), w.times(m))
	case rules.Divide:
		return w.T(roundings[m.Rounding].phrase, w.T(target.in), w.times(m))
	case rules.AddOther:
		return w.T("phrase.add_other", w.T(target.into))
	case rules.Pass:
		return w.T("phrase.pass")
	case rules.Formula:
	}
	return w.formulaPhrase(m)
}

func (w *Words) times(m *rules.Move) string {
	if m.Fixed() {
		return w.T("phrase.times", m.Amount.Lo)
	}
	return w.T("phrase.times_range", m.Amount.Lo, m.Amount.Hi)
}

func (w *Words) howMany(m *rules.Move, amounts []int64) string {
	lo, hi := m.Amount.Lo, m.Amount.Hi
	switch together := w.target(m) == everyPile; {
	case together && m.Amount.Open():
		return w.T("phrase.each_any")
	case together && m.Fixed():
		return w.T("phrase.each", lo)
	case together:
		return w.T("phrase.each_range", lo, hi)
	case m.Amount.Open():
		return w.T("phrase.any")
	case hi == lo+1:
		return w.Stones([]int64{lo, hi})
	case hi > lo:
		return w.T("phrase.range", lo, hi)
	}
	return w.Stones(amounts)
}

// typographic turns an operation's sign into a textbook's.
var typographic = strings.NewReplacer("-", "−", "*", "×", "/", "÷")

func sign(op rules.Op) string { return typographic.Replace(rules.Operations[op].Sign) }

// shortMove is a move in signs, for keys and solutions: "×3", "÷2↑", "a: +1".
func (w *Words) shortMove(m *rules.Move) string {
	text := sign(m.Op) + strings.Replace(rules.FormatRange(m.Amount, true), "..", "…", 1)
	switch m.Op {
	case rules.Add, rules.Multiply:
	case rules.Take:
		if m.Amount.Open() {
			text = w.T("brief.any")
		}
	case rules.Divide:
		text += w.T(roundings[m.Rounding].brief)
	case rules.AddOther:
		text = w.T("brief.other")
	case rules.Pass:
		return w.T("brief.pass")
	case rules.Formula:
		return w.shortFormula(m)
	}
	if m.Which == rules.AnyPile || w.g.Piles == 1 {
		return text
	}
	return text + " " + w.T(w.target(m).in)
}

func (w *Words) shortFormula(m *rules.Move) string {
	w.inLetters = true
	defer func() { w.inLetters = false }()
	text := "→ " + w.tuple(m.To)
	if m.KFrom != nil {
		text += w.T("brief.k", w.Math(m.KFrom.Expr), w.Math(m.KTo.Expr))
	}
	if m.If != nil {
		text += w.T("brief.if", w.condition(m.If.Expr, stated))
	}
	return text
}

// onItsPile is a step's move, for the one pile that the step has chosen.
func (w *Words) onItsPile(step rules.Step) *rules.Move {
	m := *step.Move
	if step.Pile >= 0 && w.g.Piles > 1 {
		m.Which = rules.PileA + rules.Which(step.Pile)
	}
	return &m
}

// StepName is a step in signs or, if it has none that a pupil would know, in words.
func (w *Words) StepName(step rules.Step) string {
	if rules.Operations[step.Op].Word != "" {
		return w.movePhrase(w.onItsPile(step), nil)
	}
	return w.shortMove(w.onItsPile(step))
}

// Sign is the operation of a move with its amount, for an edge of a tree.
func (w *Words) Sign(ply rules.Ply) string {
	if w.voice.Unsigned {
		return ""
	}
	switch step := w.g.Steps[ply.Step]; step.Op {
	case rules.Add, rules.Take, rules.Multiply, rules.Divide:
		return sign(step.Op) + doc.Number(ply.Amount)
	case rules.AddOther:
		return sign(step.Op) + rules.PileNames[1-max(0, step.Pile)]
	case rules.Pass:
		return w.T("tree.pass")
	case rules.Formula:
	}
	return ""
}

// target holds the keys that name the pile of a move, in the three cases that Russian needs.
type target struct{ into, from, in string }

var (
	onlyPile   = target{"into.only", "from.only", "in.only"}
	chosenPile = target{"into.chosen", "from.chosen", "in.chosen"}
	anyPile    = target{"into.any", "from.any", "in.any"}
	everyPile  = target{"into.both", "from.both", "in.both"}
	larger     = target{"into.larger", "from.larger", "in.larger"}
	smaller    = target{"into.smaller", "from.smaller", "in.smaller"}
	largest    = target{"into.largest", "from.largest", "in.largest"}
	notLargest = target{"into.not_largest", "from.not_largest", "in.not_largest"}
	namedPiles = [rules.MaxPiles]target{
		{"into.a", "from.a", "in.a"},
		{"into.b", "from.b", "in.b"},
		{"into.c", "from.c", "in.c"},
	}
)

// sharedChoice reports whether every move applies to a pile of the player's choice, which is then said once.
func (w *Words) sharedChoice() bool {
	ownPile := func(m *rules.Move) bool { return m.Which != rules.AnyPile || !rules.Operations[m.Op].OnPile() }
	return w.g.Piles > 1 && !w.hasMove(ownPile)
}

func (w *Words) target(m *rules.Move) target {
	if w.g.Piles == 1 {
		return onlyPile
	}
	switch m.Which {
	case rules.AnyPile:
		return choose.If(w.sharedChoice(), chosenPile, anyPile)
	case rules.Larger:
		return choose.If(w.g.Piles == 2, larger, largest)
	case rules.Smaller:
		return choose.If(w.g.Piles == 2, smaller, notLargest)
	case rules.Both:
		return everyPile
	case rules.PileA, rules.PileB, rules.PileC:
	}
	return namedPiles[m.Which-rules.PileA]
}
