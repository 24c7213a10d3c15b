package course

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind/piles/python"
	"kucha/internal/kind/piles/wording"
	"kucha/solver"
	"kucha/solver/rules"
)

// tutor tells of one game's layers, by single positions and their moves. It is not for concurrent use.
type tutor struct {
	*wording.Words
	g      *rules.Game
	solver *solver.Solver
	// err is the first search that failed. What is told after it must be discarded.
	err error
}

func newTutor(g *rules.Game, effort solver.Effort, lang msg.Lang) *tutor {
	return &tutor{Words: wording.New(g, wording.Voice{}, lang), g: g, solver: solver.New(g, effort)}
}

func exampleTutor(task game.Task, lang msg.Lang) (*tutor, error) {
	g, err := rules.Compile(task)
	if err != nil {
		return nil, err
	}
	return newTutor(g, solver.Light, lang), nil
}

func (s sheet) tutor(effort solver.Effort, lang msg.Lang) *tutor {
	return newTutor(s.plain.Rules, effort, lang)
}

func (t *tutor) note(err error) { t.err = cmp.Or(t.err, err) }

func (t *tutor) grows() bool { return t.g.Direction() > 0 }

// at is the start with this value of S.
func (t *tutor) at(value int64) rules.Pos {
	p := rules.Pos{Piles: t.g.Starts.Base}
	p.Piles[t.g.Starts.Axis] = value
	return p
}

func (t *tutor) key() game.Answers {
	key, err := t.solver.Key()
	t.note(err)
	return key
}

func (t *tutor) selected(c *rules.Cond) span.Set {
	set, err := t.solver.Select(t.g.Starts, c)
	t.note(err)
	return set
}

func (t *tutor) layer(rank rules.Rank) span.Set { return t.selected(rules.Layer(rank)) }

// fromTheEnd lists a few values of a set, from the one that is nearest to the end of the game.
func (t *tutor) fromTheEnd(set span.Set, most int) []int64 {
	if !t.grows() || set.Open() {
		return set.First(most)
	}
	values := set.Last(most)
	slices.Reverse(values)
	return values
}

// edge is the value of a layer at which it meets the one before or, for W1, the one after. It is 0 if there is none.
func (t *tutor) edge(rank rules.Rank) int64 {
	values := t.fromTheEnd(t.layer(rank), mostStarts)
	if rank == rules.W(1) {
		slices.Reverse(values)
	}
	return cmp.Or(values...)
}

// doubtful is a start from which some moves lead to W1 and some do not.
func (t *tutor) doubtful() int64 {
	const where = "some(W1) and not W1 and not L1"
	q, _ := t.g.Question(game.Question{Label: "1", Find: rules.All, Where: where}) // it suits every game
	values := t.fromTheEnd(t.selected(q.Cond), mostStarts)
	if len(values) == 0 {
		return t.edge(rules.L(1))
	}
	return values[len(values)/2]
}

func (t *tutor) rank(p rules.Pos) rules.Rank {
	rank, err := t.solver.Rank(p, rules.L(2))
	t.note(err)
	return rank
}

func (t *tutor) over(p rules.Pos) bool {
	over, err := rules.IsOver(t.g, p, rules.PositionMeter())
	t.note(err)
	return over
}

func (t *tutor) choices(p rules.Pos) []solver.Choice {
	choices, err := t.solver.Choices(p, rules.W(3))
	t.note(err)
	return choices
}

// target names where a move leads, with its layer if that is among those found so far.
func (t *tutor) target(c solver.Choice, found rules.Rank) string {
	switch place := t.PlaceInPlay(c.To); {
	case t.over(c.To):
		return t.T("course.target", place, t.T("course.the_end"))
	case c.Rank != rules.Undecided && c.Rank <= found:
		return t.T("course.target", place, c.Rank.String())
	case found == rules.W(1):
		return t.T("course.target", place, t.T("course.not_w1"))
	default:
		return t.T("course.target", place, t.T("course.uncoloured"))
	}
}

// allMoves says where each move from a position leads.
func (t *tutor) allMoves(p rules.Pos, found rules.Rank) string {
	targets := lists.Map(t.choices(p), func(c solver.Choice) string { return t.target(c, found) })
	return t.T("course.all_moves", t.Place(p.Piles), t.List(targets, "common.and"))
}

// signedMoves lists a position's moves with their signs: "+1 → 8, ×2 → 14".
func (t *tutor) signedMoves(p rules.Pos) string {
	signed := func(c solver.Choice) string { return t.Sign(c.Ply) + " → " + t.Place(c.To.Piles) }
	return strings.Join(lists.Map(t.choices(p), signed), "; ")
}

// reason shows why a position is in its layer: by one move if it is won, and by all if it is lost.
func (t *tutor) reason(p rules.Pos) string {
	rank, choices := t.rank(p), t.choices(p)
	moves := t.allMoves(p, rank)
	if rank.Wins() && len(choices) > 0 {
		best := solver.Best(choices)
		moves = t.T("course.one_move", t.Place(p.Piles), t.Sign(best.Ply), t.target(best, rank))
	}
	return moves + " " + t.T("course.so_it_is", t.Place(p.Piles), rank.String())
}

// program is the one that a solution prints. It is empty for a game that has no short one.
func (t *tutor) program() string {
	key := t.key()
	if t.err != nil {
		return ""
	}
	short, err := python.ShortProgram(t.solver, key, t.Lang)
	t.note(err)
	return short
}

// call is a call of the program's function.
func (t *tutor) call(p rules.Pos, m any) string {
	return fmt.Sprintf("f(%s, %v)", msg.Join(p.Piles[:t.g.Piles], ", "), m)
}

func (t *tutor) ranges(set span.Set) string {
	const most = 12
	return wording.Ranges(t.Lang, set, most)
}
