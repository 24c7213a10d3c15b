package piles

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind/piles/spreadsheet"
	"kucha/output/doc"
)

func (s Solver) Spreadsheet(key game.Answers, lang msg.Lang) (doc.Workbook, error) {
	return spreadsheet.Build(s.Game(), key, s.game.Wording(lang), lang)
}

func (s Solver) HasSpreadsheet(key game.Answers) bool { return spreadsheet.Possible(s.Game(), key) }
