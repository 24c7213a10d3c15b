package wording

import (
	"slices"
	"strings"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/output/doc"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

var mathSigns = map[formula.Op]string{
	formula.Add: "+", formula.Sub: "−", formula.Mul: "·", formula.Div: "div", formula.Mod: "mod",
	formula.Lt: "<", formula.Le: "≤", formula.Gt: ">", formula.Ge: "≥", formula.Eq: "=", formula.Ne: "≠",
}

func isCondition(e *formula.Expr) bool {
	switch e.Op {
	case formula.And, formula.Or:
		return isCondition(e.Args[0]) && isCondition(e.Args[1])
	case formula.Bool, formula.Not, formula.Prime:
		return true
	}
	return e.Op.Compares()
}

// Math prints a formula as a textbook would, and notes the notation that then needs explaining.
func (w *Words) Math(e *formula.Expr) string {
	level := e.Precedence()
	switch {
	case e.Op == formula.Num || e.Op == formula.Bool:
		return doc.Number(e.Value)
	case e.Op == formula.Name:
		w.usedLetters = w.usedLetters || slices.Contains(rules.PileNames[:], e.Name)
		return e.Name
	case isCondition(e):
		return w.T("math.if", 1, w.condition(e, stated), 0)
	case e.Op == formula.If:
		return w.T("math.if", w.operand(e.Args[1], level+1), w.condition(e.Args[0], stated), w.Math(e.Args[2]))
	case e.Op == formula.And: // of numbers, as in Python
		return w.Math(formula.Apply(formula.If, e.Args[0], e.Args[1], formula.Number(0)))
	case e.Op == formula.Or:
		return w.T("math.or_else", w.operand(e.Args[0], level+1), w.operand(e.Args[1], level+1))
	case e.Op == formula.Neg:
		return "−" + w.operand(e.Args[0], level+1)
	case e.Op == formula.Abs:
		return "|" + w.Math(e.Args[0]) + "|"
	case e.Op == formula.Min || e.Op == formula.Max:
		return string(e.Op) + "(" + w.mathList(e.Args) + ")"
	case e.Op == formula.Mul && e.Args[0].Op == formula.Name && e.Args[0].Name == e.Args[1].Name:
		return w.Math(e.Args[0]) + "²"
	}
	left := level
	if e.Op == formula.Div || e.Op == formula.Mod {
		w.usedDivision, left = true, level+1
	}
	right := w.operand(e.Args[1], level+1)
	if strings.HasPrefix(right, "−") {
		right = "(" + right + ")"
	}
	return w.operand(e.Args[0], left) + " " + mathSigns[e.Op] + " " + right
}

func (w *Words) operand(e *formula.Expr, least int) string {
	if e.Precedence() < least || e.Op == formula.Prime {
		return "(" + w.Math(e) + ")"
	}
	return w.Math(e)
}

func (w *Words) mathList(list []*formula.Expr) string {
	least := formula.Apply(formula.Add).Precedence()
	return strings.Join(lists.Map(list, func(e *formula.Expr) string { return w.operand(e, least) }), ", ")
}

// tuple prints a formula for each pile as a position.
func (w *Words) tuple(piles []*formula.Formula) string {
	if len(piles) == 1 {
		return w.Math(piles[0].Expr)
	}
	list := lists.Map(piles, func(f *formula.Formula) *formula.Expr { return f.Expr })
	return "(" + w.mathList(list) + ")"
}

func (w *Words) position(p rules.Piles) string { return strings.ReplaceAll(w.g.Show(p), "-", "−") }

// bounds prints the unknowns' ranges as inequalities.
func bounds(starts *rules.Starts) string {
	printed := make([]string, len(starts.Names))
	for i, name := range starts.Names {
		printed[i] = doc.Bounds(name, starts.Ranges[i])
	}
	return strings.Join(printed, ", ")
}

// Ranges prints a set as "10, 19, 22–58", cut short after so many ranges.
func Ranges(lang msg.Lang, set span.Set, most int) string {
	if len(set) == 0 {
		return "—"
	}
	var printed []string
	for _, s := range set[:min(most, len(set))] {
		switch {
		case s.Open():
			printed = append(printed, lang.T("math.and_above", doc.Number(s.Lo)))
		case s.Lo == s.Hi:
			printed = append(printed, doc.Number(s.Lo))
		case s.Lo+1 == s.Hi:
			printed = append(printed, doc.Number(s.Lo), doc.Number(s.Hi))
		case s.Lo < 0:
			printed = append(printed, doc.Number(s.Lo)+"…"+doc.Number(s.Hi))
		default:
			printed = append(printed, doc.Number(s.Lo)+"–"+doc.Number(s.Hi))
		}
	}
	if len(set) > most {
		printed = append(printed, lang.T("math.and_more", set[most:].Len()))
	}
	return strings.Join(printed, ", ")
}
