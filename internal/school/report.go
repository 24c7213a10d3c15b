package school

import (
	"cmp"
	"context"
	"slices"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
)

// Report is a work, marked.
type Report struct {
	Set   *game.Set
	Lang  msg.Lang
	Scale checker.Scale
	// People is everybody in the work, and Missing those of them who have handed in nothing.
	People, Missing []*Person
	Results         []Result
	// Questions is all that waits for the teacher, and Problems those of them that leave something unmarked.
	Questions []Question
	Problems  []Problem
	Tasks     []TaskSummary
	// Slips lists the kinds of mistake, the commonest first.
	Slips []SlipSummary
	// Warnings are about the whole class, and Remarks about some pupils, beside whom a page says the same.
	Warnings, Remarks []*msg.Text
	// Columns says how a sheet was read, if there is just one.
	Columns []*msg.Text
	// Crops are those of a work that is not stored.
	Crops Crops
}

// Result is one person's work, marked.
type Result struct {
	checker.Result
	Author *Person
	// Row is its place in a sheet, if it has one, and Attempts is how many works the person has handed in.
	Row, Attempts int
}

// Problem is something handed in that has no mark. Its message says where it is.
type Problem struct {
	Row     int
	Student string
	Message *msg.Text
}

// TaskSummary counts the pupils by how they did one question.
type TaskSummary struct {
	// Stage is that of its marks.
	Label, Stage                 string
	Right, Wrong, Blank, Pending int
}

// Name is the label and, for a step of a lesson, its layer: "2 (L1)".
func (t TaskSummary) Name() string {
	if len(t.Stage) != len("W1") {
		return t.Label
	}
	return t.Label + " (" + t.Stage + ")"
}

// Success is the share of right answers among those that have been marked.
func (t TaskSummary) Success() float64 {
	return float64(t.Right) / float64(max(1, t.Right+t.Wrong+t.Blank))
}

// SlipSummary is how often the class made one kind of mistake.
type SlipSummary struct {
	Kind    string
	Answers int
	// Results indexes the pupils who made it.
	Results []int
}

// Report marks the work's people, in the order given, and sums the class up.
func (w *Work) Report(ctx context.Context, set *game.Set, c *checker.Checker, people []*Person) (*Report, error) {
	authors := lists.Filter(people, (*Person).Marked)
	papers := make([]checker.Paper, len(authors))
	for i, p := range authors {
		papers[i] = p.paper()
	}
	marked, err := c.MarkAll(ctx, papers)
	if err != nil {
		return nil, err
	}
	r := &Report{
		Set: set, Lang: msg.Lang(set.Lang), Scale: c.Scale(), Results: make([]Result, len(authors)),
		People: people, Missing: lists.Filter(people, (*Person).Missing), Questions: Questions(people), Crops: w.Crops,
	}
	for i, p := range authors {
		r.Results[i] = Result{Result: marked[i], Author: p, Attempts: p.submissions()}
		p.holdGrade(&r.Results[i].Result)
		if p.Standing.Work != nil {
			r.Results[i].Row = p.Standing.Work.Row
		}
	}
	for _, q := range r.Questions {
		if q.Topic != Whose || !q.Person.Marked() {
			r.Problems = append(r.Problems, w.problemOf(q))
		}
	}
	r.Problems = append(r.Problems, w.unread(set, people)...)
	r.summarise()
	r.remark(w.preferred)
	r.warnOfChance()
	if w.HasList() {
		r.warnOfList(c.Misdealt(marked))
	}
	return r, nil
}

func (w *Work) problemOf(q Question) Problem {
	problem := Problem{q.Attempt.Row, q.Attempt.Student, q.Text()}
	if sheet := w.Sheet(q.Attempt.Sheet); sheet != nil && sheet.Name != "" && !sheet.Photos {
		problem.Message = msg.New("common.at", sheet.Name, problem.Message)
	}
	return problem
}

// Absent names those who have handed in nothing.
func (r *Report) Absent() []string {
	names := make([]string, len(r.Missing))
	for i, p := range r.Missing {
		names[i] = p.Name
	}
	return names
}

func (r *Report) summarise() {
	labels, tasks, kinds := r.Set.Labels(), map[string]*TaskSummary{}, map[string]*SlipSummary{}
	for _, label := range labels {
		tasks[label] = &TaskSummary{Label: label}
	}
	for i, result := range r.Results {
		for _, mark := range result.Marks {
			tasks[mark.Label].count(mark)
			for _, name := range mark.Findings() {
				kinds[name] = cmp.Or(kinds[name], &SlipSummary{Kind: name})
				kinds[name].count(i)
			}
		}
	}
	for _, label := range labels {
		if *tasks[label] != (TaskSummary{Label: label}) {
			r.Tasks = append(r.Tasks, *tasks[label])
		}
	}
	for _, kind := range kinds {
		r.Slips = append(r.Slips, *kind)
	}
	slices.SortFunc(r.Slips, func(a, b SlipSummary) int {
		return cmp.Or(b.Answers-a.Answers, cmp.Compare(a.Kind, b.Kind))
	})
}

func (t *TaskSummary) count(mark checker.Mark) {
	t.Stage = mark.Stage
	switch {
	case mark.Pending:
		t.Pending++
	case mark.Points > 0:
		t.Right++
	case mark.Blank:
		t.Blank++
	default:
		t.Wrong++
	}
}

func (s *SlipSummary) count(result int) {
	s.Answers++
	if len(s.Results) == 0 || s.Results[len(s.Results)-1] != result {
		s.Results = append(s.Results, result)
	}
}
