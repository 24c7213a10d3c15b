package reader

import (
	"cmp"

	"kucha/internal/intake/prose"
)

// piece is the text from a task's number, or from a place for an answer, up to the next.
type piece struct {
	run
	// number is that of its heading, or 0.
	number int64
}

// games gives the runs of a text that are left when the tasks of other kinds are taken out, unread.
func (p *page) games() (kept []run) {
	afterOther, label := false, int64(0)
	for _, next := range p.pieces() {
		switch {
		case p.isOtherTask(next, afterOther, label):
			afterOther = true
		case afterOther || kept == nil:
			kept, afterOther = append(kept, next.run), false
		default:
			kept[len(kept)-1].to = next.to
		}
		label = cmp.Or(next.number, label)
	}
	return kept
}

// isOtherTask goes by the words as well as the number, since a collection has games under any number. It is given
// the last number before the piece.
func (p *page) isOtherTask(c piece, afterOther bool, label int64) bool {
	const shortestTask, firstWords = 25, 8 // tokens; «Найдите наибольшее такое значение» is a question
	start := run{c.from, min(c.to, c.from+firstWords)}
	switch {
	case p.isGame(c.run):
		return false
	case isExamLabel(c.number): // after the other tasks it may be a line of the paper's key
		return afterOther && !p.has("about_rules", c.run)
	case afterOther:
		return true
	case p.has("of_answer", start): // after a page's number, the question before goes on
		return false
	case isExamLabel(label) && c.number > lastLabel && c.number <= lastOfExam && !p.has("about_game", start):
		return true
	}
	return c.to-c.from >= shortestTask && p.has("asks", c.run) && !p.has("ours", c.run)
}

func (p *page) isGame(r run) bool {
	return p.has("contest", r) && p.has("played_with", r) || p.has("opening", r)
}

func (p *page) pieces() []piece {
	last := len(p.Tokens) - 1
	pieces, line, asked, answered := []piece{{}}, 0, false, false
	for at := range last {
		if at > 0 && !p.Tokens[at].After("\n") {
			continue
		}
		pieces[len(pieces)-1].to = at
		asked, line = asked || p.has("asks", run{line, at}), at
		number := p.taskNumber(at, answered)
		// Rules may stand before their number, and a number of one digit looks like a list's.
		unnumbered := p.begins("opening_line", at) || p.Tokens[at].After("•") && p.Tokens[at].Opens && p.Tokens[at].Capital
		if number > 0 || answered && p.Tokens[at].Capital || unnumbered && asked {
			asked = false
			pieces = append(pieces, piece{run{at, at}, number})
		}
		answered = p.begins("answer_line", at)
	}
	pieces[len(pieces)-1].to = last
	return pieces
}

// taskNumber gives the number of the heading that begins a line, or 0. A bare number that ends a sentence is none.
func (p *page) taskNumber(at int, answered bool) int64 {
	limit := min(at+longFailure, len(p.Tokens)-1)
	n := p.matcher.Longest("heading", at, limit, func(end int) bool {
		return p.Tokens[end].Capital || p.Tokens[end].Kind == prose.Sign || p.Tokens[end].After("\n")
	})
	if n == nil {
		return 0
	}
	if n = n.Take("Heading"); n.Has("Asked") {
		return 0
	}
	number := p.Tokens[n.TakeAll("digits", "ordinal")[0].From].Value
	if n.Has("Word") || number <= lastOfExam && p.Tokens[n.To].Capital && (answered || p.Tokens[at].Opens) {
		return number
	}
	return 0
}

// begins reports whether a rule matches at a token.
func (p *page) begins(rule string, at int) bool {
	return p.matcher.Longest(rule, at, min(at+longFailure, len(p.Tokens)-1), func(int) bool { return true }) != nil
}
