package web

import (
	"net/http"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/templates/statement"
)

// earlierField carries each of the teacher's own tasks that are on the paper before the page's: as JSON, or by
// the key of that JSON among the pastes, since a statement's text is too long for an address.
const earlierField = "with"

// earlierTasks takes those that have been forgotten off the paper, and then fails.
func (r *request) earlierTasks() (tasks []app.Task, err error) {
	if err := game.CheckGames(len(r.http.Form[earlierField]) + 1); err != nil {
		return nil, err
	}
	var remembered []string
	for _, value := range r.http.Form[earlierField] {
		text, found := r.pastes.find(value)
		if !isKey(value) {
			text = value
		} else if !found {
			err = refuse(http.StatusGone, "paste.paper_forgotten")
			continue
		}
		var task app.Task
		if task.UnmarshalJSON([]byte(text)) != nil {
			return nil, msg.New("web.bad_form")
		}
		tasks, remembered = append(tasks, task), append(remembered, value)
	}
	r.http.Form[earlierField] = remembered
	return tasks, err
}

// earlierGames shows those tasks, each by its rules.
func (r *request) earlierGames() (games []option, err error) {
	tasks, err := r.earlierTasks()
	for i, task := range tasks {
		rules, err := statement.Brief(game.Game{Task: task.Task}.Alone(), r.Lang)
		if err != nil {
			return nil, err
		}
		games = append(games, option{r.http.Form[earlierField][i], rules, true})
	}
	return games, err
}

// anotherGame is the address that has these tasks on the paper too: that of the text's list, or of a fresh form.
func (r *taskRequest) anotherGame(tasks ...app.Task) string {
	var fields []string
	if len(r.readings) > 1 {
		fields = append(fields, pastedField, r.value(pastedField))
	}
	for _, task := range tasks {
		text, _ := task.MarshalJSON() // it cannot fail
		value := string(text)
		if task.Text != "" {
			value = r.pastes.keep(value)
		}
		fields = append(fields, earlierField, value)
	}
	return r.taskAddress(fields...)
}
