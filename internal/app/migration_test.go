package app_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/internal/store/setdir"
	kit "kucha/internal/testing/testkit"
	"kucha/templates/journal"
)

func totals(marks app.Marks) string {
	var lines []string
	for _, result := range marks.Results {
		lines = append(lines, fmt.Sprint(result.Author.Name, " ", result.Total))
	}
	return strings.Join(lines, ", ")
}

// The totals are those that the first release showed for this database.
func TestATermOfTheFirstReleaseOpensWithItsMarks(t *testing.T) {
	dir, ctx := t.TempDir(), t.Context()
	old := kit.Must(sql.Open("sqlite", filepath.Join(dir, "kucha.db")))(t)
	kit.Must(old.Exec(string(kit.Must(os.ReadFile(kit.Data(t, "stored", "database-1-term.sql")))(t))))(t)
	_ = old.Close()
	w := kit.Must(app.OpenWorkspace(dir))(t)
	defer func() { _ = w.Close() }()

	named := kit.Must(w.Stored(ctx, 1))(t)
	marks := kit.Must(named.Marks(ctx, msg.Russian))(t)
	if got := totals(marks); got != "Андреева Анна 3, Борисов Борис 2, Волкова Вера 3, Гусев Глеб 2, Жуков Захар 1" {
		t.Errorf("got %s", got)
	}
	if fmt.Sprint(marks.Absent()) != "[Ершов Егор]" || len(marks.Problems) != 2 || len(marks.Drafts) != 1 {
		t.Errorf("absent %v, problems %v", marks.Absent(), marks.Problems)
	}
	unnamed := kit.Must(kit.Must(w.Stored(ctx, 2))(t).Marks(ctx, msg.Russian))(t)
	if got := totals(unnamed); got != "Иванов Иван 3, Петров Пётр 2, Иванов Иван 1,  2" || len(unnamed.Warnings) != 2 {
		t.Errorf("got %s, with %v", got, unnamed.Warnings) // the namesakes, and the scale 50, 70, 90
	}

	// The teacher had corrected this row's 7 in the grid.
	second, set := kit.Must(w.Stored(ctx, 2))(t), unnamed.Set
	row := fmt.Sprintf("ФИО;Вариант;19;20;21\nПетров Пётр;1;%d;5 6;7\n", set.Variants[0].Games[0].Answers[0].Values[0])
	kit.Must(second.AddSheet(ctx, app.Upload{Name: "a.csv", Data: []byte(row)}, app.SheetOptions{}))(t)
	if got := totals(kit.Must(second.Marks(ctx, msg.Russian))(t)); !strings.Contains(got, "Петров Пётр 2") {
		t.Errorf("after the same sheet again: %s", got)
	}

	if err := kit.Must(w.Sit(ctx, "565710987110"))(t).Submit(school.Draft{}); !errors.Is(err, app.ErrSubmitted) {
		t.Errorf("a second submission gives %v", err)
	}
	seat := kit.Must(w.Sit(ctx, "533566037029"))(t)
	if seat.Draft.Answers["19"].Text != "33" || seat.Submit(*seat.Draft) != nil {
		t.Errorf("the draft is %+v", seat.Draft)
	}
	if got := totals(kit.Must(named.Marks(ctx, msg.Russian))(t)); !strings.Contains(got, "Дёмина Дарья 1") {
		t.Errorf("got %s", got)
	}

	var version, submissions int
	kept := kit.Must(sql.Open("sqlite", filepath.Join(dir, "kucha-schema-1.db")))(t)
	defer func() { _ = kept.Close() }()
	const counts = "SELECT user_version, count(*) FROM pragma_user_version, submissions"
	err := kept.QueryRow(counts).Scan(&version, &submissions)
	if err != nil || version != 1 || submissions != 10 {
		t.Errorf("the copy has schema %d and %d submissions: %v", version, submissions, err)
	}
}

func TestADatabaseOfSchema3OpensWithItsRetake(t *testing.T) {
	dir, ctx := t.TempDir(), t.Context()
	file := databaseOf(t, string(kit.Must(os.ReadFile(kit.Data(t, "stored", "database-3.sql")))(t)))
	must(t, os.WriteFile(filepath.Join(dir, "kucha.db"), file.Data, 0o600))
	w := kit.Must(app.OpenWorkspace(dir))(t)
	defer func() { _ = w.Close() }()

	for id, want := range map[int64]string{1: "Андреева Анна 6, Борисов Борис 4", 2: "Борисов Борис 6, Волкова Вера 5"} {
		if got := totals(kit.Must(kit.Must(w.Stored(ctx, id))(t).Marks(ctx, msg.Russian))(t)); got != want {
			t.Errorf("work %d: got %s", id, got)
		}
	}
	// The teacher had chosen Борисов's first mark, though his retake is better.
	book := kit.Must(w.Journal(ctx, 1))(t)
	column := strings.Fields(journal.Column(book.Class, book.Columns[0], msg.Russian))
	if fmt.Sprint(column) != "[5 4 4]" {
		t.Errorf("the column is %v", column)
	}
	if replaced := book.Columns[0].Set.Variant(3); replaced.ReplacedBy != 4 {
		t.Errorf("variant 3 is %+v", replaced)
	}
}

func TestASetOfFormat2OpensWhole(t *testing.T) {
	path := kit.Data(t, "stored", "set-2.json")
	set := kit.Must(setdir.Load(path))(t)
	var again bytes.Buffer
	must(t, set.WriteJSON(&again))
	if again.String() != string(kit.Must(os.ReadFile(path))(t)) || len(set.Variants[0].Key()) != 6 {
		t.Errorf("it is written back as\n%s", &again)
	}
}

// Schema 3 showed the column 4, nothing, 2, 5, 2 for this database.
func TestAnUpgradeListsTheMarksThatNowWait(t *testing.T) {
	dir, ctx := t.TempDir(), t.Context()
	file := databaseOf(t, string(kit.Must(os.ReadFile(kit.Data(t, "stored", "database-3-marks.sql")))(t)))
	must(t, os.WriteFile(filepath.Join(dir, "kucha.db"), file.Data, 0o600))
	c := computer{kit.Must(app.OpenWorkspace(dir))(t), t}
	defer func() { _ = c.Close() }()

	book := kit.Must(c.Journal(ctx, 1))(t)
	if column := journal.Column(book.Class, book.Columns[0], msg.Russian); column != "4\n\n\n5\n\n" {
		t.Errorf("the column is %q", column)
	}
	reopened := kit.Must(c.Reopened(ctx))(t)
	if len(reopened) != 1 || fmt.Sprint(reopened[0].Names) != "[Волкова Вера Дёмина Дарья Борисова Маша]" {
		t.Errorf("got %+v", reopened)
	}
	marks := kit.Must(c.set(1).Marks(ctx, msg.Russian))(t)
	got := totals(marks)
	if got != "Андреева Анна 2, Волкова Вера 3, Гусев Глеб 3, Дёмина Дарья 1" || len(marks.Problems) != 3 {
		t.Errorf("got %s, and %v", got, marks.Problems)
	}
	c.wantImport(file, "!\n+", "!left as it is")
	if must(t, c.ForgetUpgrade()); kit.Must(c.Reopened(ctx))(t) != nil {
		t.Error("the list stays")
	}
}

func TestADatabaseOfSchema4OpensWithItsQuestionsAndTicks(t *testing.T) {
	dir := t.TempDir()
	file := databaseOf(t, string(kit.Must(os.ReadFile(kit.Data(t, "stored", "database-4.sql")))(t)))
	must(t, os.WriteFile(filepath.Join(dir, "kucha.db"), file.Data, 0o600))
	opened, imported := computer{kit.Must(app.OpenWorkspace(dir))(t), t}, computer{workspace(t), t}
	defer func() { _ = opened.Close() }()
	kit.Must(imported.Import(t.Context(), file))(t)
	for _, c := range []computer{opened, imported} {
		marks := kit.Must(c.set(1).Marks(t.Context(), msg.Russian))(t)
		got := totals(marks)
		if got != "Альфина Анна 3, Волков Иван 2, Громов Фёдор 2, Дёмина Вера 1" || len(marks.Questions) != 1 {
			t.Errorf("got %s, and %d questions", got, len(marks.Questions))
		}
	}
}
