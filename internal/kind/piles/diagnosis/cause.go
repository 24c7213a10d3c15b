package diagnosis

import (
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/python"
	"kucha/solver"
	"kucha/solver/slips"
)

// cause is the slips of a reading that gives the sheet, each with its line of the pupil's program.
func (d *diagnosis) cause(r *reading, s sheet) *kind.Cause {
	cause := &kind.Cause{}
	for ; r.under != nil; r = r.under {
		bug := r.bug(s)
		if program := d.program(); program != nil {
			bug.Wrong, bug.Right = program.Faulty(d.game, &r.slip, r.spoilt(s)...)
			bug.ChangeBack = r.slip.Kind == slips.AnyVsEvery && d.game.Questions[bug.Question].Cond.IsBlunder()
		}
		cause.Kind, cause.Bugs = r.slip.Kind, slices.Insert(cause.Bugs, 0, bug)
	}
	return cause
}

// bug is the reading's own slip, at the first wrong answer that it changes.
func (r *reading) bug(s sheet) kind.Bug { return kind.Bug{Slip: r.named, Question: r.spoilt(s)[0]} }

// spoilt lists the questions whose wrong answers come of the reading's own slip, or else the first wrong one.
func (r *reading) spoilt(s sheet) (questions []int) {
	for _, answer := range s.wrong {
		if !r.under.gives(answer) {
			questions = append(questions, answer.Question)
		}
	}
	if questions == nil {
		return []int{s.wrong[0].Question}
	}
	return questions
}

// shortProgram is the program of the solution, or nil for a game that has no short one.
func (d *diagnosis) shortProgram() *python.Short {
	// Without a program the slip is still told in words. The language is only that of the comments.
	program, _ := python.ShortProgram(solver.New(d.game, solver.Light), d.key, msg.English)
	return program
}
