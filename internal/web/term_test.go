package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/templates/solution"
)

func uploadInBrowser(t *testing.T, teacher *testbrowser.Browser, name string, rows ...string) {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(header+strings.Join(rows, "")), 0o644); err != nil {
		t.Fatal(err)
	}
	teacher.Upload("[name=sheet]", path)
	teacher.Follow("#upload")
}

func TestATermInABrowser(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	teacher.Open(s.base)
	teacher.Follow("#classes")
	teacher.Type("[name=name]", "11 А")
	teacher.Set("[name=students]", "Список класса\n1. Андреева Анна\n2. Борисов Борис\n3. Волкова Вера\n4. Гусев Глеб")
	teacher.Follow("#create")
	teacher.Expect("#skipped", "Список класса")
	teacher.Inspect("classes")
	teacher.Follow("#confirm")
	teacher.Type("[name=newcomer]", "Дёмина Дарья")
	teacher.Follow("#add")
	teacher.Inspect("roll")
	teacher.Follow("#tab-journal")
	teacher.Follow("#new-work")
	teacher.Click("#more summary")
	teacher.Type("[name=title]", "Домашняя работа")
	teacher.Set("[name=date]", "2026-09-14")
	teacher.Inspect("new-for-class")
	teacher.Follow("#create")
	set := s.stored(1).Set

	// A scale without its % signs, another class's sheet, and then the right one.
	teacher.Follow("#tab-marks")
	teacher.Type("[name=scale]", "50, 70, 90")
	teacher.Follow("form[action$=scale] button")
	teacher.Expect(".problem", "добавьте знак %")
	uploadInBrowser(t, teacher, "11б.csv", "Орлов;1;51;52 53;54\n", "Сомов;2;55;56 57;58\n", "Ким;3;59;60 61;62\n")
	teacher.Expect("#fresh.attention", "Нет в списке класса (3)")
	teacher.Inspect("wrong-sheet")
	teacher.Follow("#fresh button")
	teacher.Expect("#fresh", "отменена")
	key := solution.KeyTexts(set.Variant(2), msg.Russian)
	borisov := fmt.Sprintf("Борисов Борис;2;%s;5 6;двадцать\n", key[0])
	uploadInBrowser(t, teacher, "ответы.csv", rightRow(set, "Андрева Анна", 1), borisov, rightRow(set, "Гусёнок", 4))
	teacher.Follow("#pending [value='1']")

	// The grid, by the keyboard, while another tab changes the same cell.
	teacher.Follow("#grid")
	teacher.Type("[name='2:answer:20']", key[1])
	answers := strings.Join(solution.KeyTexts(set.Variant(3), msg.Russian), kb.Enter)
	teacher.Press(kb.ArrowDown + kb.ArrowLeft + answers + kb.Enter)
	if at := teacher.Eval("document.activeElement.name"); at != "4:answer:19" {
		t.Errorf("Enter has led to %s", at)
	}
	s.visitor().post("/sets/1/grid", onVariant(3)+"3:answer:19=500")
	teacher.Follow("#save")
	teacher.Expect("#conflicts", "сейчас записано «500»")
	teacher.Inspect("grid-conflict")
	teacher.Follow("#save")
	s.visitor().wantResults("Андреева Анна 3, Борисов Борис 3, Волкова Вера 3, Гусёнок 3 / Гусев Глеб, Дёмина Дарья")

	// The corrected file under another name keeps the correction and the decision.
	uploadInBrowser(t, teacher, "ответы (1).csv", rightRow(set, "Андреева Анна", 1), borisov, rightRow(set, "Гусёнок", 4))
	teacher.Expect("#fresh", "Без изменений: 3 работы")
	teacher.Inspect("uploaded")
	teacher.Follow(".remark a")
	teacher.Set("#who select", "4")
	teacher.Inspect("attempts-guest")
	teacher.Follow("#identify")
	teacher.Follow("#tab-marks")
	teacher.Follow("#all-absent")
	teacher.Follow("#results li:nth-child(2) a")
	teacher.Inspect("attempts")
	teacher.Follow("#attempts [value=remove]")
	teacher.Expect("#counted", "2/3")

	// Two variants without names, for the whole class.
	teacher.Open(s.base + "/new")
	teacher.Click("#more summary")
	teacher.Type("[name=count]", "2")
	teacher.Follow("#create")
	teacher.Follow("#tab-work")
	teacher.Set("[name=class]", "1")
	teacher.Type("[name=title]", "Контрольная")
	teacher.Inspect("work")
	teacher.Follow("#give")
	second := s.stored(2).Set
	uploadInBrowser(t, teacher, "кр.csv", rightRow(second, "Андреева Анна", 1), "Борисов Борис;2;5;9 8;7\n")
	teacher.Follow("#journal")
	teacher.Expect("#works", "Успеваемость 50% · Качество 50%")
	teacher.Eval("document.querySelector('.copy').open = true; ''")
	if got := teacher.Eval("document.querySelector('.copy textarea').value"); got != "5\n4\n5\n5\nн\n" {
		t.Errorf("the column is %q", got)
	}
	teacher.Inspect("journal")
	teacher.Follow("#marks tr:nth-child(2) th a")
	teacher.Expect("#over-time", "50%")
	teacher.Inspect("profile")
}

// fillSchool makes ten classes of thirty, each with so many works that all have answered, a third wrongly.
func fillSchool(b *testing.B, s *site, works int) {
	var names []string
	for n := range 30 {
		names = append(names, fmt.Sprint("Ученик ", n))
	}
	for c := range 10 {
		class := kit.Must(s.app.AddClass(fmt.Sprint("Класс ", c), names))(b)
		for w := range works {
			set := testsets.Generated(b, "exam", 30, int64(w%20))
			work := s.stored(kit.Must(s.app.KeepFor(set, app.Giving{Class: class, Deal: true}))(b))
			var edits []school.Edit
			for i, row := range kit.Must(work.Grid(b.Context()))(b) {
				key := solution.KeyTexts(set.Variant(row.Number), msg.Russian)
				key[i%3] = "12"
				cells := map[string]school.CellEdit{"19": {Text: key[0]}, "20": {Text: key[1]}, "21": {Text: key[2]}}
				edits = append(edits, school.Edit{Pupil: row.ID, Variant: row.Number, WasVariant: row.Number, Cells: cells})
			}
			if err := work.SaveGrid(edits); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// BenchmarkJournal opens the ten classes' journals in turn, so none finds its sets in memory. An operation is one.
func BenchmarkJournal(b *testing.B) {
	for _, works := range []int{40, 400} {
		b.Run(fmt.Sprint(works, "-works"), func(b *testing.B) {
			s := start(b, b.TempDir(), false)
			fillSchool(b, s, works)
			v := s.visitor()
			for class := 0; b.Loop(); class++ {
				v.get(fmt.Sprint("/classes/", 1+class%10)).want(b, 200, "Ученик 29")
			}
		})
	}
}
