package wording

import (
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
	rules.Min:     {"find.min", "brief.find_min", "note.not_min"},
	rules.Max:     {"find.max", "brief.find_max", "note.not_max"},
	rules.Min2:    {"find.min2", "brief.find_min2", "note.not_min2"},
	rules.Max2:    {"find.max2", "brief.find_max2", "note.not_max2"},
	rules.MinMax:  {"find.minmax", "brief.find_minmax", "note.not_minmax"},
	rules.All:     {"find.all", "brief.find_all", "note.differs"},
	rules.Sum:     {"find.sum", "brief.find_sum", "note.miscounted_sum"},
	rules.Product: {"find.product", "brief.find_product", "note.miscounted_product"},
	rules.Count:   {"find.count", "brief.find_count", "note.miscounted_count"},
}

// Wanted says what a question asks for: "the smallest S".
func (w *Words) Wanted(q *rules.Question) string { return w.T(finds[q.Find].asked, w.reported(q)) }

func (w *Words) reported(q *rules.Question) string {
	if q.Report != nil {
		return w.Math(q.Report.Expr)
	}
	return q.Starts.Names[0]
}

// question words one question, whose answer decides its number and its cells.
func (w *Words) question(q *rules.Question, answer []int64) kind.Asked {
	values := len(answer)
	asked := kind.Asked{Label: q.Label, Cells: values}
	if values > 2 || values == 0 {
		asked.Cells = 0
	}
	if text := strings.TrimSpace(q.Text); text != "" {
		asked.Blocks = append(doc.Paragraphs(text), w.provisos(w.onOwnStarts(q), w.onMissedWin(q, answer))...)
		return asked
	}
	var preface, order string
	if q.Starts != w.g.Starts {
		preface = w.T("ask.own_start", w.start(q.Starts))
	}
	head, single := w.Wanted(q), q.Find == rules.Min || q.Find == rules.Max
	if q.Find == rules.All && asked.Cells > 0 {
		single = values == 1
		head = w.T(choose.If(single, "find.the_one", "find.the_two"), w.reported(q))
	}
	if values > 1 {
		order = w.T(choose.If(q.Descending, "ask.descending", "ask.ascending"))
	}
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
