package checker

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/kind"
)

// Credit is the points of the games that are credited.
func (r Result) Credit() int { return game.PointsOf(r.Credited) }

// Earned is the points that the grade is for: the paper's own, and the credit.
func (r Result) Earned() int { return r.Total + r.Credit() }

// OutOf is the points of the whole work.
func (r Result) OutOf() int { return len(r.Marks) + r.Credit() + r.Forfeited }

// Failed reports whether a point is surely lost.
func (r Result) Failed() bool { return r.Earned()+r.Pending < r.OutOf() }

// Passed lists the games of the whole paper that a retake can leave out. One with an answer that waits is not yet such.
func (r Result) Passed(paper *game.Variant) []game.Passed {
	passed := slices.Clone(r.Credited)
	for n, one := range paper.Games {
		marks := slices.DeleteFunc(slices.Clone(r.Marks), func(m Mark) bool { return m.Game != n })
		if !slices.ContainsFunc(marks, func(m Mark) bool { return m.Points == 0 }) {
			passed = append(passed, game.Passed{Game: one, Number: paper.Place(n), Points: len(marks)})
		}
	}
	slices.SortFunc(passed, func(a, b game.Passed) int { return a.Number - b.Number })
	return passed
}

// credit counts the games that the paper leaves out. Points are the pupil's and not the paper's,
// so whoever took another's paper gets only those that their own would have given.
func (c *Checker) credit(result *Result, v *variant, paper Paper) {
	own := v.Passed
	if paper.Borrowed {
		own = nil
		if dealt := c.set.Variant(paper.Dealt); dealt != nil {
			own = dealt.Passed
		}
	}
	for _, passed := range v.Passed {
		if at := slices.IndexFunc(own, func(p game.Passed) bool { return p.Number == passed.Number }); at >= 0 {
			result.Credited = append(result.Credited, own[at])
		} else {
			result.Forfeited += passed.Points
		}
	}
}

// holdIfMisplaced leaves a blank game to the teacher if there are numbers under one that the paper does not have.
func holdIfMisplaced(result *Result, v *variant, paper Paper) {
	if v.Passed == nil {
		return
	}
	asked := v.Key()
	stray := slices.IndexFunc(v.Whole().Key(), func(answer game.Answer) bool {
		_, onPaper := asked.Of(answer.Label)
		return !onPaper && strings.ContainsAny(paper.Answers[answer.Label].Text, "0123456789")
	})
	if stray < 0 {
		return
	}
	note := &kind.Note{Kind: kind.Unreadable, Reason: kind.Misplaced, Home: v.Whole().Key()[stray].Label}
	for i, mark := range result.Marks {
		answered := func(m Mark) bool { return m.Game == mark.Game && strings.Trim(m.Cell.Text, "-–— ") != "" }
		if mark.Blank && mark.Cell.Settled == nil && !slices.ContainsFunc(result.Marks, answered) {
			result.Marks[i].Blank, result.Marks[i].Pending, result.Marks[i].Note = false, true, note
		}
	}
}
