package explain

import (
	"strings"

	"kucha/internal/base/choose"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// listedAnswer says what the question's condition means, which values meet it, and which of them answer it.
func (x *Explainer) listedAnswer(q *rules.Question, answer []int64) doc.Paragraph {
	wanted := x.T("solution.wanted", choose.If(q.Find == rules.Count, x.T("solution.their_number"), x.Wanted(q)))
	return doc.Prose(x.meaning(q), x.fitting(q), choose.If(len(answer) > 0, wanted, ""), x.conclusion(answer))
}

func (x *Explainer) conclusion(answer []int64) string {
	const mostShown = 200
	if len(answer) == 0 {
		return x.T("solution.no_answer")
	}
	return x.T("solution.answer", x.Answer(answer[:min(len(answer), mostShown)]))
}

// meaning puts a question in terms of layers.
func (x *Explainer) meaning(q *rules.Question) string {
	start := ""
	if q.Starts != x.g.Starts {
		start = x.T("solution.own_start", x.BriefStart(q.Starts))
	}
	return doc.Sentences(start, x.condition(q.Cond))
}

func (x *Explainer) condition(c *rules.Cond) string {
	switch {
	case c.IsBlunder():
		return x.T("solution.means_blunder")
	case c.Kind != rules.InLayer:
		return x.T("solution.means_other", strings.Join(x.Clauses(c, 0), "; "))
	case c.Rank <= rules.W(1):
		return x.T("solution.means_first_layer", x.Outcome(c.Rank, 0), c.Rank.String())
	case c.Rank == rules.L(1):
		return x.T("solution.means_L1")
	case c.Rank == rules.L(2):
		return x.T("solution.means_L2")
	}
	key := choose.If(c.Rank.Wins(), "solution.means_wins", "solution.means_loses")
	return x.T(key, c.Rank.Moves(), c.Rank.String())
}

// fitting lists the starts that meet the question's condition, unless there are too many to find.
func (x *Explainer) fitting(q *rules.Question) string {
	switch text := x.startsText(q.Starts, q.Cond, 12); {
	case x.failure() != nil:
		return ""
	case text == none:
		return x.T("solution.fit_none")
	case len(q.Starts.Names) > 1:
		return x.T("solution.fit_starts", text)
	default:
		return x.T("solution.fit", q.Starts.Names[0], text)
	}
}
