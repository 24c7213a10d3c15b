package pdf

import (
	"slices"
	"sort"
	"strings"

	"kucha/internal/intake/document/sign"
)

// row is a line of glyphs, from left to right.
type row struct {
	glyphs   []glyph
	baseline float64
}

// before counts the glyphs that stand to the left of a place.
func (r *row) before(x float64) int {
	return sort.Search(len(r.glyphs), func(i int) bool { return r.glyphs[i].middle() > x })
}

func (r *row) hasRoom(left, right float64) bool { return r.before(left) == r.before(right) }

func (r *row) touches(left, right, margin float64) bool {
	return right > r.glyphs[0].left-margin && left < r.glyphs[len(r.glyphs)-1].right+margin
}

func (r *row) insert(piece ...glyph) {
	r.glyphs = slices.Insert(r.glyphs, r.before(piece[0].middle()), piece...)
}

// strike marks the glyphs through whose middle a stroke runs.
func (r *row) strike(stroke box, size float64) {
	level := (stroke.bottom + stroke.top) / 2
	if level < r.baseline || level > r.baseline+size/2 || !r.touches(stroke.left, stroke.left, size) {
		return
	}
	for i := r.before(stroke.left); i < r.before(stroke.right); i++ {
		g := &r.glyphs[i]
		g.struck = g.struck || level > g.origin.y+size/8 && level < g.origin.y+size/2
	}
}

func (r *row) text(size float64) string {
	var line sign.Line
	baseline := median(r.glyphs, baselineOf)
	for i, g := range r.glyphs {
		if i > 0 && g.r == picture && r.glyphs[i-1].r == picture {
			continue
		}
		script := r.scriptAt(i, line.Script, baseline, size)
		if i > 0 && isSpaceBetween(r.glyphs[i-1], g, size) {
			line.Write(" ", script)
		}
		line.Write(string(g.r), script)
	}
	return strings.ReplaceAll(line.Finish(), string(picture), sign.Picture)
}

// scriptAt takes a line's first word to be on the line: a task's number in a frame is often a little off.
func (r *row) scriptAt(i int, current sign.Script, baseline, size float64) sign.Script {
	switch {
	case r.glyphs[i].struck:
		return sign.StruckOut
	case i == 0:
		return sign.OnLine
	}
	g, last := r.glyphs[i], r.glyphs[i-1]
	switch shift, step := (g.origin.y-baseline)/size, (g.origin.y-last.origin.y)/size; {
	case max(step, -step) < 0.02 && current != sign.StruckOut:
		return current
	case shift > 0.15:
		return sign.Superscript
	case shift < -0.15, shift < -0.04 && g.height() < 0.85*last.height():
		return sign.Subscript
	case step > 0.15 && g.height() < 0.85*last.height(): // the exponent is most of its line
		return sign.Superscript
	}
	return sign.OnLine
}

func isSpaceBetween(a, b glyph, size float64) bool {
	if b.order == a.order+1 && a.order > 0 {
		return b.spaced
	}
	return b.left-a.right > size/8
}
