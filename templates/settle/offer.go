package settle

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/internal/kind"
)

// Doubt is a sentence that keeps a statement from being answered.
type Doubt struct {
	reader.Quote
	// Unread is false for a sentence that was read, and is at odds with something.
	Unread bool
	// Options are what it may mean, the likeliest first.
	Options []Option
	// asks is true of a whole question, which cannot be left out.
	asks bool
}

// Tag names the sentence in a choice.
func (d Doubt) Tag() string { return hashOf(d.Text, 5) }

// Option is an answer to a doubt. Means is empty for "it does not change the game".
type Option struct {
	Choice string
	Means  msg.Both
}

func tagOfAll(s reader.Statement) string {
	return hashOf(strings.Join(lists.Map(s.Unread, func(q reader.Quote) string { return q.Text }), "\n\n"), 5)
}

func (t *Text) problems(s reader.Statement) []reader.Problem {
	if s.Whole() {
		return t.check(s)
	}
	return s.Problems
}

// doubts are the unread sentences or, once there are none, those that a problem quotes. They do not overlap.
func (t *Text) doubts(s reader.Statement) (doubts []Doubt) {
	for _, unread := range s.Unread {
		doubts = append(doubts, Doubt{Quote: unread, Unread: true, asks: t.opensQuestion(unread)})
	}
	if doubts != nil {
		return doubts
	}
	for _, p := range t.problems(s) {
		for _, place := range p.Places {
			d := around(s, place.Span)
			if d.Text != "" && !slices.ContainsFunc(doubts, func(o Doubt) bool { return overlap(o.Span, d.Span) }) {
				doubts = append(doubts, d)
			}
		}
	}
	slices.SortFunc(doubts, func(a, b Doubt) int { return a.Start - b.Start })
	return doubts
}

var examHeading, asksWords = regexp.MustCompile(`\b(19|20|21)[.):\s]*$`), regexp.MustCompile(`(?i)` + asking)

// opensQuestion reports whether an unread sentence asks something right under a task's number.
func (t *Text) opensQuestion(unread reader.Quote) bool {
	return examHeading.MatchString(t.Source[max(0, unread.Start-10):unread.Start]) && asksWords.MatchString(unread.Text)
}

func overlap(a, b reader.Span) bool { return a.Start < b.End && b.Start < a.End }

// around is the question that holds a place, or else its sentence.
func around(s reader.Statement, place reader.Span) (d Doubt) {
	for i, q := range s.Questions {
		if overlap(q.Span, place) && s.Task.Ask[i].Text != "" {
			return Doubt{Quote: q.Quote, asks: true}
		}
	}
	for _, phrase := range s.Phrases {
		if d.Text == "" {
			d.Start = phrase.Start
		}
		d.End, d.Text = phrase.End, strings.TrimSpace(d.Text+" "+phrase.Text)
		if strings.TrimRight(phrase.Text, ".?!") == phrase.Text && phrase.Role != reader.RoleHeading {
			continue
		}
		if d.End > place.Start {
			break
		}
		d = Doubt{}
	}
	return d
}

const (
	// mostDoubts get meanings at one time, each after mostTried readings, and mostOffered at most.
	mostDoubts  = 8
	mostTried   = 40
	mostOffered = 8
)

// Offer lists a statement's doubts with their options. A meaning is offered only if the text reads better for it.
func (t *Text) Offer(statement int) (doubts []Doubt) {
	s, tr := t.Statements[statement], t.trial(statement)
	for i, d := range t.doubts(s) {
		without := tr.outcome(d, "")
		if !d.asks && (d.Unread || without.troubles < tr.before.troubles) {
			d.Options = append(d.Options, Option{Choice: d.Tag() + "=" + Nothing})
		}
		if i < mostDoubts {
			d.Options = append(d.Options, tr.options(s, d, without)...)
		}
		doubts = append(doubts, d)
	}
	return doubts
}

// NoneMatters is the choice that says of several unread sentences that none changes the game.
// It is empty where that cannot be so.
func (t *Text) NoneMatters(s reader.Statement) string {
	if len(s.Unread) < 2 || len(s.Task.Moves) == 0 || slices.ContainsFunc(s.Unread, t.opensQuestion) {
		return ""
	}
	return tagOfAll(s) + "=" + Nothing
}

// trial reads a stretch of the source with one sentence replaced.
type trial struct {
	*Text
	stretch reader.Span
	before  outcome
}

// outcome is how a stretch reads: the tasks without their words, and how much is wrong.
type outcome struct {
	tasks                       []game.Task
	unread, conflicts, troubles int
}

func (t *Text) trial(statement int) trial {
	tr := trial{Text: t, stretch: t.Statements[statement].Span}
	if statement > 0 && len(t.Statements[statement].Task.Moves) == 0 { // it may be the rest of the one before
		tr.stretch.Start = t.Statements[statement-1].Start
	}
	tr.before = tr.read(t.Source[tr.stretch.Start:tr.stretch.End])
	return tr
}

func (tr trial) outcome(d Doubt, means string) outcome {
	from, to := min(tr.stretch.Start, d.Start), max(tr.stretch.End, d.End)
	return tr.read(tr.Source[from:d.Start] + means + tr.Source[d.End:to])
}

func (tr trial) read(text string) (o outcome) {
	statements, _ := reader.Read(text) // one that is too long has nothing to offer
	for _, s := range statements {
		problems := slices.Concat(tr.problems(s), s.Unsure)
		o.tasks = append(o.tasks, kind.Bare(s.Task))
		o.unread, o.troubles = o.unread+len(s.Unread), o.troubles+len(s.Unread)+len(problems)
		o.conflicts += len(lists.Filter(problems, func(p reader.Problem) bool { return len(p.Places) > 1 }))
	}
	return o
}

func (tr trial) options(s reader.Statement, d Doubt, without outcome) []Option {
	type tried struct {
		Option
		outcome
	}
	var good []tried
	candidates := meanings(s, d)
	for _, m := range candidates[:min(mostTried, len(candidates))] {
		o := tr.outcome(d, m.Russian)
		better := o.troubles < tr.before.troubles
		if d.Unread {
			better = o.unread < tr.before.unread && o.conflicts <= max(tr.before.conflicts, without.conflicts)
		}
		same := func(other tried) bool { return o.troubles >= other.troubles && reflect.DeepEqual(o.tasks, other.tasks) }
		if better && o.tasks != nil && !same(tried{outcome: without}) && !slices.ContainsFunc(good, same) {
			good = append(good, tried{Option{d.Tag() + "=" + m.code(), m.Both}, o})
		}
	}
	slices.SortStableFunc(good, func(a, b tried) int { return cmp.Compare(a.troubles, b.troubles) })
	return lists.Map(good[:min(mostOffered, len(good))], func(one tried) Option { return one.Option })
}
