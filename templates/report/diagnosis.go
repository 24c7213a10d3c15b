package report

import (
	"strings"

	"kucha/checker"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output/doc"
)

// DiagnosisText is a diagnosis in words.
type DiagnosisText struct {
	Kind string
	// Title names the tasks and the cause.
	Title, Text string
	// Code has each faulty line of the pupil's program above the right one. It may be empty.
	Code string
	// ForPupil is false for a match with another variant, which is the teacher's business alone,
	// and where the note beside the answer has said it all.
	ForPupil bool
}

// String is the diagnosis as plain lines.
func (d *DiagnosisText) String() string { return strings.TrimSpace(d.Text + "\n" + d.Code) }

func (d *DiagnosisText) blocks() []doc.Block {
	blocks := []doc.Block{doc.Paragraph{Lead: d.Title, Text: d.Text, Keep: d.Code != ""}}
	if d.Code != "" {
		blocks = append(blocks, doc.Code(d.Code))
	}
	return blocks
}

// diagnosisText words the diagnosis that these marks share.
func diagnosisText(marks []checker.Mark, w kind.Wording, lang msg.Lang) *DiagnosisText {
	d, note := marks[0].Diagnosis, marks[0].Note
	var labels, causes, homes []string
	for _, mark := range marks {
		labels, homes = append(labels, mark.Label), append(homes, lang.T("cause.stray", mark.Label, mark.Note.Home))
	}
	for _, cause := range marks[0].Causes() {
		causes = append(causes, SlipName(lang, cause))
	}
	text := &DiagnosisText{Kind: d.Kind, Title: forTasks(labels, strings.Join(causes, ". ")+".", lang), ForPupil: true}
	switch d.Kind {
	case kind.OtherVariant:
		text.Text, text.ForPupil = lang.T("cause.other_variant", note.Variant), false
	case kind.Order:
		text.Text, text.ForPupil = lang.T("cause.order"), false
	case kind.Swapped:
		text.Text = lang.T("cause.swapped", strings.Join(homes, "; "))
	default:
		text.Text, text.Code = bugsText(d.Cause, w, lang), bugsCode(d.Bugs, lang)
	}
	return text
}

func bugsText(cause kind.Cause, w kind.Wording, lang msg.Lang) string {
	clause, rule := w.Slip(cause.Bugs[0])
	sentences := []string{lang.T("cause.one", clause), rule}
	if len(cause.Bugs) > 1 {
		second, secondRule := w.Slip(cause.Bugs[1])
		sentences = []string{lang.T("cause.two", clause, second), rule, secondRule}
	}
	if cause.Alike != nil {
		alike, _ := w.Slip(*cause.Alike)
		sentences = append(sentences, lang.T("cause.alike", alike))
	}
	return doc.Sentences(sentences...)
}

func bugsCode(bugs []kind.Bug, lang msg.Lang) string {
	var lines []string
	for _, bug := range bugs {
		if bug.Wrong != "" {
			right := choose.If(bug.ChangeBack, "cause.right_line_once", "cause.right_line")
			lines = append(lines, lang.T("cause.wrong_line"), bug.Wrong, lang.T(right), bug.Right)
		}
	}
	return strings.Join(lines, "\n")
}

// addDiagnosis puts a game's diagnosis, if it has one, after the last mark that it accounts for.
func addDiagnosis(texts []MarkText, marks []checker.Mark, game int, w kind.Wording, lang msg.Lang) {
	var covered []checker.Mark
	last := -1
	for i, mark := range marks {
		if mark.Diagnosis != nil && mark.Diagnosis.Game == game {
			covered, last = append(covered, mark), i
		}
	}
	if last >= 0 {
		texts[last].Diagnosis = diagnosisText(covered, w, lang)
	}
}
