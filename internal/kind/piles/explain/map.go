package explain

import (
	"cmp"
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
	"kucha/internal/kind/piles/pattern"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

const mostCellsOfMap = 1_100_000

// defaultArea is a range for each pile that covers the starts, cut to so many values around the first losing ones.
func defaultArea(s *solver.Solver, most int64) []span.Span {
	g := s.Game()
	if g.Starts.Fixed() {
		return playedArea(g, most)
	}
	var lowest, highest rules.Values
	for i, r := range g.Starts.Ranges {
		lowest[i], highest[i] = r.Lo, min(r.Hi, r.Lo+most-1)
	}
	if r := g.Starts.Ranges[0]; g.Starts.Axis >= 0 && r.Len() > most {
		losing := rules.Join(rules.Or, rules.Layer(rules.L(1)), rules.Layer(rules.L(2)))
		if found, err := s.Select(g.Starts, losing); err == nil && len(found) > 0 {
			lowest[0] = max(r.Lo, min(found[0].Lo-most/2, r.Hi-most+1))
			highest[0] = lowest[0] + most - 1
		}
	}
	area := make([]span.Span, g.Piles)
	// A start that cannot be computed counts as zero.
	first, _ := rules.StartAt(g.Starts, lowest)
	last, _ := rules.StartAt(g.Starts, highest)
	from, to := first.Piles, last.Piles
	for i := range area {
		area[i] = span.Span{Lo: min(from[i], to[i]), Hi: max(from[i], to[i])}
		area[i].Hi = min(area[i].Hi, area[i].Lo+most-1)
		if area[i].Len() == 1 && i < 2 && g.Piles == 2 {
			area[i] = span.Span{Lo: max(min(from[i], 0), from[i]-6), Hi: from[i] + 14}
		}
	}
	if g.Piles == rules.MaxPiles && !slices.ContainsFunc(area, func(r span.Span) bool { return r.Len() == 1 }) {
		area[0].Hi = area[0].Lo
	}
	return area
}

// areaFigure colours every position of an area. Its rows follow the first pile that varies, its columns the last.
func (x *Explainer) areaFigure(area []span.Span, depth rules.Rank) (figure doc.Figure) {
	across, down := len(area)-1, len(area)-2
	if len(area) == rules.MaxPiles {
		single := slices.IndexFunc(area, func(r span.Span) bool { return r.Len() == 1 })
		if single < 0 {
			x.err = msg.New("map.slice")
			return figure
		}
		axes := slices.Delete([]int{0, 1, 2}, single, single+1)
		down, across = axes[0], axes[1]
	}
	columns, rows := area[across], span.Span{}
	if down >= 0 {
		rows = area[down]
	}
	if span.Times(columns.Len(), rows.Len()) > mostCellsOfMap {
		x.err = msg.New("map.too_big", mostCellsOfMap)
		return figure
	}
	var corner rules.Pos
	for i, r := range area {
		corner.Piles[i] = r.Lo
	}
	positions := make([]rules.Pos, 0, columns.Len()*rows.Len())
	for row := rows.Lo; row <= rows.Hi; row++ {
		for column := columns.Lo; column <= columns.Hi; column++ {
			p := corner
			p.Piles[across] = column
			if down >= 0 {
				p.Piles[down] = row
			}
			positions = append(positions, p)
		}
	}
	ranks, err := x.solver.Ranks(positions, depth)
	if err != nil {
		x.err = err
		return figure
	}
	picture := grid.Grid{Cell: 5.8, Across: rules.PileNames[across]}
	picture.Tile = func(row int, column span.Span) grid.Tile {
		i := int64(row)*columns.Len() + column.Lo - columns.Lo
		if ranks[i] >= 0 && ranks[i] <= rules.L(0) && x.over(positions[i]) {
			return grid.Finished
		}
		return grid.RankTile(ranks[i])
	}
	for i := range rows.Len() {
		start := positions[i*columns.Len()].Piles
		start[across] = 0
		marked := down >= 0 && x.g.Starts.Axis == across && start == x.g.Starts.Base
		picture.Rows = append(picture.Rows, grid.Row{Marked: marked})
		if down >= 0 {
			picture.Rows[i].Label, picture.Down = doc.Number(rows.Lo+i), rules.PileNames[down]
		}
	}
	if columns.Len() > 2*mostColumns || rows.Len() > mostColumns {
		return picture.Dense(columns)
	}
	picture.Columns, picture.Unwrapped = grid.Points(columns), rows.Len() > 1
	return picture.Figure()
}

// Map is the colouring of an area, with a caption that opens with the rules.
// With no depth given it goes as deep as the task's questions do; with no ranges, it covers the starts.
func (x *Explainer) Map(area kind.Area, brief string) (doc.Figure, string, error) {
	if area.Ranges == nil {
		area.Ranges = defaultArea(x.solver, 60)
	}
	if len(area.Ranges) != x.g.Piles || slices.ContainsFunc(area.Ranges, span.Span.Open) {
		return doc.Figure{}, "", msg.At(msg.New("option.area"), msg.New("map.area", x.g.Piles))
	}
	figure := x.areaFigure(area.Ranges, cmp.Or(area.Depth, x.depth()))
	return figure, doc.Sentences(brief+".", x.legend(), x.ruleOn(area.Ranges)), x.failure()
}

// Rule is how to win from any of the task's starts, in a sentence. It is empty if there is no such rule,
// or if a range is open, since that cannot be checked to its end.
func (x *Explainer) Rule() string {
	starts := x.g.Starts
	if slices.ContainsFunc(starts.Ranges, span.Span.Open) {
		return ""
	}
	return pattern.Rule(x.Words, func(yield func(rules.Pos) bool) {
		for values := range rules.Combinations(starts.Ranges) {
			// A start that cannot be computed is not in the game.
			if p, err := rules.StartAt(starts, values); err == nil && !yield(p) {
				return
			}
		}
	})
}

// ruleOn is Rule for an area, which has a range for each pile.
func (x *Explainer) ruleOn(area []span.Span) string {
	return pattern.Rule(x.Words, func(yield func(rules.Pos) bool) {
		for point := range rules.Combinations(area) {
			if !yield(rules.Pos{Piles: rules.Piles(point[:])}) {
				return
			}
		}
	})
}
