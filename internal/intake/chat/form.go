package chat

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
)

// What a line has beside its code and its answers.
const (
	Tag   = "#kucha"
	Blank = "___"
)

// form cuts the text after a code into the answers to one paper.
type form struct {
	questions map[string]question
	// labels leads from a label in small letters to its question's; that of the pupil's name leads to "".
	labels map[string]string
	// label matches one with the sign after it.
	label *regexp.Regexp
}

func newForm(questions map[string]question) *form {
	f := &form{questions: questions, labels: map[string]string{}}
	for _, lang := range msg.Languages {
		f.labels[lang.T("chat.name")] = ""
	}
	for label := range questions {
		f.labels[strings.ToLower(plaintext.PlainDashes(plaintext.Tidy(label)))] = label
	}
	var spelt []string
	for _, label := range slices.Sorted(maps.Keys(f.labels)) {
		spelt = append(spelt, strings.ReplaceAll(regexp.QuoteMeta(label), " ", `\s`))
	}
	f.label = regexp.MustCompile(`(?i)(?:^|[^\pL\d])(?:№ ?|задание\s|task\s)?(` + strings.Join(spelt, "|") + `)\s?([:)=])`)
	return f
}

// firstLabel is where the answers begin after a spoilt code: on its row, or at the start of the next.
func (f *form) firstLabel(text string) int {
	end := firstRow(text)
	if code := opening.FindStringIndex(text); code != nil && code[0] == end+1 {
		end += 1 + firstRow(text[end+1:])
	}
	if at := f.label.FindStringIndex(text); at != nil && at[0] <= end {
		return at[0]
	}
	return end
}

// mark is a label where it stands in a text.
type mark struct {
	label      string
	start, end int
}

// marks finds each label once. All have the sign of the first, so that "(1; 20)" is no label among colons.
func (f *form) marks(text string) (found []mark) {
	sign := ""
	for _, at := range f.label.FindAllStringSubmatchIndex(text, -1) {
		label := f.labels[strings.ToLower(plaintext.Tidy(text[at[2]:at[3]]))]
		if sign == "" {
			sign = text[at[4]:at[5]]
		}
		seen := slices.ContainsFunc(found, func(m mark) bool { return m.label == label })
		if !seen && (text[at[4]:at[5]] == sign || label == "") {
			found = append(found, mark{label, at[0], at[1]})
		}
	}
	return found
}

var (
	number = regexp.MustCompile(`\d+`)
	// stamp is the time or the date that a messenger puts beside a message.
	stamp = regexp.MustCompile(`\b(\d\d?:[0-5]\d|\d\d?[./-]\d\d?[./-](20)?\d\d|\d{4}-\d\d-\d\d)\b`)
	// day heads a day's messages.
	day = regexp.MustCompile(`^\d\d? (` + plaintext.Months + `)(\pL*я|\pL*та)?(\PL|$)`)
	// talk ends a text after its last number.
	talk = regexp.MustCompile(`\d([^\pL\d]\D*)?$`)
)

// read gives the answers that are not blank, and the name if there is one. Without any label it is not labelled.
func (f *form) read(text string) (answers map[string]game.Cell, name string, labelled bool) {
	text, rest := f.gather(text)
	marks := f.marks(text)
	if len(marks) == 0 || len(text) >= reach || number.MatchString(text[:marks[0].start]) { // a number under no label must not be lost
		return nil, "", false
	}
	answers = map[string]game.Cell{}
	for i, m := range marks {
		value := text[m.end:]
		if i+1 < len(marks) {
			value = text[m.end:max(m.end, marks[i+1].start)]
		} else if m.label != "" && f.questions[m.label].numbers {
			value = f.questions[m.label].withoutTalk(value)
		}
		if cell := f.cell(m.label, value, i+1 == len(marks), len(marks) < len(f.questions)); m.label == "" {
			name = msg.Clip(cell.Text)
		} else if cell.Text != "" {
			answers[m.label] = cell
		}
	}
	f.addStrays(answers, marks, rest)
	return answers, name, true
}

// withoutTalk drops a «спасибо» or a time after the last answer, if that leaves as many numbers as are asked for.
func (q question) withoutTalk(value string) string {
	answer := value
	if at := stamp.FindStringIndex(value); at != nil && !number.MatchString(stamp.ReplaceAllString(value[at[0]:], "")) {
		answer = value[:at[0]]
	}
	at := talk.FindStringIndex(answer)
	if at == nil || q.count != 0 && len(number.FindAllString(answer, -1)) != q.count {
		return value
	}
	return answer[:at[0]+1]
}

// cell doubts an answer that goes over several rows, unless it has as many numbers as are asked for or, where that is
// not known, a label ends it. Where a label is lacking, it also doubts numbers to spare: they may be that answer.
func (f *form) cell(label, value string, last, lacking bool) game.Cell {
	value = strings.Trim(blanks.Replace(value), " \n;,*")
	cell, q := game.Cell{Text: plaintext.Tidy(value)}, f.questions[label]
	numbers := len(number.FindAllString(value, -1))
	whole := numbers == q.count || q.count == 0 && !last
	if strings.Contains(value, "\n") && !whole || lacking && q.count > 0 && numbers > q.count {
		cell.Source = game.Broken
	}
	return cell
}

var blanks = strings.NewReplacer("_", " ", "`", " ", "…", " ")
