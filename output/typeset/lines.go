package typeset

import (
	"strings"
	"unicode/utf8"

	"kucha/output/doc"
)

// run is a stretch of a line in one face.
type run struct {
	text string
	font doc.Font
}

type line struct {
	runs  []run
	width float64
}

func (l *line) add(text string, face doc.Font, size float64) {
	l.width += Width(text, size, face)
	if last := len(l.runs) - 1; last >= 0 && l.runs[last].font == face {
		l.runs[last].text += text
		return
	}
	l.runs = append(l.runs, run{text, face})
}

// words splits text where a line may end. A position such as (6, 19), an
// inequality and a one-letter preposition with its noun stay whole.
func words(text string) []string {
	const longestGroup = 24
	var out []string
	glue := false
	for word := range strings.FieldsSeq(text) {
		single := utf8.RuneCountInString(word) == 1
		sign := single && strings.Contains("≤≥<>=≠+−·→", word) || word == "//"
		joins := glue || sign || word == "—"
		if last := len(out) - 1; last >= 0 && joins && utf8.RuneCountInString(out[last]) < longestGroup {
			out[last] += " " + word
		} else {
			out = append(out, word)
		}
		group := out[len(out)-1]
		inBrackets := strings.LastIndexByte(group, '(') > strings.LastIndexByte(group, ')')
		inPosition := inBrackets && strings.HasSuffix(word, ",") && len(word) < 10
		glue = sign || inPosition || single && strings.Contains("вВкКсСуУиИоО№", word)
	}
	return out
}

// breakLines wraps a lead in bold and a text in the given face.
func breakLines(lead, text string, face doc.Font, size, width float64) []line {
	lines := []line{{}}
	space := Width(" ", size, face)
	for _, part := range [...]run{{lead, doc.Bold}, {text, face}} {
		for _, word := range words(Clean(part.text, part.font)) {
			last := &lines[len(lines)-1]
			if len(last.runs) > 0 && last.width+space+Width(word, size, part.font) <= width {
				last.add(" ", part.font, size)
				last.addWord(word, part.font, size)
				continue
			}
			for word != "" { // it opens a line, or several if it is longer than one
				if len(lines[len(lines)-1].runs) > 0 {
					lines = append(lines, line{})
				}
				fits := prefixThatFits(word, part.font, size, width)
				lines[len(lines)-1].addWord(word[:fits], part.font, size)
				word = word[fits:]
			}
		}
	}
	return lines
}

func (l *line) addWord(word string, face doc.Font, size float64) {
	if face != doc.Regular {
		l.add(word, face, size)
		return
	}
	for piece, italic := range doc.Runs(word) {
		if italic {
			l.add(piece, doc.Italic, size)
		} else {
			l.add(piece, face, size)
		}
	}
}

// prefixThatFits is the length in bytes of what fits in the width: at least one character.
func prefixThatFits(text string, face doc.Font, size, width float64) int {
	for i, r := range text {
		width -= float64(advance(face, r)-1) / 1000 * size * doc.PointMM
		if width < 0 && i > 0 {
			return i
		}
	}
	return len(text)
}

// shapes sets the line from x; slack is shared among its spaces.
func (l line) shapes(x, baseline, size, slack float64) []doc.Shape {
	spaces := 0
	for _, r := range l.runs {
		spaces += strings.Count(r.text, " ")
	}
	if slack > 2.5*float64(spaces)*Width(" ", size, doc.Regular) {
		slack = 0 // a ragged line looks better than a gappy one
	}
	shapes := make([]doc.Shape, len(l.runs))
	for i, r := range l.runs {
		shapes[i] = doc.Text(x, baseline, r.text, size, r.font, doc.Left)
		width := Width(r.text, size, r.font)
		if own := strings.Count(r.text, " "); own > 0 && slack > 0 {
			width += slack * float64(own) / float64(spaces)
			shapes[i].W = width
		}
		x += width
	}
	return shapes
}

// fitted makes one line of text, smaller or cut short if the width demands.
func fitted(x, y float64, text string, size float64, face doc.Font, anchor doc.Anchor, width float64) doc.Shape {
	text = Clean(text, face)
	if natural := Width(text, size, face); natural > width {
		size *= max(0.6, width/natural)
	}
	if Width(text, size, face) > width+0.01 {
		text = text[:prefixThatFits(text, face, size, width-Width("…", size, face))] + "…"
	}
	return doc.Text(x, y, text, size, face, anchor)
}
