package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"kucha/internal/app"
	"kucha/internal/base/plaintext"
	"kucha/internal/school"
)

type gridView struct {
	setView
	Labels    []string
	Rows      []gridRow
	Paging    paging
	Conflicts school.Conflicts
}

type gridRow struct {
	// Key starts the names of the row's fields. For a variant's first row it is that number.
	Key   string
	Pupil school.PupilID
	// Sure says that the teacher has been asked about the row's «н».
	Sure bool
	// Fixed says that the name is on a list, and is not edited here.
	Fixed, Absent bool
	Name, Variant gridCell
	Cells         []gridCell
}

// gridCell is a field with what is stored, by which a stale page is known.
type gridCell struct {
	Label, Text, Was    string
	Unasked, Conflicted bool
}

func storedCell(label, text string) gridCell { return gridCell{Label: label, Text: text, Was: text} }

func variantText(number int) string {
	if number == 0 {
		return ""
	}
	return strconv.Itoa(number)
}

func gridPage(r setRequest) error { return r.showGrid(nil, nil) }

// showGrid shows the answers that count, wherever they came from, under any edits that were refused.
func (r setRequest) showGrid(refused []school.Edit, problem error) error {
	const spareRows = 2
	rows, err := r.Grid(r.ctx)
	if err != nil {
		return err
	}
	const mostCells = 3000 // each is two fields, and net/http refuses a form of more than 10,000
	v := gridView{setView: r.tab("tabs.marks"), Labels: r.Set.Labels()}
	v.Paging = r.pagingBy(len(rows), min(pageSize, 1+mostCells/len(v.Labels)))
	keyed := map[int]bool{0: true}
	for i, row := range rows[:v.Paging.To] {
		var key string
		if !keyed[row.Number] {
			key, keyed[row.Number] = strconv.Itoa(row.Number), true
		} else {
			key = fmt.Sprint("p", row.ID)
		}
		if i >= v.Paging.From {
			v.Rows = append(v.Rows, r.gridRow(key, row, v.Labels))
		}
	}
	if errors.As(problem, &v.Conflicts) {
		problem = refuse(http.StatusConflict, "grid.stale")
		if !slices.ContainsFunc(v.Conflicts, func(c school.Conflict) bool { return !c.Absence }) {
			problem = refuse(http.StatusConflict, "grid.absent_sure")
		}
	}
	filled := len(v.Rows)
	addSpare := func() *gridRow {
		v.Rows = append(v.Rows, r.gridRow(fmt.Sprint("new", len(v.Rows)-filled), app.GridRow{}, v.Labels))
		return &v.Rows[len(v.Rows)-1]
	}
	for _, edit := range refused {
		row := v.rowOf(edit)
		if row == nil {
			row = addSpare()
			row.Name.Text = r.value(edit.Row + ":name")
		}
		row.retype(edit, r.value(edit.Row+":variant"), v.Conflicts)
		row.Variant.Conflicted = row.Variant.Conflicted || r.Set.Variant(edit.Variant) == nil
	}
	for range spareRows {
		addSpare()
	}
	return r.page("grid", v, problem)
}

func (r setRequest) gridRow(key string, from app.GridRow, labels []string) gridRow {
	from.Person = cmp.Or(from.Person, &school.Person{Entrant: &school.Entrant{}})
	row := gridRow{
		Key: key, Pupil: from.ID,
		Fixed: from.ID != 0 && !from.Unlisted(), Absent: from.Standing.Absent,
		Name: storedCell("", from.Name), Variant: storedCell("", variantText(from.Number)),
	}
	for _, label := range labels {
		cell := storedCell(label, plaintext.Tidy(from.Standing.Answers[label].Text))
		if variant := r.Set.Variant(from.Number); variant != nil {
			_, asked := variant.Key().Of(label)
			cell.Unasked = !asked
		}
		row.Cells = append(row.Cells, cell)
	}
	return row
}

// rowOf finds where a refused edit belongs now, or is nil.
func (v *gridView) rowOf(edit school.Edit) *gridRow {
	pupil := edit.Pupil
	for _, conflict := range v.Conflicts {
		if conflict.Row == edit.Row {
			pupil = conflict.Pupil
		}
	}
	at := slices.IndexFunc(v.Rows, func(row gridRow) bool {
		isSpare := row.Pupil == 0 && row.Variant.Was == "" // it holds another refused edit
		return !isSpare && row.Pupil == pupil && (pupil != 0 || row.Key == edit.Row)
	})
	if at < 0 {
		return nil
	}
	return &v.Rows[at]
}

func (row *gridRow) retype(edit school.Edit, variant string, conflicts school.Conflicts) {
	conflicted := func(label string) bool {
		return slices.ContainsFunc(conflicts, func(c school.Conflict) bool { return c.Row == edit.Row && c.Label == label })
	}
	asked := func(c school.Conflict) bool { return c.Row == edit.Row && c.Absence }
	row.Sure = edit.Sure || slices.ContainsFunc(conflicts, asked)
	if edit.Name != nil && !row.Fixed {
		row.Name.Text = *edit.Name
	}
	if variant != "" {
		row.Variant.Text, row.Variant.Conflicted = variant, conflicted("")
	}
	for i := range row.Cells {
		if cell, changed := edit.Cells[row.Cells[i].Label]; changed {
			row.Cells[i].Text, row.Cells[i].Conflicted = cell.Text, conflicted(row.Cells[i].Label)
		}
	}
}

func saveGrid(r setRequest) error {
	edits, err := r.gridEdits()
	if err == nil {
		err = r.SaveGrid(edits)
	}
	if err != nil {
		return r.showGrid(edits, err)
	}
	return r.after(nil, "/marks?done=saved")
}
