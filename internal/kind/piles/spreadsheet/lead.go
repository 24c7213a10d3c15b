package spreadsheet

import (
	"strings"

	"kucha/solver/rules"
)

// lead is the condition that some line of so many moves leads into a layer.
// With no moves it is the layer itself, and "after an unlucky move" is one move into W1.
type lead struct {
	moves int
	rank  rules.Rank
}

// leadOf reads a condition as a lead, if it is one.
func leadOf(g *rules.Game, c *rules.Cond) (_ lead, ok bool) {
	const mostMoves = 3
	switch {
	case c.Kind == rules.InLayer:
		return lead{0, c.Rank}, c.Rank <= rules.L(deepestLayer)
	case c.Kind != rules.SomeMove:
		return lead{}, false
	case g.Normal() && meansOver(c.Args[0]):
		return lead{0, rules.W(1)}, true
	}
	rest, ok := leadOf(g, c.Args[0])
	return lead{rest.moves + 1, rest.rank}, ok && rest.rank >= rules.W(1) && rest.moves < mostMoves
}

// meansOver reports whether a condition says only that the game is over, given that the last move wins.
func meansOver(c *rules.Cond) bool {
	if c.Kind == rules.And {
		return meansOver(c.Args[0]) && meansOver(c.Args[1])
	}
	return c.Kind == rules.Finished || c.Is(rules.L(0))
}

func (l lead) cond() *rules.Cond {
	if l.moves == 0 {
		return rules.Layer(l.rank)
	}
	return rules.Join(rules.SomeMove, l.rest().cond())
}

// rest is what must hold after the first move.
func (l lead) rest() lead { return lead{l.moves - 1, l.rank} }

func (l lead) String() string { return strings.Repeat("→ ", l.moves) + l.rank.String() }
