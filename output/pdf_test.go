package output_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/solver"
	"kucha/templates/statement"
)

func classSet(t *testing.T, count int) *game.Set {
	t.Helper()
	return kit.Must(generator.Generate(t.Context(), generator.Request{Count: count, Seed: 7}))(t)
}

func worksheetsPDF(t *testing.T, set *game.Set, perPage int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := output.PDF(t.Context(), &file, statement.Worksheets(set, perPage)); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func wantOnPage(t *testing.T, page string, phrases ...string) {
	t.Helper()
	flowed := strings.Join(strings.Fields(page), " ")
	for _, phrase := range phrases {
		if !strings.Contains(flowed, phrase) {
			t.Errorf("%q is not on the page:\n%s", phrase, page)
		}
	}
}

func TestWorksheetsHaveAPageAndABookmarkForEachVariant(t *testing.T) {
	t.Parallel()
	set := classSet(t, 8)
	for lang, words := range map[string][]string{
		"ru": {"Вариант", "ЕГЭ по информатике", "Фамилия, имя", "Класс", "Петя и Ваня", "Выигрышная стратегия", "Ответ:"},
		"en": {"Variant", "Informatics exam", "Name", "Class", "Petya and Vanya", "winning strategy", "Answer:"},
	} {
		set.Lang = lang
		data := worksheetsPDF(t, set, 1)
		pages, bookmarks := kit.PDFPages(t, data), kit.PDFBookmarks(data)
		isA4 := bytes.Contains(data, []byte("/MediaBox [0 0 595.28 841.89]"))
		if len(pages) != 8 || len(bookmarks) != 8 || !isA4 || !bytes.Contains(data, []byte("/FontFile2")) {
			t.Fatalf("%d pages and %d bookmarks, or not A4 with its fonts", len(pages), len(bookmarks))
		}
		for i, v := range set.Variants {
			end := v.Games[0].Task.End
			name, threshold := fmt.Sprint(words[0], " ", v.Number), end[strings.LastIndex(end, " "):]
			wantOnPage(t, pages[i], append(words, name, set.Code, threshold, "19", "20", "21")...)
			if bookmarks[i] != name {
				t.Errorf("the bookmark of %s is %q", name, bookmarks[i])
			}
		}
	}
}

func TestWorksheetsHoldNoTraceOfTheAnswers(t *testing.T) {
	t.Parallel()
	set := classSet(t, 4)
	withKey := func(offset int64) []byte {
		for _, v := range set.Variants {
			for _, answer := range v.Games[0].Answers {
				for i := range answer.Values {
					answer.Values[i] += offset
				}
			}
		}
		return worksheetsPDF(t, set, 1)
	}
	// Both keys are far from the examples, which avoid the key's numbers.
	if !bytes.Equal(withKey(1_000_000), withKey(1_234_567)) {
		t.Error("the file depends on the key")
	}
}

func TestTwoWorksheetsShareAPage(t *testing.T) {
	t.Parallel()
	pages := kit.PDFPages(t, worksheetsPDF(t, classSet(t, 5), 2))
	if len(pages) != 3 {
		t.Fatalf("got %d pages", len(pages))
	}
	wantOnPage(t, pages[1], "Вариант 3", "Вариант 4")
}

func TestOddNamesOnWorksheets(t *testing.T) {
	t.Parallel()
	names := [][2]string{
		{"Ёлкина (Ш\\Щ) Әлия", "Ёлкина (Ш\\Щ) Әлия"}, {"Аня 😀", "Аня □"},
		{"Bad\xff\x00 byte", "Bad□ byte"}, {"Андреи\u0306\tЮн", "Андрей Юн"},
	}
	set := classSet(t, len(names))
	set.Title = "Работа № 3 \xff😀"
	for i, name := range names {
		set.Variants[i].Student = name[0]
	}
	data := worksheetsPDF(t, set, 1)
	for i, name := range names {
		wantOnPage(t, kit.PDFPages(t, data)[i], name[1], "Работа № 3 □□")
		wantOnPage(t, kit.PDFBookmarks(data)[i], name[1])
	}
}

func TestEveryPublishedTaskPrintsOnOnePage(t *testing.T) {
	t.Parallel()
	set, tasks := &game.Set{}, kit.Published(t, "*")
	for i, task := range tasks {
		own, _, err := generator.Exactly(task.Task, solver.Full)
		v := *own.Alone()
		if err != nil {
			t.Fatal(task.Name, err)
		}
		v.Number = i + 1
		set.Variants = append(set.Variants, v)
	}
	for _, set.Lang = range []string{"ru", "en"} {
		pages := kit.PDFPages(t, worksheetsPDF(t, set, 1))
		if len(pages) != len(tasks) {
			t.Fatalf("%d tasks take %d pages", len(tasks), len(pages))
		}
		for i, page := range pages {
			if strings.ContainsAny(page, "□‹{") {
				t.Errorf("%s has a missing sign or sentence:\n%s", tasks[i].Name, page)
			}
		}
	}
}
