package reader

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"kucha/internal/intake/prose"
)

// runningLines finds a document's own headers and footers, whatever they say: the lines that most of its pages have.
// It gives the byte at which each begins, with false for a line that recurs at an edge but may be the text's.
func (p *page) runningLines() map[int]bool {
	pages := [][][]prose.Token{nil}
	for line := range p.Lines() {
		if line[0].After("\f") {
			pages = append(pages, nil)
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], line)
	}
	if len(pages) == 1 {
		return nil
	}
	found := map[string]*recurring{}
	for number, lines := range pages {
		const edge = 3 // lines
		has := func(rule string) bool {
			return slices.ContainsFunc(lines, func(line []prose.Token) bool { return p.lineHas(rule, line) })
		}
		gameless := (!has("contest") || !has("played_with")) && has("asks")
		for i, line := range lines {
			// A page's number is the same on all pages once it is counted from that page, at one or two to a sheet.
			for _, text := range slices.Compact([]string{spelt(line, 0), spelt(line, number), spelt(line, 2*number)}) {
				if found[text] == nil {
					found[text] = &recurring{line: line, pages: map[int]bool{}}
				}
				found[text].add(line[0].From, number, i < edge || i >= len(lines)-edge, gameless)
			}
		}
	}
	running := map[int]bool{}
	for _, r := range found {
		if len(r.pages) > max(1, len(pages)/2) {
			own := p.runningOf(r)
			for _, start := range r.atEdges {
				running[start] = running[start] || own != nil
			}
			for _, start := range own {
				running[start] = true
			}
		}
	}
	return running
}

// recurring is the places of one line.
type recurring struct {
	line         []prose.Token
	pages        map[int]bool
	all, atEdges []int
	besideNoGame bool
}

func (r *recurring) add(start, page int, atEdge, gameless bool) {
	r.pages[page], r.all = true, append(r.all, start)
	r.besideNoGame = r.besideNoGame || gameless
	if atEdge {
		r.atEdges = append(r.atEdges, start)
	}
}

// runningOf gives the places where a line that most pages have is the page's own. A line that other tasks' pages
// have too is no rule of the game, whatever its words; any other must be a title, at an edge.
func (p *page) runningOf(r *recurring) []int {
	const shortest = 2 // a lone word may be the end of the same sentence on every page
	switch first, length := &r.line[0], len(r.line)-1; {
	case length == 1 && first.Kind == prose.Digits, p.lineHas("page_word", r.line):
		return r.atEdges
	case length < shortest, p.lineHas("never_runs", r.line):
		return nil
	case r.besideNoGame && (len(r.atEdges) >= len(r.pages) || len(r.all) == len(r.pages)): // a margin's, or a watermark
		return r.all
	case first.Kind == prose.Word && !first.Capital && first.Text[0] >= utf8.RuneSelf, p.lineHas("may_be_rule", r.line):
		return nil
	}
	return r.atEdges
}

// endsPage is given a line with the token that follows it.
func endsPage(line []prose.Token) bool {
	return line[len(line)-1].After("\f") || line[len(line)-1].Text == ""
}

// lineHas is given a line with the token that follows it.
func (p *page) lineHas(rule string, line []prose.Token) bool {
	p.matcher.Use(line)
	return p.has(rule, run{0, len(line) - 1})
}

// spelt is the words of a line, with so much taken from the number that may be its page's: the last, or the 3 of
// «3 / 9» and «3 из 9», or else one that begins it.
func spelt(line []prose.Token, less int) string {
	line = line[:len(line)-1]
	at := len(line) - 1
	if at >= 2 && (line[at-1].Text == "/" || line[at-1].Text == "из") {
		at -= 2
	} else if line[at].Kind != prose.Digits {
		at = 0
	}
	var text strings.Builder
	for i, t := range line {
		if i == at && t.Kind == prose.Digits {
			t.Text = fmt.Sprint(t.Value - int64(less))
		}
		text.WriteString(t.Text + " ")
	}
	return text.String()
}
