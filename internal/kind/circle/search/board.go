package search

import (
	"slices"

	"kucha/internal/kind/circle/games"
)

type placingOnGrid interface {
	games.Placing
	Field() games.Grid
}

// board searches the games of pieces and dominoes, where a position is its free cells.
// These fall into parts that no move connects, and the Sprague–Grundy value of the
// whole is the XOR of theirs. The largest part's value is not computed: it is only asked
// whether it has the one value that would make the whole a loss, which prunes like a search for a win.
type board struct {
	*meter
	placings map[games.Move]placing
	// startingAt lists the moves by their lesser cell, and linked the cells that a move on each one affects.
	startingAt [][]placing
	linked     []cells
	whole      cells
	columns    []cells
	turns      []turn
	known      map[cells]knowledge
	// lone is the value of a single cell: 1 if a move fits on it.
	lone uint8
	// children is a stack of the positions that the open levels of the search have yet to try.
	children []cells
}

// placing is a move: the cells that must be free, and those that are not after it.
type placing struct{ needs, takes cells }

// knowledge is that a part's value is at least so much, or exactly that.
type knowledge struct {
	least uint8
	exact bool
}

func newBoard(r placingOnGrid, m *meter) *board {
	grid, moves := r.Field(), r.Moves(nil)
	b := &board{
		meter: m, placings: map[games.Move]placing{}, known: map[cells]knowledge{}, turns: turnsOf(grid),
		startingAt: make([][]placing, r.Spots()), linked: make([]cells, r.Spots()), columns: make([]cells, grid.Width),
	}
	for _, move := range moves {
		p := placing{needs: cell(move.A).or(cell(move.B))}
		for spot := range r.Spots() {
			if r.Conflict(move, games.At(spot)) {
				p.takes = p.takes.or(cell(spot))
			}
		}
		if move.A == move.B {
			b.lone = 1
		}
		b.placings[move], b.startingAt[move.A] = p, append(b.startingAt[move.A], p)
		b.linked[move.A], b.linked[move.B] = b.linked[move.A].or(p.takes), b.linked[move.B].or(p.takes)
	}
	for spot := range r.Spots() {
		b.whole, b.columns[spot%grid.Width] = b.whole.or(cell(spot)), b.columns[spot%grid.Width].or(cell(spot))
	}
	return b
}

func (b *board) judge(played []games.Move) func(games.Move) games.Outcome {
	free := b.whole
	for _, m := range played {
		free = free.without(b.placings[m].takes)
	}
	return func(m games.Move) games.Outcome {
		return games.WinIf(b.hasValue(free.without(b.placings[m].takes), 0))
	}
}

// hasValue reports whether the Sprague–Grundy value of some free cells is the one given.
func (b *board) hasValue(free cells, value uint8) bool {
	b.spend(1)
	var largest cells
	for !free.empty() {
		part := b.partOf(free)
		free = free.without(part)
		if part.count() > largest.count() {
			part, largest = largest, part
		}
		if !part.empty() {
			value ^= b.learn(part, mostCells).least
		}
	}
	if largest.empty() {
		return value == 0
	}
	return b.learn(largest, value) == knowledge{value, true}
}

// partOf is the part of the free cells that has the first of them.
func (b *board) partOf(free cells) cells {
	part := cell(free.first())
	for fresh := part; !fresh.empty() && part != free; {
		spot := fresh.first()
		reached := b.linked[spot].and(free).without(part)
		part, fresh = part.or(reached), fresh.or(reached).without(cell(spot))
	}
	return part
}

// learn finds the value of a part, unless it is above a bound.
func (b *board) learn(part cells, bound uint8) knowledge {
	if part.count() == 1 { // most parts are
		return knowledge{b.lone, true}
	}
	part = b.canonical(part)
	k := b.known[part]
	for !k.exact && k.least <= bound {
		reaches := b.reaches(part, k.least)
		if b.out() {
			break
		}
		k.exact = !reaches
		if reaches {
			k.least++
		}
		b.known[part] = k
	}
	return k
}

// reaches reports whether a move leads to a position of this value. It tries the smallest positions first.
func (b *board) reaches(part cells, value uint8) (found bool) {
	from := len(b.children)
	for spot := range part.all() {
		for _, p := range b.startingAt[spot] {
			if p.needs.without(part).empty() {
				b.children = append(b.children, part.without(p.takes))
			}
		}
	}
	to := len(b.children)
	slices.SortFunc(b.children[from:], func(x, y cells) int { return x.count() - y.count() })
	for i := from; i < to && !found && !b.out(); i++ {
		found = b.hasValue(b.children[i], value)
	}
	b.children = b.children[:from]
	return found
}

// canonical is the same for parts of one shape, wherever and however they lie.
func (b *board) canonical(part cells) cells {
	least := b.cornered(part)
	part = least
	for i := range b.turns {
		if image := b.cornered(b.turns[i].of(part)); image.less(least) {
			least = image
		}
	}
	return least
}

// cornered slides a part down and to the left as far as it goes.
func (b *board) cornered(part cells) cells {
	left, first := 0, part.first()
	for part.and(b.columns[left]).empty() {
		left++
	}
	return part.down(first - first%len(b.columns) + left)
}
