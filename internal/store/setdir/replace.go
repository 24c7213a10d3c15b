package setdir

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"

	"kucha/internal/base/msg"
)

// replace swaps the old set's files for the new ones. What the teacher may have written in is kept, with its set.
func (f *Folder) replace(ctx context.Context, files []File, opts Options) error {
	archive, rescued := unusedNames(f.dir)
	var filled bool
	var archived []string
	err := f.put(ctx, files, func(s stage) (plan []move, err error) {
		old, err := present(f.dir)
		products := productsIn(f.dir, len(old) > 0, files, opts)
		edited := slices.DeleteFunc(slices.Clone(old), f.Untouched)
		for _, name := range slices.Concat(old, products) {
			to, kept := s.within(outgoing, name), slices.Contains(edited, name) || slices.Contains(products, name)
			switch {
			case name == Answers && kept:
				to, filled = rescued, true
			case kept, name == SetJSON && len(edited)+len(products) > 0:
				to, archived = filepath.Join(archive, name), append(archived, name)
			}
			plan = append(plan, move{name, to})
		}
		return plan, err
	})
	if err != nil {
		return err
	}
	if filled {
		opts.Warn(msg.New("folder.rescued", f.path(rescued)))
	}
	if len(archived) > 0 {
		opts.Warn(msg.New("folder.archived", f.path(archive), archived))
	}
	return nil
}

// productsIn lists the reports and exports that are an old set's, or that the new files would replace.
func productsIn(dir string, holdsSet bool, files []File, opts Options) (names []string) {
	for _, name := range append([]string{Report, Feedback, Corrections}, opts.Exports...) {
		replaced := slices.ContainsFunc(files, func(file File) bool { return file.Name == name })
		if (holdsSet || replaced) && exists(filepath.Join(dir, name)) {
			names = append(names, name)
		}
	}
	return names
}

// unusedNames gives a folder for an old set and a name for its sheet, under one number.
func unusedNames(dir string) (archive, sheet string) {
	for n := 1; ; n++ {
		archive = "old-" + strconv.Itoa(n)
		sheet = "answers-" + archive + ".xlsx"
		if !exists(filepath.Join(dir, archive)) && !exists(filepath.Join(dir, sheet)) {
			return archive, sheet
		}
	}
}
