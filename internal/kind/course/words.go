package course

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// words is the kind.Wording of a sheet. What it does not say itself, that of the layered game does.
type words struct {
	kind.Wording
	sheet
	t *tutor
}

func (s sheet) Wording(lang msg.Lang) kind.Wording {
	return words{s.layered.Wording(lang), s, s.tutor(solver.Full, lang)}
}

func (w words) Statement(key game.Answers, full bool) kind.Statement {
	// Without their values the steps are worded as lists, whose length gives nothing away.
	hidden := slices.Clone(key)
	for i := range w.steps {
		hidden[i].Values = nil
	}
	told := w.Wording.Statement(hidden[w.drills:], full)
	told.Rules = append(told.Rules, w.workplace()...)
	told.Questions = append(make([]kind.Asked, w.drills), told.Questions...)
	for i, one := range w.steps {
		asked := &told.Questions[i]
		if one.ask != "" {
			*asked = kind.Asked{Label: key[i].Label, Blocks: []doc.Block{w.question(i)}}
		}
		if first, ok := asked.Blocks[0].(doc.Paragraph); ok && one.layer != 0 {
			first.Lead = w.t.T("course.layer", one.layer.String())
			asked.Blocks[0] = first
		}
		if one.Find != rules.All {
			asked.Cells = 1
		}
	}
	if w.Task().Game != firstSteps {
		told.Pages = 2
	}
	return told
}

// workplace stands between the rules and the steps: the program with its gaps, or the field to colour.
func (w words) workplace() []doc.Block {
	t := w.t
	if w.Task().Game == gaps {
		return []doc.Block{doc.Prose(t.T("course.fill_gaps")), doc.Code(withGaps(t.program(), w.steps))}
	}
	task := t.T("course.colour_strip")
	switch f := t.field(); {
	case f.rows != nil:
		task = t.T("course.colour_table", f.rows[0].Lo, t.g.Starts.Ranges[0].Hi)
	case f.columns == nil:
		task = t.T("course.colour_band")
	}
	if t.g.Piles > 1 && t.field().rows == nil {
		task = doc.Sentences(task, t.T("course.other_rows"))
	}
	return []doc.Block{
		doc.Paragraph{Lead: t.T("course.colour"), Text: doc.Sentences(t.T("course.letters"), task), Keep: true},
		doc.Figures{t.blank()}, doc.Caption(t.T("course.how_to_write")),
	}
}

func (w words) question(i int) doc.Paragraph {
	t, one := w.t, w.steps[i]
	switch from := t.at(one.from); {
	case one.gap != nil:
		return doc.Paragraph{Lead: t.T("course.gap", gapName(i)), Text: t.T(one.ask)}
	case one.layer == 0:
		return doc.Prose(t.T(one.ask, one.from, t.call(from, 2), t.call(from, "m"), t.total()))
	}
	var sample []string
	if one.Vary != nil {
		sample = doc.Numbers(span.Set{w.Rules.Questions[i].Starts.Ranges[0]}.First(mostStarts))
	}
	return doc.Prose(t.T(layerWords[one.layer].meaning), t.T(one.ask, one.layer.String(), sample))
}

func (w words) BriefQuestion(question int) string {
	if question >= w.drills {
		return w.Wording.BriefQuestion(question - w.drills)
	}
	one := w.steps[question]
	return w.t.T(one.brief, gapName(question), one.from)
}

func (w words) Mistake(question int, key []int64, note *kind.Note) string {
	switch {
	case question < w.drills:
		return w.steps[question].why(w.t)
	case question < len(w.steps) && note.Reason == kind.TooFew:
		return w.t.T("course.missed", note.Value, w.t.reason(w.t.at(note.Value)))
	}
	return w.Wording.Mistake(question-w.drills, key, note)
}

func (w words) Slip(bug kind.Bug) (clause, rule string) {
	bug.Question -= w.drills
	return w.Wording.Slip(bug)
}

// solved gives a step's answer, with the reason for one of its values.
func (s sheet) solved(i int, values []int64, t *tutor) doc.Paragraph {
	one, why := s.steps[i], ""
	if one.layer == 0 {
		why = one.why(t)
	} else if edge := t.edge(one.layer); slices.Contains(values, edge) {
		why = t.reason(t.at(edge))
	}
	lead := t.T("solution.task", s.Rules.Questions[i].Label)
	if one.layer != 0 {
		lead += " (" + one.layer.String() + ")"
	}
	answer := t.T("course.answer", s.Form(i).In(t.Lang).Write(values))
	if t.err != nil { // the answer is known without the search
		why = ""
	}
	return doc.Paragraph{Lead: lead + ".", Text: doc.Sentences(why, answer)}
}

// worked is the solution of the steps.
func (s sheet) worked(key game.Answers, t *tutor) (blocks []doc.Block) {
	if s.Task().Game != gaps && t.field().columns != nil {
		if coloured := t.picture(rules.L(2)); t.err == nil {
			blocks = append(blocks, doc.Figures{coloured})
		}
	}
	for i := range s.steps {
		blocks = append(blocks, s.solved(i, key[i].Values, t))
	}
	return blocks
}

// shortSolution reads the exam's answers off the colouring, if there is one. Any other game is solved as usual.
func (s sheet) shortSolution(key game.Answers, effort solver.Effort, lang msg.Lang) []doc.Block {
	t, exam := s.tutor(effort, lang), key[len(s.steps):]
	steps := s.worked(key, t)
	if len(exam) == 0 || s.Task().Game == gaps || t.field().columns != nil && t.g.Piles == 1 || t.field().rows != nil {
		blocks := slices.Concat([]doc.Block{doc.Paragraph{Lead: t.T("solution.game"), Text: t.Brief() + "."}}, steps)
		if len(exam) > 0 {
			blocks = append(blocks, t.readOff(exam)...)
			if program := t.program(); program != "" {
				blocks = append(blocks, doc.Heading{Text: t.T("solution.program"), Level: 2}, doc.Code(program))
			}
		}
		if t.err == nil {
			return blocks
		}
	}
	if len(exam) == 0 {
		return steps
	}
	return append(steps, s.plain.Solver(effort).ShortSolution(exam, lang)...)
}

// readOff picks the answer to each of the exam's questions from the starts that meet its condition.
func (t *tutor) readOff(key game.Answers) (blocks []doc.Block) {
	for i, q := range t.g.Questions {
		fitting, err := t.solver.Values(q)
		t.note(err)
		source, plain := t.T("course.from_values", t.ranges(fitting)), q.Positional() && q.Starts == t.g.Starts
		if plain && q.Cond.IsBlunder() && len(key[i].Values) > 0 {
			source = t.T("course.from_blunder", t.ranges(fitting)) + " " + t.allMoves(t.at(key[i].Values[0]), rules.W(1))
		} else if plain && q.Cond.Kind == rules.InLayer {
			source = t.T("course.from_layer", q.Cond.Rank.String(), t.ranges(fitting))
		}
		text := doc.Sentences(source, t.T("course.wanted", t.Wanted(q)), t.T("course.answer", t.Answer(key[i].Values)))
		blocks = append(blocks, doc.Paragraph{Lead: t.T("solution.task", q.Label) + ".", Text: text})
	}
	return blocks
}

// hints solve the steps one by one. Each first advises on the next, so that a pupil may try it before seeing it done.
func (s sheet) hints(t *tutor) (hints [][]doc.Block) {
	key, err := solver.New(s.Rules, solver.Light).Key()
	if err != nil {
		return nil
	}
	var hint []doc.Block
	for i, one := range s.steps {
		if one.advice != "" && one.gap == nil { // the advice on a gap is its answer's reason
			lead := t.T("solution.task", key[i].Label) + "."
			hint = append(hint, doc.Paragraph{Lead: lead, Text: t.T(one.advice)})
		}
		if hint == nil {
			hint = append(hint, doc.Prose(t.T("course.first_hint")))
		}
		hints, hint = append(hints, hint), []doc.Block{s.solved(i, key[i].Values, t)}
	}
	return append(hints, hint)
}
