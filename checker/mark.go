package checker

import (
	"context"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/parallel"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
)

// Paper is a pupil's answers to a variant, by the questions' labels.
type Paper struct {
	Variant int
	Answers map[string]game.Cell
	// Dealt, if not 0, is another variant that the pupil was given.
	Dealt int
	// Borrowed says that the variant was surely not made for this pupil.
	Borrowed bool
}

// Result is a paper, marked.
type Result struct {
	Variant int
	// Marks has one item for each question, and a question is worth a point.
	Marks []Mark
	Total int
	// Credited are the games that a retake leaves out. Forfeited is the points of those that this pupil has not solved.
	Credited  []game.Passed
	Forfeited int
	// Pending counts the cells that wait for the teacher.
	Pending int
	// Grade is from 2 to 5, or 0 while it depends on something that waits. AtBest is the most that it can come to.
	Grade, AtBest int
	// opened is the variant, unless the set is so large that results must not keep their games in memory.
	opened *variant
}

// Game opens a game of the result's variant, or spares that work.
func (r *Result) Game(v *game.Variant, n int) (kind.Game, error) {
	if r.opened != nil {
		return r.opened.parts[n].game, nil
	}
	return kinds.OfVariant(v, n)
}

// Mark is the verdict on one answer.
type Mark struct {
	// Label is as on the paper. Game and Question, counted from 0, say where on it the question is.
	Label          string
	Game, Question int
	Cell           game.Cell
	// Points is 0 or 1, and means nothing while the mark is Pending.
	Points  int
	Pending bool
	Blank   bool
	Note    *kind.Note
	// Diagnosis is the same for all the wrong answers to a game that it accounts for.
	Diagnosis *Diagnosis
	// Advice is the question's own hint, as a key of the catalogue. Most have none.
	Advice string
	// Caution, also a key, is what may have left the answer blank.
	Caution string
	// Stage is that of the question's form. Lost marks the first stage of a game that was failed or left blank.
	Stage string
	Lost  bool
	// values are what the cell was read as, if a match with another key would say anything.
	values []int64
}

// Mark marks one paper. It fails if the set has no such variant.
func (c *Checker) Mark(paper Paper) (Result, error) {
	v, err := c.variant(paper.Variant)
	if err != nil {
		return Result{}, err
	}
	result := Result{Variant: paper.Variant, Marks: make([]Mark, 0, len(v.parts)*len(v.Games[0].Answers))}
	if len(c.set.Variants) <= mostOpen {
		result.opened = v
	}
	given := make([][]givenAnswer, len(v.parts))
	for game := range v.parts {
		given[game] = c.markGame(&result, v, game, paper.Answers)
	}
	if len(result.Marks) == 0 {
		return Result{}, msg.New("check.nothing_asked", paper.Variant)
	}
	c.diagnose(&result, v, given)
	c.cautionBlanks(&result, v, given)
	c.holdIfMixedUp(&result, v, paper)
	findLostThreads(result.Marks)
	holdIfMisplaced(&result, v, paper)
	c.credit(&result, v, paper)
	for _, mark := range result.Marks {
		result.Total += mark.Points
		if mark.Pending {
			result.Pending++
		}
	}
	result.AtBest = c.opts.Scale.grade(result.Earned()+result.Pending, result.OutOf())
	if c.opts.Scale.grade(result.Earned(), result.OutOf()) == result.AtBest {
		result.Grade = result.AtBest
	}
	return result, nil
}

// MarkAll takes the papers by variant, so that each variant is solved once however many there are.
func (c *Checker) MarkAll(ctx context.Context, papers []Paper) ([]Result, error) {
	const batch = 64
	order := make([]int, len(papers))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return papers[a].Variant - papers[b].Variant })
	batches, results := slices.Collect(slices.Chunk(order, batch)), make([]Result, len(papers))
	return results, parallel.For(ctx, len(batches), func(n int) (err error) {
		for _, i := range batches[n] {
			if results[i], err = c.Mark(papers[i]); err != nil {
				break
			}
		}
		return err
	})
}

// givenAnswer is a readable answer, with its place among a result's marks.
type givenAnswer struct {
	mark   int
	values []int64
}

// markGame adds the marks for one of a paper's games, and gives the answers that could be read, blanks included.
func (c *Checker) markGame(result *Result, v *variant, nth int, cells map[string]game.Cell) (given []givenAnswer) {
	p := v.parts[nth]
	for question, key := range p.key {
		label := v.Label(nth, key.Label)
		cell := cells[label]
		if cell.Source == game.NotAsked {
			continue
		}
		form := p.game.Form(question)
		r := readAnswer(cell, key.Label, key.Values, form)
		mark := c.judge(p, question, r)
		mark.Advice, mark.Stage = form.Advice, form.Stage
		mark.Label, mark.Game, mark.Question, mark.Cell = label, nth, question, cell
		if !form.Choice && !form.AnyOf && form.Size == 0 && cell.Source != game.Tick {
			mark.values = r.values
		}
		if cell.Settled != nil {
			mark.settle(*cell.Settled)
		}
		if len(r.values) > 0 || mark.Blank {
			given = append(given, givenAnswer{len(result.Marks), r.values})
		}
		result.Marks = append(result.Marks, mark)
	}
	return given
}

func (c *Checker) judge(p *part, question int, r reading) Mark {
	key, form := p.key[question].Values, p.game.Form(question)
	accepted := form.Accepts(r.values, key)
	inOrder := slices.ContainsFunc(form.Rights(key), func(right []int64) bool { return slices.Equal(r.values, right) })
	switch {
	case r.blank:
		return Mark{Blank: true}
	case r.unreadable != "":
		return Mark{Pending: true, Note: &kind.Note{Kind: kind.Unreadable, Reason: r.unreadable}}
	case !accepted && c.opts.PointsOnly:
		return Mark{}
	case !accepted:
		return Mark{Note: p.diagnose(question, r.values)}
	case !inOrder && !c.opts.AnyOrder && form.Notation == nil:
		return Mark{Note: &kind.Note{Kind: kind.Order, Values: r.values}}
	case r.restored:
		return Mark{Points: 1, Note: &kind.Note{Kind: kind.Spreadsheet, Values: r.values}}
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
