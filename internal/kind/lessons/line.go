package lessons

import (
	"fmt"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// The games of a few fixed amounts on a number line.
const (
	takeAway = "take-away"
	race     = "race"
)

var takeAwayRecipe = &recipe{
	Family: kind.Family{
		Name: takeAway, Games: []string{takeAway}, Group: firstLessons,
		Title: msg.Both{Russian: "Камни до нуля", English: "Take-away"},
		Sizes: kind.Bands(10, 16, 30, 48), Moves: lineMoves("-"),
		Options: []*kind.Option{startOption, stepsOption, lastOption},
	},
	sizedBy: startOption, dials: []dial{{option: lastOption, free: kind.Between(0, 1)}},
	roomy: kind.Choices{"start": "120", "steps": "1"},
	build: newTakeAway, read: readLine, draw: drawTakeAway, after: afterTakeAway,
}

var raceRecipe = &recipe{
	Family: kind.Family{
		Name: race, Games: []string{race}, Group: firstLessons,
		Title: msg.Both{Russian: "Гонка до числа", English: "Race to a number"},
		Sizes: kind.Bands(10, 18, 36, 60), Moves: lineMoves("+"),
		Options: []*kind.Option{startOption, goalOption, stepsOption},
	},
	sizedBy: goalOption, dials: []dial{{option: startOption, free: kind.Between(0, 1), sized: kind.Between(0, 40)}},
	roomy: kind.Choices{"goal": "120", "steps": "1"},
	build: newRace, read: readLine, draw: drawRace, after: afterRace,
}

func lineMoves(sign string) kind.MovePool {
	return kind.MovePool{
		Sign: sign, WithOne: true, Amounts: kind.UpTo(1, 6, 7, 9),
		Count: kind.ByLevel{{Lo: 2, Hi: 3}, {Lo: 3, Hi: 4}, {Lo: 3, Hi: 5}},
	}
}

// line is take-away or, if it has a goal, a race.
type line struct {
	numberLine
	amounts []int64
	misere  bool
}

func newTakeAway(c *chosen) lesson {
	return line{numberLine{start: c.number(startOption, 2, longestLine)}, c.steps(), c.lastLoses()}
}

func newRace(c *chosen) lesson {
	goal := c.number(goalOption, 2, longestLine)
	c.suggest(startOption, 0)
	return line{numberLine{start: c.number(startOption, 0, goal-1), goal: goal}, c.steps(), false}
}

func drawTakeAway(c *chosen, d kind.Draw) bool {
	c.suggest(startOption, d.Threshold)
	c.suggest(lastOption, lastOption.Values[d.Extras[0]].Name)
	return c.drawSteps(d, c.number(startOption, 2, longestLine))
}

func drawRace(c *chosen, d kind.Draw) bool {
	c.suggest(goalOption, d.Threshold)
	c.suggest(startOption, d.Extras[0])
	return c.drawSteps(d, c.number(goalOption, 2, longestLine)-c.number(startOption, 0, longestLine))
}

func afterTakeAway(g *rules.Game) (kind.Choices, bool) {
	return line{misere: !g.Normal()}.character(), g.Piles == 1 && onlyFixed(g, rules.Take)
}

func afterRace(g *rules.Game) (kind.Choices, bool) {
	return kind.Choices{}, g.Piles == 1 && g.Normal() && onlyFixed(g, rules.Add)
}

// character keeps whether the last stone wins.
func (l line) character() kind.Choices {
	if l.rises() {
		return kind.Choices{}
	}
	return kind.Choices{lastOption.Name: lastOption.Values[choose.If(l.misere, 1, 0)].Name}
}

// onlyFixed reports whether every move is one operation, with a few amounts.
func onlyFixed(g *rules.Game, op rules.Op) bool {
	return !slices.ContainsFunc(g.Moves, func(m *rules.Move) bool { return m.Op != op || m.Amount.Open() })
}

func readLine(name string, g *rules.Game) []lesson {
	over := g.Starts.Ranges[0]
	if over.Len() > longestLine {
		return nil
	}
	var amounts []int64
	for _, m := range g.Moves {
		amounts = append(amounts, m.Amount.Lo)
	}
	if name == race {
		return []lesson{line{numberLine{start: over.Lo, goal: over.Hi + 1}, amounts, false}}
	}
	return []lesson{line{numberLine{start: over.Hi}, amounts, !g.Normal()}}
}

func (l line) task() game.Task {
	task := game.Task{Game: takeAway, Start: "S", Vary: []game.Unknown{unknown("S", 1, l.start)}, Ask: listLosing("")}
	if l.rises() {
		task.Game, task.Vary[0] = race, unknown("S", l.start, l.goal-1)
		task.End, task.Allow = fmt.Sprint("a == ", l.goal), fmt.Sprint("a <= ", l.goal)
	}
	if l.misere {
		task.LastWins = "False"
	}
	for _, n := range l.amounts {
		task.Moves = append(task.Moves, game.Move{Short: fmt.Sprint(l.sign(), n)})
	}
	return task
}

// firstMoves finds a first move as a start: one that loses and lies one move from the lesson's.
func (l line) firstMoves() (game.Question, bool) {
	var legal []string
	for _, n := range l.amounts {
		legal = append(legal, fmt.Sprint("S == ", n))
	}
	return game.Question{
		Find: rules.All, Where: "L and (" + strings.Join(legal, " or ") + ")",
		Start: fmt.Sprintf("%d %s S", l.start, l.sign()), Vary: []game.Unknown{unknown("S", 1, slices.Max(l.amounts))},
	}, true
}

func (l line) texts(w words) texts {
	amounts := w.amounts(l.amounts)
	// Without a move of 1, play can stop short of the end of the line.
	mayStick := !slices.Contains(l.amounts, 1) && !w.game.isEarly()
	if l.rises() {
		ending := w.T("lesson.goal_wins", l.goal)
		if mayStick {
			ending = w.T("lesson.stuck_loses")
		}
		return texts{
			rules:       doc.Sentences(w.T("lesson.race", l.start, amounts, l.goal, w.players, w.first), ending),
			brief:       w.T("lesson.brief_race", l.start, amounts, l.goal),
			losing:      w.T("lesson.race_losing", l.start, l.goal-1),
			howToAnswer: w.T("lesson.answer_added"), firstMoves: w.T("lesson.race_move"), clicking: w.T("lesson.click_number"),
		}
	}
	ending := choose.If(mayStick, "lesson.stuck_loses", "lesson.last_stone_wins")
	if l.misere {
		ending = choose.If(mayStick, "lesson.stuck_wins", "lesson.last_stone_loses")
	}
	stones := w.Stones(l.amounts)
	if w.isRun(l.amounts) {
		stones = w.T("lesson.run_of_stones", amounts, slices.Max(l.amounts))
	}
	lastMove := w.T(choose.If(l.misere, "brief.misere", "brief.normal"))
	return texts{
		rules:       doc.Sentences(w.T("lesson.take_away", l.start, stones, w.players, w.first), w.T(ending)),
		brief:       w.T("lesson.brief_take_away", l.start, amounts, lastMove),
		losing:      w.T("lesson.take_away_losing", l.start),
		howToAnswer: w.T("lesson.answer_taken"), firstMoves: w.T("lesson.take_away_move"),
		clicking: w.T("lesson.click_stones"),
	}
}
