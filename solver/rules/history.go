package rules

import (
	"slices"
	"strings"

	"kucha/internal/base/msg"
)

// Values of no_repeat.
const (
	NoRepeatOpponent = "opponent"
	NoRepeatOwn      = "own"
)

// RepeatBans lists the values of no_repeat. The n-th bans the move that was made n moves ago.
var RepeatBans = []string{NoRepeatOpponent, NoRepeatOwn}

// State is what the rules remember of earlier moves.
type State struct {
	// Last holds the entries, from 1, of the previous move and the one before it.
	Last   [2]uint8
	Passed bool
}

func (g *Game) compileRepeatBan() {
	typed := g.Task.NoRepeat
	g.NoRepeat = strings.ToLower(strings.TrimSpace(typed))
	g.memory = 1 + slices.Index(RepeatBans, g.NoRepeat)
	if g.memory == 0 && g.NoRepeat != "" {
		refuse("no_repeat", msg.New("task.bad_value", msg.Clip(typed), msg.Suggest(typed, RepeatBans)))
	}
}

// Memory is how many earlier moves a position remembers; the earliest of them may not be repeated.
func Memory(g *Game) int { return g.memory }

// Remembers reports whether earlier moves decide which ones are legal.
func Remembers(g *Game) bool { return Memory(g) > 0 || CanPass(g) }

// CanPass reports whether a position remembers that a move allowed once has been made.
func CanPass(g *Game) bool { return Has(g, func(o *Operation) bool { return o.Once }) }

// After gives the state that follows a step, and whether the state permits it.
func (g *Game) After(state State, step Step) (State, bool) {
	permitted := true
	if Operations[step.Op].Once {
		permitted, state.Passed = !state.Passed, true
	}
	if g.memory > 0 {
		entry := uint8(step.Entry + 1)
		permitted = permitted && state.Last[g.memory-1] != entry
		state.Last[g.memory-1] = state.Last[0]
		state.Last[0] = entry
	}
	return state, permitted
}
