package school

import (
	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
)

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
	for _, q := range lists.Filter(Questions(w.People(set)), Question.Safe) {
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
			for _, same := range lists.Filter(q.Person.Attempts, q.Attempt.Repeats) {
				same.Accepted = true
			}
			// A later row that has been deleted stays so, though the form's next export has it again.
			if work := q.Person.Standing.Work; work != nil && work.Source == FromSheet && work.line() > q.Attempt.line() {
				for _, same := range lists.Filter(q.Person.Attempts, work.Repeats) {
					same.Removed = true
				}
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
	group := lists.Filter(own, held.sharesDoubt)
	for _, a := range own {
		if !a.waits() && (!held.isLine() || a.ID > held.ID) && !held.leavesPage(a) { // a line may lean on the ones before it
			a.Removed = true
		}
	}
	for _, a := range group {
		a.Accepted, a.Doubt = a.Accepted || a.Doubt != Rival, ""
	}
}
