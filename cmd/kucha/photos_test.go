package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"kucha/internal/store/setdir"
	"kucha/internal/testing/camera"
	"kucha/internal/testing/testkit"
	"kucha/templates/statement"
)

func TestPhotographsFromTheTerminal(t *testing.T) {
	t.Parallel()
	m := newMarking(t)
	set := testkit.Must(setdir.Load(m.dir))(t)
	page := camera.Print(t, statement.Worksheets(set, 2))[0].Written(1, "", "10|", "1 8", "7", "", "1 7")
	if err := os.Mkdir(m.path("pile"), 0o700); err != nil {
		t.Fatal(err)
	}
	m.write("pile/1.jpg", string(camera.Snap(page.Gray, 0)))
	m.write("pile/torn.jpg", "")
	m.write("pile/notes.txt", "купить мел")
	m.write("pile/Thumbs.db", "x")
	m.write("pile/late.csv", "ФИО;Вариант;19;20;21\nЯшин Лев;3;7;10 19;18?\n")
	check := func(want string, files ...string) {
		t.Helper()
		var got struct {
			Results []struct {
				Student  string
				Points   json.RawMessage
				Notes    map[string]struct{ Kind string }
				Attempts int
			}
			Problems []any
		}
		if err := json.Unmarshal([]byte(m.run(append([]string{"check", m.dir, "--json"}, files...)...)), &got); err != nil {
			t.Fatal(err)
		}
		var lines []string
		for _, r := range got.Results {
			lines = append(lines, fmt.Sprintf("%s %s %s %d", r.Student, r.Points, r.Notes["21"].Kind, r.Attempts))
		}
		slices.Sort(lines)
		if summary := fmt.Sprint(strings.Join(lines, "; "), "; ", len(got.Problems)); summary != want {
			t.Errorf("%v:\ngot  %s\nwant %s\n%v", files, summary, want, got.Problems)
		}
	}
	const kim = `=Ким 😀 {"19":1,"20":0,"21":null} unreadable 1; `
	const yashin = `Яшин Лев {"19":1,"20":1,"21":null} unreadable 1; `
	const read = `Ёлкин Иван {"19":0,"20":null,"21":null} unreadable 1; `
	const corrected = `Ёлкин Иван {"19":1,"20":0,"21":1}  1; `
	check(kim+read+yashin+"2", m.path("pile"))
	sheet := m.path("review.xlsx")
	check(kim+read+"0", sheet)

	book := testkit.Must(excelize.OpenFile(sheet))(t)
	rows := testkit.Must(book.GetRows("Ответы"))(t)
	row := 1 + slices.IndexFunc(rows, func(row []string) bool { return row[0] == "Ёлкин Иван" })
	if err := errors.Join(book.SetSheetRow("Ответы", fmt.Sprint("C", row), &[]any{7, "", 18}), book.Save()); err != nil {
		t.Fatal(err)
	}
	edited := testkit.Must(os.ReadFile(sheet))(t)
	check(kim+corrected+"0", sheet)
	check(kim+corrected+yashin+"2", m.path("pile"), sheet)
	byHand := "ФИО;Вариант;19;20;21;Снимок (не менять)\nЯшин Лев;3;7;10 19;+\n" +
		"Ким;2;7;;;a/1/" + set.Code + "\nКим;2;7;;;a/2/AAA-AAA\n"
	check(`Яшин Лев {"19":1,"20":1,"21":1}  1; 2`, m.write("by-hand.csv", byHand))
	m.run("retake", m.dir, m.path("pile/1.jpg"), sheet, "--out", m.path("again"))
	if !slices.Equal(edited, testkit.Must(os.ReadFile(sheet))(t)) {
		t.Error("the corrected sheet was replaced")
	}
	if page := string(testkit.Must(os.ReadFile(m.path("review-2.html")))(t)); strings.Count(page, "data:image/jpeg") != 6 {
		t.Error("the page lacks its crops")
	}
}
