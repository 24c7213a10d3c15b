package school

import (
	"fmt"
	"testing"

	"kucha/checker"
	"kucha/game"
)

func TestAListIsEdited(t *testing.T) {
	var c Class
	must(t, c.Enrol("Андреева Анна", "Ёлкин Егор", "Яковлев Яков"))
	if _, err := c.AddNewcomer("анна  андреева"); err == nil {
		t.Error("one name is listed twice")
	}
	newcomer, err := c.AddNewcomer("Жукова Жанна")
	must(t, err)
	must(t, c.Edit(1, PupilEdit{Name: "Юдина Анна", Number: 3}))
	must(t, c.Merge(3, newcomer))
	got := fmt.Sprint(c.Pupils)
	if got != "[{2 Ёлкин Егор [] false} {4 Жукова Жанна [Яковлев Яков] false} {1 Юдина Анна [Андреева Анна] false}]" {
		t.Errorf("got %s", got)
	}
}

func TestAWorkIsSummedUpOverThoseWhoHaveAMark(t *testing.T) {
	column := Column{Scores: map[PupilID]Score{1: {Absent: true}, 2: {Expected: true}}}
	for i, grade := range []int{5, 4, 4, 3, 2, 2, 0} {
		column.Scores[PupilID(10+i)] = Score{Result: &checker.Result{Grade: grade}}
	}
	if s := column.Summary(); s.Passing().Percent() != 67 || s.Quality().Percent() != 50 || s.Absent != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestAMarkThatMayYetBeBeatenIsNoNumber(t *testing.T) {
	sure := func(grade int) Score { return Score{Result: &checker.Result{Grade: grade, AtBest: grade}} }
	upTo := func(grade int) Score { return Score{Result: &checker.Result{AtBest: grade}} }
	for _, test := range []struct {
		first, retake Score
		want          int
	}{
		{upTo(4), sure(2), 0}, {sure(2), upTo(5), 0}, {sure(4), Score{Asked: true}, 0},
		{upTo(4), sure(4), 4}, {sure(5), Score{Asked: true}, 5}, {sure(3), Score{Absent: true}, 3},
	} {
		j := Journal{Columns: []Column{
			{SetID: 1, Set: &game.Set{Code: "A"}, Scores: map[PupilID]Score{1: test.first}},
			{SetID: 2, Set: &game.Set{Code: "B", RetakeOf: "A"}, Scores: map[PupilID]Score{1: test.retake}},
		}}
		j.Arrange()
		mean, waits := j.Average(1)
		if got := j.Columns[0].Final[1].Grade(); got != test.want || mean != float64(got) || waits != (got == 0) {
			t.Errorf("%+v: got %d, and an average of %v", test, got, mean)
		}
	}
}
