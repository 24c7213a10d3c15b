package reword

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/internal/kind"
	"kucha/internal/kind/course"
	"kucha/internal/kind/kinds"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/templates/settle"
)

// ErrNumbers is the class of a fault that rests on counting the numbers in words that were not understood.
// A sound text may have it.
var ErrNumbers = errors.New("the text's numbers are not those of the rules")

// Audit compares a task's own text with its keys, since a teacher may edit one without the other. Nothing is taken
// on trust: what the reader understands must agree with the keys, and the rest of the text must have the numbers
// of the other rules, and no others. A text that passes gets a warning if it has such a rest.
func Audit(task game.Task, key game.Answers) (warning, fault error) {
	if !HasText(task) {
		return nil, nil
	}
	task, _ = settle.Plain(task)
	own, sheet := course.Plain(game.Game{Task: task, Answers: key}) // a lesson's steps are in Kucha's words
	opened, err := kinds.Open(own.Task)
	if err == nil && sheet != "" && len(own.Answers) == 0 {
		own.Answers, err = opened.Solver(solver.Full).Key()
	}
	if err != nil {
		return nil, err
	}
	a := audit{comparison: comparison{task: withOwnReferences(opened.Task()), key: own.Answers}}
	if name := a.task.Game; name == "" || name == "piles" {
		err = a.piles()
	} else {
		err = a.namedGame(opened)
	}
	switch {
	case err != nil:
		return nil, err
	case a.unread != "":
		return msg.New("reword.unchecked", excerpt(a.unread)), nil
	}
	return nil, nil
}

// HasText reports whether any part of a task is in the teacher's words.
func HasText(task game.Task) bool {
	return !isBlank(task.Text) || slices.ContainsFunc(task.Ask, func(q game.Question) bool { return !isBlank(q.Text) })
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
	left, err := claim(termsOf(wording.Brief()), mentionsIn(a.page.text+implied))
	if err != nil {
		return err
	}
	plainGame, err := kinds.Open(kind.WithoutText(a.task))
	if err != nil {
		return err
	}
	var plain page
	plain.add("", plainGame.Wording(msg.Russian).Statement(a.key, true).Rules)
	usual := mentionsIn(wording.Brief() + "\n" + plain.text)
	return requireKnown(left, nil, func(m mention) bool {
		return m.inExample || slices.ContainsFunc(usual, func(u mention) bool { return m.is(u.value) })
	})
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
		startUnread := a.rest(a.page.own[0]) != "" && (p.Message.Key == "read.no_start" || p.Message.Key == "read.no_letter")
		if !startUnread && slices.ContainsFunc(p.Places, func(q reader.Quote) bool { return a.page.isOwn(q.Span) }) {
			return p.Message
		}
	}
	if err := a.rules(); err != nil {
		return err
	}
	for i, q := range a.task.Ask {
		if err := a.question(i); err != nil {
			return msg.New("reword.in_question", q.Label, err)
		}
	}
	return a.strays(given)
}

// strays refuses a number that was not understood, unless the rules or the arithmetic of an example explain it.
func (a *audit) strays(g *rules.Game) error {
	left, err := claim(termsOf(a.unsaid...), mentionsIn(a.rest(a.page.own[0])))
	if err != nil {
		return err
	}
	t := g.Task
	known := termsOf(spelt(t.Moves), t.End, t.LastWins, t.Allow, t.Start)
	// A bound may be told from its other side: «не более 80», and then «81 или больше».
	excused := map[int64]bool{}
	for _, n := range literals(t.LastWins + " " + t.Allow) {
		excused[n-1], excused[n+1] = true, true
	}
	for i, q := range g.Questions {
		known = append(known, termsOf(q.Where, q.Of, t.Ask[i].Start)...)
		for _, r := range slices.Concat(q.Starts.Ranges, g.Starts.Ranges) {
			excused[r.Lo], excused[r.Hi] = true, true
		}
		inWords := func(m mention) bool { return !m.inDigits } // in a question, it counts moves or values
		left = append(left, slices.DeleteFunc(mentionsIn(a.rest(a.page.own[i+1])), inWords)...)
	}
	worked := workedOut(g, a.page.text)
	return requireKnown(left, known, func(m mention) bool {
		return excused[m.value] || excused[m.meant] || m.inExample && worked[m.value]
	})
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
	rest := a.rest(a.page.own[0])
	err := a.compare(rest,
		movesField(keys, text),
		stringField("reword.end", func(t *game.Task) *string { return &t.End }, keys, text, false),
		stringField("reword.last_wins", func(t *game.Task) *string { return &t.LastWins }, keys, text, saysWinner),
		stringField("reword.allow", func(t *game.Task) *string { return &t.Allow }, keys, text, false),
		stringField("reword.no_repeat", func(t *game.Task) *string { return &t.NoRepeat }, keys, text, false),
	)
	if err == nil {
		_, err = claim(termsOf(a.unsaid...), mentionsIn(rest))
	}
	return err
}

// question compares a question, and the starts that it is about.
func (a *audit) question(i int) error {
	asked, part := a.task.Ask[i], a.page.own[i+1]
	rest, keys, text := a.rest(part), alone(a.task, asked), alone(a.read.Task, game.Question{})
	inPart := func(q reader.Question) bool { return q.End > part.Start && q.Start < part.End }
	told := slices.IndexFunc(a.read.Questions, inPart)
	c := comparison{task: keys, key: a.key[i : i+1]}
	var fields []field
	switch {
	case told >= 0:
		text = alone(a.read.Task, a.read.Task.Ask[told])
		fields = append(fields, questionField(keys, c.key, text.Ask[0], rest == "" && text.Ask[0].Where != ""))
	case !isBlank(asked.Text):
		if _, err := claim(termsOf(asked.Where), mentionsIn(rest)); err != nil {
			return err
		}
	}
	ownStart, readOwnStart := asked.Start != "" || asked.Vary != nil, told >= 0 && a.read.Task.Ask[told].Start != ""
	if ownStart && !readOwnStart && rest != "" { // it must be told in what was not read
		text.Start, text.Vary = "", nil
	}
	// The starts are in the teacher's words if the part that has to tell them is.
	if readOwnStart || !isBlank(choose.If(ownStart, asked.Text, a.task.Text)) {
		start := stringField("reword.start", func(t *game.Task) *string { return &t.Start }, keys, text, false)
		start.said = start.said && (readOwnStart || a.says(reader.RoleStart)) // otherwise the reader has guessed it
		fields = append([]field{start, rangesField(keys, text, text.Vary != nil && a.says(reader.RoleRange))}, fields...)
	}
	unread := a.rest(a.page.own[0]) + rest
	if err := c.compare(unread, fields...); err != nil {
		return err
	}
	terms := termsOf(slices.Concat(a.unsaid, c.unsaid)...)
	if _, err := claim(terms, mentionsIn(unread)); err != nil || told < 0 || rest != "" {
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
