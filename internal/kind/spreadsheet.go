package kind

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/output/doc"
)

// Tabulated is the Solver of a game that a spreadsheet may be able to solve.
type Tabulated interface {
	// Spreadsheet is a workbook whose formulas work the key out. An error says why this game can have none.
	Spreadsheet(key game.Answers, lang msg.Lang) (doc.Workbook, error)
	// HasSpreadsheet tells the same without writing the formulas.
	HasSpreadsheet(key game.Answers) bool
}
