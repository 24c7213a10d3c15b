package games

import (
	"fmt"
	"strconv"
)

// Chords is the game of joining two unused points of a circle without crossing a chord.
type Chords struct{ Points int }

func (c Chords) Spots() int                 { return c.Points }
func (c Chords) State(played []Move) string { return setOf(played) }
func (c Chords) Write(m Move) string        { return fmt.Sprint(m.A+1, "-", m.B+1) }

func (c Chords) Conflict(a, b Move) bool {
	inside := func(point int) bool { return a.A < point && point < a.B }
	return touch(a, b) || inside(b.A) != inside(b.B)
}

func (c Chords) Moves(played []Move) []Move {
	all := make([]Move, 0, c.Points*(c.Points-1)/2)
	for a := range c.Points {
		for b := a + 1; b < c.Points; b++ {
			all = append(all, Move{a, b})
		}
	}
	return unblocked(c, played, all)
}

func (c Chords) Read(text string) ([]Move, bool) {
	return paired(mentions(text, pointNumber, func(number string) (int, bool) {
		if n, err := strconv.Atoi(number); err == nil && 1 <= n && n <= c.Points {
			return n - 1, true
		}
		return offBoard, true
	}))
}

// Symmetries gives a circle too large to draw only one diameter of each sort: it is empty, so the rest are alike.
func (c Chords) Symmetries() (all []Symmetry) {
	n, diameters := c.Points, c.Points
	if n > MostPoints {
		diameters = 2
	}
	for through := range diameters {
		all = append(all, Symmetry{Diameter, through, func(point int) int { return (through - point + n) % n }})
	}
	if n%2 == 0 {
		all = append(all, Symmetry{Axis: Centre, Spot: func(point int) int { return (point + n/2) % n }})
	}
	return all
}

// Regions lists the unused points of each part into which the chords cut the circle.
func (c Chords) Regions(played []Move) [][]int {
	opens, closes := map[int]bool{}, map[int]bool{}
	for _, m := range played {
		opens[m.A], closes[m.B] = true, true
	}
	regions, within := [][]int{nil}, []int{0}
	for point := range c.Points {
		switch innermost := within[len(within)-1]; {
		case opens[point]:
			regions, within = append(regions, nil), append(within, len(regions))
		case closes[point]:
			within = within[:len(within)-1]
		default:
			regions[innermost] = append(regions[innermost], point)
		}
	}
	return regions
}
