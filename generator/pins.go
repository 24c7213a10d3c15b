package generator

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/solver/rules"
)

const (
	maxThreshold = 100_000
	maxChoices   = 30
)

// pins are the teacher's bounds on the games; an absent one is zero.
type pins struct {
	moves                       []*rules.Move
	threshold, amounts, factors span.Span
}

func parsePins(r *Request) (p pins, err error) {
	if p.threshold, err = parseBounds(r.Threshold, kind.Between(1, maxThreshold), maxThreshold); err != nil {
		return p, msg.At(msg.New("option.threshold"), err)
	}
	if p.amounts, err = parseBounds(r.Amounts, kind.Between(1, 1000), maxChoices); err != nil {
		return p, msg.At(msg.New("option.amounts"), err)
	}
	if p.factors, err = parseBounds(r.Factors, kind.Between(2, 20), maxChoices); err != nil {
		return p, msg.At(msg.New("option.factors"), err)
	}
	if p.moves, err = parseMoves(r.Moves); err != nil {
		return p, msg.At(msg.New("option.moves"), err)
	}
	if p.moves != nil && r.Amounts+r.Factors != "" {
		return p, msg.New("generate.moves_and_bounds")
	}
	return p, nil
}

func parseBounds(text string, allowed span.Span, widest int64) (span.Span, error) {
	if text == "" {
		return span.Span{}, nil
	}
	switch s, err := rules.ParseRange(text); {
	case err != nil:
		return s, err
	case !allowed.Has(s.Lo) || !allowed.Has(s.Hi):
		return s, msg.New("generate.bound", allowed.Lo, allowed.Hi)
	case s.Len() > widest:
		return s, msg.New("generate.bound_wide", widest)
	default:
		return s, nil
	}
}

// parseMoves gives each amount of a range a move of its own.
func parseMoves(text string) (moves []*rules.Move, err error) {
	const most = 10
	for _, source := range game.ShortMoves(text) {
		m, err := rules.ParseMove(source, 2)
		switch {
		case err != nil:
			return nil, err
		case m.Amount.Open():
			moves = append(moves, m) // no family takes it, but a model may
			continue
		case int64(len(moves))+m.Amount.Len() > most:
			return nil, msg.New("generate.bound_wide", most)
		}
		for n := m.Amount.Lo; n <= m.Amount.Hi; n++ {
			one := *m
			one.Amount = span.Point(n)
			if !slices.ContainsFunc(moves, func(m *rules.Move) bool { return m.String() == one.String() }) {
				moves = append(moves, &one)
			}
		}
	}
	if moves == nil && text != "" {
		return nil, msg.New("move.unreadable", msg.Clip(text))
	}
	return moves, nil
}

// boundsAreIdle reports whether amounts or factors were given for games whose moves have no numbers.
func (p *plan) boundsAreIdle() bool {
	for _, s := range p.streams {
		if s.family.Moves.Sign != "" || s.shapes != nil {
			return false
		}
	}
	return p.Amounts+p.Factors != ""
}
