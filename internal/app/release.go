package app

import (
	"cmp"
	"context"
	"slices"

	"kucha/game"
	"kucha/internal/kind/kinds"
	"kucha/internal/school"
)

// Bar is what keeps a key, with its points and solution, from a code.
type Bar int

// A code shows its key once the test is released, if its pupil has a work that counts on that very paper,
// and no test on the same game is unreleased. Each way to fall short of that is a bar.
const (
	NoBar Bar = iota
	NotReleased
	// Undecided is a work that a question to the teacher may yet change.
	Undecided
	NoWork
	OtherPaper
	// GameInTest is a paper with a game of another test's.
	GameInTest
)

// gate decides which codes of one test show their keys.
type gate struct {
	Stored
	work   *school.Work
	people map[school.PupilID]*school.Person
	tests  []unreleased
}

func (s Stored) gate(ctx context.Context) (g gate, err error) {
	g = gate{Stored: s, people: map[school.PupilID]*school.Person{}}
	if g.work, err = s.Work(ctx); err != nil {
		return g, err
	}
	for _, p := range g.work.People(s.Set) {
		g.people[p.ID] = p
	}
	if s.Entry.State == Released {
		g.tests, err = s.w.unreleased(ctx)
	}
	return g, err
}

// sitter is the person whose work a code may show, or nil. A spare code is its submission's author's.
func (g gate) sitter(seat Seat) *school.Person {
	if a := g.work.Attempt(seat.Attempt); seat.Pupil == 0 && (a == nil || a.Removed) {
		return nil
	}
	return g.people[cmp.Or(seat.Pupil, seat.Author)]
}

// bar comes with the tests that are in the way, if it is GameInTest.
func (g gate) bar(seat Seat) (bar Bar, tests []Entry, err error) {
	switch p := g.sitter(seat); {
	case g.Entry.State != Released:
		return NotReleased, nil, nil
	case undecided(p):
		return Undecided, nil, nil
	case p == nil || !p.Standing.Handed():
		return NoWork, nil, nil
	case p.Standing.Variant != seat.Variant:
		return OtherPaper, nil, nil
	}
	games, err := rulesOf(*g.Set.Variant(seat.Variant))
	for _, test := range g.tests {
		if slices.ContainsFunc(games, test.has) {
			bar, tests = GameInTest, append(tests, test.Entry)
		}
	}
	return bar, tests, err
}

// undecided reports whether the teacher has yet to say which work is a person's, or whose their work is.
func undecided(p *school.Person) bool {
	return p != nil && (p.Waits() || p.Standing.Handed() && !p.Marked())
}

// markKeysOut goes by games, since a teacher's own task is handed out under many numbers.
func (s Stored) markKeysOut(places []Place) error {
	var shown []game.Variant
	for _, place := range places {
		if place.KeyShown {
			shown = append(shown, *s.Set.Variant(place.Variant))
		}
	}
	out, err := rulesOf(shown...)
	for i := 0; err == nil && len(out) > 0 && i < len(places); i++ {
		var own []string
		own, err = rulesOf(*s.Set.Variant(places[i].Variant))
		places[i].KeyIsOut = slices.ContainsFunc(own, func(rules string) bool { return slices.Contains(out, rules) })
	}
	return err
}

// unreleased is a test whose games must not be given away, by a key or in practice.
type unreleased struct {
	Entry
	rules []string
}

func (u unreleased) has(rules string) bool { return slices.Contains(u.rules, rules) }

// testedSet is a set as far as it has grown. It changes in no other way.
type testedSet struct {
	id       int64
	variants int
}

func (w *Workspace) unreleased(ctx context.Context) (tests []unreleased, err error) {
	entries, err := w.db.Unreleased(ctx)
	for _, entry := range entries {
		key := testedSet{entry.ID, entry.Variants}
		rules, known := w.testedRules.Load(key)
		if !known {
			set, err := w.db.Set(ctx, entry.ID)
			if err == nil {
				rules, err = rulesOf(set.Variants...)
			}
			if err != nil {
				return nil, err
			}
			w.testedRules.Store(key, rules)
		}
		tests = append(tests, unreleased{entry, rules.([]string)})
	}
	return tests, err
}

// rulesOf tells games by their rules alone: the same rules from another start give the answers away too.
func rulesOf(papers ...game.Variant) (rules []string, err error) {
	for _, paper := range papers {
		for n := range paper.Games {
			g, err := kinds.OfVariant(&paper, n)
			if err != nil {
				return nil, err
			}
			rules = append(rules, g.RulesKey())
		}
	}
	return rules, nil
}
