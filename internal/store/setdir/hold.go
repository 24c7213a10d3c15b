package setdir

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// ledgerName is the list of what Kucha has written in a folder, a checksum and a name on each line.
// It goes by content, since copying a folder changes its times. It is also the folder's lock.
const ledgerName = ".kucha.sum"

// Folder is a folder that no other command is using.
type Folder struct {
	dir    string
	ledger io.Writer
	sums   string
}

// hold waits for its turn at a folder, and first clears up after a command that was killed.
// Work that has written nothing leaves nothing, not even an empty folder.
func hold(dir string, work func(*Folder) error) error {
	dir = filepath.Clean(dir)
	home, path := nearestExisting(dir), filepath.Join(dir, ledgerName)
	defer func() {
		for made := dir; made != home; made = filepath.Dir(made) {
			_ = os.Remove(made) // only if it is empty
		}
	}()
	ledger, err := lock(path)
	if err != nil {
		return blame(dir, err)
	}
	defer unlock(ledger, path)
	sums, err := io.ReadAll(ledger)
	if err != nil {
		return blame(dir, err)
	}
	for _, left := range stagesIn(dir) {
		if err := left.finishSwap(); err != nil {
			return err
		}
		left.remove()
	}
	return work(&Folder{dir, ledger, string(sums)})
}

// lock opens a ledger. The system frees the lock when a command is killed.
func lock(path string) (io.ReadWriteCloser, error) {
	for {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return nil, err
		}
		file, err := lockedfile.Edit(path)
		if err != nil {
			return os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666) // the disk may have no locks
		}
		held, err := file.Stat()
		if named, _ := os.Stat(path); err != nil || os.SameFile(held, named) {
			return file, nil
		}
		_ = file.Close() // the command before has removed an empty one
	}
}

// unlock removes an empty ledger: under the lock, so that nobody else is using it, or else after, since
// Windows removes no file that is open.
func unlock(ledger io.Closer, path string) {
	info, err := os.Stat(path)
	left := err == nil && info.Size() == 0 && os.Remove(path) != nil
	_ = ledger.Close()
	if left {
		_ = os.Remove(path)
	}
}

func nearestExisting(path string) string {
	for filepath.Dir(path) != path && !exists(path) {
		path = filepath.Dir(path)
	}
	return path
}

// Untouched reports whether replacing a file would lose nothing: it is missing, empty, or as Kucha wrote it.
func (f *Folder) Untouched(name string) bool {
	info, err := os.Stat(f.path(name))
	if err != nil || !info.Mode().IsRegular() {
		return os.IsNotExist(err)
	}
	line, err := ledgerLine(f.path(name))
	return info.Size() == 0 || err == nil && strings.Contains(f.sums, line)
}

// Untouched is the same for one file, outside any command's turn at its folder.
func Untouched(path string) bool {
	dir, name := filepath.Split(path)
	sums, _ := os.ReadFile(filepath.Join(dir, ledgerName)) // a folder without a ledger has nothing of ours
	return (&Folder{dir: dir, sums: string(sums)}).Untouched(name)
}

// IsOwn reports whether a file is one of a set's, or a report, and has no answers typed into it.
func IsOwn(path string) bool {
	name := filepath.Base(path)
	inSet := exists(filepath.Join(filepath.Dir(path), SetJSON))
	if inSet && ownName.MatchString(name) || name == SetJSON || name == Report {
		return true
	}
	return exists(filepath.Join(filepath.Dir(path), ledgerName)) && Untouched(path)
}

// IsArchive reports whether a folder is where a replaced set's files were kept.
func IsArchive(dir string) bool {
	return strings.HasPrefix(filepath.Base(dir), "old-") && exists(filepath.Join(filepath.Dir(dir), ledgerName))
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, name) }

func ledgerLine(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%x  %s\n", sum.Sum(nil), filepath.Base(path)), err
}
