// Package database keeps the web application's classes, sets, tests and answers in SQLite.
package database

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// FileName is the database within the data folder.
const FileName = "kucha.db"

// ErrNotFound is returned for an unknown class, set or code.
var ErrNotFound = school.ErrNotFound

// Store is the open database. It is safe for concurrent use.
type Store struct {
	db     *sql.DB
	dir    string
	writes chan write
	closed chan struct{}
	writer sync.WaitGroup
	// queries keeps prepared statements: compiling one costs far more than running it.
	queries sync.Map
	// uncopied says that something has been written since the last of the program's own backups.
	uncopied atomic.Bool
}

type write struct {
	change func(session) error
	done   chan error
}

// Open creates or upgrades the database in a folder. It refuses a damaged one.
func Open(dir string) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return nil, err
	}
	if hasStrayLog(filepath.Join(dir, FileName)) {
		return nil, msg.New("store.stray_log", dir)
	}
	s, err := start(dir)
	if err != nil {
		return nil, err
	}
	if err = s.checkWhole(); err == nil {
		err = s.upgrade()
	}
	if err == nil {
		return s, nil
	}
	_ = s.Close()
	if err = explain(s.path(), err); errors.Is(err, ErrDisk) {
		return nil, err
	}
	if _, worded := errors.AsType[*msg.Text](err); !worded {
		err = msg.New("store.broken", err.Error())
	}
	return nil, msg.At(s.path(), err)
}

func start(dir string) (*Store, error) {
	db, err := connect(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, dir: dir, writes: make(chan write), closed: make(chan struct{})}
	s.writer.Go(s.commitWrites)
	return s, nil
}

func (s *Store) path() string { return filepath.Join(s.dir, FileName) }

// Close waits for the write under way.
func (s *Store) Close() error {
	close(s.closed)
	s.writer.Wait()
	return s.db.Close()
}

// write makes a change atomically, and returns once it is durable.
func (s *Store) write(change func(session) error) error {
	w := write{change, make(chan error, 1)}
	select {
	case s.writes <- w:
		return explain(s.path(), <-w.done)
	case <-s.closed:
		return sql.ErrConnDone
	}
}

// commitWrites puts all the changes that are waiting into one transaction, so
// that a class submitting at once waits for the disk a few times, not once a pupil.
func (s *Store) commitWrites() {
	const most = 100
	for {
		var batch []write
		select {
		case w := <-s.writes:
			batch = append(batch, w)
		case <-s.closed:
			return
		}
		for waiting := true; waiting && len(batch) < most; {
			select {
			case w := <-s.writes:
				batch = append(batch, w)
			default:
				waiting = false
			}
		}
		refusals := make([]error, len(batch))
		failure := s.commit(batch, refusals)
		s.uncopied.Store(true)
		for i, w := range batch {
			if failure != nil {
				refusals[i] = failure
			}
			w.done <- refusals[i]
		}
	}
}

func (s *Store) commit(batch []write, refusals []error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	in := s.within(context.Background(), tx)
	for i, w := range batch {
		if _, err := tx.Exec("SAVEPOINT change"); err != nil {
			return err
		}
		end := "RELEASE change"
		if refusals[i] = w.change(in); refusals[i] != nil {
			end = "ROLLBACK TO change; RELEASE change"
		}
		if _, err := tx.Exec(end); err != nil {
			if resultCode(refusals[i]) != 0 {
				return refusals[i] // a full disk ends the whole transaction, savepoint and all
			}
			return err
		}
	}
	return tx.Commit()
}

func (s *Store) exec(statement string, args ...any) error {
	return s.write(func(in session) error { return in.exec(statement, args...) })
}

// Dir is the data folder.
func (s *Store) Dir() string { return s.dir }
