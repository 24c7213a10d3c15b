package school

import (
	"cmp"
	"maps"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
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
}

// Questions lists all that waits, but for the cells that the checker cannot read.
func Questions(people []*Person) (all []Question) {
	for _, p := range people {
		var unplaced *Attempt
		if p.Stranger {
			unplaced = p.unplaced()
		}
		if unplaced != nil {
			all = append(all, Question{Whose, p, unplaced})
		}
		for _, a := range p.Standing.Held {
			switch {
			case unplaced != nil && a.lacksVariant():
			case a.unmarkable():
				all = append(all, Question{Flawed, p, a})
			case a.Doubt != "":
				all = append(all, Question{Doubted, p, a})
			default:
				all = append(all, Question{Loss, p, a})
			}
		}
	}
	return all
}

// unplaced is the attempt that stands for a stranger's work, or nil if they have none.
func (p *Person) unplaced() *Attempt {
	s := p.Standing
	if !s.Handed() {
		return cmp.Or(those(s.Held, (*Attempt).lacksVariant)...)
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

// Safe reports whether a yes would displace no answer, so that it may be said to many at once.
func (q Question) Safe() bool {
	switch {
	case !q.HasYes():
		return false
	case q.Topic == Whose:
		pupil := q.Person.Proposal()
		return !pupil.Standing.Answered() && len(pupil.Standing.Held) == 0 && len(pupil.Claimants) == 1
	}
	return !q.Person.Standing.Answered() && len(q.Person.Standing.Held) == 1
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
	for _, a := range those(q.Person.Attempts, q.Attempt.sharesDoubt) {
		free := *a
		free.Doubt = ""
		group = append(group, &free)
	}
	return Count(group)
}

// Text says where the attempt is and what is asked of it.
func (q Question) Text() *msg.Text {
	a := q.Attempt
	if a.Flaw != nil {
		return msg.New("check.verbatim", *a.Flaw)
	}
	var who any = msg.Clip(q.Person.Name)
	if who == "" {
		who = msg.New("ask.nameless")
	}
	for _, label := range slices.Sorted(maps.Keys(a.Answers)) {
		if address := a.Answers[label].Address; address != "" {
			return msg.New("common.at", msg.New("ask.in_cell", who, address), q.matter())
		}
	}
	return msg.New("common.at", who, q.matter())
}

func (q Question) matter() *msg.Text {
	a, p := q.Attempt, q.Person
	switch {
	case q.Topic == Whose:
		return p.whoIsThis()
	case q.Topic == Flawed:
		return msg.New("check.no_variant")
	case a.Doubt == OtherVariant:
		return msg.New("ask.other_variant", a.Paper(), cmp.Or(p.Variant, p.Standing.Variant))
	case a.Doubt == OtherGroup:
		return msg.New("ask.other_group", msg.Clip(a.Group))
	case a.Doubt == Rival:
		return msg.New("ask.rival")
	case a.Gone:
		return msg.New("ask.gone")
	case a.SaysAbsent:
		return msg.New("ask.absent")
	}
	var lost []string
	for _, label := range p.Standing.labels() {
		if !plaintext.IsDash(p.Standing.Answers[label].Text) && plaintext.IsDash(a.Answers[label].Text) {
			lost = append(lost, label)
		}
	}
	if lost == nil {
		return msg.New("ask.older")
	}
	return msg.New("ask.lost", lost, len(lost))
}

func (p *Person) whoIsThis() *msg.Text {
	var names []string
	for _, candidate := range p.Candidates {
		names = append(names, msg.Clip(candidate.Name))
	}
	switch proposal := p.Proposal(); {
	case proposal != nil:
		return msg.New("ask.is_this", proposal.Name)
	case names != nil:
		return msg.New("ask.which", msg.SomeOf(names))
	case !p.Standing.Handed():
		return msg.New("check.not_listed")
	}
	return msg.New("ask.stranger")
}

// Reply is the teacher's answer to the question about an attempt. For Whose, a yes names the pupil.
type Reply struct {
	Attempt AttemptID
	Yes     bool
	Pupil   PupilID
}

// Accept is the reply that takes the proposal.
func (q Question) Accept() Reply {
	reply := Reply{Attempt: q.Attempt.ID, Yes: true}
	if q.Topic == Whose && q.HasYes() {
		reply.Pupil = q.Person.Proposal().ID
	}
	return reply
}

// AcceptSafe says yes to every question that is Safe.
func (w *Work) AcceptSafe(set *game.Set) error {
	var replies []Reply
	for _, q := range those(Questions(w.People(set)), Question.Safe) {
		replies = append(replies, q.Accept())
	}
	return w.Answer(set, replies...)
}

// Answer applies replies. If a question is no longer open, the page was stale, and the work must not be kept.
func (w *Work) Answer(set *game.Set, replies ...Reply) error {
	open := map[AttemptID]Question{}
	for _, q := range Questions(w.People(set)) {
		open[q.Attempt.ID] = q
	}
	for _, reply := range replies {
		q, isOpen := open[reply.Attempt]
		delete(open, reply.Attempt)
		switch {
		case !isOpen, reply.Yes && (q.Topic == Flawed || (q.Topic == Whose) != (reply.Pupil != 0)):
			return msg.New("ask.closed")
		case q.Topic == Whose && reply.Yes:
			if err := w.Identify(q.Attempt.Pupil, reply.Pupil); err != nil {
				return err
			}
		case q.Topic == Whose:
			q.Attempt.Given = true
		case !reply.Yes:
			q.Person.decline(q.Attempt)
		case q.Topic == Doubted:
			admit(q.Attempt, q.Person.Attempts)
		default:
			for _, same := range those(q.Person.Attempts, q.Attempt.Repeats) {
				same.Accepted = true
			}
		}
	}
	return nil
}

// decline removes a held attempt, with those that would be asked about in its place.
func (p *Person) decline(held *Attempt) {
	for _, a := range p.Attempts {
		sinceCounted := p.Standing.Work == nil || a.ID > p.Standing.Work.ID
		if a == held || held.sharesDoubt(a) || sinceCounted && held.Repeats(a) {
			a.Removed = true
		}
	}
}

// admit makes a doubted attempt its pupil's work, in place of whatever counted.
func admit(held *Attempt, own []*Attempt) {
	group := those(own, held.sharesDoubt)
	for _, a := range own {
		a.Removed = a.Removed || !a.waits()
	}
	for _, a := range group {
		a.Accepted, a.Doubt = a.Accepted || a.Doubt != Rival, ""
	}
}
