package statement

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/output/doc"
)

// unaskedFill shades the games that a pupil does not retake.
var unaskedFill = doc.RGB(0xD9D9D9)

// BlankAnswers is the sheet into which the teacher types the pupils' answers.
func BlankAnswers(set *game.Set) doc.Workbook {
	lang, labels := msg.Lang(set.Lang), set.Labels()
	columns := []doc.Column{
		{Title: lang.T("column.name"), Least: 32, TypeInto: true},
		{Title: lang.T("column.variant"), Centred: true},
	}
	for _, label := range labels {
		columns = append(columns, doc.Column{Title: label, Centred: true, TypeInto: true, Least: 14})
	}
	columns = append(columns, doc.Column{Title: lang.T("column.code"), Centred: true})
	sheet := doc.Sheet{Name: lang.T("tab.answers"), Columns: columns, FrozenColumns: 2, Rows: len(set.Variants)}
	sheet.Row = func(i int) ([]doc.Cell, error) {
		row := make([]doc.Cell, len(columns))
		if student := set.Variants[i].Student; student != "" {
			row[0].Value = student
		}
		if v := &set.Variants[i]; v.Passed != nil {
			key := v.Key()
			for column, label := range labels {
				if _, asked := key.Of(label); !asked {
					row[2+column].Fill = unaskedFill
				}
			}
		}
		row[1].Value, row[len(row)-1].Value = set.Variants[i].Number, set.Code
		return row, nil
	}
	return doc.Workbook{Title: HeadingWithCode(set), Sheets: []doc.Sheet{sheet}}
}
