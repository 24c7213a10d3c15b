package setdir

import (
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
)

func filesSaying(text string, names ...string) (files []File) {
	for _, name := range names {
		files = append(files, File{Name: name, Write: func(_ context.Context, w io.Writer) error {
			_, err := io.WriteString(w, text)
			return err
		}})
	}
	return files
}

var forced = Options{Force: true, Exports: []string{"moodle.xml"}, Warn: func(error) {}}

func mustSave(t *testing.T, dir string, files []File) (warnings []error) {
	t.Helper()
	opts := forced
	opts.Warn = func(err error) { warnings = append(warnings, err) }
	if err := Save(t.Context(), dir, files, opts); err != nil {
		t.Fatal(err)
	}
	return warnings
}

func edit(t *testing.T, dir string, names ...string) {
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("edited"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func wantFolder(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	for _, entry := range kit.Must(os.ReadDir(dir))(t) {
		data, _ := os.ReadFile(filepath.Join(dir, entry.Name())) // a folder shows as empty
		got[entry.Name()] = string(data)
	}
	delete(got, ledgerName)
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestASetIsReplacedOnlyByForce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "школа", "11 А")
	mustSave(t, dir, filesSaying("old", Key, "solutions.pdf", "notes.txt", SetJSON))
	second := filesSaying("new", Key, SetJSON)
	if err := Save(t.Context(), dir, second, Options{}); !errors.Is(err, msg.New("folder.taken")) {
		t.Errorf("got %v", err)
	}
	wantFolder(t, dir, map[string]string{Key: "old", "solutions.pdf": "old", "notes.txt": "old", SetJSON: "old"})
	mustSave(t, dir, filesSaying("new", Key, SetJSON))
	wantFolder(t, dir, map[string]string{Key: "new", "notes.txt": "old", SetJSON: "new"})
}

func TestForceKeepsWhatWasEditedAndTheOldSetsReports(t *testing.T) {
	dir := t.TempDir()
	mustSave(t, dir, filesSaying("old", Answers, Key, Worksheets, Report, "moodle.xml", SetJSON))
	edit(t, dir, Answers, Key)
	if warnings := mustSave(t, dir, filesSaying("new", Answers, SetJSON)); len(warnings) != 2 {
		t.Errorf("warned of %v", warnings)
	}
	wantFolder(t, dir, map[string]string{Answers: "new", SetJSON: "new", "answers-old-1.xlsx": "edited", "old-1": ""})
	wantFolder(t, filepath.Join(dir, "old-1"), map[string]string{
		SetJSON: "old", Key: "edited", Report: "old", "moodle.xml": "old",
	})
}

func TestAFailedOrInterruptedSaveChangesNothing(t *testing.T) {
	for _, want := range []error{io.ErrShortWrite, context.Canceled} {
		home := t.TempDir()
		mustSave(t, home, filesSaying("old", Key, SetJSON))
		for _, dir := range []string{home, filepath.Join(home, "fresh"), filepath.Join(home, "two", "deep")} {
			ctx, cancel := context.WithCancel(t.Context())
			stop := File{Name: Worksheets, Write: func(context.Context, io.Writer) error {
				if errors.Is(want, context.Canceled) {
					cancel()
					return nil
				}
				return want
			}}
			if err := Save(ctx, dir, append(filesSaying("new", Key, SetJSON), stop), forced); !errors.Is(err, want) {
				t.Errorf("got %v, want %v", err, want)
			}
			cancel()
			wantFolder(t, home, map[string]string{Key: "old", SetJSON: "old"})
		}
	}
}

func TestSaveFilesReplacesFilesButNotFolders(t *testing.T) {
	dir := t.TempDir()
	mustSave(t, filepath.Join(dir, "class"), filesSaying("old", SetJSON))
	for _, text := range []string{"first", "second"} {
		if err := SaveFiles(t.Context(), dir, filesSaying(text, "marks"), nil); err != nil {
			t.Fatal(err)
		}
	}
	third := filesSaying("third", "marks", "class")
	if err := SaveFiles(t.Context(), dir, third, nil); !errors.Is(err, msg.New("common.is_dir")) {
		t.Errorf("got %v", err)
	}
	wantFolder(t, dir, map[string]string{"marks": "second", "class": ""})
}

func TestNoFileOfTheTeachersIsReplaced(t *testing.T) {
	dir, warned := t.TempDir(), 0
	warn := func(*msg.Text) { warned++ }
	mustSave(t, dir, filesSaying("old", Key, Worksheets))
	edit(t, dir, Key, Report)
	for want, err := range map[string]error{
		"folder.edited":  SaveFiles(t.Context(), dir, filesSaying("new", Worksheets, Report, Key), warn),
		"folder.foreign": SaveFile(t.Context(), dir, filesSaying("new", Report)[0]),
	} {
		if !errors.Is(err, msg.New(want)) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	wantFolder(t, dir, map[string]string{Key: "edited", Worksheets: "old", Report: "edited"})

	for _, text := range []string{"new", "newer"} { // the report may be an earlier release's
		if err := SaveFiles(t.Context(), dir, filesSaying(text, Worksheets, Report), warn); err != nil || warned != 1 {
			t.Errorf("got %v and %d warnings", err, warned)
		}
	}
	wantFolder(t, dir, map[string]string{Key: "edited", Worksheets: "newer", Report: "newer", "old-1": ""})
	wantFolder(t, filepath.Join(dir, "old-1"), map[string]string{Report: "edited"})
}

func TestALinkToADeviceIsWrittenThroughAndStays(t *testing.T) {
	dir, redirected := t.TempDir(), filepath.Join(t.TempDir(), "redirected")
	if err := os.WriteFile(redirected, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for name, target := range map[string]string{"null": os.DevNull, "stdout": redirected} {
		if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
			t.Skip(err)
		}
		if err := SaveFile(t.Context(), dir, filesSaying("new", name)[0]); err != nil {
			t.Error(err)
		}
		if now, err := os.Readlink(filepath.Join(dir, name)); now != target {
			t.Errorf("%s is no longer a link: %v", name, err)
		}
	}
	if text, _ := os.ReadFile(redirected); len(text) == 0 || exists(filepath.Join(dir, ledgerName)) {
		t.Errorf("the file has %q, or a ledger was left", text)
	}
}
