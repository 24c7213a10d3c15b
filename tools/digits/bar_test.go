package main

import (
	"bytes"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"kucha/internal/intake/photo"
	"kucha/internal/intake/photo/digits"
	"kucha/internal/intake/photo/digits/network"
	"kucha/internal/testing/camera"
	"kucha/internal/testing/pen"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output/form"
	"kucha/templates/statement"
)

func publicSets(t *testing.T) *handwriting {
	t.Helper()
	mnist, others := os.Getenv("KUCHA_MNIST"), os.Getenv("KUCHA_DIGITS")
	if mnist == "" || others == "" {
		t.Skip("KUCHA_MNIST and KUCHA_DIGITS name the folders of handwriting")
	}
	return kit.Must(load(mnist, others))(t)
}

// TestBar marks simulated photographs of real handwriting. digits.MostDoubt is set on "threshold" alone.
func TestBar(t *testing.T) {
	all := publicSets(t)
	for i, c := range []struct {
		name        string
		specimens   []*specimen
		side, pages int
	}{
		{"threshold", all.mnist[:withheld], 1280, 300},
		{"mnist-1280", all.mnistTest, 1280, 100},
		{"mnist-2560", all.mnistTest, 2560, 50},
		{"optdigits-1280", all.optdigitsTest, 1280, 50},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := markPile(t, dice{rand.New(rand.NewPCG(2, uint64(i)))}, c.specimens, c.side, c.pages)
			t.Logf("%+v: %.1f%% settled", got, 100*float64(got.settled)/float64(got.answers))
			if 100*got.settled < 85*got.answers || 1000*got.markedWrongly > got.settled {
				t.Error("the bar is 85% settled, and at most 1 in 1,000 of those marked wrongly")
			}
		})
	}
}

// tally counts answers. Those of a paper that was not found are lost, and not settled.
type tally struct{ answers, lost, settled, misread, markedWrongly int }

type answer struct{ key, written string }

type memoryFile struct{ *bytes.Reader }

func (memoryFile) Close() error { return nil }

// markPile fills in pages of two papers, a fourth of them photocopies, and photographs them carelessly.
func markPile(t *testing.T, d dice, specimens []*specimen, side, pages int) (got tally) {
	set := testsets.Generated(t, "exam", 2, 1)
	blank := camera.Print(t, statement.Worksheets(set, 2))[0]
	copies := []*image.Gray{camera.Photocopy(d.Rand, blank.Gray), camera.Photocopy(d.Rand, blank.Gray)}
	var byDigit [10][]*specimen
	for _, s := range specimens {
		byDigit[s.digit] = append(byDigit[s.digit], s)
	}
	lookup := func(string) (photo.Printed, bool) { return photo.Printed{Labels: []string{"19", "20", "21"}}, true }
	for i := range pages {
		page := blank
		if i%4 == 0 {
			page.Gray = copies[i/4%2]
		}
		page = page.Copy()
		want := map[string][]answer{}
		for half := range 2 {
			code, pupil := set.PaperCode(&set.Variants[half]), newPupil(d, page.Gray)
			for _, numbers := range page.Answers[3*half:][:3] {
				want[code] = append(want[code], fillIn(pupil, numbers, &byDigit))
			}
		}
		picture := camera.JPEG(camera.Any(d.Rand, side).Take(d.Rand, page.Gray))
		file := photo.File{Open: func() (io.ReadSeekCloser, error) { return memoryFile{bytes.NewReader(picture)}, nil }}
		found, _, err := photo.Scan(t.Context(), []photo.File{file}, lookup)
		if err != nil {
			t.Fatal(err)
		}
		got.answers += len(page.Answers)
		got.lost += len(page.Answers) - 3*len(found)
		for _, paper := range found {
			for j, read := range paper.Answers {
				got.add(want[paper.Code][j], read)
			}
		}
	}
	return got
}

func (t *tally) add(want answer, read photo.Answer) {
	if !read.Sure() {
		return
	}
	t.settled++
	if read.Text != want.written {
		t.misread++
	}
	if (read.Text == want.key) != (want.written == want.key) {
		t.markedWrongly++
	}
}

// newPupil writes digits 5 to 8.5 mm high, with a ballpoint or, one in four, with a pencil.
func newPupil(d dice, page *image.Gray) scene {
	const mm = camera.PerMM
	s := scene{
		dice: d, img: page, mm: mm, width: form.BoxWidth * mm, height: form.RowHeight * mm,
		thin: d.chance(0.6), size: d.between(5, 8.5) * mm, slant: d.between(-0.05, 0.15), loose: d.between(0.03, 0.08),
		pen: pen.Pen{Width: d.between(0.3, 0.6) * mm, Darkness: d.between(0.55, 0.9), Uneven: 0.3},
	}
	if d.chance(0.25) {
		s.pen = pen.Pen{Width: d.between(0.4, 0.7) * mm, Darkness: d.between(0.25, 0.5), Uneven: 0.4}
	}
	return s
}

// fillIn writes numbers of two or three digits. A third of the answers are wrong by one.
func fillIn(s scene, numbers [][]image.Rectangle, byDigit *[10][]*specimen) answer {
	var key, written []string
	for i, boxes := range numbers {
		n := 11 + s.IntN(88)
		if s.chance(0.3) {
			n = 101 + s.IntN(898)
		}
		key = append(key, strconv.Itoa(n))
		if i == 0 && s.chance(1.0/3) {
			n += 2*s.IntN(2) - 1
		}
		written = append(written, strconv.Itoa(n))
		for j, char := range written[i] {
			sum, hands := boxes[j].Min.Add(boxes[j].Max), byDigit[char-'0']
			centre := pen.Point{X: float64(sum.X) / 2, Y: float64(sum.Y) / 2}
			s.draw(asWritten(s.dice, hands[s.IntN(len(hands))], s.thin), s.stray(centre), s.size)
		}
	}
	return answer{strings.Join(key, " "), strings.Join(written, " ")}
}

// TestWhatIsNoDigit counts the boxes that should wait and pass for sure, in pictures as bad as those of training.
func TestWhatIsNoDigit(t *testing.T) {
	specimens, d := publicSets(t).mnistTest, dice{rand.New(rand.NewPCG(3, 0))}
	write := func(thin bool) (pen.Shape, int) {
		s := specimens[d.IntN(len(specimens))]
		return asWritten(d, s, thin), s.digit
	}
	for i, name := range []string{"crossed out or blotted", "overwritten", "crowded", "signs", "letters"} {
		const boxes = 1000
		passed := 0
		for range boxes {
			img, box, _ := photograph(d, write, network.Spoilt+i, d.chance(0.5))
			if digits.Read(img, []image.Rectangle{box})[0].Sure() {
				passed++
			}
		}
		t.Logf("%s: %d of %d pass", name, passed, boxes)
		if 20*passed > boxes {
			t.Errorf("%s: more than 1 in 20", name)
		}
	}
}
