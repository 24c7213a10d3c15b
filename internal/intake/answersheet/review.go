package answersheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// reviewColumns finds the columns of the sheet that check writes of photographs, by their titles.
type reviewColumns []string

func (c reviewColumns) of(key string) int {
	return slices.IndexFunc(c, func(title string) bool {
		return title == msg.Russian.T(key) || title == msg.English.T(key)
	})
}

// ShotTag tells a row's photograph and paper, and by a digit for each answer which of them were read for sure.
// The paper's own code would make the sheet look like a chat.
func ShotTag(set *game.Set, v *game.Variant, shot string, read map[string]game.Cell) string {
	shot += "."
	for _, key := range v.Key() {
		if read[key.Label].Doubt == "" {
			shot += "1"
		} else {
			shot += "0"
		}
	}
	return shot + paperTag(set, v)
}

func paperTag(set *game.Set, v *game.Variant) string { return fmt.Sprint("/", v.Number, "/", set.Code) }

// ReadReview reads the sheet in which the teacher has corrected the readings of photographs.
// It gives nil for any other table.
func ReadReview(file string, tables []sheet.Table, set *game.Set) (rows []game.Reviewed) {
	columns := reviewColumns(tables[0].Rows[0].Texts())
	if columns.of("pile.column") < 0 {
		return nil
	}
	for _, row := range tables[0].Rows[1:] {
		text := func(key string) string { return plaintext.Tidy(row.At(columns.of(key)).Text) }
		tag := text("pile.column")
		shot, _, _ := strings.Cut(tag, "/")
		shot, sure, _ := strings.Cut(shot, ".")
		number, _ := strconv.Atoi(text("column.variant")) // there is no variant 0
		one, v := game.Reviewed{Shot: shot}, set.Variant(number)
		var flaw *msg.Text
		switch one.Row, one.Student = row.Number, text("column.name"); {
		case tag != "" && !strings.HasSuffix(tag, "/"+set.Code):
			flaw = msg.New("pile.other_set", set.Code)
		case v == nil:
			flaw = msg.New("check.no_variant")
		case tag != "" && !strings.HasSuffix(tag, paperTag(set, v)):
			flaw = msg.New("pile.other_variant", number)
		default:
			columns.readAnswers(row, v, &one.Reading)
			for i, key := range v.Key() {
				if i < len(sure) && sure[i] == '1' {
					one.Filled = append(one.Filled, key.Label)
				}
			}
		}
		if flaw != nil {
			one.Flaw = msg.InBoth(msg.New("common.at", file, msg.New("common.at", msg.New("check.row", row.Number), flaw)))
		}
		rows = append(rows, one)
	}
	return rows
}

func (c reviewColumns) readAnswers(row sheet.Row, v *game.Variant, into *game.Reading) {
	into.Variant, into.Answers = v.Number, map[string]game.Cell{}
	for _, key := range v.Key() {
		cell := game.Cell{Text: game.Unsure} // a column that has been deleted settles nothing
		if column := slices.Index(c, key.Label); column >= 0 {
			cell = game.Cell{Text: plaintext.Tidy(row.At(column).Text), Source: sources[row.At(column).Kind]}
			cell.Address = sheet.ColumnName(column) + strconv.Itoa(row.Number)
		}
		into.Answers[key.Label] = cell
	}
	into.SaysAbsent = AsTeacherTypes(into.Answers)
}

// AsTeacherTypes takes a plus among some cells for the key's answer, and reports whether they only say «absent».
func AsTeacherTypes(cells map[string]game.Cell) (absent bool) {
	answered := false
	for label, cell := range cells {
		switch {
		case SaysAbsent(cell.Text):
			absent = true
		case IsTick(cell.Text):
			cell.Source = game.Tick
			cells[label], answered = cell, true
		case !plaintext.IsDash(strings.Trim(cell.Text, game.Unsure)):
			answered = true
		}
	}
	return absent && !answered
}
