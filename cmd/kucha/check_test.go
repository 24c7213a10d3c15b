package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"kucha/internal/base/msg"
	"kucha/internal/store/setdir"
	"kucha/internal/testing/testkit"
)

// marking is a folder for the tests of check.
type marking struct {
	testing.TB
	dir string
}

func (m marking) path(name string) string { return filepath.Join(m.dir, name) }

func (m marking) write(name, text string) string {
	if err := os.WriteFile(m.path(name), []byte(text), 0o600); err != nil {
		m.Fatal(err)
	}
	return m.path(name)
}

func (m marking) runTo(out io.Writer, args ...string) error {
	root := (&cli{Lang: msg.Russian, out: out, err: io.Discard}).rootCommand()
	root.SetArgs(args)
	return root.ExecuteContext(m.Context())
}

func (m marking) run(args ...string) string {
	m.Helper()
	var out strings.Builder
	if err := m.runTo(&out, args...); err != nil {
		m.Fatal(err)
	}
	return out.String()
}

// newMarking makes a set in which every pupil's key is 7; 10 19; 18.
func newMarking(t *testing.T) marking {
	m := marking{t, t.TempDir()}
	m.run("generate", "--out", m.dir, "--students", m.write("class.txt", "Ёлкин Иван\n=Ким 😀\nЯшин Лев\n"),
		"--task", m.write("task.toml", "moves = ['+1', '*3']\nend = 'a + b >= 65'\nstart = '6, S'\n"))
	return m
}

func TestCheckFromClassListToReport(t *testing.T) {
	m := newMarking(t)
	blank := testkit.Must(excelize.OpenFile(m.path("answers.xlsx")))(t)
	err := errors.Join(
		blank.SetSheetRow("Ответы", "C2", &[]any{7, 10.19, "=x"}),
		blank.SetSheetRow("Ответы", "C3", &[]any{"+7", "19 10", "-"}), blank.Save(),
	)
	if err != nil {
		t.Fatal(err)
	}
	before := testkit.Must(os.ReadFile(m.path("answers.xlsx")))(t)
	var got struct {
		Results []struct {
			Student        string
			Variant, Total int
			Points         json.RawMessage
			Notes          map[string]struct{ Kind, Message string }
		}
		Problems []any
		Absent   []string
	}
	if err := json.Unmarshal([]byte(m.run("check", m.dir, m.path("answers.xlsx"), "--json")), &got); err != nil {
		t.Fatal(err)
	}
	first, second := got.Results[0], got.Results[1]
	firstScored := string(first.Points) == `{"19":1,"20":1,"21":null}` && first.Total == 2
	firstNoted := first.Notes["20"].Kind == "spreadsheet" && strings.Contains(first.Notes["21"].Message, "E2 («=x»)")
	secondMarked := second.Student == "=Ким 😀" && second.Variant == 2 && second.Notes["20"].Kind == "order"
	if !firstScored || !firstNoted || !secondMarked || got.Problems == nil || fmt.Sprint(got.Absent) != "[Яшин Лев]" {
		t.Errorf("got %+v", got)
	}
	if !bytes.Equal(before, testkit.Must(os.ReadFile(m.path("answers.xlsx")))(t)) {
		t.Error("the input was changed")
	}
	report := testkit.Must(excelize.OpenFile(m.path("report.xlsx")))(t)
	row := testkit.Must(report.GetRows("Результаты"))(t)[2]
	formula := testkit.Must(report.GetCellFormula("Результаты", "A3"))(t)
	if strings.Join(row[:13], "|") != "=Ким 😀|2|+7|7|1|19 10|10 19|0|-|18|0|1|3" || formula != "" {
		t.Errorf("the report's row is %q", row)
	}
	parts := testkit.Must(zip.OpenReader(m.path("report.xlsx")))(t)
	defer func() { _ = parts.Close() }()
	testkit.Must(parts.Open("xl/charts/chart1.xml"))(t)
	if !bytes.HasPrefix(testkit.Must(os.ReadFile(m.path("feedback.pdf")))(t), []byte("%PDF")) {
		t.Error("the feedback is not a PDF")
	}
}

func TestCheckOnePupil(t *testing.T) {
	m := newMarking(t)
	out := m.run("check", m.dir, "--variant", "3", "7", "10 20", "18")
	const diagnosis = "При S = 20 Петя выигрывает первым же ходом: (6, 20) → (6, 60)."
	for _, want := range []string{"− 10 20 (10 19)", "2/3", diagnosis} {
		if !strings.Contains(out, want) {
			t.Errorf("%q is not in\n%s", want, out)
		}
	}
	if _, err := os.Stat(m.path("report.xlsx")); err == nil || strings.Contains(out, "Ёлкин") {
		t.Error("one pupil's check touched the class")
	}
}

func TestCheckRefusals(t *testing.T) {
	m := newMarking(t)
	m.run("check", m.dir, m.write("a.csv", "ФИО,19,20,21\nЯшин Лев,7,10 19,18\n"))
	for want, args := range map[string][]string{
		"check.would_overwrite": {"check", m.dir, m.path("report.xlsx")},
		"check.is_key":          {"check", m.dir, m.path("key.xlsx")},
		"check.no_sheet":        {"check", m.dir},
		"check.answer_count":    {"check", m.dir, "--variant", "1", "7", "10", "19", "18"},
		"check.unknown_variant": {"check", m.dir, "--variant", "4", "7", "10 19", "18"},
		"check.bad_choice":      {"check", m.dir, m.path("a.csv"), "--attempt", "lats"},
		"check.bad_column_flag": {"check", m.dir, m.path("a.csv"), "--column", "C"},
		"students.conflict":     {"generate", "--out", m.path("new"), "--students", m.path("class.txt"), "--variants", "5"},
	} {
		if err := m.runTo(io.Discard, args...); !errors.Is(err, msg.New(want)) {
			t.Errorf("%s: got %v", want, err)
		}
	}
}

// BenchmarkCheck runs the whole command, files and JSON included, with a third of the answers wrong.
func BenchmarkCheck(b *testing.B) {
	m := marking{b, b.TempDir()}
	m.run("generate", "--out", m.dir, "--variants", "300", "--seed", "1")
	set := testkit.Must(setdir.Load(m.dir))(b)
	for _, pupils := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(pupils), func(b *testing.B) {
			random, csv := rand.New(rand.NewPCG(1, 1)), []byte("ФИО,Вариант,19,20,21")
			for n := range pupils {
				v := set.Variants[n%len(set.Variants)]
				csv = fmt.Appendf(csv, "\nИванов-%d Пётр,%d", n, v.Number)
				for _, answer := range v.Games[0].Answers {
					csv = append(csv, ',')
					shift := max(0, random.Int64N(30)-19)
					for _, value := range answer.Values {
						csv = fmt.Appendf(csv, "%d ", value+shift)
					}
				}
			}
			file := m.write("answers.csv", string(csv))
			for b.Loop() {
				if err := m.runTo(io.Discard, "check", m.dir, file, "--json"); err != nil {
					b.Fatal(err)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
		})
	}
}

func TestTheReportTellsAbsenceFromNoWork(t *testing.T) {
	m := newMarking(t)
	m.run("check", m.dir, m.write("a.csv", "ФИО,19,20,21\nЯшин Лев,7,10 19,18\nЁлкин Иван,н,,\n"))
	var got []string
	report := testkit.Must(excelize.OpenFile(m.path("report.xlsx")))(t)
	for _, row := range testkit.Must(report.GetRows("Результаты"))(t)[2:] {
		got = append(got, row[0], row[12], row[13])
	}
	if strings.Join(got, "|") != "Ёлкин Иван|н|Отсутствие («н»)|=Ким 😀||Нет работы" {
		t.Errorf("got %q", got)
	}
}

func TestTheBriefKeyOfAClassTakesOnePage(t *testing.T) {
	m := marking{t, t.TempDir()}
	var class string
	for n := range 35 {
		class += fmt.Sprintf("Александрова Екатерина Владимировна (%d)\n", n)
	}
	m.run("generate", "--out", m.dir, "--students", m.write("class.txt", class), "--games", "3", "--seed", "1")
	pages := testkit.PDFPages(t, m.read("key.pdf"))
	if len(pages) != 1 {
		t.Fatalf("got %d pages", len(pages))
	}
	for n, v := range testkit.Must(setdir.Load(m.dir))(t).Variants {
		row := fmt.Sprintf("(%d)", n)
		for _, answer := range v.Key() {
			row += msg.Join(answer.Values, " ")
		}
		if !strings.Contains(pages[0], row) {
			t.Fatalf("%s is not on the page:\n%s", row, pages[0])
		}
	}
}
