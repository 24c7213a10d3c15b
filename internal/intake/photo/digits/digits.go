// Package digits reads what is written by hand in the boxes of a paper, one character to a box.
package digits

import (
	_ "embed"
	"image"
	"slices"
	"sync"

	"kucha/internal/intake/photo/digits/network"
)

// What Read wants of a picture.
const (
	PixelsPerMM = network.PixelsPerMM
	MarginMM    = 3 // of paper around the boxes, since digits run over them
)

// What a box may hold besides a digit.
const (
	Empty = ' '
	Other = '?' // a blot, a crossing-out, one digit over or beside another, a sign, a letter, or what cannot be seen
)

// chars are the network's first classes.
const chars = "0123456789" + string(Empty)

// The limits of doubt, which are set on the pile "threshold" of TestBar in tools/digits.
const (
	mostDoubt  = 0.15   // of all the boxes of an answer together
	mostOther  = 0.08   // the chance of Other at which a box is taken for it
	leastRival = 0.0001 // the chance at which a character is still thought possible
)

// Reading is what one box holds.
type Reading struct {
	Char   rune    // '0' to '9', Empty or Other: the likeliest, even if it is not sure
	Rivals string  // the other digits that it may just be, and Empty: any stroke may be a stray one
	Ink    float64 // how much darker the writing is than the paper

	doubt float64 // the network's estimate of the chance that Char is wrong
}

// Sure reports whether the boxes of an answer are all read with no need for a person to look.
func Sure(readings ...Reading) bool {
	var doubt float64
	for _, r := range readings {
		doubt += r.doubt
	}
	return doubt <= mostDoubt
}

//go:embed weights.bin
var weights []byte

var trained = sync.OnceValue(func() network.Network { return network.Decode(weights) })

// Read reads boxes in an upright, straightened picture. A rectangle runs along the middle of a box's printed lines,
// give or take half a millimetre. Shadows and the lines should be left in the picture. It is safe for concurrent use.
func Read(img *image.Gray, boxes []image.Rectangle) []Reading {
	readings := make([]Reading, len(boxes))
	for i, box := range boxes {
		readings[i] = Reading{Char: Other, doubt: 1}
		if window := network.Window(box); window.In(img.Rect) {
			input, ink := network.Input(img, window)
			readings[i] = likeliest(trained().Chances(input))
			readings[i].Ink = ink
		}
	}
	return readings
}

func likeliest(chances []float32) Reading {
	// A fifth of the training's boxes hold neither a digit nor nothing; on papers these are rarer.
	const rarer = 0.3
	var known, other float32
	for class, chance := range chances {
		if class <= network.Empty {
			known += chance
		} else {
			other += rarer * chance
		}
	}
	total := known + other
	if other > mostOther*total {
		return Reading{Char: Other, doubt: 1}
	}
	best := slices.Index(chances, slices.Max(chances[:len(chars)]))
	reading := Reading{Char: rune(chars[best]), doubt: float64(1 - chances[best]/total)}
	for class, char := range chars {
		if class != best && (char == Empty || chances[class] > leastRival*total) {
			reading.Rivals += string(char)
		}
	}
	return reading
}
