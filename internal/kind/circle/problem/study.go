package problem

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/proof"
	"kucha/internal/kind/circle/search"
)

// The limits of one search, in steps.
const (
	FullSteps  = 3_000_000
	LightSteps = 600_000
	// secondSteps is larger, since the second method needs more steps and each is cheaper.
	secondSteps = 150_000_000
	// briefSteps and glanceSteps are for a search that can be done without.
	briefSteps, glanceSteps = 300_000, 60_000
)

// The answers to "who wins".
const (
	First  int64 = 1
	Second int64 = 2
)

// Study is a problem with a search. It is not for concurrent use.
type Study struct {
	*Problem
	search *search.Search
	limit  int64
	// stumped is set once a move in play was too much for the limit.
	stumped bool
}

// Study gives each search so many steps.
func (p *Problem) Study(limit int64) *Study {
	return &Study{Problem: p, search: search.New(p.Start.Rules), limit: limit}
}

// Solve searches a position. Coins cannot be searched: the grid has only some of their moves.
func (s *Study) Solve(p games.Position) (search.Verdict, error) {
	if _, continuous := p.Rules.(games.Coins); continuous {
		return search.Verdict{}, msg.New("circle.no_argument")
	}
	return s.search.Solve(p, s.limit)
}

// Openings lists all the winning first moves, and says whether the search got that far.
// Where there is a proof, it tries only a game that is small, and not for long.
func (s *Study) Openings() (moves []games.Move, searched bool) {
	brief := *s
	if s.Proof != nil && !s.Asks(WinningMove) {
		brief.limit = choose.If(s.search.Quick(), min(s.limit, briefSteps), glanceSteps)
	}
	v, err := brief.Solve(s.Start)
	return v.Winning(), err == nil
}

// Key answers the questions.
func (s *Study) Key() (key game.Answers, err error) {
	outcome, err := s.outcome()
	if err != nil {
		return nil, err
	}
	for i, topic := range s.Questions {
		values, err := s.answer(topic, outcome == games.Win)
		if err != nil {
			return nil, err
		}
		key = append(key, game.Answer{Label: strconv.Itoa(i + 1), Values: values})
	}
	return key, nil
}

func (s *Study) outcome() (games.Outcome, error) {
	if s.Proof != nil {
		return games.WinIf(s.Proof.Wins), nil
	}
	v, err := s.Solve(s.Start)
	if err == nil && v.Outcome == games.Draw {
		err = msg.New("circle.drawn_start")
	}
	return v.Outcome, err
}

func (s *Study) answer(topic Topic, firstWins bool) ([]int64, error) {
	var moves []games.Move
	switch topic {
	case Winner:
		return []int64{choose.If(firstWins, First, Second)}, nil
	case Length:
		return []int64{int64(s.Proof.Length)}, nil
	case FirstsShare:
		return []int64{int64(s.Proof.Length+1) / 2}, nil
	case Total:
		return []int64{int64(s.Start.Rules.(games.Signs).Total(s.Start.Played))}, nil
	case LosingNodes:
		return []int64{int64(len(s.Tree.Losing()))}, nil
	case Odds:
		return []int64{int64(s.Start.Rules.(games.Signs).Odds())}, nil
	case WinningMove:
		v, err := s.Solve(s.Asked(firstWins))
		if err != nil {
			return nil, err
		}
		moves = v.Winning()
	case Reply, OtherReply:
		challenge := s.Challenges[topic]
		for found := range proof.Symmetric(s.Start) {
			if slices.Contains(s.Start.After(found.Opening...).Legal(), challenge) {
				moves = append(moves, found.Symmetry.Image(challenge))
			}
		}
	case Refutation:
		moves = s.Trap.Breakers
	}
	codes := Codes(s.Start.Rules, moves)
	slices.Sort(codes)
	return slices.Compact(codes), nil
}

// Asked is the position from which a WinningMove is made.
func (p *Problem) Asked(firstWins bool) games.Position {
	if firstWins {
		return p.Start
	}
	return p.Start.After(p.Challenges[WinningMove])
}

// Confirms checks a key without the quick search: by the plain one wherever
// the key needs a search or the game is small, and by playing out the proof if there is one.
func (p *Problem) Confirms(key game.Answers) (bool, error) {
	second := &Study{Problem: p, search: search.Second(p.Start), limit: secondSteps}
	again, err := second.Key()
	if err != nil {
		return false, msg.New("circle.unconfirmed")
	}
	if !again.Equal(key) || p.Proof == nil {
		return again.Equal(key), nil
	}
	if !p.Asks(WinningMove) {
		second.limit = glanceSteps
	}
	if v, err := second.Solve(p.Start); err == nil && (v.Outcome == games.Win) != p.Proof.Wins {
		return false, nil
	}
	return p.Proof.Holds(p.Start), nil
}

// Strategy is the labelled tree of the winner's strategy from a position; nil if it is too large to print.
// Of the winning moves it takes the one with the least to follow.
func (s *Study) Strategy(p games.Position) *proof.Node {
	const most = 80
	complete := true
	tree := proof.Tree(p, most, func(p games.Position) []games.Move {
		if !complete {
			return nil
		}
		v, err := s.Solve(p)
		complete = err == nil
		if v.Winning() == nil {
			return proof.Distinct(p)
		}
		replies := func(m games.Move) int { return len(proof.Distinct(p.After(m))) }
		return []games.Move{slices.MinFunc(v.Best, func(a, b games.Move) int { return replies(a) - replies(b) })}
	})
	if !complete {
		return nil
	}
	return tree
}
