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

// What a line has beside its code and its answers.
const (
	Tag   = "#kucha"
	Blank = "___"
)

// form cuts the text after a code into the answers to one paper.
type form struct {
	questions map[string]question
	// labels leads from a label's words to its question's; that of the pupil's name leads to "".
	labels map[string]string
	// label matches one with the sign after it.
	label *regexp.Regexp
}

// newForm also takes labels without a beginning that they all share.
func newForm(questions map[string]question, shared string) *form {
	f := &form{questions: questions, labels: map[string]string{}}
	var spelt []string
	add := func(typed, label string) {
		f.labels[plaintext.Phrase(typed)] = label
		typed = regexp.QuoteMeta(plaintext.PlainDashes(plaintext.Tidy(typed)))
		spelt = append(spelt, strings.NewReplacer(" ", `\s`, `\.`, `(?:\. ?| )`).Replace(typed))
	}
	for _, lang := range msg.Languages {
		add(lang.T("chat.name"), "")
	}
	for _, label := range slices.Sorted(maps.Keys(questions)) {
		add(label, label)
		add(strings.TrimPrefix(label, shared), label)
	}
	const before, sign = `(?i)(?:^|[^\pL\d])(?:№ ?|задание\s|task\s)?`, `\s?([:)=]|[.-] )`
	f.label = regexp.MustCompile(before + "(" + strings.Join(spelt, "|") + ")" + sign)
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
// A full stop or a dash may also follow a number of an answer, and so makes a label only where an answer has ended.
func (f *form) marks(text string) (found []mark) {
	first := ""
	for _, at := range f.label.FindAllStringSubmatchIndex(text, -1) {
		label, sign := f.labels[plaintext.Phrase(text[at[2]:at[3]])], text[at[4]:at[5]]
		if len(sign) > 1 && !afterAnswer.MatchString(text[:at[2]]) {
			continue
		}
		first = cmp.Or(first, sign)
		seen := slices.ContainsFunc(found, func(m mark) bool { return m.label == label })
		if !seen && (sign == first || label == "") {
			found = append(found, mark{label, at[0], at[1]})
		}
	}
	return found
}

var (
	number = regexp.MustCompile(`\d+`)
	// strayLabel matches a text with a number, or with a numeral that is not the paper's, before the first label.
	strayLabel  = regexp.MustCompile(`\d|\b[IVX]+$`)
	afterAnswer = regexp.MustCompile(`(^|[\n;,])\D*$`)
	// stamp is the time or the date that a messenger puts beside a message.
	stamp = regexp.MustCompile(`\b(\d\d?:[0-5]\d|\d\d?[./-]\d\d?[./-](20)?\d\d|\d{4}-\d\d-\d\d)\b`)
	// day heads a day's messages.
	day = regexp.MustCompile(`^\d\d? (` + plaintext.Months + `)(\pL*я|\pL*та)?(\PL|$)`)
	// talk ends a text after its last number.
	talk = regexp.MustCompile(`\d([^\pL\d]\D*)?$`)
	// words is a text from its first word that is too long to stand between numbers.
	words = regexp.MustCompile(`(?s)\pL{3}.*`)
	// capitals opens a text with a name.
	capitals = regexp.MustCompile(`^(\p{Lu}[\pL'.-]* ?)+`)
	blanks   = strings.NewReplacer("_", " ", "`", " ", "…", " ")
)

// message is what a line says.
type message struct {
	// answers has none that is blank.
	answers map[string]game.Cell
	name    string
	// cutShort marks a line that ends in an ellipsis before its last label, as the quotation in a reply does.
	cutShort bool
}

// read gives nil for a line with no label, or with a number that is under none.
func (f *form) read(text string) *message {
	text, marks, rest := f.gather(text)
	if len(marks) == 0 || len(text) >= reach || strayLabel.MatchString(text[:marks[0].start]) {
		return nil
	}
	said := &message{answers: map[string]game.Cell{}}
	said.cutShort = len(marks) < len(f.questions) && (strings.HasSuffix(text, "...") || strings.HasSuffix(text, "…"))
	for i, m := range marks {
		value, last := text[m.end:], i+1 == len(marks)
		if !last {
			value = text[m.end:max(m.end, marks[i+1].start)]
		}
		value = strings.Trim(blanks.Replace(value), " \n;,*")
		if m.label == "" {
			said.name = nameIn(value)
		} else if value != "" {
			cell := f.questions[m.label].cell(value, last)
			if last && said.cutShort {
				cell.Source = game.Broken
			}
			said.answers[m.label] = cell
		}
	}
	if len(said.answers) < len(f.questions) {
		f.doubtLacking(said.answers, marks[len(marks)-1].label, rest)
	}
	return said
}

func nameIn(text string) string {
	text = plaintext.Tidy(stamp.ReplaceAllString(text, ""))
	if name := capitals.FindString(text); name != "" && !number.MatchString(text) {
		text = strings.TrimSpace(name)
	}
	return msg.Clip(text)
}

// cell doubts an answer that goes over several rows, unless it has as many numbers as are asked for or, where
// that is not known, a label ends it. The last answer loses the talk after it.
func (q question) cell(value string, last bool) (cell game.Cell) {
	if last && q.numbers {
		var sure bool
		if value, sure = q.withoutTalk(value); !sure {
			cell.Source = game.Broken
		}
	}
	whole := count(value) == q.count || q.count == 0 && !last
	if strings.Contains(value, "\n") && !whole {
		cell.Source = game.Broken
	}
	cell.Text = plaintext.Tidy(value)
	return cell
}

func count(text string) int { return len(number.FindAllStringIndex(text, -1)) }

// withoutTalk drops a «спасибо» or a time. Talk with a number in it may be a part of the answer: «18 или 17».
func (q question) withoutTalk(value string) (answer string, sure bool) {
	if at := stamp.FindStringIndex(
		value,
	); at != nil && at[0] > 0 &&
		count(stamp.ReplaceAllString(value[at[0]:], "")) == 0 {
		value = value[:at[0]]
	}
	if at := talk.FindStringIndex(value); at != nil && (q.count == 0 || count(value) == q.count) {
		return value[:at[0]+1], true
	}
	first := number.FindStringIndex(value)
	if first == nil || !words.MatchString(value[first[1]:]) {
		return value, true
	}
	return value[:first[1]] + words.ReplaceAllString(value[first[1]:], "…"), false
}
