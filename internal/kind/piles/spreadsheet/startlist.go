package spreadsheet

import (
	"slices"

	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// startList is a table in the sheet of starts: the unknowns, what some stages say of each start, and the questions.
type startList struct {
	questions []*rules.Question
	starts    *rules.Starts
	values    []rules.Values
	positions []rules.Pos
	// stages are those that the questions read, starting with the deepest layer.
	stages []*stage
	// first is the index of the list's first column.
	first int
}

func (l *startList) width() int { return len(l.starts.Names) + len(l.stages) + len(l.questions) }

func (l *startList) stageColumn(s *stage) int {
	return l.first + len(l.starts.Names) + slices.Index(l.stages, s)
}

func (l *startList) questionColumn(q *rules.Question) int {
	return l.first + l.width() - len(l.questions) + slices.Index(l.questions, q)
}

func (p *plan) listOf(q *rules.Question) *startList {
	for _, l := range p.lists {
		if l.questions[0].Starts == q.Starts {
			return l
		}
	}
	return nil
}

// listStarts makes a list for the task's starts, and one for each question that has its own.
func (p *plan) listStarts() error {
	for _, q := range p.g.Questions {
		if l := p.listOf(q); l != nil {
			l.questions = append(l.questions, q)
		} else {
			p.lists = append(p.lists, &startList{questions: []*rules.Question{q}})
		}
	}
	next := 0
	for _, l := range p.lists {
		if err := p.fill(l); err != nil {
			return err
		}
		l.first, next = next, next+l.width()+1
	}
	return nil
}

func (p *plan) fill(l *startList) (err error) {
	if l.starts, err = p.threshold.closed(p.threshold.follow(l.questions[0]), l.questions); err != nil {
		return err
	}
	l.stages = p.stagesFor(l.questions)
	cells := int64(l.width())
	for _, r := range l.starts.Ranges {
		cells = span.Times(cells, r.Len())
	}
	p.table.room -= cells
	if p.table.room < 0 {
		return errTooLarge
	}
	l.values = slices.Collect(rules.Combinations(l.starts.Ranges))
	for _, values := range l.values {
		start, err := rules.StartAt(l.starts, values)
		if err != nil {
			return err
		}
		l.positions = append(l.positions, start)
		for _, s := range l.stages {
			p.table.include(s, start)
		}
	}
	return nil
}

func (p *plan) stagesFor(questions []*rules.Question) (stages []*stage) {
	deepest := rules.Undecided
	var visit func(c *rules.Cond)
	visit = func(c *rules.Cond) {
		l, isLead := leadOf(p.g, c)
		switch {
		case isLead && l.moves == 0:
			deepest = max(deepest, l.rank)
		case isLead || c.Kind == rules.Winning || c.Kind == rules.Losing:
			if s := p.stageOf(c); !slices.Contains(stages, s) {
				stages = append(stages, s)
			}
		default:
			for _, arg := range c.Args {
				visit(arg)
			}
		}
	}
	for _, q := range questions {
		visit(q.Cond)
	}
	// A list shows the layers of its starts even if no question needs the game solved.
	if deepest != rules.Undecided || stages == nil {
		stages = slices.Insert(stages, 0, p.table.layer(max(deepest, rules.W(0))))
	}
	return stages
}

// stageOf is the stage of a lead, or else that of W and L.
func (p *plan) stageOf(c *rules.Cond) *stage {
	if l, isLead := leadOf(p.g, c); isLead {
		return p.table.finding(l)
	}
	return p.table.stage(outcomes, lead{rank: rules.Undecided})
}

// excludesFinished reports whether a condition's own formula is false wherever the game is over.
func (p *plan) excludesFinished(c *rules.Cond) bool {
	l, isLead := leadOf(p.g, c)
	return isLead && l.rank >= rules.W(1) || c.Kind == rules.And && slices.ContainsFunc(c.Args, p.excludesFinished)
}
