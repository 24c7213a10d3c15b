package report

import (
	"slices"
	"strings"

	"kucha/checker"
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
		text.Text = waysText(d.Ways, w, lang)
		if wrong, right := waysCode(d.Ways, lang); wrong != "" {
			heading := lang.T("cause.wrong_line")
			if len(d.Ways) > 1 {
				heading = lang.T("cause.maybe_line")
			}
			text.Code = strings.Join([]string{heading, wrong, lang.T("cause.right_line"), right}, "\n")
		}
	}
	return text
}

// waysText words the slips that give the answers. Of several, it lists them all and prefers none.
func waysText(ways [][]kind.Bug, w kind.Wording, lang msg.Lang) string {
	var options, clauses, rules []string
	for _, way := range ways {
		clauses = nil
		for _, bug := range way {
			clause, rule := w.Slip(bug)
			clauses, rules = append(clauses, clause), addNew(rules, rule)
		}
		options = addNew(options, strings.Join(clauses, lang.T("cause.besides")))
	}
	switch {
	case len(options) > 1:
		return doc.Sentences(lang.T("cause.several", strings.Join(options, lang.T("cause.or_if"))), sharedRule(rules))
	case len(clauses) > 1:
		return doc.Sentences(lang.T("cause.two", options[0]), doc.Sentences(rules...))
	}
	return doc.Sentences(lang.T("cause.one", options[0]), rules[0])
}

// sharedRule is empty unless all the slips break one rule: another would tell off a pupil who kept it.
func sharedRule(rules []string) string {
	if len(rules) > 1 {
		return ""
	}
	return rules[0]
}

func addNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func linesOf(way []kind.Bug) (lines []kind.Line) {
	for _, bug := range way {
		lines = append(lines, bug.Lines...)
	}
	return lines
}

// waysCode has the faulty lines of each way, and the right lines once.
func waysCode(ways [][]kind.Bug, lang msg.Lang) (wrong, right string) {
	var wrongs, rights []string
	for _, way := range ways {
		lines := linesOf(way)
		if lines != nil && wrongs != nil {
			wrongs = append(wrongs, lang.T("cause.or_line"))
		}
		for _, line := range lines {
			wrongs, rights = append(wrongs, line.Wrong), addNew(rights, line.Right)
		}
	}
	// A statement's first line has lost its indent, so its others do too.
	flush := strings.NewReplacer(",\n    ", ",\n").Replace
	return flush(strings.Join(wrongs, "\n")), flush(strings.Join(rights, "\n"))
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
