package lessons

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
	"kucha/output/doc"
	"kucha/solver/rules"
)

const longestStrip = 60

var checkersRecipe = &recipe{
	Family: kind.Family{
		Name: "checkers", Games: []string{"checkers"}, Group: classics,
		Title: msg.Both{Russian: "Две шашки на полоске", English: "Two checkers on a strip"},
		Sizes: kind.Bands(6, 19, 28, 40), Moves: lineMoves("-"), Options: []*kind.Option{sizeOption, stepsOption},
	},
	sizedBy: sizeOption, roomy: kind.Choices{"size": "60"},
	build: newCheckers, read: readCheckers, draw: drawCheckers,
}

// checkers is two checkers that close in from the ends of a strip. A position is the gap between them,
// so the rules are those of take-away.
type checkers struct {
	numberLine
	amounts []int64
}

func newCheckers(c *chosen) lesson {
	c.suggest(stepsOption, "1, 2")
	return checkers{numberLine{start: c.length(4, longestStrip) - 2}, c.steps()}
}

func drawCheckers(c *chosen, d kind.Draw) bool {
	c.suggest(sizeOption, d.Threshold)
	return c.drawSteps(d, c.length(4, longestStrip)-2)
}

func readCheckers(_ string, g *rules.Game) (found []lesson) {
	for _, l := range readLine(takeAway, g) {
		if l, ok := l.(line); ok && l.start+2 <= longestStrip {
			found = append(found, checkers{l.numberLine, l.amounts})
		}
	}
	return found
}

func (c checkers) length() int64 { return c.start + 2 }

func (c checkers) task() game.Task {
	task := line{c.numberLine, c.amounts, false}.task()
	task.Game = "checkers"
	return task
}

func (c checkers) texts(w words) texts {
	amounts, most := w.amounts(c.amounts), slices.Max(c.amounts)
	cells := w.T(choose.If(w.isRun(c.amounts), "lesson.run_of_cells", "lesson.cells"), amounts, most)
	return texts{
		rules: w.T("lesson.checkers", c.length(), cells, c.start), brief: w.T("lesson.brief_checkers", c.length(), cells),
		losing: w.T("lesson.checkers_losing", c.start), howToAnswer: w.T("lesson.answer_shifted"),
		clicking: w.T("lesson.click_checker"), setUp: true,
	}
}

// ends gives the cells of the checkers, from 0. A scene has spent the cells that the left one has passed.
func (c checkers) ends(s scene) (left, right int) {
	return len(s.spent), len(s.spent) + int(s.at[0]) + 1
}

func (c checkers) diagram(_ msg.Lang, s scene) kind.Diagram {
	left, right := c.ends(s)
	const longestRow = 40
	strip := grid.Strip{PerRow: int(choose.If(c.length() <= longestRow, c.length(), (c.length()+1)/2))}
	for cell := range int(c.length()) {
		var tile grid.Tile
		if cell == left || cell == right {
			tile = token("●")
		}
		strip.Add(doc.Number(int64(cell+1)), tile)
	}
	return strip.Diagram()
}

func (c checkers) acts(lang msg.Lang, from scene, to rules.Piles) []act {
	left, right := c.ends(from)
	step := int(from.at[0] - to[0])
	passed := slices.Clone(from.spent)
	for cell := range step {
		passed = append(passed, left+cell)
	}
	return []act{
		{lang.T("lesson.left_checker", step, to[0]), scene{to, passed}, [][]int{{left, left + step}}},
		{lang.T("lesson.right_checker", step, to[0]), scene{to, from.spent}, [][]int{{right, right - step}}},
	}
}
