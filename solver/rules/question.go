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
	// Winner and FirstMove are about a start with no unknown.
	Winner    = "winner"
	FirstMove = "move"
	// These are spellings: a checked question has All or FirstMove instead, with Pick or At.
	Any     = "any"
	Any2    = "any2"
	MinMove = "min_move"
	MaxMove = "max_move"
)

// The answers to Winner.
const (
	FirstPlayer  = 1
	SecondPlayer = 2
)

// Finds lists the values of find.
var Finds = []string{
	Min, Max, Min2, Max2, MinMax, All, Sum, Product, Count, Any, Any2, Winner, FirstMove, MinMove, MaxMove,
}

// TakesAny reports whether a find, as a task has it, is one whose key lists every right answer.
func TakesAny(find string) bool {
	return slices.Contains([]string{Any, Any2, FirstMove, MinMove, MaxMove}, strings.ToLower(strings.TrimSpace(find)))
}

// Question is a checked question.
type Question struct {
	game.Question
	Cond   *Cond
	Starts *Starts
	// Report is the formula reported; nil stands for the first unknown.
	Report *formula.Formula
	// Spelt is find as the task has it.
	Spelt string
	// Pick, if set, is how many of the key's values make an answer.
	Pick int
	// At is Min or Max for a FirstMove from that one of the starts that fit.
	At string
}

// OfOneStart reports whether the question is about the play from one start, not about the values of an unknown.
func (q *Question) OfOneStart() bool { return q.Find == Winner || q.Find == FirstMove }

// WinningMove is the condition that a FirstMove must lead to: a loss, and as quick a one as the question's layer needs.
func (q *Question) WinningMove() *Cond {
	if q.At == "" {
		return &Cond{Kind: Losing}
	}
	return Layer(q.Cond.Rank - 1)
}

// Positional reports whether the answer is made of values of the only unknown.
func (q *Question) Positional() bool {
	return q.Report == nil && len(q.Starts.Names) == 1 && !q.Aggregate() && !q.OfOneStart()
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
	q.respell()
	if q.OfOneStart() && (asked.Of != "" || asked.Descending) {
		refuse(prefix+"find", msg.New("task.nothing_listed", q.Spelt))
	}
	if q.OfOneStart() && q.At == "" {
		q.checkFixedStart(prefix)
		return q, nil
	}
	if len(q.Starts.Names) == 0 {
		refuse(prefix+"start", msg.New("task.no_unknown"))
	}
	if asked.Where == "" {
		missing(prefix+"where", `where = "W2"`)
	}
	q.Cond = parseCond(prefix, asked.Where, q.Starts)
	if q.At != "" && (q.Cond.Kind != InLayer || !q.Cond.Rank.Wins() || len(q.Starts.Names) > 1) {
		refuse(prefix+"where", msg.New("task.move_needs_layer", q.Spelt))
	}
	if q.Starts != g.Starts {
		q.checkUnknowns(prefix, cmp.Or(asked.Start, g.Task.Start))
	}
	if asked.Of != "" {
		if report := compileFormula(prefix+"of", asked.Of, q.Starts.scope); report.Name != q.Starts.Names[0] {
			q.Report = report
		}
	}
	return q, nil
}

func (q *Question) respell() {
	switch q.Spelt = q.Find; q.Spelt {
	case Any:
		q.Find, q.Pick = All, 1
	case Any2:
		q.Find, q.Pick = All, 2
	case MinMove:
		q.Find, q.At = FirstMove, Min
	case MaxMove:
		q.Find, q.At = FirstMove, Max
	}
}

// checkFixedStart completes a question that takes no where. Its condition is the first player's win.
func (q *Question) checkFixedStart(prefix string) {
	if len(q.Starts.Names) > 0 {
		refuse(prefix+"start", msg.New("task.needs_fixed_start", q.Find, q.Starts.Names[0]))
	}
	if q.Where != "" {
		refuse(prefix+"where", msg.New("task.no_where", q.Find))
	}
	q.Cond = &Cond{Kind: Winning}
}

// checkUnknowns lets a question about a fixed start have unknowns, such as the size of a move, if where uses them.
func (q *Question) checkUnknowns(prefix, source string) {
	for _, name := range q.Starts.Names {
		named := func(e *formula.Expr) bool { return e.Name == name }
		uses := func(c *Cond) bool { return c.Kind == Plain && c.Test.Any(named) }
		if q.Starts.Fixed() && !q.Cond.Any(uses) {
			refuseUnused(prefix, name, source)
		}
	}
}

// Path locates a question in its task, for a message: "ask.19".
func Path(label string) string { return strings.Join([]string{"ask", msg.Clip(label)}, ".") }

func questionPrefix(asked game.Question) string { return Path(asked.Label) + "." }

// ownStarts compiles a question's own start or ranges, and takes what it leaves out from the task.
func (g *Game) ownStarts(prefix, source string, vary []game.Unknown) *Starts {
	if len(vary) == 0 {
		names := parseStart(prefix, source).names
		vary = slices.DeleteFunc(slices.Clone(g.Task.Vary), func(u game.Unknown) bool {
			return !slices.Contains(names, formula.Clean(u.Name))
		})
	}
	return g.starts(prefix, source, vary)
}
