package rules

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/formula"
)

// byFormula gives each pile the value of a formula.
var byFormula = Operation{
	Grows: true, Shrinks: true,
	whole:       playFormula,
	WholeBounds: boundFormula,
	alwaysLegal: func(m *Move, _ int64) bool { return m.If == nil && m.KFrom == nil },
}

func playFormula(m *Move, from Piles, k int64) (to Piles, legal bool) {
	env := from.Env()
	env.K = k
	if m.If != nil && m.If.Eval(env) == 0 {
		return to, false
	}
	for i, target := range m.To {
		if to[i] = target.Eval(env); max(to[i], -to[i]) > MaxPile {
			target.Fail("formula.overflow", env)
		}
	}
	return to, true
}

func boundFormula(m *Move, from formula.Box, k int64) (formula.Box, formula.Truth) {
	to := from
	from[formula.SlotK] = span.Point(k)
	for i, target := range m.To {
		to[i] = target.Bounds(&from)
	}
	if m.If == nil {
		return to, formula.Always
	}
	return to, m.If.Holds(&from)
}

func formulaMove(source game.Move, piles int) (m *Move, err error) {
	m = &Move{Op: Formula}
	scope := pileScope(piles)
	if source.K != "" {
		if m.KFrom, m.KTo, err = compileRange(source.K, scope); err != nil {
			return nil, msg.At("k", err)
		}
		scope[formula.SlotK] = "k"
	}
	if source.If != "" {
		if m.If, err = compileFormula(source.If, scope); err != nil {
			return nil, msg.At("if", err)
		}
	}
	if m.To, err = compileTargets(source.To, piles, scope); err != nil {
		return nil, msg.At("to", err)
	}
	var nodes int64
	for _, f := range formulasOf(m) {
		nodes += f.Cost
	}
	m.Cost = 1 + nodes/nodesPerStep
	return m, nil
}

// formulasOf lists the formulas that a move has.
func formulasOf(m *Move) []*formula.Formula {
	all := append([]*formula.Formula{m.If, m.KFrom, m.KTo}, m.To...)
	return slices.DeleteFunc(all, func(f *formula.Formula) bool { return f == nil })
}

func compileRange(source string, scope formula.Scope) (from, to *formula.Formula, err error) {
	first, last, ok := strings.Cut(formula.Clean(source), "..")
	if !ok || strings.TrimSpace(last) == "" {
		return nil, nil, msg.New("move.k_range", msg.Clip(source))
	}
	if from, err = compileFormula(first, scope); err == nil {
		to, err = compileFormula(last, scope)
	}
	return from, to, err
}

func compileTargets(source string, piles int, scope formula.Scope) ([]*formula.Formula, error) {
	targets, err := formula.ParseList(source)
	if err != nil {
		return nil, err
	}
	if len(targets) != piles {
		return nil, msg.New("task.pile_count", len(targets), piles)
	}
	return compileAll(targets, scope)
}

func compileAll(list []*formula.Expr, scope formula.Scope) (all []*formula.Formula, err error) {
	all = make([]*formula.Formula, len(list))
	for i, e := range list {
		if all[i], err = formula.Compile(e, scope); err != nil {
			return nil, err
		}
	}
	return all, nil
}
