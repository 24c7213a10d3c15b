package web

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// gridEdits reads the cells that differ from what the page showed, so a stale page undoes nothing.
// It gives them all even with an error, for the page to show again.
func (r setRequest) gridEdits() (edits []school.Edit, problem error) {
	keys := map[string]bool{}
	for field := range r.http.Form {
		if key, _, isCell := strings.Cut(field, ":"); isCell && key != "was" {
			keys[key] = true
		}
	}
	inOrder := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	labels := r.Set.Labels()
	for _, key := range slices.SortedFunc(maps.Keys(keys), inOrder) {
		edit, err := r.gridEdit(key, labels)
		if err != nil || len(edit.Cells) > 0 || edit.Name != nil || edit.Variant != edit.WasVariant {
			edits, problem = append(edits, edit), cmp.Or(problem, err)
		}
	}
	return edits, problem
}

func (r setRequest) gridEdit(key string, labels []string) (edit school.Edit, problem error) {
	edit = school.Edit{
		Row: key, Cells: map[string]school.CellEdit{},
		Pupil: school.PupilID(r.number(key + ":pupil")), Sure: r.value(key+":sure") != "",
	}
	changed := func(field string) (text string, differs bool) {
		if text = r.value(field); len(text) > longestAnswer {
			problem = msg.New("marks.long_answer", longestAnswer)
		}
		return text, r.http.Form.Has(field) && text != r.value("was:"+field)
	}
	if name, differs := changed(key + ":name"); differs {
		edit.Name = &name
	}
	for _, label := range labels {
		field := key + ":answer:" + label
		if text, differs := changed(field); differs {
			edit.Cells[label] = school.CellEdit{Text: text, Was: r.value("was:" + field)}
		}
	}
	edit.Variant, edit.WasVariant = r.number(key+":variant"), r.number("was:"+key+":variant")
	if typed := r.value(key + ":variant"); typed != "" && edit.Variant == 0 {
		problem = msg.New("check.bad_variant", msg.Clip(typed))
	}
	return edit, problem
}
