// Package reading composes the account of how a statement was read.
package reading

import (
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/templates/settle"
	"kucha/templates/solution"
)

var roles = map[reader.Role]string{
	reader.RolePlayers: "role.players", reader.RolePiles: "role.piles", reader.RoleMoves: "role.moves",
	reader.RoleRestriction: "role.restriction", reader.RoleExample: "role.example", reader.RoleEnd: "role.end",
	reader.RoleWinner: "role.winner", reader.RoleStart: "role.start", reader.RoleRange: "role.range",
	reader.RoleQuestion: "role.question", reader.RoleHeading: "role.heading", reader.RoleAside: "role.aside",
	reader.RoleAnswer: "role.answer",
}

// Marked is the text, a phrase to a row, each with its role.
func Marked(file string, number int, s reader.Statement, settled []settle.Replaced, lang msg.Lang) []doc.Block {
	var table doc.Table
	for _, m := range marks(s, settled, lang) {
		table.Rows = append(table.Rows, []string{m.label, oneLine(m.Text)})
		if m.role == settledRole {
			table.Rows = append(table.Rows, []string{"", Meaning(m.means, lang)})
		}
	}
	return []doc.Block{doc.Heading{Text: lang.T("read.task", number, file)}, table}
}

// Understood is the rules and the questions in Kucha's own words, with the answers.
func Understood(g kind.Game, key game.Answers, lang msg.Lang) []doc.Block {
	return append([]doc.Block{doc.Heading{Text: lang.T("read.understood")}}, solution.Answers(g, key, lang)...)
}

// Reasons quotes each unread sentence and each mismatch.
func Reasons(s reader.Statement) (reasons []*msg.Text) {
	for _, unread := range s.Unread {
		reasons = append(reasons, msg.New("read.unread", oneLine(unread.Text)))
	}
	for _, p := range s.Problems {
		reasons = append(reasons, p.Message)
	}
	return reasons
}

// Faults says why a statement has no answers, and what else is odd about it.
func Faults(s reader.Statement, lang msg.Lang) (blocks []doc.Block) {
	var reasons, notes doc.List
	for _, reason := range Reasons(s) {
		reasons = append(reasons, lang.Show(reason))
	}
	for _, note := range s.Notes {
		notes = append(notes, lang.Show(note.Message))
	}
	if len(reasons) > 0 {
		blocks = append(blocks, doc.Heading{Text: lang.T("read.no_answers")}, reasons, doc.Prose(lang.T("read.cure")))
	}
	if len(notes) > 0 {
		blocks = append(blocks, doc.Heading{Text: lang.T("read.notes")}, notes)
	}
	return blocks
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", " ") }

// Meaning says what a sentence is taken to mean.
func Meaning(means string, lang msg.Lang) string {
	if means == "" {
		return lang.T("settle.nothing")
	}
	return lang.T("settle.means", strings.TrimSuffix(means, "."))
}

// Flags says what to type to settle each doubt.
func Flags(doubts []settle.Doubt, all string, lang msg.Lang) (blocks []doc.Block) {
	if len(doubts) == 0 {
		return nil
	}
	flag := lang.T("option.settle") + " "
	blocks = []doc.Block{doc.Heading{Text: lang.T("settle.title")}, doc.Prose(lang.T("settle.to_type"))}
	for _, d := range doubts {
		var table doc.Table
		for _, o := range d.Options {
			table.Rows = append(table.Rows, []string{flag + o.Choice, Meaning(lang.Show(o.Means), lang)})
		}
		table.Rows = append(table.Rows, []string{flag + `"` + d.Tag() + `=…"`, lang.T("settle.own")})
		blocks = append(blocks, doc.Prose("«"+oneLine(d.Text)+"»"), table)
	}
	if all != "" {
		blocks = append(blocks, doc.Prose(lang.T("settle.all_nothing")+": "+flag+all))
	}
	return blocks
}
