package search

import (
	"math/bits"

	"kucha/internal/kind/circle/games"
)

// circle judges chords. A chord cuts its region in two, and a region's
// Sprague–Grundy value depends only on how many points it has.
type circle struct {
	rules  games.Chords
	values []int
}

func circleValues(points int) []int {
	values := make([]int, points+1)
	for n := 2; n <= points; n++ {
		var reached uint64 // the values stay below 16
		for side := 0; side <= (n-2)/2; side++ {
			reached |= 1 << (values[side] ^ values[n-2-side])
		}
		values[n] = bits.TrailingZeros64(^reached)
	}
	return values
}

func (c circle) judge(played []games.Move) func(games.Move) games.Outcome {
	type place struct{ index, of int }
	places, total := make([]place, c.rules.Points), 0
	for _, region := range c.rules.Regions(played) {
		total ^= c.values[len(region)]
		for index, point := range region {
			places[point] = place{index, len(region)}
		}
	}
	return func(m games.Move) games.Outcome {
		size, between := places[m.A].of, places[m.B].index-places[m.A].index-1
		return games.WinIf(total^c.values[size]^c.values[between]^c.values[size-2-between] == 0)
	}
}
