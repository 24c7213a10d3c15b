package web

import (
	"fmt"
	"slices"
	"strconv"

	"kucha/internal/app"
	"kucha/internal/base/lists"
	"kucha/internal/school"
	"kucha/templates/journal"
)

// retakeOffer is the marks page's card for a retake.
type retakeOffer struct {
	Pupils []school.Retaker
	// Earlier are the work's other sittings: its original, and the retakes that there are already.
	Earlier []app.Entry
	// Several says that the papers have more than one game.
	Several bool
}

// Remark is the key of the words that say why a pupil is not ticked.
func (retakeOffer) Remark(pupil school.Retaker) string {
	keys := map[school.Elsewhere]string{school.Flawless: "retake.flawless", school.Awaited: "retake.awaited"}
	return keys[pupil.Elsewhere]
}

// isWeak reports whether a pupil has a 2, a 3 or no work.
func isWeak(pupil school.Retaker) bool { return pupil.AtBest <= 3 }

// Weak counts the pupils who are ticked and weak, or is 0 if that leaves nobody out.
func (o retakeOffer) Weak() int {
	ticked := lists.Filter(o.Pupils, func(pupil school.Retaker) bool { return pupil.Elsewhere == 0 })
	if lists.All(ticked, isWeak) {
		return 0
	}
	return len(lists.Filter(ticked, isWeak))
}

func (r setRequest) retakeOffer(marks app.Marks) (offer retakeOffer, err error) {
	absent := slices.ContainsFunc(marks.Missing, func(p *school.Person) bool { return p.Standing.Absent })
	if len(marks.Results) > 0 || absent { // until then, everybody has no work
		if offer.Pupils, err = r.Retakers(r.ctx, marks); err != nil {
			return offer, err
		}
	}
	offer.Several = r.Set.Variants[0].Several()
	offer.Earlier, err = r.Sittings(r.ctx)
	return offer, err
}

func makeRetake(r setRequest) error {
	chosen := func(pupil school.Retaker) bool {
		if r.http.Form.Has("weak") && !isWeak(pupil) {
			return false
		}
		if !r.http.Form.Has("ticked") {
			return pupil.Elsewhere == 0
		}
		return slices.Contains(r.http.Form["pupil"], fmt.Sprint(pupil.ID))
	}
	id, err := r.Retake(r.ctx, chosen)
	if err != nil {
		return r.showMarks(err)
	}
	return r.redirect(setPath(id, "?done=created"))
}

// countedView lets the teacher choose, for each pupil, between a work and its retakes.
type countedView struct {
	setView
	Works school.Group
	Rows  []countedRow
}

type countedRow struct {
	school.Pupil
	// Chosen is a set's code, or empty for the best mark.
	Chosen string
	Marks  []countedMark
	Final  string
}

type countedMark struct {
	Code, Text string
	Done       bool
}

func countedPage(r setRequest) error {
	j, works, err := r.InJournal(r.ctx)
	if err != nil || len(works) < 2 {
		return r.after(err, "/marks")
	}
	if works[0].SetID != r.Entry.ID {
		return r.redirect(setPath(works[0].SetID, "/retake"))
	}
	v := countedView{setView: r.tab("tabs.marks"), Works: works}
	for _, pupil := range j.Rows() {
		if works.Retaken(pupil.ID) {
			v.Rows = append(v.Rows, r.countedRow(works, pupil))
		}
	}
	return r.page("counted", v, nil)
}

func (r setRequest) countedRow(works school.Group, pupil school.Pupil) countedRow {
	row := countedRow{Pupil: pupil, Final: journal.Text(works[0].Final[pupil.ID], r.Lang)}
	for _, work := range works {
		score := work.Scores[pupil.ID]
		row.Marks = append(row.Marks, countedMark{work.Set.Code, journal.Text(score, r.Lang), score.Result != nil})
		if score.Result != nil && work.Set.Code == works[0].Scores[pupil.ID].Chosen {
			row.Chosen = work.Set.Code
		}
	}
	return row
}

// saveCounted takes only what the teacher changed, so that an old tab undoes nothing.
func saveCounted(r setRequest) error {
	codes := map[school.PupilID]string{}
	for _, id := range r.http.Form["pupil"] {
		pupil, _ := strconv.Atoi(id)
		if r.http.Form.Has("all") {
			codes[school.PupilID(pupil)] = r.value("all")
		} else if code := r.value("counted:" + id); code != r.value("was:"+id) {
			codes[school.PupilID(pupil)] = code
		}
	}
	err := r.Change(func(w *school.Work) error { return w.ChooseCounted(codes) })
	return r.after(err, "/retake?done=saved")
}
