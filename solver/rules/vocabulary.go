package rules

import (
	"reflect"
	"slices"

	"kucha/game"
	"kucha/solver/formula"
)

// Vocabulary is what a reader of games knows beyond the basics: operations, selectors, roundings, kinds of
// condition, operations of formulas, values of find and of no_repeat, and Fields. Such a reader, like the
// pupil's program, would pass over a rule that it was never taught and give a wrong result. So it refuses
// every game that it does not cover, and a new rule is refused until it is listed there.
type Vocabulary []any

// Field names a field of a game.Task, of one of its moves or of one of its questions.
type Field string

// FixedStart is the word for a task whose start has no unknown.
const FixedStart = "fixed start"

// basics are the exam's own rules and the ways to ask about them. Every reader is taken to know these,
// so a new rule never belongs here.
var basics = Vocabulary{
	Field("Title"), Field("Text"), Field("Game"), Field("Moves"), Field("Short"), Field("End"), Field("Start"),
	Field("Vary"), Field("Ask"), Field("Label"), Field("Find"), Field("Where"), Field("Of"), Field("Descending"),
	Field("Answer"), Field("Settled"),
	Add, Take, Multiply, Divide, Down, Up, AnyPile, PileA, PileB, PileC,
	InLayer, Winning, Losing, Drawn, Finished, SomeMove, EveryMove, And, Or, Not, Plain,
	Min, Max, Min2, Max2, MinMax, All, Sum, Product, Count,
	formula.Num, formula.Bool, formula.Name, formula.Neg, formula.Not, formula.And, formula.Or, formula.If,
	formula.Add, formula.Sub, formula.Mul, formula.Div, formula.Mod, formula.Min, formula.Max, formula.Abs,
	formula.Lt, formula.Le, formula.Gt, formula.Ge, formula.Eq, formula.Ne, formula.Prime,
}

// Covers reports whether the game has nothing but the basics and these words.
func (v Vocabulary) Covers(g *Game) bool {
	return !slices.ContainsFunc(wordsOf(g), func(word any) bool {
		return !slices.Contains(basics, word) && !slices.Contains(v, word)
	})
}

// wordsOf lists all that a game uses, with repeats.
func wordsOf(g *Game) []any {
	words := fieldsOf(withoutDefaults(g))
	if g.NoRepeat != "" {
		words = append(words, g.NoRepeat)
	}
	if g.Starts.Fixed() {
		words = append(words, FixedStart)
	}
	formulas := []*formula.Formula{g.End.Formula, g.LastWins.Formula, g.Allow.Formula}
	for i, m := range g.Moves {
		words = append(append(words, m.Op, m.Which, m.Rounding), fieldsOf(g.Task.Moves[i])...)
		formulas = append(formulas, formulasOf(m)...)
	}
	for _, q := range g.Questions {
		words = append(append(words, q.Find), fieldsOf(q.Question)...)
		formulas = append(append(formulas, q.Report), q.Starts.Formulas...)
		for c := range q.Cond.Nodes() {
			words, formulas = append(words, c.Kind), append(formulas, c.Test)
		}
	}
	for _, f := range formulas {
		if f != nil {
			for e := range f.Nodes() {
				words = append(words, e.Op)
			}
		}
	}
	return words
}

// withoutDefaults drops the fields that only spell their defaults out, and no_repeat, which goes by its value.
func withoutDefaults(g *Game) game.Task {
	task := g.Task
	task.NoRepeat = ""
	if g.Normal() {
		task.LastWins = ""
	}
	if g.Allow.Always() {
		task.Allow = ""
	}
	return task
}

// fieldsOf names the fields of a struct that are set. It reflects, so that a new field needs no line here.
func fieldsOf(source any) (fields []any) {
	for field, value := range reflect.ValueOf(source).Fields() {
		if !value.IsZero() {
			fields = append(fields, Field(field.Name))
		}
	}
	return fields
}
