package explain

import (
	"iter"
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/kind/piles/derive"
	"kucha/internal/kind/piles/python"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// stage is one step of the method: what to look for, which gives no value away, and then the finding of it.
type stage struct {
	idea doc.Paragraph
	how  string // what a hint adds to the idea
	work []doc.Block
}

// draft says how much a solution shows.
type draft struct {
	trees, program bool
	// tight saves lines: headings run into their text, and a question has one game.
	tight bool
	work  detail
}

// detail says how much is shown of a derivation. Each leaves out more than the one before.
type detail uint8

const (
	worked      detail = iota
	valuesOnly         // the tables of other rows lose their inequalities
	nearestOnly        // only the layer that a stage uses keeps its table, and only the starts are coloured
	resultsOnly        // other rows have no tables
	bare               // the deepest stages lose their inequalities too, and other rows are not gone through
)

// reach is how many moves away the coloured rows may lie.
func (d draft) reach() int {
	if d.trees {
		return 2
	}
	return choose.If(d.work < nearestOnly, 1, 0)
}

// Full is the whole solution, with the strategy trees.
func (x *Explainer) Full(key game.Answers) []doc.Block {
	return x.compose(key, derive.Of(x.g), draft{trees: true, program: true})
}

// Short yields ever terser drafts of the solution that has a game in the place of each tree.
func (x *Explainer) Short(key game.Answers) iter.Seq[[]doc.Block] {
	byHand, drafts := derive.Of(x.g), []draft{{program: true}}
	if byHand == nil {
		drafts = append(drafts, draft{})
	} else {
		if x.g.Piles == 1 { // the tables of several piles never leave room for a program
			drafts = append(drafts, draft{program: true, tight: true})
		}
		for work := range bare + 1 {
			drafts = append(drafts, draft{tight: true, work: work})
		}
	}
	return func(yield func([]doc.Block) bool) {
		for _, d := range drafts {
			if !yield(x.compose(key, byHand, d)) {
				return
			}
		}
	}
}

// Trees is the play of the full solution, for each question whose play has trees.
func (x *Explainer) Trees(key game.Answers) []doc.Block {
	p := &page{Explainer: x}
	isFigures := func(b doc.Block) bool { _, ok := b.(doc.Figures); return ok }
	for i, q := range x.g.Questions {
		if play := x.witnesses(q, key[i].Values, true); x.err != nil || slices.ContainsFunc(play, isFigures) {
			p.heading(x.T("solution.task", q.Label))
			p.optional(play...)
		}
	}
	return p.blocks
}

// page is a solution being composed.
type page struct {
	*Explainer
	draft
	blocks []doc.Block
}

// compose derives the layers by hand if that can be done, and else lists them with reasons.
func (x *Explainer) compose(key game.Answers, byHand *derive.Derivation, d draft) []doc.Block {
	p := &page{Explainer: x, draft: d}
	p.add(x.game())
	if byHand != nil {
		p.derived(key, byHand)
	} else {
		p.listed(key)
	}
	if d.program {
		p.heading(x.T("solution.program"))
		var program string
		program, x.err = python.Program(x.solver, key, x.Lang)
		p.optional(doc.Code(program))
	} else if d.work < bare {
		p.add(doc.Caption(x.T("solution.program_elsewhere")))
	}
	return p.blocks
}

// game is the rules in signs. It comes before Notation, which explains the signs that it has used.
func (x *Explainer) game() doc.Paragraph {
	return doc.Paragraph{Lead: x.T("solution.game"), Text: doc.Sentences(x.Brief()+".", x.Cast())}
}

func (p *page) add(blocks ...doc.Block) { p.blocks = append(p.blocks, blocks...) }

func (p *page) heading(text string) { p.add(doc.Heading{Text: text, Level: 2}) }

// optional leaves out a part that has proved too large: the answers are known without it.
func (p *page) optional(part ...doc.Block) {
	if p.failure() != nil {
		part = []doc.Block{doc.Caption(p.T("solution.too_large"))}
	}
	p.add(part...)
}

func (p *page) stages(stages []stage) {
	var blocks []doc.Block
	for _, s := range stages {
		work := s.work
		s.idea.Keep = true
		if first, ok := work[0].(doc.Paragraph); ok {
			s.idea.Text, work = doc.Sentences(s.idea.Text, first.Text), work[1:]
		}
		blocks = append(append(blocks, s.idea), work...)
	}
	p.optional(blocks...)
}

// colours draws the colouring and, unless lines must be saved, gives the rule that it follows.
func (p *page) colours() {
	p.optional(p.colouring(p.reach())...)
	if p.tight {
		return
	}
	if rule := p.Rule(); rule != "" {
		p.add(doc.Prose(rule))
	}
}

// listed gives all the layers and their colouring, and then the answers.
func (p *page) listed(key game.Answers) {
	stages := p.layers(0)
	p.heading(p.T("solution.layers"))
	p.add(doc.Prose(p.method(), p.Notation()))
	p.stages(stages)
	p.colours()
	for i, q := range p.g.Questions {
		p.heading(p.T("solution.task", q.Label))
		answer := p.listedAnswer(q, key[i].Values)
		answer.Keep = true
		p.add(answer)
		p.optional(p.witnesses(q, key[i].Values, p.trees)...)
	}
}

// derived works each question out in turn, and sums the layers up in their colouring.
func (p *page) derived(key game.Answers, byHand *derive.Derivation) {
	h := p.hand(byHand, p.draft)
	p.add(doc.Prose(h.method(), p.Notation()))
	for i, q := range p.g.Questions {
		task := h.task(q)
		if !p.tight {
			p.heading(p.T("solution.task", q.Label))
			task.Lead = ""
		}
		p.add(task)
		p.stages(h.stages(i))
		p.answer(q, key[i].Values, h.answer(i, key[i].Values))
	}
	if !p.tight {
		p.heading(p.T("solution.layers"))
	}
	p.colours()
}

func (p *page) answer(q *rules.Question, values []int64, text doc.Paragraph) {
	play := p.witnesses(q, values, p.trees)
	if p.tight && len(play) > 0 && p.err == nil {
		if first, ok := play[0].(doc.Paragraph); ok {
			text.Text, play = doc.Sentences(text.Text, first.Text), nil
		}
	}
	p.add(text)
	p.optional(play...)
}
