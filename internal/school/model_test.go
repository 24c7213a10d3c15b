package school

import (
	"slices"
	"strings"
)

// This file is the rules of docs/classes.md, written down again as plainly as they go.
// sequences_test.go holds the package to it.

var modelKey = [3]string{"7", "10 19", "18"}

const unreadable = "сто"

// modelWork is a row of an upload, or a test. With no cells and no «н» it is a blank row, or one that has gone.
type modelWork struct {
	cells        [3]string
	absent, gone bool
	// upload is 0 for a test. born is the step at which the row's first version came.
	upload, born int
	undone       bool
	// yes and no are the teacher's reply about it.
	yes, no bool
}

func (w *modelWork) answered() bool { return w != nil && (w.upload == 0 || w.cells != [3]string{}) }

// modelFix is a corrected cell. It was typed after so many works, over a text.
type modelFix struct {
	cell, after int
	text, over  string
	// alone says that it is a work even with no row or test under it.
	alone bool
}

type modelPupil struct {
	works []*modelWork
	fixes []modelFix
	// points has the teacher's decision on the unreadable text of each cell.
	points map[int]int
}

type modelStanding struct {
	work, row, asked *modelWork
	fixes            []modelFix
}

func blank(text string) string { return strings.Trim(text, "-") }

func (s modelStanding) under() (cells [3]string) {
	if s.work != nil {
		return s.work.cells
	}
	return cells
}

// shown lays the corrections over the work.
func (s modelStanding) shown(p *modelPupil) (cells [3]string, absent bool) {
	cells, absent = s.under(), s.work != nil && s.work.absent
	for _, fix := range s.fixes {
		if fix.alone || cells != [3]string{} || s.work.answered() {
			if fix.cell >= 0 {
				cells[fix.cell] = fix.text
			}
			absent = absent && fix.after <= slices.Index(p.works, s.work)
		}
	}
	return cells, absent
}

func (s modelStanding) handed(p *modelPupil) bool {
	cells, absent := s.shown(p)
	return !absent && (cells != [3]string{} || s.work != nil && s.work.upload == 0)
}

// after is the standing once a work counts: the corrections stay, but for those whose cell it has changed.
func (s modelStanding) after(w *modelWork) modelStanding {
	next := modelStanding{work: w, row: s.row, asked: s.asked, fixes: slices.Clone(s.fixes)}
	for i, fix := range s.fixes {
		if fix.cell < 0 {
			continue
		}
		text := blank(w.cells[fix.cell])
		if text != blank(fix.over) && (s.work == nil || text != blank(s.under()[fix.cell])) {
			next.fixes[i].cell = -1
		}
	}
	return next
}

func (p *modelPupil) standing() (s modelStanding) {
	for i := 0; i <= len(p.works); i++ {
		for _, fix := range p.fixes {
			if fix.after == i {
				s.fixes = append(s.fixes, fix)
			}
		}
		if i < len(p.works) && !p.works[i].undone {
			s = p.meet(s, p.works[i])
		}
	}
	return s
}

// meet takes in one more work, or asks about it.
func (p *modelPupil) meet(s modelStanding, w *modelWork) modelStanding {
	isRow := w.upload != 0
	if isRow {
		s.asked = nil // a sheet says what it says now
	}
	if w.no || isRow && s.row != nil && s.row.cells == w.cells && s.row.absent == w.absent {
		return s
	}
	next := s
	if w.answered() || w.absent || s.work == nil || s.work.upload != 0 {
		next = s.after(w)
	}
	if isRow {
		next.row = w
	}
	was, _ := s.shown(p)
	now, _ := next.shown(p)
	loses := !next.handed(p) || was != now && s.work != nil && w.born < s.work.born
	for i := range was {
		loses = loses || blank(was[i]) != "" && blank(now[i]) == ""
	}
	if s.handed(p) && loses && !w.yes {
		s.asked = w
		return s
	}
	return next
}

// grades is the least and the most that the pupil's mark can come to; both are 0 with no work.
func (p *modelPupil) grades() (least, most int) {
	s := p.standing()
	if s.asked != nil {
		return 2, 5
	}
	if !s.handed(p) {
		return 0, 0
	}
	least, most = 2, 2 // by the usual scale, each of three points is a grade
	cells, _ := s.shown(p)
	for i, text := range cells {
		points, settled := p.points[i]
		switch {
		case text == modelKey[i]:
			least, most = least+1, most+1
		case text == unreadable && settled:
			least, most = least+points, most+points
		case text == unreadable:
			most++
		}
	}
	return least, most
}
