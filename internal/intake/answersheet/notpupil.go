package answersheet

import (
	"slices"
	"strconv"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// isNotAPupil recognises totals, the most points, a signature, a repeated header and the header's lower storey.
func (r *rowReader) isNotAPupil(row sheet.Row, name string, first bool) bool {
	if !slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return !c.Blank() && !c.FromAbove }) {
		return true
	}
	variant := row.Join(r.roles[roleVariant])
	if _, listed := r.list.Find(name); !listed && sheet.IsTestPupil(name) {
		r.warn(row, name, msg.New("check.test_pupil"))
		return true
	}
	if r.isSummary(row, name, variant) {
		if _, listed := r.list.Find(name); listed {
			return false
		}
		if _, numbered := variantNumber(variant); numbered && name != "" {
			r.warn(row, name, msg.New("check.summary_row"))
		}
		return true
	}
	repeats := func(role string) bool {
		columns := r.roles[role]
		if len(columns) == 0 || columns[0] >= len(r.headers) || row.At(columns[0]).Blank() {
			return false
		}
		return plaintext.Tidy(row.At(columns[0]).Text) == plaintext.Tidy(r.headers[columns[0]])
	}
	return repeats(roleVariant) || repeats(roleName) || first && isLowerStorey(row, name, variant)
}

var mostWord = sheet.AnyOf(`макс|max`)

func (r *rowReader) isSummary(row sheet.Row, name, variant string) bool {
	opening := slices.IndexFunc(row.Cells, func(c sheet.Cell) bool { return !c.Blank() })
	text := row.Cells[opening].Text
	if slices.Contains(r.roles[roleName], opening) {
		text = name // a surname in a column of its own may be a total's word
	}
	switch {
	case r.isAnswerColumn(opening):
		return false
	case sheet.IsSummary(text):
		return true
	case variant != "" && !plaintext.IsDash(variant) && !row.At(r.roles[roleVariant][0]).FromLeft:
		return false
	case mostWord.MatchString(plaintext.Phrase(name)): // a pupil, unless all his answers are 1
		return !slices.ContainsFunc(allColumns(r.answers), func(column int) bool {
			return !row.At(column).Blank() && !holdsPoints([]sheet.Row{row}, column)
		})
	}
	return sheet.IsSummary(name) || sheet.IsSignature(text)
}

// isLowerStorey recognises a row that numbers the columns, or names the parts of an answer.
func isLowerStorey(row sheet.Row, name, variant string) bool {
	numbering, subheads := len(row.Cells) > 2 && name != "", name == "" && variant == ""
	namesAPart := func(word string) bool { return partNumbers[word] > 0 || !plaintext.IsDigit(word[0]) }
	for column, cell := range row.Cells {
		if words := plaintext.Words(cell.Text); len(words) > 0 {
			numbering = numbering && cell.Text == strconv.Itoa(column+1)
			subheads = subheads && slices.ContainsFunc(words, namesAPart)
		}
	}
	return numbering || subheads
}

func (r *rowReader) isAnswerColumn(column int) bool {
	holds := func(b block) bool {
		return slices.ContainsFunc(r.labels, func(label string) bool { return slices.Contains(b.answers[label], column) })
	}
	return holds(r.layout.block) || slices.ContainsFunc(r.later, holds)
}
