package web

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/school"
	"kucha/templates/statement"
)

// seatView is a pupil's paper: to answer, to review, or handed in.
type seatView struct {
	view
	paper
	Heading, Base string
	Number        int
	// Stage changes whenever the page must be loaded again, and NoKey is the key of the reason why it has no Result.
	Stage, NoKey string
	// KeysSince is the time from which an answer typed here may have been copied from a key; 0 if there is none.
	KeysSince int64
	// Listed is the pupil by the class list, and Name the one who is answering.
	Listed, Name string
	// Fields are the draft's, and Now is the clock that their revisions follow.
	Fields    []draftField
	Now       int64
	Submitted *game.Submission
	// Returned and HasDraft are about a work that is not submitted.
	Returned, HasDraft bool
	// Replaced says that the teacher has put another variant in the place of this one.
	Replaced bool
	// Result and Solution are nil unless the code shows its key.
	Result   *checker.Result
	Solution *solutionView
}

// draftField is the name or, with a Label, an answer.
type draftField struct {
	Name     school.Field `json:"-"`
	Label    string       `json:"-"`
	Text     string       `json:"text"`
	Revision int64        `json:"revision"`
}

// fields lists what the pupil fills in, as a draft has it.
func (r seatRequest) fields(draft *school.Draft) (fields []draftField) {
	draft = cmp.Or(draft, &school.Draft{})
	add := func(name school.Field, label string) {
		fields = append(fields, draftField{name, label, draft.Text(name), draft.Revisions[name]})
	}
	if r.seat.Listed == "" {
		add(school.NameField, "")
	}
	for _, answer := range r.seat.Paper.Key() {
		add(school.AnswerField(answer.Label), answer.Label)
	}
	return fields
}

// show renders one of the seat's pages with a draft in it or, once the work is handed in, with that.
func (r seatRequest) show(name string, draft *school.Draft, problem error) error {
	seat, typed := r.seat, r.seat.Submitted
	revisions := cmp.Or(draft, &school.Draft{}).Revisions
	if seat.Reassigned() { // those answers are another pupil's
		typed, draft = nil, &school.Draft{Revisions: revisions}
	}
	v := seatView{
		view: r.view(r.T("sheet.variant", seat.Variant)), Heading: statement.Heading(seat.Set), Base: r.base(),
		Number: seat.Variant, Stage: r.stage(), KeysSince: seat.KeysSince, Listed: seat.Listed, Name: seat.Listed,
		Fields: r.fields(draft), Now: time.Now().UnixMilli(), Submitted: typed, Replaced: seat.Paper.ReplacedBy != 0,
	}
	if typed == nil && draft != nil {
		typed, v.Returned, v.HasDraft = &draft.Submission, draft.Returned, draft.Answered()
	}
	if typed != nil {
		v.Name = cmp.Or(seat.Listed, typed.Student)
	}
	outcome, err := seat.Outcome(r.ctx)
	if err != nil {
		return err
	}
	v.NoKey, v.Result = r.whyNoKey(outcome.Bar), outcome.Result
	if v.Result != nil {
		typed = outcome.Counted // the teacher may have entered what never arrived
		v.Fields = r.fields(&school.Draft{Submission: *typed, Revisions: revisions})
		seat.Paper, v.Number, v.Title = outcome.Paper, typed.Variant, r.T("sheet.variant", typed.Variant)
	}
	if v.Result != nil || seat.TakesAnswers() || v.Submitted != nil {
		v.paper, err = r.paper(seat.Set, seat.Paper, typed, v.Result)
	}
	if err == nil && v.Result != nil {
		err = r.ration(r.practiceWork, func(*request) (err error) {
			v.Solution, err = r.solutionOf(seat.Paper, app.Light, r.base())
			return err
		})
	}
	if err != nil {
		return err
	}
	return r.page(name, v, problem)
}

// bars gives each bar the keys that explain it to the pupil and, in a released test, to the teacher.
var bars = map[app.Bar]struct{ pupil, teacher string }{
	app.NotReleased: {"exam.wait", ""},
	app.Undecided:   {"exam.undecided", "test.bar_undecided"},
	app.NoWork:      {"exam.no_work", "test.bar_no_work"},
	app.NoAnswers:   {"exam.no_answers", "test.bar_no_answers"},
	app.OtherPaper:  {"exam.other_paper", "test.bar_other_paper"},
	app.GameInTest:  {"exam.game_in_test", "test.bar_game_in_test"},
}

func (r seatRequest) whyNoKey(bar app.Bar) string {
	switch {
	case bar == app.NotReleased && r.seat.Reassigned():
		return "exam.reassigned"
	case bar != app.NotReleased || r.seat.Submitted != nil:
		return bars[bar].pupil
	case r.seat.State == app.NoTest:
		return "exam.not_yet"
	case r.seat.KeyShown:
		return "exam.key_shown"
	}
	return "exam.closed"
}

func (r seatRequest) stage() string {
	returned := r.seat.Draft != nil && r.seat.Draft.Returned
	return fmt.Sprint(r.seat.State, " ", r.seat.Attempt, r.seat.Paper.ReplacedBy, returned)
}

// tellStage answers an open page, which asks every few seconds.
func tellStage(r seatRequest) error { return r.reply(http.StatusOK, draftReply{Stage: r.stage()}) }

func seatPage(r seatRequest) error {
	if r.seat.TakesAnswers() {
		return r.show("exam", r.seat.Draft, nil)
	}
	return r.show("handed", r.seat.Draft, nil)
}

func reviewPage(r seatRequest) error {
	if !r.seat.TakesAnswers() {
		return r.redirect(r.base())
	}
	draft := cmp.Or(r.seat.Draft, &school.Draft{})
	if r.seat.Listed+draft.Student == "" {
		return r.show("exam", draft, errNeedName)
	}
	if r.value("stale") != "" {
		return r.show("review", draft, errStale)
	}
	return r.show("review", draft, nil)
}
