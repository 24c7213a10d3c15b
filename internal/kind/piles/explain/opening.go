package explain

import (
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	walk "kucha/internal/kind/piles/reach"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// opening is nil if the question has no start to play from, or the search has failed.
func (x *Explainer) opening(q *rules.Question) (o *solver.Opening) {
	if x.err == nil {
		o, x.err = x.solver.Opening(q)
	}
	return o
}

// firstMoves shows who wins from one start: by the moves that win, or by a reply to every move.
func (x *Explainer) firstMoves(q *rules.Question) []doc.Block {
	const mostShown = 24
	o := x.opening(q)
	if o == nil || o.Rank == rules.Undecided {
		return nil
	}
	lead, items := x.T("opening.first_wins", x.Place(o.Start.Piles)), lists.Map(o.Winning, x.Place)
	if o.Rank.Loses() {
		lead, items = x.T("opening.second_wins", x.Place(o.Start.Piles)), x.replies(o.Start, mostShown+1)
	}
	if len(items) > mostShown {
		items = append(items[:mostShown], x.T("layer.likewise"))
	}
	if o.Rank.Wins() {
		return []doc.Block{doc.Prose(lead, x.T("opening.into", x.List(items, "common.or")))}
	}
	return []doc.Block{doc.Prose(lead), doc.Punctuated(items)}
}

// replies answers the first few moves from a lost position.
func (x *Explainer) replies(from rules.Pos, most int) (items []string) {
	choices := func(p rules.Pos) (all []solver.Choice) {
		if x.err == nil {
			all, x.err = x.solver.Choices(p, solver.AnyDepth)
		}
		return all
	}
	moves := choices(from)
	for _, move := range moves[:min(most, len(moves))] {
		item := x.T("opening.forfeit", x.Place(move.To.Piles))
		if answers := choices(move.To); answers != nil {
			item = x.Line([]rules.Pos{move.To, solver.Best(answers).To})
		}
		items = append(items, item)
	}
	return items
}

// fromTheEnd is the method where the start is fixed, and there are no values to sort into layers.
func (x *Explainer) fromTheEnd() []stage {
	const mostListed = 30
	var losing []string
	positions, whole := walk.Positions(x.g)
	ranks := map[rules.Pos]rules.Rank{}
	for _, p := range positions {
		ranks[p] = x.rank(p, solver.AnyDepth)
	}
	slices.SortStableFunc(positions, func(p, q rules.Pos) int { return int(ranks[p] - ranks[q]) })
	for _, p := range positions {
		if ranks[p].Loses() && !x.over(p) {
			losing = append(losing, x.PlaceInPlay(p))
		}
	}
	if len(losing) > mostListed {
		losing = append(losing[:mostListed], x.T("math.and_more", len(losing)-mostListed))
	}
	work := x.T("opening.losing", losing)
	if !whole {
		work = x.T("opening.too_many")
	} else if losing == nil {
		work = x.T("opening.none_losing")
	}
	return []stage{{idea: doc.Prose(x.T("opening.idea")), work: []doc.Block{doc.Prose(work)}}}
}

// playedArea covers the positions of a game with a fixed start, as far as so many values from that start.
func playedArea(g *rules.Game, most int64) []span.Span {
	positions, _ := walk.Positions(g)
	start, _ := rules.StartAt(g.Starts, rules.Values{}) // a start that cannot be computed counts as zero
	area := lists.Map(start.Piles[:g.Piles], span.Point)
	for _, p := range positions {
		for i := max(0, g.Piles-2); i < g.Piles; i++ { // of three piles, a picture varies two
			if wider := span.Of(min(area[i].Lo, p.Piles[i]), max(area[i].Hi, p.Piles[i])); wider.Len() <= most {
				area[i] = wider
			}
		}
	}
	return area
}
