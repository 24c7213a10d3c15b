package chat

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
)

// bare matches a row of numbers and nothing else.
var bare = regexp.MustCompile(`^[\d ,;.-]+$`)

// gather takes the rows of a broken line, and gives it with its marks and the rest of the chat.
func (f *form) gather(text string) (line string, marks []mark, rest []string) {
	rows := strings.Split(text, "\n")
	line, rest = strings.TrimSpace(rows[0]), rows[1:]
	for {
		marks = f.marks(line)
		next := slices.IndexFunc(rest, func(row string) bool { return strings.TrimSpace(row) != "" })
		if next < 0 || !f.goesOn(line, marks, rest[next], next == 0) {
			return line, marks, rest
		}
		line, rest = line+"\n"+rest[next], rest[next+1:]
	}
}

// goesOn reports whether a row is more of a line, and not the next message or its heading.
func (f *form) goesOn(line string, had []mark, row string, adjacent bool) bool {
	both := line + "\n" + row
	if all := f.marks(both); len(all) > len(had) {
		lead := strings.TrimSpace(both[len(line) : max(len(line), all[len(had)].start)+1])
		if lead == "" { // "21:15" is a time, unless the line is written that way
			return !startsWith(stamp, row) || !strings.Contains(line, ": ")
		}
		endsAnAnswer := bare.MatchString(lead) || strings.HasSuffix(lead, ";") && !strings.Contains(lead, ":")
		return endsAnAnswer && !stamp.MatchString(lead)
	}
	if len(had) == 0 || startsWith(stamp, row) || day.MatchString(row) {
		return false
	}
	last := had[len(had)-1]
	q, value := f.questions[last.label], strings.TrimSpace(line[last.end:])
	if !q.numbers {
		return adjacent && last.label != "" && (value == "" || number.MatchString(row) && !stamp.MatchString(row))
	}
	short := value == "" || count(value) > 0 && count(value) < q.count
	return startsWith(number, row) && (short || adjacent && bare.MatchString(row))
}

func startsWith(pattern *regexp.Regexp, text string) bool {
	at := pattern.FindStringIndex(text)
	return at != nil && at[0] == 0
}

// labelLike matches a number under some label, from that label on.
var labelLike = regexp.MustCompile(`[\w.]*\d ?[:)] ?\d[\w .,;:)-]*`)

// doubtLacking makes the answers that a line lacks wait, if they may be anywhere near: among
// the numbers that another answer has to spare, or in the next few rows, as a second message would have them.
func (f *form) doubtLacking(answers map[string]game.Cell, lastLabel string, rest []string) {
	const near = 8
	doubt := func(label, text string) {
		if _, answered := answers[label]; !answered && label != "" {
			answers[label] = game.Cell{Text: msg.Clip(plaintext.Tidy(text)), Source: game.Broken}
		}
	}
	var unplaced string
	for _, label := range slices.Sorted(maps.Keys(answers)) {
		if cell, q := answers[label], f.questions[label]; q.count > 0 && count(cell.Text) > q.count {
			unplaced, answers[label] = cell.Text, game.Cell{Text: cell.Text, Source: game.Broken}
		}
	}
	for i, row := range rest[:min(near, len(rest))] {
		// Just below the line, a time whose hour is a later label may be that answer.
		if hour, _, _ := strings.Cut(row, ":"); i > 0 || hour <= lastLabel || stamp.FindString(row) != row {
			row = stamp.ReplaceAllString(row, "")
		}
		stray := labelLike.FindString(row)
		marks := f.marks(stray)
		for _, m := range marks {
			value, _, _ := strings.Cut(stray[m.end:], ";")
			doubt(m.label, value)
		}
		if marks == nil {
			unplaced = cmp.Or(unplaced, stray)
		}
	}
	if unplaced != "" {
		for label := range f.questions {
			doubt(label, unplaced)
		}
	}
}
