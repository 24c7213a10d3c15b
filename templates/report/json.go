package report

import (
	"bufio"
	"encoding/json"
	"io"
	"slices"

	"kucha/checker"
	"kucha/internal/base/lists"
	"kucha/internal/kind"
	"kucha/internal/school"
)

type jsonNote struct {
	Kind    string `json:"kind"`
	Message string `json:"message"`
	// Possible marks a kind that one answer alone speaks for.
	Possible bool `json:"possible,omitempty"`
}

type jsonDiagnosis struct {
	jsonNote
	// Game is counted from 1.
	Game int `json:"game"`
	jsonWay
	// Ways is there if the answers come about in more than one.
	Ways []jsonWay `json:"ways,omitempty"`
}

type jsonWay struct {
	// Kinds has two items for a pair of slips.
	Kinds []string    `json:"kinds"`
	Lines []kind.Line `json:"lines,omitempty"`
}

func diagnosisJSON(mark *checker.Mark, text *DiagnosisText) *jsonDiagnosis {
	out, ways := &jsonDiagnosis{Game: mark.Game + 1}, mark.Diagnosis.Ways
	out.Kind, out.Kinds, out.Message = text.Kind, mark.Causes(), text.String()
	if ways != nil && text.Kind != kind.OneOf {
		out.Lines = linesOf(ways[0])
	}
	if len(ways) > 1 {
		out.Ways = lists.Map(ways, func(way []kind.Bug) jsonWay { return jsonWay{kind.KindsOf(way), linesOf(way)} })
	}
	return out
}

type jsonResult struct {
	Student  string              `json:"student"`
	Variant  int                 `json:"variant"`
	Points   map[string]*int     `json:"points"`
	Total    int                 `json:"total"`
	Credited int                 `json:"credited,omitempty"`
	Notes    map[string]jsonNote `json:"notes"`
	Grade    *int                `json:"grade"`
	Typed    map[string]string   `json:"typed"`
	Key      map[string]string   `json:"key"`
	Row      int                 `json:"row,omitempty"`
	Attempts int                 `json:"attempts"`
	// LostAt has, under its question's label, the first stage of each game that the pupil did not pass.
	LostAt map[string]string `json:"lost_at,omitempty"`
	// Diagnoses has one for each game that has one, and Diagnosis is the first of them.
	Diagnosis *jsonDiagnosis   `json:"diagnosis,omitempty"`
	Diagnoses []*jsonDiagnosis `json:"diagnoses,omitempty"`
}

// JSON writes what check --json prints, a pupil a line, so that it is never whole in memory.
func JSON(w io.Writer, r *school.Report) error {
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
	_ = out.WriteByte(']')
	for _, list := range jsonLists(r) {
		_, _ = out.WriteString(`,"` + list.name + `": `)
		_ = encoder.Encode(list.items)
	}
	_, _ = out.WriteString("}\n")
	return out.Flush()
}

func resultJSON(r *school.Report, result *school.Result) (jsonResult, error) {
	out := jsonResult{
		Student: result.Author.Name, Variant: result.Variant, Row: result.Row, Attempts: result.Attempts,
		Total: result.Earned(), Credited: result.Credit(),
		Points: map[string]*int{}, Notes: map[string]jsonNote{}, Typed: map[string]string{}, Key: map[string]string{},
		LostAt: map[string]string{},
	}
	if result.Grade > 0 {
		out.Grade = &result.Grade
	}
	texts, err := MarkTexts(r.Set, &result.Result, r.Lang)
	for i, text := range texts {
		mark := &result.Marks[i]
		out.Points[mark.Label], out.Typed[mark.Label], out.Key[mark.Label] = &mark.Points, mark.Cell.Text, text.Key
		if mark.Lost {
			out.LostAt[mark.Label] = mark.Stage
		}
		if mark.Pending {
			out.Points[mark.Label] = nil
		}
		if mark.Note != nil {
			guessed := mark.Note.Lone && !slices.Contains(mark.Causes(), mark.Note.Kind)
			out.Notes[mark.Label] = jsonNote{mark.Note.Kind, text.Note, guessed}
		}
		if text.Diagnosis != nil {
			out.Diagnoses = append(out.Diagnoses, diagnosisJSON(mark, text.Diagnosis))
			out.Diagnosis = out.Diagnoses[0]
		}
	}
	return out, err
}

type (
	jsonProblem struct {
		Message string `json:"message"`
		Row     int    `json:"row"`
		Student string `json:"student"`
	}
	jsonTask struct {
		Blank   int    `json:"blank"`
		Label   string `json:"label"`
		Pending int    `json:"pending"`
		Right   int    `json:"right"`
		Wrong   int    `json:"wrong"`
	}
	jsonSlip struct {
		Answers  int      `json:"answers"`
		Kind     string   `json:"kind"`
		Pupils   int      `json:"pupils"`
		Students []string `json:"students"`
		Example  string   `json:"example,omitempty"`
	}
	jsonList struct {
		name  string
		items any
	}
)

// jsonLists gives the lists that follow the results. An empty one is [], never null.
func jsonLists(r *school.Report) []jsonList {
	problems, warnings, tasks, slips := []jsonProblem{}, []string{}, []jsonTask{}, []jsonSlip{}
	for _, p := range r.Problems {
		problems = append(problems, jsonProblem{r.Lang.Show(p.Message), p.Row, p.Student})
	}
	for _, warning := range r.Warnings {
		warnings = append(warnings, r.Lang.Show(warning))
	}
	for _, t := range r.Tasks {
		tasks = append(tasks, jsonTask{t.Blank, t.Label, t.Pending, t.Right, t.Wrong})
	}
	for _, group := range Groups(r) {
		students := make([]string, len(group.Results))
		for i, result := range group.Results {
			students[i] = r.Results[result].Author.Name
		}
		slips = append(slips, jsonSlip{group.Answers, group.Kind, len(students), students, group.Example})
	}
	return []jsonList{
		{"problems", problems},
		{"absent", r.Absent()},
		{"warnings", warnings},
		{"columns", columnLines(r)},
		{"tasks", tasks},
		{"slips", slips},
	}
}
