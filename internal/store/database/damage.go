package database

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"kucha/internal/base/msg"
)

// ErrDisk is the class of failures of the disk or of the file, which no change to a request would cure.
var ErrDisk = errors.New("the database cannot be used")

var errDamaged = errors.New("the database is damaged")

// checkWhole reads every page, since SQLite notices damage only when a query meets it.
func (s *Store) checkWhole() error {
	in := s.reading(context.Background())
	verdict, err := only(query(in, column[string], "PRAGMA integrity_check(1)"))
	whole := verdict == "ok"
	if whole {
		whole, err = addsUp(in)
	}
	if err == nil && !whole {
		return errDamaged
	}
	return err
}

// KeepsLog tells the working file of an earlier release, whose latest changes may be in a log beside it.
func KeepsLog(header []byte) bool {
	const versionAt, withLog = 18, 2
	return IsBackup(header) && len(header) > versionAt && header[versionAt] == withLog
}

// hasStrayLog finds a backup that was copied over a database beside its log. SQLite would apply the log to it unasked.
func hasStrayLog(path string) bool {
	if log, err := os.Stat(path + "-wal"); err != nil || log.Size() == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	header := make([]byte, 100)
	_, err = io.ReadFull(file, header)
	return err == nil && IsBackup(header) && !KeepsLog(header)
}

// resultCode is SQLite's extended code, whose low byte is the primary one; 0 for any other error.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return 0
}

func isDamage(err error) bool {
	code := resultCode(err) & 0xff
	return code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB || errors.Is(err, errDamaged)
}

// explain words a failure of the disk that holds a path, each with its own cure. Other errors pass through.
func explain(path string, err error) error {
	switch resultCode(err) & 0xff {
	case codes.SQLITE_FULL:
		return msg.Classed(ErrDisk, "store.disk_full", filepath.Dir(path))
	case codes.SQLITE_BUSY:
		return msg.Classed(ErrDisk, "store.busy", path)
	case codes.SQLITE_IOERR, codes.SQLITE_CANTOPEN, codes.SQLITE_READONLY, codes.SQLITE_PERM:
		return msg.Classed(ErrDisk, "store.no_access", path, err.Error())
	}
	if !isDamage(err) {
		return err
	}
	dir := filepath.Dir(path)
	if copies := copiesIn(dir); len(copies) > 0 {
		return msg.Classed(ErrDisk, "store.damaged", dir, msg.New("store.use_copy", copies[0].Made.Format(dayAndTime)))
	}
	return msg.Classed(ErrDisk, "store.damaged", dir, msg.New("store.use_backup"))
}

const dayAndTime = "02.01.2006 15:04"
