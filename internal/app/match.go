package app

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
)

// Seating says who plays.
type Seating int

// A person moves first or second against the solver, or two people play each other.
const (
	PersonFirst Seating = iota
	SolverFirst
	TwoPeople
)

// Match is a game in progress. The solver replies at once, so it is always a person's turn.
type Match struct {
	// Rules is the game in one line, and Start names where it began.
	Rules, Start string
	// FullRules and Clicking, which says how a move is made on a Board, may be empty.
	FullRules, Clicking string
	Log                 []Played
	// Moves names what can be done now. It is empty once the game is over.
	Moves []string

	seating  Seating
	lang     msg.Lang
	position kind.Position
	turn     kind.Turn
	// hinted is the advice for this turn, once the person has asked for it.
	hinted *kind.Advice
	// selected is the clicks of a move that is not yet complete.
	selected []int
}

// Played is a move that has been made.
type Played struct {
	Move     string
	ByPerson bool
	// Told is the move in a sentence, with who made it.
	Told string

	from   kind.Position
	index  int
	clicks [][]int
}

// Play begins a match at a position as a person types it or, given none, at a good one.
func (s *Study) Play(at string, seating Seating, lang msg.Lang) (_ *Match, err error) {
	var start kind.Position
	board, aboutStart := s.solver.Board(lang), s.task.inFile
	if at == "" {
		start, err = board.Opening(seating == SolverFirst)
	} else {
		start, err = board.At(at)
		aboutStart = atPosition
	}
	if err != nil {
		return nil, aboutStart(err)
	}
	match, err := s.begin(start, seating, lang)
	if errors.Is(err, errFinished) {
		return nil, aboutStart(err)
	} else if err == nil {
		err = match.reply()
	}
	return match, s.task.inFile(err)
}

var (
	errFinished = msg.New("position.finished")
	errIllegal  = msg.New("play.no_such_move")
)

// begin sets a match up, before the first move of either side.
func (s *Study) begin(start kind.Position, seating Seating, lang msg.Lang) (*Match, error) {
	m := &Match{Rules: s.game.Wording(lang).Brief(), Start: start.Name(), seating: seating, lang: lang}
	if s.solver.Guide != nil {
		m.FullRules, m.Clicking = s.solver.Guide(lang)
	}
	if err := m.reach(start); err != nil {
		return nil, err
	}
	if m.Over() {
		return nil, errFinished
	}
	return m, nil
}

func (m *Match) reach(p kind.Position) (err error) {
	m.position, m.hinted, m.selected, m.Moves = p, nil, nil, nil
	m.turn, err = p.Turn()
	for _, move := range m.turn.Moves {
		m.Moves = append(m.Moves, move.Name)
	}
	return err
}

// step makes one move, for whoever is to move.
func (m *Match) step(index int) error {
	if index < 0 || index >= len(m.Moves) {
		return errIllegal
	}
	move := m.turn.Moves[index]
	told := m.lang.T(choose.If(m.personsTurn(), "play.you_moved", "play.my_move"), move.Name)
	if m.seating == TwoPeople {
		told = m.lang.T(choose.If(m.FirstsTurn(), "play.first_moved", "play.second_moved"), move.Name)
	}
	m.Log = append(m.Log, Played{move.Name, m.personsTurn(), told, m.position, index, move.Clicks})
	return m.reach(move.To)
}

// reply lets the solver move, if it is its turn.
func (m *Match) reply() error {
	if m.Over() || m.personsTurn() {
		return nil
	}
	return m.step(m.turn.Advise().Best)
}

// Move plays one of Moves, and the solver's reply.
func (m *Match) Move(index int) error {
	if err := m.step(index); err != nil {
		return err
	}
	return m.reply()
}

// CanUndo reports whether a person has moved.
func (m *Match) CanUndo() bool {
	return slices.ContainsFunc(m.Log, func(p Played) bool { return p.ByPerson })
}

// Undo takes back a person's last move, if there is one, with the solver's reply.
func (m *Match) Undo() error {
	for i, played := range slices.Backward(m.Log) {
		if played.ByPerson {
			m.Log = m.Log[:i]
			return m.reach(played.from)
		}
	}
	return nil
}

// Hint says how the game stands. Until the next move, the Board then shows the move that it recommends.
func (m *Match) Hint() string {
	if m.Over() {
		return ""
	}
	if m.hinted == nil {
		m.hinted = new(m.turn.Advise())
	}
	return m.hinted.Hint
}

// Line is the game so far, for a Record.
func (m *Match) Line() (line []int) {
	for _, played := range m.Log {
		line = append(line, played.index)
	}
	return line
}

// Last is the latest move; nil before the first.
func (m *Match) Last() *Played {
	if len(m.Log) == 0 {
		return nil
	}
	return &m.Log[len(m.Log)-1]
}

// Example is a legal move as it may be typed: without where it leads.
func (m *Match) Example() string {
	move, _, _ := strings.Cut(cmp.Or(m.Moves...), " → ")
	return move
}

// Numeric reports whether a bare number names a move.
func (m *Match) Numeric() bool { return m.turn.Numeric }

// Drawn reports whether the position has a Board.
func (m *Match) Drawn() bool { return m.turn.Diagram != nil }

// Over reports whether the game has ended.
func (m *Match) Over() bool { return len(m.Moves) == 0 }

// FirstsTurn reports whether the player who began is to move.
func (m *Match) FirstsTurn() bool { return len(m.Log)%2 == 0 }

// Lost reports whether the solver has won.
func (m *Match) Lost() bool {
	return m.Over() && !m.turn.Tied && m.seating != TwoPeople && m.turn.Won != m.personsTurn()
}

func (m *Match) personsTurn() bool {
	return m.seating == TwoPeople || m.FirstsTurn() == (m.seating == PersonFirst)
}

func (m *Match) player(first bool) string {
	return m.lang.T(choose.If(first, "play.first", "play.second"))
}

// Status says whose turn it is, or who has won. It names the position unless that is drawn.
func (m *Match) Status() string {
	switch {
	case m.Drawn():
		return m.standing()
	case m.Over():
		return m.lang.T("play.over_at", m.position.Name(), m.standing())
	case m.seating == TwoPeople:
		return m.lang.T("play.turn_at", m.position.Name(), m.standing())
	}
	return m.lang.T("play.your_turn", m.position.Name())
}

func (m *Match) standing() string {
	switch pair := m.seating == TwoPeople; {
	case !m.Over() && pair:
		return m.lang.T("play.players_turn", m.player(m.FirstsTurn()))
	case !m.Over():
		return m.lang.T("play.your_move")
	case m.turn.Tied:
		return m.lang.T("play.tied")
	case pair:
		return m.lang.T("play.player_won", m.player(m.turn.Won == m.FirstsTurn()))
	}
	return m.lang.T(choose.If(m.Lost(), "play.you_lost", "play.you_won"))
}

// Why says what decided a game that is over.
func (m *Match) Why() string {
	if !m.Over() || m.turn.Why != "" || m.turn.Tied {
		return m.turn.Why
	}
	return m.lang.T(choose.If(m.turn.Won, "play.last_loses", "play.last_wins"))
}
