package minimax

import (
	"errors"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/internal/throw"
	"kucha/solver/rules"
)

// deepestLayer bounds k in Wk and Lk: the search recurses once for every move.
const deepestLayer = 10_000

// Key answers the game's questions.
func Key(g *rules.Game) (game.Answers, error) {
	return newSearch(parsedTask(g)).key(parsedQuestions(g))
}

// Confirms reports whether the game has this key. Where an open range ends is a guess, so a
// key that differs is tried on ever longer scans, and must then hold on two in a row.
func Confirms(g *rules.Game, claimed game.Answers) (bool, error) {
	key, err := Key(g)
	agrees := key.Equal(claimed)
	if err != nil || agrees {
		return agrees, err
	}
	s, questions := newSearch(parsedTask(g)), parsedQuestions(g)
	open := func(q question) bool { return slices.ContainsFunc(q.ranges, span.Span.Open) }
	if !slices.ContainsFunc(questions, open) {
		return false, nil
	}
	for s.leastScan = 2 * openScan; s.leastScan < maxVisits; s.leastScan *= 2 {
		if key, err = s.key(questions); errors.Is(err, rules.ErrTooLarge) {
			break
		} else if err != nil || agrees && key.Equal(claimed) {
			return err == nil, err
		}
		agrees = key.Equal(claimed)
	}
	return agrees, nil
}

func (s *search) key(questions []question) (key game.Answers, err error) {
	defer throw.Catch(&err)
	for _, q := range questions {
		if plies, _ := q.where.plies(); plies > 2*deepestLayer+1 {
			return nil, msg.At(rules.Path(q.label), msg.New("generate.too_deep", deepestLayer))
		}
	}
	key = make(game.Answers, len(questions))
	for i, q := range questions {
		key[i] = game.Answer{Label: q.label, Values: s.newScan(q).answer()}
		if q.descending {
			slices.Reverse(key[i].Values)
		}
	}
	return key, nil
}
