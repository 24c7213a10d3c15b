package checker

import (
	"slices"

	"kucha/internal/base/msg"
)

// Result is a submission, marked.
type Result struct {
	Row     int
	Student string
	Variant int
	// Marks has one item for each question, and a question is worth a point.
	Marks []Mark
	Total int
	// Pending counts the cells that wait for the teacher.
	Pending int
	// Grade is from 2 to 5, or 0 while it depends on a pending cell.
	Grade int
	// Attempts is how many submissions the pupil made.
	Attempts int
}

// Mark is the verdict on one answer.
type Mark struct {
	// Label is as on the paper. Game and Question, counted from 0, say where on it the question is.
	Label          string
	Game, Question int
	Cell           Cell
	// Points is 0 or 1, and means nothing while the mark is Pending.
	Points  int
	Pending bool
	Blank   bool
	Note    *Note
	// Diagnosis is the same for all the wrong answers to a game that it accounts for.
	Diagnosis *Diagnosis
	// Advice is the question's own hint, as a key of the catalogue. Most have none.
	Advice string
}

// Mark marks one submission. It fails if the set has no such variant.
func (c *Checker) Mark(s Submission) (Result, error) {
	v, err := c.variant(s.Variant)
	if err != nil {
		return Result{}, err
	}
	result := Result{Row: s.Row, Student: s.Student, Variant: s.Variant, Attempts: 1}
	result.Marks = make([]Mark, 0, len(v.parts)*len(v.Games[0].Answers))
	given := make([][]givenAnswer, len(v.parts))
	for game := range v.parts {
		given[game] = c.markGame(&result, v, game, s.Answers)
	}
	c.diagnose(&result, v, given)
	if len(result.Marks) == 0 {
		return Result{}, msg.New("check.nothing_asked", s.Variant)
	}
	c.holdIfMixedUp(&result, v, s)
	for _, mark := range result.Marks {
		if result.Total += mark.Points; mark.Pending {
			result.Pending++
		}
	}
	scale, outOf := c.opts.Scale, len(result.Marks)
	if grade := scale.grade(result.Total, outOf); grade == scale.grade(result.Total+result.Pending, outOf) {
		result.Grade = grade
	}
	return result, nil
}

// markGame adds the marks for one of a paper's games, and gives the answers that could be read, blanks included.
func (c *Checker) markGame(result *Result, v *variant, game int, cells map[string]Cell) (given []givenAnswer) {
	p := v.parts[game]
	for question, key := range p.key {
		label := v.Label(game, key.Label)
		cell := cells[label]
		if cell.Source == notAsked {
			continue
		}
		form := p.game.Form(question)
		r := readAnswer(cell, key.Label, key.Values, form)
		mark := c.judge(p, question, r)
		mark.Advice = form.Advice
		mark.Label, mark.Game, mark.Question, mark.Cell = label, game, question, cell
		if cell.Settled != nil {
			mark.settle(*cell.Settled)
		}
		if len(r.values) > 0 || mark.Blank {
			given = append(given, givenAnswer{len(result.Marks), label, r.values})
		}
		result.Marks = append(result.Marks, mark)
	}
	return given
}

func (c *Checker) judge(p *part, question int, r reading) Mark {
	key, form := p.key[question].Values, p.game.Form(question)
	accepted := form.Accepts(r.values, key)
	switch {
	case r.blank:
		return Mark{Blank: true}
	case r.unreadable != "":
		return Mark{Pending: true, Note: &Note{Kind: Unreadable, Reason: r.unreadable}}
	case !accepted && c.opts.PointsOnly:
		return Mark{}
	case !accepted:
		return Mark{Note: p.diagnose(question, r.values)}
	case !slices.Equal(r.values, key) && !c.opts.AnyOrder && form.Notation == nil:
		return Mark{Note: &Note{Kind: Order, Values: r.values}}
	case r.restored:
		return Mark{Points: 1, Note: &Note{Kind: Spreadsheet, Values: r.values}}
	}
	return Mark{Points: 1}
}

// settle puts the teacher's decision in place of the checker's, and drops a note that no longer applies.
func (m *Mark) settle(points int) {
	points = min(1, max(0, points))
	if m.Pending || points != m.Points {
		m.Note = nil
	}
	m.Points, m.Pending, m.Blank = points, false, m.Blank && points == 0
}

func sorted(values []int64) []int64 {
	if slices.IsSorted(values) {
		return values
	}
	return slices.Sorted(slices.Values(values))
}
