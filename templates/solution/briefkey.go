package solution

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/output/doc"
	"kucha/output/typeset"
	"kucha/templates/statement"
)

// BriefKey is the names and the answers alone, for marking by eye. That of a class takes one page.
func BriefKey(set *game.Set) doc.Document {
	const largestType, smallestType, mostOnAPage = 13, 9, 60
	lang, labels := msg.Lang(set.Lang), set.Labels()
	rows := [][]string{append([]string{lang.T("quiz.number"), lang.T("column.student")}, labels...)}
	for i := range set.Variants {
		v := &set.Variants[i]
		row := append([]string{strconv.Itoa(v.Number), v.Student}, make([]string, len(labels))...)
		for _, number := range v.PrintedAs {
			row[1] = doc.Sentences(row[1], lang.T("paper.printed_as", number))
		}
		if v.Passed != nil {
			row[1] = doc.Sentences(row[1], lang.T("retake.plus", game.PointsOf(v.Passed)))
		}
		texts := KeyTexts(v, lang)
		for n, answer := range v.Key() {
			row[2+slices.Index(labels, answer.Label)] = texts[n]
		}
		rows = append(rows, row)
	}
	shares, size := fitColumns(rows)
	title := doc.Title{Text: statement.Heading(set), Left: lang.T("tab.key"), Right: lang.T("sheet.code", set.Code)}
	return doc.Single(statement.Heading(set), lang, min(largestType, max(smallestType, size)), doc.Section{
		Placement: choose.If(len(rows) <= mostOnAPage, doc.OwnPages, doc.NewPage),
		Blocks:    []doc.Block{title, doc.Table{Widths: shares, Rows: rows}},
	})
}

// fitColumns shares the line among columns by their longest texts, and gives the size of type that wraps none
// but the very long ones.
func fitColumns(rows [][]string) (shares []float64, size float64) {
	const padding, widest = 0.9 * doc.PointMM, 17 * doc.PointMM // in type of one point
	shares = make([]float64, len(rows[0]))
	var total float64
	for column := range shares {
		for i, row := range rows {
			width := typeset.Width(row[column], 1, choose.If(i == 0, doc.Bold, doc.Regular))
			shares[column] = max(shares[column], min(widest, width)+padding)
		}
		total += shares[column]
	}
	for column := range shares {
		shares[column] /= total
	}
	return shares, typeset.LineWidth / total
}
