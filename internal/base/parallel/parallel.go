// Package parallel spreads numbered jobs over the cores without making results depend on them.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// For runs job(0) to job(n-1), and returns the error of the lowest job that failed.
func For(ctx context.Context, n int, job func(i int) error) error {
	var (
		next    atomic.Int64
		failed  atomic.Bool
		workers sync.WaitGroup
		lock    sync.Mutex
		first   error
	)
	lowest := n
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for !failed.Load() && ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= n {
					return
				}
				if err := job(i); err != nil {
					failed.Store(true)
					lock.Lock()
					if i < lowest {
						lowest, first = i, err
					}
					lock.Unlock()
				}
			}
		})
	}
	workers.Wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return first
}

// InOrder makes n things on all cores, and uses them one by one in order. It holds only a batch at a time.
func InOrder[T any](ctx context.Context, n int, produce func(i int) (T, error), use func(T) error) error {
	const batch = 64
	for first := 0; first < n; first += batch {
		made := make([]T, min(batch, n-first))
		err := For(ctx, len(made), func(i int) (err error) {
			made[i], err = produce(first + i)
			return err
		})
		for i := 0; i < len(made) && err == nil; i++ {
			err = use(made[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}
