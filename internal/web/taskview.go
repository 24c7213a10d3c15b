package web

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"kucha/internal/app"
	"kucha/internal/intake/taskform"
)

type taskView struct {
	view
	// Text is in the paste box. Readings are its tasks: all of them if Listed, or else the open one.
	Text     string
	Readings []readingView
	Listed   bool
	// Found and Read count the text's tasks, and those with answers. List is where they are listed.
	Found, Read int
	List        string
	// Rules is nil if the page has no form for them.
	Rules *rulesView
	// Unsettled asks the teacher to say that the form allows for the unread sentences.
	Unsettled bool
	// Result is nil until one task has been solved.
	Result *taskResult
	// Solved are the fields that gave the answers. The set is made of these, whatever the page holds by then.
	Solved  url.Values
	Classes []option
	// Earlier are the games that are on the paper before this one.
	Earlier []option
	// LostGames says why some have left it, if the page has another problem to tell of.
	LostGames string
}

type taskResult struct {
	shownVariant
	Warnings []string
	Solution *solutionView
	// Another is the address of an empty form for the paper's next game.
	Another string
}

// rulesView is the form for a task's rules.
type rulesView struct {
	view
	Fields *taskform.Form
}

// Choices shows one of the form's selects; a row, if given, ends its name.
func (v rulesView) Choices(field string, row ...string) (list []option) {
	ending := strings.Join(row, "")
	for _, o := range v.Fields.Options(field, ending) {
		list = append(list, option{o.Value, v.lang.Show(o.Label), o.Value == v.Form.Get(field+ending)})
	}
	return list
}

// Date is the work's day in the journal.
func (v taskView) Date() string {
	if v.Form.Has("date") {
		return v.Form.Get("date")
	}
	return time.Now().Format(time.DateOnly)
}

// Pasting is what the paste box carries.
func (v taskView) Pasting() url.Values { return only(v.Form, pastedField, earlierField) }

// Source is what ties the form to the statement that filled it.
func (v taskView) Source() url.Values {
	if !v.Form.Has(taskform.ReadField) {
		return nil
	}
	return only(v.Form, pastedField, openField, settleField, taskform.ReadField)
}

func only(form url.Values, names ...string) url.Values {
	fields := maps.Clone(form)
	maps.DeleteFunc(fields, func(name string, _ []string) bool { return !slices.Contains(names, name) })
	return fields
}

func (r *taskRequest) show(solved *app.Solved, problem error) (err error) {
	earlier, badPaper := r.earlierGames()
	v := taskView{view: r.view(r.T("own.title")), Text: r.text, Earlier: earlier}
	if problem != nil && badPaper != nil {
		_, v.LostGames = r.explain(badPaper)
	}
	v.Solved = only(r.http.Form, pastedField, openField, settleField)
	r.formAnswers, v.Unsettled = solved != nil && r.hasForm(), r.unsettled()
	if v.Classes, err = r.classOptions(); err != nil {
		return err
	}
	if err := r.addReadings(&v); err != nil {
		return err
	}
	if r.hasForm() {
		v.Rules, v.Solved = &rulesView{v.view, taskform.New(r.http.Form)}, maps.Clone(r.http.Form)
		for _, ofSet := range []string{"title", "class", "date", "count", "action", "lang", stampField, addressField} {
			v.Solved.Del(ofSet)
		}
	}
	if solved != nil {
		v.Result, err = r.result(solved, v.Solved)
	}
	return r.page("task", v, inFormTerms(cmp.Or(problem, err, badPaper, r.unreadable, r.stale)))
}

func (r *taskRequest) addReadings(v *taskView) error {
	v.Listed, v.Found, v.List = r.listing(), len(r.readings), r.taskAddress(pastedField, r.value(pastedField))
	for i := range r.readings {
		reading := &r.readings[i]
		if reading.Solved != nil {
			v.Read++
		}
		if !v.Listed && reading != r.open {
			continue
		}
		shown, err := r.readingView(reading)
		if err != nil {
			return err
		}
		shown.Ticked = slices.Contains(r.http.Form[tickField], strconv.Itoa(reading.Number))
		v.Readings = append(v.Readings, shown)
	}
	return nil
}

func (r *taskRequest) result(solved *app.Solved, fields url.Values) (*taskResult, error) {
	shown, err := r.shownVariant(solved.Variant())
	if err != nil {
		return nil, err
	}
	result := &taskResult{shownVariant: shown, Another: r.anotherGame(solved.Task())}
	result.Solution = r.solutionAt(solved.Solution(r.Lang), "/task", fields)
	for _, warning := range formWarnings(solved) {
		result.Warnings = append(result.Warnings, r.Show(warning))
	}
	return result, nil
}
