package reword

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/solver/rules"
)

// Audit compares a task's own text with its keys, since a teacher may edit one without the other. Nothing is taken
// on trust: what the reader understands must agree with the keys, and the numbers of any other rule must stand in
// the rest of the text. A text that passes gets a warning if it has such a rest.
func Audit(task game.Task, key game.Answers) (warning, fault error) {
	if isBlank(task.Text) && !slices.ContainsFunc(task.Ask, func(q game.Question) bool { return !isBlank(q.Text) }) {
		return nil, nil
	}
	opened, err := kinds.Open(task)
	if err != nil {
		return nil, err
	}
	a := audit{comparison: comparison{withOwnReferences(opened.Task()), key}}
	if name := a.task.Game; name == "" || name == "piles" {
		err = a.piles()
	} else {
		err = a.namedGame(opened)
	}
	switch {
	case err != nil:
		return nil, msg.New("reword.disagrees", err)
	case a.unread != "":
		return msg.New("reword.unchecked", excerpt(a.unread)), nil
	}
	return nil, nil
}

type audit struct {
	comparison
	page page
	read reader.Statement
	// unread is the first of the teacher's passages that was not understood.
	unread string
}

// namedGame checks a lesson or a game of the circle, of which the reader knows nothing.
func (a *audit) namedGame(g kind.Game) error {
	a.unread = a.task.Text
	for _, q := range a.task.Ask {
		a.unread = cmp.Or(a.unread, q.Text)
	}
	if isBlank(a.task.Text) {
		return nil
	}
	// What Kucha prints beside the text, such as a board or the moves made, needs no word in it.
	wording := g.Wording(msg.Russian)
	a.page.add(a.task.Text, wording.Statement(a.key, true).Rules)
	const implied = " 1" // as in «полоска 1 × 9»
	return requireNumbers(wording.Brief(), a.page.text+implied)
}

func (a *audit) piles() error {
	given, err := rules.Compile(a.task)
	if err != nil {
		return err
	}
	if a.page, err = pageOf(a.task, a.key); err != nil {
		return err
	}
	statements, err := reader.Read(a.page.text)
	if err != nil {
		return err
	}
	for _, s := range statements {
		switch {
		case len(a.read.Task.Moves) == 0:
			a.read = s
		case len(s.Task.Moves) > 0:
			return msg.New("reword.two_games")
		}
	}
	for _, p := range slices.Concat(a.read.Problems, a.read.Contradictions(given)) {
		if slices.ContainsFunc(p.Places, func(q reader.Quote) bool { return a.page.isOwn(q.Span) }) {
			return p.Message
		}
	}
	if err := a.rules(); err != nil {
		return err
	}
	for i, q := range a.task.Ask {
		if err := a.question(i); err != nil {
			return msg.At(msg.New("solution.task", q.Label), err)
		}
	}
	return nil
}

var hasWord = regexp.MustCompile(`\pL{2}`).MatchString

// rest is a part of the page without the phrases that were understood. It is empty if no word is left.
func (a *audit) rest(part reader.Span) (text string) {
	for _, phrase := range a.read.Phrases {
		if phrase.End > part.Start && phrase.Start < part.End {
			text += a.page.text[part.Start:max(part.Start, phrase.Start)] + " "
			part.Start = min(part.End, phrase.End)
		}
	}
	text += a.page.text[part.Start:part.End]
	if !hasWord(text) {
		return ""
	}
	a.unread = cmp.Or(a.unread, strings.TrimLeft(text, " \n–"))
	return text
}

func (a *audit) says(role reader.Role) bool {
	return slices.ContainsFunc(a.read.Phrases, func(p reader.Phrase) bool { return p.Role == role })
}

func (a *audit) rules() error {
	if isBlank(a.task.Text) {
		return nil
	}
	keys, text := a.task, a.read.Task
	// A plain winner may have an exception in a sentence of its own.
	saysWinner := text.LastWins != "" || a.says(reader.RoleWinner) && literals(keys.LastWins) == nil
	return a.compare(a.rest(a.page.own[0]),
		movesField(keys, text),
		stringField("end", func(t *game.Task) *string { return &t.End }, keys, text, false),
		stringField("last_wins", func(t *game.Task) *string { return &t.LastWins }, keys, text, saysWinner),
		stringField("allow", func(t *game.Task) *string { return &t.Allow }, keys, text, false),
		stringField("no_repeat", func(t *game.Task) *string { return &t.NoRepeat }, keys, text, false),
	)
}

// question compares a question, and the starts that it is about.
func (a *audit) question(i int) error {
	asked, part := a.task.Ask[i], a.page.own[i+1]
	rest, keys, text := a.rest(part), alone(a.task, asked), alone(a.read.Task, game.Question{})
	inPart := func(q reader.Question) bool { return q.End > part.Start && q.Start < part.End }
	told := slices.IndexFunc(a.read.Questions, inPart)
	var fields []field
	switch {
	case told >= 0:
		text = alone(a.read.Task, a.read.Task.Ask[told])
		fields = append(fields, questionField(asked, text.Ask[0], rest == ""))
	case !isBlank(asked.Text):
		if err := requireNumbers(asked.Where, rest); err != nil {
			return err
		}
	}
	ownStart, readOwnStart := asked.Start != "" || asked.Vary != nil, told >= 0 && a.read.Task.Ask[told].Start != ""
	if ownStart && !readOwnStart && rest != "" { // it must be told in what was not read
		text.Start, text.Vary = "", nil
	}
	// The starts are in the teacher's words if the part that has to tell them is.
	if readOwnStart || !isBlank(choose.If(ownStart, asked.Text, a.task.Text)) {
		start := stringField("start", func(t *game.Task) *string { return &t.Start }, keys, text, false)
		fields = append([]field{start, rangesField(keys, text, text.Vary != nil && a.says(reader.RoleRange))}, fields...)
	}
	c := comparison{keys, a.key[i : i+1]}
	if err := c.compare(a.rest(a.page.own[0])+rest, fields...); err != nil || told < 0 || rest != "" {
		return err
	}
	reading := a.read
	reading.Task, reading.Questions = c.task, a.read.Questions[told:told+1]
	return firstOf(reading.Check(c.key, solve))
}

// alone is a task that has only this question, and starts as the question does.
func alone(task game.Task, q game.Question) game.Task {
	if q.Start != "" || q.Vary != nil {
		task.Start, task.Vary = cmp.Or(q.Start, task.Start), q.Vary
	}
	q.Start, q.Vary = "", nil
	task.Ask = []game.Question{q}
	return task
}
