package school

import (
	"cmp"
	"slices"
	"strings"

	"kucha/checker"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
)

// Preference says which of a pupil's several works counts.
type Preference string

// The preferences. The empty one is Last.
const (
	First Preference = "first"
	Last  Preference = "last"
	Best  Preference = "best"
)

// ParsePreference reads a preference as a user types it.
func ParsePreference(text string) (Preference, error) {
	known := []string{string(First), string(Last), string(Best)}
	if name := cmp.Or(strings.ToLower(strings.TrimSpace(text)), string(Last)); slices.Contains(known, name) {
		return Preference(name), nil
	}
	return Last, msg.New("check.bad_choice", msg.Clip(text), msg.Suggest(text, known))
}

// Prefer passes over all of each pupil's works but one, for as long as the work is in memory.
func (w *Work) Prefer(preference Preference, c *checker.Checker) (err error) {
	w.preferred = preference
	if preference != First && preference != Best {
		return nil
	}
	for _, own := range w.ByPupil() {
		works := lists.Filter(own, func(a *Attempt) bool { return a.isWork() && !a.waits() })
		if len(works) < 2 {
			continue
		}
		chosen := works[0]
		if preference == Best {
			if chosen, err = best(works, c); err != nil {
				return err
			}
		}
		for _, a := range works {
			a.passedOver = a != chosen && (a.Shot == nil || chosen.Shot == nil)
		}
	}
	return nil
}

// best is the latest of the works that may come to the most, so that a cell that waits is never passed over.
func best(works []*Attempt, c *checker.Checker) (chosen *Attempt, err error) {
	var top checker.Result
	for _, a := range works {
		result, err := c.Mark(checker.Paper{Variant: a.Paper(), Answers: a.Answers})
		if err != nil {
			return nil, err
		}
		if cmp.Or(result.Earned()+result.Pending-top.Earned()-top.Pending, result.Earned()-top.Earned()) >= 0 {
			chosen, top = a, result
		}
	}
	return chosen, nil
}
