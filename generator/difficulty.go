package generator

import (
	"slices"

	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/solver/rules"
)

// points are what a variant's measured properties add to its difficulty.
type points struct{ size, branching, depth int }

var sizePoints = [3]int{kind.Easy: 0, kind.Exam: 1, kind.Hard: 3}

func (p points) level() kind.Level { return kind.Level(min(2, (p.size+p.branching+p.depth+1)/2)) }

// score rates a game's size and its count of amounts against its family's. docs/generator.md tells teachers how.
func score(f *kind.Family, size, amounts int64) (p points) {
	switch usual := f.Sizes[kind.Exam]; {
	case size > usual.Hi:
		p.size = sizePoints[kind.Hard]
	case size >= usual.Lo:
		p.size = sizePoints[kind.Exam]
	}
	switch usual := f.Moves.Count[kind.Exam]; {
	case f.Moves.Sign == "":
	case amounts > usual.Hi:
		p.branching = 2
	case amounts > usual.Lo:
		p.branching = 1
	}
	return p
}

// measure is score for a game of piles, where a deep question counts too.
func measure(f *kind.Family, g *rules.Game, questions []*rules.Question) points {
	var amounts int64
	for _, m := range g.Moves {
		if rules.Operations[m.Op].Operand == rules.Stones && !m.Amount.Open() {
			amounts += m.Amount.Len()
		}
	}
	p := score(f, sizeOf(g), amounts)
	deep := func(q *rules.Question) bool { return q.Cond.Reach() >= rules.W(3) }
	if f.Slots != nil && slices.ContainsFunc(questions, deep) {
		p.depth = 1
	}
	return p
}

// atLevel reports whether a game suits the stream. What the teacher has pinned is not held against it.
func (s *stream) atLevel(measured points) bool {
	if s.pins.threshold.Hi > 0 {
		measured.size = sizePoints[s.level]
	}
	if s.pins.moves != nil {
		measured.branching = 0
	}
	return measured.level() == s.level
}

// sizeOf is the threshold or, in a game without one, how many values its longest range has.
func sizeOf(g *rules.Game) int64 {
	if threshold, ok := thresholdOf(g); ok {
		return threshold
	}
	var size int64
	for _, r := range g.Starts.Ranges {
		size = max(size, r.Len()%span.Inf)
	}
	return size
}
