package generator

import (
	"slices"

	"kucha/game"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
)

// gate is a check that a candidate can fail. They are listed in the order applied.
type gate int

const (
	passed gate = iota
	gateDraft
	gateRules
	gateLegalMoves
	gateShape
	gateRangeEnd
	gateDifficulty
	gateSpecialRule
	gateReadings
	gateExample
	gateDistinct
	gateExcluded
	gateSameKey
	gateNeighbour
	gateCount
)

// gates gives each gate its name, and the key of what to relax when it rejects too many.
var gates = [gateCount]struct{ name, cure string }{
	gateDraft:       {"rules", "gate.rules"},
	gateRules:       {"rules", "gate.rules"},
	gateLegalMoves:  {"legal-moves", "gate.legal-moves"},
	gateShape:       {"shape", "gate.shape"},
	gateRangeEnd:    {"range-end", "gate.range-end"},
	gateDifficulty:  {"difficulty", "gate.difficulty"},
	gateSpecialRule: {"special-rule", "gate.special-rule"},
	gateReadings:    {"readings", "gate.readings"},
	gateExample:     {"example", "gate.example"},
	gateDistinct:    {"distinct", "gate.distinct"},
	gateExcluded:    {"excluded", "gate.excluded"},
	gateSameKey:     {"same-key", "gate.same-key"},
	gateNeighbour:   {"neighbour", "gate.neighbour"},
}

// candidate is a game that has passed the gates that concern it alone.
type candidate struct {
	task     game.Task
	key      game.Answers
	identity string
	level    kind.Level
	// pattern is set for a family's tasks 19 to 21, and usual if their forms are the exam's own.
	pattern *pattern
	usual   bool
	// recipes are listed only where every game is asked alike.
	recipes []recipe
	// choice is the label of an answer that is one of very few, such as who wins.
	// Neighbours may share that answer: else it would simply alternate.
	choice string
	// mayRepeat lets another variant have the same key.
	mayRepeat bool
	// luck counts the common slips that leave the whole key as it is, if there is a countLuck.
	luck      int
	countLuck func() int
	stream    *stream
	// wordless is why it cannot be told in its model's words.
	wordless error
	// givesAway marks a problem whose start shows its idea, and emptyLayer a game whose sheet would ask for nothing.
	givesAway, emptyLayer bool
}

// try puts a game of any kind through the gates that need to know nothing about it.
func (s *stream) try(task game.Task, d kind.Draw) attempt {
	g, err := kinds.Open(task)
	if err != nil {
		return attempt{verdict: gateRules}
	}
	search := g.Solver(s.effort)
	key, err := search.Key()
	measured := score(s.family, d.Threshold, int64(len(d.Moves)))
	switch {
	case err != nil:
		return attempt{verdict: gateRules}
	case slices.ContainsFunc(key, func(a game.Answer) bool { return len(a.Values) == 0 }):
		return attempt{verdict: gateShape}
	case !s.family.Narrowed && !s.atLevel(measured):
		return attempt{verdict: gateDifficulty}
	}
	c := &candidate{task: g.Task(), key: key, identity: g.Identity(), level: s.level, stream: s}
	c.givesAway = s.bare && search.GivesAway != nil && search.GivesAway()
	for i, answer := range key {
		if g.Form(i).Choice {
			c.choice = answer.Label
		}
	}
	// A list of positions has values enough to differ from pupil to pupil.
	c.mayRepeat = s.alike || c.choice != "" && !g.Form(0).List
	if search.Luck != nil && s.avoidLuck && c.choice == "" {
		c.countLuck = func() int { return search.Luck(key) }
	}
	return attempt{candidate: c}
}

// clash reports whether two neighbours' keys share an answer to the same task.
func clash(a, b *candidate) bool {
	if a == nil || b == nil {
		return false
	}
	if a.stream != nil && a.stream.alike && b.stream != nil {
		return a.key.Equal(b.key)
	}
	for _, answer := range a.key {
		if a.choice != "" && answer.Label == a.choice {
			continue
		}
		other, _ := b.key.Of(answer.Label)
		if slices.Equal(answer.Values, other) {
			return true
		}
		// Long lists of losing positions always overlap; only a short answer can be copied in part.
		short := len(answer.Values) <= 2 && len(other) <= 2
		if short && slices.ContainsFunc(other, func(v int64) bool { return slices.Contains(answer.Values, v) }) {
			return true
		}
	}
	return false
}
