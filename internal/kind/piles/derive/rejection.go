package derive

import (
	"cmp"
	"slices"

	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// Rejection says why some values of S are not among a step's. They lie in the layer Taken, or fail the branch
// Failed of a losing layer. With neither, they have no move that would do.
type Rejection struct {
	Values span.Set
	Taken  *Step
	Failed *Branch
}

// Rejections accounts for each unfinished value in the set that is not among the step's.
func (s *Step) Rejections(values span.Set) (all []Rejection) {
	var sets span.Arena
	rest := sets.Minus(sets.Both(values, s.Live), s.Values)
	reject := func(r Rejection) {
		r.Values = sets.Both(r.Values, rest)
		if len(r.Values) > 0 {
			all, rest = append(all, r), sets.Minus(rest, r.Values)
		}
	}
	for _, earlier := range s.Earlier {
		reject(Rejection{Values: earlier.Values, Taken: earlier})
	}
	var failures []Rejection
	for i, b := range s.Branches {
		if s.Every() && b.Into == s.Into {
			failing := sets.Minus(sets.Minus(rest, b.Values), b.Barred)
			failures = append(failures, Rejection{Values: failing, Failed: &s.Branches[i]})
		}
	}
	// After the sieve, the move that rules most values out comes first, so that few need naming.
	slices.SortStableFunc(failures, func(a, b Rejection) int { return cmp.Compare(b.Values.Len(), a.Values.Len()) })
	if sieve, _ := s.Sieve(); s.Every() && sieve != nil {
		reject(Rejection{Values: sets.Minus(sets.Minus(rest, sieve.Values), sieve.Barred), Failed: sieve})
	}
	for _, failure := range failures {
		reject(failure)
	}
	reject(Rejection{Values: rest})
	return all
}

// Rivals is the values that would have been in a question's answer, or changed it, had they met its condition.
func Rivals(q *rules.Question, answer []int64) span.Set {
	var sets span.Arena
	rivals := q.Starts.Ranges[0]
	if q.Report != nil || len(answer) == 0 {
		return sets.One(rivals)
	}
	least, greatest := min(answer[0], answer[len(answer)-1]), max(answer[0], answer[len(answer)-1])
	switch q.Find {
	case rules.Min, rules.Min2:
		rivals.Hi = greatest
	case rules.Max, rules.Max2:
		rivals.Lo = least
	case rules.MinMax:
		return sets.Minus(sets.One(rivals), sets.One(span.Span{Lo: least, Hi: greatest}))
	}
	return sets.One(rivals)
}
