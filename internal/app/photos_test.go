package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
)

// wantPhotographs is for the work of the stored sample.
func (c computer) wantPhotographs() {
	c.t.Helper()
	review, pictures := kit.Must(c.set(1).Review(c.t.Context(), msg.Russian))(c.t), 0
	for _, look := range append(review.Doubtful, review.Settled...) {
		pictures += len(look.Pictures)
	}
	marks := kit.Must(c.set(1).Marks(c.t.Context(), msg.Russian))(c.t)
	got := fmt.Sprint(totals(marks), "; ", len(review.Doubtful), " ", pictures, " ", len(marks.Problems))
	if got != "Борисов Борис 0; 3 7 2" {
		c.t.Errorf("got %s", got)
	}
}

func TestADatabaseOfSchema5KeepsItsCrops(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	file := databaseOf(t, string(kit.Must(os.ReadFile(kit.Data(t, "stored", "database-5.sql")))(t)))
	must(t, os.WriteFile(filepath.Join(dir, "kucha.db"), file.Data, 0o600))
	opened, other := computer{kit.Must(app.OpenWorkspace(dir))(t), t}, newComputer(t)
	defer func() { _ = opened.Close() }()
	opened.wantPhotographs()
	must(t, opened.set(1).Delete(), opened.BringBack(1))
	opened.wantPhotographs()

	// The other computer has the work from before it was photographed.
	script := string(kit.Must(os.ReadFile(kit.Data(t, "stored", "database-5.sql")))(t))
	other.wantImport(databaseOf(t, script+"DELETE FROM attempts; DELETE FROM sheets; DELETE FROM crops;"), "\n+")
	for range 2 {
		other.wantImport(opened.backup(), "!\n-")
		other.wantPhotographs()
	}
	_, err := other.Import(t.Context(), databaseOf(t, script+"DROP TRIGGER sum_delete_crops; DELETE FROM crops;"))
	if err == nil {
		t.Error("a copy that has lost its crops adds up")
	}
}
