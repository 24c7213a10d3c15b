package app_test

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

func must(t *testing.T, steps ...error) {
	t.Helper()
	if err := errors.Join(steps...); err != nil {
		t.Fatal(err)
	}
}

// computer is a teacher's workspace, in which any failure ends the test.
type computer struct {
	*app.Workspace
	t *testing.T
}

func newComputer(t *testing.T) computer { return computer{workspace(t), t} }

func (c computer) set(id int64) app.Stored { return kit.Must(c.Stored(c.t.Context(), id))(c.t) }

func (c computer) work(id int64) *school.Work { return kit.Must(c.set(id).Work(c.t.Context()))(c.t) }

// upload and sit are about set 1.
func (c computer) upload(rows ...string) school.SheetID {
	file := app.Upload{Name: "a.csv", Data: []byte("ФИО;Вариант;19;20;21\n" + strings.Join(rows, "\n"))}
	return kit.Must(c.set(1).AddSheet(c.t.Context(), file, app.SheetOptions{}))(c.t)
}

func (c computer) sit(place int) app.Sitting {
	code := kit.Must(c.set(1).Places(c.t.Context()))(c.t)[place].Code
	return kit.Must(c.Sit(c.t.Context(), code))(c.t)
}

func typed(variant int, text string) school.Draft {
	answers := map[string]game.Cell{"19": {Text: text}}
	return school.Draft{Submission: game.Submission{Variant: variant, Answers: answers}}
}

func (c computer) backup() app.Upload {
	path := filepath.Join(c.t.TempDir(), "kucha.db")
	must(c.t, c.Backup(c.t.Context(), path))
	return app.Upload{Name: "kucha.db", Data: kit.Must(os.ReadFile(path))(c.t)}
}

// wantImport looks in the report, where a line begins with + if added, = if present and - if left out.
func (c computer) wantImport(file app.Upload, texts ...string) {
	c.t.Helper()
	report := ""
	for _, met := range kit.Must(c.Import(c.t.Context(), file))(c.t) {
		report += fmt.Sprintf("\n%c %s %v", "+=-"[met.Verdict], met.Name, met.Notes)
	}
	for _, text := range texts {
		if absent, negated := strings.CutPrefix(text, "!"); strings.Contains(report, absent) == negated {
			c.t.Errorf("want %q in%s", text, report)
		}
	}
}

// story is all that a work holds, with places in its lists for ids.
func (c computer) story(id int64) string {
	w := c.work(id)
	people, attempts, sheets := map[school.PupilID]int{}, map[school.AttemptID]int{}, map[school.SheetID]int{}
	var text strings.Builder
	for i, e := range w.Entrants {
		people[e.ID] = i + 1
		fmt.Fprintln(&text, e.Name, e.Spellings, e.Guest, e.Listed, e.Variant)
	}
	for i, a := range w.Attempts {
		attempts[a.ID] = i + 1
	}
	for i, sheet := range w.Sheets {
		sheets[sheet.ID] = i + 1
		fmt.Fprintln(&text, sheet.Name, sheet.Undone, sheets[sheet.Revises])
	}
	for _, a := range w.Attempts {
		fmt.Fprintln(&text, people[a.Pupil], a.Source, a.Answers, sheets[a.Sheet], attempts[a.Line])
		fmt.Fprintln(&text, a.Removed, a.Undone, a.Status, a.Decisions)
	}
	for _, p := range kit.Must(c.set(id).Places(c.t.Context()))(c.t) {
		fmt.Fprintln(&text, p.Code, p.Variant, people[p.Pupil], attempts[p.Attempt], p.Draft)
	}
	return text.String()
}

func (c computer) wantStory(id int64, want string) {
	c.t.Helper()
	if got := c.story(id); got != want {
		c.t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func (c computer) counted(id int64) (texts string) {
	w := c.work(id)
	for _, e := range w.Entrants {
		texts += school.Count(w.ByPupil()[e.ID]).Answers["19"].Text + ";"
	}
	return texts
}

func (c computer) change(step func(*school.Work) error) { must(c.t, c.set(1).Change(step)) }

// teaching has class 1 of three pupils, and set 1 as its work.
func teaching(t *testing.T) computer {
	c := newComputer(t)
	class := kit.Must(c.AddClass("11 А", []string{"Андреева Анна", "Борисов Борис", "Волкова Вера"}))(t)
	kit.Must(c.KeepFor(testsets.Generated(t, "exam", 3, 1), app.Giving{Title: "Первая", Class: class, Deal: true}))(t)
	return c
}

func TestABackupArrivesWholeBesideNewerWorkAndOnlyOnce(t *testing.T) {
	old, one := teaching(t), 1
	must(t, old.set(1).MoveTest(app.Running))
	_, _, err := old.sit(1).SaveDraft(typed(2, "22"))
	must(t, err, old.sit(0).Submit(typed(1, "11")))
	old.upload("Андреева Анна;1;12;;", "Жуков Захор;2;5;;")
	old.upload("Андреева Анна;1;13;;", "Жуков Захар;2;5;;")
	undone := old.upload("Волкова Вера;3;33;;")
	old.change(func(w *school.Work) error {
		return errors.Join(w.Undo(undone, true), w.Choose(1), w.Settle(1, "19", &one), w.MarkAbsent(3))
	})
	kit.Must(old.set(1).GiveAgain(kit.Must(old.AddClass("11 Б", []string{"Иванов Иван", "Иванов Иван"}))(t)))(t)

	now := newComputer(t) // every id of the backup is taken here
	class := kit.Must(now.AddClass("11 А", []string{"Новиков Нил", "Орлова Оля"}))(t)
	kit.Must(now.KeepFor(testsets.Generated(t, "exam", 3, 1), app.Giving{Class: class, Deal: true}))(t)
	now.upload("Новиков Нил;1;1;;", "Гость Глеб;2;2;;")
	newer := now.story(1)
	now.wantImport(old.backup(), "+ Class 11 А (2)", "+ Class 11 Б", "+ Первая", "drafts added: 1", "Here it is closed")
	must(t, now.RenameClass(2, "Выпуск"))
	now.wantImport(old.backup(), "!\n+", "!\n-", "= Class Выпуск", "!left as it is")
	now.wantStory(1, newer)
	now.wantStory(2, old.story(1))
	now.wantStory(3, old.story(2))
	if sets := kit.Must(now.Entries(t.Context()))(t); len(sets) != 3 || now.set(2).Entry.State != app.Closed {
		t.Errorf("got %+v", sets)
	}
}

func TestAnswersOfAWorkThatIsHereTooNeverDisplaceItsOwn(t *testing.T) {
	home, lesson := teaching(t), newComputer(t)
	must(t, home.set(1).MoveTest(app.Running))
	lesson.wantImport(home.backup())
	must(t, lesson.set(1).MoveTest(app.Running))
	must(t, lesson.sit(0).Submit(typed(1, "11")), lesson.sit(1).Submit(typed(2, "22")))
	must(t, lesson.AddNewcomer(1, "Гусев Глеб"))
	for _, c := range []computer{home, lesson} {
		c.upload("Волкова Вера;3;33;;")
	}
	home.upload("Борисов Борис;2;20;;")
	must(t, home.EditPupil(1, 1, school.PupilEdit{Name: "Яшина Анна"}))

	home.wantImport(lesson.backup(),
		"end of the list: Гусев Глеб", "were added: Яшина Анна.", "others here: Борисов Борис.")
	merged := home.story(1)
	home.wantImport(lesson.backup(), "!\n+")
	home.wantStory(1, merged)
	if got := home.counted(1); got != "11;20;33;;" || home.sit(0).Submitted == nil {
		t.Errorf("got %s", got)
	}
	attempts := home.work(1).Attempts
	home.change(func(w *school.Work) error { return w.Remove(attempts[len(attempts)-1].ID, false) })
	if got := home.counted(1); got != "11;22;33;;" {
		t.Errorf("put back, the backup's answer gives %s", got)
	}
}

func TestAnOlderBackupUndoesNothingThatTheTeacherDidSince(t *testing.T) {
	c, one := teaching(t), 1
	c.upload("Андреева Анна;1;11;;", "Борисов Борис;2;22;;", "Кто-то Ещё;3;33;;")
	earlier := c.backup()
	c.change(func(w *school.Work) error { return errors.Join(w.Identify(4, 3), w.Settle(1, "19", &one)) })
	must(t, c.MergePupils(1, 2, 3))
	must(t, c.set(1).Give(app.Giving{Title: "Другая", Class: 1}))
	since := c.story(1)
	c.wantImport(earlier, "!\n+", "= Другая", "left as it is here: Андреева Анна, Волкова Вера.")
	c.wantStory(1, since)

	must(t, c.set(1).Give(app.Giving{}), c.set(1).Delete())
	c.wantImport(earlier, "brought back", "!answers were added")
	if attempts := c.work(1).Attempts; len(attempts) != 3 {
		t.Errorf("%d attempts", len(attempts))
	}
}

func databaseOf(t *testing.T, script string) app.Upload {
	path := filepath.Join(t.TempDir(), "kucha.db")
	db := kit.Must(sql.Open("sqlite", path))(t)
	kit.Must(db.Exec(script))(t)
	must(t, db.Close())
	return app.Upload{Name: "kucha.db", Data: kit.Must(os.ReadFile(path))(t)}
}

func TestABackupOfTheFirstReleaseIsImportedAndKnownAgain(t *testing.T) {
	first := databaseOf(t, string(kit.Must(os.ReadFile(kit.Data(t, "stored", "database-1-term.sql")))(t)))
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "kucha.db"), first.Data, 0o600))
	upgraded := computer{kit.Must(app.OpenWorkspace(dir))(t), t}
	defer func() { _ = upgraded.Close() }()
	upgraded.wantImport(first, "!\n+", "!left as it is")

	other := teaching(t)
	other.wantImport(first, "!\n=", "!\n-")
	other.wantImport(upgraded.backup(), "!\n+")
	other.wantStory(2, upgraded.story(1))
	other.wantStory(3, upgraded.story(2))
}

func TestAnEarlierReleasesWorkingFileSaysWhatItMayLack(t *testing.T) {
	script := string(kit.Must(os.ReadFile(kit.Data(t, "stored", "database-1-term.sql")))(t))
	working := databaseOf(t, "PRAGMA journal_mode = WAL;"+script)
	newComputer(t).wantImport(working, "\n+", "- The latest changes", "kucha.db-wal")
	newComputer(t).wantImport(databaseOf(t, "PRAGMA journal_mode = WAL"), "!\n+", "kucha.db-wal")
}

func TestABadBackupIsRefusedWithItsReason(t *testing.T) {
	c := teaching(t)
	cut := c.backup()
	cut.Data = cut.Data[:len(cut.Data)/2]
	for key, file := range map[string]app.Upload{
		"import.damaged": cut,
		"import.foreign": databaseOf(t, "CREATE TABLE notes (text); PRAGMA user_version = 1"),
		"store.newer":    databaseOf(t, "CREATE TABLE set_files (set_id); PRAGMA user_version = 99"),
	} {
		if _, err := c.Import(t.Context(), file); !errors.Is(err, msg.New(key)) {
			t.Errorf("got %v, want %s", err, key)
		}
	}
	wrong := testsets.Generated(t, "exam", 1, 2)
	wrong.Variants[0].Games[0].Answers[0].Values = []int64{999}
	kit.Must(c.KeepFor(wrong, app.Giving{Title: "Неверная"}))(t)
	must(t, c.set(1).Delete())
	newComputer(t).wantImport(c.backup(), "- Неверная", "the key does not fit", "+ Первая", "Deleted sets")
}

func TestADeletedWorkOutlivesChangesToItsClass(t *testing.T) {
	c := teaching(t)
	c.upload("Андреева Анна;1;11;;", "Борисов Борис;2;22;;")
	must(t, c.set(1).Delete(), c.MergePupils(1, 2, 3), c.DeleteClass(1), c.BringBack(1))
	if got := c.counted(1); got != "11;22;" {
		t.Errorf("got %s", got)
	}
}

func TestABackupBringsBackADeletedClassWithItsJournal(t *testing.T) {
	c := newComputer(t)
	class := kit.Must(c.AddClass("11 А", []string{"Иванов Иван"}))(t)
	kit.Must(c.KeepFor(testsets.Generated(t, "exam", 1, 1), app.Giving{Class: class, Deal: true}))(t)
	c.upload("Иванов Иван;1;500;;")
	backup := c.backup()
	must(t, c.set(1).Delete(), c.DeleteClass(class))
	c.wantImport(backup)
	j := kit.Must(c.Journal(t.Context(), c.set(1).Entry.Class))(t)
	if mean, _ := j.Average(j.Class.Pupils[0].ID); len(j.Columns) != 1 || mean != 2 {
		t.Errorf("got %+v", j)
	}
}
