package web

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/solver/rules"
)

// A form that was filled from a statement carries that task, as JSON. A rule that the fields cannot hold stays
// there, and its select gets one more choice, which stands for it.
const (
	readField = "read"
	asRead    = "read"
	// unchosen is a select for which the statement gave nothing, and whose first choice would be a guess.
	unchosen = "unchosen"
)

// readTask is a task in that field. It has no methods, since the task format has no place for a half-read task.
type readTask game.Task

// filler finds the fields that say what a task says. It tries them, and keeps only those that the form turns back
// into the very same rule.
type filler struct {
	fields url.Values
	task   game.Task
}

// fillForm takes as much of a task as was understood.
func fillForm(task game.Task) url.Values {
	text, _ := json.Marshal(readTask(task)) // it cannot fail
	f := filler{url.Values{readField: {string(text)}}, task}
	f.start()
	f.moves()
	f.end()
	f.fit("winner", "upper", task.LastWins, (*taskForm).lastWins)
	f.fit("allow", "stock", task.Allow, (*taskForm).allow)
	f.fields.Set("no_repeat", cmp.Or(task.NoRepeat, "free"))
	f.questions()
	return f.fields
}

// try sets fields, given as names and values in turn, if the form then passes the test without a fault.
func (f filler) try(says func(*taskForm) bool, fields ...string) bool {
	trial := maps.Clone(f.fields)
	trial.Del(readField)
	for i := 0; i < len(fields); i += 2 {
		trial.Set(fields[i], fields[i+1])
	}
	if form := newTaskForm(trial); !says(form) || form.fault != nil {
		return false
	}
	maps.Copy(f.fields, trial)
	return true
}

// amounts matches the numbers of a rule, and their ranges.
var amounts = regexp.MustCompile(`\d+(\.\.\d+)?`)

func lastAmount(rule string) string {
	found := append([]string{""}, amounts.FindAllString(rule, -1)...)
	return found[len(found)-1]
}

// fit looks for a choice of a select that, with a number beside it, writes a rule.
func (f filler) fit(field, numberField, rule string, write func(*taskForm) string, more ...string) bool {
	says := func(form *taskForm) bool { return write(form) == rule }
	for _, c := range taskChoices[strings.TrimRight(field, "0123456789")] {
		if f.try(says, append(more, field, c.value)...) ||
			f.try(says, append(more, field, c.value, numberField, lastAmount(rule))...) {
			return true
		}
	}
	f.fields.Set(field, asRead)
	return false
}

func (f filler) start() {
	piles := strings.Split(f.task.Start, ", ")
	if f.task.Start == "" {
		f.fields.Set("piles", strconv.Itoa(f.pilesNamed()))
		return
	}
	fields := []string{"piles", strconv.Itoa(len(piles))}
	f.fields.Set(fields[0], fields[1])
	for i, pile := range piles[:len(piles)-1] {
		fields = append(fields, "pile"+strconv.Itoa(i+1), pile)
	}
	// A range that follows from the rules is left blank, so that it goes on following them.
	isNatural := f.hasNaturalRange()
	if len(f.task.Vary) > 0 && !isNatural {
		from, to, _ := strings.Cut(f.task.Vary[0].Range, "..")
		fields = append(fields, "from", from, "to", to)
	}
	says := func(form *taskForm) bool {
		return form.start() == f.task.Start && (isNatural || slices.Equal(form.vary(f.task), f.task.Vary))
	}
	if !f.try(says, fields...) {
		f.fields.Set("start", asRead)
	}
}

func (f filler) hasNaturalRange() bool {
	bare := game.Task{Moves: game.ShortMoves("+1"), End: f.task.End, Start: f.task.Start}
	study, err := app.Open(app.Task{Task: bare}, app.Light)
	return err == nil && slices.Equal(study.Ranges(), f.task.Vary)
}

var names = regexp.MustCompile(`\w+`)

// pilesNamed counts the piles of a task that has no start, by those that its end speaks of.
func (f filler) pilesNamed() (count int) {
	for _, name := range names.FindAllString(f.task.End, -1) {
		count = max(count, 1+slices.Index(rules.PileNames[:], name))
	}
	return max(1, count)
}

func (f filler) moves() {
	for i, move := range f.task.Moves {
		row := strconv.Itoa(i + 1)
		if move.Short == "" {
			f.fields.Set("op"+row, asRead)
			continue
		}
		which, _, named := strings.Cut(move.Short, ":")
		write := func(form *taskForm) string { return form.move(row).Short }
		f.fit("op"+row, "amount"+row, move.Short, write, "which"+row, choose.If(named, which, "any"))
	}
}

// end leaves the number blank if the task has no end. A game may then go on while there is a move.
func (f filler) end() {
	if f.task.End == "" {
		f.fields.Set("compare", unchosen)
		return
	}
	for _, subject := range taskChoices["subject"] {
		if f.fit("compare", "limit", f.task.End, (*taskForm).end, "subject", subject.value) {
			return
		}
	}
}

func (f filler) questions() {
	for _, label := range examLabels {
		f.fields.Set("find"+label, "none")
	}
	for _, q := range f.task.Ask {
		f.choose("find", q.Label, q.Find)
		f.choose("where", q.Label, q.Where)
		if q.Of != "" || q.Start != "" || q.Vary != nil || q.Descending {
			f.fields.Set("extra"+q.Label, asRead)
		}
	}
}

func (f filler) choose(field, row, value string) {
	if !slices.ContainsFunc(taskChoices[field], func(c choice) bool { return c.value == value }) {
		value = choose.If(value == "", unchosen, asRead)
	}
	f.fields.Set(field+row, value)
}
