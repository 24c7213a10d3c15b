package main

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"kucha/internal/intake/photo/digits/network"
	"kucha/internal/testing/pen"
)

func seeded() dice { return dice{rand.New(rand.NewPCG(1, 0))} }

func inventedHand(d dice) hand {
	return func(bool) (pen.Shape, int) {
		digit := d.IntN(10)
		return pen.Invent(d.Rand, '0'+rune(digit), 1), digit
	}
}

// The loss is taken from the reader's own code, so this also holds training and reading to one network.
func TestSlopesAreThoseOfTheReadersLoss(t *testing.T) {
	t.Parallel()
	d := seeded()
	net, lessons := untrained(d.Rand), make([]lesson, chunk)
	for i := range lessons {
		lessons[i] = newLesson(d, inventedHand(d))
		lessons[i].weight = float32(i + 1)
	}
	loss := func() (sum float64) {
		for _, l := range lessons {
			sum -= float64(l.weight) * math.Log(float64(net.Chances(l.input)[l.class]))
		}
		return sum
	}
	layers := newLearners(net)
	layers.begin()
	layers.study(lessons)
	for i, l := range layers {
		const step = 0.002
		want := slices.Max(l.weightSlope.values)
		weight := &l.Weights[slices.Index(l.weightSlope.values, want)]
		*weight += step
		above := loss()
		*weight -= 2 * step
		got := (above - loss()) / (2 * step)
		*weight += step
		if math.Abs(got/float64(want)-1) > 0.1 {
			t.Errorf("layer %d: the loss changes by %v, and the slope is %v", i, got, want)
		}
	}
}

func TestASeedGivesTheSameWeights(t *testing.T) {
	t.Parallel()
	weights := func(steps int) []byte { return train(1, course{steps, 32}, inventedHand).Encode() }
	first := weights(2)
	if !bytes.Equal(first, weights(2)) || bytes.Equal(first, weights(0)) {
		t.Error("training must change the weights, and always alike")
	}
	if !bytes.Equal(first, network.Decode(first).Encode()) {
		t.Error("the weights do not survive their file")
	}
}

func TestBothTilesAgree(t *testing.T) {
	t.Parallel()
	d, a, b := seeded(), make([]float32, 4*9), make([]float32, 9*16)
	for _, values := range [][]float32{a, b} {
		for i := range values {
			values[i] = float32(d.IntN(19) - 9)
		}
	}
	got, want := make([]float32, 4*16), make([]float32, 4*16)
	tile(got, a, b, 9, 1, 9, 16)
	plainTile(want, a, b, 9, 1, 9, 16)
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestThinningLeavesALine(t *testing.T) {
	t.Parallel()
	bar := image.NewGray(image.Rect(0, 0, 20, 40))
	for y := range 40 {
		copy(bar.Pix[y*20+8:], bytes.Repeat([]byte{255}, 5))
	}
	s := specimen{scan: bar, enlarge: bar.Rect.Max}
	if whole, line := len(s.shape(0)), len(s.shape(1)); whole != 200 || line != 36 {
		t.Errorf("a bar of 5 × 40 has %d dots, and %d when thinned", whole, line)
	}
}
