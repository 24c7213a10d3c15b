package wording

import (
	"strings"

	"kucha/internal/base/lists"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// Brief is the game in one line of signs.
func (w *Words) Brief() string {
	g := w.g
	parts := []string{w.T("brief.moves", lists.Map(g.Moves, w.shortMove)), w.T("brief.stuck")}
	if !g.End.Never() {
		parts[1] = w.T("brief.end", w.BriefCondition(g.End.Expr))
	}
	if g.LastWins.Never() {
		parts = append(parts, w.T("brief.misere"))
	} else if !g.Normal() {
		parts = append(parts, w.T("brief.last_wins", w.BriefCondition(g.LastWins.Expr)))
	}
	if !g.Allow.Always() {
		parts = append(parts, w.T("brief.allow", w.BriefCondition(g.Allow.Expr)))
	}
	if rules.Memory(g) > 0 {
		parts = append(parts, w.T(repeatBans[g.NoRepeat].brief))
	}
	return strings.Join(append(parts, w.BriefStart(g.Starts)), "; ")
}

// BriefStart is the start, for a line of rules.
func (w *Words) BriefStart(starts *rules.Starts) string {
	return w.T("brief.start", w.StartWithBounds(starts))
}

// StartWithBounds is the start position and its unknowns' ranges.
func (w *Words) StartWithBounds(starts *rules.Starts) string {
	if w.g.Piles == 1 && starts.Axis == 0 {
		return bounds(starts)
	}
	if len(starts.Names) == 0 {
		return w.tuple(starts.Formulas)
	}
	return w.tuple(starts.Formulas) + ", " + bounds(starts)
}

// BriefQuestion is a question in a few words: "two smallest S: W2".
func (w *Words) BriefQuestion(question int) string { return w.Asked(w.g.Questions[question]) }

// Asked is BriefQuestion for any question about the game.
func (w *Words) Asked(q *rules.Question) string {
	text := w.sought(q)
	if q.Starts != w.g.Starts {
		text += " (" + w.BriefStart(q.Starts) + ")"
	}
	return text
}

func (w *Words) sought(q *rules.Question) string {
	if len(q.Starts.Names) == 0 {
		return w.T(finds[q.Spelt].brief)
	}
	reported, where := w.reported(q), formula.Clean(q.Where)
	if q.Report == nil && q.Find == rules.Count && len(q.Starts.Names) > 1 {
		reported = "(" + strings.Join(q.Starts.Names, ", ") + ")"
	}
	if q.Cond.IsBlunder() {
		where = w.T("brief.blunder")
	}
	return w.T(finds[q.Spelt].brief, reported) + ": " + where
}

// BriefCondition prints a test in signs where it can.
func (w *Words) BriefCondition(e *formula.Expr) string {
	w.inLetters = true
	defer func() { w.inLetters = false }()
	return w.condition(e, stated)
}
