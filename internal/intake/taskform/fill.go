package taskform

import (
	"encoding/json"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/solver/rules"
)

// filler finds the fields that say what a task says. It tries them, and keeps only those that the form turns back
// into the very same rule.
type filler struct {
	fields url.Values
	task   game.Task
}

// Fill takes as much of a task as was understood.
func Fill(task game.Task) url.Values {
	text, _ := json.Marshal(readTask(task)) // it cannot fail
	f := filler{url.Values{ReadField: {string(text)}}, task}
	f.start()
	f.moves()
	f.end()
	f.fit("winner", "", task.LastWins)
	f.fit("allow", "", task.Allow)
	f.fit("no_repeat", "", task.NoRepeat)
	f.questions()
	return f.fields
}

// try sets fields, given as names and values in turn, if the form then passes the test without a fault.
func (f filler) try(says func(*Form) bool, fields ...string) bool {
	trial := maps.Clone(f.fields)
	trial.Del(ReadField)
	for i := 0; i < len(fields); i += 2 {
		trial.Set(fields[i], fields[i+1])
	}
	if form := New(trial); !says(form) || form.fault != nil {
		return false
	}
	maps.Copy(f.fields, trial)
	return true
}

// lastAmount matches the last number of a rule, or its last range.
var lastAmount = regexp.MustCompile(`(\d+(\.\.\d+)?)\D*$`)

// fit looks for a choice of a select that writes a rule, with a number beside it and with any more fields.
func (f filler) fit(field, row, rule string, more ...string) bool {
	says := func(form *Form) bool { return form.rule(field, row) == rule }
	if field == "op" {
		says = func(form *Form) bool { return form.move(row).Short == rule }
	}
	for _, c := range selects[field] {
		fields := append(more, field+row, c.value)
		if amount := lastAmount.FindStringSubmatch(rule); amount != nil && strings.Contains(c.rule, "{n}") {
			fields = append(fields, numbers[field].field+row, amount[1])
		}
		if f.try(says, fields...) {
			return true
		}
	}
	f.fields.Set(field+row, asRead)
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
	says := func(form *Form) bool {
		return form.start() == f.task.Start && (isNatural || slices.Equal(form.vary(f.task), f.task.Vary))
	}
	if !f.try(says, fields...) {
		f.fields.Set("start", asRead)
	}
}

func (f filler) hasNaturalRange() bool {
	bare := game.Task{Moves: game.ShortMoves("+1"), End: f.task.End, Start: f.task.Start}
	g, err := rules.Compile(bare)
	return err == nil && slices.Equal(g.Task.Vary, f.task.Vary)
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
		if !named {
			which = "any"
		}
		f.fit("op", row, move.Short, "which"+row, which)
	}
}

func (f filler) end() {
	for _, subject := range selects["subject"] {
		if f.fitOrAsk("compare", "", f.task.End, "subject", subject.value) {
			return
		}
	}
}

func (f filler) questions() {
	for _, label := range examLabels {
		f.fields.Set("find"+label, "none")
	}
	for _, q := range f.task.Ask {
		f.fitOrAsk("find", q.Label, q.Find)
		f.fitOrAsk("where", q.Label, q.Where)
		if q.Of != "" || q.Start != "" || q.Vary != nil || q.Descending {
			f.fields.Set("extra"+q.Label, asRead)
		}
	}
}

// fitOrAsk leaves the select to the teacher if the statement has no such rule.
func (f filler) fitOrAsk(field, row, rule string, more ...string) bool {
	if rule != "" {
		return f.fit(field, row, rule, more...)
	}
	f.fields.Set(field+row, unchosen)
	return true
}
