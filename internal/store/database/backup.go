package database

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"

	"kucha/internal/base/msg"
)

// IsBackup tells a database from any other file.
func IsBackup(data []byte) bool { return bytes.HasPrefix(data, []byte("SQLite format 3\x00")) }

// withBackup opens a temporary copy of a backup, upgraded to the present schema.
func withBackup(data []byte, use func(session) error) error {
	dir, err := os.MkdirTemp("", "kucha-")
	if err != nil {
		return msg.At(msg.New("import.no_room"), err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := os.WriteFile(filepath.Join(dir, FileName), data, 0o600); err != nil {
		return msg.At(msg.New("import.no_room"), err)
	}
	backup, err := start(dir)
	if err != nil {
		return err
	}
	defer func() { _ = backup.Close() }()
	if err := backup.upgradeBackup(); err != nil {
		return err
	}
	return use(backup.reading(context.Background()))
}

func (s *Store) upgradeBackup() error {
	if err := s.checkWhole(); isDamage(err) {
		return msg.New("import.damaged")
	} else if err != nil {
		return explain(s.path(), err)
	}
	in := s.reading(context.Background())
	old, err := version(in)
	_, foreign := query(in, column[int64], "SELECT set_id FROM set_files LIMIT 1")
	switch {
	case err != nil:
		return err
	case old < 1 || foreign != nil:
		return msg.New("import.foreign")
	case old > len(migrations):
		return msg.New("store.newer", old)
	}
	if err = s.write(migrate); err != nil && !errors.Is(err, ErrDisk) {
		return msg.New("import.damaged")
	}
	return err
}
