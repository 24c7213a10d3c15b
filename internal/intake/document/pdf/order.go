package pdf

import (
	"math"
	"slices"
)

// block is rows that were drawn one close under another.
type block struct {
	box
	rows []*row
	// waits counts the blocks over it that are yet to be read.
	waits int
}

func (b *block) isOver(c *block) bool {
	across, _ := b.gaps(c.box)
	return across < 0 && b.top > c.top
}

// sortRows keeps the order of drawing, which keeps columns apart, but puts no block before one that stands over it:
// a footer is often drawn before the body, and a text box after it.
func (p *page) sortRows() {
	var blocks []*block
	for i, r := range p.rows {
		if i == 0 || r.baseline > p.rows[i-1].baseline || r.baseline < p.rows[i-1].baseline-1.7*p.size {
			blocks = append(blocks, &block{box: r.box()})
		}
		b := blocks[len(blocks)-1]
		b.left, b.right, b.rows = min(b.left, r.box().left), max(b.right, r.box().right), append(b.rows, r)
	}
	for _, b := range blocks {
		b.hold(blocks, 1)
	}
	p.rows = nil
	for next := 0; len(blocks) > 0; {
		if next == len(blocks) || blocks[next].waits > 0 {
			next = slices.IndexFunc(blocks, func(b *block) bool { return b.waits == 0 }) // the topmost never waits
		}
		blocks[next].hold(blocks, -1)
		p.rows = append(p.rows, blocks[next].rows...)
		blocks = slices.Delete(blocks, next, next+1)
	}
}

// hold changes the count of each block under this one.
func (b *block) hold(blocks []*block, by int) {
	for _, c := range blocks {
		if b.isOver(c) {
			c.waits += by
		}
	}
}

// joinLabels puts a task's number, which has a frame of its own in the margin, before the line that it stands by.
func (p *page) joinLabels() {
	joined := map[*row]bool{}
	for _, label := range p.rows {
		number := label.number()
		if number == "" {
			continue
		}
		beside := slices.IndexFunc(p.rows, func(r *row) bool {
			gap := r.glyphs[0].left - label.glyphs[0].right
			return gap > 0 && gap < 5*p.size && math.Abs(r.baseline-label.baseline) < p.size && r.number() == ""
		})
		if beside >= 0 {
			p.rows[beside].label += number + " "
			joined[label] = true
		}
	}
	p.rows = slices.DeleteFunc(p.rows, func(r *row) bool { return joined[r] })
}
