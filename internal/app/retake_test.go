package app_test

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/generator"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	kit "kucha/internal/testing/testkit"
)

// sat marks rows such as "Анна 1 +++ ++-": a name, a variant, and for each game of the whole work its
// right, wrong and blank (.) answers. The columns are those of the whole work.
func sat(t *testing.T, set *game.Set, rows ...string) *school.Report {
	t.Helper()
	csv := "ФИО;Вариант;I.19;I.20;I.21;II.19;II.20;II.21\n"
	for _, row := range rows {
		var name, first, second string
		var number int
		_, _ = fmt.Sscan(row, &name, &number, &first, &second)
		csv += fmt.Sprint(name, ";", number)
		for i, answer := range set.Variant(number).Whole().Key() {
			csv += ";" + map[byte]string{'+': msg.Join(answer.Values, " "), '-': "1"}[(first + second)[i]]
		}
		csv += "\n"
	}
	marking := app.Marking{Checker: checker.Options{Scale: kit.Must(checker.ParseScale("2,4,6"))(t)}, Attempt: school.Last}
	return kit.Must(app.MarkFiles(t.Context(), set, marking, app.Upload{Name: "a.csv", Data: []byte(csv)}))(t)
}

func scores(r *school.Report) (text string) {
	for _, result := range r.Results {
		text += fmt.Sprintf("%s %d/%d=%d; ", result.Author.Name, result.Earned(), result.OutOf(), result.Grade)
	}
	return text
}

// papers lists each paper's owner and its games, as they are after the set is stored.
func papers(t *testing.T, set *game.Set) (text string) {
	var file bytes.Buffer
	if err := set.WriteJSON(&file); err != nil {
		t.Fatal(err)
	}
	for _, v := range kit.Must(game.ReadSet(&file))(t).Variants {
		text += v.Student
		for n := range v.Games {
			text += " " + v.Numeral(n)
		}
		text += fmt.Sprintf(" +%d; ", game.PointsOf(v.Passed))
	}
	return text
}

func TestARetakeHasOnlyTheFailedGamesAndMarksTheWholeWork(t *testing.T) {
	t.Parallel()
	request := generator.Request{Count: 5, Games: 2, Seed: 3, Family: "one-pile,one-pile-down"}
	set := kit.Must(generator.Generate(t.Context(), request))(t)
	for i, name := range strings.Fields("Аня Боря Вера Глеб Даша") {
		set.Variants[i].Student = name
	}
	want := func(got, want string) {
		t.Helper()
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	order := app.Order{Request: generator.Request{Seed: 1, Warn: func(error) {}}}
	retake := func(r *school.Report, maxMark int) *game.Set {
		return kit.Must(app.Retake(t.Context(), r, maxMark, order))(t)
	}

	first := sat(t, set, "Аня 1 +++ +++", "Боря 2 +++ ++-", "Вера 3 --. +++", "Глеб 4 +-- +--")
	want(papers(t, retake(first, 3)), "Вера I +3; Глеб I II +0; Даша I II +0; ")
	second := retake(first, 5)
	want(papers(t, second), "Боря II +3; Вера I +3; Глеб I II +0; Даша I II +0; ")
	if old, fresh := set.Variant(2).Games[1], second.Variant(1).Games[0]; old.Family != fresh.Family {
		t.Errorf("a game of %s is retaken as one of %s", old.Family, fresh.Family)
	}

	marked := sat(t, second, "Боря 1 ... +++", "Глеб 3 +++ +--", "Даша 4 +++ +++")
	want(scores(marked), "Боря 6/6=5; Глеб 4/6=4; Даша 6/6=5; ")
	want(papers(t, retake(marked, 5)), "Вера I +3; Глеб II +3; ")
	// Answers under a game that is left out wait for the teacher, and another's paper brings none of their points.
	want(scores(sat(t, second, "Вера 2 ... ---")), "Вера 3/6=0; ")
	borrowed := checker.Paper{Variant: 1, Dealt: 4, Borrowed: true}
	if r := kit.Must(checker.New(second, checker.Options{}).Mark(borrowed))(t); r.Earned() != 0 || r.OutOf() != 6 {
		t.Errorf("a blank on another's paper has %d of %d", r.Earned(), r.OutOf())
	}

	amendment := app.Amendment{Newcomers: []string{"Егор"}, Replaced: []int{1}}
	amended := kit.Must(app.Amend(t.Context(), second, amendment, order))(t)
	want(papers(t, amended.InUse()), "Вера I +3; Глеб I II +0; Даша I II +0; Боря II +3; Егор I II +0; ")
	want(scores(sat(t, amended, "Боря 1 ... ++-")), "Боря 5/6=4; ")
	if !amended.IsCopyOf(second) {
		t.Error("the amended retake is another set")
	}

	good := sat(t, second, "Боря 1 ... ++-", "Вера 2 +++ ...", "Глеб 3 +++ +++", "Даша 4 +++ +++")
	if _, err := app.Retake(t.Context(), good, 3, order); !errors.Is(err, app.ErrNoRetake) {
		t.Errorf("a class with no 2 or 3 gets %v", err)
	}
}
