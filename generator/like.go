package generator

import (
	"cmp"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/kind/piles"
	"kucha/solver"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// model turns one task into a family: the same rules and questions, with the
// threshold, the short moves' amounts and the fixed piles as its numbers.
type model struct {
	identity string
	game     *rules.Game
	family   *kind.Family
	shapes   []int
	faults   faults
	words    *Words
	// size is the threshold or, if not hasThreshold, the length of the longest range.
	size         int64
	hasThreshold bool
	pinned       []game.Move
	// addends are the numbers that formula moves add or take, if they vary too.
	addends []int64
}

// thresholdOf finds the number that the piles must reach or fall to.
func thresholdOf(g *rules.Game) (threshold int64, ok bool) {
	g.End.Any(func(e *formula.Expr) bool {
		if bound, is := rules.AsBound(e); is && bound.Subject.Op != formula.Mod && bound.Limit > 1 {
			threshold, ok = max(threshold, bound.Limit), true
		}
		return false
	})
	return threshold, ok
}

func hasOwnText(task *game.Task) bool {
	return task.Text != "" || slices.ContainsFunc(task.Ask, func(q game.Question) bool { return q.Text != "" })
}

// newModel takes a game that has a family of its own to that family, and makes one for a game of piles.
func newModel(task game.Task, words *Words, p pins, stretch bool) (*model, error) {
	if words != nil {
		task = words.Model
	}
	opened, err := kinds.Open(task)
	if err != nil {
		return nil, err
	}
	key, err := opened.Solver(solver.Full).Key()
	if err != nil {
		return nil, err
	}
	m, name := &model{identity: opened.Identity(), words: words}, opened.Task().Game
	for _, f := range kinds.Families() {
		if slices.Contains(f.Games, name) {
			m.family = f
			return m, nil
		}
	}
	based, ok := opened.(piles.Game)
	if !ok {
		return nil, msg.New("generate.no_family", name)
	}
	m.game = based.Rules
	return m, m.makeFamily(key, p, stretch)
}

func (m *model) makeFamily(key game.Answers, p pins, stretch bool) error {
	g := m.game
	m.size, m.faults = sizeOf(g), faultsOfModel(g, key)
	_, m.hasThreshold = thresholdOf(g)
	if m.size > maxThreshold {
		return msg.At("end", msg.New("generate.bound", 1, maxThreshold))
	}
	for i, q := range g.Questions {
		shape := 0
		if n := len(key[i].Values); q.Spelt == rules.All && n > 2 {
			shape = -1
		} else if q.Spelt == rules.All {
			shape = n
		}
		m.shapes = append(m.shapes, shape)
	}
	lo, hi := max(min(m.size*2/3, m.size-8), min(m.size, 4)), max(m.size*3/2, m.size+50)
	if stretch {
		hi = max(3*m.size, m.size+100)
	}
	if m.keepsRange() && m.size > lo {
		lo, hi = m.size, m.size
	}
	sizes := kind.Bands(min(max(2, lo/2), lo-1), lo, hi, 2*hi)
	m.family = &kind.Family{Name: kind.AfterModel, Sizes: sizes, Draft: m.draft}
	for _, move := range p.moves {
		m.pinned = append(m.pinned, game.Move{Short: move.String()})
	}
	for _, move := range g.Moves {
		if p.moves == nil {
			m.family.Extras = append(m.family.Extras, otherAmounts(move, p, stretch))
		}
	}
	for _, f := range g.Starts.Formulas {
		near := span.Point(0)
		if f.Op == formula.Num {
			reach := max(3, f.Value/3)
			if stretch {
				reach *= 2
			}
			near = kind.Between(max(f.Value-reach, min(f.Value, 2)), f.Value+reach)
		}
		m.family.Extras = append(m.family.Extras, near)
	}
	if stretch && p.moves == nil {
		m.addends = addendsOf(g)
	}
	for _, n := range m.addends {
		m.family.Extras = append(m.family.Extras, otherAmounts(&rules.Move{Amount: span.Point(n)}, p, stretch))
	}
	if plain, err := rules.Compile(withoutSpecialRule(g)); err == nil {
		m.family.Special = !solver.New(plain, solver.Light).Gives(g.Questions, key)
	}
	return nil
}

// otherAmounts is the range for a move's amount, or for the top of its range of amounts.
func otherAmounts(m *rules.Move, p pins, stretch bool) span.Span {
	n, further := m.Amount.Hi, int64(1)
	if stretch {
		further = 3
	}
	switch {
	case !rules.Operations[m.Op].Numbered() || m.Amount.Open():
		return span.Point(0)
	case !m.Fixed():
		return cmp.Or(p.amounts, kind.Between(max(m.Amount.Lo+1, n-2), n+3*further))
	case rules.Operations[m.Op].Operand == rules.Factor:
		return cmp.Or(p.factors, kind.Between(max(2, n-1), n+further))
	}
	reach := max(3, n/4)
	return cmp.Or(p.amounts, kind.Between(max(1, n-reach), n+reach*further))
}
