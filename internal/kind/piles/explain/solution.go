package explain

import (
	"slices"

	"kucha/game"
	"kucha/internal/kind/piles/derive"
	"kucha/internal/kind/piles/python"
	"kucha/internal/kind/piles/strategy"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// stage is one step of the method: what to look for, which gives no value away, and then the finding of it.
type stage struct {
	idea doc.Paragraph
	how  string // what a hint adds to the idea
	work []doc.Block
}

// Full is the whole solution: every move in every row, and the strategy trees.
func (x *Explainer) Full(key game.Answers) []doc.Block { return x.compose(key, true) }

// Short is the solution for a pupil: the moves that decide, and small trees.
func (x *Explainer) Short(key game.Answers) []doc.Block { return x.compose(key, false) }

// Trees is the play of the full solution, for each question whose play has trees.
func (x *Explainer) Trees(key game.Answers) []doc.Block {
	p := &page{Explainer: x}
	isFigures := func(b doc.Block) bool { _, ok := b.(doc.Figures); return ok }
	for i, q := range x.g.Questions {
		if play := x.witnesses(q, key[i].Values); x.err != nil || slices.ContainsFunc(play, isFigures) {
			p.heading(x.T("solution.task", q.Label))
			p.optional(play...)
		}
	}
	return p.blocks
}

// page is a solution being composed.
type page struct {
	*Explainer
	full   bool
	blocks []doc.Block
}

// compose gives the program, and then derives the layers by hand if that can be done, or else lists them with reasons.
func (x *Explainer) compose(key game.Answers, full bool) []doc.Block {
	p := &page{Explainer: x, full: full}
	p.add(x.game())
	p.add(doc.Paragraph{Lead: x.T("solution.program"), Text: x.T("solution.program_reuse"), Keep: true})
	var program string
	program, x.err = python.Program(x.solver, key, x.Lang)
	p.optional(doc.Code(program))
	if byHand := derive.Of(x.g); byHand != nil {
		p.derived(key, x.hand(byHand, full))
	} else {
		p.listed(key)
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

// colours draws the colouring, and gives the rule that it follows.
func (p *page) colours() {
	p.optional(p.colouring(p.full)...)
	if rule := p.Rule(); rule != "" {
		p.add(doc.Prose(rule))
	}
}

// listed gives all the layers and their colouring, and then the answers.
func (p *page) listed(key game.Answers) {
	stages := p.layers(0)
	p.add(doc.Paragraph{Lead: p.T("solution.by_hand"), Text: doc.Sentences(p.method(), p.Notation())})
	p.stages(stages)
	p.colours()
	for i, q := range p.g.Questions {
		p.heading(p.T("solution.task", q.Label))
		answer := doc.Prose(p.conclusion(q, key[i].Values))
		if q.OfOneStart() {
			p.add(doc.Prose(p.whichStart(q)))
			p.optional(p.firstMoves(q)...)
		} else {
			answer = p.listedAnswer(q, key[i].Values)
		}
		p.play(answer, q, key[i].Values)
	}
}

// fewMoves is as many as leave a page the room for headings on lines of their own.
const fewMoves = 4

// derived works each question out in turn, and sums the layers up in their colouring.
func (p *page) derived(key game.Answers, h *hand) {
	p.add(doc.Paragraph{Lead: p.T("solution.by_hand"), Text: doc.Sentences(h.method(), p.Notation())})
	for i, q := range p.g.Questions {
		task := h.task(q)
		if p.full || len(h.Options) <= fewMoves {
			p.heading(p.T("solution.task", q.Label))
			task.Lead = ""
		}
		p.add(task)
		p.stages(h.stages(i))
		fitting, noOthers := h.answer(i, key[i].Values)
		p.add(h.loose(p.play(doc.Paragraph{Lead: p.conclusion(q, key[i].Values), Text: fitting}, q, key[i].Values))...)
		if noOthers != "" {
			p.add(doc.Prose(noOthers))
		}
	}
	if p.full || p.g.Piles == 1 {
		p.colours()
	}
}

// play gives an answer with the play behind it, and returns the positions at which that stops short.
func (p *page) play(answer doc.Paragraph, q *rules.Question, values []int64) (ends []*strategy.Node) {
	var play []doc.Block
	if p.full {
		play = p.witnesses(q, values)
	} else {
		var text string
		text, play, ends = p.sketches(q, values)
		answer.Text = doc.Sentences(answer.Text, text)
	}
	answer.Keep = len(play) > 0
	p.add(answer)
	p.optional(play...)
	return ends
}
