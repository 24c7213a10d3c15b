// Package course is five lessons that lead up to tasks 19–21. A lesson's sheet is a game of piles with steps
// before its own questions. Every step is an ordinary question of the task format, so the solver answers it
// and the second method confirms it like any other.
package course

import (
	"embed"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output/doc"
)

//go:embed *.toml
var catalogue embed.FS

func init() { msg.Add(catalogue) }

// Kind is the sheets. A task names its sheet as its game.
var Kind = kind.Kind{Games: sheets, Open: open}

// Lesson is a page to project, and what a class's sheets are made of.
type Lesson struct {
	Number int
	// Title, Goal and Plan are keys of the catalogue. The last two are for the teacher.
	Title, Goal, Plan string
	// Sheet is the game that its tasks name. Without one, they have no steps.
	Sheet string
	// These are as the flags of the same names, and stand where the teacher has chosen nothing.
	Family, Difficulty, Threshold string
	Games                         int
	// Examples are the games that the page solves, which no pupil may get.
	Examples []game.Task
	page     func(examples []*tutor) [][]doc.Block
}

// Staged is the number of the lesson that --staged stands for.
const Staged = 2

// Lessons lists the course in order.
var Lessons = []Lesson{
	{
		Number: 1, Title: "course.title_1", Goal: "course.goal_1", Plan: "course.plan_1",
		Sheet: firstSteps, Family: "one-pile", Difficulty: "easy",
		Examples: []game.Task{smallGame}, page: memoPage,
	},
	{
		Number: 2, Title: "course.title_2", Goal: "course.goal_2", Plan: "course.plan_2",
		Sheet: staged, Family: "one-pile", Threshold: "40..60",
		Examples: []game.Task{example("+1, +3, *2", "a >= 21", "S", "1..20", "L1")}, page: stagesPage,
	},
	{
		Number: 3, Title: "course.title_3", Goal: "course.goal_3", Plan: "course.plan_3",
		Sheet: gaps, Family: "one-pile",
		Examples: []game.Task{smallGame}, page: programPage,
	},
	{
		Number: 4, Title: "course.title_4", Goal: "course.goal_4", Plan: "course.plan_4",
		Sheet: staged, Family: "two-piles", Difficulty: "easy", Threshold: "25..40",
		Examples: []game.Task{example("+1, *2", "a + b >= 20", "3, S", "1..16", "blunder")}, page: tablePage,
	},
	{
		Number: 5, Title: "course.title_5", Goal: "course.goal_5", Plan: "course.plan_5",
		Family: "one-pile", Difficulty: "easy,exam,hard", Games: 3,
		Examples: []game.Task{
			smallGame, example("+1, *2", "a >= 69", "S", "1..68", "L1"), example("+1, *2", "a >= 301", "S", "1..300", "L1"),
		},
		page: risingPage,
	},
}

// smallGame is the least game that has all four layers, and two values for task 20.
var smallGame = example("+1, *2", "a >= 13", "S", "1..12", "L1")

func example(moves, end, start, starts, task19 string) game.Task {
	return game.Task{
		Moves: game.ShortMoves(moves), End: end, Start: start, Vary: []game.Unknown{{Name: "S", Range: starts}},
		Ask: []game.Question{
			{Label: "19", Find: "min", Where: task19},
			{Label: "20", Find: "min2", Where: "W2"},
			{Label: "21", Find: "min", Where: "L2"},
		},
	}
}

// Find gives a lesson by its number.
func Find(number int) (Lesson, error) {
	if number < 1 || number > len(Lessons) {
		return Lesson{}, msg.At(msg.New("option.lesson"), msg.New("generate.bound", 1, len(Lessons)))
	}
	return Lessons[number-1], nil
}

// Heading is the lesson's number and title.
func (l Lesson) Heading(lang msg.Lang) string {
	return lang.T("course.heading", l.Number, lang.T(l.Title))
}

// Page is what the teacher projects, in parts that each suit a sheet of paper.
func (l Lesson) Page(lang msg.Lang) ([][]doc.Block, error) {
	tutors := make([]*tutor, len(l.Examples))
	for i, task := range l.Examples {
		var err error
		if tutors[i], err = exampleTutor(task, lang); err != nil {
			return nil, err
		}
	}
	parts := l.page(tutors)
	for _, t := range tutors {
		if t.err != nil {
			return nil, t.err
		}
	}
	return parts, nil
}
