package web

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"kucha/internal/app"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/answersheet"
	"kucha/internal/school"
)

// sheetCard is an upload, with what it changed.
type sheetCard struct {
	school.Sheet
	Notes   school.Notes
	Changes school.Changes
	Base    string
	// Others says that some upload still counts.
	Others bool
}

// Doubtful reports whether the teacher should read the card before going on.
func (c sheetCard) Doubtful() bool {
	overrules := slices.ContainsFunc(c.Changes.Changed, func(change school.Change) bool { return change.Overrules })
	return overrules || len(c.Notes.Warnings)+len(c.Unread)+len(c.Changes.Waiting)+len(c.Changes.Unmatched) > 0
}

// sheetCards gives the sheet that the address names, and the others from the latest.
func (r setRequest) sheetCards(marks app.Marks) (fresh *sheetCard, others []sheetCard) {
	counting := len(marks.Work.CurrentSheets()) > 0
	for _, sheet := range slices.Backward(marks.Work.Sheets) {
		changes := school.ChangesBy(sheet.ID, marks.People)
		if sheet.Photos { // the review asks whose they are
			unnamed := func(who school.Named) bool { return who.Name == "" }
			changes.New = slices.Concat(changes.New, lists.Filter(slices.Concat(changes.Waiting, changes.Unmatched), unnamed))
			changes.Waiting = slices.DeleteFunc(changes.Waiting, unnamed)
			changes.Unmatched = slices.DeleteFunc(changes.Unmatched, unnamed)
		}
		card := sheetCard{sheet, sheet.Notes[r.Lang], changes, setPath(r.Entry.ID, ""), counting}
		if sheet.ID == school.SheetID(r.number("upload")) {
			fresh = &card
		} else {
			others = append(others, card)
		}
	}
	return fresh, others
}

// Orientations shows where a sheet may have its pupils.
func (v marksView) Orientations() []option {
	return v.options("pupils",
		choice{"auto", "marks.pupils_auto"}, choice{"rows", "marks.pupils_rows"}, choice{"columns", "marks.pupils_columns"})
}

func uploadSheet(r setRequest) error {
	options := r.readingOptions()
	var sheet app.Upload
	files, err := r.answerFiles("sheet")
	if len(files) > 1 || len(files) == 1 && files[0].Picture != nil {
		return r.addFiles(files)
	} else if len(files) == 1 {
		sheet = files[0]
	}
	if r.value("kept") != "" {
		options.Columns = r.chosenColumns()
		sheet, err = r.keptSheet()
	}
	if err == nil && sheet.Name == "" {
		err = msg.New("marks.no_file")
	}
	if err != nil {
		return r.showMarks(err)
	}
	id, err := r.AddFile(r.ctx, sheet, options)
	shown, otherSet := err, errors.Is(err, app.ErrOtherSet)
	if otherSet { // the wrong columns look just like that
		options.Show = true
		_, shown = r.AddSheet(r.ctx, sheet, options)
	}
	switch proposal, unsure := errors.AsType[*answersheet.Proposal](shown); {
	case unsure && r.value("show") != "":
		return r.showColumns(sheet, proposal, nil, false)
	case unsure:
		return r.showColumns(sheet, proposal, err, otherSet)
	case err != nil:
		return r.showMarks(err)
	}
	return r.after(nil, fmt.Sprint("/marks?upload=", id))
}

func pasteChat(r setRequest) error {
	id, err := r.AddChat(r.ctx, r.value("chat"))
	if err != nil {
		return r.showMarks(err)
	}
	return r.after(nil, fmt.Sprint("/marks?upload=", id))
}

func (r setRequest) readingOptions() (options app.SheetOptions) {
	options.Worksheet, options.Pupils = r.value("worksheet"), strings.TrimPrefix(r.value("pupils"), "auto")
	options.Show, options.SameSet = r.value("show") != "", r.value("same_set") != ""
	return options
}

func undoUpload(r setRequest) error {
	id := school.SheetID(r.number("upload"))
	err := r.Change(func(w *school.Work) error { return w.Undo(id, r.value("redo") == "") })
	return r.after(err, fmt.Sprint("/marks?upload=", id))
}
