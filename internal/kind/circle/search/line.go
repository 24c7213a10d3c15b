package search

import "kucha/internal/kind/circle/games"

const mostDots = 64

// line searches «Ползунок», where a position is the line's two ends and the dots that they can still reach.
type line struct {
	*meter
	rules      games.Slither
	neighbours []uint64
	// The dots that have a neighbour to the left, and to the right.
	notLeftmost, notRightmost uint64
	turns                     []turn
	wins                      map[ends]bool
}

type ends struct {
	free uint64
	a, b uint8
}

func newLine(r games.Slither, m *meter) *line {
	l := &line{meter: m, rules: r, neighbours: make([]uint64, r.Spots()), turns: turnsOf(r.Grid), wins: map[ends]bool{}}
	for _, move := range r.Moves(nil) {
		l.neighbours[move.A] |= 1 << move.B
		l.neighbours[move.B] |= 1 << move.A
		if move.B-move.A != r.Width {
			l.notRightmost |= 1 << move.A
			l.notLeftmost |= 1 << move.B
		}
	}
	return l
}

func (l *line) judge(played []games.Move) func(games.Move) games.Outcome {
	return func(m games.Move) games.Outcome {
		var e ends
		for dot, degree := range l.rules.Degrees(append(played[:len(played):len(played)], m)) {
			switch degree {
			case 0:
				e.free |= 1 << dot
			case 1:
				e.a, e.b = e.b, uint8(dot)
			}
		}
		return games.WinIf(!l.moverWins(e))
	}
}

func (l *line) moverWins(e ends) bool {
	l.spend(1)
	e.free = l.reachable(e)
	key := l.canonical(e)
	wins, known := l.wins[key]
	if known {
		return wins
	}
	wins = l.winsAt(e.free, e.a, e.b) || l.winsAt(e.free, e.b, e.a)
	if !l.out() {
		l.wins[key] = wins
	}
	return wins
}

// winsAt reports whether there is a winning move from one of the ends.
func (l *line) winsAt(free uint64, end, other uint8) bool {
	for dot := range (cells{low: l.neighbours[end] & free}).all() {
		if l.out() || !l.moverWins(ends{free &^ (1 << dot), uint8(dot), other}) {
			return true
		}
	}
	return false
}

// reachable forgets the dots that the line has walled off.
func (l *line) reachable(e ends) uint64 {
	reached, width := (l.neighbours[e.a]|l.neighbours[e.b])&e.free, l.rules.Width
	for before := uint64(0); reached != before; {
		before = reached
		reached |= (reached<<width | reached>>width | reached&l.notRightmost<<1 | reached&l.notLeftmost>>1) & e.free
	}
	return reached
}

func (l *line) canonical(e ends) ends {
	least := ends{e.free, min(e.a, e.b), max(e.a, e.b)}
	for i := range l.turns {
		t := &l.turns[i]
		a, b := uint8(t.spot[e.a]), uint8(t.spot[e.b])
		if image := (ends{t.of(cells{low: e.free}).low, min(a, b), max(a, b)}); image.free < least.free {
			least = image
		}
	}
	return least
}
