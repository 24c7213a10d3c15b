package app

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/kind/kinds"
	"kucha/internal/school"
)

// Bar is what keeps a key, with its points and solution, from a code.
type Bar int

// A code shows the key of the paper that counts for its pupil, once the test is released, if they have sat it
// and no test on the same game is unreleased. Each way to fall short of that is a bar.
const (
	NoBar Bar = iota
	NotReleased
	// Undecided is a work that a question to the teacher may yet change.
	Undecided
	NoWork
	// NoAnswers is a row of dashes, which may stand for an absentee.
	NoAnswers
	// OtherPaper is a work that is for another code to show.
	OtherPaper
	// GameInTest is a paper with a game of another test's.
	GameInTest
)

// gate decides which codes of one test show their keys.
type gate struct {
	Stored
	work   *school.Work
	people map[school.PupilID]*school.Person
	tests  []workGames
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

// admission is what a code may show.
type admission struct {
	// Bar keeps the key from the code. For GameInTest, Tests are those in the way.
	Bar   Bar
	Tests []Entry
	// Result is nil unless the pupil has a work that counts, however it came, and it is not Undecided.
	Result    *checker.Result
	Undecided bool
	// Sat says that the pupil has handed in a test, or at least one answer, and Online that a test is what counts.
	Sat, Online bool
}

func (g gate) admit(seat Seat, c *checker.Checker) (a admission, err error) {
	p := g.sitter(seat)
	if a.Undecided = undecided(p); p != nil && !a.Undecided {
		if a.Result, err = p.Mark(c); err != nil {
			return a, err
		}
	}
	if a.Result != nil {
		a.Online = p.Standing.Work != nil && p.Standing.Work.Source == school.FromTest
		a.Sat = a.Online || slices.ContainsFunc(a.Result.Marks, func(m checker.Mark) bool { return !m.Blank })
	}
	elsewhere := a.Result != nil && g.isForAnotherCode(seat, p)
	switch {
	case g.Entry.State != Released:
		a.Bar = NotReleased
	case a.Undecided:
		a.Bar = Undecided
	case a.Result == nil:
		a.Bar = NoWork
	case !a.Sat:
		a.Bar = NoAnswers
	case elsewhere:
		a.Bar = OtherPaper
	default:
		var games []string
		games, err = rulesOf(*g.Set.Variant(p.Standing.Variant))
		if a.Tests = sharing(g.tests, games); a.Tests != nil {
			a.Bar = GameInTest
		}
	}
	if elsewhere {
		a.Result = nil
	}
	return a, err
}

// isForAnotherCode keeps a spare code to its own paper, and a replacement's code fit for sitting it.
func (g gate) isForAnotherCode(seat Seat, p *school.Person) bool {
	hasThatPaper := func(s school.Seat) bool { return s.Pupil == p.ID && s.Variant == p.Standing.Variant }
	return p.Standing.Variant != seat.Variant && (seat.Pupil == 0 || slices.ContainsFunc(g.work.Seats, hasThatPaper))
}

// undecided reports whether the teacher has yet to say which work is a person's, or whose their work is.
func undecided(p *school.Person) bool {
	return p != nil && (p.Waits() || p.Standing.Handed() && !p.Marked())
}

// answeredAfterKey names the pupils whose answers were entered after their code had shown the key to them.
func (s Stored) answeredAfterKey(ctx context.Context, people []*school.Person) (names []string, err error) {
	seats, err := s.w.db.Seats(ctx, s.Entry.ID)
	own := map[school.PupilID][]Seat{}
	for _, seat := range seats {
		pupil := cmp.Or(seat.Pupil, seat.Author)
		own[pupil] = append(own[pupil], seat)
	}
	for _, p := range lists.Filter(people, (*school.Person).Marked) {
		sawKeyFirst := func(seat Seat) bool {
			for variant, when := range seat.Shown {
				if s.Set.Variant(variant).Key().Equal(s.Set.Variant(p.Standing.Variant).Key()) && p.AnsweredAfter(when) {
					return true
				}
			}
			return false
		}
		if slices.ContainsFunc(own[p.ID], sawKeyFirst) {
			names = append(names, p.Name)
		}
	}
	return names, err
}

// KeysOut lists the variants in use with a game whose key some code has shown, in this work or in any other.
func (s Stored) KeysOut(ctx context.Context) (variants []int, err error) {
	if s.testable() != nil {
		return nil, nil
	}
	shown, err := s.w.db.ShownKeys(ctx)
	if err != nil {
		return nil, err
	}
	out := map[string]bool{}
	for _, key := range shown {
		games, err := s.w.gamesOf(ctx, testedSet{key.SetID, key.SetVariants})
		if err != nil {
			return nil, err
		}
		for _, rules := range games[key.Variant] {
			out[rules] = true
		}
	}
	own, err := s.w.gamesOf(ctx, testedSet{s.Entry.ID, s.Entry.Variants})
	for _, v := range s.Set.InUse().Variants {
		if slices.ContainsFunc(own[v.Number], func(rules string) bool { return out[rules] }) {
			variants = append(variants, v.Number)
		}
	}
	return variants, err
}

// Unsat lists the other works that a release would give away: they share a game, and have neither codes nor answers.
func (s Stored) Unsat(ctx context.Context) ([]Entry, error) {
	works, err := s.w.withGames(ctx, s.w.db.Unsat)
	if err != nil {
		return nil, err
	}
	games, err := rulesOf(s.Set.Variants...)
	return sharing(works, games), err
}

// workGames is a work whose games must not be given away, by a key or in practice.
type workGames struct {
	Entry
	rules []string
}

func (w workGames) has(rules string) bool { return slices.Contains(w.rules, rules) }

func sharing(works []workGames, games []string) (entries []Entry) {
	for _, work := range works {
		if slices.ContainsFunc(games, work.has) {
			entries = append(entries, work.Entry)
		}
	}
	return entries
}

func (w *Workspace) unreleased(ctx context.Context) ([]workGames, error) {
	return w.withGames(ctx, w.db.Unreleased)
}

func (w *Workspace) withGames(
	ctx context.Context, list func(context.Context) ([]Entry, error),
) (works []workGames, err error) {
	entries, err := list(ctx)
	for _, entry := range entries {
		games, err := w.gamesOf(ctx, testedSet{entry.ID, entry.Variants})
		if err != nil {
			return nil, err
		}
		works = append(works, workGames{entry, slices.Concat(slices.Collect(maps.Values(games))...)})
	}
	return works, err
}

// testedSet is a set as far as it has grown. It changes in no other way.
type testedSet struct {
	id       int64
	variants int
}

// gamesOf gives the rules of each variant's games.
func (w *Workspace) gamesOf(ctx context.Context, key testedSet) (map[int][]string, error) {
	if games, known := w.testedRules.Load(key); known {
		return games.(map[int][]string), nil
	}
	set, err := w.db.Set(ctx, key.id)
	if err != nil {
		return nil, err
	}
	games := map[int][]string{}
	for _, v := range set.Variants {
		if games[v.Number], err = rulesOf(v); err != nil {
			return nil, err
		}
	}
	w.testedRules.Store(key, games)
	return games, nil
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
