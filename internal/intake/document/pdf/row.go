package pdf

import (
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"

	"kucha/internal/intake/document/sign"
)

// row is a line of glyphs, from left to right.
type row struct {
	glyphs   []glyph
	baseline float64
	// label is the number that stands in the margin by it, and under is the sign of a picture below it.
	label, under string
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

func (r *row) box() box {
	first, last := &r.glyphs[0], &r.glyphs[len(r.glyphs)-1]
	return box{first.left, first.bottom, last.right, first.top}
}

// number gives the row's text if that is no more than «19», «19.» or «19–21», with any icon left out.
func (r *row) number() (text string) {
	for _, g := range r.glyphs {
		if len(text) > len("19–21") || unicode.IsLetter(g.r) || g.flaw != sign.OnLine {
			return ""
		} else if g.r != picture {
			text += string(g.r)
		}
	}
	if !taskNumber.MatchString(text) {
		return ""
	}
	return text
}

var taskNumber = regexp.MustCompile(`^№?\d\d?(\pP\d\d)?[.)]?$`)

// addNote puts an annotation before the word that it lies on, or else before the last, so that it is in a sentence.
func (r *row) addNote(n note) {
	at := min(r.before(n.left), len(r.glyphs)-1)
	for at > 0 && !r.glyphs[at].spaced {
		at--
	}
	r.glyphs[at].note += sign.Note(n.text) + " "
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
		line.Write(g.note+string(g.r), script)
	}
	return r.label + strings.ReplaceAll(line.Finish(), string(picture), sign.Picture) + r.under
}

// scriptAt takes a line's first word to be on the line: a task's number in a frame is often a little off.
func (r *row) scriptAt(i int, current sign.Script, baseline, size float64) sign.Script {
	switch {
	case r.glyphs[i].flaw != sign.OnLine:
		return r.glyphs[i].flaw
	case i == 0:
		return sign.OnLine
	}
	g, last := r.glyphs[i], r.glyphs[i-1]
	switch shift, step := (g.origin.y-baseline)/size, (g.origin.y-last.origin.y)/size; {
	case max(step, -step) < 0.02 && last.flaw == sign.OnLine:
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
