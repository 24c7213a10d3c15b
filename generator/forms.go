package generator

import (
	"slices"

	"kucha/game"
	"kucha/internal/kind"
	"kucha/internal/kind/piles"
	"kucha/solver/rules"
)

// Which forms of its questions a game of piles is asked in.

// sameDepth narrows the streams of a class set, so that nobody has to look further ahead than a classmate.
// A hard set asks the deep questions if all its families have them; any other set does not.
func sameDepth(streams map[streamKey]*stream) {
	isDeep := func(a kind.Asking) bool { return a.Deep }
	hasDeep := func(slot kind.Slot) bool { return slices.ContainsFunc(slot.Askings, isDeep) }
	deep := true
	for _, s := range streams {
		deep = deep && s.level == kind.Hard && slices.ContainsFunc(s.slots, hasDeep)
	}
	for _, s := range streams {
		s.slots = slices.Clone(s.slots)
		for i, slot := range s.slots {
			kept := slices.DeleteFunc(slices.Clone(slot.Askings), func(a kind.Asking) bool { return a.Deep != deep })
			if len(kept) > 0 {
				s.slots[i].Askings = kept
			}
		}
	}
}

// asksAlike reports whether all pupils get the same forms of question: they do whenever they get the same families.
// A lone paper has nobody to match, and so practice meets every form, except in a lesson.
func (p *plan) asksAlike() bool {
	sameFamilies := len(p.families) == 1 || p.Games > 1
	return p.Again == nil && (p.exam != "" || sameFamilies && !p.Bank && (p.Count > 1 || p.Lesson != 0) && !p.anyForms)
}

// keepOneForm leaves each question of a stream one form: the exam's own in an exam or in a lesson that leads up to
// one, and else the weightiest, which is harder to guess.
func (p *plan) keepOneForm(s *stream) {
	exam := p.examOf(s.family)
	s.slots, s.oneForm = slices.Clone(s.slots), true
	for i, slot := range s.slots {
		kept := slices.MaxFunc(slot.Askings, func(a, b kind.Asking) int { return a.Weight - b.Weight })
		if exam != nil || p.Lesson != 0 && piles.ExamOf(s.family.Name) != nil {
			kept = slot.Askings[0]
		}
		s.slots[i].Askings = []kind.Asking{kept}
	}
	if p.Lesson != 0 || exam != nil && exam.Recipe != nil {
		s.lenient = true
	}
}

// firstAsking picks the form of a question that is tried first: in the family's usual share
// of games the exam's own for every question, and in the rest each by weight.
func (t *trial) firstAsking(question int) int {
	askings := t.slots[question].Askings
	if int(t.random%100) < t.family.Usual {
		return 0
	}
	total := 0
	for _, asking := range askings {
		total += asking.Weight
	}
	left := int(mix(t.random+uint64(question)) % uint64(max(1, total)))
	for i, asking := range askings {
		left -= asking.Weight
		if left < 0 {
			return i
		}
	}
	return 0
}

// askedAsUsual reports whether the questions are the exam's own for the family.
func (t *trial) askedAsUsual() bool {
	return slices.EqualFunc(t.questions, t.slots, func(q *rules.Question, slot kind.Slot) bool {
		return q.Find == slot.Askings[0].Find && q.Where == slot.Askings[0].Where
	})
}

// searchable ends an open range at a round number past the answers if one of
// them is "the largest": a pupil's program has to stop somewhere.
func searchable(g *rules.Game, key game.Answers) []game.Unknown {
	over := g.Starts.Ranges[0]
	largestAsked := func(q *rules.Question) bool {
		return q.Find == rules.Max || q.Find == rules.Max2 || q.Find == rules.MinMax
	}
	if !over.Open() || !slices.ContainsFunc(g.Questions, largestAsked) {
		return g.Task.Vary
	}
	var largest int64
	for _, answer := range key {
		largest = max(largest, slices.Max(answer.Values))
	}
	beyond, unit := largest+largest/4, int64(100)
	for unit*10 <= beyond {
		unit *= 10
	}
	over.Hi = (beyond/unit + 1) * unit
	return []game.Unknown{{Name: g.Starts.Names[0], Range: rules.FormatRange(over, false)}}
}
