package setdir

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
)

var ownName = regexp.MustCompile(
	`^((worksheets|circle|circle-hints)\.pdf|(key|bank)\.xlsx|(bank|solutions)(-\d+)?\.pdf|variant-\d+\.pdf)$`)

// present lists the files of a set that a folder already holds, in the order in which a swap takes them out:
// the sheet, so that nobody can fill it in while a swap is unfinished, and then what makes the folder a set.
func present(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, name := range []string{Answers, SetJSON} {
		if exists(filepath.Join(dir, name)) {
			names = append(names, name)
		}
	}
	for _, entry := range entries {
		if ownName.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// CheckFree refuses a folder that holds a set: its papers may already be printed.
func CheckFree(dir string, force bool) error {
	if len(stagesIn(dir)) == 0 {
		return checkFree(dir, force)
	}
	return hold(dir, func(*Folder) error { return checkFree(dir, force) })
}

func checkFree(dir string, force bool) error {
	names, err := present(dir)
	if err == nil && len(names) > 0 && !force {
		return msg.New("folder.taken", dir, names[max(0, slices.Index(names, SetJSON))])
	}
	return err
}

// Options says what Save does about a set that is already in the folder.
type Options struct {
	// Force replaces it.
	Force bool
	// Exports are the names of the files that may have been exported from it.
	Exports []string
	// Warn is told where its files have been kept.
	Warn func(error)
}

// Save writes the files aside and only then moves them into the folder. It leaves the folder's other files alone.
func Save(ctx context.Context, dir string, files []File, opts Options) error {
	return hold(dir, func(f *Folder) error {
		if err := checkFree(dir, opts.Force); err != nil {
			return err
		}
		return f.replace(ctx, files, opts)
	})
}

// SaveFile writes a file whole or not at all, and over no other but one that is untouched.
func SaveFile(ctx context.Context, dir string, file File) error {
	if path := filepath.Join(dir, file.Name); isOutlet(path) {
		return file.Save(ctx, path)
	}
	return hold(dir, func(f *Folder) error { return f.renew(ctx, []File{file}, "", nil) })
}

// isOutlet reports whether a path is a device, a pipe or a link, with nothing behind it to lose.
// Such a one is written through: a rename would put a plain file in the place of /dev/stdout.
func isOutlet(path string) bool {
	own, err := os.Lstat(path)
	if err != nil || own.Mode().IsRegular() {
		return false
	}
	target, err := os.Stat(path)
	return err == nil && !target.IsDir() && target.Size() == 0
}

// SaveFiles writes all the files or none. It refuses to replace one that has been edited.
// One that the ledger does not know, such as an earlier release's, is kept in a subfolder, and warn is told.
func SaveFiles(ctx context.Context, dir string, files []File, warn func(*msg.Text)) error {
	return hold(dir, func(f *Folder) error { return f.renew(ctx, files, "", warn) })
}

// Update is SaveFiles for files that are made of a set, which no other command changes meanwhile.
func Update(ctx context.Context, path string, change func(*game.Set, *Folder) ([]File, error), warn func(error)) error {
	dir, file := locate(path)
	if !exists(dir) {
		_, err := read(dir, file)
		return err
	}
	return hold(dir, func(f *Folder) error {
		set, err := read(dir, file)
		if err != nil {
			return err
		}
		if filepath.Base(file) != SetJSON && exists(f.path(SetJSON)) {
			return msg.New("folder.other_set", dir, file)
		}
		files, err := change(set, f)
		if err != nil {
			return err
		}
		return f.renew(ctx, files, SetJSON, func(kept *msg.Text) { warn(kept) })
	})
}

// renew replaces files by those of their names. Edits of the source are in its successor.
// With nobody to warn, an unknown file is refused too.
func (f *Folder) renew(ctx context.Context, files []File, source string, warn func(*msg.Text)) error {
	written := f.sums
	archive, _ := unusedNames(f.dir)
	var kept []string
	err := f.put(ctx, files, func(s stage) (plan []move, err error) {
		for _, file := range files {
			switch info, err := os.Lstat(f.path(file.Name)); {
			case err != nil:
			case info.IsDir():
				return nil, msg.New("common.is_dir", f.path(file.Name))
			case file.Name == source || f.Untouched(file.Name):
				plan = append(plan, move{file.Name, s.within(outgoing, file.Name)})
			case strings.Contains(written, "  "+file.Name+"\n"):
				return nil, msg.New("folder.edited", f.path(file.Name))
			case warn == nil:
				return nil, msg.New("folder.foreign", f.path(file.Name))
			default:
				plan, kept = append(plan, move{file.Name, filepath.Join(archive, file.Name)}), append(kept, file.Name)
			}
		}
		return plan, nil
	})
	if err == nil && len(kept) > 0 {
		warn(msg.New("folder.kept", f.path(archive), kept))
	}
	return err
}
