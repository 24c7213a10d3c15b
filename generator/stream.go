package generator

import (
	"cmp"
	"context"
	"hash/fnv"
	"math/bits"
	"slices"

	"kucha/game"
	"kucha/internal/base/parallel"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/solver"
)

// patience is how many solved candidates in a row may fail before a space counts
// as used up. Drafts that fail unsolved cost next to nothing, and get more.
const (
	patience      = 1000
	draftsPerGame = 20
	// stepsPerDraft makes a model's dear games use patience up sooner, so that a refusal stays quick.
	stepsPerDraft = 500
	largestBatch  = 512
	stepsPerBatch = 1_000_000
)

// stream goes once through a family's games of one level, in an order set by
// the seed. Candidates are tried in parallel but handed out in that order, so
// neither the cores nor the batch size can change a set.
type stream struct {
	family *kind.Family
	level  kind.Level
	pins   pins
	effort solver.Effort
	// slots are the family's, less the forms that this set does not ask.
	slots   []kind.Slot
	oneForm bool
	// shapes is, for --like, how many values each "all" must find; -1 for a long list.
	shapes []int
	// excused are the faults of the model, if there is one.
	excused   faults
	avoidLuck bool
	// alike lets variants share answers, where a teacher's choices leave no other way.
	alike bool

	lists  [][]game.Move
	ranges []span.Span // the threshold, then the extras
	size   uint64
	seed   uint64
	next   uint64
	batch  int
	// largest bounds the batch: what is left of the last one is wasted work.
	largest int
	tried   []attempt

	rejected [gateCount]int
	failures int // in a row, counted in drafts
	// waiting holds candidates that did not fit the set when their turn came; spare, those that a class passed over.
	waiting, spare []*candidate
	accepted       int
	// tallies limit guessable keys, unless the stream is lenient: it has no choice, or has run short and relented.
	tallies           []*tally
	lenient, relented bool
	// words are a model's. wordless holds the candidates that cannot be told in them, until anyWords will do.
	words    *Words
	wordless []*candidate
	anyWords bool
	// bare wants problems for a circle's sheets, and layered games that have all four layers.
	// Others are held in reserve until the stream has run short.
	bare, layered bool
	reserve       []*candidate
}

// holdsBack puts a candidate in reserve if it is only a last resort. Past its first few problems a family needs
// the begun ones, or the same player would always win.
func (s *stream) holdsBack(c *candidate) bool {
	const bareProblems = 3
	if c.emptyLayer || c.givesAway && s.accepted < bareProblems {
		s.reserve = append(s.reserve, c)
		return true
	}
	return false
}

// admitReserve reports whether there was any.
func (s *stream) admitReserve() bool {
	if s.reserve == nil {
		return false
	}
	s.waiting, s.reserve, s.failures = append(s.reserve, s.waiting...), nil, 0
	return true
}

type attempt struct {
	candidate *candidate
	verdict   gate
	steps     int64
}

func newStream(f *kind.Family, l kind.Level, p pins, seed int64) *stream {
	name := fnv.New64a()
	name.Write([]byte(f.Name + "/" + kind.LevelNames[l]))
	s := &stream{
		family: f, slots: f.Slots, level: l, pins: p, effort: solver.Light, seed: mix(uint64(seed)) ^ name.Sum64(),
		batch: 4, largest: largestBatch, lists: movePool(f.Moves).lists(l, p),
		ranges: append([]span.Span{cmp.Or(p.threshold, f.Sizes[l])}, f.Extras...),
	}
	// With every form fixed, as in a retake, so is the pattern of most keys.
	s.oneForm = !slices.ContainsFunc(f.Slots, func(slot kind.Slot) bool { return len(slot.Askings) > 1 })
	s.lenient = s.oneForm
	size := int64(len(s.lists))
	for _, r := range s.ranges {
		size = span.Times(size, r.Len())
	}
	s.size = uint64(size)
	return s
}

// mix is the finaliser of SplitMix64. The sets of a seed must not depend on a library's generator.
func mix(x uint64) uint64 {
	x += 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// shuffled is the n-th index of a seeded permutation of the space: a Feistel
// network, applied again until it lands inside.
func (s *stream) shuffled(n uint64) uint64 {
	half := (bits.Len64(s.size) + 1) / 2
	mask := uint64(1)<<half - 1
	for {
		left, right := n>>half, n&mask
		for round := range uint64(4) {
			left, right = right, left^mix(s.seed+round<<56^right)&mask
		}
		if n = left<<half | right; n < s.size {
			return n
		}
	}
}

func (s *stream) attempt(n uint64) attempt {
	index := s.shuffled(n)
	random := mix(s.seed ^ index)
	numbers := make([]int64, len(s.ranges))
	for i, r := range s.ranges {
		numbers[i] = r.Lo + int64(index%uint64(r.Len()))
		index /= uint64(r.Len())
	}
	d := kind.Draw{Moves: s.lists[index], Threshold: numbers[0], Extras: numbers[1:]}
	switch task, ok := s.family.Draft(d); {
	case !ok:
		return attempt{verdict: gateDraft}
	case s.slots != nil || s.shapes != nil:
		return s.tryPiles(task, random)
	default:
		return s.try(task, d)
	}
}

// fresh returns the next candidate, or nil when there are no more.
func (s *stream) fresh(ctx context.Context) (*candidate, error) {
	for s.failures < patience*draftsPerGame {
		if len(s.tried) == 0 {
			if s.next == s.size {
				break
			}
			s.batch = min(2*s.batch, s.largest)
			s.tried = make([]attempt, min(uint64(s.batch), s.size-s.next))
			if err := parallel.For(ctx, len(s.tried), func(i int) error {
				s.tried[i] = s.attempt(s.next + uint64(i))
				return nil
			}); err != nil {
				return nil, err
			}
			s.next += uint64(len(s.tried))
		}
		a := s.tried[0]
		if s.shapes != nil {
			s.failures += int(a.steps / stepsPerDraft)
			s.largest = int(min(largestBatch, max(1, stepsPerBatch/(a.steps+1))))
		}
		s.tried = s.tried[1:]
		if a.verdict == passed {
			return a.candidate, nil
		}
		s.reject(a.verdict)
	}
	return nil, nil
}

func (s *stream) reject(verdict gate) {
	s.rejected[verdict]++
	switch verdict {
	case gateDraft:
		s.failures++
	case gateDistinct, gateExcluded: // there are only so many of these
	default:
		s.failures += draftsPerGame
	}
}
