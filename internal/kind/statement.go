package kind

import (
	"slices"

	"kucha/internal/base/msg"
	"kucha/output/doc"
)

// Statement is a variant as a pupil reads it, before any layout.
type Statement struct {
	Rules     []doc.Block
	Questions []Asked
}

// Asked is one question of a statement. Cells is how many numbers answer it, or 0 for a list.
type Asked struct {
	Label  string
	Blocks []doc.Block
	Cells  int
	// Rules are those of a further game of the paper, which begins with this question.
	Rules []doc.Block
}

// Blocks lays the statement out as on the exam paper, with or without cells for the answers.
func (s Statement) Blocks(lang msg.Lang, cells bool) []doc.Block {
	blocks := slices.Clone(s.Rules)
	for _, q := range s.Questions {
		task := doc.Task{Label: q.Label, Blocks: slices.Clone(q.Blocks)}
		if cells {
			boxes := doc.Cells{Label: lang.T("sheet.answer"), Count: max(1, q.Cells), Wide: q.Cells == 0}
			task.Blocks = append(task.Blocks, boxes)
		}
		blocks = append(append(blocks, q.Rules...), task)
	}
	return blocks
}
