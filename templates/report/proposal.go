package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/intake/answersheet"
	"kucha/output/doc"
)

// Proposal shows, in a terminal, a table that could not be read for sure, with the flags that would read it.
func Proposal(p *answersheet.Proposal, labels []string, lang msg.Lang) doc.Document {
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
		blocks = []doc.Block{table, doc.Prose(lang.T("check.proposal_flags")), doc.Code(flagsOf(p.Options))}
	}
	return doc.Single("", lang, 0, doc.Section{Blocks: blocks})
}

func flagsOf(opts answersheet.Options) string {
	var flags []string
	if opts.Worksheet != "" {
		flags = append(flags, "--sheet", quoted(opts.Worksheet))
	}
	if opts.Pupils != "" {
		flags = append(flags, "--pupils", opts.Pupils)
	}
	for _, what := range slices.Sorted(maps.Keys(opts.Columns)) {
		flags = append(flags, "--column", quoted(what+"="+opts.Columns[what]))
	}
	return strings.Join(flags, " ")
}

// quoted keeps a user's text one argument, and no more than text, when it is pasted into a shell.
// Double quotes are the only ones that Windows knows, so they are used wherever they are enough.
func quoted(text string) string {
	switch {
	case strings.ContainsAny(text, "\"$`!%\\"):
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	case strings.ContainsAny(text, " '&|;<>()#~^{},*?[]@"):
		return `"` + text + `"`
	}
	return text
}
