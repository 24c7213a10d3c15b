package app

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/store/setdir"
)

// Folder is where a new set goes, and in what form.
type Folder struct {
	Dir string
	// Force replaces a set that is already there.
	Force bool
	// PerPage is for a class set's worksheets, and Formats are some of a bank's BankFormats.
	PerPage int
	Formats []string
	// FullSolutions gives a class set's solutions their trees.
	FullSolutions bool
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
		all = p.ofClass(f.PerPage, f.FullSolutions)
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
	opts := setdir.Options{Force: f.Force, Blank: blankAnswers, Warn: warn}
	for _, export := range exports {
		opts.Exports = append(opts.Exports, export.file)
	}
	return names, setdir.Save(ctx, f.Dir, files, opts)
}

// SaveAs writes one file, whole or not at all, unless that would replace the input: a task, a sheet or a set.
func SaveAs(ctx context.Context, path, input string, file File) error {
	if sameFile(path, input) || sameFile(path, filepath.Join(input, setdir.SetJSON)) {
		return msg.New("folder.is_input", path)
	}
	file.Name = filepath.Base(path)
	return setdir.SaveFiles(ctx, filepath.Dir(path), file)
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, _ := os.Stat(b)
	return err == nil && !first.IsDir() && os.SameFile(first, second)
}

// SaveAmended writes a set that Amend has made over the old one, with the added papers also in a file of their own.
// A sheet that the teacher has written in stays as it is.
func (f Folder) SaveAmended(ctx context.Context, old, set *game.Set, warn func(error)) (names []string, err error) {
	added := *set
	added.Variants = set.Variants[len(old.Variants):]
	for _, warning := range MissingLetters(&added) {
		warn(warning)
	}
	// set.json is the first, so that no new paper can exist without its key.
	files := []File{papers{set}.whole().File, papers{&added}.apart(f.PerPage)}
	for _, paper := range (papers{set}).ofClass(f.PerPage, false) {
		if paper.Name == setdir.Answers && setdir.FilledIn(ctx, f.Dir, blankAnswers) {
			warn(msg.New("amend.sheet_kept", setdir.Answers))
		} else {
			files = append(files, paper.File)
		}
	}
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names, setdir.SaveFiles(ctx, f.Dir, files...)
}
