package spreadsheet

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/solver/formula"
)

// russianNames lists every function that a workbook may use. Excel 2010 and LibreOffice both have them all.
var russianNames = map[string]string{
	"IF": "ЕСЛИ", "AND": "И", "OR": "ИЛИ", "NOT": "НЕ", "TRUE": "ИСТИНА", "FALSE": "ЛОЖЬ", "ISNUMBER": "ЕЧИСЛО",
	"MIN": "МИН", "MAX": "МАКС", "ABS": "ABS", "INT": "ЦЕЛОЕ", "ROUNDUP": "ОКРУГЛВВЕРХ", "MOD": "ОСТАТ",
	"LOOKUP": "ПРОСМОТР", "SMALL": "НАИМЕНЬШИЙ", "LARGE": "НАИБОЛЬШИЙ",
	"COUNT": "СЧЁТ", "SUM": "СУММ", "PRODUCT": "ПРОИЗВЕД",
}

var functionCall = regexp.MustCompile(`[A-Z]+\(`)

// asSeen is a formula as the reader's own spreadsheet shows it.
func asSeen(text string, lang msg.Lang) string {
	if lang != msg.English {
		translate := func(call string) string { return russianNames[strings.TrimSuffix(call, "(")] + "(" }
		text = strings.ReplaceAll(functionCall.ReplaceAllStringFunc(text, translate), ",", ";")
	}
	return "=" + text
}

func call(function string, args ...string) string {
	return function + "(" + strings.Join(args, ",") + ")"
}

// joined is a call such as AND or MAX, which one argument does not need.
func joined(function string, args []string) string {
	if len(args) == 1 {
		return args[0]
	}
	return call(function, args...)
}

func quoted(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }

// blank is what a formula gives when it has nothing to say.
const blank = `""`

// letters names a column, counted from 0.
func letters(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1) // a table has far fewer columns than a worksheet may
	return name
}

// address names a cell by its column, from 0, and its row, from 1.
func address(column, row int) string { return letters(column) + strconv.Itoa(row) }

// atom is a piece of a spreadsheet's formula, such as a reference, inside a task's formula.
func atom(text string) *formula.Expr { return &formula.Expr{Op: formula.Name, Name: text} }

// substituted puts formulas in place of names.
func substituted(e *formula.Expr, values map[string]*formula.Expr) *formula.Expr {
	return e.Rewrite(func(e *formula.Expr) *formula.Expr {
		if value, ok := values[e.Name]; ok {
			return value
		}
		return e
	})
}

// isNumber reports whether a formula gives a number, and the same one in a spreadsheet.
// Python counts True as 1 and skips what an "if" or an "and" guards; a spreadsheet may do neither.
func isNumber(e *formula.Expr) bool {
	switch e.Op {
	case formula.Num:
		return !isHuge(e)
	case formula.Name, formula.Neg, formula.Add, formula.Sub, formula.Mul, formula.Min, formula.Max, formula.Abs:
		return lists.All(e.Args, isNumber)
	case formula.Div, formula.Mod:
		return lists.All(e.Args, isNumber) && e.Args[1].Op == formula.Num && e.Args[1].Value != 0
	case formula.If:
		return isTest(e.Args[0]) && lists.All(e.Args[1:], isNumber)
	}
	return false
}

// isTest is isNumber for a condition.
func isTest(e *formula.Expr) bool {
	if e.Op == formula.And || e.Op == formula.Or || e.Op == formula.Not || e.Op == formula.Bool {
		return lists.All(e.Args, isTest)
	}
	return e.Op.Compares() && lists.All(e.Args, isNumber) || isNumber(e)
}

var signs = map[formula.Op]string{formula.Eq: "=", formula.Ne: "<>"}

// written prints a formula that isNumber or isTest has admitted.
func written(e *formula.Expr) string {
	level := e.Precedence()
	switch e.Op {
	case formula.Num, formula.Name:
		return e.String()
	case formula.Bool:
		return call(strings.ToUpper(e.String()))
	case formula.Neg:
		return "-" + operand(e.Args[0], level+1)
	case formula.Div:
		return call("INT", operand(e.Args[0], level)+"/"+operand(e.Args[1], level+1))
	case formula.Mod, formula.If, formula.And, formula.Or, formula.Not, formula.Min, formula.Max, formula.Abs:
		return call(strings.Replace(strings.ToUpper(string(e.Op)), "%", "MOD", 1), lists.Map(e.Args, written)...)
	}
	sign := cmp.Or(signs[e.Op], string(e.Op))
	return operand(e.Args[0], level) + sign + operand(e.Args[1], level+1)
}

func operand(e *formula.Expr, least int) string {
	if e.Precedence() < least && e.Op != formula.Div && e.Op != formula.Mod {
		return "(" + written(e) + ")"
	}
	return written(e)
}
