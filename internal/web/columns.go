package web

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/intake/answersheet"
)

// columnsView shows the first rows of a table, for the teacher to say what each column holds.
type columnsView struct {
	setView
	*answersheet.Proposal
	// File is the upload's name, and Kept its key among the pastes.
	File, Kept, Encoding string
	Choices              [][]option
	// Unasked are the tasks for which no column is proposed.
	Unasked []string
	// OtherSet adds the field that vouches for the sheet.
	OtherSet bool
}

func (r setRequest) showColumns(file app.Upload, p *answersheet.Proposal, problem error, otherSet bool) error {
	v := columnsView{
		setView: r.tab("tabs.marks"), Proposal: p, OtherSet: otherSet,
		File: file.Name, Kept: r.pastes.keep(string(file.Data)), Encoding: file.Encoding,
	}
	uses := []option{{"", r.T("columns.skip"), false}, {"name", r.T("column.student"), false}}
	uses = append(uses, option{"variant", r.T("column.variant"), false})
	for _, label := range r.Set.Labels() {
		uses = append(uses, option{label, r.T("solution.task", label), false})
		if p.Options.Columns[label] == "-" {
			v.Unasked = append(v.Unasked, label)
		}
	}
	uses = append(uses, option{"task", r.T("columns.task"), false}, option{"answer", r.T("columns.answer"), false})
	for _, letter := range p.Letters {
		choice := slices.Clone(uses)
		for i := range choice {
			choice[i].Selected = choice[i].Value == p.Use(letter)
		}
		v.Choices = append(v.Choices, choice)
	}
	return r.page("columns", v, problem)
}

// chosenColumns reads the page that showColumns made. A task is left out only if the teacher says so.
func (r setRequest) chosenColumns() map[string]string {
	chosen := map[string][]string{}
	for _, letter := range r.http.Form["letter"] {
		if use := r.value("use:" + letter); use != "" {
			chosen[use] = append(chosen[use], letter)
		}
	}
	columns := map[string]string{}
	for _, what := range append(slices.Collect(maps.Keys(chosen)), "name", "variant") {
		columns[what] = cmp.Or(strings.Join(chosen[what], "+"), "-")
	}
	for _, label := range r.Set.Labels() {
		if chosen[label] == nil && r.value("unasked") != "" {
			columns[label] = "-"
		}
	}
	return columns
}

// keptSheet is the upload that the page of columns was made for.
func (r setRequest) keptSheet() (app.Upload, error) {
	data, found := r.pastes.find(r.value("kept"))
	if !found {
		return app.Upload{}, msg.New("columns.file_gone")
	}
	return app.Upload{Name: msg.Clip(r.value("file")), Data: []byte(data), Encoding: r.value("encoding")}, nil
}
