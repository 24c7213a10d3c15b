package app

import (
	"context"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/school"
)

// Avoid keeps a set's games out of the order.
func (o *Order) Avoid(used *game.Set) {
	for i := range used.Variants {
		for _, v := range used.Variants[i].Whole().Games {
			o.Exclude = append(o.Exclude, v.Task)
		}
	}
}

// Follow makes the order the next work of the class that had a set: it avoids the set's games,
// and, where families take turns, it counts which each pupil has met. Lessons do not count.
func (o *Order) Follow(earlier *game.Set) {
	o.Avoid(earlier)
	if !earlier.Bank && earlier.Order.Lesson == 0 {
		o.earlier = append(o.earlier, earlier)
	}
}

// recall finds who had which paper of an earlier set: by name if both have names, and otherwise by number.
func (o *Order) recall(earlier *game.Set) {
	var work school.Work
	work.ListNames(earlier)
	if !work.HasList() || len(o.Pupils) == 0 {
		if earlier.RetakeOf != "" {
			return // its numbers are not places in the list
		}
		for place := range min(o.Count, generator.MaxVariants) {
			o.meet(place, earlier.Successor(place+1))
		}
		return
	}
	o.recallWork(earlier, &work, work.Namesakes(o.Pupils))
}

// recallWork notes the paper that each pupil of the list has had in a work.
func (o *Order) recallWork(set *game.Set, work *school.Work, pupils []school.PupilID) {
	papers := work.PapersMet()
	for place, pupil := range pupils {
		o.meet(place, set.Variant(papers[pupil]))
	}
}

// meet notes that the pupil at a place in the list has had a paper, if there is one.
func (o *Order) meet(place int, paper *game.Variant) {
	if paper == nil {
		return
	}
	for len(o.Met) <= place {
		o.Met = append(o.Met, map[string]int{})
	}
	for _, v := range paper.Games {
		o.Met[place][v.Family]++
	}
}

// followClass is Follow for all of a class's works, which know their pupils better than by name.
func (w *Workspace) followClass(ctx context.Context, id school.ClassID, o *Order) error {
	class, works, err := w.db.ClassWorks(ctx, id)
	if err != nil {
		return err
	}
	var pupils []school.PupilID
	for _, pupil := range class.Present() {
		pupils = append(pupils, pupil.ID)
	}
	for _, work := range works {
		stored, err := w.stored(ctx, work.Entry)
		if err != nil {
			return err
		}
		o.Avoid(stored.Set)
		if stored.Set.Order.Lesson == 0 {
			o.recallWork(stored.Set, work.Work, pupils)
		}
	}
	return nil
}
