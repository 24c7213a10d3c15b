package chat

import (
	"cmp"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
)

// Reader reads the lines that are for one set.
type Reader struct {
	set    *game.Set
	papers map[string]*game.Variant
	// forms has what each paper asks, and under nil what any of them does.
	forms map[*game.Variant]*form
}

// NewReader prepares for a set's lines.
func NewReader(set *game.Set) *Reader {
	unknown := map[string]question{}
	for _, label := range set.Labels() {
		unknown[label] = question{numbers: true}
	}
	return &Reader{set, set.Papers(), map[*game.Variant]*form{nil: newForm(unknown, "")}}
}

// Read gives a line's answers, or its flaw. A line that still has all its blanks, as in the task that
// the teacher sent, has neither.
func (r *Reader) Read(l Line) (read game.Reading, err error) {
	read.Row, read.Quoted = l.number, l.quoted
	text := strings.ToValidUTF8(l.text, "")
	v, end := r.paper(l)
	if v == nil {
		end = r.forms[nil].firstLabel(text)
		read.SpoiltCode = cmp.Or(msg.Clip(strings.Trim(plaintext.Tidy(text[:end]), " :;,.")), "—")
		v = r.nearest(read.SpoiltCode)
	}
	if v != nil {
		read.Variant = v.Number
	}
	f, err := r.formOf(v)
	if err != nil {
		return read, err
	}
	row := msg.Clip(plaintext.Tidy(Tag + " " + text[:end+firstRow(text[end:])]))
	switch said := f.read(text[end:]); {
	case v == nil && r.isOfAnotherSet(read.SpoiltCode):
		read.Flaw = msg.InBoth(msg.New("chat.other_set", row, r.set.Code))
	case said == nil:
		read.Flaw = msg.InBoth(msg.New("chat.no_answers", row, r.set.Variants[0].Key()[0].Label))
	default:
		read.Answers, read.Student, read.Quoted = said.answers, said.name, read.Quoted || said.cutShort
	}
	return read, nil
}

// firstRow is the length of a text's first row.
func firstRow(text string) int {
	row, _, _ := strings.Cut(text, "\n")
	return len(row)
}

func (r *Reader) formOf(v *game.Variant) (*form, error) {
	if f := r.forms[v]; f != nil {
		return f, nil
	}
	questions := map[string]question{}
	for i, one := range v.Games {
		g, err := kinds.OfVariant(v, i)
		if err != nil {
			return nil, err
		}
		for n, answer := range one.Answers {
			questions[v.Label(i, answer.Label)] = questionOf(g.Form(n), len(answer.Values))
		}
	}
	var numeral string
	if v.Several() && len(v.Games) == 1 { // a retake of one game
		numeral = v.Label(0, "")
	}
	r.forms[v] = newForm(questions, numeral)
	return r.forms[v], nil
}

// question is how an answer is written, as far as its question tells.
type question struct {
	numbers bool
	// count is how many numbers it has, or 0 if the question does not say.
	count int
}

func questionOf(f kind.Form, values int) question {
	if f.Notation != nil || f.List || f.AnyOf || f.Optional != nil {
		return question{numbers: f.Notation == nil || f.Runs}
	}
	return question{true, cmp.Or(f.Size, values)}
}
