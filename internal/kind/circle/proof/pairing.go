package proof

import (
	"slices"

	"kucha/internal/kind/circle/games"
)

// pairing proves a win for the crosses: they hold the one cell that is its own
// image, and answer each nought in its image. Two lines that are each other's
// image then give a point each, and a line that is its own goes to the crosses.
func pairing(r games.Crosses, p games.Position, s games.Symmetry) *Proof {
	found := &Proof{Idea: Pairing, Symmetry: s, Wins: even(len(p.Played))}
	marks := r.Marks(p.Played)
	if found.Wins {
		for spot, mark := range marks {
			if image := s.Spot(spot); mark == 0 && (image == spot || marks[image] < 0) {
				found.Opening, marks[spot] = []games.Move{games.At(spot)}, 1
				break
			}
		}
	}
	if found.Wins && found.Opening == nil || !opposed(marks, s) || !found.pairLines(r.Lines()) {
		return nil
	}
	return found
}

// opposed reports whether a cross stands on every cell that is its own image, and the other cells mirror with
// their marks changed.
func opposed(marks []int8, s games.Symmetry) bool {
	for spot, mark := range marks {
		if image := s.Spot(spot); image == spot && mark != 1 || image != spot && marks[image] != -mark {
			return false
		}
	}
	return true
}

// pairLines checks that the image of each line is a line, and counts those that the crosses win outright.
func (p *Proof) pairLines(lines [][]int) bool {
	paired := 0
	for _, line := range lines {
		image := make([]int, len(line))
		for i, spot := range line {
			image[i] = p.Symmetry.Spot(spot)
		}
		slices.Sort(image)
		switch {
		case !slices.ContainsFunc(lines, func(other []int) bool { return slices.Equal(image, other) }):
			return false
		case !slices.Equal(image, line):
			paired++
		case !even(len(line)): // so one of its cells is its own image
			p.Own++
		}
	}
	p.Pairs = paired / 2
	return p.Own > 0
}
