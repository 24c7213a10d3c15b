package school

import (
	"cmp"
	"slices"

	"kucha/game"
)

// examine gives each row of a listed pupil the variant that it lacks, or the doubt that it raises.
func (w *Work) examine(set *game.Set, rows []*arrival, before map[PupilID]Standing) {
	listed, only := listOf(w.Entrants).entrants, set.OnlyVariant()
	first, onOwn := map[PupilID]*arrival{}, map[PupilID]bool{}
	for _, row := range rows {
		e, ok := listed[row.Pupil]
		if own := set.Variant(e.Variant); own != nil && slices.Contains(own.PrintedAs, row.Variant) {
			row.Variant = own.Number
		}
		if ok && row.Answered() && row.Variant == e.Variant {
			onOwn[e.ID] = true
		}
	}
	for _, row := range rows {
		e, isListed := listed[row.Pupil]
		if !row.Answered() {
			continue
		}
		standing := before[row.Pupil]
		if row.Variant == 0 {
			row.Dealt = row.paperOf(e, standing, only)
		}
		if !isListed {
			continue
		}
		known := standing.Paper()
		if own := first[e.ID]; own != nil {
			known.Variant, known.Answers = own.Paper(), own.Answers
		}
		var fits bool
		switch {
		case row.Drawn, row.Paper() == 0, row.Paper() == e.Variant, row.Paper() == known.Variant:
			fits = true
		case e.Variant == 0:
			fits = !anyWritten(known.Answers) || mostlySame(known.Answers, row.Answers)
		case set.Successor(row.Paper()).Number == e.Variant: // a replaced paper, until its successor is done
			fits = !onOwn[e.ID] && known.Variant != e.Variant || mostlySame(known.Answers, row.Answers)
		}
		row.Doubt = row.doubt(fits, first[e.ID])
		if row.Doubt == "" && first[e.ID] == nil {
			first[e.ID] = row
		}
	}
	sentAgain := map[PupilID]bool{}
	for _, row := range slices.Backward(rows) {
		row.Harmless = row.Harmless || row.Flaw != nil && sentAgain[row.Pupil]
		sentAgain[row.Pupil] = sentAgain[row.Pupil] || row.Answered() && !row.waits()
	}
}

// paperOf is the variant of a row that gives none: as before, or else the pupil's own.
func (row *arrival) paperOf(e Entrant, standing Standing, only int) int {
	if row.earlier != nil && row.earlier.Pupil == row.Pupil && row.earlier.Paper() != 0 {
		return row.earlier.Paper()
	}
	return cmp.Or(e.Variant, standing.Variant, only)
}

// doubt does not ask again what the teacher has answered about an earlier version.
func (row *arrival) doubt(variantFits bool, first *arrival) Doubt {
	earlier := row.earlier
	if earlier != nil && earlier.Pupil == row.Pupil {
		if earlier.Doubt == Rival || earlier.Doubt == "" && earlier.Paper() == row.Paper() {
			return earlier.Doubt
		}
	}
	switch {
	case !variantFits:
		return OtherVariant
	case first != nil && first.group != "" && row.group != "" && first.group != row.group:
		return OtherGroup
	}
	return ""
}
