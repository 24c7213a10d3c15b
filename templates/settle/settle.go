// Package settle lets a teacher say what a sentence means that the reader cannot read, or cannot square with the rest.
//
// The sentence is replaced by one in Kucha's words, or by nothing, and the text is read again with all its checks.
// The task then gets the teacher's words back, and keeps each meaning beside them.
package settle

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
)

// A choice is written "tag=answer". The tag names a sentence by its words, and the answer is Nothing, the code of a
// meaning that was offered, or a meaning in the teacher's own words. Neither depends on what else is offered,
// so a choice never comes to mean something else.
const (
	Nothing = "0"
	// MaxChoices bounds how often a text is read again, and longestMeaning, in bytes, what is typed for a sentence.
	MaxChoices     = 60
	longestMeaning = 2000
)

func hashOf(text string, digits int) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))[:digits]
}

// Text is a source with some of its sentences settled.
type Text struct {
	// Source has the meanings in the place of those sentences. The statements point into it.
	Source     string
	Statements []reader.Statement
	// Settled are in the order of the source.
	Settled []Replaced
	// Used are the choices that were about some sentence.
	Used  []string
	check Check
}

// Check gives the problems that only the answers of a whole statement show.
type Check func(reader.Statement) []reader.Problem

// Replaced is a settled sentence, with the place of its meaning and the choice that settled it.
type Replaced struct {
	game.Settled
	reader.Span
	Choice string
}

// Read reads a source, and makes the choices in turn.
func Read(source string, choices []string, check Check) (t *Text, err error) {
	if len(choices) > MaxChoices {
		return nil, msg.New("settle.too_many", MaxChoices)
	}
	t = &Text{Source: source, check: check}
	if t.Statements, err = reader.Read(source); err != nil {
		return nil, err
	}
	for _, choice := range choices {
		found, err := t.chosen(choice)
		if err != nil {
			return nil, err
		}
		if found == nil {
			continue
		}
		t.Used = append(t.Used, choice)
		for _, r := range slices.Backward(found) {
			t.replace(r)
		}
		if t.Statements, err = reader.Read(t.Source); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// chosen finds the sentences that a choice settles, in order.
func (t *Text) chosen(choice string) (found []Replaced, err error) {
	tag, answer, _ := strings.Cut(strings.TrimSpace(choice), "=")
	answer = strings.Join(strings.Fields(strings.ToValidUTF8(answer, "")), " ")
	if answer == "" || len(answer) > longestMeaning {
		return nil, msg.New("settle.bad_choice", msg.Clip(choice), longestMeaning)
	}
	for _, s := range t.Statements {
		all := answer == Nothing && len(s.Unread) > 1 && tag == tagOfAll(s)
		for _, d := range t.doubts(s) {
			if !all && tag != d.Tag() {
				continue
			}
			if means, known := t.meaningOf(s, d, answer); known {
				found = append(found, Replaced{game.Settled{Words: d.Text, Means: means}, d.Span, choice})
			}
		}
	}
	return found, nil
}

var isCode = regexp.MustCompile(`^[0-9a-f]+$`)

func (t *Text) meaningOf(s reader.Statement, d Doubt, answer string) (means string, known bool) {
	switch {
	case answer == Nothing:
		return "", true
	case !isCode.MatchString(answer):
		return asSentence(answer), true
	}
	for _, m := range meanings(s, d) {
		if m.code() == answer {
			return m.Russian, true
		}
	}
	return "", false
}

func asSentence(typed string) string {
	first := []rune(typed)[0]
	typed = strings.ToUpper(string(first)) + typed[len(string(first)):]
	if strings.TrimRight(typed, ".?!:;") == typed {
		return typed + "."
	}
	return typed
}

func (t *Text) replace(r Replaced) {
	t.Source = t.Source[:r.Start] + r.Means + t.Source[r.End:]
	shift := len(r.Means) - (r.End - r.Start)
	var before, after []Replaced
	for _, other := range t.Settled {
		switch {
		case other.End <= r.Start:
			before = append(before, other)
		case other.Start >= r.End:
			other.Start, other.End = other.Start+shift, other.End+shift
			after = append(after, other)
		case other.Means != "": // what is settled again keeps its first words
			if from, to, found := locate(r.Words, other.Means, 0); found {
				r.Words = r.Words[:from] + other.Words + r.Words[to:]
			} else {
				r.Words = other.Words
			}
		default:
			r.Words = joined(r.Words, other.Words)
		}
	}
	r.End += shift
	t.Settled = slices.Concat(before, []Replaced{r}, after)
}

// In lists the settled sentences of a statement. One that has left no trace between two goes with the nearer.
func (t *Text) In(statement int) []Replaced {
	return lists.Filter(t.Settled, func(r Replaced) bool {
		distance := func(s reader.Statement) int { return max(0, s.Start-r.End, r.Start-s.End) }
		nearest := slices.MinFunc(t.Statements, func(a, b reader.Statement) int { return distance(a) - distance(b) })
		return nearest.Span == t.Statements[statement].Span
	})
}

// Task is a statement's, in its author's own words.
func (t *Text) Task(statement int) game.Task {
	s := t.Statements[statement]
	task, _ := Restore(s.Task, lists.Map(t.In(statement), func(r Replaced) Place { return placeIn(s, r) }))
	return task
}

// placeIn gives a sentence to the part that its meaning is in, or else to the part before it.
func placeIn(s reader.Statement, r Replaced) Place {
	place, text, start := Place{Settled: r.Settled}, s.Task.Text, 0
	for i, q := range s.Questions {
		if q.Start < r.End && s.Task.Ask[i].Text != "" {
			place.part, text, start = i+1, s.Task.Ask[i].Text, q.Start
		}
	}
	at := 0
	for _, phrase := range s.Phrases {
		if phrase.Start < start || phrase.End > r.Start || phrase.Role == reader.RoleHeading {
			continue
		}
		if _, to, found := locate(text, phrase.Text, at); found {
			at = to
		}
	}
	place.after = countSentences(text[:at])
	return place
}
