package python

import (
	"fmt"
	"strings"

	"kucha/solver/rules"
	"kucha/solver/slips"
)

// Faulty is the line of a game's short program in which a slip is made, as the pupil has it and as it should be.
// Where each question has its own line, it gives those of the spoilt ones. Both are empty if no line holds the slip.
func (s *Short) Faulty(g *rules.Game, slip *slips.Slip, spoilt ...int) (wrong, right string) {
	anyLeft := strings.Replace(choiceLine, "all(h)", "any(h)", 1)
	switch slip.Kind {
	case slips.AnyLeft:
		wrong, right = anyLeft, choiceLine
	case slips.AnyVsEvery:
		wrong, right = anyLeft, choiceLine
		if g.Questions[spoilt[0]].Cond.IsBlunder() {
			wrong, right = right, wrong
		}
	case slips.Threshold, slips.NotSum:
		wrong, right = strings.Replace(s.end, slip.Right.String(), slip.Wrong.String(), 1), s.end
	case slips.ExactMove:
		wrong, right = strings.Replace(s.end, "m % 2 == 0", "m == 0", 1), s.end
	case slips.Rounding, slips.MissedMove, slips.OnePile:
		wrong, right = s.faultyMoves(g, slip), s.moves
	default:
		wrong, right = s.faultyPrints(g, slip, spoilt)
	}
	if wrong == right {
		return "", ""
	}
	return wrong, right
}

func (s *Short) faultyPrints(g *rules.Game, slip *slips.Slip, spoilt []int) (wrong, right string) {
	var wrongs, rights []string
	for _, question := range spoilt {
		asked := s.questions[question]
		if line := asked.faulty(g.Questions[question], slip); line != asked.print {
			wrongs, rights = append(wrongs, line), append(rights, asked.print)
		}
	}
	return strings.Join(wrongs, "\n"), strings.Join(rights, "\n")
}

var homemadeRoundings = map[slips.Way]string{slips.PlusOne: "%s // %s + 1", slips.Nearest: "round(%s / %s)"}

func (s *Short) faultyMoves(g *rules.Game, slip *slips.Slip) string {
	if format, homemade := homemadeRoundings[slip.Way]; homemade {
		line, divisor := s.moves, fmt.Sprint(slip.Step.Amount.Lo)
		for i, pile := range rules.PileNames[:g.Piles] {
			line = strings.ReplaceAll(line, result(slip.Step, i, divisor), fmt.Sprintf(format, pile, divisor))
		}
		return line
	}
	return (&program{g: slip.Game}).plainMoves()
}

var otherEnd = strings.NewReplacer("min(", "max(", "max(", "min(", "[:2]", "[-2:]", "[-2:]", "[:2]")

// faulty is the statement that prints the answer, with a slip made in it.
func (s selection) faulty(q *rules.Question, slip *slips.Slip) string {
	loop, bounds, _ := strings.Cut(s.loops, "(")
	first, stop, _ := strings.Cut(strings.TrimSuffix(bounds, ")"), ", ")
	switch slip.Kind {
	case slips.NotExtreme:
		return otherEnd.Replace(s.print)
	case slips.TooEarly:
		if q.Cond.Kind == rules.InLayer {
			return strings.Replace(s.print, s.condition, s.condition[strings.LastIndex(s.condition, "f("):], 1)
		}
	case slips.ShortRange:
		return strings.Replace(s.print, s.loops, fmt.Sprintf("%s(%s, %d)", loop, first, slip.Stop+1), 1)
	case slips.FinishedStart:
		return strings.Replace(s.print, s.loops, fmt.Sprintf("%s(1, %s)", loop, stop), 1)
	}
	return s.print
}
