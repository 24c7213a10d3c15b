package answersheet

import (
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/intake/sheet"
)

// warnOfCorrections names the cells that were read without their struck-out part.
func (r *rowReader) warnOfCorrections() {
	var corrected []string
	for _, row := range r.body {
		for column, cell := range row.Cells {
			if cell.Corrected && !cell.FromLeft && !cell.FromAbove {
				corrected = append(corrected, r.address(row, column))
			}
		}
	}
	if corrected != nil {
		r.warnings = append(r.warnings, msg.New("check.corrected_cells", msg.SomeOf(corrected)))
	}
}

// struckOwner keeps a row from being marked if its name or its variant is struck out.
func (r *rowReader) struckOwner(row sheet.Row) *msg.Text {
	for _, column := range slices.Concat(r.roles[roleName], r.roles[roleVariant]) {
		if row.At(column).Kind == sheet.StruckOut {
			return msg.New("check.struck_owner", r.address(row, column))
		}
	}
	return nil
}
