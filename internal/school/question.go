package school

import (
	"cmp"
	"slices"

	"kucha/internal/base/lists"
)

// Topic is what a question is about, and so what its two answers mean.
type Topic string

// The topics.
const (
	// Whose is a stranger's work: yes gives it to the proposed pupil, and no leaves it a guest's.
	Whose Topic = "whose"
	// Doubted is an attempt with a Doubt: yes makes it the pupil's work, and no removes it.
	Doubted Topic = "doubted"
	// Loss is a row or a test that would take answers away: yes lets it, and no keeps them.
	Loss Topic = "loss"
	// Flawed is a row that cannot be marked. It can only be put right or, by no, removed.
	Flawed Topic = "flawed"
)

// Question is something that only the teacher can decide.
type Question struct {
	Topic   Topic
	Person  *Person
	Attempt *Attempt
	// Holder, for a row on another's variant, is a pupil who was given that one and has handed it in.
	// For a stranger who has signed a paper's code, it is the one pupil who was given that paper.
	Holder *Person
}

// Questions lists all that waits, but for the cells that the checker cannot read.
func Questions(people []*Person) (all []Question) {
	holders, given := map[int]*Person{}, map[int][]*Person{}
	for _, p := range people {
		if p.Listed {
			given[p.Variant] = append(given[p.Variant], p)
		}
		if p.Listed && p.Standing.Handed() && p.Standing.Variant == p.Variant {
			holders[p.Variant] = p
		}
	}
	for _, p := range people {
		var unplaced *Attempt
		if p.Stranger {
			unplaced = p.unplaced()
		}
		if unplaced != nil {
			q := Question{Topic: Whose, Person: p, Attempt: unplaced}
			if owners := given[unplaced.Variant]; unplaced.isLine() && unplaced.Variant != 0 && len(owners) == 1 {
				q.Holder = owners[0]
			}
			all = append(all, q)
		}
		for _, a := range p.Standing.Held {
			switch {
			case unplaced != nil && a.lacksVariant():
			case a.unmarkable():
				all = append(all, Question{Topic: Flawed, Person: p, Attempt: a})
			case a.Doubt != "":
				all = append(all, Question{Doubted, p, a, holders[a.Paper()]})
			default:
				all = append(all, Question{Topic: Loss, Person: p, Attempt: a})
			}
		}
	}
	return all
}

// unplaced is the attempt that stands for a stranger's work, or nil if they have none.
func (p *Person) unplaced() *Attempt {
	s := p.Standing
	if slices.ContainsFunc(s.Held, func(a *Attempt) bool { return a.Gone }) {
		return nil // that is asked first
	}
	unexplained := func(c *Person) bool { return !c.Standing.Handed() && !c.Standing.Absent }
	if s.Absent && s.Work != nil && s.Work.SaysAbsent && slices.ContainsFunc(p.Candidates, unexplained) {
		return s.Work
	}
	if !s.Handed() {
		return cmp.Or(lists.Filter(s.Held, (*Attempt).lacksVariant)...)
	}
	if s.Work != nil && s.Work.Answered() {
		return s.Work
	}
	return s.Answer(s.labels()[0]).From
}

func (a *Attempt) lacksVariant() bool { return a.Flaw == nil && a.unmarkable() }

// HasYes reports whether there is a proposal to accept.
func (q Question) HasYes() bool {
	return q.Topic != Flawed && (q.Topic != Whose || q.Person.Proposal() != nil)
}

// Safe reports whether a yes would displace no answer and reward no copying, so that it may be said to many at once.
func (q Question) Safe() bool {
	switch {
	case !q.HasYes(), q.Attempt.Doubt == AfterKey, q.Person.Unnamed():
		return false
	case q.Topic == Whose:
		pupil := q.Person.Proposal()
		return !pupil.Standing.Answered() && len(pupil.Standing.Held) == 0 && len(pupil.Claimants) <= 1 &&
			(q.Holder == nil || q.Holder == pupil)
	}
	return !q.Person.Standing.Answered() && len(q.Person.Standing.Held) == 1 && q.Holder == nil
}

// Offered is what the attempt would give its pupil by itself.
func (q Question) Offered() Standing {
	if q.Topic == Whose && q.Person.Standing.Handed() {
		return q.Person.Standing
	}
	if q.Attempt.Doubt != Rival {
		return Standing{Variant: q.Attempt.Paper(), Answers: q.Attempt.Answers}
	}
	var group []*Attempt
	for _, a := range lists.Filter(q.Person.Attempts, q.Attempt.sharesDoubt) {
		free := *a
		free.Doubt = ""
		group = append(group, &free)
	}
	return Count(group)
}
