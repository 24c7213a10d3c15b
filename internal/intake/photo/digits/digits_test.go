package digits_test

import (
	"bytes"
	"image"
	"image/draw"
	"math/rand/v2"
	"testing"

	"kucha/internal/intake/photo/digits"
	"kucha/internal/testing/pen"
)

var (
	ballpoint   = pen.Pen{Width: 2, Darkness: 0.75, Uneven: 0.2}
	faintPencil = pen.Pen{Width: 2.5, Darkness: 0.18, Uneven: 0.3}
)

// row prints boxes and fills them, with each text written over the one before.
func row(seed uint64, p pen.Pen, texts ...string) (*image.Gray, []image.Rectangle) {
	const width, height, margin = 38, 45, digits.MarginMM * digits.PixelsPerMM
	r, count := rand.New(rand.NewPCG(seed, 0)), len([]rune(texts[0]))
	img := image.NewGray(image.Rect(-margin, -margin, count*width+margin, height+margin))
	img.Pix = bytes.Repeat([]byte{220}, len(img.Pix))
	var boxes []image.Rectangle
	for i := range count {
		left, right := float64(i*width), float64((i+1)*width)
		pen.Pen{Width: 1.7, Darkness: 0.8}.Draw(r, img,
			pen.Shape{{{X: left}, {X: right}, {X: right, Y: height}, {X: left, Y: height}, {X: left}}})
		boxes = append(boxes, image.Rect(i*width, 0, (i+1)*width, height))
	}
	for _, text := range texts {
		for i, char := range []rune(text) {
			p.Fill(r, img, boxes[i], char)
		}
	}
	return img, boxes
}

func TestDigitsAndEmptyBoxes(t *testing.T) {
	t.Parallel()
	const text, rows = "0123456789  ", 5
	for name, p := range map[string]pen.Pen{"ballpoint": ballpoint, "faint pencil": faintPencil} {
		doubtful := 0
		for seed := range uint64(rows) {
			for i, got := range digits.Read(row(seed, p, text)) {
				if got.Char != rune(text[i]) {
					t.Errorf("%s, seed %d: %q is read as %q", name, seed, text[i], got.Char)
				}
				if !digits.Sure(got) {
					doubtful++
				}
			}
		}
		if doubtful > 2 {
			t.Errorf("%s: %d of %d boxes are doubtful", name, doubtful, rows*len(text))
		}
	}
}

func TestWhatIsNoDigitIsNeverSure(t *testing.T) {
	t.Parallel()
	for _, texts := range [][]string{{"~~~***"}, {"-,+=?<"}, {"АЖКНХена"}, {"24705", "53426"}} {
		for seed := range uint64(4) {
			for i, got := range digits.Read(row(seed, ballpoint, texts...)) {
				if digits.Sure(got) {
					t.Errorf("%q, seed %d: box %d is surely %q", texts, seed, i, got.Char)
				}
			}
		}
	}
}

func TestABoxThatCannotBeSeenIsNotEmpty(t *testing.T) {
	t.Parallel()
	img, boxes := row(1, ballpoint, "     ")
	draw.Draw(img, boxes[0].Inset(-15), image.Black, image.Point{}, draw.Src)
	draw.Draw(img, boxes[2].Inset(-1), image.Black, image.Point{}, draw.Src)
	draw.Draw(img, boxes[4].Inset(-15), image.White, image.Point{}, draw.Src) // a glare
	unseen := []image.Rectangle{boxes[0], boxes[2], boxes[4], boxes[4].Add(image.Pt(30, 0)), {}}
	for i, got := range digits.Read(img, unseen) {
		if digits.Sure(got) {
			t.Errorf("box %d is surely %q", i, got.Char)
		}
	}
}

// BenchmarkPaper reads 30 boxes, 10 of them filled.
func BenchmarkPaper(b *testing.B) {
	img, boxes := row(1, ballpoint, "19    207   38    41    5     ")
	for b.Loop() {
		digits.Read(img, boxes)
	}
}
