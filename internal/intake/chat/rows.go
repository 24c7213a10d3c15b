package chat

import (
	"regexp"
	"slices"
	"strings"

	"kucha/game"
)

// bare matches a row of numbers and nothing else.
var bare = regexp.MustCompile(`^[\d ,;.-]+$`)

// gather takes the rows of a broken line, and gives back the rest of the chat.
func (f *form) gather(text string) (line string, rest []string) {
	rows := strings.Split(text, "\n")
	line, rest = strings.TrimSpace(rows[0]), rows[1:]
	for {
		next := slices.IndexFunc(rest, func(row string) bool { return strings.TrimSpace(row) != "" })
		if next < 0 || !f.goesOn(line, rest[next], next == 0) {
			return line, rest
		}
		line, rest = line+"\n"+rest[next], rest[next+1:]
	}
}

// goesOn reports whether a row is more of a line, and not the next message or its heading.
func (f *form) goesOn(line, row string, adjacent bool) bool {
	had, both := f.marks(line), line+"\n"+row
	if all := f.marks(both); len(all) > len(had) {
		lead := strings.TrimSpace(both[len(line) : max(len(line), all[len(had)].start)+1])
		if lead == "" { // "21:15" is a time, unless the line is left open or is written that way
			return !startsWith(stamp, row) || strings.HasSuffix(line, ";") || !strings.Contains(line, ": ")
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
	short := value == "" || number.MatchString(value) && len(number.FindAllString(value, -1)) < q.count
	return startsWith(number, row) && (short || adjacent && bare.MatchString(row))
}

func startsWith(pattern *regexp.Regexp, text string) bool {
	at := pattern.FindStringIndex(text)
	return at != nil && at[0] == 0
}

// addStrays shows the teacher an answer that a line lacks and the next few rows have, as a second message would.
func (f *form) addStrays(answers map[string]game.Cell, marks []mark, rest []string) {
	const near = 6
	for i := 0; i < min(near, len(rest)) && len(answers) < len(f.questions); i++ {
		row := rest[i]
		if i > 0 || !bare.MatchString(strings.Replace(row, ":", "", 1)) { // there a time may be an answer
			row = stamp.ReplaceAllString(row, "")
		}
		for _, m := range f.marks(row) {
			_, answered := answers[m.label]
			had := answered || slices.ContainsFunc(marks, func(own mark) bool { return own.label == m.label })
			if value, _, _ := strings.Cut(row[m.end:], ";"); !had && m.label != "" && number.MatchString(value) {
				value = f.questions[m.label].withoutTalk(value)
				answers[m.label] = game.Cell{Text: strings.TrimSpace(value), Source: game.Broken}
			}
		}
	}
}
