package school

import (
	"cmp"
	"slices"
	"time"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/intake/roster"
)

// Person is somebody in a work, with what counts for them.
type Person struct {
	*Entrant
	Attempts []*Attempt
	Standing Standing
	// Stranger marks a guest in a work that has a list, until the teacher says who they are.
	// Candidates are the listed people whom they may be.
	Stranger   bool
	Candidates []*Person
	// Claimants are the strangers who may be this pupil, and have handed something in.
	Claimants []*Person
}

// People lists the entrants in their order. It is true until the work is changed.
func (w *Work) People(set *game.Set) []*Person {
	own, people, byID := w.ByPupil(), make([]*Person, len(w.Entrants)), map[PupilID]*Person{}
	for i := range w.Entrants {
		e := &w.Entrants[i]
		people[i] = &Person{Entrant: e, Attempts: own[e.ID], Standing: Count(own[e.ID])}
		if !e.Unlisted() {
			byID[e.ID] = people[i]
		}
	}
	if len(byID) == 0 || len(byID) == len(people) {
		return people
	}
	list := listOf(w.Entrants)
	for _, p := range people {
		p.Stranger = p.Unlisted() && !slices.ContainsFunc(p.Attempts, func(a *Attempt) bool { return a.Given })
		if !p.Stranger {
			continue
		}
		for _, id := range list.candidates(p.Name, list.holdersOf(set, cmp.Or(p.Standing.Variant, p.Variant))) {
			p.Candidates = append(p.Candidates, byID[id])
			if p.Standing.Handed() || p.Standing.Waits() {
				byID[id].Claimants = append(byID[id].Claimants, p)
			}
		}
	}
	return people
}

// Known reports whether the work is expected of the person, or has anything of theirs.
func (p *Person) Known() bool {
	attempts := lists.Filter(p.Attempts, func(a *Attempt) bool { return !a.Undone })
	if p.Listed && !p.Left || len(attempts) == 0 {
		return p.Listed && !p.Left
	}
	last := attempts[len(attempts)-1]
	return !last.Gone || !last.Accepted || p.Standing.Answered()
}

// Proposal is the one pupil whom a stranger is likely to be, or nil.
func (p *Person) Proposal() *Person {
	candidates := p.Candidates
	if len(candidates) > 1 {
		candidates = lists.Filter(candidates, func(c *Person) bool { return !c.Standing.Handed() })
	}
	if len(candidates) != 1 {
		return nil
	}
	return candidates[0]
}

// withheld reports whether a stranger's work may be a listed pupil's missing one, and so gets no mark of its own.
func (p *Person) withheld() bool {
	mayBeTheirs := func(c *Person) bool { return !c.Standing.Handed() || roster.Key(p.Name) == "" }
	return p.Standing.Handed() && slices.ContainsFunc(p.Candidates, mayBeTheirs)
}

// Marked reports whether the person has a work that gets points.
func (p *Person) Marked() bool { return p.Standing.Handed() && !p.withheld() }

// Waits reports whether the person's mark depends on a question to the teacher.
func (p *Person) Waits() bool {
	return p.Standing.Waits() || len(p.Claimants) > 0 && !p.Standing.Handed() && !p.Standing.Absent
}

// Missing reports whether the person has no work, and nothing that may turn out to be one.
// A guest is missing only if a sheet, or the teacher, has said so.
func (p *Person) Missing() bool {
	s := p.Standing
	if s.Handed() || p.Waits() || len(s.Held) > 0 && !s.Absent || !p.Known() || p.Name == "" && !s.Absent {
		return false
	}
	return !p.Unlisted() || len(p.Candidates) == 0 && slices.ContainsFunc(p.Attempts, (*Attempt).live)
}

// AnsweredAfter reports whether the work that counts is new since some moment.
// The same answers uploaded again are not, nor is a small correction to a work that was there and still is.
func (p *Person) AnsweredAfter(moment time.Time) bool {
	earlier := lists.Filter(p.Attempts, func(a *Attempt) bool { return !a.Received.After(moment) })
	for label, cell := range p.Standing.Answers {
		had := func(a *Attempt) bool { return sameAnswer(a.Answers[label], cell) }
		if cell.Text != "" && !slices.ContainsFunc(earlier, had) {
			corrected := func(a *Attempt) bool { return a.live() && mostlySame(p.Standing.Answers, a.Answers) }
			return !slices.ContainsFunc(earlier, corrected)
		}
	}
	return false
}

// Mark is nil for one who has no work that counts.
func (p *Person) Mark(c *checker.Checker) (*checker.Result, error) {
	if !p.Standing.Handed() {
		return nil, nil
	}
	result, err := c.Mark(p.paper())
	p.holdGrade(&result)
	return &result, err
}

// paper lets the checker see if a work entered under another number was done on the pupil's own variant after all.
func (p *Person) paper() checker.Paper {
	paper := p.Standing.Paper()
	if drawn := p.Standing.Work != nil && p.Standing.Work.Drawn; p.Listed && p.Variant != paper.Variant && !drawn {
		paper.Dealt = p.Variant
	}
	paper.Borrowed = p.Listed && p.Variant != paper.Variant || !p.Listed && !p.Guest
	return paper
}

const topGrade = 5

func (p *Person) holdGrade(result *checker.Result) {
	if p.Waits() {
		result.Grade, result.AtBest = 0, topGrade
	}
}

// History lists the attempts that the teacher can choose among. A row that came in several uploads is there once.
func (p *Person) History() []*Attempt {
	if len(p.Attempts) == 1 && !p.Attempts[0].Undone {
		return p.Attempts
	}
	seen := map[content]bool{}
	return lists.Filter(p.Attempts, func(a *Attempt) bool {
		if a.Undone || a.Source != FromSheet {
			return !a.Undone
		}
		repeated := seen[a.content()]
		seen[a.content()] = true
		return !repeated
	})
}

// submissions counts the whole works that the person has handed in; the teacher's typing alone is one.
func (p *Person) submissions() int {
	counts := func(a *Attempt) bool { return !a.Removed && a.Answered() && !a.IsWord() && !a.waits() }
	if len(p.Attempts) == 1 {
		return 1
	}
	if shots := lists.Filter(p.Attempts, func(a *Attempt) bool { return a.isShot() && counts(a) }); len(shots) > 1 {
		rest := Person{Attempts: lists.Filter(p.Attempts, func(a *Attempt) bool { return a.Shot == nil || a == shots[0] })}
		return rest.submissions()
	}
	if !slices.ContainsFunc(p.Attempts, func(a *Attempt) bool { return a.Sheet != p.Attempts[0].Sheet }) {
		return max(1, len(lists.Filter(p.Attempts, counts))) // in one sheet, the same row twice is two submissions
	}
	return max(1, len(lists.Filter(p.History(), counts)))
}

// Lookalike is a person whom a guest may well be, or nil: one on the list, or else an earlier guest on their variant.
func (p *Person) Lookalike(people []*Person) *Person {
	for _, other := range people {
		earlierGuest := p.Unlisted() && other.Unlisted() && other.ID < p.ID && other.Standing.Handed()
		if len(p.Candidates) == 0 && earlierGuest && other.Variant == p.Variant && alike(other.Name, p.Name) {
			return other
		}
	}
	return p.Proposal()
}
