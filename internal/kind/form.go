package kind

import (
	"slices"
	"strings"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
)

// Form is how an answer is written. The zero value is a known count of numbers, ascending.
type Form struct {
	Descending bool
	// List marks an answer whose length the question does not give away.
	List bool
	// Runs marks a list of numbers whose Notation takes ranges: "7, 12–15".
	Runs bool
	// Stage names the question's place in a chain where each link rests on those before it, such as "L1".
	Stage string
	// Notation, if set, stands in for plain numbers. Its values count in any order.
	Notation Notation
	// AnyOf marks a key that lists every right answer, of which one is enough.
	AnyOf bool
	// Size, if set, is how many numbers make an answer where the key has all the right ones. Any so many
	// of its values will do or, if it lists Positions, any one of those.
	Size      int
	Positions bool
	// Choice marks an answer that is one of so few, such as who wins, that pupils share it by chance.
	Choice bool
	// Optional lists, ascending, values that are not in the key, and that an answer may have or lack.
	Optional []int64
	// Recast, if set, takes an answer that is not the key as it stands, in case it is only written another way.
	// It gives the values to mark, or why the teacher must look.
	Recast func(values, key []int64) ([]int64, Reason)
	// Advice, if set, is the key of a hint for a pupil who went wrong, in the place of those about layers.
	Advice string
	// Spellings marks an answer in words, of which one value is enough. It lists the ways to type a value
	// where it must match letter for letter.
	Spellings func(value int64, lang msg.Lang) []string

	lang msg.Lang
}

// Notation writes and reads the values of a key that are codes for something else, such as cells.
type Notation interface {
	Write(values []int64, lang msg.Lang) string
	// Read takes folded text that is neither blank nor a date, and gives its values or why it is unreadable.
	// The key only chooses between readings that the text allows.
	Read(text, label string, key []int64) ([]int64, Reason)
	// Hint tells a pupil how to type the answer where it must match letter for letter.
	Hint(msg.Lang) string
}

// In is the form that writes in a language.
func (f Form) In(lang msg.Lang) Form {
	f.lang = lang
	return f
}

// Accepts reports whether an answer has the right values, whatever their order.
func (f Form) Accepts(values, key []int64) bool {
	if f.Size > 0 {
		one := Form{}.Accepts
		if f.Positions {
			one = slices.Equal
		}
		return slices.ContainsFunc(f.Rights(key), func(right []int64) bool { return one(values, right) })
	}
	if f.AnyOf {
		return len(values) > 0 && !slices.ContainsFunc(values, func(v int64) bool { return !slices.Contains(key, v) })
	}
	sorted := func(list []int64) []int64 { return slices.Sorted(slices.Values(list)) }
	return slices.Equal(values, key) || slices.Equal(sorted(values), sorted(key))
}

// Rights lists the right answers: the key alone, unless the form has a Size.
func (f Form) Rights(key []int64) (answers [][]int64) {
	switch {
	case f.Size == 0 || len(key) <= f.Size:
		return [][]int64{key}
	case f.Size == 1 || f.Positions:
		return slices.Collect(slices.Chunk(key, f.Size))
	}
	for i, first := range key {
		for _, second := range key[i+1:] {
			answers = append(answers, []int64{first, second})
		}
	}
	return answers
}

// Required is an answer without its Optional values.
func (f Form) Required(values []int64) []int64 {
	if f.Optional == nil {
		return values
	}
	return slices.DeleteFunc(slices.Clone(values), func(v int64) bool { return slices.Contains(f.Optional, v) })
}

// Fuller lists the likely right answers besides the key: with the first few Optional values, or the last few.
func (f Form) Fuller(key []int64) (answers [][]int64) {
	add := func(more []int64) { answers = append(answers, slices.Sorted(slices.Values(slices.Concat(key, more)))) }
	for i := range f.Optional {
		add(f.Optional[i:])
		if i > 0 {
			add(f.Optional[:i])
		}
	}
	return answers
}

// Write prints values as a pupil writes them, or a key with several right answers as a choice.
func (f Form) Write(values []int64) string {
	if f.Size == 2 && !f.Positions && len(values) > 2 {
		return f.lang.T("answer.any_two", msg.Join(values, ", "))
	}
	if rights := f.Rights(values); len(rights) > 1 {
		return strings.Join(lists.Map(rights, f.Write), f.lang.T("answer.or"))
	}
	if f.Notation == nil {
		return msg.Join(values, " ")
	}
	return f.Notation.Write(values, f.lang)
}
