package checker

import (
	"slices"

	"kucha/internal/kind"
)

// noteSwapped notes the wrong answers that are right for another question of the paper, which went without them.
// A lone one may be chance, so it yields to any slip.
func noteSwapped(result *Result, v *variant, given []givenAnswer) {
	type stray struct {
		mark *Mark
		home string
	}
	var strays []stray
	for _, g := range given {
		mark := &result.Marks[g.mark]
		if !mark.faulted() || mark.Note.Kind == kind.Order || !v.parts[mark.Game].asksNumbers(mark.Question) {
			continue
		}
		home := slices.IndexFunc(result.Marks, func(m Mark) bool {
			p := v.parts[m.Game]
			return m.Points == 0 && p.asksNumbers(m.Question) &&
				slices.Equal(sorted(p.key[m.Question].Values), sorted(g.values))
		})
		if home >= 0 {
			strays = append(strays, stray{mark, result.Marks[home].Label})
		}
	}
	for _, s := range strays {
		if note, lone := *s.mark.Note, len(strays) == 1; !lone || note.Kind == kind.WrongLayer {
			note.Kind, note.Home, note.Lone, note.Slip = kind.Swapped, s.home, lone, nil
			s.mark.Note = &note
		}
	}
}

func (p *part) asksNumbers(question int) bool {
	form := p.game.Form(question)
	return form.Notation == nil && !form.Choice && form.Size == 0
}
