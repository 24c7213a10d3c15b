package lessons

import (
	"cmp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// words is a kind.Wording: the words of piles, with the lesson's own in their place where it has them.
// An early lesson keeps the first release's words for the rules, by which its exported quizzes are recognised.
type words struct {
	*wording.Words
	game Game
	// players is the subject of "take turns", and first the one who starts.
	players, first string
	own            texts
}

func (g Game) words(lang msg.Lang) words {
	w := words{Words: wording.New(g.Rules, g.lesson.voice(), lang), game: g}
	w.players, w.first = lang.T("lesson.players"), lang.T("lesson.first")
	if g.isEarly() {
		w.players, w.first = lang.T("lesson.named_players"), lang.T("lesson.named_first")
	}
	w.own = g.lesson.texts(w)
	return w
}

// isRun reports whether amounts are better given by their ends.
func (w words) isRun(amounts []int64) bool {
	const shortest = 5
	distinct := len(slices.Compact(slices.Sorted(slices.Values(amounts))))
	return !w.game.isEarly() && distinct == len(amounts) && distinct >= shortest &&
		slices.Max(amounts)-slices.Min(amounts) == int64(distinct-1)
}

func (w words) amounts(amounts []int64) string {
	if w.isRun(amounts) {
		return w.T("lesson.run", slices.Min(amounts), slices.Max(amounts))
	}
	return w.List(doc.Numbers(amounts), "common.or")
}

func (w words) Brief() string { return w.own.brief }

func (w words) written(question int, values []int64) string {
	return w.game.Form(question).In(w.Lang).Write(values)
}

func (w words) BriefQuestion(question int) string {
	switch asked := w.game.roles[question]; {
	case asked == losingPositions:
		return w.T("lesson.brief_losing")
	case asked == winner:
		return w.T("lesson.brief_winner")
	case w.game.asked != w.game.lesson.from():
		return w.T("lesson.brief_reply", w.Place(w.game.asked))
	}
	return w.T("lesson.brief_move")
}

// rules lets an author's text stand for the lesson's.
func (w words) rules() string { return cmp.Or(strings.TrimSpace(w.game.Rules.Task.Text), w.own.rules) }

// Statement keeps the picture to colour in, whoever has worded the rest.
func (w words) Statement(game.Answers, bool) kind.Statement {
	l := w.game.lesson
	s := kind.Statement{Rules: doc.Paragraphs(w.rules())}
	if w.own.setUp {
		s.Rules = append(s.Rules, doc.Figures{l.diagram(w.Lang, scene{at: l.from()}).Figure})
	}
	blank := w.game.picture(w.Lang, func(rules.Piles) grid.Tile { return grid.Tile{} })
	s.Rules = append(s.Rules, doc.Prose(w.T("lesson.method"), w.outlined()), doc.Figures{blank})
	for i, q := range w.game.Rules.Questions {
		text := cmp.Or(strings.TrimSpace(q.Text), w.question(w.game.roles[i]))
		s.Questions = append(s.Questions, kind.Asked{Label: q.Label, Blocks: doc.Paragraphs(text)})
	}
	return s
}

// outlined points the start out, if the picture reaches it.
func (w words) outlined() string {
	if w.game.lesson.area()[0].Has(w.game.lesson.from()[0]) {
		return w.T("lesson.outlined")
	}
	return ""
}

func (w words) question(asked role) string {
	switch {
	case asked == losingPositions:
		return doc.Sentences(w.own.losing, w.aboutFinals())
	case asked == winner:
		return w.T("lesson.who_wins")
	case w.game.isEarly():
		return w.own.firstMoves
	}
	return doc.Sentences(w.T("lesson.how", w.Place(w.game.opening)), w.own.howToAnswer)
}

// aboutFinals says that the end of the game may be listed or not.
func (w words) aboutFinals() string {
	finals := w.game.finals()
	if len(finals) == 0 {
		return ""
	}
	var names []string
	for _, value := range finals {
		names = append(names, w.written(0, []int64{value}))
	}
	key := choose.If(w.game.lesson.notation(losingPositions) == nil, "lesson.final_numbers", "lesson.finals")
	return w.T(key, w.List(names, "common.and"), min(2, len(finals)))
}
