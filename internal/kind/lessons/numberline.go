package lessons

import (
	"fmt"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
	"kucha/internal/kind/piles/strategy"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// longestLine bounds the number line that a pupil is asked to colour.
const longestLine = 120

// numberLine is the field and the stage of a number that falls to zero or, if it has a goal, rises to that.
// A move is answered by its amount.
type numberLine struct {
	plainLesson
	start, goal int64
	// coloured is the greatest number that the first question asks about, if that is below the start.
	coloured int64
}

func (l numberLine) rises() bool                 { return l.goal != 0 }
func (l numberLine) from() rules.Piles           { return rules.Piles{l.start} }
func (l numberLine) voice() wording.Voice        { return wording.Voice{} }
func (l numberLine) notation(role) kind.Notation { return nil }
func (l numberLine) has(p rules.Piles) bool      { return l.numbers().Has(p[0]) }

func (l numberLine) numbers() span.Span {
	return kind.Between(min(l.start, l.goal), max(l.start, l.goal))
}

func (l numberLine) area() [2]span.Span {
	return [2]span.Span{choose.If(l.coloured > 0, kind.Between(0, l.coloured), l.numbers())}
}

func (l numberLine) listed(p rules.Piles) (int64, bool) { return p[0], true }

func (l numberLine) moveQuestion(from rules.Piles) game.Question {
	return game.Question{
		Find: rules.All, Where: fmt.Sprintf("some(L and a == %d %s S)", from[0], l.sign()),
		Start: fixedStart(from, 1), Vary: []game.Unknown{unknown("S", 1, distance(from[0], l.goal))},
	}
}

func (l numberLine) sign() string { return choose.If(l.rises(), "+", "-") }

func (l numberLine) moved(from rules.Piles, amount int64) rules.Piles {
	return rules.Piles{from[0] + choose.If(l.rises(), amount, -amount)}
}

func (l numberLine) picture(_ msg.Lang, paint func(rules.Piles) grid.Tile) doc.Figure {
	picture := grid.Grid{Columns: grid.Points(l.area()[0]), Rows: []grid.Row{{}}, Cell: 8.5}
	picture.Tile = func(_ int, column span.Span) grid.Tile { return paint(rules.Piles{column.Lo}) }
	return picture.Figure()
}

func (l numberLine) parse(g *rules.Game, text string) (rules.Piles, error) {
	p, _, err := strategy.ParsePosition(g, text)
	return p.Piles, err
}

func (l numberLine) diagram(_ msg.Lang, s scene) kind.Diagram {
	var strip grid.Strip
	for n := l.numbers().Lo; n <= l.numbers().Hi; n++ {
		tile := grid.Tile{Text: doc.Number(n), Ink: doc.Black}
		switch n {
		case s.at[0]:
			tile = token(tile.Text)
		case l.goal:
			tile.Fill = goalTile.Fill
		}
		strip.Add(doc.Number(n), tile)
	}
	return strip.Diagram()
}

func (l numberLine) moveName(from, to rules.Piles) string {
	return choose.If(l.rises(), "+", "") + doc.Number(to[0]-from[0]) + " → " + doc.Number(to[0])
}

func (l numberLine) acts(_ msg.Lang, from scene, to rules.Piles) []act {
	first := l.numbers().Lo
	return []act{{l.moveName(from.at, to), scene{at: to}, slide(int(from.at[0]-first), int(to[0]-first))}}
}
