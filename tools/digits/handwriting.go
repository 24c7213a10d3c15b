package main

import (
	"compress/gzip"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/draw"

	"kucha/internal/testing/pen"
)

// specimen is a digit that a person wrote.
type specimen struct {
	digit   int
	scan    *image.Gray // ink is bright
	enlarge image.Point // the size at which the digit is dotsHigh, and has its own proportions
	once    sync.Once
	ink     []inkDot // made when first needed
}

// inkDot is a pixel of the enlarged scan. Depth is the round of thinning that removes it.
type inkDot struct{ x, y, depth uint8 }

// dotsHigh is about the height of an enlarged digit.
const dotsHigh = 40

// spine is the depth of the line that no thinning removes.
const spine = 255

// shape is the ink as dots: 1 high, around the origin. Thinning runs from 0 to 1, which leaves of a stroke only
// its spine, but something more of a loop that was filled in.
func (s *specimen) shape(thinning float64) pen.Shape {
	s.once.Do(func() {
		large := image.NewRGBA(image.Rectangle{Max: s.enlarge})
		draw.ApproxBiLinear.Scale(large, large.Rect, s.scan, s.scan.Rect, draw.Src, nil)
		s.ink = thin(large)
	})
	length, left, right := 0, uint8(math.MaxUint8), uint8(0)
	for _, dot := range s.ink {
		left, right = min(left, dot.x), max(right, dot.x)
		if dot.depth == spine {
			length++
		}
	}
	all := image.Rect(int(left), int(s.ink[0].y), int(right)+1, int(s.ink[len(s.ink)-1].y)+1)
	depth := uint8(thinning * (float64(len(s.ink))/float64(length) + 1))
	dots := make([]pen.Point, 0, len(s.ink))
	for _, dot := range s.ink {
		if dot.depth >= depth {
			dots = append(dots, pen.Point{X: float64(dot.x) + 0.5, Y: float64(dot.y) + 0.5})
		}
	}
	size := float64(max(all.Dx(), all.Dy()))
	centre := pen.Point{X: -float64(all.Min.X+all.Max.X) / 2 / size, Y: -float64(all.Min.Y+all.Max.Y) / 2 / size}
	return slices.AppendSeq(make(pen.Shape, 0, len(dots)), slices.Chunk(dots, 1)).Place(centre, 1/size, 1/size, 0)
}

// isInk judges a pixel by the boldest near it, so that a faint stroke stays whole and a narrow loop stays open.
func isInk(img *image.RGBA, x, y int) bool {
	const faintest, share, reach = 55, 0.66, 2
	tone := img.RGBAAt(x, y).R
	if tone < faintest {
		return false
	}
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if float64(tone) < share*float64(img.RGBAAt(x+dx, y+dy).R) {
				return false
			}
		}
	}
	return true
}

// thin peels the ink down to its spine, as Guo and Hall do, so that it can be drawn again with any pen.
func thin(img *image.RGBA) []inkDot {
	w := img.Rect.Dx() + 2
	inked := make([]uint8, w*(img.Rect.Dy()+2))
	var dots []inkDot
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if isInk(img, x, y) {
				inked[(y+1)*w+x+1] = 1
				dots = append(dots, inkDot{uint8(x + 1), uint8(y + 1), spine})
			}
		}
	}
	for round, idle := uint8(0), 0; idle < 2; round++ {
		var peeled []int
		for i, dot := range dots {
			if dot.depth != spine {
				continue
			}
			at := int(dot.y)*w + int(dot.x)
			turn := 1 - 2*int(round%2) // odd rounds peel the opposite side
			near := func(step int) uint8 { return inked[at+turn*step] }
			n, ne, e, se, s, sw, west, nw := near(-w), near(1-w), near(1), near(w+1), near(w), near(w-1), near(-1), near(-w-1)
			branches := (ne|e)&^n + (se|s)&^e + (sw|west)&^s + (nw|n)&^west
			neighbours := min((nw|n)+(ne|e)+(se|s)+(sw|west), (n|ne)+(e|se)+(s|sw)+(west|nw))
			if branches == 1 && neighbours >= 2 && neighbours <= 3 && (s|sw|(1-nw))&west == 0 {
				dots[i].depth = round
				peeled = append(peeled, at)
			}
		}
		idle++
		for _, at := range peeled {
			inked[at], idle = 0, 0
		}
	}
	return dots
}

// handwriting is the public sets. The writers of a set's two parts are different people.
type handwriting struct {
	mnist, mnistTest, optdigits, optdigitsTest, semeion []*specimen
}

func load(mnistDir, digitsDir string) (*handwriting, error) {
	var failed error
	read := func(dir, name string) []byte {
		data, err := gunzip(filepath.Join(dir, name))
		if err != nil {
			failed = fmt.Errorf("reading %s: %w", name, err)
		}
		return data
	}
	mnist := func(part string) []*specimen {
		images, labels := read(mnistDir, part+"-images-idx3-ubyte.gz"), read(mnistDir, part+"-labels-idx1-ubyte.gz")
		if failed != nil {
			return nil
		}
		return parseMNIST(images, labels)
	}
	all := &handwriting{
		mnist: mnist("train"), mnistTest: mnist("t10k"),
		optdigits:     parseOptdigits(string(read(digitsDir, "optdigits-orig.tra.gz"))),
		optdigitsTest: parseOptdigits(string(read(digitsDir, "optdigits-orig.tes.gz"))),
		semeion:       parseSemeion(string(read(digitsDir, "semeion.data.gz"))),
	}
	return all, failed
}

func gunzip(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(unpacked)
}

func square(side int, pixels []byte) *image.Gray {
	return &image.Gray{Pix: pixels[:side*side], Stride: side, Rect: image.Rect(0, 0, side, side)}
}

func parseMNIST(images, labels []byte) (all []*specimen) {
	for i, digit := range labels[8:] {
		all = append(all, &specimen{digit: int(digit), scan: square(28, images[16+i*28*28:]), enlarge: image.Pt(56, 56)})
	}
	return all
}

func parseOptdigits(text string) (all []*specimen) {
	var pixels []byte
	for field := range strings.FieldsSeq(text) {
		switch len(field) {
		case 32:
			for _, bit := range []byte(field) {
				pixels = append(pixels, 255*(bit-'0'))
			}
		case 1:
			all = append(all, &specimen{digit: int(field[0] - '0'), scan: square(32, pixels), enlarge: image.Pt(40, 40)})
			pixels = nil
		}
	}
	return all
}

func parseSemeion(text string) (all []*specimen) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		var bits []byte
		for field := range strings.FieldsSeq(line) {
			bits = append(bits, 255*(field[0]-'0'))
		}
		// The set stretches every digit to a square; these are the usual widths.
		s := &specimen{digit: slices.Index(bits[256:], 255), scan: square(16, bits), enlarge: image.Pt(30, 44)}
		if s.digit == 1 {
			s.enlarge.X = 20
		}
		all = append(all, s)
	}
	return all
}
