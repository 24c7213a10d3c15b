package journal

import (
	"fmt"
	"testing"

	"kucha/checker"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	kit "kucha/internal/testing/testkit"
)

func TestAJournalKeepsEveryPupilsPlace(t *testing.T) {
	marked := func(grade int, mark checker.Mark) school.Score {
		mark.Label = "19"
		return school.Score{Result: &checker.Result{Grade: grade, Marks: []checker.Mark{mark}}}
	}
	j := &school.Journal{Columns: []school.Column{{Scores: map[school.PupilID]school.Score{
		1: marked(2, checker.Mark{}), 2: marked(5, checker.Mark{Points: 1}),
		3: {Absent: true}, 4: marked(0, checker.Mark{Pending: true}), 5: {Expected: true},
	}}}}
	_ = j.Class.Enrol("А", "Б", "В", "Г", "Д")
	j.Class.Pupils[0].Left = true
	if got := Column(j.Class, j.Columns[0], msg.Russian); got != "5\nн\n\n\n" {
		t.Errorf("the column is %q", got)
	}
	var rows [][]any
	marks := Workbook(j, msg.Russian).Sheets[0]
	for i := range marks.Rows {
		var values []any
		for _, cell := range kit.Must(marks.Row(i))(t)[1:5] {
			values = append(values, cell.Value)
		}
		rows = append(rows, values)
	}
	want := "[[Б 5 5 1] [В н <nil> <nil>] [Г ? ? <nil>] [Д <nil> <nil> <nil>] [А — выбыл(а) 2 2 0]]"
	if got := fmt.Sprint(rows); got != want {
		t.Errorf("got %s", got)
	}
}
