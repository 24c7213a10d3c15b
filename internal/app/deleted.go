package app

import (
	"context"

	"kucha/internal/store/database"
)

// DaysDeleted is for how long a deleted set can be brought back.
const DaysDeleted = database.DaysDeleted

// Delete takes the set out of the lists and the journal, and stops its codes.
func (s Stored) Delete() error { return s.w.db.DeleteSet(s.Entry.ID) }

// Deleted lists the sets that can be brought back, the last deleted first.
func (w *Workspace) Deleted(ctx context.Context) ([]Entry, error) { return w.db.Deleted(ctx) }

// BringBack makes a deleted set what it was, with its codes and answers.
func (w *Workspace) BringBack(id int64) error { return w.db.BringBack(id) }
