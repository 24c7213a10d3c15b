package generator

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/parallel"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/solver"
)

type streamKey struct {
	family *kind.Family
	level  kind.Level
}

// plan deals the places of a set among families and levels.
type plan struct {
	*Request
	leeway
	assembly
	bounds   pins
	families rotation[*kind.Family]
	levels   rotation[kind.Level]
	// ladder, if a paper's games differ in level, has that of each.
	ladder  []kind.Level
	streams map[streamKey]*stream
	usedUp  []*stream
	// exam is set if the games have the forms of real exams, and names that of each paper's first.
	exam string
	// models has the families that were made of a task.
	models map[*kind.Family]*model
	// papers says what each paper is to have. It is nil where the families only take turns.
	papers [][]place
	// narrowed says that some family was, and applied lists the options that did it.
	narrowed bool
	applied  []string
	// notes are told only if this plan makes the set.
	notes msg.Remarks
}

func newPlan(ctx context.Context, r *Request, l leeway) (p *plan, err error) {
	if err := r.checkSize(); err != nil {
		return nil, err
	}
	p = &plan{Request: r, leeway: l, streams: map[streamKey]*stream{}, models: map[*kind.Family]*model{}}
	if p.bounds, err = parsePins(r); err != nil {
		return nil, err
	}
	mix := "exam"
	if r.Bank {
		mix = "easy:1,exam:2,hard:1"
	}
	if p.levels, err = chooseLevels(cmp.Or(r.Difficulty, mix), r.Bank || r.Games > 1); err != nil {
		return nil, err
	}
	if p.ladder, err = chooseLadder(r, p.levels); err != nil {
		return nil, err
	}
	if r.Count <= classSize {
		p.keys = map[string]bool{}
	}
	p.choices = choices{}
	p.games = make(map[string]gate, r.Count+len(r.Exclude))
	if err := p.layOut(); err != nil {
		return nil, err
	}
	if err := p.checkApplied(); err != nil {
		return nil, err
	}
	p.openStreams()
	places := max(r.Count, len(slices.Concat(p.papers...)))
	p.progress = func(placed int) { r.Progress(0.5 * min(1, float64(placed)/float64(places))) }
	return p, p.exclude(ctx)
}

func (r *Request) checkSize() error {
	most, option := MaxVariants, msg.New("option.variants")
	if r.Bank {
		most, option = MaxBank, msg.New("option.count")
	}
	games := max(1, r.Games, len(r.Models))
	switch err := cmp.Or(game.CheckGames(r.Games), game.CheckGames(games)); {
	case err != nil:
		return err
	case games > 1 && r.Bank:
		return msg.New("paper.not_for_banks")
	case r.Count < 1 || r.Count > most/games:
		return msg.At(option, msg.New("generate.bound", 1, most/games))
	}
	return nil
}

// openStreams opens those that the set is to use. A class is asked to one depth, and a retake as it was before.
func (p *plan) openStreams() {
	for _, at := range slices.Concat(p.papers...) {
		p.stream(at.family, at.level)
	}
	if p.papers == nil {
		for _, f := range p.families {
			for _, l := range p.levels {
				p.stream(f.item, l.item)
			}
		}
	}
	if !p.Bank && p.Again == nil {
		sameDepth(p.streams)
	}
	if p.asksAlike() {
		for _, s := range p.streams {
			p.keepOneForm(s)
		}
	}
}

// stream gives a family's games of one level, going on from where it last stopped.
func (p *plan) stream(f *kind.Family, l kind.Level) *stream {
	if s := p.streams[streamKey{f, l}]; s != nil {
		return s
	}
	s := newStream(p.sized(f, l), l, p.bounds, p.Seed)
	s.avoidLuck, s.alike = p.Count <= classSize && !p.Bank, f.Narrowed && p.stretch
	s.bare, s.layered = s.avoidLuck && len(p.families) > 1, p.staged
	if m := p.models[f]; m != nil {
		s.shapes, s.excused, s.words = m.shapes, m.faults, m.words
		if p.anyStarts {
			s.excused |= finishedStart | startWithoutMove
		}
	}
	if p.bounds.threshold.Hi > 10_000 {
		s.effort = solver.Full
	}
	if s.shapes != nil {
		s.largest = 1 // until the price of a game is known
	}
	p.streams[streamKey{f, l}] = s
	return s
}

// modelFamily makes a family of games like a task, but not the task itself.
func (p *plan) modelFamily(task *game.Task) (*kind.Family, error) {
	m, err := newModel(*task, p.wordsOf(task), p.bounds, p.stretch)
	if err == nil {
		err = p.narrowModel(m, *task)
	}
	if err != nil {
		return nil, err
	}
	p.models[m.family], p.games[m.identity] = m, gateDistinct
	return m.family, nil
}

// dealt has the games of each paper.
func (p *plan) dealt() [][]*candidate {
	if p.papers == nil {
		return slices.Collect(slices.Chunk(slices.Concat(p.parts[:]...), 1))
	}
	papers := make([][]*candidate, len(p.papers))
	for i, paper := range p.papers {
		for _, at := range paper {
			papers[i] = append(papers[i], at.taken)
		}
	}
	return papers
}

// variants numbers what has been placed.
func (p *plan) variants() []game.Variant {
	variants := make([]game.Variant, 0, p.Count)
	for i, paper := range p.dealt() {
		games := make([]game.Game, len(paper))
		for n, c := range paper {
			level := kind.LevelNames[c.level]
			games[n] = game.Game{Family: c.stream.family.Name, Difficulty: level, Task: c.task, Answers: c.key}
		}
		variants = append(variants, game.Variant{Number: i + 1, Games: games})
	}
	return variants
}

func (p *plan) exclude(ctx context.Context) error {
	identities := make([]string, len(p.Exclude))
	err := parallel.For(ctx, len(identities), func(i int) error {
		g, err := kinds.Open(p.Exclude[i])
		if err == nil {
			identities[i] = g.Identity()
		}
		return msg.At(msg.New("option.exclude"), err)
	})
	p.excluded = slices.Clone(p.Excluded)
	for _, identity := range identities {
		p.games[identity], p.excluded = gateExcluded, append(p.excluded, fingerprint(identity))
	}
	slices.Sort(p.excluded)
	p.excluded = slices.Compact(p.excluded)
	return err
}

// fingerprint stands for a game in a set's order. Stored sets have it, so it must not change.
func fingerprint(identity string) string {
	sum := sha256.Sum256([]byte(identity))
	return hex.EncodeToString(sum[:6])
}

// order is what the set keeps of the request.
func (p *plan) order() game.Order {
	order := game.Order{
		Exam: p.exam, Moves: p.Moves, Amounts: p.Amounts, Factors: p.Factors, Threshold: p.Threshold,
		Excluded: p.excluded,
	}
	if chosen := p.chosen(); len(chosen) > 0 {
		order.Options = chosen
	}
	return order
}

func (p *plan) fill(ctx context.Context) error {
	if p.papers != nil {
		return p.fillPapers(ctx)
	}
	var quota [3]int
	for range p.Count {
		quota[p.levels.next()]++
	}
	for l, places := range quota {
		for range places {
			if err := p.place(ctx, p.families.next(), kind.Level(l)); err != nil {
				return err
			}
		}
	}
	if p.Difficulty != "" || len(p.usedUp) > 0 && p.Family != "" && len(p.families) > 1 {
		for _, s := range p.usedUp {
			p.notes.Note(msg.New("generate.share_short", s.family.Name, kind.LevelNames[s.level], s.accepted))
		}
	}
	return nil
}

// place adds one variant, with a guessable key only if there is no other.
func (p *plan) place(ctx context.Context, f *kind.Family, l kind.Level) error {
	err := p.placeStrictly(ctx, f, l)
	if isShort(err) && p.giveWay() {
		return p.place(ctx, f, l)
	}
	return err
}

// giveWay drops a demand that has left the set short, and reports whether there was one.
func (p *plan) giveWay() bool {
	return p.revive(p.relent) || p.revive(p.admitWordless) || p.revive((*stream).admitReserve)
}

// revive goes on with the used-up streams that a concession helps, and reports whether there were any.
func (p *plan) revive(concede func(*stream) bool) bool {
	usedUp := len(p.usedUp)
	p.usedUp = slices.DeleteFunc(p.usedUp, concede)
	return len(p.usedUp) < usedUp
}

// placeStrictly lets a bank fall back on the family's other levels, then on other families.
func (p *plan) placeStrictly(ctx context.Context, f *kind.Family, l kind.Level) error {
	first := p.stream(f, l)
	if c, err := p.addFrom(ctx, first); c != nil || err != nil {
		return err
	}
	if !p.Bank {
		return p.shortage(first)
	}
	for i := range 1 + len(p.families) {
		if i > 0 {
			f = p.families[(i+p.placed)%len(p.families)].item
		}
		for _, other := range []kind.Level{l, kind.Exam, kind.Hard, kind.Easy} {
			if !p.levels.has(other) {
				continue
			}
			if c, err := p.addFrom(ctx, p.stream(f, other)); c != nil || err != nil {
				return err
			}
		}
	}
	if p.placed == 0 {
		return p.shortage(first)
	}
	return msg.Classed(kind.ErrTooFewForBank, "generate.bank_short", p.Count, p.placed)
}

func (p *plan) addFrom(ctx context.Context, s *stream) (*candidate, error) {
	if slices.Contains(p.usedUp, s) {
		return nil, nil
	}
	c, err := p.add(ctx, s)
	if c == nil {
		p.usedUp = append(p.usedUp, s)
	}
	return c, err
}

// shortage names the gate that stopped a stream, and what to relax.
func (p *plan) shortage(s *stream) error {
	if chosen := slices.Sorted(maps.Keys(p.chosen())); s.family.Narrowed && chosen != nil {
		flags := "--" + strings.Join(chosen, ", --")
		return msg.Classed(kind.ErrTooFewGames, "options.short", s.family.Title, s.accepted, flags)
	}
	s.rejected[gateNeighbour] = len(s.waiting)
	worst := gateDistinct
	switch tried := s.accepted + s.rejected[gateDistinct]; {
	case s.accepted == 0:
		worst = mostRejecting(s, gateRules)
	case slices.Max(s.rejected[gateExcluded:]) > 0 && slices.Max(s.rejected[gateExcluded:])*10 >= tried:
		worst = mostRejecting(s, gateExcluded)
	case s.next < s.size: // other games exist, but patience ran out
		worst = gateRules + gate(slices.Index(s.rejected[gateRules:], slices.Max(s.rejected[gateRules:])))
	}
	source, key := msg.New("generate.of_family", s.family.Name), gates[worst].cure
	if p.models[s.family] != nil {
		source = msg.New("generate.of_model")
		if worst < gateDistinct {
			key = "gate.like"
		} else if worst == gateDistinct {
			key = "gate.like_distinct"
		}
	}
	return msg.Classed(kind.ErrTooFewGames, "generate.short",
		source, kind.LevelNames[s.level], s.accepted, gates[worst].name, msg.New(key))
}

// mostRejecting prefers a late gate: the early ones reject many games of any space.
func mostRejecting(s *stream, from gate) gate {
	for g := gateCount - 1; g > from; g-- {
		if s.rejected[g] > 0 && (from == gateRules || s.rejected[g] == slices.Max(s.rejected[from:])) {
			return g
		}
	}
	return from
}
