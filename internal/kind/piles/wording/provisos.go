package wording

import (
	"regexp"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind/piles/reach"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// provisos print the conventions that the key rests on, which an author's text leaves out. Only they have a lead.
func (w *Words) provisos(sentences ...string) (blocks []doc.Block) {
	for _, sentence := range sentences {
		if sentence != "" {
			blocks = append(blocks, doc.Paragraph{Lead: w.T("proviso.lead"), Text: sentence})
		}
	}
	return blocks
}

var speaksOfNoMove = regexp.MustCompile(`(не\s+с?может|нельзя|невозможно)\s+(сделать|совершить)\s+` +
	`((очередной|свой)\s+)?ход(\s*[.,;)]|\s+(проигр|выигр|побежд))|нечем\s+ходить|no legal move|cannot move`)

// DeadEnd tells of a position with no move, unless the task has a rule for it. It is nil if there is none.
func (w *Words) DeadEnd() *msg.Text {
	if w.g.End.Never() || speaksOfNoMove.MatchString(w.g.Task.Text) {
		return nil
	}
	if at, found := reach.DeadEnd(w.g); found {
		return msg.New("audit.dead_end", w.position(at))
	}
	return nil
}

func (w *Words) onDeadEnds() string {
	switch g := w.g; {
	case speaksOfNoMove.MatchString(g.Task.Text) || !reach.MayGetStuck(g):
		return ""
	case g.Normal():
		return w.T("proviso.stuck_loses")
	case g.LastWins.Never():
		return w.T("proviso.stuck_wins")
	}
	return w.T("proviso.stuck_ends", w.T("rule.last_wins_if", w.condition(w.g.LastWins.Expr, stated)))
}

// onStarts is needless where Kucha has worded the start.
func (w *Words) onStarts() string {
	if w.authorGivesStart() && reach.MayStartFinished(w.g, w.g.Starts) {
		return w.T("rule.not_finished")
	}
	return ""
}

func (w *Words) onOwnStarts(q *rules.Question) string {
	if q.Starts != w.g.Starts && reach.MayStartFinished(w.g, q.Starts) {
		return w.T("rule.not_finished")
	}
	return ""
}

func (w *Words) onCounting(key game.Answers) string {
	recounted := reach.Recounted(w.g)
	if recounted != nil && !solver.New(recounted, solver.Light).Gives(w.g.Questions, key) {
		return w.T("rule.real_moves")
	}
	return ""
}
