package templates

import (
	"bufio"
	"encoding/json"
	"io"

	"kucha/checker"
)

type jsonNote struct {
	Kind    string `json:"kind"`
	Message string `json:"message"`
}

type jsonResult struct {
	Student  string              `json:"student"`
	Variant  int                 `json:"variant"`
	Points   map[string]*int     `json:"points"`
	Total    int                 `json:"total"`
	Notes    map[string]jsonNote `json:"notes"`
	Grade    *int                `json:"grade"`
	Typed    map[string]string   `json:"typed"`
	Key      map[string]string   `json:"key"`
	Row      int                 `json:"row,omitempty"`
	Attempts int                 `json:"attempts"`
}

// ReportJSON writes what check --json prints, a pupil a line, so that it is never whole in memory.
func ReportJSON(w io.Writer, r *checker.Report) error {
	out := bufio.NewWriterSize(w, 1<<16)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_, _ = out.WriteString("{\"results\": [\n") // Flush reports a failed write
	for i := range r.Results {
		result, err := resultJSON(r, &r.Results[i])
		if err != nil {
			return err
		}
		if i > 0 {
			_ = out.WriteByte(',')
		}
		_ = encoder.Encode(result)
	}
	type object = map[string]any
	lists := map[string][]any{"problems": {}, "absent": {}, "warnings": {}, "columns": {}, "tasks": {}, "slips": {}}
	add := func(list string, item any) { lists[list] = append(lists[list], item) }
	for _, p := range r.Problems {
		add("problems", object{"row": p.Row, "student": p.Student, "message": r.Lang.Show(p.Message)})
	}
	for _, name := range r.Absent {
		add("absent", name)
	}
	for _, warning := range r.Warnings {
		add("warnings", r.Lang.Show(warning))
	}
	for _, line := range ColumnLines(r.Columns, r.Lang) {
		add("columns", line)
	}
	for _, t := range r.Tasks {
		add("tasks", object{"label": t.Label, "right": t.Right, "wrong": t.Wrong, "blank": t.Blank, "pending": t.Pending})
	}
	for _, slip := range r.Slips {
		add("slips", object{"kind": slip.Kind, "answers": slip.Answers, "pupils": len(slip.Results)})
	}
	_ = out.WriteByte(']')
	for _, list := range []string{"problems", "absent", "warnings", "columns", "tasks", "slips"} {
		_, _ = out.WriteString(`,"` + list + `": `)
		_ = encoder.Encode(lists[list])
	}
	_, _ = out.WriteString("}\n")
	return out.Flush()
}

func resultJSON(r *checker.Report, result *checker.Result) (jsonResult, error) {
	out := jsonResult{
		Student: result.Student, Variant: result.Variant, Total: result.Total, Row: result.Row, Attempts: result.Attempts,
		Points: map[string]*int{}, Notes: map[string]jsonNote{}, Typed: map[string]string{}, Key: map[string]string{},
	}
	if result.Grade > 0 {
		out.Grade = &result.Grade
	}
	texts, err := MarkTexts(r.Set, result, r.Lang)
	for i, text := range texts {
		mark := &result.Marks[i]
		out.Points[mark.Label], out.Typed[mark.Label], out.Key[mark.Label] = &mark.Points, mark.Cell.Text, text.Key
		if mark.Pending {
			out.Points[mark.Label] = nil
		}
		if mark.Note != nil {
			out.Notes[mark.Label] = jsonNote{mark.Note.Kind, text.Note}
		}
	}
	return out, err
}
