package parallel

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
)

func TestEachJobRunsOnce(t *testing.T) {
	runs := make([]int, 1000)
	err := For(t.Context(), len(runs), func(i int) error { runs[i]++; return nil })
	if err != nil || slices.Min(runs) != 1 || slices.Max(runs) != 1 {
		t.Errorf("jobs ran %d to %d times, %v", slices.Min(runs), slices.Max(runs), err)
	}
}

func TestTheLowestFailureIsReported(t *testing.T) {
	for range 100 {
		err := For(t.Context(), 100, func(i int) error {
			if i < 40 {
				return nil
			}
			return fmt.Errorf("job %d", i)
		})
		if fmt.Sprint(err) != "job 40" {
			t.Fatalf("got %v", err)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := For(ctx, 1<<30, func(int) error { cancel(); return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestThingsAreUsedInOrderUntilOneFails(t *testing.T) {
	const last = 150 // in the third batch
	full, used := errors.New("full"), 0
	err := InOrder(t.Context(), 1000, func(i int) (int, error) { return i, nil }, func(i int) error {
		if i != used {
			t.Errorf("got %d, want %d", i, used)
		}
		used++
		if i == last {
			return full
		}
		return nil
	})
	if !errors.Is(err, full) || used != last+1 {
		t.Errorf("used %d: %v", used, err)
	}
}
