package statement

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/solver"
)

const problemsOnASheet = 12

// Circle is the games of a set that a maths circle takes as bare problems.
type Circle struct {
	msg.Lang
	set      *game.Set
	problems []problem
}

// problem bears the number of its variant, so that the key and the solutions serve it too.
type problem struct {
	number string
	task   game.Task
}

// Problems gives nil for a set without such games.
func Problems(set *game.Set) *Circle {
	c := &Circle{Lang: msg.Lang(set.Lang), set: set}
	for i := range set.Variants {
		v := &set.Variants[i]
		for n, one := range v.Games {
			if !kinds.OfCircle(one.Task) {
				continue
			}
			number := strconv.Itoa(v.Number)
			if v.Several() {
				number += "." + v.Numeral(n)
			}
			c.problems = append(c.problems, problem{number, one.Task})
		}
	}
	if c.problems == nil {
		return nil
	}
	return c
}

// word gives a problem, and reports whether its start is itself a hint.
func (c *Circle) word(p problem) (_ kind.Problem, givesAway bool, err error) {
	g, err := kinds.Open(p.task)
	if err != nil {
		return kind.Problem{}, false, err
	}
	s := g.Solver(solver.Light)
	return s.Problem(c.Lang), s.GivesAway(), nil
}

// Sheets has a page for each dozen problems: their rules, and under them the pictures of those that have begun.
// One whose start gives the idea away is only named there, and is stated on its slip of hints.
func (c *Circle) Sheets() doc.Document {
	sheets := slices.Collect(slices.Chunk(c.problems, problemsOnASheet))
	return doc.Document{
		Title: Heading(c.set), Lang: c.Lang, TextSize: 12, Sections: len(sheets),
		Section: func(i int) (doc.Section, error) {
			name := c.T("problems.sheet", i+1)
			blocks := []doc.Block{
				doc.Title{Text: Heading(c.set), Left: name, Right: c.T("sheet.code", c.set.Code)},
				doc.Prose(c.T("problems.preface")),
			}
			var pictures doc.Figures
			for _, p := range sheets[i] {
				bare, givesAway, err := c.word(p)
				if err != nil {
					return doc.Section{}, err
				}
				if givesAway {
					bare = kind.Problem{Rules: c.T("problems.on_slip")}
				}
				blocks = append(blocks, doc.Paragraph{Lead: p.number + ".", Text: bare.Rules})
				for _, f := range bare.Start {
					f.Add(doc.Label(f.Width/2, f.Height+2, c.T("problems.picture", p.number), 10, doc.Italic))
					f.Height += 4
					pictures = append(pictures, f)
				}
			}
			if pictures != nil {
				blocks = append(blocks, pictures)
			}
			return doc.Section{Bookmark: name, Placement: doc.OwnPages, Blocks: blocks}, nil
		},
	}
}

// Hints has a slip to cut out for each problem.
func (c *Circle) Hints() doc.Document {
	return doc.Document{
		Title: Heading(c.set), Lang: c.Lang, TextSize: 11, Sections: len(c.problems),
		Section: func(i int) (doc.Section, error) {
			bare, givesAway, err := c.word(c.problems[i])
			if givesAway {
				bare.Hints = slices.Insert(bare.Hints, 0, doc.Block(doc.Prose(bare.Rules, c.T("problems.who_wins"))))
			}
			title := doc.Title{Left: c.T("problems.hints", c.problems[i].number), Right: c.T("sheet.code", c.set.Code)}
			return doc.Section{Bookmark: title.Left, Placement: doc.Slip, Blocks: append([]doc.Block{title}, bare.Hints...)}, err
		},
	}
}
