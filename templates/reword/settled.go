package reword

import (
	"regexp"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/solver/rules"
	"kucha/templates/settle"
)

// A settled sentence is printed word for word, so it suits only the games that leave its numbers true.

var aboutStones = regexp.MustCompile(`(?i)камн|камен|куч|позици`)

// checkSettledExamples refuses an example that was not read: nothing can tell in which games it would still hold.
func (m *Model) checkSettledExamples() error {
	for _, s := range m.settled {
		if s.Means == "" && slices.ContainsFunc(mentionsIn(s.Words), func(n mention) bool { return n.opensExample }) {
			return fixedNumber(s.Settled)
		}
	}
	return nil
}

func fixedNumber(s game.Settled) error { return msg.New("settle.fixed_number", excerpt(s.Words)) }

// withSettled puts the settled sentences back into a text that was told without them.
func (m *Model) withSettled(told game.Task, change renumbering) (game.Task, error) {
	for _, s := range m.settled {
		for _, n := range mentionsIn(s.Words) {
			counts := s.Means == "" && !n.tally && (n.inDigits || aboutStones.MatchString(s.Words))
			if counts && (change.alters(n.value) || change.alters(n.meant)) {
				return told, fixedNumber(s.Settled)
			}
		}
	}
	told, changed := settle.Restore(told, m.settled)
	if changed != nil {
		return told, fixedNumber(changed[0])
	}
	return told, nil
}

// alters reports whether a number is one of the old game's that the new one has otherwise.
func (r renumbering) alters(value int64) bool {
	numbers := func(g *rules.Game) []int64 {
		return slices.Concat(allOf(g), conditionsOf(g), rangeEndsOf(g.Starts, reader.RangeHigh))
	}
	was, now := numbers(r.old), numbers(r.new)
	for i, n := range was {
		if n == value && (len(now) != len(was) || now[i] != n) {
			return true
		}
	}
	return false
}
