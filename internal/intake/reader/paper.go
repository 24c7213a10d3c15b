package reader

import (
	"cmp"

	"kucha/internal/intake/prose"
)

// piece is the text from a task's number, or from a place for an answer, up to the next.
type piece struct {
	run
	// number is that of its heading, or 0, and after is the last number before it.
	number, after int64
}

// games gives the runs of a text that are left when the tasks of other kinds are taken out, unread.
func (p *page) games() (kept []run) {
	pieces, afterOther := p.pieces(), false
	for i, c := range pieces {
		// What stands between another task and a game may be the game's first rule.
		leadsIn := c.number == 0 && i+1 < len(pieces) && !p.has("asks", c.run) && p.isGame(pieces[i+1].run)
		switch {
		case !leadsIn && p.isOtherTask(c, afterOther):
			afterOther = true
		case afterOther || kept == nil:
			kept, afterOther = append(kept, c.run), false
		default:
			kept[len(kept)-1].to = c.to
		}
	}
	return kept
}

// isOtherTask goes by the words as well as the number, since a collection has games under any number.
func (p *page) isOtherTask(c piece, afterOther bool) bool {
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
	case c.after >= firstLabel && c.number > lastLabel && c.number <= lastOfExam && !p.has("about_game", start):
		return true
	}
	return c.to-c.from >= shortestTask && p.has("asks", c.run) && !p.has("ours", c.run)
}

func (p *page) isGame(r run) bool {
	return p.has("contest", r) && p.has("played_with", r) || p.has("opening", r)
}

func (p *page) pieces() []piece {
	last := len(p.Tokens) - 1
	pieces := []piece{{run: run{0, last}}}
	cut := func(at int, number int64) {
		before := &pieces[len(pieces)-1]
		before.to = at
		pieces = append(pieces, piece{run{at, last}, number, cmp.Or(before.number, before.after)})
	}
	// asked is where the piece's last question ends, or 0.
	line, asked, asking, answered := 0, 0, false, false
	for at := range last {
		t := &p.Tokens[at]
		if at > 0 && !t.After("\n") {
			continue
		}
		if asking = asking || p.has("asks", run{line, at}); asking && t.Opens {
			asked, asking = at, false
		}
		listed := asked > 0 && t.After("•") && t.Opens && t.Capital // a number of one digit looks like a list's
		if number := p.taskNumber(at, answered); number > 0 || answered && t.Capital || listed {
			cut(at, number)
			asked, asking = 0, false
		} else if asked > 0 && p.begins("opening_line", at) { // rules that stand before their number
			cut(asked, 0)
			asked = 0
		}
		line, answered = at, p.begins("answer_line", at)
	}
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
	first, next := &p.Tokens[at], &p.Tokens[n.To]
	alone := n.To == at+1 && next.After("\n") && !next.After(".,;)") // unlike a row of a table
	// It must stand apart from the sentence before. An icon may come between them.
	apart := answered || first.Opens || p.Tokens[max(at-1, 0)].Text == "⟧" || alone
	if n.Has("Word") || number <= lastOfExam && next.Capital && apart {
		return number
	}
	return 0
}

// begins reports whether a rule matches at a token.
func (p *page) begins(rule string, at int) bool {
	return p.matcher.Longest(rule, at, min(at+longFailure, len(p.Tokens)-1), func(int) bool { return true }) != nil
}
