package app

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/school"
	"kucha/output/doc"
	"kucha/output/typeset"
)

// MissingLetters warns of each of a set's own texts that its PDF files cannot show as written.
func MissingLetters(set *game.Set) []*msg.Text {
	var p proof
	p.read(set.Title, "print.in_title")
	for i := range set.Variants {
		v := &set.Variants[i]
		p.read(v.Student, "print.in_name")
		for _, hint := range v.Hints {
			p.read(hint, "print.in_wording", v.Number)
		}
		for _, one := range v.Games {
			p.read(one.Task.Text, "print.in_wording", v.Number)
			for _, q := range one.Task.Ask {
				p.read(q.Label, "print.in_label")
				p.read(q.Text, "print.in_wording", v.Number)
			}
		}
	}
	return p.warnings()
}

// MissingOnSlips is MissingLetters for the slips that are handed back after marking.
func MissingOnSlips(marked *school.Report) []*msg.Text {
	var p proof
	for _, result := range marked.Results {
		p.read(marked.Set.Title, "print.in_title")
		p.read(result.Author.Name, "print.in_name")
		for _, mark := range result.Marks {
			p.read(mark.Label, "print.in_label")
			p.read(mark.Cell.Text, "print.in_answer", result.Variant)
		}
	}
	return p.warnings()
}

// MissingLetters warns of the task's own texts that a typeset Explanation cannot show as written.
func (s *Study) MissingLetters() []*msg.Text {
	var p proof
	p.read(s.task.Title, "print.in_title")
	for _, q := range s.task.Ask {
		p.read(q.Label, "print.in_label")
	}
	return p.warnings()
}

// proof gathers a warning for each distinct text that has a letter which the font lacks.
type proof struct {
	faulty map[string]bool
	found  []*msg.Text
}

const (
	mostLetterWarnings = 30
	mostLettersNamed   = 10
)

// read checks a text, which the key and its arguments describe.
func (p *proof) read(text, key string, args ...any) {
	if p.faulty[text] {
		return
	}
	lacking := typeset.Lacking(text)
	if lacking == nil {
		return
	}
	if p.faulty == nil {
		p.faulty = map[string]bool{}
	}
	p.faulty[text] = true
	if len(p.found) < mostLetterWarnings {
		quoted := excerpt(text, lacking[0])
		printed := typeset.Clean(quoted, doc.Regular)
		p.found = append(p.found, msg.New("print.missing", msg.New(key, args...), quoted, named(lacking), printed))
	}
}

func (p *proof) warnings() []*msg.Text {
	if more := len(p.faulty) - len(p.found); more > 0 {
		return append(p.found, msg.New("print.missing_more", more))
	}
	return p.found
}

// named gives each letter with its code, since a terminal may lack it too.
func named(letters []rune) (names []string) {
	for _, r := range letters[:min(len(letters), mostLettersNamed)] {
		names = append(names, fmt.Sprintf("%c (%U)", r, r))
	}
	if len(letters) > len(names) {
		names = append(names, "…")
	}
	return names
}

// excerpt is a short text whole, or the part of a long one around a letter.
func excerpt(text string, letter rune) string {
	const before = 60 // msg.Clip leaves 80 in all
	runes := []rune(plaintext.Tidy(norm.NFC.String(strings.ToValidUTF8(text, "\ufffd"))))
	if at := slices.Index(runes, letter); at > before {
		return "…" + msg.Clip(string(runes[at-before/2:]))
	}
	return msg.Clip(string(runes))
}
