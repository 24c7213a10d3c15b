package generator

import (
	"context"
	"slices"
	"strconv"

	"kucha/internal/kind"
)

const (
	// classSize is the largest set in which all keys differ and lucky variants are avoided.
	classSize = 200
	// luckTries is how many candidates are compared in search of one that forgives no slip.
	luckTries = 8
	// luckSteps is the dearest game of a model for which that is done: each slip costs as much again.
	luckSteps = 20_000
	// waitingTries bounds the look back at candidates that clashed, to keep a bank linear.
	waitingTries = 64
)

// assembly puts candidates in order under the gates that concern the whole set.
type assembly struct {
	// parts holds the variants of each level, in order; a class set uses only one.
	parts    [3][]*candidate
	games    map[string]gate   // why a game may not be used again
	excluded []string          // the fingerprints of the games that the request excludes, sorted
	keys     map[string]bool   // nil when keys may repeat
	shared   map[string]*tally // by family, and under "" for all
	choices  choices
	placed   int
	progress func(placed int)
}

// around gives the neighbours that a variant would have if inserted at the index of a part.
func (a *assembly) around(part kind.Level, index int) (before, after *candidate) {
	for l := part; l >= 0 && before == nil; l-- {
		if list := a.parts[l]; l == part && index > 0 {
			before = list[index-1]
		} else if l < part && len(list) > 0 {
			before = list[len(list)-1]
		}
	}
	for l := part; l <= kind.Hard && after == nil; l++ {
		if list := a.parts[l]; l == part && index < len(list) {
			after = list[index]
		} else if l > part && len(list) > 0 {
			after = list[0]
		}
	}
	return before, after
}

func (a *assembly) fitsAt(c *candidate, index int) bool {
	before, after := a.around(c.stream.level, index)
	return !clash(c, before) && !clash(c, after)
}

func (c *candidate) keyText() string {
	var text []byte
	for _, answer := range c.key {
		for _, v := range answer.Values {
			text = append(strconv.AppendInt(text, v, 10), ' ')
		}
		text = append(text, '|')
	}
	return string(text)
}

// barred gives the gate that rules a candidate out for good, if any.
func (a *assembly) barred(c *candidate) gate {
	if why := a.games[c.identity]; why != passed {
		return why
	}
	if len(a.excluded) > 0 {
		if _, found := slices.BinarySearch(a.excluded, fingerprint(c.identity)); found {
			return gateExcluded
		}
	}
	if a.keys != nil && !c.mayRepeat && a.keys[c.keyText()] {
		return gateSameKey
	}
	return passed
}

// add appends a variant from the stream to its level's part, and gives it. It is nil if none is left.
func (a *assembly) add(ctx context.Context, s *stream) (*candidate, error) {
	c := a.recall(&s.waiting, waitingTries)
	if c == nil {
		var err error
		if c, err = a.leastLucky(ctx, s); err != nil {
			return nil, err
		}
	}
	if c == nil {
		s.waiting, s.spare = append(s.waiting, s.spare...), nil
		c = a.recall(&s.waiting, len(s.waiting))
	}
	if c != nil {
		a.parts[s.level] = append(a.parts[s.level], c)
	} else if c = a.squeezeIn(s); c == nil {
		return nil, nil
	}
	a.games[c.identity] = gateDistinct
	if a.keys != nil {
		a.keys[c.keyText()] = true
	}
	if c.pattern != nil {
		for _, t := range a.tallies(s) {
			t.add(c)
		}
	}
	a.choices.add(c)
	s.accepted++
	a.placed++
	a.progress(a.placed)
	return c, nil
}

// recall takes one of the last few candidates of a list that now fits at the end.
func (a *assembly) recall(list *[]*candidate, tries int) *candidate {
	for i := len(*list) - 1; i >= 0 && tries > 0; i, tries = i-1, tries-1 {
		c := (*list)[i]
		if why := a.barred(c); why != passed {
			c.stream.rejected[why]++
			*list = slices.Delete(*list, i, i+1)
		} else if !a.guessable(c) && a.fitsAt(c, len(a.parts[c.stream.level])) {
			*list = slices.Delete(*list, i, i+1)
			return c
		}
	}
	return nil
}

func (a *assembly) leastLucky(ctx context.Context, s *stream) (best *candidate, err error) {
	most := luckTries
	if s.oneForm && s.slots != nil && s.avoidLuck {
		most *= 2 // a fresh key is sought too
	}
	for tries := 0; tries < most && (best == nil || best.luck > 0); {
		c, err := s.fresh(ctx)
		if c == nil {
			return best, err
		}
		if why := a.barred(c); why != passed {
			s.reject(why)
			continue
		}
		if !s.word(c) || s.holdsBack(c) {
			s.failures += draftsPerGame
			continue
		}
		if guessable := a.guessable(c); guessable || !a.fitsAt(c, len(a.parts[s.level])) {
			s.failures += draftsPerGame
			if s.avoidLuck && (guessable || c.recipes != nil) { // what waits is taken without regard to luck
				s.spare = append(s.spare, c)
			} else {
				s.waiting = append(s.waiting, c)
			}
			continue
		}
		s.failures = 0
		c.luck = a.staleness(c) + a.choices.excess(c)
		if c.countLuck != nil && (best == nil || c.luck < best.luck) {
			c.luck += c.countLuck() + a.strayPenalty(c)
		}
		tries++
		if best == nil || c.luck < best.luck {
			best, c = c, best
		}
		if c != nil {
			s.spare = append(s.spare, c)
		}
	}
	return best, nil
}

// strayPenalty outweighs any luck while the exam's own forms are below their share. They
// forgive more slips than the others do, and would else be passed over every time.
func (a *assembly) strayPenalty(c *candidate) int {
	if own := a.tallies(c.stream)[0]; !c.usual && 100*own.usual < c.stream.family.Usual*(own.keys+1) {
		return 100
	}
	return 0
}

// squeezeIn serves the last games of a space, which all clash with the last
// variant: one goes between two earlier variants instead.
func (a *assembly) squeezeIn(s *stream) *candidate {
	admitted := slices.DeleteFunc(slices.Clone(s.waiting), a.guessable)
	for index := len(a.parts[s.level]) - 1; index >= 0; index-- {
		for _, c := range admitted[:min(len(admitted), waitingTries)] {
			if a.fitsAt(c, index) {
				a.parts[s.level] = slices.Insert(a.parts[s.level], index, c)
				s.waiting = slices.DeleteFunc(s.waiting, func(other *candidate) bool { return other == c })
				return c
			}
		}
	}
	return nil
}
