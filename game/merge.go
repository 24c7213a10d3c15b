package game

import (
	"bytes"
	"slices"
)

// A set only grows, but two copies of it may grow apart, and so print different papers under one number.

// IsCopyOf reports whether two sets began as one: with the same papers, under the same names.
func (s *Set) IsCopyOf(other *Set) bool {
	if s.Code != other.Code || s.Bank != other.Bank {
		return false
	}
	alike, shortest := 0, min(len(s.Variants), len(other.Variants))
	for ; alike < shortest; alike++ {
		a, b := &s.Variants[alike], &other.Variants[alike]
		if a.Number != b.Number || !sameTasks(a, b) || s.owner(a) != other.owner(b) {
			break
		}
	}
	if alike == shortest {
		return true
	}
	for ; alike > 0 && !s.Bank; alike-- { // the code is that of the papers that a set began with
		first := Set{Variants: s.Variants[:alike]}
		first.Seal()
		if first.Code == s.Code {
			return true
		}
	}
	return false
}

// owner is the name that a paper bears, or bore until it was replaced.
func (s *Set) owner(v *Variant) string { return s.Successor(v.Number).Student }

func sameTasks(a, b *Variant) bool {
	return slices.EqualFunc(a.Games, b.Games, func(a, b Game) bool {
		return bytes.Equal(object{}.task(&a.Task), object{}.task(&b.Task))
	})
}

// Merged is a set with all the papers of another copy of it.
type Merged struct {
	*Set
	// Numbers leads from the other copy's numbers to those here.
	Numbers map[int]int
	// Added are the papers that were missing, and Newcomers the numbers of those that replace none that was here.
	Added     []Variant
	Newcomers []int
}

// Merge adds the missing papers of another copy under the next numbers. No paper that is here changes its number.
func (s *Set) Merge(other *Set) Merged {
	set := *s
	set.Variants = slices.Clone(s.Variants)
	set.Order.Exclude(other.Order.Excluded)
	m := Merged{Set: &set, Numbers: s.counterparts(other)}
	successors := map[int]bool{} // of papers that were here
	for _, theirs := range other.Variants {
		if m.Numbers[theirs.Number] != 0 || successors[theirs.Number] {
			successors[theirs.ReplacedBy] = true
		}
		if m.Numbers[theirs.Number] == 0 {
			added := Variant{Number: set.NextNumber(), Games: theirs.Games, Passed: theirs.Passed, Hints: theirs.Hints}
			m.Numbers[theirs.Number], set.Variants = added.Number, append(set.Variants, added)
			if !successors[theirs.Number] {
				m.Newcomers = append(m.Newcomers, added.Number)
			}
		}
	}
	for _, theirs := range other.Variants {
		m.follow(theirs, len(s.Variants))
	}
	m.Added = set.Variants[len(s.Variants):]
	return m
}

// follow gives a paper what the other copy knows of it. A pupil who has got a paper in each keeps the one here.
func (m Merged) follow(theirs Variant, old int) {
	ours := m.Variant(m.Numbers[theirs.Number])
	numbers := slices.Concat(ours.PrintedAs, theirs.PrintedAs, []int{theirs.Number})
	slices.Sort(numbers)
	ours.PrintedAs = slices.DeleteFunc(slices.Compact(numbers), func(n int) bool { return n == ours.Number })

	if next := m.Numbers[theirs.ReplacedBy]; ours.ReplacedBy == 0 && next > ours.Number {
		ours.ReplacedBy = next
		if heir := m.Successor(next); heir.Student == "" {
			heir.Student = ours.Student
		}
		ours.Student = ""
	}
	named := func(v Variant) bool { return v.Student == theirs.Student }
	if ours.Number > m.Variants[old-1].Number && ours.Student == "" && !slices.ContainsFunc(m.Variants, named) {
		ours.Student = theirs.Student
	}
}

// counterparts pairs the other copy's papers with those here by their tasks. The teacher's
// own tasks are on many papers, and those are told apart by their names and then by their numbers.
func (s *Set) counterparts(other *Set) map[int]int {
	numbers, taken := map[int]int{}, map[int]bool{}
	sameOwner := func(a, b string) bool { return a == b }
	oneUnnamed := func(a, b string) bool { return a == "" || b == "" }
	for _, fits := range []func(a, b string) bool{sameOwner, oneUnnamed} {
		pair := func(ours, theirs *Variant) {
			free := ours != nil && !taken[ours.Number] && numbers[theirs.Number] == 0
			if free && fits(s.owner(ours), other.owner(theirs)) && sameTasks(ours, theirs) {
				numbers[theirs.Number], taken[ours.Number] = ours.Number, true
			}
		}
		for i := range other.Variants {
			pair(s.Variant(other.Variants[i].Number), &other.Variants[i])
		}
		for i := range other.Variants {
			for j := 0; j < len(s.Variants) && numbers[other.Variants[i].Number] == 0; j++ {
				pair(&s.Variants[j], &other.Variants[i])
			}
		}
	}
	return numbers
}
