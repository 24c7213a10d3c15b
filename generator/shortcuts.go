package generator

import (
	"maps"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind/piles"
	"kucha/solver/rules"
)

// shortcut is a way to guess an answer to tasks 19 to 21 without solving the game. With moves −3, −5
// and ÷4, for one, the exam's task 20 is always answer 19 plus 3 and plus 4.
//
// That answer 21 is one move from a number of task 20 is not counted: it is the last step of the solution.
type shortcut int

const (
	// consecutivePair: task 20 is two consecutive numbers.
	consecutivePair shortcut = iota
	// The next three: a number of task 20, or answer 21, is answer 19 give or take the amounts of a move or two.
	lowerByAmounts
	upperByAmounts
	lastByAmounts
	// besideFirst: task 20 begins with answer 19 less one.
	besideFirst
	// firstInPair: answer 19 is one of the numbers of task 20.
	firstInPair
	// nearRangeStart: answer 19 is among the first few values of S.
	nearRangeStart
	shortcutCount
)

// nearness is how far from the start of the range an answer is found by trying values in turn.
const nearness = 4

// pattern is what a key gives away to a pupil who has seen other keys.
type pattern struct {
	open [shortcutCount]bool
	// offsets are the answers to 20 and 21, less answer 19.
	offsets [3]int64
	// counts holds the answers to 19 and 21 that are counts, and zero for those that are not.
	counts [2]int64
}

// recipe is a way to get one of a key's four numbers from an earlier one or, from 0, out of thin air.
type recipe struct {
	from, to int
	// It adds the offset, or else the amounts of a move or two.
	offset    int64
	byAmounts bool
}

// recipesOf lists all that fit a key, which has a pattern.
func recipesOf(g *rules.Game, key game.Answers) (all []recipe) {
	numbers := slices.Concat([]int64{0}, key[0].Values, key[1].Values, key[2].Values)
	for to := range numbers {
		for from := range to {
			offset := numbers[to] - numbers[from]
			all = append(all, recipe{from: from, to: to, offset: offset})
			if from > 0 && isSumOfAmounts(g, max(offset, -offset)) {
				all = append(all, recipe{from: from, to: to, byAmounts: true})
			}
		}
	}
	return all
}

// patternOf is nil for a key that is not a number, a pair and a number.
func patternOf(g *rules.Game, key game.Answers) *pattern {
	if len(key) != 3 || len(key[0].Values) != 1 || len(key[1].Values) != 2 || len(key[2].Values) != 1 {
		return nil
	}
	first, pair, last := key[0].Values[0], key[1].Values, key[2].Values[0]
	p := &pattern{offsets: [3]int64{pair[0] - first, pair[1] - first, last - first}}
	p.open[consecutivePair] = pair[1] == pair[0]+1
	if g.Questions[2].Find == rules.Count {
		p.counts[1] = last
	}
	if g.Questions[0].Find == rules.Count {
		p.counts[0] = first
		return p
	}
	follows := func(answer int64) bool { return isSumOfAmounts(g, max(answer-first, first-answer)) }
	p.open[lowerByAmounts], p.open[upperByAmounts] = follows(pair[0]), follows(pair[1])
	p.open[lastByAmounts] = p.counts[1] == 0 && follows(last)
	p.open[besideFirst] = pair[0] == first-1
	p.open[firstInPair] = slices.Contains(pair, first)
	p.open[nearRangeStart] = !g.Starts.Fixed() && first-g.Starts.Ranges[0].Lo <= nearness
	return p
}

// isSumOfAmounts reports whether one move, or two, add or take so many stones.
func isSumOfAmounts(g *rules.Game, stones int64) bool {
	byStones := func(m *rules.Move) bool { return rules.Operations[m.Op].Operand == rules.Stones }
	for _, m := range g.Moves {
		completes := func(next *rules.Move) bool { return byStones(next) && m.Amount.Lo+next.Amount.Lo == stones }
		if byStones(m) && (m.Amount.Lo == stones || slices.ContainsFunc(g.Moves, completes)) {
			return true
		}
	}
	return false
}

// tally counts the patterns of the keys placed so far. Its limits hold after every key, and so for any size of set.
type tally struct {
	keys    int
	open    [shortcutCount]int
	offsets map[[3]int64]int
	// counts says, for tasks 19 and 21, how many answers have been counts, and how often each number.
	counted [2]int
	counts  [2]map[int64]int
	// usual is how many keys answer the exam's own three questions.
	usual int
	// recipes counts the keys that each one fits.
	recipes map[recipe]int
}

func newTally() *tally {
	return &tally{offsets: map[[3]int64]int{}, recipes: map[recipe]int{}, counts: [2]map[int64]int{{}, {}}}
}

// underHalf is how many of n may be alike: 45%, rounded so that one of one is allowed and never more than half of more.
func underHalf(n int) int { return (9*n + 11) / 20 }

func (t *tally) admits(p *pattern) bool {
	for s, open := range p.open {
		if open && t.open[s] >= underHalf(t.keys+1) {
			return false
		}
	}
	for task, count := range p.counts {
		if count > 0 && t.counts[task][count] >= underHalf(t.counted[task]+1) {
			return false
		}
	}
	return t.offsets[p.offsets] < max(1, (t.keys+1)/10)
}

func (t *tally) add(c *candidate) {
	t.keys++
	t.offsets[c.pattern.offsets]++
	for s, open := range c.pattern.open {
		if open {
			t.open[s]++
		}
	}
	for task, count := range c.pattern.counts {
		if count > 0 {
			t.counted[task]++
			t.counts[task][count]++
		}
	}
	for _, r := range c.recipes {
		t.recipes[r]++
	}
	if c.usual {
		t.usual++
	}
}

// tallies gives those that a stream's keys enter: its own, its family's at all levels, and the whole set's.
func (a *assembly) tallies(s *stream) []*tally {
	if s.tallies == nil {
		if a.shared == nil {
			a.shared = map[string]*tally{"": newTally()}
		}
		if a.shared[s.family.Name] == nil {
			a.shared[s.family.Name] = newTally()
		}
		s.tallies = []*tally{newTally(), a.shared[s.family.Name], a.shared[""]}
	}
	return s.tallies
}

// guessable reports whether the candidate's key would make some shortcut too rewarding.
func (a *assembly) guessable(c *candidate) bool {
	refuses := func(t *tally) bool { return !t.admits(c.pattern) }
	return c.pattern != nil && !c.stream.lenient && slices.ContainsFunc(a.tallies(c.stream), refuses)
}

// staleness is how far the recipes that fit a candidate's key already fit too many of its stream's. How low
// a share can be kept depends on the forms of question, so the least stale of several candidates is taken.
func (a *assembly) staleness(c *candidate) (excess int) {
	for _, r := range c.recipes {
		own := a.tallies(c.stream)[0]
		if r.from == 1 { // it needs only the easy task 19
			excess += 4 * max(0, own.recipes[r]-own.keys/8)
		} else {
			excess += max(0, own.recipes[r]-own.keys/4)
		}
	}
	return excess
}

// rewardsGuessing reports whether one shortcut fits most of the keys, or one set of offsets a quarter.
func (t *tally) rewardsGuessing() bool {
	commonest := slices.Max(slices.AppendSeq([]int{0}, maps.Values(t.offsets)))
	return 2*slices.Max(t.open[:]) > t.keys || 4*commonest > t.keys
}

// noteRecipes tells of keys that can be guessed: for want of other games, or as in the exam whose form they have.
func (p *plan) noteRecipes() {
	for _, s := range p.streams {
		if s.relented && p.tallies(s)[0].rewardsGuessing() {
			p.notes.Note(msg.New("generate.guessable"))
		}
	}
	for _, e := range piles.Exams {
		for _, s := range p.streams {
			if p.Again == nil && p.examOf(s.family) == e && e.Recipe != nil {
				p.notes.Note(msg.New("generate.exam_recipe", e.Name, *e.Recipe, e.Family, s.family.Title))
			}
		}
	}
}

// relent lets a stream that ran short use the games that it held back as guessable, and reports
// whether there were any. A teacher who pins the moves may leave no others.
func (p *plan) relent(s *stream) bool {
	if !slices.ContainsFunc(s.waiting, p.guessable) {
		return false
	}
	s.lenient, s.relented, s.failures = true, true, 0
	return true
}
