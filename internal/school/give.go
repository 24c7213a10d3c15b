package school

import (
	"cmp"
	"slices"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/roster"
)

// ListNames starts a work with the pupils whose names are on a set's papers.
func (w *Work) ListNames(set *game.Set) {
	for i := range set.Variants {
		if v := &set.Variants[i]; v.Student != "" {
			w.addGuest(v.Student, "", v.Number).Listed = true
		}
	}
}

// GiveTo makes a work that has no class this class's. Guests who are its pupils become them, and keep their variants.
// If the papers bear no names, the work is expected of the whole class and, with deal, the variants go round it.
func (w *Work) GiveTo(class Class, set *game.Set, deal bool) error {
	named, own := w.HasList(), w.ByPupil()
	members := make([]Entrant, len(class.Pupils))
	for i, pupil := range class.Pupils {
		members[i] = Entrant{Pupil: pupil}
	}
	// A name that is left of an undone sheet says nothing of its pupil's variant.
	guests := slices.DeleteFunc(slices.Clone(w.Entrants), func(e Entrant) bool {
		return !e.Listed && len(own[e.ID]) > 0 && !slices.ContainsFunc(own[e.ID], func(a *Attempt) bool { return !a.Undone })
	})
	for i, guest := range guests {
		if s := Count(own[guest.ID]); !guest.Listed && s.Answered() {
			guests[i].Variant = s.Variant
		}
	}
	heirs, variants := matchGuests(guests, members)
	if named && len(heirs) == 0 {
		return msg.New("work.other_names", class.Name)
	}
	dealt, papers := 0, set.InUse().Variants
	for i := range members {
		e := &members[i]
		variant, matched := variants[e.ID]
		e.Variant, e.Listed = variant, matched || !named && !e.Left
		if e.Listed && !named && deal {
			e.Variant = cmp.Or(e.Variant, papers[dealt%len(papers)].Number)
			dealt++
		}
	}
	for i, e := range w.Entrants {
		if _, matched := heirs[e.ID]; !matched && !e.Listed && len(own[e.ID]) == 0 {
			heirs[e.ID] = 0 // a pupil of the class that had the work before
		}
		w.Entrants[i].Listed = false // the class is the list now
	}
	w.Entrants = append(members, w.Entrants...)
	w.bequeath(heirs)
	return nil
}

// GiveToSome makes a new work that of some of a class's pupils, who get the set's variants in order.
func (w *Work) GiveToSome(class Class, set *game.Set, pupils []PupilID) error {
	for _, pupil := range class.Pupils {
		w.Entrants = append(w.Entrants, Entrant{Pupil: pupil})
	}
	for i, pupil := range pupils {
		e := w.Entrant(pupil)
		if e == nil {
			return msg.New("class.pupil_gone")
		}
		e.Listed, e.Variant = true, set.Variants[i].Number
	}
	return nil
}

// Called finds the person of exactly this name, a class's pupil before a guest. It is nil if there is none.
func (w *Work) Called(name string) *Entrant {
	key := roster.Key(name)
	at := slices.IndexFunc(w.Entrants, func(e Entrant) bool { return key != "" && roster.Key(e.Name) == key })
	if at < 0 {
		return nil
	}
	return &w.Entrants[at]
}

// Meant is Called, or else the only person whose name this one is short for.
func (w *Work) Meant(name string) *Entrant {
	fits := func(e Entrant) bool { return roster.Key(name) != "" && roster.IsShortFor(name, e.Name) }
	fitting := lists.Filter(w.Entrants, fits)
	if e := w.Called(name); e != nil || len(fitting) != 1 {
		return e
	}
	return w.Entrant(fitting[0].ID)
}

// Holders names the people who were given a variant.
func (w *Work) Holders(variant int) (names []string) {
	for _, e := range w.Entrants {
		if e.Listed && e.Variant == variant {
			names = append(names, e.Name)
		}
	}
	return names
}

// HandedBy names the people whose work on a variant counts.
func (w *Work) HandedBy(variant int) (names []string) {
	own := w.ByPupil()
	for _, e := range w.Entrants {
		if standing := Count(own[e.ID]); standing.Handed() && standing.Variant == variant {
			names = append(names, cmp.Or(e.Name, "—"))
		}
	}
	return names
}

// GivePaper expects the work of one more person. A stranger becomes a guest.
func (w *Work) GivePaper(name string, variant int) {
	e := w.Called(name)
	if e == nil {
		e = w.addGuest(name, "", 0)
	}
	e.Listed, e.Variant = true, variant
}

// Redeal follows a set that has grown: whoever was given a replaced variant has its successor.
// Their answers to the old one, if any, stay under its number.
func (w *Work) Redeal(set *game.Set) {
	for i, e := range w.Entrants {
		if v := set.Successor(e.Variant); v != nil && e.Listed {
			w.Entrants[i].Variant = v.Number
		}
	}
	if len(w.Seats) > 0 {
		w.DealSeats(set)
	}
}

// matchGuests finds which member each guest is, and so each member's variant.
// Namesakes are paired in order, as when the class and the set were made from one list.
func matchGuests(guests, members []Entrant) (heirs map[PupilID]PupilID, variants map[PupilID]int) {
	heirs, variants = map[PupilID]PupilID{}, map[PupilID]int{}
	list := listOf(members)
	free := func(pupil PupilID) bool { _, taken := variants[pupil]; return !taken }
	for _, exactly := range []bool{true, false} {
		for _, guest := range guests {
			people, exact := list.names.Find(guest.Name)
			var heir PupilID
			switch at := slices.IndexFunc(people, free); {
			case heirs[guest.ID] != 0:
			case exactly && exact && at >= 0:
				heir = people[at]
			case !exactly:
				fitting, _ := list.fitting(guest.Name)
				heir = sole(fitting)
				if !free(heir) && variants[heir] != guest.Variant {
					heir = 0
				}
			}
			if heir != 0 {
				heirs[guest.ID], variants[heir] = heir, guest.Variant
			}
		}
	}
	return heirs, variants
}

// TakeFromClass undoes GiveTo. Pupils who have attempts or a variant stay as guests, in case the work comes back.
func (w *Work) TakeFromClass(set *game.Set) {
	own, heirs := w.ByPupil(), map[PupilID]PupilID{}
	members := slices.DeleteFunc(slices.Clone(w.Entrants), func(e Entrant) bool { return e.Guest })
	listed := &Work{Last: w.Last}
	listed.ListNames(set)
	w.Last = listed.Last
	heirsOnPaper, _ := matchGuests(w.Entrants, listed.Entrants)
	w.Entrants = append(listed.Entrants, w.Entrants...)
	for _, e := range members {
		heirs[e.ID] = 0
		if (len(own[e.ID]) > 0 || e.Variant != 0) && heirsOnPaper[e.ID] == 0 {
			heirs[e.ID] = w.addGuest(e.Name, "", e.Variant).ID
		}
	}
	for pupil, heir := range heirsOnPaper {
		heirs[pupil] = heir
	}
	w.bequeath(heirs)
}

// bequeath is transfer for heirs of whom some may come to have two people's works.
func (w *Work) bequeath(heirs map[PupilID]PupilID) {
	own, inherited := w.ByPupil(), map[PupilID]bool{}
	for _, e := range w.Entrants {
		heir := heirs[e.ID]
		if heir == 0 || len(own[e.ID]) == 0 {
			continue
		}
		if inherited[heir] {
			w.give(own[e.ID], w.Entrant(heir))
		}
		for _, a := range own[e.ID] {
			a.Pupil, inherited[heir] = heir, true
		}
	}
	w.transfer(heirs)
}

// Namesakes finds each name's person on the list, or 0. Namesakes are paired in order.
func (w *Work) Namesakes(names []string) []PupilID {
	list, seen, people := listOf(w.Entrants), map[string]int{}, make([]PupilID, len(names))
	for i, name := range names {
		fitting, _ := list.fitting(name)
		if nth := seen[roster.Key(name)]; nth < len(fitting) {
			people[i] = fitting[nth]
		}
		seen[roster.Key(name)]++
	}
	return people
}

// PapersMet has the variant that each person has worked on, as far as is known.
func (w *Work) PapersMet() map[PupilID]int {
	own, papers := w.ByPupil(), map[PupilID]int{}
	for _, e := range w.Entrants {
		if s := Count(own[e.ID]); s.Handed() {
			papers[e.ID] = s.Variant
		} else if !s.Absent {
			papers[e.ID] = e.Variant
		}
	}
	return papers
}

// Dealt is the set as its papers are handed out: a variant for each pupil who has it, under their present name.
func (w *Work) Dealt(set *game.Set) *game.Set {
	holders := map[int][]string{}
	for _, e := range w.Entrants {
		if e.Listed {
			holders[e.Variant] = append(holders[e.Variant], e.Name)
		}
	}
	dealt := *set
	dealt.Variants = nil
	for _, v := range set.Variants {
		names := holders[v.Number]
		if len(names) == 0 {
			names = []string{""}
		}
		for _, v.Student = range names {
			dealt.Variants = append(dealt.Variants, v)
		}
	}
	return &dealt
}
