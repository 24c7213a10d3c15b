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

// hintsFor tells a pupil what to watch for in a question that they got wrong. There are none for any other.
// No hint names a number, so none gives an answer away.
func hintsFor(mark checker.Mark, lang msg.Lang) (hints []string) {
	switch {
	case mark.Points > 0, mark.Pending:
		return nil
	case mark.Caution != "":
		return []string{lang.T(mark.Caution)}
	case mark.Advice != "":
		return []string{lang.T(mark.Advice)}
	case mark.Blank:
		return []string{lang.T("hint.blank")}
	case mark.Note == nil:
		return []string{lang.T("hint.general")}
	}
	mark.Note = cmp.Or(mark.Note.Own, mark.Note)
	if mark.Diagnosis != nil && mark.Diagnosis.Kind == kind.OtherVariant {
		mark.Diagnosis = nil // a pupil is told of their own mistake
	}
	if mark.Diagnosis != nil && mark.Diagnosis.Kind == kind.OneOf {
		for _, cause := range kind.KindsOf(slices.Concat(mark.Diagnosis.Ways...)) {
			hints = addNew(hints, lang.T(slipKinds[cause].hint))
		}
		return []string{lang.T("hint.one_of", doc.Sentences(hints...))}
	}
	for _, cause := range mark.Causes() {
		hints = append(hints, lang.T(cmp.Or(slipKinds[cause].hint, "hint.general")))
	}
	if guess := mark.Note.Kind; mark.Diagnosis == nil && !slices.Contains(mark.Causes(), guess) {
		hints = append(hints, lang.T("hint.maybe", lang.T(slipKinds[guess].hint)))
	}
	return hints
}

// Hints has each of a pupil's hints once, after the questions that it is for.
func Hints(result *checker.Result, lang msg.Lang) []string {
	var texts []string
	labels := map[string][]string{}
	for _, mark := range result.Marks {
		for _, hint := range hintsFor(mark, lang) {
			texts, labels[hint] = addNew(texts, hint), append(labels[hint], mark.Label)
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
