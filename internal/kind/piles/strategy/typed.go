package strategy

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

var cellName = regexp.MustCompile(`^([a-z])(\d{1,2})$`)

// ParsePosition reads "6,19" or "(6, 19)", or for two piles a chess cell such as "f8", and says which it was.
func ParsePosition(g *rules.Game, text string) (p rules.Pos, cell bool, err error) {
	clean := strings.Trim(strings.ToLower(formula.Clean(text)), "() ")
	if parts := cellName.FindStringSubmatch(strings.Replace(clean, "е", "e", 1)); parts != nil && g.Piles == 2 {
		if rank, _ := strconv.ParseInt(parts[2], 10, 64); rank > 0 {
			return rules.Pos{Piles: rules.Piles{int64(parts[1][0] - 'a'), rank - 1}}, true, nil
		}
	}
	fields := strings.FieldsFunc(clean, func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
	ok := len(fields) == g.Piles
	for i := 0; ok && i < len(fields); i++ {
		p.Piles[i], err = strconv.ParseInt(fields[i], 10, 64)
		ok = err == nil && p.Piles[i] <= rules.MaxNumber && p.Piles[i] >= -rules.MaxNumber
	}
	if !ok {
		example := []string{"20", "6,19", "6,19,4"}[g.Piles-1]
		return p, false, msg.New("position.unreadable", msg.Clip(text), g.Piles, example)
	}
	byFormula := func(m *rules.Move) bool { return m.Op == rules.Formula }
	if slices.Min(p.Piles[:]) < 0 && !slices.ContainsFunc(g.Moves, byFormula) {
		return p, false, msg.New("position.negative")
	}
	return p, false, nil
}

// TypedMove finds the choice that a player means by its operation or
// its position. It is -1 if there is none, or more than one.
func TypedMove(g *rules.Game, choices []solver.Choice, text string) int {
	var matches func(solver.Choice) bool
	if m, err := rules.ParseMove(game.Move{Short: text}, g.Piles); err == nil {
		matches = func(c solver.Choice) bool {
			step := g.Steps[c.Step]
			onItsPile := m.Which < rules.PileA || step.Pile == int(m.Which-rules.PileA)
			return step.Op == m.Op && m.Amount.Has(c.Amount) && onItsPile
		}
	} else if p, _, err := ParsePosition(g, text); err == nil {
		matches = func(c solver.Choice) bool { return c.To.Piles == p.Piles }
	} else {
		return -1
	}
	first := slices.IndexFunc(choices, matches)
	if first < 0 || slices.ContainsFunc(choices[first+1:], matches) {
		return -1
	}
	return first
}

// Cell names a position of two small piles as a chessboard does: (0, 0) is a1.
func Cell(p rules.Piles) string { return fmt.Sprintf("%c%d", rune('a'+p[0]), p[1]+1) }
