package games

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"kucha/internal/base/choose"
)

// Signs is the game of putting + or − into the gaps of the row 1 … Last. The
// first player wins if the result is even. Each gap has two spots: its plus, then its minus.
type Signs struct{ Last int }

// Gap is the number that a move's sign follows, and whether the sign is a minus.
func (s Signs) Gap(m Move) (after int, minus bool) { return m.A/2 + 1, m.A%2 == 1 }

func (s Signs) Spots() int                 { return 2 * (s.Last - 1) }
func (s Signs) State(played []Move) string { return setOf(played) }
func (s Signs) Symmetries() []Symmetry     { return nil }

func (s Signs) Moves(played []Move) (moves []Move) {
	filled := make([]bool, s.Last)
	for _, m := range played {
		filled[m.A/2] = true
	}
	for spot := range s.Spots() {
		if !filled[spot/2] {
			moves = append(moves, At(spot))
		}
	}
	return moves
}

func (s Signs) Write(m Move) string {
	after, minus := s.Gap(m)
	return fmt.Sprint(after, choose.If(minus, "-", "+"), after+1)
}

var signed = regexp.MustCompile(`\d+ ?[-+] ?\d+`)

func (s Signs) Read(text string) ([]Move, bool) {
	return single(mentions(text, signed, func(written string) (int, bool) {
		numbers := pointNumber.FindAllString(written, 2)
		after, _ := strconv.Atoi(numbers[0]) // one that overflows is past the end
		if after < 1 || after >= s.Last || numbers[1] != strconv.Itoa(after+1) {
			return offBoard, true
		}
		return 2*(after-1) + choose.If(strings.Contains(written, "-"), 1, 0), true
	}))
}

// Total is the result, with a plus in every gap that is still free.
func (s Signs) Total(played []Move) int {
	sum := s.Last * (s.Last + 1) / 2
	for _, m := range played {
		if after, minus := s.Gap(m); minus {
			sum -= 2 * (after + 1)
		}
	}
	return sum
}

func (s Signs) Result(played []Move) Outcome  { return WinIf(s.Total(played)%2 == 0) }
func (s Signs) Measure(played []Move) Measure { return Measure{Name: Total, Value: s.Total(played)} }

func (s Signs) Small() (small []Measured) {
	for last := 1; last <= 7; last++ {
		small = append(small, Signs{last})
	}
	return small
}

// Odds counts the odd numbers of the row.
func (s Signs) Odds() int { return (s.Last + 1) / 2 }
