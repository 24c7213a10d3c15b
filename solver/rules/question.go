package rules

import (
	"cmp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
)

// The values of find.
const (
	Min     = "min"
	Max     = "max"
	Min2    = "min2"
	Max2    = "max2"
	MinMax  = "minmax"
	All     = "all"
	Sum     = "sum"
	Product = "product"
	Count   = "count"
)

// Finds lists the values of find.
var Finds = []string{Min, Max, Min2, Max2, MinMax, All, Sum, Product, Count}

// Question is a checked question.
type Question struct {
	game.Question
	Cond   *Cond
	Starts *Starts
	// Report is the formula reported; nil stands for the first unknown.
	Report *formula.Formula
}

// Positional reports whether the answer is made of values of the only unknown.
func (q *Question) Positional() bool {
	return q.Report == nil && len(q.Starts.Names) == 1 && !q.Aggregate()
}

// Aggregate reports whether the answer is computed from the values rather than picked among them.
func (q *Question) Aggregate() bool { return q.Find == Sum || q.Find == Product || q.Find == Count }

// Question checks a question about this game.
func (g *Game) Question(asked game.Question) (_ *Question, err error) {
	defer throw.Catch(&err)
	const longestLabel = 40
	if strings.TrimSpace(asked.Label) == "" || len(asked.Label) > longestLabel {
		refuse("ask", msg.New("task.label"))
	}
	q, prefix := &Question{Question: asked, Starts: g.Starts}, questionPrefix(asked)
	switch q.Find = strings.ToLower(strings.TrimSpace(asked.Find)); {
	case q.Find == "":
		missing(prefix+"find", `find = "min"`)
	case !slices.Contains(Finds, q.Find):
		refuse(prefix+"find", msg.New("task.bad_value", msg.Clip(asked.Find), msg.Suggest(asked.Find, Finds)))
	}
	if asked.Start != "" || len(asked.Vary) > 0 {
		q.Starts = g.ownStarts(prefix, cmp.Or(asked.Start, g.Task.Start), asked.Vary)
	}
	if asked.Where == "" {
		missing(prefix+"where", `where = "W2"`)
	}
	q.Cond = parseCond(prefix, asked.Where, q.Starts)
	if asked.Of != "" {
		if report := compileFormula(prefix+"of", asked.Of, q.Starts.scope); report.Name != q.Starts.Names[0] {
			q.Report = report
		}
	}
	return q, nil
}

// Path locates a question in its task, for a message: "ask.19".
func Path(label string) string { return strings.Join([]string{"ask", msg.Clip(label)}, ".") }

func questionPrefix(asked game.Question) string { return Path(asked.Label) + "." }

// ownStarts compiles a question's own start or ranges, and takes what it leaves out from the task.
func (g *Game) ownStarts(prefix, source string, vary []game.Unknown) *Starts {
	if len(vary) == 0 {
		names := unknownsOf(prefix, source)
		vary = slices.DeleteFunc(slices.Clone(g.Task.Vary), func(u game.Unknown) bool {
			return !slices.Contains(names, formula.Clean(u.Name))
		})
	}
	return g.starts(prefix, source, vary)
}
