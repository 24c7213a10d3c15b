package database

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func withOneSet(t *testing.T) *Store {
	s := kit.Must(Open(t.TempDir()))(t)
	t.Cleanup(func() { _ = s.Close() })
	kit.Must(s.AddSet(testsets.Generated(t, "exam", 30, 1), Giving{Title: "Работа"}))(t)
	return s
}

func pragma(t *testing.T, s *Store, name string) string {
	return kit.Must(only(query(s.reading(t.Context()), column[string], "PRAGMA "+name)))(t)
}

func TestPathsOfEverySystemMakeURIsWithNoAuthority(t *testing.T) {
	for path, want := range map[string]string{
		"//server/share/a b/kucha.db": "file:////server/share/a%20b/kucha.db",
		"C:/100%/#1?/kucha.db":        "file:///C:/100%25/%231%3F/kucha.db",
		"/home/kucha.db":              "file:///home/kucha.db",
	} {
		if got := fileURI(path); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if dir := t.TempDir(); dir[0] == '/' { // Unix opens a path of that shape too
		db := kit.Must(sql.Open("sqlite", fileURI("/"+dir+"/"+FileName)))(t)
		must(t, errors.Join(db.Ping(), db.Close()))
	}
}

func TestAClassSubmitsIntoOneFile(t *testing.T) {
	s := withOneSet(t)
	must(t, s.SetState(1, kit.Must(s.Set(t.Context(), 1))(t), Running))
	var pupils sync.WaitGroup
	for _, seat := range kit.Must(s.Seats(t.Context(), 1))(t) {
		answers := school.Draft{Submission: game.Submission{Variant: seat.Variant}}
		pupils.Go(func() {
			_, reading := s.Work(t.Context(), 1)
			if err := errors.Join(reading, s.Submit(seat.Code, answers)); err != nil {
				t.Error(err)
			}
		})
	}
	pupils.Wait()
	if files := kit.Must(os.ReadDir(s.dir))(t); len(files) != 1 || pragma(t, s, "fullfsync") != "1" {
		t.Errorf("the folder holds %v, and fullfsync is %s", files, pragma(t, s, "fullfsync"))
	}
}

// killedInWALMode is the folder that an earlier release leaves: one set in the file, and its new title in the log.
func killedInWALMode(t *testing.T) (dir string) {
	live, dir := t.TempDir(), t.TempDir()
	must(t, withOneSet(t).Backup(t.Context(), filepath.Join(live, FileName)))
	db := kit.Must(sql.Open("sqlite", filepath.Join(live, FileName)))(t)
	kit.Must(db.Exec("PRAGMA journal_mode = WAL; UPDATE sets SET title = 'Из журнала'"))(t)
	must(t, errors.Join(os.CopyFS(dir, os.DirFS(live)), db.Close()))
	return dir
}

func TestALogLeftByAnEarlierReleaseIsTakenIntoTheFile(t *testing.T) {
	s := kit.Must(Open(killedInWALMode(t)))(t)
	defer func() { _ = s.Close() }()
	data, entry := kit.Must(os.ReadFile(s.path()))(t), kit.Must(s.Entry(t.Context(), 1))(t)
	if entry.Title != "Из журнала" || KeepsLog(data) || exists(s.path()+"-wal") {
		t.Errorf("the title is %q, and the journal %s", entry.Title, pragma(t, s, "journal_mode"))
	}
}

// A copy that is taken during a write has some of its pages from before it, and the others from after.
func TestACopyTakenInMidWriteIsWholeOrRefused(t *testing.T) {
	const page = 4096
	s := withOneSet(t)
	set := kit.Must(s.Set(t.Context(), 1))(t)
	var rows []game.Reading
	for _, v := range set.Variants {
		answers := map[string]game.Cell{"19": {Text: "7"}}
		rows = append(rows, game.Reading{Submission: game.Submission{Variant: v.Number, Answers: answers}})
	}
	writes := []func() error{
		func() error { return s.SetState(1, set, Running) },
		func() error {
			return s.Submit(kit.Must(s.Seats(t.Context(), 1))(t)[0].Code, school.Draft{Submission: rows[0].Submission})
		},
		func() error {
			return s.ChangeWork(1, func(w *school.Work) error { w.AddSheet(set, school.Sheet{}, rows); return nil })
		},
		func() error { return s.ChangeWork(1, func(w *school.Work) error { return w.Undo(1, true) }) },
	}
	content := func(data []byte) (all string, err error) {
		err = withBackup(data, func(in session) error {
			w, failed := readWork(in, 1)
			seats, err := readSeats(in, 1)
			all = encode([]any{w, seats})
			return errors.Join(failed, err)
		})
		return all, err
	}
	for i, write := range writes {
		before := kit.Must(os.ReadFile(s.path()))(t)
		must(t, write())
		after := kit.Must(os.ReadFile(s.path()))(t)
		whole := []string{kit.Must(content(before))(t), kit.Must(content(after))(t)}
		for cut := page; cut < len(before); cut += page {
			if bytes.Equal(before[cut-page:cut], after[cut-page:cut]) {
				continue
			}
			for _, torn := range [][]byte{slices.Concat(before[:cut], after[cut:]), slices.Concat(after[:cut], before[cut:])} {
				if got, err := content(torn); !errors.Is(err, msg.New("import.damaged")) && !slices.Contains(whole, got) {
					t.Errorf("write %d, torn after page %d, is read in part: %v", i, cut/page, err)
				}
			}
		}
	}
}

func TestABackupCopiedBesideALeftoverLogIsRefusedUntouched(t *testing.T) {
	killed := killedInWALMode(t)
	path := filepath.Join(killed, FileName)
	backup := kit.Must(os.ReadFile(withOneSet(t).path()))(t)
	must(t, os.WriteFile(path, backup, 0o600))
	_, err := Open(killed)
	if !errors.Is(err, msg.New("store.stray_log")) || !bytes.Equal(backup, kit.Must(os.ReadFile(path))(t)) {
		t.Fatalf("got %v", err)
	}
	must(t, os.Remove(path+"-wal"))
	must(t, kit.Must(Open(killed))(t).Close())
}

func TestDamageDeepInTheFileIsFoundAtStartAndTheCureWorks(t *testing.T) {
	dir := t.TempDir()
	s := kit.Must(Open(dir))(t)
	kit.Must(s.AddSet(testsets.Generated(t, "exam", 3, 1), Giving{}))(t)
	page := kit.Must(only(query(s.reading(t.Context()), column[int],
		"SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'attempts'")))(t)
	must(t, errors.Join(s.KeepLastCopy(time.Date(2026, 9, 1, 15, 4, 0, 0, time.Local)), s.Close()))
	data := kit.Must(os.ReadFile(s.path()))(t)
	copy(data[page:], "not a page")
	must(t, os.WriteFile(s.path(), data, 0o600))
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "automatic backup of 01.09.2026 15:04") {
		t.Fatalf("got %v", err)
	}

	must(t, os.Remove(s.path()))
	s = kit.Must(Open(dir))(t)
	defer func() { _ = s.Close() }()
	must(t, s.KeepDailyCopy(time.Now()))
	if copies := s.Copies(); len(copies) != 1 {
		t.Errorf("an empty database was copied: %v", copies)
	}
}

func TestAFullDiskIsCalledThatAndLosesNothing(t *testing.T) {
	s := withOneSet(t)
	s.db.SetMaxOpenConns(1) // the limit is a connection's
	pragma(t, s, "max_page_count = 1")
	set := testsets.Generated(t, "exam", 1, 2)
	_, err := s.AddSet(set, Giving{Title: strings.Repeat("long", 1<<18)})
	if !errors.Is(err, ErrDisk) || !strings.HasPrefix(err.Error(), s.dir+": the disk is full") {
		t.Fatalf("got %v", err)
	}
	pragma(t, s, "max_page_count = 100000")
	kit.Must(s.AddSet(set, Giving{}))(t)
	if sets := kit.Must(s.Entries(t.Context()))(t); len(sets) != 2 {
		t.Errorf("got %v", sets)
	}
}

func TestAWeekOfCopiesIsKept(t *testing.T) {
	s := withOneSet(t)
	for day := 1; day <= 20; day += 2 {
		for hour := 8; hour <= 10; hour++ {
			now := time.Date(2026, 9, day, hour, 0, 0, 0, time.Local)
			must(t, s.KeepDailyCopy(now))
			must(t, s.SetMarking(1, "", true))
			must(t, s.KeepLastCopy(now.Add(time.Minute)))
			must(t, s.KeepLastCopy(now.Add(2*time.Minute))) // nothing has changed
		}
	}
	var made []string
	for _, c := range s.Copies() {
		made = append(made, c.Made.Format("2 15:04"))
	}
	const want = "19 10:01, 19 08:00, 17 10:01, 15 10:01, 13 10:01, 11 10:01, 9 10:01, 7 10:01"
	if got := strings.Join(made, ", "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestADeletedSetIsErasedAfterThirtyDays(t *testing.T) {
	s := withOneSet(t)
	must(t, s.DeleteSet(1))
	for i, days := range []int{29, 31} {
		must(t, s.EraseExpired(t.Context(), time.Now().AddDate(0, 0, days)))
		if left := kit.Must(s.Deleted(t.Context()))(t); len(left) != 1-i {
			t.Errorf("after %d days: %v", days, left)
		}
	}
	if err := s.BringBack(1); !errors.Is(err, ErrNotFound) {
		t.Errorf("got %v", err)
	}
}
