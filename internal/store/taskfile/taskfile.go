// Package taskfile writes a task as the TOML that game.Parse reads, laid out as a person would write it.
package taskfile

import (
	"fmt"
	"strings"
	"unicode"

	"kucha/game"
)

// Marshal gives the text of a task file.
func Marshal(task game.Task) []byte {
	var moves []string
	for _, m := range task.Moves {
		if m.To == "" {
			moves = append(moves, quoted(m.Short))
		} else {
			moves = append(moves, inline(text("to", m.To), text("k", m.K), text("if", m.If)))
		}
	}
	file := lines(
		text("title", task.Title), text("game", task.Game), text("size", task.Size), text("text", task.Text),
		"moves = ["+strings.Join(moves, ", ")+"]", text("end", task.End), text("last_wins", task.LastWins),
		text("allow", task.Allow), text("no_repeat", task.NoRepeat), text("start", task.Start), vary(task.Vary),
	)
	for _, q := range task.Ask {
		file += "\n" + question(q)
	}
	for _, s := range task.Settled {
		file += "\n" + lines("[[settled]]", text("words", s.Words), text("means", s.Means))
	}
	return []byte(file)
}

func question(q game.Question) string {
	var descending, answer string
	if q.Descending {
		descending = "descending = true"
	}
	if q.Answer != nil {
		answer = "answer = " + strings.ReplaceAll(fmt.Sprint(q.Answer), " ", ", ")
	}
	return lines(
		"[ask."+key(q.Label)+"]", text("text", q.Text), text("find", q.Find), text("where", q.Where),
		text("of", q.Of), text("start", q.Start), vary(q.Vary), descending, answer,
	)
}

func vary(unknowns []game.Unknown) string {
	if len(unknowns) == 0 {
		return ""
	}
	var ranges []string
	for _, u := range unknowns {
		ranges = append(ranges, text(key(u.Name), u.Range))
	}
	return "vary = " + inline(ranges...)
}

// text is a key with its value, or nothing if the value is empty.
func text(name, value string) string {
	switch {
	case value == "":
		return ""
	case strings.Contains(value, "\n"):
		return name + ` = """` + "\n" + escaped(value) + `"""`
	}
	return name + " = " + quoted(value)
}

func key(name string) string {
	bare := func(r rune) bool { return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) }
	if name == "" || strings.ContainsFunc(name, func(r rune) bool { return !bare(r) }) {
		return quoted(name)
	}
	return name
}

func quoted(value string) string { return `"` + strings.ReplaceAll(escaped(value), "\n", `\n`) + `"` }

func escaped(value string) string {
	var out strings.Builder
	for _, r := range value {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case unicode.IsControl(r) && r != '\n':
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

func inline(members ...string) string { return "{ " + joined(members, ", ") + " }" }
func lines(members ...string) string  { return joined(members, "\n") + "\n" }

func joined(members []string, separator string) string {
	var kept []string
	for _, member := range members {
		if member != "" {
			kept = append(kept, member)
		}
	}
	return strings.Join(kept, separator)
}
