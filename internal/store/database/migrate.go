package database

import (
	"context"
	_ "embed" // the schemas
	"fmt"
	"os"
	"path/filepath"

	"kucha/internal/base/msg"
)

var (
	//go:embed schema/1.sql
	schema1 string
	//go:embed schema/2.sql
	schema2 string
	//go:embed schema/3.sql
	schema3 string
	//go:embed schema/4.sql
	schema4 string
	//go:embed schema/5.sql
	schema5 string
)

// migrations[n] takes the schema from version n to n+1. A released one is never edited.
var migrations = []string{schema1, schema2, schema3, schema4, schema5}

func version(in session) (int, error) { return only(query(in, column[int], "PRAGMA user_version")) }

// upgrade brings the schema up to date in one transaction, with a copy of the old database beside it.
func (s *Store) upgrade() error {
	old, err := version(s.reading(context.Background()))
	switch {
	case err != nil:
		return err
	case old > len(migrations):
		return msg.New("store.newer", old)
	case old == len(migrations):
		return nil
	case old > 0:
		if err := s.keepCopy(old); err != nil {
			return msg.New("store.no_copy", err)
		}
	}
	return s.write(migrate)
}

// keepCopy never replaces a copy: the database may be another one, restored from a backup.
func (s *Store) keepCopy(version int) error {
	name := fmt.Sprintf("kucha-schema-%d", version)
	path := filepath.Join(s.dir, name+".db")
	for n := 2; exists(path); n++ {
		path = filepath.Join(s.dir, fmt.Sprintf("%s-%d.db", name, n))
	}
	return s.backupWhole(path)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func migrate(in session) error {
	from, err := version(in)
	if err != nil {
		return err
	}
	for next := from; next < len(migrations); next++ {
		if err := in.exec(migrations[next] + fmt.Sprintf("; PRAGMA user_version = %d", next+1)); err != nil {
			return err
		}
	}
	// The works are converted last, since that writes the latest schema.
	switch from {
	case 0, 1:
		err = adoptFirstSchema(in)
	case 2, 3:
		err = convertWorks(in, upgradeWork)
	}
	if err != nil {
		return err
	}
	return keepChecksum(in)
}

// ForgetUpgrade clears Entry.Upgraded.
func (s *Store) ForgetUpgrade() error { return s.exec("UPDATE sets SET upgraded = 0") }
