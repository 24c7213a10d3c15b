package main

import (
	"bytes"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"sync"
	"testing"

	"kucha/internal/base/parallel"
	"kucha/internal/intake/photo"
	"kucha/internal/intake/photo/digits"
	"kucha/internal/intake/photo/digits/network"
	"kucha/internal/school"
	"kucha/internal/testing/pen"
	kit "kucha/internal/testing/testkit"
)

func publicSets(t *testing.T) *handwriting {
	t.Helper()
	mnist, others := os.Getenv("KUCHA_MNIST"), os.Getenv("KUCHA_DIGITS")
	if mnist == "" || others == "" {
		t.Skip("KUCHA_MNIST and KUCHA_DIGITS name the folders of handwriting")
	}
	return kit.Must(load(mnist, others))(t)
}

// TestBar gives the figures of docs/photographs.md. The limits of doubt are set on "threshold" alone.
func TestBar(t *testing.T) {
	all := publicSets(t)
	for i, c := range []struct {
		name        string
		specimens   []*specimen
		side, shots int
	}{
		{"threshold", all.mnist[:withheld], 1280, 700},
		{"mnist-1280", all.mnistTest, 1280, 900},
		{"mnist-2560", all.mnistTest, 2560, 150},
		{"optdigits-1280", all.optdigitsTest, 1280, 200},
	} {
		t.Run(c.name, func(t *testing.T) {
			blind, got := newPile(t, c.specimens, c.side, uint64(i)).mark(t, c.shots)
			t.Logf("by the reader alone: %+v", blind)
			t.Logf("%+v: %.1f%% settled", got, 100*float64(got.settled)/float64(got.answers))
			if got.lost > 0 || 100*got.settled < 85*got.answers || 1000*got.markedWrongly > got.settled {
				t.Error("the bar is every paper found, 85% settled, and at most 1 in 1,000 of those marked wrongly")
			}
		})
	}
}

// tally counts papers, and then answers. Those of a lost paper are not settled.
type tally struct{ papers, lost, answers, settled, misread, markedWrongly int }

func (t *tally) add(want map[string][]answer, found []photo.Page) {
	t.papers += len(want)
	t.lost += len(want) - len(found)
	t.answers += 3 * len(want)
	for _, page := range found {
		for i, read := range page.Answers {
			if read.Sure() {
				t.settle(want[page.Code][i], read.Text)
			}
		}
	}
}

func (t *tally) settle(want answer, read string) {
	t.settled++
	if read != want.written {
		t.misread++
	}
	if (read == want.key) != (want.written == want.key) {
		t.markedWrongly++
	}
}

type memoryFile struct{ *bytes.Reader }

func (memoryFile) Close() error { return nil }

// mark counts before the near misses are held back, and after.
func (p pile) mark(t *testing.T, shots int) (blind, got tally) {
	var lock sync.Mutex
	lookup := func(string) (photo.Printed, bool) { return photo.Printed{Labels: []string{"19", "20", "21"}}, true }
	err := parallel.For(t.Context(), shots, func(shot int) error {
		picture, want := p.shot(shot)
		file := photo.File{Open: func() (io.ReadSeekCloser, error) { return memoryFile{bytes.NewReader(picture)}, nil }}
		found, problems, err := photo.Scan(t.Context(), []photo.File{file}, lookup)
		for _, problem := range problems {
			t.Log(shot, problem.Message)
		}
		lock.Lock()
		defer lock.Unlock()
		blind.add(want, found)
		school.HoldNearMisses(p.set, found)
		got.add(want, found)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return blind, got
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
			img, box, _ := photograph(d, write, network.Spoilt+i)
			if digits.Sure(digits.Read(img, []image.Rectangle{box})...) {
				passed++
			}
		}
		t.Logf("%s: %d of %d pass", name, passed, boxes)
		if 20*passed > boxes {
			t.Errorf("%s: more than 1 in 20", name)
		}
	}
}
