package web

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/intake/taskform"
)

// hasForm reports whether the request brings the form's rules, which then outrank any pasted text.
func (r *taskRequest) hasForm() bool { return r.http.Form.Has("piles") }

// unsettled reports whether the open statement has a sentence of which the teacher has said nothing.
func (r *taskRequest) unsettled() bool { return r.open != nil && len(r.open.Unread) > 0 }

// listing reports whether the page is about several tasks.
func (r *taskRequest) listing() bool { return !r.hasForm() && r.open == nil && r.readings != nil }

func taskPage(r *taskRequest) error {
	switch {
	case r.listing():
		return r.show(nil, nil)
	case r.hasForm():
	case r.open == nil:
		return r.showExample(nil)
	case r.open.Solved == nil || r.http.Form.Has(editField):
		maps.Copy(r.http.Form, taskform.Fill(r.open.ForForm()))
		return r.show(nil, nil)
	}
	solved, err := r.solve()
	return r.show(solved, err)
}

func (r *taskRequest) showExample(problem error) error {
	maps.Copy(r.http.Form, taskform.Example)
	return r.show(nil, problem)
}

// solve answers the form's task, or else the open statement's.
func (r *taskRequest) solve() (*app.Solved, error) {
	switch {
	case r.hasForm() && r.unsettled() && !r.http.Form.Has(coveredField):
		return nil, msg.New("settle.first")
	case r.hasForm():
		return app.SolveForm(taskform.New(r.http.Form))
	case r.open != nil && r.open.Solved != nil:
		return r.open.Solved, nil
	}
	return nil, cmp.Or[error](r.unreadable, msg.New("web.bad_form"))
}

// isAboutWording finds the warning that only a file needs: its "all" under 19 or 21 stands for "the value".
// The form's is worded to fit however many there are.
func isAboutWording(warning error) bool { return errors.Is(warning, msg.New("audit.too_many")) }

func formWarnings(s *app.Solved) []error {
	warnings := slices.Clone(s.Notes)
	for _, f := range s.Findings {
		if f.IllPosed != nil && !isAboutWording(f.IllPosed) {
			warnings = append(warnings, msg.At(msg.New("solution.task", f.Question.Label), inFormTerms(f.IllPosed)))
		}
	}
	return warnings
}

func setFromTask(r *taskRequest) error {
	solved, tasks, err := r.chosenTasks()
	if err == nil {
		err = r.usePaper(tasks)
	}
	if err != nil {
		return r.show(solved, err)
	}
	return nil
}

// chosenTasks gives the ticked tasks of a list, or else the page's one task.
func (r *taskRequest) chosenTasks() (solved *app.Solved, tasks []app.Task, err error) {
	if r.listing() {
		tasks, err = r.tickedTasks()
		return nil, tasks, err
	}
	if solved, err = r.solve(); err != nil {
		return nil, nil, err
	}
	return solved, []app.Task{solved.Task()}, nil
}

// usePaper puts tasks after the paper's earlier ones, and does with it what the pressed button says.
func (r *taskRequest) usePaper(tasks []app.Task) error {
	earlier, err := r.earlierTasks()
	switch paper := append(earlier, tasks...); {
	case err != nil:
		return err
	case len(paper) > game.MaxGames || len(paper) == game.MaxGames && r.value("action") == "another":
		return msg.New("paste.too_many", game.MaxGames)
	case r.value("action") == "another":
		return r.redirect(r.anotherGame(tasks...))
	default:
		return r.keepPaper(paper)
	}
}

// keepPaper makes a set of the paper as it is, or of others like it.
func (r *request) keepPaper(paper []app.Task) error {
	order := r.newOrder()
	order.Effort = app.Light
	err := r.listChosenClass(&order)
	if r.value("action") == "single" {
		order.Tasks, order.Games = paper, len(paper)
	} else {
		order.Seed = app.RandomSeed()
		err = cmp.Or(err, r.readCount(&order), order.Imitate(paper...))
	}
	if err != nil {
		return err
	}
	made, err := app.MakeSet(r.ctx, order)
	if err != nil {
		return err
	}
	r.warnings = slices.DeleteFunc(r.warnings, isAboutWording)
	return r.keep(made.Set)
}
