// Package slips misreads a task in each of the ways that pupils do. The checker
// solves the misread tasks to explain a wrong answer, and the generator to
// avoid variants that forgive a slip.
package slips

import (
	"slices"

	"kucha/game"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// The kinds of slip, as check --json names them.
const (
	AnyVsEvery = "any-vs-every"
	Threshold  = "threshold"
	Rounding   = "rounding"
	TooEarly   = "too-early"
	MissedMove = "missed-move"
	AnyLeft    = "any-left"
	OnePile    = "one-pile"
	NotExtreme = "not-extreme"

	NotSum        = "not-sum"
	MissedRule    = "missed-rule"
	ExactMove     = "exact-move"
	ShortRange    = "short-range"
	FinishedStart = "finished-start"
	OldPile       = "old-pile"
	BothPiles     = "both-piles"
	WrongLetter   = "wrong-letter"
)

// Way tells apart the slips of one kind.
type Way string

// The ways to round, beside the empty one of rounding the other way; to leave any in; and the rules that can be missed.
const (
	PlusOne     Way = "plus-one"     // x // 2 + 1
	Nearest     Way = "nearest"      // round(x / 2)
	Unrounded   Way = "unrounded"    // x / 2
	UnroundedUp Way = "unrounded-up" // (x + 1) / 2

	OtherProgram Way = "other-program" // one that is written otherwise than the solution's

	RepeatBan  Way = "no_repeat"
	LastWins   Way = "last_wins"
	Constraint Way = "allow"
)

// Slip is a game as a pupil may have understood it. Its questions match the true game's, by index.
type Slip struct {
	Kind string
	Way  Way
	Game *rules.Game
	// Right and Wrong are the comparison, for a slip in one.
	Right, Wrong *formula.Expr
	// Step is the move that is made wrongly or left out. With WholeMove it stands for that move on every pile.
	Step      rules.Step
	WholeMove bool
	// Number is the last start that was tried, for ShortRange, and the size of the pile for OldPile.
	Number int64
}

// supports reports whether a game can be misread here. Any other has no slips.
var supports = rules.Vocabulary{
	rules.AddOther, rules.Pass, rules.Formula, rules.Field("To"), rules.Field("If"), rules.Field("K"),
	rules.Larger, rules.Smaller, rules.Both, rules.Exact,
	rules.Field("LastWins"), rules.Field("Allow"), rules.NoRepeatOpponent, rules.NoRepeatOwn, rules.Winner,
}.Covers

// list gathers the slips that a game allows.
type list []Slip

// withRules adds a slip that misreads the rules, if they still make a game.
func (l *list) withRules(slip Slip, task game.Task) {
	var err error
	if slip.Game, err = rules.Compile(task); err == nil {
		*l = append(*l, slip)
	}
}

// Of lists the misreadings of the statement that the game allows, the likelier first.
func Of(g *rules.Game) []Slip {
	if !supports(g) {
		return nil
	}
	var l list
	l.withConditions(g, AnyVsEvery, otherQuantifier)
	l.withConditions(g, TooEarly, withSoonerLayers)
	l.thresholds(g)
	l.otherRoundings(g)
	l.missedMoves(g)
	return l
}

// All lists the misreadings together with the bugs of pupils' programs, the likelier first.
func All(g *rules.Game) []Slip {
	if !supports(g) {
		return nil
	}
	var l list
	l.inQuestions(g)
	l.thresholds(g)
	l.otherRoundings(g)
	l.homemadeRoundings(g)
	l.missedRules(g)
	l.onePile(g)
	l.notSums(g)
	l.missedMoves(g)
	l.withQuestions(g, NotExtreme, fromOtherEnd)
	l.withConditions(g, ExactMove, onExactMove)
	l.withQuestions(g, FinishedStart, fromOne)
	return l
}

// After lists the second slips that are worth trying on top of a first. Only common ones are: each pair is one more
// way to fit a sheet by chance.
func After(first *Slip) []Slip {
	var l list
	switch first.Kind {
	case Threshold:
		l.inQuestions(first.Game)
	case Rounding, OnePile:
		l.inQuestions(first.Game)
		l.thresholds(first.Game)
	case AnyVsEvery:
		l.withConditions(first.Game, TooEarly, withSoonerLayers)
	}
	return l
}

func firstOfEntry(g *rules.Game, step rules.Step) bool {
	return g.Steps[slices.IndexFunc(g.Steps, func(s rules.Step) bool { return s.Entry == step.Entry })] == step
}

// withEntry puts other short moves in place of one entry of moves.
func withEntry(g *rules.Game, entry int, others ...string) game.Task {
	task := g.Task
	task.Moves = slices.Delete(slices.Clone(task.Moves), entry, entry+1)
	for _, short := range others {
		task.Moves = slices.Insert(task.Moves, entry, game.Move{Short: short})
	}
	return task
}

var otherStrictness = map[formula.Op]formula.Op{
	formula.Ge: formula.Gt, formula.Gt: formula.Ge, formula.Le: formula.Lt, formula.Lt: formula.Le,
}

func (l *list) thresholds(g *rules.Game) {
	for i, test := range []*rules.Test{g.End, g.LastWins, g.Allow} {
		wrong := test.Rewrite(func(e *formula.Expr) *formula.Expr {
			if e.Op.Orders() {
				e.Op = otherStrictness[e.Op]
			}
			return e
		})
		if test.Any(func(e *formula.Expr) bool { return e.Op.Orders() }) {
			task := g.Task
			*[]*string{&task.End, &task.LastWins, &task.Allow}[i] = wrong.String()
			l.withRules(Slip{Kind: Threshold, Right: test.Expr, Wrong: wrong}, task)
		}
	}
}

func (l *list) missedMoves(g *rules.Game) {
	for _, step := range g.Steps {
		if firstOfEntry(g, step) {
			l.withRules(Slip{Kind: MissedMove, Step: step, WholeMove: true}, withEntry(g, step.Entry))
		}
	}
	if rules.Memory(g) > 0 {
		return // splitting an entry would change what counts as a repeat
	}
	const widest = 10
	for _, step := range g.Steps {
		if !rules.Operations[step.Op].OnPile() {
			continue
		}
		if step.Which == rules.AnyPile && g.Piles > 1 {
			var kept []string
			for pile := range g.Piles {
				if one := *step.Move; pile != step.Pile {
					one.Which = rules.PileA + rules.Which(pile)
					kept = append(kept, one.String())
				}
			}
			l.withRules(Slip{Kind: MissedMove, Step: step}, withEntry(g, step.Entry, kept...))
		}
		if amounts := step.Amount; amounts.Len() > 1 && amounts.Len() <= widest && firstOfEntry(g, step) {
			for missed := amounts.Lo; missed <= amounts.Hi; missed++ {
				var kept []string
				slip := Slip{Kind: MissedMove, Step: step, WholeMove: true}
				for n := amounts.Lo; n <= amounts.Hi; n++ {
					one := *step.Move
					one.Amount.Lo, one.Amount.Hi = n, n
					if n == missed {
						slip.Step.Move = &one
					} else {
						kept = append(kept, one.String())
					}
				}
				l.withRules(slip, withEntry(g, step.Entry, kept...))
			}
		}
	}
}
