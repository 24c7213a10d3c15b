package course

import (
	"slices"
	"strings"

	"kucha/internal/base/lists"
	"kucha/internal/kind/piles"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// The lessons' pages. Their words are fixed, and every position, layer and answer in them is the solver's.

func (t *tutor) heading(key string, args ...any) doc.Block {
	return doc.Heading{Text: t.T(key, args...), Level: 2}
}

func (t *tutor) says(lead, text string) doc.Block {
	return doc.Paragraph{Lead: t.T(lead), Text: t.T(text)}
}

// rules is the game as a paper states it, in one paragraph if it has no list.
func (t *tutor) rules() []doc.Block {
	lead := []doc.Block{doc.Paragraph{Lead: t.T("course.game")}}
	return doc.RunTogether(append(lead, t.Statement(t.key(), false).Rules...))
}

// reasons shows why a layer has its values. For W1 the one at its edge is enough.
func (t *tutor) reasons(rank rules.Rank) []string {
	const most = 4
	if rank == rules.W(1) {
		return []string{t.reason(t.at(t.edge(rank))) + " " + t.T("course.and_above")}
	}
	return lists.Map(t.fromTheEnd(t.layer(rank), most), func(value int64) string { return t.reason(t.at(value)) })
}

// miss shows why the first start that is still uncoloured is not in a layer.
func (t *tutor) miss(rank rules.Rank) string {
	for value := t.g.Starts.Ranges[0].Hi; value >= t.g.Starts.Ranges[0].Lo; value-- {
		if p := t.at(value); t.rank(p) == rules.Undecided || t.rank(p) > rank {
			return t.allMoves(p, rank) + " " + t.T("course.so_it_is_not", t.Place(p.Piles), rank.String())
		}
	}
	return ""
}

func memoPage(examples []*tutor) [][]doc.Block {
	t := examples[0]
	blocks := append(t.rules(), t.says("course.position", "course.position_is"))
	for _, rank := range layers {
		meaning := doc.Paragraph{Lead: rank.String() + ".", Text: t.T(layerWords[rank].meaning)}
		blocks = append(blocks, meaning, doc.Figures{t.picture(rank)}, doc.Prose(t.reasons(rank)...))
	}
	warning := t.says("course.beware", "course.other_books")
	return [][]doc.Block{append(blocks, t.says("course.remember", "course.the_rest"), t.glossary(), warning)}
}

// glossary translates the exam's words into layers.
func (t *tutor) glossary() doc.Table {
	values := func(c *rules.Cond) string { return t.ranges(t.selected(c)) }
	layer := func(task, words string, rank rules.Rank) []string {
		return []string{task, t.T(words), rank.String(), values(rules.Layer(rank))}
	}
	return doc.Table{Widths: []float64{0.06, 0.64, 0.17, 0.13}, Rows: [][]string{
		{t.T("quiz.number"), t.T("course.exam_says"), t.T("course.look_for"), t.T("course.here")},
		layer("19", "course.says_l1", rules.L(1)),
		{"19", t.T("course.says_blunder"), t.T("course.move_to_w1"), values(rules.Blunder)},
		layer("20", "course.says_w2", rules.W(2)),
		layer("21", "course.says_l2", rules.L(2)),
	}}
}

func stagesPage(examples []*tutor) [][]doc.Block {
	t := examples[0]
	blocks := t.rules()
	for i, rank := range layers {
		blocks = append(blocks, t.heading("course.step", i+1, rank.String()),
			doc.Paragraph{Text: t.T(layerWords[rank].advice), Keep: true},
			enlarged(t.picture(rank)), doc.List(append(t.reasons(rank), t.miss(rank))))
	}
	return [][]doc.Block{blocks, t.questions()}
}

// questions asks the exam's questions in its own words, and reads each answer off the colouring.
func (t *tutor) questions() []doc.Block {
	key, blocks := t.key(), []doc.Block{t.heading("course.to_exam"), enlarged(t.picture(rules.L(2)))}
	if t.g.Piles > 1 {
		blocks = append(blocks, doc.Prose(t.T("course.start_row", t.g.Starts.Base[0])))
	}
	answers := t.readOff(key)
	for i, asked := range t.Statement(key, false).Questions {
		answer := answers[i].(doc.Paragraph)
		answer.Lead = t.T("course.solution")
		blocks = append(blocks, doc.Task{Label: asked.Label, Blocks: append(asked.Blocks, answer)})
	}
	return blocks
}

func programPage(examples []*tutor) [][]doc.Block {
	t := examples[0]
	calls := doc.Table{Widths: []float64{0.12, 0.52, 0.16, 0.2}, Rows: [][]string{
		{t.T("course.call"), t.T("course.call_means"), t.T("course.layers"), t.T("course.true_at")},
	}}
	for i, meaning := range []string{"course.call_1", "course.call_2", "course.call_3", "course.call_4"} {
		names, holds := layers[i].String(), rules.Layer(layers[i])
		if i >= 2 {
			names, holds = layers[i-2].String()+", "+names, rules.Join(rules.Or, rules.Layer(layers[i-2]), holds)
		}
		call := "f(S, " + doc.Number(int64(i+1)) + ")"
		calls.Rows = append(calls.Rows, []string{call, t.T(meaning), names, t.ranges(t.selected(holds))})
	}
	from := t.at(t.edge(rules.W(2)))
	trace, _ := t.trace(from, 3)
	strip, program := enlarged(t.picture(rules.L(2))), doc.Code(t.program())
	return [][]doc.Block{
		append(t.rules(), strip, program,
			t.heading("course.what_f_means"), doc.Prose(t.T("course.f_is")), calls, doc.Prose(t.T("course.why_not"))),
		{
			program, t.heading("course.why_parity"), doc.List(strings.Split(t.T("course.parity_is"), "\n")),
			t.heading("course.trace_of", t.call(from, 3)), doc.Prose(t.T("course.trace_is")),
			doc.Code(strings.Join(trace, "\n")),
		},
	}
}

// trace lists a call of the program's function, with the calls that it makes indented under it, and gives its value.
func (t *tutor) trace(p rules.Pos, m int) (lines []string, value bool) {
	var why string
	switch {
	case t.over(p) && m%2 == 0:
		value, why = true, t.T("course.trace_won")
	case t.over(p):
		why = t.T("course.trace_lost")
	case m == 0:
		why = t.T("course.trace_late")
	default:
		var results []bool
		for _, c := range t.choices(p) {
			inner, result := t.trace(c.To, m-1)
			lines = append(lines, lists.Map(inner, func(line string) string { return "    " + line })...)
			results = append(results, result)
		}
		listed := strings.Join(lists.Map(results, pythonBool), ", ")
		value, why = slices.Contains(results, true), t.T("course.trace_any", listed)
		if m%2 == 0 {
			value, why = !slices.Contains(results, false), t.T("course.trace_all", listed)
		}
	}
	return slices.Insert(lines, 0, t.call(p, m)+" = "+pythonBool(value)+"  # "+why), value
}

func pythonBool(value bool) string {
	if value {
		return "True"
	}
	return "False"
}

func tablePage(examples []*tutor) [][]doc.Block {
	t := examples[0]
	opening := append(t.rules(), t.says("course.table", "course.table_is"))
	steps := make([][]doc.Block, len(layers))
	for i, rank := range layers {
		p := t.at(t.edge(rank))
		outlined, choices := []rules.Pos{p}, t.choices(p)
		if rank.Wins() {
			choices = []solver.Choice{solver.Best(choices)}
		}
		for _, c := range choices {
			outlined = append(outlined, c.To)
		}
		steps[i] = []doc.Block{
			t.heading("course.step", i+1, rank.String()), doc.Prose(t.T(layerWords[rank].meaning), t.reason(p)),
			enlarged(t.picture(rank, outlined...)),
		}
	}
	program := []doc.Block{t.says("course.program", "course.two_piles_program"), doc.Code(t.program())}
	return [][]doc.Block{
		slices.Concat(opening, steps[0], steps[1]), slices.Concat(steps[2], steps[3], program), t.questions(),
	}
}

func risingPage(examples []*tutor) [][]doc.Block {
	first, last := examples[0], examples[len(examples)-1]
	blocks := append(first.rules(), enlarged(first.picture(rules.L(2))))
	row := func(head string, cell func(*tutor) string) []string {
		return append([]string{head}, lists.Map(examples, cell)...)
	}
	table := doc.Table{Widths: []float64{0.25, 0.25, 0.25, 0.25}}
	table.Rows = append(table.Rows,
		row(first.T("course.ends_at"), func(t *tutor) string { return t.BriefCondition(t.g.End.Expr) }))
	for _, rank := range layers {
		table.Rows = append(table.Rows, row(rank.String(), func(t *tutor) string { return t.ranges(t.layer(rank)) }))
	}
	for i, q := range first.g.Questions {
		answer := func(t *tutor) string { return t.Answer(t.key()[i].Values) }
		table.Rows = append(table.Rows, row(first.T("solution.task", q.Label), answer))
	}
	blocks = append(blocks,
		first.heading("course.same_picture"), doc.Prose(first.T("course.same_picture_is")), table,
		first.heading("course.checklist"), doc.List(strings.Split(first.T("course.checklist_is"), "\n")))
	worked := piles.Game{Rules: last.g}.Solver(solver.Light).ShortSolution(last.key(), last.Lang)
	half := slices.IndexFunc(worked, func(b doc.Block) bool {
		heading, ok := b.(doc.Heading)
		return ok && heading.Text == last.T("solution.task", "20")
	})
	return [][]doc.Block{blocks, append([]doc.Block{first.heading("course.no_strip")}, worked[:half]...), worked[half:]}
}
