package explain

import (
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/internal/kind/piles/derive"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// listedAnswer says what the question's condition means, which values meet it, and which of them answer it.
func (x *Explainer) listedAnswer(q *rules.Question, answer []int64) doc.Paragraph {
	wanted := x.T("solution.wanted", choose.If(q.Find == rules.Count, x.T("solution.their_number"), x.Wanted(q)))
	return doc.Prose(x.meaning(q), x.fitting(q), choose.If(len(answer) > 0, wanted, ""), x.conclusion(q, answer))
}

func (x *Explainer) conclusion(q *rules.Question, answer []int64) string {
	const mostShown = 200
	if len(answer) == 0 {
		return x.T("solution.no_answer")
	}
	if len(answer) == 2 && q.Pick == 0 && !q.OfOneStart() {
		return x.T("solution.answer", x.List(doc.Numbers(answer), "common.and"))
	}
	return x.T("solution.answer", x.Key(q, answer, mostShown))
}

// whichStart names the start of a question about one, or finds it among those that fit.
func (x *Explainer) whichStart(q *rules.Question) string {
	if q.At == "" {
		return x.T("opening.start", x.StartWithBounds(q.Starts))
	}
	return doc.Sentences(x.meaning(q), x.fitting(q), x.T("solution.wanted", x.Wanted(q)))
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

// answer says which values of a question's step are starts, if that is news, and then why no rival value fits.
func (h *hand) answer(question int, answer []int64) (fitting, noOthers string) {
	q, s := h.g.Questions[question], h.Parts[question].Answer
	if s == nil {
		return h.fitting(q), ""
	}
	stages := h.Parts[question].Stages
	justFound := len(stages) > 0 && stages[len(stages)-1].Step == s
	if inRange := h.sets.Both(s.Values, span.Set{q.Starts.Ranges[0]}); !justFound || !slices.Equal(inRange, s.Values) {
		fitting = choose.If(len(inRange) == 0, h.T("solution.fit_none"), h.T("hand.in_range", h.listed(inRange)))
	}
	return fitting, h.noOthers(q, s, answer)
}

var rivalsOf = map[string]string{
	rules.Min: "hand.no_smaller", rules.Min2: "hand.no_other_smaller",
	rules.Max: "hand.no_larger", rules.Max2: "hand.no_other_larger", rules.MinMax: "hand.no_outer",
}

func (h *hand) noOthers(q *rules.Question, s *derive.Step, answer []int64) string {
	var reasons []string
	for _, r := range s.Rejections(derive.Rivals(q, answer)) {
		switch values := h.at(r.Values); {
		case r.Taken != nil:
			reasons = append(reasons, h.T("hand.lies_in", h.listed(r.Values), r.Taken.Cond.Rank.String()))
		case r.Failed != nil && s.Into > rules.W(0):
			move := h.moveName(r.Failed.Option)
			if h.g.Piles > 1 && r.Values.Len() == 1 {
				move = h.T("hand.move_to", h.Place(r.Failed.After.At(r.Values[0].Lo).Piles))
			} else if h.g.Piles > 1 {
				move = h.T("hand.move_to", h.place(r.Failed.After))
			}
			key := choose.If(s.Into == rules.W(1), "hand.escapes", "hand.escapes_all")
			reasons = append(reasons, h.T(key, values, move, strings.Join(winsUpTo(s.Into), h.T("hand.nor"))))
		case r.Failed != nil:
			reasons = append(reasons, h.T("hand.plays_on", values))
		default:
			reasons = append(reasons, h.T("hand.no_move", values, h.aim(s)))
		}
	}
	if reasons == nil {
		return ""
	}
	key, extreme := rivalsOf[q.Find]
	return h.T(choose.If(extreme && q.Report == nil, key, "hand.no_others"), strings.Join(reasons, "; "))
}
