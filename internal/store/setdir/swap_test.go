package setdir

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"

	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
)

// beforeRename runs a step before each rename, which fails if the step does.
func beforeRename(t *testing.T, step func(from string) error) {
	usual := rename
	t.Cleanup(func() { rename = usual })
	rename = func(from, to string) error {
		if err := step(from); err != nil {
			return &os.LinkError{Op: "rename", Old: from, New: to, Err: err}
		}
		return usual(from, to)
	}
}

// A copy of the folder, taken between two moves, is what a kill at that moment leaves.
func TestTheNextCommandSettlesASwapThatWasKilled(t *testing.T) {
	dir := t.TempDir()
	mustSave(t, dir, filesSaying("old", Key, Answers, Report, SetJSON))
	edit(t, dir, Answers)
	var killed []string
	t.Run("swap", func(swap *testing.T) {
		beforeRename(swap, func(string) error {
			killed = append(killed, t.TempDir())
			return os.CopyFS(killed[len(killed)-1], os.DirFS(dir))
		})
		mustSave(swap, dir, filesSaying("new", Key, Answers, SetJSON))
	})
	if len(killed) != 7 {
		t.Fatalf("%d moves", len(killed))
	}
	for moves, left := range killed {
		if moves%2 == 0 {
			_, _ = Load(left)
		} else if err := CheckFree(left, false); !errors.Is(err, msg.New("folder.taken")) {
			t.Errorf("after %d moves: %v", moves, err)
		}
		if moves == 0 {
			wantFolder(t, left, map[string]string{Key: "old", Answers: "edited", Report: "old", SetJSON: "old"})
			continue
		}
		wantFolder(t, left, map[string]string{
			Key: "new", Answers: "new", SetJSON: "new", "answers-old-1.xlsx": "edited", "old-1": "",
		})
		wantFolder(t, filepath.Join(left, "old-1"), map[string]string{Report: "old", SetJSON: "old"})
	}
}

func TestSeveralFilesAreRenewedTogetherWhateverTheKill(t *testing.T) {
	dir := t.TempDir()
	mustSave(t, dir, filesSaying("old", Key, SetJSON))
	var killed []string
	t.Run("swap", func(swap *testing.T) {
		beforeRename(swap, func(string) error {
			killed = append(killed, t.TempDir())
			return os.CopyFS(killed[len(killed)-1], os.DirFS(dir))
		})
		if err := SaveFiles(t.Context(), dir, filesSaying("new", SetJSON, Key), nil); err != nil {
			swap.Fatal(err)
		}
	})
	for moves, want := range []string{"old", "new", "new", "new"} {
		_, _ = Load(filepath.Join(killed[moves], SetJSON))
		wantFolder(t, killed[moves], map[string]string{Key: want, SetJSON: want})
	}
}

func TestOfSeveralSetsForOneFolderOneIsWritten(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "11 А")
	var commands sync.WaitGroup
	written := make(chan string, 4)
	for _, text := range []string{"a", "b", "c", "d"} {
		commands.Go(func() {
			if err := Save(t.Context(), dir, filesSaying(text, Key, SetJSON), Options{}); err == nil {
				written <- text
			} else if !errors.Is(err, msg.New("folder.taken")) {
				t.Error(err)
			}
		})
	}
	if commands.Wait(); len(written) != 1 {
		t.Fatalf("%d were written", len(written))
	}
	text := <-written
	wantFolder(t, dir, map[string]string{Key: text, SetJSON: text})
}

func TestAHeldFileIsNamedAndTheOldSetStays(t *testing.T) {
	dir := t.TempDir()
	mustSave(t, dir, filesSaying("old", Key, Answers, Report, SetJSON))
	held := filepath.Join(dir, Report)
	beforeRename(t, func(from string) error {
		if from == held {
			return fs.ErrPermission
		}
		return nil
	})
	err := Save(t.Context(), dir, filesSaying("new", Key, Answers, SetJSON), forced)
	if got := msg.English.Show(err); got != held+": access is denied; the file may be open in another program" {
		t.Errorf("got %s", got)
	}
	wantFolder(t, dir, map[string]string{Key: "old", Answers: "old", Report: "old", SetJSON: "old"})
}

func TestAFullDiskIsCalledThatWithTheUsersPath(t *testing.T) {
	home := t.TempDir()
	full := File{Name: Key, Write: func(context.Context, io.Writer) error {
		return &fs.PathError{Op: "write", Path: filepath.Join(home, ".kucha-1", "new", Key), Err: syscall.ENOSPC}
	}}
	dir := filepath.Join(home, "11 А")
	for _, err := range []error{Save(t.Context(), dir, []File{full}, forced), SaveFile(t.Context(), dir, full)} {
		if got := msg.English.Show(err); got != filepath.Join(dir, Key)+": the disk is full" {
			t.Errorf("got %s", got)
		}
	}
	if left := kit.Must(os.ReadDir(home))(t); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}
