package app

import (
	"context"
	"sync"
	"time"

	"kucha/internal/base/msg"
	"kucha/internal/store/database"
)

// Copy is a backup that the program has made by itself.
type Copy = database.Copy

// DaysOfCopies is for how many days of use the program keeps its own backups.
const DaysOfCopies = database.DaysOfCopies

// ErrDisk is the class of failures of the data folder's disk.
var ErrDisk = database.ErrDisk

// Copies lists the program's own backups, the newest first.
func (w *Workspace) Copies() []Copy { return w.db.Copies() }

// StartUpkeep makes a backup each day and erases the deleted sets whose time is up, until the context
// ends. The function that it returns makes one more backup, and is to be called before Close.
func (w *Workspace) StartUpkeep(ctx context.Context, warn func(error)) (finish func()) {
	report := func(err error) {
		if err != nil {
			warn(msg.New("store.no_upkeep", err))
		}
	}
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		for ctx.Err() == nil {
			report(w.upkeep(context.WithoutCancel(ctx), time.Now()))
			select {
			case <-time.After(time.Hour):
			case <-ctx.Done():
			}
		}
	})
	return func() {
		stop()
		running.Wait()
		report(w.db.KeepLastCopy(time.Now()))
	}
}

func (w *Workspace) upkeep(ctx context.Context, now time.Time) error {
	if err := w.db.KeepDailyCopy(now); err != nil {
		return err
	}
	return w.db.EraseExpired(ctx, now)
}
