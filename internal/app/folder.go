package app

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/store/setdir"
)

// Folder is where a new set goes, and in what form.
type Folder struct {
	Dir string
	// Force replaces a set that is already there.
	Force bool
	// Formats are some of a bank's BankFormats.
	Formats []string
}

// CheckFree refuses a folder that holds a set, before any work is done for it.
func (f Folder) CheckFree() error { return setdir.CheckFree(f.Dir, f.Force) }

// CheckApart refuses the folder of a set that the new one is made from, even with Force.
func (f Folder) CheckApart(source string) error {
	if sameFile(filepath.Join(f.Dir, setdir.SetJSON), filepath.Join(setdir.Dir(source), setdir.SetJSON)) {
		return msg.New("retake.own_folder", f.Dir)
	}
	return nil
}

// Save writes a set's files, all or none, and returns their names.
func (f Folder) Save(ctx context.Context, set *game.Set, warn func(error)) (names []string, err error) {
	p := papers{set}
	all := p.ofBank(f.Formats)
	if !set.Bank {
		all = p.ofClass(set.Order)
	}
	var files []File
	for _, paper := range append(all, p.whole()) {
		files, names = append(files, paper.File), append(names, paper.Name)
	}
	if !set.Bank || slices.Contains(f.Formats, "pdf") {
		for _, warning := range MissingLetters(set) {
			warn(warning)
		}
	}
	opts := setdir.Options{Force: f.Force, Warn: warn}
	for _, export := range exports {
		opts.Exports = append(opts.Exports, export.file)
	}
	return names, setdir.Save(ctx, f.Dir, files, opts)
}

// SaveAs writes one file, whole or not at all, unless that would replace the input or a file of the teacher's.
func SaveAs(ctx context.Context, path, input string, file File) error {
	if sameFile(path, input) || sameFile(path, filepath.Join(input, setdir.SetJSON)) {
		return msg.New("folder.is_input", path)
	}
	file.Name = filepath.Base(path)
	return setdir.SaveFile(ctx, filepath.Dir(path), file)
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, _ := os.Stat(b)
	return err == nil && !first.IsDir() && os.SameFile(first, second)
}

// Amended is a set that has grown in its folder.
type Amended struct {
	*game.Set
	Added []game.Variant
	// Files are the names of those written.
	Files []string
}

// AmendFolder is Amend for a set on the disk. The added papers are also in a file of their own,
// and a sheet that the teacher has written in stays as it is.
func AmendFolder(ctx context.Context, path string, a Amendment, o Order) (done Amended, err error) {
	err = setdir.Update(ctx, path, func(old *game.Set, folder *setdir.Folder) (files []File, err error) {
		if done.Set, err = Amend(ctx, old, a, o); err != nil {
			return nil, err
		}
		added := *done.Set
		added.Variants = done.Variants[len(old.Variants):]
		for _, warning := range MissingLetters(&added) {
			o.Warn(warning)
		}
		// set.json is the first, so that no new paper can exist without its key.
		files = []File{papers{done.Set}.whole().File, papers{done.Set}.apart(done.Order.PerPage, added.Variants)}
		for _, paper := range (papers{done.Set}).ofClass(done.Order) {
			if paper.Name == setdir.Answers && !folder.Untouched(setdir.Answers) {
				o.Warn(msg.New("amend.sheet_kept", setdir.Answers))
			} else {
				files = append(files, paper.File)
			}
		}
		warnOfExports(setdir.Dir(path), folder, o.Warn)
		done.Added = added.Variants
		for _, file := range files {
			done.Files = append(done.Files, file.Name)
		}
		return files, nil
	}, o.Warn)
	return done, err
}

// warnOfExports names the exports that an amendment leaves behind, each with the command that renews it.
func warnOfExports(dir string, folder *setdir.Folder, warn func(error)) {
	typed := choose.If(strings.Contains(dir, " "), `"`+dir+`"`, dir)
	for _, e := range exports {
		if _, err := os.Stat(filepath.Join(dir, e.file)); err == nil {
			warn(msg.New(choose.If(folder.Untouched(e.file), "amend.stale", "amend.stale_edited"), e.file, typed, e.format))
		}
	}
}
