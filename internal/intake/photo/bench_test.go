package photo_test

import (
	"bytes"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"testing"
	"time"

	"kucha/internal/base/parallel"
	"kucha/internal/intake/photo"
	"kucha/internal/testing/camera"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/templates/statement"
)

// BenchmarkTwelveMegapixels reports the time against that of only decoding, and the memory taken from the system.
func BenchmarkTwelveMegapixels(b *testing.B) {
	const distinct = 6
	set, dir := testsets.Generated(b, "exam", 2*distinct, 1), b.TempDir()
	for seed, page := range camera.Print(b, statement.Worksheets(set, 2)) {
		r, written := seeded(seed), page.Written(seed, "17", "28|104", "43", "9", "56|60", "131")
		jpg := camera.JPEG(camera.Any(r, 4000).Take(r, written.Gray))
		if err := os.WriteFile(filepath.Join(dir, strconv.Itoa(seed)), jpg, 0o644); err != nil {
			b.Fatal(err)
		}
	}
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
