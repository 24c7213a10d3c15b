package reword

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
)

// page is a task as a pupil would read it: in the teacher's words where it has them, and elsewhere in Kucha's.
type page struct {
	text string
	// own has the place of the rules, then of each question. It is empty for a part in Kucha's words.
	own []reader.Span
	// provisos are what Kucha prints under the teacher's words. They are no part of the text.
	provisos []string
}

func pageOf(task game.Task, key game.Answers) (p page, err error) {
	g, err := kinds.Open(task)
	if err != nil {
		return p, err
	}
	printed := g.Wording(msg.Russian).Statement(key, true)
	p.add(task.Text, printed.Rules)
	for i, q := range printed.Questions {
		p.text += fmt.Sprintf("Вопрос %d.\n", i+1)
		p.add(task.Ask[i].Text, q.Blocks)
	}
	return p, nil
}

// read fails unless the page is one whole statement with all the questions.
func (p page) read() (s reader.Statement, err error) {
	statements, err := reader.Read(p.text)
	if err != nil {
		return s, err
	}
	for _, s = range statements {
		if len(s.Unread) > 0 {
			return s, msg.New("reword.unread", excerpt(s.Unread[0].Text))
		}
	}
	if len(statements) != 1 || s.Whole() && len(s.Task.Ask) != len(p.own)-1 {
		return s, msg.New("reword.no_statement")
	}
	return s, firstOf(s.Problems)
}

func excerpt(text string) string { return msg.Clip(strings.Join(strings.Fields(text), " ")) }

func readPrinted(task game.Task, key game.Answers) (p page, s reader.Statement, err error) {
	if p, err = pageOf(task, key); err == nil {
		s, err = p.read()
	}
	return p, s, err
}

func (p *page) add(ownText string, blocks []doc.Block) {
	start := len(p.text)
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Paragraph:
			if b.Lead != "" {
				p.provisos = append(p.provisos, b.Text)
			} else {
				p.text += b.Text + "\n"
			}
		case doc.List:
			p.text += "– " + strings.Join(b, "\n– ") + "\n"
		}
	}
	var own reader.Span
	if !isBlank(ownText) {
		own = reader.Span{Start: start, End: len(p.text) - len("\n")}
	}
	p.own = append(p.own, own)
}

func within(inner, outer reader.Span) bool {
	return inner.Start >= outer.Start && inner.End <= outer.End
}

func (p page) isOwn(s reader.Span) bool {
	return slices.ContainsFunc(p.own, func(part reader.Span) bool { return within(s, part) })
}

// edit puts a text in the place of some bytes of the page.
type edit struct {
	reader.Span
	text string
}

// into gives a task the teacher's parts of the page, edited. An edit that lies within another is overruled.
func (p page) into(task game.Task, edits []edit) game.Task {
	slices.SortFunc(edits, func(a, b edit) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	edited := func(part reader.Span) string {
		var out strings.Builder
		for _, e := range edits {
			if within(e.Span, part) {
				out.WriteString(p.text[part.Start:e.Start] + e.text)
				part.Start = e.End
			}
		}
		return out.String() + p.text[part.Start:part.End]
	}
	task.Text, task.Ask = edited(p.own[0]), slices.Clone(task.Ask)
	for i := range task.Ask {
		task.Ask[i].Text = edited(p.own[i+1])
	}
	return task
}
