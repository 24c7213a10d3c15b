// Package lessons is the games of a first lesson, solved from the end: stones taken away, a race to a number,
// a piece that heads for a corner, and the textbooks' other classics. They are played by the rules of piles,
// and shown in their own way.
package lessons

import (
	"bytes"
	"embed"
	"fmt"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver/rules"
)

//go:embed *.toml
var catalogue embed.FS

func init() { msg.Add(catalogue) }

// Kind is the lessons.
var Kind = kindOf(recipes)

// lesson is one game from one start.
type lesson interface {
	field
	stage
	// task writes the lesson's name, its rules and its first question as those of piles.
	task() game.Task
	texts(words) texts
	// character is the choices that games after this one keep.
	character() kind.Choices
	// firstMoves is the second question of two, if the first release could have this very lesson.
	firstMoves() (game.Question, bool)
}

// plainLesson is for a lesson to embed if it has no character, and the first release did not have it.
type plainLesson struct{}

func (plainLesson) character() kind.Choices           { return kind.Choices{} }
func (plainLesson) firstMoves() (game.Question, bool) { return game.Question{}, false }

// field is where the positions of a lesson lie: on a number line or in a table.
type field interface {
	from() rules.Piles
	// area has the range of each pile in the picture that is coloured.
	area() [2]span.Span
	picture(lang msg.Lang, paint func(rules.Piles) grid.Tile) doc.Figure
	voice() wording.Voice
	// notation is nil for plain numbers.
	notation(role) kind.Notation
	// listed gives the value by which the first question would list a position, if it is about that one.
	listed(rules.Piles) (value int64, ok bool)
	// moveQuestion asks for the winning moves from a position, and moved is where one of its values leads.
	moveQuestion(from rules.Piles) game.Question
	moved(from rules.Piles, value int64) rules.Piles
}

// texts is what a lesson says in its own words.
type texts struct {
	rules, brief string
	// losing is the first question, and howToAnswer says how a move is written.
	losing, howToAnswer string
	// firstMoves is the second question of the two that the first release asked.
	firstMoves string
	// insight, if set, is a general argument for the colouring.
	insight string
	// clicking says how to move on the diagram, and programNote how a program prints positions.
	clicking, programNote string
	// setUp puts the diagram of the start on the worksheet.
	setUp bool
}

func open(task game.Task) (kind.Game, error) {
	if isPlain(task) {
		return openPlain(task)
	}
	if len(task.Options) > 0 {
		return nil, msg.At(task.Options[0].Name, msg.New("lesson.spelt_out"))
	}
	g, err := rules.Compile(task)
	if err != nil {
		return nil, err
	}
	if named, ok := Recognise(g); ok {
		return named, nil
	}
	return nil, msg.At("game", msg.New("lesson.misfit", task.Game))
}

// Recognise gives the lesson that a task names or, if it names none, the one of the first release whose rules it has.
func Recognise(g *rules.Game) (Game, bool) {
	named, early := g.Task.Game != "", len(g.Questions) == len(twoQuestions)
	countFits := early || named && len(g.Questions) == len(threeQuestions)
	if !countFits || g.Questions[0].Where != "L" {
		return Game{}, false
	}
	for _, r := range recipes {
		for _, name := range r.Games {
			if named && g.Task.Game != name {
				continue
			}
			// The task must have the lesson's very rules, or its wording and its key would be about different games.
			for _, l := range r.guesses(name, g) {
				if sheet, err := newSheet(l, early); err == nil && sameRules(sheet.task, g.Task) {
					return newGame(g, sheet), true
				}
			}
		}
	}
	return Game{}, false
}

func sameRules(a, b game.Task) bool { return bytes.Equal(rulesOf(a), rulesOf(b)) }

// rulesOf is a task without its names, its author's words and its printed key.
func rulesOf(task game.Task) []byte {
	task.Game, task.Title = "", ""
	task.Ask = lists.Map(task.Ask, kind.Current)
	text, _ := kind.Bare(task).MarshalJSON() // never fails
	return text
}

func unknown(name string, lo, hi int64) game.Unknown {
	return game.Unknown{Name: name, Range: fmt.Sprint(lo, "..", hi)}
}

// positions lists a field's area.
func positions(f field) (all []rules.Piles) {
	area := f.area()
	for a := area[0].Lo; a <= area[0].Hi; a++ {
		for b := area[1].Lo; b <= area[1].Hi; b++ {
			all = append(all, rules.Piles{a, b})
		}
	}
	return all
}
