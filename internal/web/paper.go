package web

import (
	"slices"
	"strings"
	"time"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/templates/report"
	"kucha/templates/statement"
)

// paper is a variant with what has been typed into it.
type paper struct {
	Rules     []doc.Block
	Questions []asked
}

// asked is a question with its boxes, and with its verdict once there may be one.
type asked struct {
	kind.Asked
	Boxes   []string
	Typed   string
	Verdict *verdict
}

// paper words a variant and fills in what has been typed. Without a result it holds nothing of the key.
func (r *request) paper(
	set *game.Set, v *game.Variant, typed *game.Submission, result *checker.Result,
) (paper, error) {
	worded, err := statement.Word(v, r.Lang)
	var marked []verdict
	if err == nil && result != nil {
		marked, err = verdicts(set, result, r.Lang)
	}
	questions := make([]asked, len(worded.Questions))
	for i, q := range worded.Questions {
		questions[i] = asked{Asked: q, Boxes: make([]string, max(1, q.Cells))}
		if typed != nil {
			questions[i].Typed = typed.Answers[q.Label].Text
			copy(questions[i].Boxes, strings.SplitN(questions[i].Typed, " ", len(questions[i].Boxes)))
		}
		if at := slices.IndexFunc(marked, func(v verdict) bool { return v.Label == q.Label }); at >= 0 {
			questions[i].Verdict = &marked[at]
		}
	}
	return paper{worded.Rules, questions}, err
}

// longestAnswer bounds an answer or a name, in bytes. It holds the 1,000 letters that a box takes.
const longestAnswer = 3000

// typedAnswers reads a name and answers from a form. Blank answers are left out.
func (r *request) typedAnswers(v *game.Variant) (game.Submission, error) {
	typed := game.Submission{Student: v.Student, Variant: v.Number, Time: time.Now()}
	typed.Answers = map[string]game.Cell{}
	if typed.Student == "" {
		typed.Student = plaintext.Tidy(r.value("name"))
	}
	total := len(r.value("name"))
	for _, answer := range v.Key() {
		text := joinBoxes(r.http.Form["answer:"+answer.Label])
		total = max(total, len(text))
		if text != "" {
			typed.Answers[answer.Label] = game.Cell{Text: text}
		}
	}
	if total > longestAnswer {
		return typed, msg.New("marks.long_answer", longestAnswer)
	}
	return typed, nil
}

// joinBoxes makes one answer of its boxes. A leading space stands for an empty first box.
func joinBoxes(typed []string) string {
	var boxes []string
	for _, box := range typed {
		boxes = append(boxes, strings.ToValidUTF8(strings.TrimRight(box, " \t"), "?"))
	}
	return strings.TrimRight(strings.Join(boxes, " "), " ")
}

// outcome is how an answer went: its class in the style sheet, and the keys that say it in full and in short.
type outcome struct{ Class, Said, Short string }

var (
	right   = outcome{"right", "verdict.right", "verdict.short_right"}
	wrong   = outcome{"wrong", "verdict.wrong", "verdict.short_wrong"}
	blank   = outcome{"blank", "verdict.blank", "verdict.short_blank"}
	pending = outcome{"pending", "verdict.pending", "verdict.short_pending"}
)

func outcomeOf(mark checker.Mark) outcome {
	switch {
	case mark.Pending:
		return pending
	case mark.Points > 0:
		return right
	case mark.Blank:
		return blank
	}
	return wrong
}

// verdict is one marked answer as a page shows it.
type verdict struct {
	report.MarkText
	outcome
	Label, Typed string
	Settled      bool
	// Unsure marks a doubtful reading. The key is not shown beside it, or the teacher would read the key into it.
	Unsure bool
}

func verdicts(set *game.Set, result *checker.Result, lang msg.Lang) ([]verdict, error) {
	texts, err := report.MarkTexts(set, result, lang)
	if err != nil {
		return nil, err
	}
	all := make([]verdict, len(result.Marks))
	for i, mark := range result.Marks {
		all[i] = verdict{texts[i], outcomeOf(mark), mark.Label, mark.Cell.Text, mark.Cell.Settled != nil, isUnsure(mark)}
	}
	return all, nil
}

func isUnsure(mark checker.Mark) bool { return mark.Pending && mark.Cell.Doubt != "" }
