package output_test

import (
	"fmt"
	"io"
	"runtime"
	"testing"

	"kucha/generator"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/output/doc"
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

// BenchmarkXLSX writes as many rows as the largest bank has, without the cost of wording them.
func BenchmarkXLSX(b *testing.B) {
	sheet := doc.Sheet{Name: "Key", Columns: make([]doc.Column, 8), Rows: 100_000, Filter: true}
	for i := range sheet.Columns {
		sheet.Columns[i].Title = fmt.Sprint("Column ", i)
	}
	sheet.Row = func(i int) ([]doc.Cell, error) {
		return doc.Row(i, "Две кучи", "средняя", "+1, ×2; сумма ≥ 77", 18, "31 34", 30, "19: наименьшее S\n20: два S"), nil
	}
	b.ReportAllocs()
	for b.Loop() {
		if err := output.XLSX(b.Context(), io.Discard, doc.Workbook{Sheets: []doc.Sheet{sheet}}); err != nil {
			b.Fatal(err)
		}
	}
}
