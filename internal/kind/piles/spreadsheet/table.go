package spreadsheet

import (
	"cmp"
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// mostWork bounds, in the solver's steps, each search that a plan needs.
const mostWork = 5_000_000

// purpose is what a stage finds.
type purpose uint8

const (
	ends      purpose = iota // the finished positions
	firstWins                // those and W1, by arithmetic alone
	nextLayer                // one more layer than the stage before has
	leads                    // the positions from which moves lead into a layer
	outcomes                 // W or L, however long the game takes
)

// column holds the positions that differ only in the pile of the rows.
type column struct {
	otherPile int64
	state     rules.State
}

// stage is a group of columns that share one formula.
type stage struct {
	purpose purpose
	// lead has the deepest layer that the stage names, and the moves to it.
	lead
	// source is the stage in which the formula looks up the moves.
	source  *stage
	columns []column
	// place is each column's index in the sheet, once the table is complete.
	place map[column]int
}

func (s *stage) add(c column) {
	if _, has := s.place[c]; !has {
		s.place[c], s.columns = 0, append(s.columns, c)
	}
}

// table is the positions that the questions depend on.
type table struct {
	// endless gives the moves, which no threshold changes; longest tells what is surely over.
	endless, longest *rules.Game
	// direct says that W1 can be told by arithmetic, with no columns for finished positions.
	direct  bool
	rowPile int
	rows    span.Span
	stages  []*stage
	// room is how many cells the table may have.
	room int64
}

func newTable(g *rules.Game, t threshold, room int64) (*table, error) {
	task := g.Task
	task.End = ""
	endless, err := rules.Compile(task)
	return &table{
		endless: endless, longest: t.longest, room: room,
		direct:  t.exists && g.Normal() && t.longest.NeverStuck,
		rowPile: choose.If(g.Starts.Axis >= 0, g.Starts.Axis, g.Piles-1),
		rows:    span.Span{Lo: span.Inf, Hi: -span.Inf},
	}, err
}

// stage finds or adds a stage, after those that it reads.
func (t *table) stage(p purpose, l lead) *stage {
	if i := slices.IndexFunc(t.stages, func(s *stage) bool { return s.purpose == p && s.lead == l }); i >= 0 {
		return t.stages[i]
	}
	s := &stage{purpose: p, lead: l, place: map[column]int{}}
	switch p {
	case nextLayer:
		s.source = t.layer(l.rank - 1)
	case leads:
		s.source = t.finding(l.rest())
	case outcomes:
		s.source = s
	case ends, firstWins:
	}
	t.stages = append(t.stages, s)
	return s
}

// layer is the first stage that names every layer up to the rank.
func (t *table) layer(rank rules.Rank) *stage {
	switch {
	case t.direct && rank <= rules.W(1):
		return t.stage(firstWins, lead{rank: rules.W(1)})
	case rank == rules.W(0), rank == rules.L(0) && t.longest.Normal():
		return t.stage(ends, lead{rank: rules.L(0)})
	}
	return t.stage(nextLayer, lead{rank: rank})
}

// finding is the stage that tells where a lead holds.
func (t *table) finding(l lead) *stage {
	if l.moves == 0 {
		return t.layer(l.rank)
	}
	return t.stage(leads, l)
}

func (t *table) position(c column, row int64) rules.Pos {
	p := rules.Pos{State: c.state}
	p.Piles[t.rowPile], p.Piles[1-t.rowPile] = row, c.otherPile
	return p
}

func (t *table) locate(p rules.Pos) (c column, row int64) {
	return column{p.Piles[1-t.rowPile], p.State}, p.Piles[t.rowPile]
}

// include gives a position a cell in the stage.
func (t *table) include(s *stage, p rules.Pos) {
	c, row := t.locate(p)
	s.add(c)
	t.rows = t.rows.Hull(span.Point(row))
}

// surelyOver reports whether the game has ended there under every allowed threshold.
func (t *table) surelyOver(p rules.Pos) bool {
	over, err := rules.Holds(t.longest.End, p.Piles)
	return over && err == nil
}

// width counts the columns, with the one that comes before each stage: the heading, or a gap.
func (t *table) width() (columns int) {
	for _, s := range t.stages {
		columns += 1 + len(s.columns)
	}
	return columns
}

func (t *table) fits() bool {
	const mostColumns = 2000
	width := t.width()
	inBounds := max(t.rows.Hi, -t.rows.Lo) <= largestNumber
	return inBounds && width <= mostColumns && span.Times(t.rows.Len(), int64(width)) <= t.room
}

// complete adds rows and columns until every move that matters leads to a cell, and then places the columns.
func (t *table) complete() error {
	t.pad()
	work := rules.NewMeter(mostWork)
	for before := (span.Span{Lo: 1}); before != t.rows; {
		before = t.rows
		for _, s := range slices.Backward(t.stages) {
			// A stage that reads itself gains columns on the way.
			for i := 0; i < len(s.columns) && s.source != nil; i++ {
				if err := t.followMoves(s, s.columns[i], work); err != nil {
					return err
				}
			}
		}
	}
	if !t.fits() {
		return errTooLarge
	}
	return t.placeColumns()
}

// pad adds the finished rows in which moves past the starts land, so that one formula serves a whole column.
func (t *table) pad() {
	const nearZero = 200
	switch direction := t.longest.Direction(); {
	case t.direct && direction > 0:
		t.rows.Hi++
	case direction < 0 && t.rows.Lo <= nearZero:
		t.rows.Lo = min(t.rows.Lo, 0)
	}
}

// followMoves includes what the formulas of one column read. It goes the way of the game, into the rows that it adds.
func (t *table) followMoves(s *stage, c column, work *rules.Meter) error {
	s.source.add(c)
	row, step := t.rows.Lo, int64(1)
	if t.longest.Direction() < 0 {
		row, step = t.rows.Hi, -1
	}
	for ; t.rows.Has(row); row += step {
		plies, err := rules.LegalMoves(t.longest, t.position(c, row), work)
		if err != nil || !t.fits() {
			return errTooLarge
		}
		for _, ply := range plies {
			// A move that ends the game was counted by arithmetic, when W1 was found.
			if counted := t.direct && s.purpose != outcomes && t.surelyOver(ply.To); !counted {
				t.include(s.source, ply.To)
			}
		}
	}
	return nil
}

func (t *table) placeColumns() error {
	slices.SortStableFunc(t.stages, func(a, b *stage) int { return cmp.Compare(a.purpose, b.purpose) })
	next := 0
	for _, s := range t.stages {
		next++
		slices.SortStableFunc(s.columns, func(a, b column) int { return cmp.Compare(a.otherPile, b.otherPile) })
		for _, c := range s.columns {
			if max(c.otherPile, -c.otherPile) > largestNumber {
				return errTooLarge
			}
			s.place[c] = next
			next++
		}
	}
	return nil
}
