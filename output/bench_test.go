package output_test

import (
	"fmt"
	"runtime"
	"testing"

	"kucha/generator"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/templates/solution"
)

// heapWatch discards a file, and now and then notes how much memory is in use.
type heapWatch struct {
	writes int
	most   uint64
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func (h *heapWatch) Write(data []byte) (int, error) {
	if h.writes++; h.writes%200 == 1 {
		h.most = max(h.most, liveHeap())
	}
	return len(data), nil
}

// BenchmarkBook reports the most memory that printing a volume holds, beyond the set itself.
func BenchmarkBook(b *testing.B) {
	for _, count := range []int{solution.VolumeSize / 10, solution.VolumeSize} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			set := kit.Must(generator.Generate(b.Context(), generator.Request{Count: count, Seed: 1, Bank: true}))(b)
			before := liveHeap()
			watch := &heapWatch{most: before}
			for b.Loop() {
				if err := output.PDF(b.Context(), watch, solution.Book(set, 0)); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(watch.most-before)/(1<<20), "MB-held")
		})
	}
}
