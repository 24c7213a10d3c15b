package school

import (
	"cmp"
	"slices"

	"kucha/game"
	"kucha/internal/base/lists"
)

// authors finds whose an attempt is that bears its paper's code.
type authors struct {
	*list
	work *Work
	set  *game.Set
	// sent has the owner of each attempt that has come by a code, and signed those of each name on a paper.
	sent   map[content]PupilID
	signed map[signature]PupilID
}

func newAuthors(w *Work, set *game.Set) *authors {
	au := &authors{listOf(w.Entrants), w, set, map[content]PupilID{}, map[signature]PupilID{}}
	for _, a := range w.Attempts {
		if !a.Undone && a.Source != KeySent {
			au.remember(a, a.content())
		}
	}
	return au
}

func (au *authors) remember(a *Attempt, said content) {
	if a.isLine() {
		au.sent[said] = a.Pupil
	}
	if a.Variant != 0 {
		au.signed[said.signature] = a.Pupil
	}
}

// find gives the attempt its person, who may be a new guest.
func (au *authors) find(a *Attempt) {
	said := a.content()
	a.Pupil = cmp.Or(au.sent[said], au.holder(a))
	// Where several pupils have one paper, a work with no name may be any one's.
	if a.Pupil == 0 && (a.Student != "" || len(au.holdersOf(au.set, a.Variant)) == 0) {
		a.Pupil = au.signed[said.signature]
	}
	if a.Pupil == 0 {
		a.Pupil = au.work.addGuest(a.Student, "", a.Variant).ID
	}
	au.remember(a, said)
}

// holder is the one pupil who was given the paper. A name chooses among several, or speaks against the one.
func (au *authors) holder(a *Attempt) PupilID {
	holders := au.holdersOf(au.set, a.Variant)
	if a.Student == "" {
		return sole(holders)
	}
	fitting, _ := au.fitting(a.Student)
	return sole(lists.Filter(holders, func(p PupilID) bool { return slices.Contains(fitting, p) }))
}
