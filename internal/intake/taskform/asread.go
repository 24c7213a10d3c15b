package taskform

import (
	"cmp"
	"slices"
	"strconv"

	"kucha/game"
)

// A form that was filled from a statement carries that task, as JSON, in ReadField. A rule that the fields
// cannot hold stays there, and its select gets one more choice, which stands for it.
const (
	ReadField = "read"
	asRead    = "read"
	// unchosen is a select for which the statement gave nothing, and whose first choice would be a guess.
	unchosen = "unchosen"
)

// readTask is a task in that field. It has no methods, since the task format has no place for a half-read task.
type readTask game.Task

func (f *Form) readMove(row string) game.Move {
	if n, _ := strconv.Atoi(row); n >= 1 && n <= len(f.read.Moves) {
		return f.read.Moves[n-1]
	}
	return game.Move{}
}

func (f *Form) readQuestion(label string) game.Question {
	if i := slices.IndexFunc(f.read.Ask, func(q game.Question) bool { return q.Label == label }); i >= 0 {
		return f.read.Ask[i]
	}
	return game.Question{}
}

// readRule is what the statement has for a select.
func (f *Form) readRule(field, row string) string {
	task, q := f.read, f.readQuestion(row)
	return map[string]string{
		"compare": task.End, "winner": task.LastWins, "allow": task.Allow, "no_repeat": task.NoRepeat,
		"op": f.readMove(row).Short, "find": q.Find, "where": q.Where,
	}[field]
}

// AsRead shows the statement's rule for a select or a tick, if the fields cannot hold it.
func (f *Form) AsRead(field, row string) string {
	switch move, q := f.readMove(row), f.readQuestion(row); {
	case f.filled().Get(field+row) != asRead:
		return ""
	case field == "start":
		return joined("; ", f.read.Start, ranges(f.read.Vary))
	case field == "op":
		return cmp.Or(move.Short, joined("; ", "→ "+move.To, framed("k = ", move.K, ""), move.If))
	case field == "extra":
		parts := []string{q.Of, framed("(", q.Start, ")"), ranges(q.Vary)}
		if q.Descending {
			parts = append(parts, "↓")
		}
		return joined("; ", parts...)
	}
	return f.readRule(field, row)
}

func framed(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}

func ranges(unknowns []game.Unknown) string {
	var all []string
	for _, u := range unknowns {
		all = append(all, u.Name+" = "+u.Range)
	}
	return joined("; ", all...)
}
