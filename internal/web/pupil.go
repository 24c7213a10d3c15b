package web

import (
	"cmp"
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
	State         app.State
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
	// Result and Solution are nil until the teacher releases them.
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
	seat, variant, typed := r.seat, r.seat.Paper, r.seat.Submitted
	v := seatView{
		Heading: statement.Heading(seat.Set), Base: r.base(), State: seat.State, Listed: seat.Listed, Name: seat.Listed,
		Fields: r.fields(draft), Now: time.Now().UnixMilli(), Submitted: seat.Submitted, Replaced: variant.ReplacedBy != 0,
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
	if outcome != nil {
		variant, typed, v.Submitted, v.Result = outcome.Paper, outcome.Counted, outcome.Counted, &outcome.Result
	}
	if outcome != nil && typed != nil { // the teacher may have entered what never arrived
		v.Fields = r.fields(&school.Draft{Submission: *typed, Revisions: cmp.Or(draft, &school.Draft{}).Revisions})
	}
	v.view, v.Number = r.view(r.T("sheet.variant", variant.Number)), variant.Number
	if v.Result != nil || seat.State == app.Running || seat.Submitted != nil {
		v.paper, err = r.paper(seat.Set, variant, typed, v.Result)
	}
	if err == nil && v.Result != nil {
		err = r.ration(r.practiceWork, func(*request) (err error) {
			v.Solution, err = r.solutionOf(variant, app.Light, r.base())
			return err
		})
	}
	if err != nil {
		return err
	}
	return r.page(name, v, problem)
}

func (r seatRequest) canAnswer() bool { return r.seat.State == app.Running && r.seat.Submitted == nil }

func seatPage(r seatRequest) error {
	if r.canAnswer() {
		return r.show("exam", r.seat.Draft, nil)
	}
	return r.show("handed", r.seat.Draft, nil)
}

func reviewPage(r seatRequest) error {
	if !r.canAnswer() {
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
