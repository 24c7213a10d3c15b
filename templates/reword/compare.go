package reword

import (
	"maps"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// checkAgainstKeys compares what a text says with the keys of its file. Questions are compared by their
// answers, since «найдите значение» is as fairly written find = "min" as find = "all".
func checkAgainstKeys(read, given *rules.Game, key game.Answers) error {
	if !samePlay(read, given) {
		return msg.New("reword.other_rules")
	}
	answers, err := solve(read.Task)
	if err != nil {
		return err
	}
	for i, answer := range answers {
		if !slices.Equal(answer.Values, key[i].Values) {
			return msg.New("reword.other_question", answer.Label)
		}
	}
	return nil
}

// samePlay reports whether two games have the same rules, and each question the same starts.
func samePlay(a, b *rules.Game) bool {
	return a.RulesKey() == b.RulesKey() && slices.EqualFunc(a.Questions, b.Questions, func(p, q *rules.Question) bool {
		return slices.Equal(p.Starts.Ranges, q.Starts.Ranges) && startOf(p.Starts) == startOf(q.Starts)
	})
}

// playedAlike reports whether two games go the same way from their first starts, however their rules are spelt.
func playedAlike(a, b *rules.Game) bool {
	const mostPositions = 2000
	if startOf(a.Starts) != startOf(b.Starts) || a.NoRepeat != b.NoRepeat {
		return false
	}
	var queue []rules.Piles
	for values := range rules.Combinations(a.Starts.Ranges) {
		start, err := rules.StartAt(a.Starts, values)
		if err != nil || len(queue) == mostPositions/2 {
			break
		}
		queue = append(queue, start.Piles)
	}
	for i := 0; i < min(len(queue), mostPositions); i++ {
		here, there := outlookAt(a, queue[i]), outlookAt(b, queue[i])
		if here.lastWins != there.lastWins || !maps.Equal(here.next, there.next) {
			return false
		}
		if len(queue) < mostPositions {
			queue = append(queue, slices.SortedFunc(maps.Keys(here.next), comparePiles)...)
		}
	}
	return true
}

func comparePiles(p, q rules.Piles) int { return slices.Compare(p[:], q[:]) }

// outlook is where the moves from a position lead or, if there are none, who has won.
type outlook struct {
	next     map[rules.Piles]bool
	lastWins bool
}

// outlookAt takes a formula that cannot be evaluated for false.
func outlookAt(g *rules.Game, piles rules.Piles) outlook {
	o := outlook{next: map[rules.Piles]bool{}}
	if ended, _ := rules.Holds(g.End, piles); !ended {
		plies, _ := rules.LegalMoves(g, rules.Pos{Piles: piles}, rules.PositionMeter())
		for _, ply := range plies {
			o.next[ply.To.Piles] = true
		}
	}
	if len(o.next) == 0 {
		o.lastWins, _ = rules.Holds(g.LastWins, piles)
	}
	return o
}

func sameQuestions(a, b *rules.Game) bool {
	return slices.EqualFunc(a.Questions, b.Questions, func(p, q *rules.Question) bool {
		return p.Spelt == q.Spelt && p.Descending == q.Descending &&
			normal(p.Where) == normal(q.Where) && normal(p.Of) == normal(q.Of)
	})
}

func startOf(starts *rules.Starts) (text string) {
	for _, pile := range starts.Formulas {
		text += pile.String() + ","
	}
	return text
}

// normal is a formula without the accidents of its spelling.
func normal(source string) string {
	if e, err := formula.Parse(source); err == nil {
		return e.String()
	}
	return source
}
