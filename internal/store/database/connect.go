package database

import (
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver, without cgo
)

// connect uses a rollback journal, which leaves one whole file after every commit, on any kind of disk.
// A write-ahead log that an earlier release has left is taken into the file.
func connect(path string) (*sql.DB, error) {
	// Without fullfsync, macOS leaves a commit in the drive's cache. Other systems ignore it.
	const settings = "?_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=foreign_keys(ON)" +
		"&_pragma=recursive_triggers(ON)" + // or the checksum would miss a row that is replaced
		"&_pragma=journal_mode(DELETE)&_pragma=synchronous(EXTRA)&_pragma=fullfsync(ON)"
	db, err := sql.Open("sqlite", fileURI(filepath.ToSlash(path))+settings)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(6)
	db.SetMaxIdleConns(6)
	return db, nil
}

// fileURI takes an absolute path. The authority is written out as empty,
// or SQLite would take the server of //server/share for one, and refuse it.
func fileURI(path string) string {
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // before a drive's letter
	}
	return "file://" + (&url.URL{Path: path}).EscapedPath()
}
