package spreadsheet

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// piles is a position as formulas, by the names of its piles.
type piles map[string]*formula.Expr

// cell is a position in the sheet of layers.
type cell struct {
	column column
	row    int64
	// piles refer to the headings of the row and the column.
	piles piles
	// plies are the moves that the rules allow if the game is not over.
	plies []rules.Ply
}

// ended is the test that the game is over.
func (w *writer) ended(at piles) string {
	if !w.threshold.exists {
		return written(substituted(w.g.End.Expr, at))
	}
	return w.reaches(written(substituted(w.threshold.Subject, at)))
}

func (w *writer) reaches(amount string) string {
	return amount + string(w.threshold.Op) + w.T("spreadsheet.threshold_name")
}

// after is where a move leads.
func (w *writer) after(from piles, ply rules.Ply) piles {
	step, to := w.g.Steps[ply.Step], piles{}
	for i, name := range rules.PileNames[:w.g.Piles] {
		to[name] = from[name]
		if !step.Touches(i) {
			continue
		}
		amount := formula.Number(ply.Amount)
		if step.Op == rules.AddOther {
			amount = from[rules.PileNames[1-i]]
		}
		switch {
		case step.Rounding == rules.Up:
			to[name] = atom(call("ROUNDUP", written(from[name])+"/"+written(amount), "0"))
		case step.Op == rules.Divide:
			to[name] = formula.Apply(formula.Div, from[name], amount)
		default:
			to[name] = formula.Apply(formula.Op(rules.Operations[step.Op].Sign), from[name], amount)
		}
	}
	return to
}

// formulaOf is what a stage computes in a cell.
func (w *writer) formulaOf(s *stage, c cell) string {
	switch s.purpose {
	case ends:
		return w.unlessOver(c, w.verdict(c, "L0", "W0"), blank)
	case firstWins:
		return w.unlessOver(c, quoted(overMark), w.winsAtOnce(c))
	case leads:
		return w.unlessOver(c, blank, w.ifMoves(s, c, "OR", "="+quoted(w.mark(s.rest())), w.mark(s.lead), ""))
	case outcomes:
		return w.unlessOver(c, w.verdict(c, "L", "W"), w.ifMoves(s, c, "OR", `="L"`, "W", "L"))
	case nextLayer:
	}
	known := address(s.source.place[c.column], w.sheetRow(c.row))
	quantifier := choose.If(s.rank.Loses(), "AND", "OR")
	test := "=" + quoted((s.rank - 1).String())
	if w.takesAnyLabel(s) {
		test = "<>" + blank
	}
	return call("IF", known+"<>"+blank, known, w.ifMoves(s, c, quantifier, test, s.rank.String(), ""))
}

// takesAnyLabel reports whether the moves from a losing layer lead to wins of several layers. Then any label
// will do: had a move led to a loss, the position would be known as a win by now.
func (w *writer) takesAnyLabel(s *stage) bool {
	firstLoss := choose.If(w.g.Normal(), rules.L(1), rules.L(0))
	return s.rank.Loses() && s.rank > firstLoss
}

// mark is the label of a cell where a lead holds.
func (w *writer) mark(l lead) string {
	if l.moves == 0 {
		return l.rank.String()
	}
	return w.T("spreadsheet.yes")
}

func (w *writer) unlessOver(c cell, over, otherwise string) string {
	switch {
	case len(c.plies) == 0:
		return over
	case w.g.End.Never():
		return otherwise
	}
	return call("IF", w.ended(c.piles), over, otherwise)
}

// verdict is the label of a finished game, for the player who would move next.
func (w *writer) verdict(c cell, lost, won string) string {
	if w.g.Normal() || w.g.LastWins.Never() {
		return quoted(choose.If(w.g.Normal(), lost, won))
	}
	return call("IF", written(substituted(w.g.LastWins.Expr, c.piles)), quoted(lost), quoted(won))
}

// winsAtOnce compares the strongest move with the threshold.
func (w *writer) winsAtOnce(c cell) string {
	amount := func(ply rules.Ply) string { return written(substituted(w.threshold.Subject, w.after(c.piles, ply))) }
	strongest := joined(choose.If(w.threshold.upwards(), "MAX", "MIN"), lists.Map(c.plies, amount))
	return call("IF", w.reaches(strongest), quoted("W1"), blank)
}

// ifMoves gives one label or the other, by a test of the cells to which the moves lead.
func (w *writer) ifMoves(s *stage, c cell, quantifier, test, then, otherwise string) string {
	var tests []string
	for _, ply := range c.plies {
		if target, ok := w.target(s, c, ply); ok && !slices.Contains(tests, target+test) {
			tests = append(tests, target+test)
		}
	}
	if tests == nil {
		return quoted(otherwise)
	}
	return call("IF", joined(quantifier, tests), quoted(then), quoted(otherwise))
}

// target reads the cell to which a move leads. The table lacks only cells that cannot matter.
func (w *writer) target(s *stage, c cell, ply rules.Ply) (text string, exists bool) {
	t := w.table
	to, row := t.locate(ply.To)
	place, exists := s.source.place[to]
	// Looking up in one's own column would be a circular reference.
	if row == c.row || s.source == s {
		return address(place, w.sheetRow(row)), exists && t.rows.Has(row)
	}
	// Past the end of the table LOOKUP gives the last row, which will do if the game is over there too.
	found := t.rows.Has(row) || row > t.rows.Hi && t.surelyOver(t.position(to, t.rows.Hi))
	size := written(w.after(c.piles, ply)[rules.PileNames[t.rowPile]])
	return call("LOOKUP", size, w.T("spreadsheet.pile_name"), w.columnRange(letters(place))), exists && found
}
