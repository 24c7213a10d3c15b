package photo_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"math/cmplx"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"kucha/game"
	"kucha/internal/base/parallel"
	"kucha/internal/intake/photo"
	"kucha/internal/intake/photo/raster"
	"kucha/internal/testing/camera"
	"kucha/internal/testing/pen"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/templates/statement"
)

// hand writes a number into boxes.
type hand func(r *rand.Rand, page *image.Gray, boxes []image.Rectangle, number string)

// mnistHand writes with MNIST's test digits, whose writers the network has never met.
func mnistHand(t *testing.T, dir string) hand {
	unpack := func(name string) []byte {
		packed := kit.Must(os.ReadFile(filepath.Join(dir, "t10k-"+name+"-ubyte.gz")))(t)
		return kit.Must(io.ReadAll(kit.Must(gzip.NewReader(bytes.NewReader(packed)))(t)))(t)
	}
	var specimens [10][]*image.Gray
	images := unpack("images-idx3")[16:]
	for i, digit := range unpack("labels-idx1")[8:] {
		specimen := &image.Gray{Pix: images[i*28*28:], Stride: 28, Rect: image.Rect(0, 0, 28, 28)}
		specimens[digit] = append(specimens[digit], specimen)
	}
	return func(r *rand.Rand, page *image.Gray, boxes []image.Rectangle, number string) {
		darkness := 0.45 + 0.45*r.Float64()
		for i, digit := range number {
			specimen, box := specimens[digit-'0'][r.IntN(len(specimens[digit-'0']))], boxes[i]
			middle := complex(float64(box.Min.X+box.Max.X)/2, float64(box.Min.Y+box.Max.Y)/2)
			middle += complex(r.NormFloat64(), r.NormFloat64()) * 0.4 * mm
			scale := cmplx.Rect(20/((5+2*r.Float64())*mm), 0.07*r.NormFloat64()) // a digit is 20 pixels high
			for y := box.Min.Y - 2*mm; y < box.Max.Y+2*mm; y++ {
				for x := box.Min.X - 2*mm; x < box.Max.X+2*mm; x++ {
					ink := raster.At(specimen, (complex(float64(x), float64(y))-middle)*scale+14.5+14.5i) / 255
					page.Pix[y*page.Stride+x] = uint8(float64(page.GrayAt(x, y).Y) * (1 - darkness*ink*ink))
				}
			}
		}
	}
}

// pile photographs a set's pages, filled in with a third of the answers wrong by one.
type pile struct {
	set           *game.Set
	halves, whole []camera.Page
	write         hand
}

func newPile(tb testing.TB, write hand) pile {
	set := testsets.Generated(tb, "exam", 16, 1)
	for i := range set.Variants {
		set.Variants[i].Student = fmt.Sprint("Ученик", i)
	}
	return pile{set, camera.Print(tb, statement.Worksheets(set, 2)), camera.Print(tb, statement.Worksheets(set, 1)), write}
}

// shot gives a photograph, and the answers written on it by the papers' codes. Of every four, two have two papers,
// one has a half page and one a whole page. A third are of photocopies.
func (p pile) shot(seed, side int) (jpg []byte, written map[string][]string) {
	r := seeded(seed)
	n := r.IntN(len(p.halves))
	page, variants := p.halves[n].Copy(), p.set.Variants[2*n:][:2]
	if seed%4 == 3 {
		page, variants = p.whole[2*n].Copy(), variants[:1]
	}
	if seed%3 == 0 {
		page.Gray = camera.Photocopy(r, page.Gray)
	}
	if seed%4 == 2 {
		variants = variants[:1]
	}
	written = map[string][]string{}
	for i, v := range variants {
		for q, answer := range v.Key() {
			values := slices.Clone(answer.Values)
			if r.IntN(3) == 0 {
				values[r.IntN(len(values))] += int64(2*r.IntN(2) - 1)
			}
			var numbers []string
			for j, value := range values {
				numbers = append(numbers, strconv.FormatInt(value, 10))
				p.write(r, page.Gray, page.Answers[3*i+q][j], numbers[j])
			}
			written[p.set.PaperCode(&v)] = append(written[p.set.PaperCode(&v)], strings.Join(numbers, " "))
		}
	}
	if seed%4 == 2 {
		page.Gray = camera.Half(page.Gray, 0)
	}
	return camera.JPEG(camera.Any(r, side).Take(r, page.Gray)), written
}

// TestAccuracy gives the figures of docs/photographs.md.
func TestAccuracy(t *testing.T) {
	dir := os.Getenv("KUCHA_MNIST")
	if dir == "" {
		t.Skip("KUCHA_MNIST does not name a folder with MNIST")
	}
	p, shots := newPile(t, mnistHand(t, dir)), kit.Must(strconv.Atoi(cmp.Or(os.Getenv("KUCHA_SHOTS"), "700")))(t)
	var lock sync.Mutex
	var papers, found, answers, settled, misread, mismarked int
	doubts := map[photo.Doubt]int{}
	err := parallel.For(t.Context(), shots, func(seed int) error {
		jpg, written := p.shot(seed, 1280)
		pages, problems, err := photo.Scan(t.Context(), []photo.File{file(strconv.Itoa(seed), jpg)}, lookupIn(p.set))
		lock.Lock()
		defer lock.Unlock()
		papers, found, answers = papers+len(written), found+len(pages), answers+3*len(written)
		for _, problem := range problems {
			t.Error(problem.Message)
		}
		for _, page := range pages {
			for i, a := range page.Answers {
				truth, key := written[page.Code][i], strings.Trim(fmt.Sprint(p.set.Paper(page.Code).Key()[i].Values), "[]")
				if !a.Sure() {
					doubts[a.Doubt]++
				} else if settled++; a.Text != truth {
					t.Logf("shot %d: %s is read as %s", seed, truth, a.Text)
					if misread++; (a.Text == key) != (truth == key) {
						mismarked++
					}
				}
			}
		}
		return err
	})
	t.Logf("%d of %d papers found; %d of %d answers settled, %d misread, %d marked wrongly; doubts: %v",
		found, papers, settled, answers, misread, mismarked, doubts)
	if err != nil || found < papers || 100*settled < 85*answers || 1000*mismarked > settled {
		t.Errorf("below the bar: %v", err)
	}
}

// BenchmarkTwelveMegapixels reports the time against that of only decoding, and the memory taken from the system.
func BenchmarkTwelveMegapixels(b *testing.B) {
	p, dir := newPile(b, pen.Write), b.TempDir()
	const distinct = 6
	for seed := range distinct {
		jpg, _ := p.shot(seed, 4000)
		if err := os.WriteFile(filepath.Join(dir, strconv.Itoa(seed)), jpg, 0o644); err != nil {
			b.Fatal(err)
		}
	}
	set := p.set
	for _, count := range []int{30, 300} {
		files := make([]photo.File, count)
		for i := range files {
			files[i].Open = func() (io.ReadSeekCloser, error) { return os.Open(filepath.Join(dir, strconv.Itoa(i%distinct))) }
		}
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			start := time.Now()
			if err := parallel.For(b.Context(), count, func(i int) error {
				_, err := jpeg.Decode(bytes.NewReader(kit.Must(os.ReadFile(filepath.Join(dir, strconv.Itoa(i%distinct))))(b)))
				return err
			}); err != nil {
				b.Fatal(err)
			}
			decoding, peak := time.Since(start), watchMemory()
			for b.Loop() {
				if papers, problems, err := photo.Scan(b.Context(), files, lookupIn(set)); len(papers) == 0 || problems != nil {
					b.Fatal(problems, err)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/decoding.Seconds(), "×decoding")
			b.ReportMetric(peak(), "peak-MB")
		})
	}
}

// watchMemory samples what the process holds until it is asked for the most.
func watchMemory() (peak func() float64) {
	debug.FreeOSMemory()
	most := make(chan uint64)
	go func() {
		var stats runtime.MemStats
		for held := uint64(0); ; {
			runtime.ReadMemStats(&stats)
			held = max(held, stats.Sys-stats.HeapReleased)
			select {
			case most <- held:
				return
			case <-time.After(10 * time.Millisecond):
			}
		}
	}()
	return func() float64 { return float64(<-most) / 1e6 }
}
