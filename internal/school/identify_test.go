package school

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/game"
)

func TestWhoseARowIs(t *testing.T) {
	for rows, want := range map[string]string{
		"анна альфина;1;1":                      "Альфина Анна;1;1;;",
		"Альфина А.;1;1":                        "Альфина Анна;1;1;;",
		"Альфина;;1":                            "Альфина Анна;1;1;;",
		"Альфна Анна;1;1":                       "Альфина Анна;1;1;;",
		"Альфна Анна;4;1":                       "Альфина Анна?",
		"Альфна Анна;;1":                        "Альфина Анна? | Альфна Анна?",
		"Альфина Нюра;1;1":                      "Альфина Анна?",
		"Альфина Анна;4;1":                      "Альфина Анна?",
		"Альфина Анна;1;1|Альфина Анна;4;2":     "Альфина Анна;1;1;;?",
		"Альфина Анна;4;1|Альфина Анна;1;1":     "Альфина Анна;1;1;;",
		"Альфина Анна/А;1;1|Альфина Анна/Б;1;2": "Альфина Анна;1;1;;?",
		"Альфина Анна;1;1|Альфена Анна;1;2":     "Альфина Анна;1;1;; | Альфена Анна;1;2;;",
		"Альфина Анна;1;1|Анна;5;2":             "Альфина Анна;1;1;; | Анна;5;2;;",
		"Альфина Анна;1;1|;1;2":                 "Альфина Анна;1;1;;",
		"Альфина Анна;1;1|;4;2":                 "Альфина Анна;1;1;; | Гаммова Галина?",
		"Альфина Анна;1;1|Альфина Анна;?":       "Альфина Анна;1;1;;?",
		";1;1|;4;2": "Альфина Анна;1;1;; | Гаммова Галина;4;2;;",
		";1;1|;1;2": "Альфина Анна?",
		"Бетин Борис;3;5|Бетин Борис;н":          "Бетин Борис;н | Бетин Борис;3;5;;",
		"Бетин Борис;;5":                         "Бетин Борис? | Бетин Борис? | Бетин Борис?",
		"Чужой Человек;1;7":                      "Чужой Человек;1;7;;",
		"Чужой@1;1;7;8 9;1|Чужой@2;2;7;8 9;1":    "Чужой;2;7;8 9;1",
		"Чужой@1;1;7;8 9;1|Чужой@2;2;17;18 19;2": "Чужой;1;7;8 9;1 | Чужой;2;17;18 19;2",
	} {
		d := listed(t, "Альфина Анна", "Бетин Борис", "Бетин Борис", "Гаммова Галина")
		for _, when := range []string{"at first", "uploaded again"} {
			if d.upload(strings.Split(rows, "|")...); d.counted() != want {
				t.Errorf("%s, %s: got %s", rows, when, d.counted())
			}
		}
	}
}

func TestAProposalIsAcceptedOnceAndRemembered(t *testing.T) {
	d := listed(t, "Борисова Мария", "Гусев Глеб", "Ким Юлия")
	d.upload("Борисова Маша;;1;2 3;4", "Гусев Глеб;3;5;6 7;8")
	d.want("Борисова Мария?", "Гусев Глеб?", "Борисова Маша?")
	must(t, d.AcceptSafe(d.set))
	d.want("Борисова Мария;1;1;2 3;4", "Гусев Глеб;3;5;6 7;8")
	must(t, d.Undo(1, true))
	d.upload("Борисова Маша;;9;2 3;4", "Гусев Глеб;3;9;6 7;8")
	d.want("Борисова Мария;1;9;2 3;4", "Гусев Глеб;3;9;6 7;8")
}

func TestAStrangerWhoIsNobodyOnTheListIsAskedAboutOnce(t *testing.T) {
	d := listed(t, "Борисова Мария")
	d.upload("Борисова Ольга;2;1;2 3;4")
	d.reply(1, false)
	d.upload("Борисова Ольга;2;1;2 3;5")
	d.reply(0, false)
	d.want("Борисова Ольга;2;1;2 3;5")
}

func TestTypingAWorkInClosesItsQuestions(t *testing.T) {
	for _, row := range []string{
		"Борисова Маша;1;1;2 3;4", "Борисова Маша;;1;2 3;4", "Борисова Мария;?", "Борисова Мария;2;1",
	} {
		d := listed(t, "Борисова Мария", "Гусев Глеб")
		d.upload(row, "Гусев Глеб;2;5")
		if d.People(d.set)[0].Missing() {
			t.Errorf("%s: she is said to have no work", row)
		}
		d.typeIn(1, "19", "7", "20", "8 9", "21", "10")
		d.upload(row, "Гусев Глеб;2;6")
		d.reply(0, true)
		d.want("Борисова Мария;1;7;8 9;10", "Гусев Глеб;2;6;;")
	}
}

func TestANameTypedAtASpareCodeClaimsNobodysPlace(t *testing.T) {
	for _, name := range []string{"Вера", "Волкова", "Волкова Вера"} {
		d, spare := listed(t, "Волкова Вера"), Seat{Variant: 2}
		d.submit(Seat{Variant: 1, Pupil: 1}, "", "1", "2 3", "4")
		d.submit(spare, name, "9")
		d.want("Волкова Вера;1;1;2 3;4", name+";2;9;;")

		must(t, d.Remove(2, true)) // the work is returned
		d.submit(spare, "Верин Вадим", "8")
		if d.want("Волкова Вера;1;1;2 3;4", "Верин Вадим;2;8;;"); len(d.Entrants) != 2 {
			t.Errorf("the people are %v", d.Entrants)
		}
	}
}

func TestARespeltNameTakesTheTeachersWordAlong(t *testing.T) {
	d := listed(t)
	d.upload("Ивонов Иван;1;7;8 9;сто", "Петров Пётр;1;1;2 3;4", ";2;5;;")
	must(t, d.Settle(1, "21", new(1)))
	d.typeIn(1, "19", "6")
	d.upload("Иванов Иван;1;7;8 9;сто", "Петров Пётр;2;1;2 3;4", ";2;5;6 7;")
	d.want("Петров Пётр;2;1;2 3;4", ";2;5;6 7;", "Иванов Иван;1;6;8 9;сто!")
	must(t, d.Undo(2, true))
	d.want("Ивонов Иван;1;6;8 9;сто!", "Петров Пётр;1;1;2 3;4", ";2;5;;")
}

func TestAnotherGroupsSheetIsOtherPeople(t *testing.T) {
	d := listed(t)
	d.upload("Ученик 1;1;7", "Иванов Иван;2;7", "Орлова Ольга;3;7", "Ким Юлия;4;7")
	d.upload("Ученик 2;1;7", "Иванова Ивана;2;7", "Сомов Сергей;3;7")
	if len(d.Entrants) != 7 || len(d.questions()) > 0 {
		t.Error(d.counted())
	}
}

func TestMovingAWorkBetweenClassesLosesNothing(t *testing.T) {
	d := desk{&Work{Last: LastIDs{Pupil: 100}}, &game.Set{Variants: []game.Variant{{Number: 1}, {Number: 2}}}, t}
	d.upload("Иванов Иван;2;7", "Чужой;1;8")
	class := Class{Pupils: []Pupil{{ID: 1, Name: "Иванов Иван Ильич"}, {ID: 2, Name: "Петров"}, {ID: 3, Name: "Сомов"}}}
	must(t, d.GiveTo(class, d.set, true))
	d.TakeFromClass(d.set)
	slices.Reverse(class.Pupils[1:]) // the variants must not be dealt again
	must(t, d.GiveTo(class, d.set, true))
	d.want("Иванов Иван Ильич;2;7;;", "Чужой;1;8;;")
	var papers []string
	for _, v := range d.Dealt(d.set).Variants {
		papers = append(papers, fmt.Sprint(v.Number, v.Student))
	}
	if got := strings.Join(papers, ", "); got != "1Сомов, 2Иванов Иван Ильич, 2Петров" {
		t.Errorf("the papers are %s", got)
	}
	d.TakeFromClass(d.set)
	if d.want("Чужой;1;8;;", "Иванов Иван Ильич;2;7;;"); d.HasList() {
		t.Error("the class is still expected")
	}
}
