package piles

import (
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/solver/rules"
)

var (
	exam = &kind.Group{
		Name: "exam", InAll: true,
		Title: msg.Both{Russian: "Как на ЕГЭ", English: "As in the exam"},
	}
	collections = &kind.Group{
		InAll: true,
		Title: msg.Both{Russian: "Из сборников и пробных работ", English: "From collections and mock exams"},
	}
)

// What the families' lists of moves are made of, by level.
var (
	justOne  = kind.UpTo(1, 1, 1, 2)
	oneOrTwo = kind.ByLevel{{Lo: 1, Hi: 1}, {Lo: 1, Hi: 2}, {Lo: 2, Hi: 3}}
	justTwo  = kind.UpTo(2, 2, 2, 3)

	amounts      = kind.UpTo(1, 6, 6, 7)
	smallAmounts = kind.UpTo(1, 4, 4, 5)
	factors      = kind.UpTo(2, 3, 4, 5)
	smallFactors = kind.UpTo(2, 2, 3, 3)
	// With one amount and a low threshold, the easy level needs these to have enough games.
	wideAmounts = kind.UpTo(1, 7, 6, 7)
	wideFactors = kind.UpTo(2, 4, 4, 5)

	onePileMoves = kind.MovePool{Sign: "+", Count: oneOrTwo, Amounts: amounts, Factors: factors}
	threeMoves   = kind.MovePool{Sign: "+", Count: justTwo, Amounts: amounts, Factors: factors}
	// A ban on repeats leaves layers of one to three values, unless the amounts are large.
	threeLongMoves = kind.MovePool{Sign: "+", Count: justTwo, Amounts: kind.UpTo(1, 8, 12, 12), Factors: factors}
)

var families = []*kind.Family{
	{
		Name: "one-pile", Group: exam,
		Title: msg.Both{Russian: "Одна куча растёт", English: "One growing pile"},
		Sizes: kind.Bands(16, 40, 170, 600),
		Moves: kind.MovePool{Sign: "+", Count: oneOrTwo, Amounts: wideAmounts, Factors: wideFactors},
		Draft: growing,
		Slots: onePileSlots, Usual: 35,
	},
	{
		Name: "two-piles", Group: exam,
		Title:  msg.Both{Russian: "Две кучи растут", English: "Two growing piles"},
		Sizes:  kind.Bands(25, 50, 260, 450),
		Moves:  kind.MovePool{Sign: "+", Count: justOne, Amounts: smallAmounts, Factors: factors},
		Extras: []span.Span{{Lo: 3, Hi: 17}},
		Draft:  growing,
		Slots:  twoPileSlots, Usual: 35,
	},
	{
		Name: "one-pile-down", Group: exam,
		Title: msg.Both{Russian: "Одна куча убывает", English: "One shrinking pile"},
		Sizes: kind.Bands(2, 11, 90, 300),
		Moves: kind.MovePool{
			Sign: "-", Count: oneOrTwo, Amounts: kind.ByLevel{{Lo: 1, Hi: 8}, {Lo: 2, Hi: 8}, {Lo: 2, Hi: 8}},
			Factors: kind.UpTo(2, 5, 5, 5), Roundings: []string{""},
		},
		Draft: shrinking,
		Slots: downSlots, Usual: 38,
	},
	{
		Name: "two-piles-down", Group: exam,
		Title: msg.Both{Russian: "Две кучи убывают", English: "Two shrinking piles"},
		Sizes: kind.Bands(12, 20, 80, 200),
		Moves: kind.MovePool{
			Sign: "-", Count: justOne, Amounts: kind.UpTo(1, 5, 5, 6),
			Factors: kind.UpTo(2, 3, 3, 3), Roundings: []string{"", " up"},
		},
		Extras: []span.Span{{Lo: 8, Hi: 40}},
		Draft:  shrinking,
		Slots:  downSlots, Usual: 38,
	},
	{
		Name: "overshoot", Group: collections, Special: true,
		Title:  msg.Both{Russian: "Перебор проигрывает", English: "Overshooting loses"},
		Sizes:  kind.Bands(14, 25, 100, 250),
		Moves:  onePileMoves,
		Extras: []span.Span{{Lo: 2, Hi: 8}},
		Draft:  overshooting,
		Slots:  collectionSlots,
	},
	{
		Name: "misere", Group: collections, Special: true,
		Title: msg.Both{Russian: "Последний ход проигрывает", English: "The last move loses"},
		Sizes: kind.Bands(16, 40, 150, 400),
		Moves: onePileMoves,
		Draft: growingWith(func(t *game.Task) { t.LastWins = "False" }),
		Slots: collectionSlots,
	},
	{
		Name: "no-repeat", Group: collections, Special: true,
		Title: msg.Both{Russian: "Без повтора хода соперника", English: "No repeating the opponent"},
		Sizes: kind.Bands(16, 35, 150, 400),
		Moves: threeLongMoves,
		Draft: growingWith(func(t *game.Task) { t.NoRepeat = rules.NoRepeatOpponent }),
		Slots: collectionSlots,
	},
	{
		Name: "no-repeat-own", Group: collections, Special: true,
		Title: msg.Both{Russian: "Без повтора своего хода", English: "No repeating oneself"},
		Sizes: kind.Bands(16, 45, 150, 400),
		Moves: threeMoves,
		Draft: growingWith(func(t *game.Task) { t.NoRepeat = rules.NoRepeatOwn }),
		Slots: collectionSlots,
	},
	{
		Name: "add-other", Group: collections, Special: true,
		Title:  msg.Both{Russian: "Прибавить другую кучу", English: "Add the other pile"},
		Sizes:  kind.Bands(20, 45, 140, 260),
		Moves:  kind.MovePool{Sign: "+", Count: justOne, Amounts: smallAmounts, Own: "+other"},
		Extras: []span.Span{{Lo: 4, Hi: 12}},
		Draft:  growing,
		Slots:  collectionSlots,
	},
	{
		Name: "product", Group: collections, Special: true,
		Title:  msg.Both{Russian: "Произведение куч", English: "The piles' product"},
		Sizes:  kind.Bands(30, 80, 400, 800),
		Moves:  kind.MovePool{Sign: "+", Count: justOne, Amounts: smallAmounts, Factors: kind.UpTo(2, 2, 2, 3)},
		Extras: []span.Span{{Lo: 2, Hi: 6}},
		Draft:  toAProduct,
		Slots:  collectionSlots,
	},
	{
		Name: "three-piles", Group: collections, Special: true,
		Title:  msg.Both{Russian: "Три кучи", English: "Three piles"},
		Sizes:  kind.Bands(30, 55, 130, 200),
		Moves:  kind.MovePool{Sign: "+", Count: kind.UpTo(1, 1, 1, 1), Amounts: smallAmounts, Factors: smallFactors},
		Extras: []span.Span{{Lo: 2, Hi: 5}, {Lo: 6, Hi: 9}},
		Draft:  growing,
		Slots:  collectionSlots,
	},
	{
		Name: "larger-smaller", Group: collections, Special: true,
		Title:  msg.Both{Russian: "Большая и меньшая кучи", English: "The larger and the smaller pile"},
		Sizes:  kind.Bands(20, 40, 110, 200),
		Moves:  kind.MovePool{Sign: "+", Count: oneOrTwo, Amounts: smallAmounts, Factors: smallFactors},
		Extras: []span.Span{{Lo: 5, Hi: 18}},
		Draft:  growingWith(splitBySize),
		Slots:  collectionSlots,
	},
	{
		Name: "restricted", Group: collections, Special: true,
		Title:  msg.Both{Russian: "Чётность или запас камней", English: "Parity or a limited stock"},
		Sizes:  kind.Bands(16, 35, 130, 300),
		Moves:  threeMoves,
		Extras: []span.Span{{Lo: 0, Hi: 3}},
		Draft:  restricted,
		Slots:  collectionSlots,
	},
	{
		Name: "pass", Group: collections, Special: true,
		Title: msg.Both{Russian: "Один пропуск хода", English: "One pass"},
		Sizes: kind.Bands(16, 45, 130, 300),
		Moves: kind.MovePool{Sign: "+", Count: oneOrTwo, Amounts: amounts, Factors: factors, Own: "pass once"},
		Draft: growing,
		Slots: collectionSlots,
	},
}

func itoa(n int64) string { return strconv.FormatInt(n, 10) }

// layout makes a start of the fixed piles followed by S, and names the total of the piles.
func layout(fixed []int64) (start, total string, stones int64) {
	for _, n := range fixed {
		start += itoa(n) + ", "
		stones += n
	}
	return start + "S", [...]string{"a", "a + b", "a + b + c"}[len(fixed)], stones
}

// growing makes a game that ends when the total reaches the threshold; the extras are its fixed piles.
func growing(d kind.Draw) (game.Task, bool) {
	start, total, stones := layout(d.Extras)
	return game.Task{
		Moves: d.Moves, End: total + " >= " + itoa(d.Threshold), Start: start,
		Vary: []game.Unknown{{Name: "S", Range: "1.." + itoa(d.Threshold-stones-1)}},
	}, d.Threshold > 3*stones+2
}

func growingWith(change func(*game.Task)) func(kind.Draw) (game.Task, bool) {
	return func(d kind.Draw) (game.Task, bool) {
		task, ok := growing(d)
		change(&task)
		return task, ok
	}
}

func splitBySize(task *game.Task) {
	task.Moves = slices.Clone(task.Moves)
	for i, m := range task.Moves {
		task.Moves[i].Short = "larger: " + m.Short
		if strings.HasPrefix(m.Short, "*") {
			task.Moves[i].Short = "smaller: " + m.Short
		}
	}
}

func shrinking(d kind.Draw) (game.Task, bool) {
	start, total, stones := layout(d.Extras)
	task := game.Task{
		Moves: d.Moves, End: total + " <= " + itoa(d.Threshold), Start: start,
		Vary: []game.Unknown{{Name: "S", Range: itoa(d.Threshold-stones+1) + ".."}},
	}
	if len(d.Extras) == 0 {
		return task, true
	}
	// Exam statements are silent on dividing a pile of 0 or 1, so neither
	// pile may get that low while Petya still has a move to make.
	least := stones
	for range 2 {
		before := least
		for _, source := range d.Moves {
			if m, err := rules.ParseMove(source, 2); err == nil {
				least = min(least, m.Result(before, m.Amount.Hi))
			}
		}
	}
	return task, least >= 2 && stones <= d.Threshold-3
}

// overshooting puts the upper bound so many tenths past the threshold.
func overshooting(d kind.Draw) (game.Task, bool) {
	task, _ := growing(kind.Draw{Moves: d.Moves, Threshold: d.Threshold})
	task.LastWins = "a <= " + itoa(d.Threshold+d.Threshold*d.Extras[0]/10)
	return task, true
}

func toAProduct(d kind.Draw) (game.Task, bool) {
	task, _ := growing(d)
	top := (d.Threshold - 1) / d.Extras[0]
	task.End, task.Vary[0].Range = "a * b >= "+itoa(d.Threshold), "1.."+itoa(top)
	return task, top > 1
}

// restricted takes 0 or 1 for the parity of a move's result, and more for a stock so many eighths past the threshold.
func restricted(d kind.Draw) (game.Task, bool) {
	task, _ := growing(kind.Draw{Moves: d.Moves, Threshold: d.Threshold})
	task.Allow = "a % 2 == " + itoa(d.Extras[0])
	if d.Extras[0] > 1 {
		task.Allow = "a <= " + itoa(d.Threshold+d.Threshold*d.Extras[0]/8)
	}
	return task, true
}
