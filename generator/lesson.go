package generator

import (
	"cmp"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind/course"
	"kucha/internal/kind/kinds"
	"kucha/solver"
)

// A lesson's games are invented as any others are, and get their steps afterwards.

// followLesson fills in what the request leaves to its lesson, and takes the steps off the games that it imitates.
// It gives the sheet that a game of a paper is to have.
func (r *Request) followLesson() (sheetOf func(paper, nth int) string, err error) {
	if earlier := r.Again; earlier != nil {
		r.Again = slices.Clone(earlier)
		for i := range r.Again {
			r.Again[i].Games = slices.Clone(earlier[i].Games)
			for n, one := range earlier[i].Games {
				r.Again[i].Games[n], _ = course.Plain(one)
				r.staged = r.staged || course.AsksLayers(one.Task.Game)
			}
		}
		return func(paper, nth int) string {
			_, sheet := course.Plain(earlier[paper].Games[nth])
			return sheet
		}, nil
	}
	var lesson course.Lesson
	if r.Lesson != 0 {
		if lesson, err = course.Find(r.Lesson); err != nil {
			return nil, err
		}
		r.takeDefaults(lesson)
	}
	r.Models = slices.Clone(r.Models)
	sheets := make([]string, max(1, len(r.Models)))
	for i, task := range r.Models {
		plain, sheet := course.Plain(game.Game{Task: task})
		r.Models[i], sheets[i] = plain.Task, sheet
	}
	r.staged = course.AsksLayers(lesson.Sheet) || slices.ContainsFunc(sheets, course.AsksLayers)
	return func(_, nth int) string { return cmp.Or(lesson.Sheet, sheets[nth%len(sheets)]) }, nil
}

func (r *Request) takeDefaults(lesson course.Lesson) {
	r.Exclude = slices.Concat(r.Exclude, lesson.Examples)
	if len(r.Models) > 0 { // they have their own sizes
		return
	}
	if r.Family+r.Exam+r.Difficulty+r.Moves+r.Amounts+r.Factors+r.Threshold == "" {
		r.Threshold = lesson.Threshold
	}
	if r.Exam == "" {
		r.Family = cmp.Or(r.Family, lesson.Family)
	}
	r.Difficulty, r.Games = cmp.Or(r.Difficulty, lesson.Difficulty), cmp.Or(r.Games, lesson.Games)
}

// confirmedOn asks a game as a sheet does, if one is named, and confirms its key.
func confirmedOn(sheet string, one game.Game) (game.Game, error) {
	if sheet == "" {
		return one, confirm(one)
	}
	if one.Task.Game != "" && one.Task.Game != "piles" && !slices.Contains(course.Kind.Games, one.Task.Game) {
		return one, msg.New("course.needs_piles")
	}
	one, _ = course.Plain(one)
	one.Task.Game = sheet
	g, err := kinds.Open(one.Task)
	if err != nil {
		return one, err
	}
	one.Task = g.Task()
	if one.Answers, err = g.Solver(solver.Full).Key(); err != nil {
		return one, err
	}
	return one, confirm(one)
}

// ForLesson is a teacher's own game as a lesson asks it.
func ForLesson(number int, one game.Game) (game.Game, error) {
	lesson, err := course.Find(number)
	if err != nil {
		return one, err
	}
	return confirmedOn(lesson.Sheet, one)
}
