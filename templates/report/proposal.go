package report

import (
	"cmp"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/intake/answersheet"
	"kucha/output/doc"
)

// Proposal shows, in a terminal, a table that could not be read for sure, with the flags that would read it.
func Proposal(p *answersheet.Proposal, labels []string, flags string, lang msg.Lang) doc.Document {
	const longestCell = 14
	uses := make([]string, len(p.Letters))
	for i, letter := range p.Letters {
		uses[i] = cmp.Or(p.Use(letter), "·")
	}
	table := doc.Table{Rows: [][]string{p.Letters, uses}}
	for _, row := range append([][]string{p.Headers}, p.Rows...) {
		if strings.Join(row, "") == "" {
			continue
		}
		var cells []string
		for _, text := range row {
			cells = append(cells, shorten(text, longestCell))
		}
		table.Rows = append(table.Rows, cells)
	}
	blocks := []doc.Block{table, doc.Prose(lang.T("check.proposal_blank", labels))}
	if p.Works {
		blocks = []doc.Block{table, doc.Prose(lang.T("check.proposal_flags")), doc.Code(flags)}
	}
	return doc.Single("", lang, 0, doc.Section{Blocks: blocks})
}
