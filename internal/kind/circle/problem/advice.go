package problem

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/proof"
)

// Advice is the solver's own move in play, and what it knows of the position.
type Advice struct {
	Move games.Move
	// Outcome is for the player to move, and means nothing unless Known.
	Outcome games.Outcome
	Known   bool
	// Proof is nil if the search decided.
	Proof *proof.Proof
}

// Advise chooses among the legal moves, of which there must be some. It follows a proof
// if there is one, or else searches. Where that is too dear it mirrors the last move if it can.
func (s *Study) Advise(p games.Position, legal []games.Move) Advice {
	a := Advice{Move: plausible(p, legal)}
	if _, instant := p.Rules.(games.Chords); !instant || len(p.Played) == 0 {
		a.Proof = proof.Find(p)
	}
	if a.Proof != nil {
		a.Known, a.Outcome = true, games.WinIf(a.Proof.Wins)
		if a.Proof.Opening != nil {
			a.Move = a.Proof.Opening[0]
		}
		return a
	}
	// A start with a proof may be far past any search, so once play has left the proof only an ending gets all the steps.
	const endingMoves = 50
	hopeful := !s.stumped && (s.Proof == nil || len(legal) <= endingMoves && s.search.Quick())
	v, err := s.search.Solve(p, choose.If(hopeful, s.limit, glanceSteps))
	if err != nil {
		s.stumped, a.Move = true, cautious(p, a.Move, legal)
		return a
	}
	a.Known, a.Outcome = true, v.Outcome
	if !slices.Contains(v.Best, a.Move) {
		a.Move = v.Best[0]
	}
	return a
}

// plausible is the last move's image through the centre or, failing that, a move from the middle of the list.
func plausible(p games.Position, legal []games.Move) games.Move {
	for _, s := range p.Symmetries() {
		if n := len(p.Played); n > 0 && s.Axis == games.Centre && slices.Contains(legal, s.Image(p.Played[n-1])) {
			return s.Image(p.Played[n-1])
		}
	}
	return legal[len(legal)/2]
}

// cautious keeps a move unless it hands the opponent a proved win, and then tries a few others.
func cautious(p games.Position, first games.Move, legal []games.Move) games.Move {
	const tries = 8
	candidates := []games.Move{first}
	for i := range tries {
		candidates = append(candidates, legal[(len(legal)/2+i*len(legal)/tries)%len(legal)])
	}
	for _, m := range candidates {
		if found := proof.Find(p.After(m)); found == nil || !found.Wins {
			return m
		}
	}
	return first
}

// Punishment is a winning reply to a wrong answer for the WinningMove.
func (s *Study) Punishment(wrong games.Move) (reply games.Move, found bool) {
	outcome, err := s.outcome()
	if err != nil {
		return reply, false
	}
	v, _ := s.Solve(s.Asked(outcome == games.Win).After(wrong)) // past the limit it has no moves
	if replies := v.Winning(); replies != nil {
		return replies[0], true
	}
	return reply, false
}
