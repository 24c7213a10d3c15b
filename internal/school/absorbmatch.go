package school

import "kucha/internal/intake/roster"

// pairUp pairs the items of two lists that have equal keys, in order, and each item once.
// A key function returns false for an item that is to be left out.
func pairUp[T any, K comparable](ours, theirs []T, ourKey, theirKey func(T) (K, bool), pair func(ours, theirs T)) {
	waiting := map[K][]T{}
	for _, item := range ours {
		if key, ok := ourKey(item); ok {
			waiting[key] = append(waiting[key], item)
		}
	}
	for _, item := range theirs {
		if key, ok := theirKey(item); ok && len(waiting[key]) > 0 {
			pair(waiting[key][0], item)
			waiting[key] = waiting[key][1:]
		}
	}
}

// imprint tells an attempt without its id, which differs from one database to another.
type imprint struct {
	content
	source   Source
	received int64
	pupil    PupilID
}

func (a *Attempt) imprint() imprint {
	return imprint{content: a.content(), source: a.Source, received: a.Received.UnixMicro()}
}

// matchPeople finds those whom the class does not: by name and variant, then
// by who has their answers here, since a guest may have been identified, and last by name alone.
func (m *absorption) matchPeople() {
	taken := map[PupilID]bool{}
	for _, id := range m.People {
		taken[id] = true
	}
	byName := func(key func(Entrant) (signature, bool)) {
		pairUp(m.into.Entrants, m.from.Entrants,
			func(e Entrant) (signature, bool) { k, ok := key(e); return k, ok && !taken[e.ID] },
			func(e Entrant) (signature, bool) { k, ok := key(e); return k, ok && m.People[e.ID] == 0 },
			func(ours, theirs Entrant) { m.People[theirs.ID], taken[ours.ID] = ours.ID, true })
	}
	byName(func(e Entrant) (signature, bool) {
		return signature{roster.Key(e.Name), groupKey(e.Group), e.Variant}, true
	})

	answers := func(a *Attempt) (imprint, bool) { return a.imprint(), a.Answered() }
	pairUp(m.into.Attempts, m.from.Attempts, answers, answers, func(ours, theirs *Attempt) {
		if m.People[theirs.Pupil] == 0 {
			m.People[theirs.Pupil], taken[ours.Pupil] = ours.Pupil, true
		}
	})
	byName(func(e Entrant) (signature, bool) {
		return signature{name: roster.Key(e.Name)}, e.Name != "" && !e.Unlisted()
	})
}

func (m *absorption) matchSheets() {
	type upload struct {
		name     string
		received int64
	}
	key := func(s Sheet) (upload, bool) { return upload{s.Name, s.Received.UnixMicro()}, true }
	pairUp(m.into.Sheets, m.from.Sheets, key, key, func(ours, theirs Sheet) { m.sheets[theirs.ID] = ours.ID })
}

// matchAttempts finds the backup's attempts here, and returns who has live ones that it lacks.
func (m *absorption) matchAttempts() (onlyHere map[PupilID]bool) {
	taken := map[AttemptID]bool{}
	match := func(blur func(*imprint)) {
		key := func(a *Attempt, pupil PupilID) imprint {
			k := a.imprint()
			k.pupil = pupil
			blur(&k)
			return k
		}
		pairUp(m.into.Attempts, m.from.Attempts,
			func(a *Attempt) (imprint, bool) { return key(a, a.Pupil), !taken[a.ID] },
			func(a *Attempt) (imprint, bool) { return key(a, m.People[a.Pupil]), m.attempts[a.ID] == 0 },
			func(ours, theirs *Attempt) { m.attempts[theirs.ID], taken[ours.ID] = ours.ID, true })
	}
	match(func(*imprint) {})
	match(func(k *imprint) { k.pupil = 0 })    // given to somebody else since
	match(func(k *imprint) { k.received = 0 }) // entered on both computers

	onlyHere = map[PupilID]bool{}
	for _, a := range m.into.Attempts {
		if says := a.Answered() || a.Source != FromSheet && a.Source != KeySent; says && a.live() && !taken[a.ID] {
			onlyHere[a.Pupil] = true
		}
	}
	return onlyHere
}
