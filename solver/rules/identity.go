package rules

import (
	"slices"
	"strconv"
	"strings"
)

// RulesKey is the same for games played by the same rules, however they are spelt.
func (g *Game) RulesKey() string { return string(g.appendRules(make([]byte, 0, 96))) }

// Identity is the same for games with the same rules and start, whatever is asked about them.
func (g *Game) Identity() string {
	key := g.Starts.appendKey(g.appendRules(make([]byte, 0, 96)), g.End.Never())
	if g.End.Never() { // with no threshold, the board and the opening position make the game
		for _, q := range g.Questions {
			key = q.Starts.appendKey(key, true)
		}
	}
	return string(key)
}

func (g *Game) appendRules(key []byte) []byte {
	moves := make([]string, 0, 8)
	for _, m := range g.Moves {
		switch {
		case m.Op == Formula:
			var parts []string
			for _, f := range formulasOf(m) {
				parts = append(parts, f.String())
			}
			moves = append(moves, strings.Join(parts, ","))
		case m.Amount.Len() <= MaxMoves && g.memory == 0:
			for one := *m; one.Amount.Lo <= m.Amount.Hi; one.Amount.Lo++ {
				one.Amount.Hi = one.Amount.Lo
				moves = append(moves, one.String())
			}
		default:
			moves = append(moves, m.String())
		}
	}
	slices.Sort(moves)
	for _, move := range slices.Compact(moves) {
		key = append(append(key, move...), ';')
	}
	for _, t := range [...]*Test{g.End, g.LastWins, g.Allow} {
		switch {
		case t.Always():
		case t.Linear:
			key = strconv.AppendInt(key, 100*t.Coef[0]+10*t.Coef[1]+t.Coef[2], 10)
			key = strconv.AppendInt(append(key, ':'), max(t.Within.Lo, -MaxNumber-2), 36)
			key = strconv.AppendInt(append(key, ':'), min(t.Within.Hi, MaxNumber+2), 36)
		default:
			key = append(key, t.String()...)
		}
		key = append(key, '|')
	}
	return append(key, byte('0'+g.memory), byte('0'+g.Piles))
}

func (s *Starts) appendKey(key []byte, withRanges bool) []byte {
	for i, f := range s.Formulas {
		key = append(key, ',')
		if i != s.Axis {
			key = append(key, f.String()...)
		}
	}
	for _, r := range s.Ranges {
		if withRanges {
			key = append(append(key, ' '), FormatRange(r, false)...)
		}
	}
	return key
}
