package web

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/school"
)

var (
	errNeedName = refuse(http.StatusBadRequest, "exam.need_name")
	errStale    = refuse(http.StatusConflict, "exam.stale")
)

// sentDraft reads the pupil's answers with their revisions.
func (r seatRequest) sentDraft(needName bool) (draft school.Draft, err error) {
	const revisionBits = 53 // as many as a browser's numbers hold
	draft.Submission, err = r.typedAnswers(r.seat.Paper)
	draft.Revisions = map[school.Field]int64{}
	for _, field := range r.fields(nil) {
		if revision, err := strconv.ParseInt(r.value("revision:"+string(field.Name)), 10, revisionBits); err == nil {
			draft.Revisions[field.Name] = revision
		}
	}
	r.keepUntouchedBoxes(&draft)
	if err == nil && needName && draft.Student == "" {
		err = errNeedName
	}
	return draft, err
}

// keepUntouchedBoxes fills from the stored draft the empty boxes of an answer that the page has not changed.
// Another device may have filled them since the page was loaded.
func (r seatRequest) keepUntouchedBoxes(sent *school.Draft) {
	for _, field := range r.fields(r.seat.Draft) {
		name := string(field.Name)
		touched, boxes := r.http.Form["touched:"+name], slices.Clone(r.http.Form[name])
		if len(touched) == 0 || len(boxes) < 2 || sent.Revisions[field.Name] <= field.Revision {
			continue
		}
		stored := make([]string, len(boxes))
		copy(stored, strings.SplitN(field.Text, " ", len(boxes)))
		for i := range boxes {
			if !slices.Contains(touched, strconv.Itoa(i)) && boxes[i] == "" {
				boxes[i] = stored[i]
			}
		}
		if text := joinBoxes(boxes); text != sent.Text(field.Name) {
			sent.Answers[field.Label] = game.Cell{Text: text}
			sent.Revisions[field.Name]++ // so that the page shows it
		}
	}
}

// draftReply is what the page's script is told: the answers as stored, or why they were not, or where to go.
type draftReply struct {
	Answers map[school.Field]draftField `json:"answers,omitempty"`
	Problem string                      `json:"problem,omitempty"`
	Next    string                      `json:"next,omitempty"`
	Stage   string                      `json:"stage,omitempty"`
	// SignedOut says that whoever is typing is not the pupil.
	SignedOut bool `json:"signedOut,omitempty"`
}

func (r seatRequest) reply(status int, reply draftReply) error {
	r.w.Header().Set("Content-Type", "application/json")
	r.w.WriteHeader(status)
	_ = json.NewEncoder(r.w).Encode(reply) // the pupil may have left
	return nil
}

func (r seatRequest) wantsJSON() bool { return r.value("json") != "" }

// refused shows why answers were not taken, and keeps them on the page while they still can be.
func (r seatRequest) refused(sent school.Draft, cause error) (err error) {
	if r.seat, err = r.app.Sit(r.ctx, r.seat.Code); err != nil {
		return err
	}
	page, draft, next := "handed", r.seat.Draft, r.base()
	switch {
	case errors.Is(cause, app.ErrSubmitted):
		cause = refuse(http.StatusConflict, "exam.already")
	case !r.seat.TakesAnswers():
		cause = refuse(http.StatusConflict, "exam.too_late")
	case errors.Is(cause, app.ErrStale):
		page, next, cause = "review", r.base()+"/review?stale=1", errStale
	default:
		page, draft, next = "exam", &sent, ""
	}
	if !r.wantsJSON() {
		return r.show(page, draft, cause)
	}
	status, problem := r.explain(cause)
	if status >= http.StatusInternalServerError {
		return cause // the script tries again
	}
	return r.reply(status, draftReply{Problem: problem, Next: next})
}

func saveDraft(r seatRequest) error {
	var stored school.Draft
	sent, err := r.sentDraft(false)
	if err == nil {
		stored, _, err = r.seat.SaveDraft(sent)
	}
	switch {
	case err != nil:
		return r.refused(sent, err)
	case r.wantsJSON():
		answers := map[school.Field]draftField{}
		for _, field := range r.fields(&stored) {
			answers[field.Name] = field
		}
		return r.reply(http.StatusOK, draftReply{Answers: answers})
	}
	return r.redirect(r.base() + "?done=saved")
}

func reviewAnswers(r seatRequest) error {
	sent, err := r.sentDraft(true)
	if err != nil {
		return r.refused(sent, err)
	}
	stored, stale, err := r.seat.SaveDraft(sent)
	if stale {
		err = app.ErrStale
	}
	if err != nil {
		return r.refused(sent, err)
	}
	return r.show("review", &stored, nil)
}

// submitAnswers confirms only what is on the disk.
func submitAnswers(r seatRequest) error {
	sent, err := r.sentDraft(true)
	if err == nil {
		err = r.seat.Submit(sent)
	}
	switch {
	case err != nil:
		return r.refused(sent, err)
	case r.wantsJSON():
		return r.reply(http.StatusOK, draftReply{Next: r.base()})
	}
	return r.redirect(r.base())
}
