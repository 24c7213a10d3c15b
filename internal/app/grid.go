package app

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/intake/answersheet"
	"kucha/internal/school"
)

// GridRow is a person's row in the grid or, with no Person, a variant's that nobody has.
type GridRow struct {
	*school.Person
	// Number is the variant whose key marks the row; 0 if that is yet to be said.
	Number int
}

// Grid lists a row for each person: the class in list order, or else everybody by variant.
func (s Stored) Grid(ctx context.Context) (rows []GridRow, err error) {
	work, err := s.Work(ctx)
	if err != nil {
		return nil, err
	}
	used := map[int]bool{}
	for _, p := range work.People(s.Set) {
		if p.Known() && (p.Name != "" || p.Standing.Answered()) || !p.Guest && !p.Left {
			row := GridRow{Person: p, Number: p.Variant}
			if p.Standing.Answered() {
				row.Number = p.Standing.Variant
			}
			rows, used[row.Number] = append(rows, row), true
		}
	}
	if s.Entry.Class != 0 {
		return rows, nil
	}
	for _, v := range s.Set.InUse().Variants {
		if !used[v.Number] {
			rows = append(rows, GridRow{Number: v.Number})
		}
	}
	place := func(row GridRow) int { return cmp.Or(row.Number, math.MaxInt) } // those without a variant come last
	slices.SortStableFunc(rows, func(a, b GridRow) int { return cmp.Compare(place(a), place(b)) })
	return rows, nil
}

// SaveGrid keeps what the teacher has typed, or else none of it. A stale page gives school.Conflicts.
func (s Stored) SaveGrid(edits []school.Edit) error {
	for i, edit := range edits {
		edits[i].Absent = onlyAbsence(edit)
		if edit.Variant == 0 {
			continue
		}
		v := s.Set.Variant(edit.Variant)
		if v == nil {
			return s.Set.UnknownVariant(edit.Variant)
		}
		for label, cell := range edit.Cells {
			cell.Tick = answersheet.IsTick(cell.Text)
			edit.Cells[label] = cell
			if _, asked := v.Key().Of(label); !asked && cell.Text != "" {
				return msg.New("work.not_asked", edit.Variant, label)
			}
		}
	}
	return s.Change(func(w *school.Work) error { return w.SaveGrid(s.Set, edits) })
}

// onlyAbsence reports whether the teacher has typed «н» into a row, and no answer.
func onlyAbsence(edit school.Edit) (marked bool) {
	for _, cell := range edit.Cells {
		if cell.Text != "" && !answersheet.SaysAbsent(cell.Text) {
			return false
		}
		marked = marked || cell.Text != ""
	}
	return marked
}
