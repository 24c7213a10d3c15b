package database

import (
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kucha/internal/school"
	kit "kucha/internal/testing/testkit"
)

// firstSchema is a database as the first release wrote it. Every later schema must open it whole.
func firstSchema(t *testing.T) string {
	dir := t.TempDir()
	db := kit.Must(sql.Open("sqlite", filepath.Join(dir, FileName)))(t)
	kit.Must(db.Exec(string(kit.Must(os.ReadFile(kit.Data(t, "stored", "database-1.sql")))(t))))(t)
	_ = db.Close()
	return dir
}

func wantFirstData(t *testing.T, dir string) {
	s := kit.Must(Open(dir))(t)
	defer func() { _ = s.Close() }()
	seat := kit.Must(s.Seat(t.Context(), "000011112222"))(t)
	set := kit.Must(s.Set(t.Context(), seat.SetID))(t)
	work := kit.Must(s.Work(t.Context(), seat.SetID))(t)
	standing := school.Count(work.ByPupil()[seat.Pupil])
	if seat.State != Closed || seat.Submitted.Answers["20"].Text != "10 19" || seat.Listed != "Иванова Анна" {
		t.Errorf("the seat is %+v", seat)
	}
	if *standing.Answers["21"].Settled != 1 || school.Questions(work.People(set))[0].Attempt.Flaw.Russian != "строка 3" {
		t.Errorf("the work is %+v", work)
	}
	if key := set.Variants[0].Games[0].Answers[1].Values; !slices.Equal(key, []int64{10, 19}) {
		t.Errorf("the key is %v", key)
	}
}

func TestTheFirstSchemaOpensWhole(t *testing.T) { wantFirstData(t, firstSchema(t)) }

func TestMigrationsAreAllOrNothing(t *testing.T) {
	released, dir := migrations, firstSchema(t)
	defer func() { migrations = released }()
	migrations = append(slices.Clone(released), "DELETE FROM seats", "NOT SQL")
	if _, err := Open(dir); err == nil {
		t.Fatal("a broken migration passed")
	}
	migrations = append(slices.Clone(released), "ALTER TABLE sets ADD COLUMN note TEXT")
	wantFirstData(t, dir)
	migrations = released
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "newer Kucha") {
		t.Errorf("a newer database gives %v", err)
	}
}

func TestADamagedDatabaseIsRefusedAndLeftAlone(t *testing.T) {
	path, junk := filepath.Join(t.TempDir(), FileName), strings.Repeat("not a database ", 100)
	if err := os.WriteFile(path, []byte(junk), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := Open(filepath.Dir(path))
	if err == nil || !strings.Contains(err.Error(), "backup") || string(kit.Must(os.ReadFile(path))(t)) != junk {
		t.Errorf("got %v", err)
	}
}

func TestATestReleasedByAnEarlierVersionHasShownEveryKey(t *testing.T) {
	t.Parallel()
	for _, dump := range []string{"database-1.sql", "database-3.sql"} {
		dir := t.TempDir()
		db := kit.Must(sql.Open("sqlite", filepath.Join(dir, FileName)))(t)
		script := string(kit.Must(os.ReadFile(kit.Data(t, "stored", dump)))(t))
		kit.Must(db.Exec(script + "; UPDATE sets SET state = 'released'"))(t)
		_ = db.Close()
		s := kit.Must(Open(dir))(t)
		seats := kit.Must(query(s.reading(t.Context()), scanSeat, seatsWhere+"1"))(t)
		if len(seats) == 0 || slices.ContainsFunc(seats, func(s Seat) bool { return !s.KeyShown || s.KeysSince == 0 }) {
			t.Errorf("%s has the seats %+v", dump, seats)
		}
		_ = s.Close()
	}
}
