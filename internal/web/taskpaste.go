package web

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/templates/reading"
	"kucha/templates/statement"
)

// The fields that lead from /task to a pasted text.
const (
	textField = "text"
	// pastedField is the text's key.
	pastedField = "pasted"
	// openField is the number of the one task that is shown. Without it, all are listed.
	openField = "task"
	// editField asks for the form, even though the task was read whole.
	editField = "edit"
	// tickField is the number of each listed task that goes on the paper.
	tickField = "tick"
	// settleField is each choice that the teacher has made about a sentence. One in their own words comes as
	// sentenceField and meansField.
	settleField, sentenceField, meansField = "settle", "sentence", "means"
	// coveredField says that the form allows for the unread sentences.
	coveredField = "covered"
)

// readPasted takes a text or a file, and goes to the page that shows how it is read.
func readPasted(r *request) error {
	text, err := r.pastedText()
	if err != nil {
		return (&taskRequest{request: r, text: r.value(textField)}).showExample(err)
	}
	return r.redirect(r.taskAddress(pastedField, r.pastes.keep(text)) + "#readings")
}

func (r *request) pastedText() (string, error) {
	upload, err := r.upload("file", anyName)
	if err != nil {
		return "", err
	}
	typed := strings.ReplaceAll(r.value(textField), "\r\n", "\n")
	if upload.Name != "" && keyOf(typed) == r.value(pastedField) {
		typed = "" // it is only what was read before
	}
	return app.PastedText(r.ctx, typed, upload)
}

// taskAddress is /task with the paper's earlier games, and with more fields as names and values in turn.
func (r *request) taskAddress(fields ...string) string {
	query := url.Values{earlierField: r.http.Form[earlierField]}
	for i := 0; i < len(fields); i += 2 {
		query.Add(fields[i], fields[i+1])
	}
	if query.Get(pastedField) == r.value(pastedField) && r.value(pastedField) != "" {
		query[settleField] = r.http.Form[settleField]
	}
	return "/task?" + query.Encode()
}

// taskRequest is a request to /task, with the pasted text that it is about, if any.
type taskRequest struct {
	*request
	text     string
	readings []app.Reading
	// open is the one reading that the page is about. It is nil if they are listed, or there are none.
	open *app.Reading
	// unreadable says why a text that the address names has no readings.
	unreadable error
	// stale tells of a choice that fits no sentence.
	stale error
	// formAnswers is set once the form's rules have been solved.
	formAnswers bool
}

func withPasted(page func(*taskRequest) error) func(*request) error {
	return func(r *request) error {
		t := &taskRequest{request: r}
		if r.value(pastedField) != "" {
			t.unreadable = t.read()
		}
		return page(t)
	}
}

func (r *taskRequest) read() (err error) {
	var found bool
	if r.text, found = r.pastes.find(r.value(pastedField)); !found {
		return refuse(http.StatusGone, "paste.forgotten")
	}
	if means := strings.TrimSpace(r.value(meansField)); means != "" {
		r.http.Form.Add(settleField, r.value(sentenceField)+"="+means)
	}
	choices := r.http.Form[settleField]
	if r.readings, err = app.ReadStatements(r.ctx, "", r.text, app.Light, choices...); err != nil {
		return err
	}
	if i := slices.IndexFunc(choices, func(c string) bool { return !app.Used(c, r.readings) }); i >= 0 {
		r.stale = msg.New("settle.unused", msg.Clip(choices[i]))
	}
	r.http.Form[settleField] = lists.Filter(choices, func(c string) bool { return app.Used(c, r.readings) })
	if len(r.readings) == 1 {
		r.open = &r.readings[0]
	} else if r.value(openField) != "" {
		r.open, err = r.reading(r.value(openField))
	}
	return err
}

func (r *taskRequest) reading(number string) (*app.Reading, error) {
	n, _ := strconv.Atoi(number)
	if n < 1 || n > len(r.readings) {
		return nil, msg.New("web.bad_form")
	}
	return &r.readings[n-1], nil
}

// tickedTasks are those that the teacher chose from the list.
func (r *taskRequest) tickedTasks() (tasks []app.Task, err error) {
	for _, number := range r.http.Form[tickField] {
		reading, err := r.reading(number)
		if err != nil || reading.Solved == nil {
			return nil, msg.New("web.bad_form")
		}
		tasks = append(tasks, app.Task{Task: reading.Task, File: r.T("paste.task", reading.Number)})
	}
	if tasks == nil && len(r.http.Form[earlierField]) == 0 {
		return nil, msg.New("paste.none_ticked")
	}
	return tasks, nil
}

// readingView is how one statement was read.
type readingView struct {
	Number int
	Pieces []reading.Piece
	// Reasons say why there are no answers.
	Reasons, Notes []string
	// Unsure tells of understood phrases that the form may lack.
	Unsure []string
	// Brief and the variant tell a solved task in Kucha's words.
	Brief string
	shownVariant
	Ticked bool
	// Address shows this task alone.
	Address string
	// Doubts are the sentences to settle, All settles every unread one, and Settled may each be undone.
	Doubts  []doubtView
	All     string
	Settled []settledView
	// Carried is what a choice must send with it.
	Carried url.Values
}

type doubtView struct {
	Tag, Text string
	Options   []option
}

type settledView struct{ Words, Means, Undo string }

func (r *taskRequest) addChoices(v *readingView, read *app.Reading) {
	v.Carried = only(r.http.Form, pastedField, settleField, earlierField)
	v.Carried.Set(openField, strconv.Itoa(read.Number))
	for _, s := range read.Settled {
		without := maps.Clone(v.Carried)
		without[settleField] = lists.Filter(without[settleField], func(c string) bool { return c != s.Choice })
		v.Settled = append(v.Settled, settledView{s.Words, reading.Meaning(s.Means, r.Lang), "/task?" + without.Encode()})
	}
	if read != r.open || r.formAnswers {
		return
	}
	for _, d := range read.Doubts() {
		shown := doubtView{Tag: d.Tag(), Text: d.Text}
		for _, o := range d.Options {
			shown.Options = append(shown.Options, option{Value: o.Choice, Label: reading.Meaning(r.Show(o.Means), r.Lang)})
		}
		v.Doubts = append(v.Doubts, shown)
	}
	v.All = read.NoneMatters()
}

func (r *taskRequest) readingView(read *app.Reading) (v readingView, err error) {
	v = readingView{Number: read.Number, Pieces: reading.Pieces(read.Source, read.Statement, read.Settled, r.Lang)}
	v.Address = r.taskAddress(pastedField, r.value(pastedField), openField, strconv.Itoa(v.Number))
	r.addChoices(&v, read)
	if r.formAnswers && read.Solved == nil { // the form has taken the place of what was wrong
		return v, nil
	}
	for _, reason := range reading.Reasons(read.Statement) {
		v.Reasons = append(v.Reasons, r.Show(msg.OnPage(reason)))
	}
	for _, note := range read.Notes {
		v.Notes = append(v.Notes, r.Show(note.Message))
	}
	for _, problem := range read.Unsure {
		if r.hasForm() && len(problem.Places) > 0 {
			v.Unsure = append(v.Unsure, r.Show(msg.OnPage(problem.Message)))
		}
	}
	if read.Solved == nil {
		return v, nil
	}
	for _, wrong := range read.Solved.WrongKeys() {
		v.Notes = append(v.Notes, r.Show(msg.New("paste.printed_key", wrong)))
	}
	retold := game.Game{Task: kind.Bare(read.Task), Answers: read.Solved.Answers}.Alone()
	if v.shownVariant, err = r.shownVariant(retold); err != nil {
		return v, err
	}
	v.Brief, err = statement.Brief(retold, r.Lang)
	return v, err
}
