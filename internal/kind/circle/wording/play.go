package wording

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/kind/circle/games"
	"kucha/output/doc"
)

// Ending says what decided a finished game.
func (w Words) Ending(p games.Position) string {
	switch r := p.Rules.(type) {
	case games.Signs:
		total := r.Total(p.Played)
		return w.T(choose.If(total%2 == 0, "circle.end_even", "circle.end_odd"), total)
	case games.Crosses:
		crosses, noughts := r.Points(p.Played)
		return w.T("circle.end_points", crosses, noughts)
	case games.Chocolate:
		return w.T("circle.end_chocolate", r.Spots(), len(p.Played))
	case games.Pieces:
		return w.T("circle.end_pieces")
	case games.Dominoes:
		return w.T("circle.end_dominoes")
	case games.Chords:
		return w.T("circle.end_chords")
	case games.Coins:
		return w.T("circle.end_coins")
	case games.Slither:
		return w.T("circle.end_slither")
	}
	return ""
}

// Refusal says why no move begins with one or two spots of the position's picture.
func (w Words) Refusal(p games.Position, spots []int) string {
	last := spots[len(spots)-1]
	tried := games.Join(spots[0], last)
	used := slices.ContainsFunc(p.Played, func(m games.Move) bool { return m.A == last || m.B == last })
	switch r := p.Rules.(type) {
	case games.Chocolate:
		return w.T("circle.no_broken")
	case games.Signs:
		return w.T("circle.no_gap")
	case games.Crosses:
		return w.T("circle.no_taken", r.Name(last))
	case games.Pieces:
		if used {
			return w.T("circle.no_taken", r.Name(last))
		}
		return w.T("circle.no_attacked", r.Name(last), obstacle(r, p.Played, tried))
	case games.Coins:
		if coin := obstacle(r, p.Played, tried); coin != "" {
			return w.T("circle.no_overlap", coin)
		}
		return w.T("circle.no_overhang")
	case games.Dominoes:
		if used {
			return w.T("circle.no_taken", r.Name(last))
		}
		return w.T(choose.If(len(spots) == 1, "circle.no_neighbour", "circle.no_common_side"), r.Name(last))
	case games.Chords:
		if used || len(spots) == 1 {
			return w.T(choose.If(used, "circle.no_used_point", "circle.no_partner"), last+1)
		}
		return w.T("circle.no_crossing", r.Write(tried), obstacle(r, p.Played, tried))
	case games.Slither:
		return w.T(choose.If(len(p.Played) == 0, "circle.no_far_dots", "circle.no_loose_segment"))
	}
	return ""
}

// obstacle names a move that forbids another, if any does.
func obstacle(r games.Placing, played []games.Move, tried games.Move) string {
	if i := slices.IndexFunc(played, func(m games.Move) bool { return r.Conflict(m, tried) }); i >= 0 {
		return r.Write(played[i])
	}
	return ""
}

// Guide is the rules alone, and how a move is clicked.
func (w Words) Guide() (rules, clicking string) {
	return doc.Sentences(w.T("circle.two_play"), w.rules()), w.T(phrases[w.Game].click)
}
