// Package digits reads what is written by hand in the boxes of a paper, one character to a box.
package digits

import (
	_ "embed"
	"image"
	"slices"
	"sync"

	"kucha/internal/intake/photo/digits/network"
)

// What Read wants of a picture. Any scale works, but a finer one adds nothing.
const (
	PixelsPerMM = 5
	MarginMM    = 3 // of paper around the boxes, since digits run over them
)

// What a box may hold besides a digit.
const (
	Empty = ' '
	Other = '?' // a blot, a crossing-out, one digit over or beside another, a sign or a letter
)

// MostDoubt is the doubt up to which a reading is sure. See TestBar in tools/digits.
const MostDoubt = 0.01

// Reading is what one box holds.
type Reading struct {
	Char    rune    // '0' to '9', Empty or Other: the likeliest, even if it is not sure
	Doubt   float64 // the network's estimate of the chance that Char is wrong
	NoDigit float64 // its estimate of the chance of Other
}

// Sure reports whether the box holds a digit, or is empty, with no need for a person to look. Other is never sure.
func (r Reading) Sure() bool { return r.Char != Other && r.Doubt <= MostDoubt }

//go:embed weights.bin
var weights []byte

var trained = sync.OnceValue(func() network.Network { return network.Decode(weights) })

// Read reads boxes in an upright, straightened picture. A rectangle runs along the middle of a box's printed lines,
// give or take half a millimetre. Shadows and the lines should be left in the picture. It is safe for concurrent use.
func Read(img *image.Gray, boxes []image.Rectangle) []Reading {
	readings := make([]Reading, len(boxes))
	for i, box := range boxes {
		readings[i] = read(img, box)
	}
	return readings
}

func read(img *image.Gray, box image.Rectangle) Reading {
	unseen := Reading{Char: Other, Doubt: 1}
	if box.Empty() || !box.In(img.Rect) {
		return unseen
	}
	view := network.Look(img, box, network.Jagged)
	if view.Sides < 2 { // a glare or a finger that hides the lines would hide a digit too
		return unseen
	}
	return likeliest(trained().Chances(view.Input(1.4)))
}

func likeliest(chances []float32) Reading {
	// A fifth of the training's boxes hold neither a digit nor nothing; on papers these are rarer.
	const rarer = 0.3
	var total float32
	for class := range chances {
		if class > network.Empty {
			chances[class] *= rarer
		}
		total += chances[class]
	}
	class := slices.Index(chances, slices.Max(chances))
	reading := Reading{Char: Other, Doubt: 1 - float64(chances[class]/total)}
	for _, chance := range chances[network.Empty+1:] {
		reading.NoDigit += float64(chance / total)
	}
	switch {
	case class < network.Empty:
		reading.Char = '0' + rune(class)
	case class == network.Empty:
		reading.Char = Empty
	}
	return reading
}
