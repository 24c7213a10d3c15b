package rules

import (
	"slices"
	"strconv"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
)

// MaxPile bounds a pile, so that the sum of three stays below span.Inf.
const MaxPile = 1 << 60

// nodesPerStep is how many nodes of a formula take about as long as one short move.
const nodesPerStep = 8

// Piles holds a, b and c; those that a game lacks are zero.
type Piles [MaxPiles]int64

// Env gives the piles to a formula.
func (p *Piles) Env() formula.Env { return formula.Env{A: p[0], B: p[1], C: p[2]} }

// Pos is a position, with the player to move left unnamed.
type Pos struct {
	Piles Piles
	State
}

// Show prints a position's piles: "7" or "(6, 19)".
func (g *Game) Show(p Piles) string {
	if g.Piles == 1 {
		return strconv.FormatInt(p[0], 10)
	}
	return "(" + msg.Join(p[:g.Piles], ", ") + ")"
}

// AllPiles is the Pile of a step that is not about one pile.
const AllPiles = -1

// Step is a move applied to a chosen pile.
type Step struct {
	*Move
	Entry int
	Pile  int
}

// Touches reports whether a short move changes the pile.
func (s Step) Touches(pile int) bool { return s.Op != Pass && (s.Pile == pile || s.Pile == AllPiles) }

// Ply is one legal move and where it leads.
type Ply struct {
	To     Pos
	Step   int
	Amount int64
}

// Meter counts the steps of a search down, and throws when they run out.
type Meter struct{ Left, Limit int64 }

// NewMeter allows so many steps.
func NewMeter(steps int64) *Meter { return &Meter{steps, steps} }

// PositionMeter allows for listing the moves of one position, outside any search.
func PositionMeter() *Meter { return NewMeter(1_000_000) }

// Spend uses up steps.
func (m *Meter) Spend(steps int64) {
	m.Left -= steps
	if m.Left < 0 {
		m.runOut()
	}
}

// runOut stands apart so that Spend can be inlined.
func (m *Meter) runOut() { throw.Error(msg.Classed(ErrEffort, "limit.steps", m.Limit)) }

// Selects reports whether the step's selector admits its pile.
func (g *Game) Selects(p *Piles, step Step) bool {
	if step.Which != Larger && step.Which != Smaller {
		return true
	}
	return (p[step.Pile] == slices.Max(p[:g.Piles])) == (step.Which == Larger)
}

// TestCost is the work, in steps, of testing one position against the rules' formulas.
func (g *Game) TestCost() int64 {
	return (g.End.Cost + g.LastWins.Cost + g.Allow.Cost) / (2 * nodesPerStep)
}

// Each calls yield for the moves of one step until it returns false, and
// reports whether it ran to the end. It does not look at End.
func (g *Game) Each(p Pos, index int, meter *Meter, yield func(Ply) bool) bool {
	step := g.Steps[index]
	state, permitted := g.After(p.State, step)
	if !permitted || !g.Selects(&p.Piles, step) {
		return true
	}
	amounts, cost := g.amounts(&p.Piles, step), step.Cost+g.TestCost()
	if amounts.Lo > amounts.Hi {
		meter.Spend(cost)
	}
	for n := amounts.Lo; n <= amounts.Hi; n++ {
		meter.Spend(cost)
		to, legal := g.apply(&p.Piles, step, n)
		if legal && g.Allow.Of(&to) && !yield(Ply{Pos{to, state}, index, n}) {
			return false
		}
	}
	return true
}

func (g *Game) amounts(p *Piles, step Step) span.Span {
	switch {
	case step.KFrom != nil:
		k := span.Span{Lo: step.KFrom.Eval(p.Env()), Hi: step.KTo.Eval(p.Env())}
		if k.Hi > MaxPile {
			step.KTo.Fail("formula.overflow", p.Env())
		}
		return k
	case step.Op == Take && step.Pile == AllPiles:
		return span.Span{Lo: step.Amount.Lo, Hi: min(step.Amount.Hi, slices.Min(p[:g.Piles]))}
	case step.Op == Take:
		return span.Span{Lo: step.Amount.Lo, Hi: min(step.Amount.Hi, p[step.Pile])}
	}
	return step.Amount
}

func (g *Game) apply(p *Piles, step Step, n int64) (to Piles, legal bool) {
	op := Operations[step.Op]
	if !op.OnPile() {
		return step.byFormulas(*p, n)
	}
	to = *p
	for i := range g.Piles {
		if step.Pile != i && step.Pile != AllPiles {
			continue
		}
		if op.Operand == OtherPile {
			n = p[1-i]
		}
		if step.Rounding == Exact && p[i]%n != 0 {
			return to, false
		}
		to[i] = op.result(step.Move, p[i], n)
		if to[i] > MaxPile {
			throw.Error(msg.Classed(ErrTooLarge, "move.overflow", step.String(), g.Show(*p)))
		}
	}
	return to, to != *p && to[0]|to[1]|to[2] >= 0
}

func (m *Move) byFormulas(p Piles, k int64) (_ Piles, legal bool) {
	env := p.Env()
	env.K = k
	if m.If != nil && m.If.Eval(env) == 0 {
		return p, false
	}
	for i, target := range m.To {
		p[i] = Bounded(target, env)
	}
	return p, true
}

// Bounded evaluates a formula whose value must be no larger than a pile may be.
func Bounded(f *formula.Formula, env formula.Env) int64 {
	value := f.Eval(env)
	if max(value, -value) > MaxPile {
		f.Fail("formula.overflow", env)
	}
	return value
}

// Result is what a short move by the amount n makes of one pile.
func (m *Move) Result(pile, n int64) int64 {
	if op := Operations[m.Op]; op.OnPile() {
		return op.result(m, pile, n)
	}
	return pile
}

// Plies lists the legal moves: none if the game is over.
func (g *Game) Plies(p Pos, meter *Meter) []Ply {
	const most = 100_000
	var plies []Ply
	if g.End.Of(&p.Piles) {
		return nil
	}
	for index := range g.Steps {
		g.Each(p, index, meter, func(ply Ply) bool {
			plies = append(plies, ply)
			if len(plies) > most {
				throw.Error(msg.New("limit.branching", g.Show(p.Piles), most))
			}
			return true
		})
	}
	return plies
}

// Over reports whether the game has ended, by its end or for want of a move.
func (g *Game) Over(p Pos, meter *Meter) bool {
	if g.End.Of(&p.Piles) {
		return true
	}
	if g.NeverStuck && p.Piles[0]|p.Piles[1]|p.Piles[2] >= 0 {
		return false
	}
	for index := range g.Steps {
		if !g.Each(p, index, meter, func(Ply) bool { return false }) {
			return false
		}
	}
	return true
}

// Final is the rank of a finished game.
func (g *Game) Final(p *Piles) Rank {
	if g.LastWins.Of(p) {
		return L(0)
	}
	return g.ForfeitRank
}
