package main

import (
	"image"
	"math/cmplx"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/intake/photo/raster"
	"kucha/internal/testing/camera"
	"kucha/internal/testing/pen"
	"kucha/internal/testing/testsets"
	"kucha/output/form"
	"kucha/templates/statement"
)

// pile is papers that are filled in with real digits, and photographed carelessly.
type pile struct {
	set           *game.Set
	halves, whole []camera.Page
	byDigit       [10][]*specimen
	side          int
	seed          uint64
}

func newPile(t *testing.T, specimens []*specimen, side int, seed uint64) pile {
	p := pile{set: testsets.Generated(t, "exam", 24, 1), side: side, seed: seed}
	p.halves, p.whole = camera.Print(t, statement.Worksheets(p.set, 2)), camera.Print(t, statement.Worksheets(p.set, 1))
	for _, s := range specimens {
		p.byDigit[s.digit] = append(p.byDigit[s.digit], s)
	}
	return p
}

type answer struct{ key, written string }

// shot gives a photograph, and its answers by the papers' codes. Of every four, two have two papers, one has a half
// page and one a whole page. A third are of photocopies.
func (p pile) shot(number int) (jpg []byte, answers map[string][]answer) {
	d := dice{rand.New(rand.NewPCG(p.seed, uint64(number)))}
	n, cut := d.IntN(len(p.halves)), number%4 == 2
	page, variants := p.halves[n].Copy(), p.set.Variants[2*n:][:2]
	if number%4 == 3 {
		page = p.whole[2*n].Copy()
	}
	if number%4 >= 2 {
		variants = variants[:1]
	}
	if number%3 == 0 {
		page.Gray = camera.Photocopy(d.Rand, page.Gray)
	}
	answers = map[string][]answer{}
	for i := range variants {
		code, pupil := p.set.PaperCode(&variants[i]), newPupil(d, page.Gray)
		for q, key := range variants[i].Key() {
			answers[code] = append(answers[code], pupil.fillIn(page.Answers[3*i+q], key.Values, &p.byDigit))
		}
	}
	if cut {
		page.Gray = camera.Half(page.Gray, 0)
	}
	return camera.JPEG(camera.Any(d.Rand, p.side).Take(d.Rand, page.Gray)), answers
}

// pupil writes digits 5 to 8.5 mm high, with a ballpoint or, one in four, with a pencil.
type pupil struct {
	scene
	// scanned digits are laid on the paper as they are, which training never does. The others are drawn again.
	scanned bool
}

func newPupil(d dice, page *image.Gray) pupil {
	const mm = camera.PerMM
	s := scene{
		dice: d, img: page, mm: mm, width: form.BoxWidth * mm, height: form.RowHeight * mm, thin: true,
		size: d.between(5, 8.5) * mm, slant: d.between(-0.05, 0.15), loose: d.between(0.03, 0.08),
		pen: pen.Pen{Width: d.between(0.3, 0.6) * mm, Darkness: d.between(0.55, 0.9), Uneven: 0.3},
	}
	if d.chance(0.25) {
		s.pen = pen.Pen{Width: d.between(0.4, 0.7) * mm, Darkness: d.between(0.25, 0.5), Uneven: 0.4}
	}
	return pupil{s, d.chance(0.4)}
}

// fillIn writes the key, or one time in three an answer with a number wrong by one.
func (p pupil) fillIn(numbers [][]image.Rectangle, values []int64, byDigit *[10][]*specimen) answer {
	var key, written []string
	wrong := p.IntN(3 * len(values))
	for i, boxes := range numbers {
		n := int(values[i])
		key = append(key, strconv.Itoa(n))
		if i == wrong {
			n += 2*p.IntN(2) - 1
		}
		written = append(written, strconv.Itoa(n))
		for j, char := range written[i] {
			hands := byDigit[char-'0']
			p.write(hands[p.IntN(len(hands))], boxes[j])
		}
	}
	return answer{strings.Join(key, " "), strings.Join(written, " ")}
}

func (p pupil) write(s *specimen, box image.Rectangle) {
	sum := box.Min.Add(box.Max)
	at := p.stray(pen.Point{X: float64(sum.X) / 2, Y: float64(sum.Y) / 2})
	if !p.scanned {
		p.draw(s.shape(1), at, p.size)
		return
	}
	side := float64(s.scan.Rect.Dx())
	scale := cmplx.Rect(side*dotsHigh/float64(s.enlarge.Y)/min(p.size, p.width), p.around(0.07))
	for around, y := box.Inset(-box.Dx()/2), 0; y < around.Dy(); y++ {
		for x := range around.Dx() {
			pixel := around.Min.Add(image.Pt(x, y))
			from := complex(float64(pixel.X)-at.X, float64(pixel.Y)-at.Y) * scale
			if max(real(from), -real(from), imag(from), -imag(from)) < side/2 {
				ink, tone := raster.At(s.scan, from+complex(side/2, side/2))/255, &p.img.Pix[p.img.PixOffset(pixel.X, pixel.Y)]
				*tone = uint8(float64(*tone) * (1 - p.pen.Darkness*ink*ink))
			}
		}
	}
}
