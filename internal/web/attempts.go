package web

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strconv"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// attemptsView is one person's part of a work.
type attemptsView struct {
	setView
	Person *school.Person
	// Counted is nil unless there is a work that counts.
	Counted   *markedRow
	Attempts  []attemptRow
	Questions questionList
	// Others are the people to whom an attempt can be given.
	Others []option
}

type attemptRow struct {
	*school.Attempt
	Origin, Flaw string
	Verdicts     []verdict
	Crops        []template.URL
	// Counts says that all of it counts, and Partly that some does.
	Counts, Partly, Waits bool
}

// origin says where an attempt came from.
func (r *request) origin(work *school.Work, a *school.Attempt) string {
	switch a.Source {
	case school.FromTest:
		return r.T("origin.test")
	case school.FromSheet:
		return r.T("origin.sheet", work.Sheet(a.Sheet).Name)
	case school.FromMessage:
		return r.T("origin.message")
	case school.FromPhoto:
		return r.T("pile.origin")
	case school.KeySent:
		return r.T("origin.key")
	case school.FromGrid:
		return r.T("origin.grid")
	case school.FromUpgrade:
		return r.T("origin.upgrade")
	case school.Absence:
	}
	return r.T("origin.absence")
}

// replacement says what a later attempt has put aside.
func (r *request) replacement(label string, old, now school.Answer, origin string) string {
	key := "work.replaced_test"
	if old.Settled != nil {
		key = "work.replaced_decision"
	} else if old.ByHand(label) {
		key = "work.replaced_correction"
	} else if old.From.Source == school.FromSheet {
		key = "work.replaced_sheet"
	} else if old.From.Source == school.FromMessage {
		key = "work.replaced_message"
	} else if old.From.Source == school.FromPhoto {
		key = "pile.replaced"
	}
	return r.T(key, label, shownText(old.Text), shownText(now.Text), origin)
}

func shownText(typed string) string { return cmp.Or(msg.Clip(typed), "—") }

func attemptsPage(r setRequest) error { return r.showAttempts(nil) }

func (r setRequest) showAttempts(problem error) error {
	d, err := r.Dossier(r.ctx, school.PupilID(r.number("pupil")))
	if err != nil {
		return err
	}
	v := attemptsView{setView: r.tab("tabs.marks"), Person: d.Person, Others: r.others(d)}
	v.Questions.Base = v.Base
	crops, err := r.Crops(r.ctx)
	if err != nil {
		return err
	}
	for _, q := range school.Questions(append(d.Claimants, d.Person)) {
		if q.Topic != school.Whose || q.Person != d.Person {
			v.Questions.Rows = append(v.Questions.Rows, r.questionRow(d.Work, q))
		}
	}
	if d.Result != nil {
		row, err := r.markedRow(d.Work, &school.Result{Result: *d.Result, Author: d.Person})
		if err != nil {
			return err
		}
		for i, cell := range row.Cells {
			row.Cells[i].Crops = pictures(crops, d.Crops(cell.Label))
		}
		v.Counted = &row
	}
	for _, a := range slices.Backward(d.History()) {
		row := attemptRow{Attempt: a, Origin: r.origin(d.Work, a)}
		if alone := d.Alone[a.ID]; alone != nil {
			if row.Verdicts, err = verdicts(r.Set, alone, r.Lang); err != nil {
				return err
			}
		}
		if a.IsWord() || a.Shot != nil {
			untouched := func(v verdict) bool { cell, typed := a.Answers[v.Label]; return !typed || school.IsMissing(cell) }
			row.Verdicts = slices.DeleteFunc(row.Verdicts, untouched)
		}
		row.Waits = slices.ContainsFunc(d.Standing.Held, a.Repeats)
		if a.Flaw != nil {
			row.Flaw = r.Show(*a.Flaw)
		}
		row.Counts, row.Partly = d.Standing.Uses(a)
		if a.Shot != nil {
			ids := []school.CropID{a.Shot.NameCrop}
			for _, answer := range a.Shot.Page.Answers {
				if !row.Counts || d.Result == nil { // or else they stand beside the marks
					ids = append(ids, a.Shot.Crops[answer.Label])
				}
			}
			row.Crops = pictures(crops, ids)
		}
		v.Attempts = append(v.Attempts, row)
	}
	return r.page("attempts", v, problem)
}

// others lists everybody else in a work, with the likeliest chosen for a guest.
func (r *request) others(d app.Dossier) (list []option) {
	likeliest := d.Lookalike(d.People)
	for _, e := range d.People {
		if e == d.Person || e.Guest && !e.Known() {
			continue
		}
		label := cmp.Or(e.Name, "—")
		if e.Variant != 0 {
			label = r.T("work.with_variant", label, e.Variant)
		}
		list = append(list, option{fmt.Sprint(e.ID), label, e == likeliest})
	}
	return list
}

// changeAttempts takes one of the teacher's steps on a person's page.
func changeAttempts(r setRequest) (err error) {
	pupil, attempt := school.PupilID(r.number("pupil")), school.AttemptID(r.number("attempt"))
	other, next := school.PupilID(r.number("to")), fmt.Sprint("/pupils/", pupil)
	steps := map[string]func(*school.Work) error{
		"choose":   func(w *school.Work) error { return w.Choose(attempt) },
		"remove":   func(w *school.Work) error { return w.Remove(attempt, true) },
		"restore":  func(w *school.Work) error { return w.Remove(attempt, false) },
		"absent":   func(w *school.Work) error { return w.MarkAbsent(pupil) },
		"reassign": func(w *school.Work) error { return w.Reassign(attempt, other) },
		"identify": func(w *school.Work) error { return w.Identify(pupil, other) },
	}
	switch action := r.value("action"); {
	case action == "admit":
		err, next = r.Admit(pupil), "/marks"
	case steps[action] == nil:
		err = msg.New("web.bad_form")
	case action == "reassign", action == "identify":
		err, next = r.Change(steps[action]), fmt.Sprint("/pupils/", other)
	default:
		err = r.Change(steps[action])
	}
	if err != nil {
		if failure := r.showAttempts(err); !errors.Is(failure, app.ErrNotFound) {
			return failure
		}
		return r.showMarks(msg.New("work.pupil_gone"))
	}
	return r.after(nil, next+"?done=saved")
}

func markMissingAbsent(r setRequest) error {
	err := r.Change(func(w *school.Work) error { return w.MarkMissingAbsent(r.Set, r.pupils("missing")) })
	return r.after(err, "/marks?done=saved")
}

// pupils reads the ids in a repeated field.
func (r *request) pupils(field string) (pupils []school.PupilID) {
	for _, value := range r.http.Form[field] {
		id, _ := strconv.ParseInt(value, 10, 64) // nobody has the id 0
		pupils = append(pupils, school.PupilID(id))
	}
	return pupils
}
