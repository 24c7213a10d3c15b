package reading

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/templates/settle"
)

// Piece is a stretch of a statement's own text: an understood phrase, an unread sentence, or what lies between them.
type Piece struct {
	// Role is the phrase's, or "unread", or empty. Label names it, unless it is that of the phrase before.
	Role, Label string
	Parts       []Part
}

// Part is a piece, or as much of it as is on one side of a mismatch's edge.
type Part struct {
	Text     string
	Mismatch bool
}

// Pieces cuts the text of a statement as it was pasted.
func Pieces(source string, s reader.Statement, settled []settle.Replaced, lang msg.Lang) (pieces []Piece) {
	var places []reader.Span
	for _, p := range s.Problems {
		for _, place := range p.Places {
			places = append(places, place.Span)
		}
	}
	at, lastRole := s.Start, ""
	for _, m := range marks(s, settled, lang) {
		if m.Start > at {
			pieces = append(pieces, Piece{Parts: []Part{{Text: shortened(source[at:m.Start])}}})
		}
		if m.role == lastRole && m.role != unread {
			m.label = ""
		}
		lastRole = m.role
		own := reader.Span{Start: max(at, m.Start), End: max(at, m.End)}
		piece := Piece{m.role, m.label, parts(source, own, places)}
		if m.role == settledRole {
			piece.Parts = []Part{{Text: m.Text}}
		}
		pieces, at = append(pieces, piece), own.End
	}
	return pieces
}

const unread, settledRole = "unread", "settled"

// mark is a phrase, or a sentence that is unread or settled.
type mark struct {
	reader.Quote
	role, label string
	means       string
}

func marks(s reader.Statement, settled []settle.Replaced, lang msg.Lang) (all []mark) {
	for _, p := range s.Phrases {
		all = append(all, mark{Quote: p.Quote, role: string(p.Role), label: lang.T(roles[p.Role])})
	}
	for _, sentence := range s.Unread {
		all = append(all, mark{Quote: sentence, role: unread, label: lang.T("role.unread")})
	}
	for _, r := range settled {
		ofMeaning := func(m mark) bool { return m.Start >= r.Start && m.End <= r.End && m.role != settledRole }
		all = slices.DeleteFunc(all, ofMeaning)
		all = append(all, mark{reader.Quote{Span: r.Span, Text: r.Words}, settledRole, lang.T("settle.role"), r.Means})
	}
	slices.SortStableFunc(all, func(a, b mark) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	return all
}

func parts(source string, whole reader.Span, places []reader.Span) (cut []Part) {
	edges := []int{whole.Start, whole.End}
	for _, place := range places {
		edges = append(edges, min(max(place.Start, whole.Start), whole.End), min(max(place.End, whole.Start), whole.End))
	}
	slices.Sort(edges)
	edges = slices.Compact(edges)
	for i, end := range edges[1:] {
		holds := func(place reader.Span) bool { return place.Start <= edges[i] && end <= place.End }
		cut = append(cut, Part{unwrapped(source[edges[i]:end]), slices.ContainsFunc(places, holds)})
	}
	return cut
}

var (
	// wrap is a line's end that only the width of a page has put there.
	wrap       = regexp.MustCompile(`([^\s.:;?!])[ \t]*[\n\f]\s*(\pL)`)
	blankLines = regexp.MustCompile(`\s*[\n\f]\s*`)
)

func unwrapped(text string) string {
	return blankLines.ReplaceAllString(wrap.ReplaceAllString(text, "$1 $2"), "\n")
}

// shortened is for the text between phrases, which may be a whole printed solution.
func shortened(text string) string {
	text = blankLines.ReplaceAllString(text, "\n")
	if clipped := msg.Clip(text); clipped != text {
		return strings.TrimSpace(clipped) + "\n"
	}
	return text
}
