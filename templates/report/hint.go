package report

import (
	"cmp"
	"slices"

	"kucha/checker"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output/doc"
)

// Hint tells a pupil what to watch for in a question that they got wrong. It is empty for any other.
// No hint names a number, so none gives an answer away.
func Hint(mark checker.Mark, lang msg.Lang) string {
	switch {
	case mark.Points > 0, mark.Pending:
		return ""
	case mark.Advice != "":
		return lang.T(mark.Advice)
	case mark.Blank:
		return lang.T("hint.blank")
	case mark.Note == nil:
		return lang.T("hint.general")
	}
	mark.Note = cmp.Or(mark.Note.Own, mark.Note)
	if mark.Diagnosis != nil && mark.Diagnosis.Kind == kind.OtherVariant {
		mark.Diagnosis = nil // a pupil is told of their own mistake
	}
	var hints []string
	for _, cause := range mark.Causes() {
		hints = append(hints, lang.T(cmp.Or(slipKinds[cause].hint, "hint.general")))
	}
	if guess := mark.Note.Kind; mark.Diagnosis == nil && !slices.Contains(mark.Causes(), guess) {
		hints = append(hints, lang.T("hint.maybe", lang.T(slipKinds[guess].hint)))
	}
	return doc.Sentences(hints...)
}

// Hints heads a pupil's retake: each hint once, after the questions that it is for.
func Hints(result *checker.Result, lang msg.Lang) []string {
	var texts []string
	labels := map[string][]string{}
	for _, mark := range result.Marks {
		if hint := Hint(mark, lang); hint != "" {
			labels[hint] = append(labels[hint], mark.Label)
			if !slices.Contains(texts, hint) {
				texts = append(texts, hint)
			}
		}
	}
	for i, hint := range texts {
		texts[i] = forTasks(labels[hint], hint, lang)
	}
	return texts
}

func forTasks(labels []string, text string, lang msg.Lang) string {
	return lang.T(choose.If(len(labels) > 1, "hint.for_tasks", "hint.for_task"), labels, text)
}
