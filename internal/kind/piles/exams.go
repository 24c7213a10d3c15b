package piles

import (
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
)

// Exam is the form that tasks 19 to 21 had in one real exam: a family, asked in the first form of each slot.
type Exam struct {
	Name   string
	Title  msg.Both
	Family string
	// Recipe, if set, is how later answers follow from answer 19, whatever the numbers.
	Recipe *msg.Both
	// The numbers lie around those of the published papers. Adds is how many moves add or take stones:
	// one more would make a paper harder than its neighbour's.
	adds                        int64
	threshold, amounts, factors span.Span
	firstPile                   []span.Span
}

// Exams lists the forms, the newest first.
var Exams = []*Exam{
	{
		Name: "demo-2027", Family: "two-piles",
		Title: msg.Both{Russian: "Демоверсия 2027: две кучи растут", English: "The 2027 demo: two growing piles"},
		adds:  1, amounts: kind.Between(1, 4), factors: kind.Between(2, 3),
		threshold: kind.Between(101, 179), firstPile: []span.Span{kind.Between(7, 17)},
	},
	{
		Name: "demo-2026", Family: "one-pile-down",
		Title: msg.Both{Russian: "Демоверсия 2026: одна куча убывает", English: "The 2026 demo: one shrinking pile"},
		adds:  2, amounts: kind.Between(2, 8), factors: kind.Between(3, 4), threshold: kind.Between(11, 45),
		Recipe: &msg.Both{
			Russian: "ответы 20 и 21 почти всегда получаются из ответа 19 прибавлением чисел из ходов",
			English: "answers 20 and 21 are nearly always answer 19 plus the numbers of the moves",
		},
	},
	{
		Name: "demo-2024", Family: "one-pile",
		Title: msg.Both{Russian: "Демоверсия 2024: одна куча растёт", English: "The 2024 demo: one growing pile"},
		adds:  1, amounts: kind.Between(1, 5), factors: kind.Between(2, 3), threshold: kind.Between(101, 179),
		Recipe: &msg.Both{
			Russian: "ответ 21 почти всегда меньше ответа 19 на два хода-прибавления",
			English: "answer 21 is nearly always answer 19 less two adding moves",
		},
	},
}

// ExamOf is the exam that had a family's game; it is nil if none did.
func ExamOf(family string) *Exam {
	if i := slices.IndexFunc(Exams, func(e *Exam) bool { return e.Family == family }); i >= 0 {
		return Exams[i]
	}
	return nil
}

// Sized gives the exam's family with the exam's count of moves at every level, and its numbers at the middle one.
func (e *Exam) Sized(f kind.Family) *kind.Family {
	f.Sizes[kind.Exam], f.Extras = e.threshold, e.firstPile
	f.Moves.Count = kind.UpTo(e.adds, e.adds, e.adds, e.adds)
	f.Moves.Amounts[kind.Exam], f.Moves.Factors[kind.Exam] = e.amounts, e.factors
	return &f
}
