package reader

import "kucha/internal/intake/prose"

// piece is the text from a task's number, or from a place for an answer, up to the next.
type piece struct {
	run
	// number is that of its heading, or 0.
	number int64
}

// games gives the runs of a text that are left when the tasks of other kinds are taken out, unread.
func (p *page) games() (kept []run) {
	afterOther := false
	for _, next := range p.pieces() {
		switch other := p.isOtherTask(next, afterOther); {
		case other:
			afterOther = true
		case afterOther || kept == nil:
			kept, afterOther = append(kept, next.run), false
		default:
			kept[len(kept)-1].to = next.to
		}
	}
	return kept
}

// isOtherTask goes by both the number and the words: a collection has games under any number.
func (p *page) isOtherTask(c piece, afterOther bool) bool {
	const shortestTask = 25 // tokens; «Найдите наибольшее такое значение» is a question
	switch {
	case p.has("contest", c.run) && p.has("played_with", c.run):
		return false
	case isExamLabel(c.number): // after the other tasks it may be a line of the paper's key
		return afterOther && !p.has("about_rules", c.run)
	case afterOther:
		return !p.has("opening", c.run) && (c.number > 0 || !p.has("ours", c.run))
	case p.has("ours", c.run):
		return false
	}
	// After a page's number, the question before may go on to tell how its answer is written.
	return c.to-c.from >= shortestTask && p.has("asks", c.run) && !p.has("of_answer", run{c.from, c.from + shortestTask/3})
}

func (p *page) pieces() []piece {
	last := len(p.Tokens) - 1
	pieces, answered := []piece{{}}, false
	for at := range last {
		if at > 0 && !p.Tokens[at].After("\n") {
			continue
		}
		current := &pieces[len(pieces)-1]
		current.to = at
		number := p.taskNumber(at, answered)
		// Rules that stand before their number end the task before them.
		if number > 0 || answered && p.Tokens[at].Capital || p.begins("opening_line", at) && p.has("asks", current.run) {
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
