package school

import (
	"maps"
	"strings"

	"kucha/game"
)

// Draft is what a pupil has typed at a seat.
type Draft struct {
	game.Submission
	// Revisions numbers each field's text, so that an older tab or a late request never replaces a newer.
	Revisions map[Field]int64 `json:"revisions,omitempty"`
	// Returned says that the teacher has given the work back for changes.
	Returned bool `json:"returned,omitempty"`
}

// Field is the name, or one question's answer.
type Field string

// NameField is the pupil's name.
const NameField Field = "name"

const answerPrefix = "answer:"

// AnswerField is the answer to a question.
func AnswerField(label string) Field { return Field(answerPrefix + label) }

// Text is what a field holds.
func (d *Draft) Text(field Field) string {
	if label, isAnswer := strings.CutPrefix(string(field), answerPrefix); isAnswer {
		return d.Answers[label].Text
	}
	return d.Student
}

func (d *Draft) set(field Field, text string, revision int64) {
	d.Revisions[field] = revision
	switch label, isAnswer := strings.CutPrefix(string(field), answerPrefix); {
	case !isAnswer:
		d.Student = text
	case text == "":
		delete(d.Answers, label)
	default:
		d.Answers[label] = game.Cell{Text: text}
	}
}

// fields lists the name, and every answer that has a text or a number.
func (d *Draft) fields() map[Field]bool {
	fields := map[Field]bool{NameField: true}
	for label := range d.Answers {
		fields[AnswerField(label)] = true
	}
	for field := range d.Revisions {
		fields[field] = true
	}
	return fields
}

// Merge takes each field from whichever draft has its later revision; stale says that some were the stored one's.
// A field that is sent with no number, or with the stored one, has been edited since: that is a page without scripts.
func (d *Draft) Merge(sent Draft) (merged Draft, stale bool) {
	if d == nil {
		d = &Draft{}
	}
	merged = Draft{sent.Submission, map[Field]int64{}, d.Returned}
	merged.Answers = map[string]game.Cell{}
	fields := sent.fields()
	maps.Copy(fields, d.fields())
	for field := range fields {
		stored := d.Revisions[field]
		switch revision, numbered := sent.Revisions[field]; {
		case numbered && revision < stored:
			merged.set(field, d.Text(field), stored)
			stale = true
		case revision <= stored && sent.Text(field) != d.Text(field):
			merged.set(field, sent.Text(field), stored+1)
		default:
			merged.set(field, sent.Text(field), max(revision, stored))
		}
	}
	return merged, stale
}

// Return gives a work back. Every page that was open becomes stale, so that none hands it in again unseen.
func (d *Draft) Return() {
	d.Returned = true
	fields := d.fields()
	if d.Revisions == nil {
		d.Revisions = map[Field]int64{}
	}
	for field := range fields {
		d.Revisions[field]++
	}
}

// Answered reports whether there is a draft with an answer in it.
func (d *Draft) Answered() bool { return d != nil && anyWritten(d.Answers) }
