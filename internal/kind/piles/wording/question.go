package wording

import (
	"cmp"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/reach"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// finds gives each value of find its keys: in a question, in brief, and for an answer that goes wrong by it.
var finds = map[string]struct{ asked, brief, mistake string }{
	rules.Min:       {"find.min", "brief.find_min", "note.not_min"},
	rules.Max:       {"find.max", "brief.find_max", "note.not_max"},
	rules.Min2:      {"find.min2", "brief.find_min2", "note.not_min2"},
	rules.Max2:      {"find.max2", "brief.find_max2", "note.not_max2"},
	rules.MinMax:    {"find.minmax", "brief.find_minmax", "note.not_minmax"},
	rules.All:       {"find.all", "brief.find_all", "note.differs"},
	rules.Sum:       {"find.sum", "brief.find_sum", "note.miscounted_sum"},
	rules.Product:   {"find.product", "brief.find_product", "note.miscounted_product"},
	rules.Count:     {"find.count", "brief.find_count", "note.miscounted_count"},
	rules.Any:       {"find.any", "brief.find_any", "note.differs"},
	rules.Any2:      {"find.any2", "brief.find_any2", "note.differs"},
	rules.Winner:    {"ask.winner", "brief.find_winner", "note.differs"},
	rules.FirstMove: {"ask.move", "brief.find_move", "note.differs"},
	rules.MinMove:   {"find.min", "brief.find_min_move", "note.differs"},
	rules.MaxMove:   {"find.max", "brief.find_max_move", "note.differs"},
}

// Wanted says what a question asks for: "the smallest S".
func (w *Words) Wanted(q *rules.Question) string { return w.T(finds[q.Spelt].asked, w.reported(q)) }

func (w *Words) reported(q *rules.Question) string {
	if q.Report != nil {
		return w.Math(q.Report.Expr)
	}
	return q.Starts.Names[0]
}

// Key prints the first few values of a question's key.
func (w *Words) Key(q *rules.Question, values []int64, most int) string {
	form := kind.Form{Size: q.Pick}
	switch {
	case q.Find == rules.Winner && len(values) == 1:
		return w.T("answer.winner", values[0], w.Player(Turn(values[0]+1)))
	case q.Find == rules.FirstMove:
		form, most = kind.Form{Size: w.g.Piles, Positions: true}, most-most%w.g.Piles
	}
	return form.In(w.Lang).Write(values[:min(most, len(values))])
}

// size is how many numbers a pupil writes.
func (w *Words) size(q *rules.Question, key []int64) int {
	if q.Find == rules.FirstMove {
		return w.g.Piles
	}
	return cmp.Or(q.Pick, len(key))
}

// onForm says how to write an answer that is no value of an unknown, and which moves count as different.
func (w *Words) onForm(q *rules.Question) string {
	switch {
	case q.Find == rules.Winner:
		return w.T("ask.write_winner")
	case q.Find == rules.FirstMove && w.g.Piles == 1 && !w.abstract:
		return w.T("ask.write_pile")
	case q.Find == rules.FirstMove:
		return w.T("ask.write_position")
	case q.Cond.Counts():
		return w.T("ask.different_moves")
	}
	return ""
}

// question words one question, whose answer decides its number and its cells.
func (w *Words) question(q *rules.Question, answer []int64) kind.Asked {
	values := w.size(q, answer)
	asked := kind.Asked{Label: q.Label, Cells: values}
	if values > 2 && q.Find != rules.FirstMove || values == 0 {
		asked.Cells = 0
	}
	if text := strings.TrimSpace(q.Text); text != "" {
		asked.Blocks = append(doc.Paragraphs(text), w.provisos(w.onOwnStarts(q), w.onMissedWin(q, answer), w.onForm(q))...)
		return asked
	}
	var preface, order string
	if q.Starts != w.g.Starts {
		preface = w.T("ask.own_start", w.start(q.Starts))
	}
	if q.OfOneStart() && q.At == "" {
		asked.Blocks = []doc.Block{doc.Prose(preface, w.T(finds[q.Spelt].asked), w.onForm(q))}
		return asked
	}
	head, single := w.Wanted(q), q.Find == rules.Min || q.Find == rules.Max || q.Pick == 1 || q.At != ""
	if q.Spelt == rules.All && asked.Cells > 0 {
		single = values == 1
		head = w.T(choose.If(single, "find.the_one", "find.the_two"), w.reported(q))
	}
	if q.At != "" {
		order = w.T("ask.then_move", q.Starts.Names[0])
	} else if values > 1 {
		order = w.T(choose.If(q.Descending, "ask.descending", "ask.ascending"))
	}
	order = doc.Sentences(order, w.onForm(q))
	which := w.T(choose.If(single, "ask.which_one", "ask.which_many"))
	opening, closing := w.T("ask.direct", head, which), order
	switch indirect := q.Report != nil || len(q.Starts.Names) > 1; {
	case indirect && q.Find == rules.Count:
		opening, closing = w.T("ask.consider"), w.T("ask.count_starts")
	case indirect:
		opening, closing = w.T("ask.consider"), doc.Sentences(w.T("ask.among", head), order)
	case q.Cond.IsBlunder():
		asked.Blocks = []doc.Block{doc.Prose(preface, w.blunder(q, answer), opening+" "+w.T("ask.possible")+".", order)}
		return asked
	}
	clauses := w.Clauses(q.Cond, 0)
	if q.Cond.Kind == rules.Or {
		clauses = w.alternatives(q.Cond)
	}
	if len(clauses) == 1 {
		asked.Blocks = []doc.Block{doc.Prose(preface, opening+" "+clauses[0]+".", closing)}
		return asked
	}
	intro := choose.If(len(clauses) == 2, "ask.both", "ask.each")
	if q.Cond.Is(rules.W(2)) && w.g.Normal() {
		intro = "ask.strategy_and_both"
	} else if q.Cond.Kind == rules.Or {
		intro = "ask.any"
	}
	asked.Blocks = []doc.Block{doc.Prose(preface, opening+" "+w.T(intro)), doc.Punctuated(clauses)}
	if closing != "" {
		asked.Blocks = append(asked.Blocks, doc.Prose(closing))
	}
	return asked
}

// blunder tells of the unlucky move, and settles how it is meant if the answer depends on that.
func (w *Words) blunder(q *rules.Question, answer []int64) string {
	return doc.Sentences(w.T(choose.If(w.g.Normal(), "ask.blunder", "ask.blunder_counted")), w.onMissedWin(q, answer))
}

func (w *Words) onMissedWin(q *rules.Question, answer []int64) string {
	if reach.MissedWinMatters(solver.New(w.g, solver.Light), q, answer) {
		return w.T(choose.If(strings.TrimSpace(q.Text) == "", "ask.missed_win", "proviso.missed_win"))
	}
	return ""
}
