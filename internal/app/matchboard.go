package app

import (
	"cmp"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/output/doc"
)

// Board is a match's position as a picture, with what is to be pointed out on it.
type Board struct {
	doc.Figure
	Spots []Spot
	// Last covers the latest move, Earlier the one before it, and Hinted the one that a hint recommends.
	Last, Earlier, Hinted []kind.Spot
}

// Spot is a place to click. A click on an Open one begins or continues a move, and on a Final one completes it.
type Spot struct {
	kind.Spot
	Open, Final, Selected bool
}

// Board is nil if the position has no picture.
func (m *Match) Board() *Board {
	if !m.Drawn() {
		return nil
	}
	diagram := m.turn.Diagram()
	b := &Board{Figure: diagram.Figure}
	for i, spot := range diagram.Spots {
		b.Spots = append(b.Spots, Spot{Spot: spot, Selected: slices.Contains(m.selected, i)})
	}
	for _, move := range m.turn.Moves {
		for _, way := range move.Clicks {
			if continues(way, m.selected) {
				next := &b.Spots[way[len(m.selected)]]
				next.Open, next.Final = true, len(way) == len(m.selected)+1
			}
		}
	}
	if n := len(m.Log); n > 0 {
		b.Last = cover(traces(diagram.Spots), m.Log[n-1].clicks)
	}
	if n := len(m.Log); n > 1 {
		b.Earlier = cover(traces(diagram.Spots), m.Log[n-2].clicks)
	}
	if m.hinted != nil && !m.hinted.Aimless {
		b.Hinted = cover(diagram.Spots, m.turn.Moves[m.hinted.Best].Clicks)
	}
	return b
}

func traces(spots []kind.Spot) (all []kind.Spot) {
	for _, spot := range spots {
		all = append(all, *cmp.Or(spot.Trace, &spot))
	}
	return all
}

// continues reports whether a way begins with the clicks, and has more.
func continues(way, clicks []int) bool {
	return len(way) > len(clicks) && slices.Equal(way[:len(clicks)], clicks)
}

// cover is the spots of a move's shortest ways. Those that stand in a close row are joined, as a domino's are.
func cover(spots []kind.Spot, ways [][]int) (areas []kind.Spot) {
	var clicked []int
	for _, way := range ways {
		if !slices.ContainsFunc(ways, func(other []int) bool { return len(other) < len(way) }) {
			clicked = append(clicked, way...)
		}
	}
	slices.Sort(clicked)
	for _, i := range slices.Compact(clicked) {
		if i >= len(spots) { // the picture has shrunk since
			break
		}
		if last := len(areas) - 1; last >= 0 && inRow(areas[last], spots[i]) {
			areas[last] = joined(areas[last], spots[i])
		} else {
			areas = append(areas, spots[i])
		}
	}
	return areas
}

// inRow reports whether a spot lines up with an area, no further from it than its own size.
func inRow(area, spot kind.Spot) bool {
	const slack = 0.01
	both := joined(area, spot)
	wider, taller := both.W-area.W, both.H-area.H
	return !spot.Round && (taller < slack && wider < 2*spot.W+slack || wider < slack && taller < 2*spot.H+slack)
}

func joined(a, b kind.Spot) kind.Spot {
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return kind.Spot{X: x, Y: y, W: max(a.X+a.W, b.X+b.W) - x, H: max(a.Y+a.H, b.Y+b.H) - y}
}

// Selected is the clicks of a move that is not yet complete.
func (m *Match) Selected() []int { return m.selected }

// Select replaces those clicks. Any that begin no move select nothing.
func (m *Match) Select(clicks []int) {
	m.selected = nil
	if m.begunBy(clicks) {
		m.selected = clicks
	}
}

// begunBy reports whether the clicks are the beginning of some move, and not the whole.
func (m *Match) begunBy(clicks []int) bool {
	return m.moveBy(func(way []int) bool { return continues(way, clicks) }) >= 0
}

// completedBy indexes the move that the clicks make; -1 if there is none.
func (m *Match) completedBy(clicks []int) int {
	return m.moveBy(func(way []int) bool { return slices.Equal(way, clicks) })
}

func (m *Match) moveBy(fits func(way []int) bool) int {
	return slices.IndexFunc(m.turn.Moves, func(move kind.Move) bool { return slices.ContainsFunc(move.Clicks, fits) })
}

// Click selects a spot of the Board, lets a selected one go, or completes a move. If it does nothing, it says why.
func (m *Match) Click(spot int) (refusal string, err error) {
	clicks := append(slices.Clip(m.selected), spot)
	if move := m.completedBy(clicks); move >= 0 {
		return "", m.Move(move)
	}
	if m.begunBy(clicks) {
		m.selected = clicks
	} else if again := slices.Index(m.selected, spot); again >= 0 {
		m.selected = m.selected[:again]
	} else {
		refusal = m.refusal(clicks)
	}
	return refusal, nil
}

func (m *Match) spots() []kind.Spot {
	if m.Drawn() {
		return m.turn.Diagram().Spots
	}
	return nil
}

// refusal says why clicks begin no move.
func (m *Match) refusal(clicks []int) string {
	spots, last := m.spots(), clicks[len(clicks)-1]
	switch {
	case m.Over():
		return m.lang.T("play.over")
	case last < 0 || last >= len(spots):
		return m.lang.Show(errIllegal)
	case m.turn.Refusal != nil:
		if why := m.turn.Refusal(clicks); why != "" {
			return why
		}
	}
	return m.lang.T("play.not_there", spots[last].Name)
}

// Type plays the move that a person describes. If it plays none, it says why.
func (m *Match) Type(text string) (refusal string, err error) {
	if m.Over() {
		return m.lang.T("play.over"), nil
	}
	if move := m.turn.Find(text); move >= 0 {
		return "", m.Move(move)
	}
	// The text may name spots, whose clicks the rules refuse for a reason.
	clicks := spotsNamed(m.spots(), text)
	for n := 1; n <= len(clicks) && m.completedBy(clicks[:n]) < 0; n++ {
		if !m.begunBy(clicks[:n]) {
			return m.refusal(clicks[:n]), nil
		}
	}
	return m.lang.T("play.unclear", msg.Clip(text), m.Example()), nil
}

// spotsNamed finds the one spot that a text names, or those that its parts do; nil unless each is a different spot.
func spotsNamed(spots []kind.Spot, text string) (found []int) {
	named := func(name string) int {
		return slices.IndexFunc(spots, func(s kind.Spot) bool { return plaintext.Fold(s.Name) == name })
	}
	text = plaintext.Latin(plaintext.Fold(text))
	if whole := named(text); whole >= 0 {
		return []int{whole}
	}
	separates := func(r rune) bool { return strings.ContainsRune(" ,"+plaintext.Dashes, r) }
	for part := range strings.FieldsFuncSeq(text, separates) {
		spot := named(part)
		if spot < 0 || slices.Contains(found, spot) {
			return nil
		}
		found = append(found, spot)
	}
	return found
}
