package wording

import (
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/example"
	"kucha/internal/kind/piles/reach"
	"kucha/output/doc"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// shape holds the keys of the sentences that depend on what a position is made of.
type shape struct{ game, letters, position, start, ranges string }

var (
	pileShapes = [rules.MaxPiles]shape{
		{"rule.game_1", "rule.letters_1", "", "rule.start_1", "rule.ranges_1"},
		{"rule.game_2", "rule.letters_2", "rule.position_2", "rule.start_2", "rule.ranges"},
		{"rule.game_3", "rule.letters_3", "rule.position_3", "rule.start_3", "rule.ranges"},
	}
	numberShapes = [rules.MaxPiles]shape{{game: "rule.game_n1"}, {game: "rule.game_n2"}, {game: "rule.game_n3"}}
)

// Statement words the game. Unless full, it leaves out the example and the
// definition of a strategy, which a book gives only once.
func (w *Words) Statement(key game.Answers, full bool) kind.Statement {
	var s kind.Statement
	for i, q := range w.g.Questions {
		s.Questions = append(s.Questions, w.question(q, key[i].Values))
	}
	start := w.start(w.g.Starts)
	if text := strings.TrimSpace(w.g.Task.Text); text != "" {
		s.Rules = doc.Paragraphs(text)
		// The author's wording stands for the rules; the questions still need their unknowns.
		if !w.authorGivesStart() {
			s.Rules = append(s.Rules, doc.Prose(start, w.Notation()))
		}
		s.Rules = append(s.Rules, w.provisos(w.onDeadEnds(), w.onStarts(), w.onCounting(key))...)
		return s
	}
	moves, limits, ending := w.movePhrases(), w.limits(), w.ending()
	var shown string
	if full {
		shown = w.example(key)
	}
	s.Rules = append(w.moveBlocks(moves, doc.Sentences(limits, shown)), doc.Prose(ending), doc.Prose(start))
	if full {
		s.Rules = append(s.Rules, doc.Prose(w.T("rule.strategy")))
	}
	return s
}

// Rule is a part of the rules that can be told alone.
type Rule int

// The parts.
const (
	MovesRule Rule = iota
	LimitsRule
	EndRule
	WinnerRule
	StartRule
)

// Part words one part of the rules, with none of the reminders that a whole statement has.
func (w *Words) Part(part Rule) string {
	switch part {
	case MovesRule:
		key := choose.If(w.sharedChoice(), "rule.move_chosen", "rule.move")
		return w.T(key, w.List(w.movePhrases(), "common.or"))
	case LimitsRule:
		if !w.g.Allow.Always() {
			return w.T("rule.allow", w.condition(w.g.Allow.Expr, stated))
		}
		return w.T(repeatBans[w.g.NoRepeat].rule)
	case EndRule:
		if w.g.End.Never() {
			return w.T("rule.end_stuck")
		}
		return w.T("rule.end", w.condition(w.g.End.Expr, becoming))
	case WinnerRule:
		return w.winner()
	case StartRule:
	}
	return w.start(w.g.Starts)
}

func (w *Words) winner() string {
	switch {
	case w.g.Normal():
		return w.T("rule.last_wins")
	case w.g.LastWins.Never():
		return w.T("rule.last_loses")
	}
	return w.T("rule.last_wins_if", w.condition(w.g.LastWins.Expr, stated))
}

// moveBlocks opens the rules, with the moves in a sentence or, if that would be hard to read, in a list.
func (w *Words) moveBlocks(moves []string, after string) []doc.Block {
	opening := doc.Sentences(w.T("rule.players", w.T(w.shape().game)), w.Notation())
	hasParts := func(move string) bool {
		return strings.Contains(move, w.T("common.or")+" ") || strings.Contains(move, ",")
	}
	if len(moves) == 1 || len(moves) == 2 && !slices.ContainsFunc(moves, hasParts) && !w.usedLetters {
		key := choose.If(w.sharedChoice(), "rule.move_chosen", "rule.move")
		return []doc.Block{doc.Prose(opening, w.T(key, w.List(moves, "common.or")), after)}
	}
	key := choose.If(w.sharedChoice(), "rule.move_list_chosen", "rule.move_list")
	blocks := []doc.Block{doc.Prose(opening, w.T(key)), doc.Punctuated(moves)}
	if after != "" {
		blocks = append(blocks, doc.Prose(after))
	}
	return blocks
}

func (w *Words) shape() shape { return choose.If(w.abstract, numberShapes, pileShapes)[w.g.Piles-1] }

// Notation explains the letters and signs printed so far.
func (w *Words) Notation() string {
	var letters, division string
	if w.usedLetters && !w.abstract {
		letters = w.T(w.shape().letters)
	}
	if w.usedDivision {
		division = w.T("rule.div_mod")
	}
	return doc.Sentences(letters, division)
}

// repeatBans gives each value of no_repeat its sentence and its brief form.
var repeatBans = map[string]struct{ rule, brief string }{
	rules.NoRepeatOpponent: {"rule.no_repeat_opponent", "brief.no_repeat_opponent"},
	rules.NoRepeatOwn:      {"rule.no_repeat_own", "brief.no_repeat_own"},
}

// limits words every rule that forbids a move.
func (w *Words) limits() string {
	g := w.g
	var parts []string
	add := func(applies bool, key string, args ...any) {
		if applies {
			parts = append(parts, w.T(key, args...))
		}
	}
	selects := func(which rules.Which) bool {
		return g.Piles == 2 && w.hasMove(func(m *rules.Move) bool { return m.Which == which })
	}
	least := int64(0) // a single pile holds at least so many while the game goes on
	if g.Piles == 1 && g.End.SumOfAll(1) && g.End.Within.Lo < 0 {
		least = g.End.Within.Hi + 1
	}
	mayBeEmpty := g.Direction() <= 0 && least == 0 || lowestStart(g) <= 0
	mayLack := func(m *rules.Move) bool { return m.Op == rules.Take && !m.Amount.Open() && m.Amount.Hi > least }
	mayIdle := func(op *rules.Operation) bool {
		return op.OnPile() && op.Operand != rules.Stones && choose.If(op.Shrinks, least < 2, mayBeEmpty)
	}
	add(selects(rules.Larger) && selects(rules.Smaller), "rule.equal_both")
	add(selects(rules.Larger) && !selects(rules.Smaller), "rule.equal_larger")
	add(selects(rules.Smaller) && !selects(rules.Larger), "rule.equal_smaller")
	add(w.hasMove(mayLack), "rule.enough")
	add(rules.Has(g, mayIdle), "rule.must_change")
	add(g.Direction() > 0 && g.Allow.Always(), "rule.supply")
	add(rules.CanPass(g), "rule.pass")
	if !g.Allow.Always() {
		add(true, "rule.allow", w.condition(g.Allow.Expr, stated))
	}
	if rules.Memory(g) > 0 {
		hasAmounts := func(m *rules.Move) bool { return m.Amount.Len() > 1 || m.KFrom != nil }
		add(true, repeatBans[g.NoRepeat].rule)
		add(g.Piles > 1, "rule.repeat_any_pile")
		add(w.hasMove(hasAmounts), "rule.repeat_any_amount")
	}
	return doc.Sentences(parts...)
}

func (w *Words) ending() string {
	g := w.g
	parts := []string{w.T("rule.end_stuck")}
	if !g.End.Never() {
		key := choose.If(reach.MayGetStuck(g), "rule.end_or_stuck", "rule.end")
		parts[0] = w.T(key, w.condition(g.End.Expr, becoming))
	}
	parts = append(parts, w.winner())
	if !g.Normal() {
		parts = append(parts, w.T("rule.real_moves"))
	}
	return doc.Sentences(parts...)
}

// example shows one position's moves. Where earlier moves matter, it is the first move that is shown.
func (w *Words) example(key game.Answers) string {
	found, ok := example.For(w.g, key)
	if !ok {
		return ""
	}
	first, passes := rules.Memory(w.g) > 0, rules.CanPass(w.g) && slices.Contains(found.To, found.From)
	moved := slices.DeleteFunc(found.To, func(to rules.Piles) bool { return passes && to == found.From })
	if w.g.Piles == 1 && !w.abstract {
		sizes := lists.Map(moved, func(to rules.Piles) int64 { return to[0] })
		results := w.Stones(sizes)
		if passes {
			results = w.T("rule.example_1_pass", doc.Numbers(sizes), found.From[0])
		}
		return w.T(choose.If(first, "rule.example_1_first", "rule.example_1"), found.From[0], results)
	}
	positions := lists.Map(moved, w.position)
	results := w.List(positions, "common.or")
	if passes {
		results = w.T("rule.example_pass", positions, w.position(found.From))
	}
	shown := w.T(choose.If(first, "rule.example_first", "rule.example"), w.position(found.From), results)
	if w.abstract {
		return shown
	}
	return w.T(w.shape().position) + " " + shown
}

// start words the opening position and the unknowns' ranges.
func (w *Words) start(starts *rules.Starts) string {
	var where, ranges string
	if len(starts.Names) > 0 {
		where, ranges = w.T("rule.where", bounds(starts)), w.T(pileShapes[w.g.Piles-1].ranges, bounds(starts))
	}
	text := w.T("rule.start_position", w.tuple(starts.Formulas), where)
	if !w.abstract {
		args := []any{ranges}
		for _, f := range starts.Formulas {
			if f.Op == formula.Num {
				args = append(args, w.Stones([]int64{f.Value}))
			} else {
				count := w.operand(f.Expr, formula.Number(0).Precedence())
				args = append(args, w.T("phrase.some_stones", count))
			}
		}
		text = w.T(w.shape().start, args...)
	}
	if reach.MayStartFinished(w.g, starts) {
		text += " " + w.T("rule.not_finished")
	}
	return text
}

func mentions(text, word string) bool {
	return regexp.MustCompile(`\b` + regexp.QuoteMeta(word) + `\b`).MatchString(text)
}

// authorGivesStart reports whether the rules name the unknown, or the first question has it with the fixed piles.
func (w *Words) authorGivesStart() bool {
	starts := w.g.Starts
	if starts.Fixed() {
		return w.authorGivesNumbers()
	}
	if mentions(w.g.Task.Text, starts.Names[0]) {
		return true
	}
	question, fixed := w.g.Questions[0].Text, false
	for _, pile := range starts.Formulas {
		if pile.Op == formula.Num && !mentions(question, pile.String()) {
			return false
		}
		fixed = fixed || pile.Op == formula.Num
	}
	return fixed && mentions(question, starts.Names[0])
}

// authorGivesNumbers reports whether the rules or the first question have the numbers of a fixed start.
func (w *Words) authorGivesNumbers() bool {
	text := w.g.Task.Text + " " + w.g.Questions[0].Text
	return lists.All(w.g.Starts.Formulas, func(pile *formula.Formula) bool { return mentions(text, pile.String()) })
}

// Cast says who Petya and Vanya are, if the author's text calls the players otherwise.
func (w *Words) Cast() string {
	text := w.g.Task.Text
	for _, q := range w.g.Questions {
		text += " " + q.Text
	}
	isPetya := func(word string) bool { return slices.Contains([]string{"петя", "пети", "petya"}, word) }
	if strings.TrimSpace(w.g.Task.Text) == "" || slices.ContainsFunc(plaintext.Words(text), isPetya) {
		return ""
	}
	return w.T("rule.cast")
}
