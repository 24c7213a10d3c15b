// Package problem turns a position of a circle's game into a problem: what is asked about it, and the answers.
package problem

import (
	"slices"

	"kucha/internal/base/span"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/proof"
)

// Topic is what a question asks for.
type Topic int

// The topics.
const (
	Winner Topic = iota
	// Length is how many moves the game lasts, and FirstsShare how many of them First makes.
	Length
	FirstsShare
	// Odds is how many odd numbers the row has, and Total its result with a plus in every free gap.
	Odds
	Total
	// LosingNodes is how many positions of the Tree are losing.
	LosingNodes
	// WinningMove is any winning first move or, if there is none, any winning reply to its challenge.
	WinningMove
	// Reply and OtherReply each answer their challenge by a symmetric strategy that wins.
	Reply
	OtherReply
	// Refutation is any first move that breaks the Trap.
	Refutation
)

// IsNumber reports whether the answer is a number.
func (t Topic) IsNumber() bool { return t > Winner && t < WinningMove }

// Problem is a start with all that can be said of it without a search. The
// questions depend on nothing else, so a stored key never depends on a limit of steps.
type Problem struct {
	Start games.Position
	// Proof and Trap may be nil. So may Tree: it is the whole tree, if that fits on a worksheet.
	Proof *proof.Proof
	Trap  *proof.Trap
	Tree  *proof.Node

	Questions []Topic
	// Challenges has the loser's move for each question that is about one.
	Challenges map[Topic]games.Move
}

// SheetHeight is how many moves deep a tree on a worksheet may be.
const SheetHeight = 4

// SheetTree is the whole tree from a position; nil if a worksheet has no room for it.
func SheetTree(p games.Position) *proof.Node {
	const nodes, leaves = 24, 8
	if tree := proof.Whole(p, nodes); tree != nil && tree.Leaves() <= leaves && tree.Height <= SheetHeight {
		return tree
	}
	return nil
}

// New looks for a proof, and sets the questions: three where it can, since with two no pupil could get a 4.
func New(start games.Position) *Problem {
	p := &Problem{
		Start: start, Proof: proof.Find(start), Tree: SheetTree(start),
		Questions: []Topic{Winner}, Challenges: map[Topic]games.Move{},
	}
	switch {
	case p.Proof == nil:
		p.challenge(WinningMove, start.Legal())
		if p.Tree != nil {
			p.Questions = append(p.Questions, LosingNodes)
		}
	case p.Proof.Idea == proof.Count:
		p.Questions = append(p.Questions, Length, FirstsShare)
	case p.Proof.Idea == proof.Parity:
		p.Questions = append(p.Questions, Odds, Total)
	default:
		p.askAboutSymmetry()
	}
	return p
}

func (p *Problem) askAboutSymmetry() {
	moves, losers := p.Start.Legal(), p.Start.After(p.Proof.Opening...).Legal()
	second, third := Reply, OtherReply
	if quickToSearch(p.Start, len(moves)) {
		second, third = WinningMove, Reply
	} else {
		moves = losers
	}
	p.challenge(second, moves)
	if p.Proof.Idea == proof.Mirror {
		p.Trap = proof.Tempting(p.Start)
	}
	if p.Trap != nil {
		p.Questions = append(p.Questions, Refutation)
		return
	}
	// One question must not name the other's answer.
	asked := p.Challenges[second]
	fresh := slices.DeleteFunc(slices.Clone(losers), func(m games.Move) bool {
		return m == asked || m == p.Proof.Symmetry.Image(asked)
	})
	p.challenge(third, fresh[len(fresh)/2:])
}

// quickToSearch reports whether both methods surely find all the winning moves, so that any may be accepted.
func quickToSearch(p games.Position, moves int) bool {
	switch p.Rules.(type) {
	case games.Chords: // on a circle with chords drawn, a long list of them could not be put in a few words
		return len(p.Played) == 0 || moves <= 25
	case games.Coins:
		return false
	case games.Crosses:
		return moves <= 9
	}
	return moves <= 25
}

// challenge asks about one of the moves: one from a third of the way, which is seldom on an edge or an axis.
func (p *Problem) challenge(topic Topic, moves []games.Move) {
	_, scored := p.Start.Rules.(games.Scored)
	if len(moves) == 0 || scored && len(moves) == 1 { // the loser's move may be the last
		return
	}
	p.Challenges[topic], p.Questions = moves[min(len(moves)-1, len(moves)/3+1)], append(p.Questions, topic)
}

// Asks reports whether there is a question on the topic.
func (p *Problem) Asks(topic Topic) bool { return slices.Contains(p.Questions, topic) }

// Code is a move as a key holds it: its spot, counted from 1, or its two spots one after the other.
// The chord 3-12 of twenty points is 312. A move that is off the board is 0.
func Code(r games.Rules, m games.Move) int64 {
	if m.A == m.B {
		return int64(m.A + 1)
	}
	return int64(m.A+1)*shift(r) + int64(m.B+1)
}

// Codes is Code for each move.
func Codes(r games.Rules, moves []games.Move) []int64 {
	codes := make([]int64, len(moves))
	for i, m := range moves {
		codes[i] = Code(r, m)
	}
	return codes
}

// Decode is the inverse of Code.
func Decode(r games.Rules, code int64) games.Move {
	if code < shift(r) {
		return games.At(int(code - 1))
	}
	return games.Move{A: span.Int(code/shift(r) - 1), B: int(code%shift(r) - 1)}
}

func shift(r games.Rules) int64 {
	power := int64(10)
	for power <= int64(r.Spots()) {
		power *= 10
	}
	return power
}
