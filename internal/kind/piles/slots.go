package piles

import (
	"kucha/internal/kind"
	"kucha/solver/rules"
)

// ask is a way to ask a question, tried first so often.
func ask(weight int, find, where string) kind.Asking {
	return kind.Asking{Find: find, Where: where, Weight: weight}
}

// askFor asks for "the value" or "the two values", and so needs exactly that many.
func askFor(weight, values int, where string) kind.Asking {
	return kind.Asking{Find: rules.All, Where: where, Exactly: values, Weight: weight}
}

// askDeep asks about W3.
func askDeep(weight int, find string) kind.Asking {
	return kind.Asking{Find: find, Where: "W3", Weight: weight, Deep: true}
}

func slot(label string, askings ...kind.Asking) kind.Slot {
	return kind.Slot{Label: label, Askings: askings}
}

// The exam families keep to the forms of the published exams and mock exams, with the exam's own first.
// In a shrinking game those give the same pattern of answers every time, so the others weigh more.
var (
	task20 = slot("20", ask(3, rules.Min2, "W2"), askFor(3, 2, "W2"), ask(2, rules.MinMax, "W2"))
	task21 = slot("21", ask(4, rules.Min, "L2"), askFor(1, 1, "L2"), ask(2, rules.Max, "L2"))
	down19 = slot("19", ask(1, rules.Min, "L1"), ask(12, rules.Max, "blunder"), ask(3, rules.Max, "L1"))
	down20 = slot("20", ask(1, rules.Min2, "W2"), ask(9, rules.MinMax, "W2"))
	down21 = slot("21", ask(1, rules.Min, "L2"), ask(1, rules.Max, "L2"))

	onePileSlots = []kind.Slot{
		slot("19", ask(1, rules.Min, "L1"), askFor(1, 1, "L1"), ask(5, rules.Min, "blunder")), task20, task21,
	}
	twoPileSlots = []kind.Slot{slot("19", ask(1, rules.Min, "blunder")), task20, task21}
	downSlots    = []kind.Slot{down19, down20, down21}
)

// A form that does not suit a game gives way to the next, so the rarely possible ones do not precede the deep ones.
var collectionSlots = []kind.Slot{
	slot("19", ask(3, rules.Min, "blunder"),
		ask(3, rules.Min, "L1"), ask(2, rules.Max, "L1"), askFor(1, 1, "L1"), ask(2, rules.Count, "L1")),
	slot("20", ask(2, rules.Min2, "W2"), ask(2, rules.Max2, "W2"), askFor(1, 2, "W2"), ask(6, rules.MinMax, "W2")),
	slot("21", ask(3, rules.Min, "L2"), ask(4, rules.Max, "L2"), askDeep(1, rules.Min), askDeep(1, rules.Max),
		askFor(1, 1, "L2"), ask(3, rules.Count, "L2")),
}
