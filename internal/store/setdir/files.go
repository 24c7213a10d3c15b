// Package setdir keeps a set in a folder, and writes it so that the folder never holds half a set,
// two commands take turns, and no file that the teacher has edited is lost.
package setdir

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"

	"kucha/game"
	"kucha/internal/base/msg"
)

// The names of a set's files.
const (
	SetJSON    = "set.json"
	Worksheets = "worksheets.pdf"
	Key        = "key.xlsx"
	Answers    = "answers.xlsx"
	Report     = "report.xlsx"
	Feedback   = "feedback.pdf"
	// Corrections is Feedback without the key.
	Corrections = "corrections.pdf"
)

// File is a name and a way to make its bytes.
type File struct {
	Name  string
	Write func(ctx context.Context, w io.Writer) error
}

// Save writes the file's bytes straight to a path.
func (f File) Save(ctx context.Context, path string) error {
	out, err := os.Create(path)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(out, 1<<16)
	err = f.Write(ctx, buffered)
	// The disk's own failure comes first: a renderer may have put it into other words.
	return cmp.Or(buffered.Flush(), out.Close(), err)
}

// Load reads a set from its folder, or from its set.json, once no command is writing there.
func Load(path string) (set *game.Set, err error) {
	dir, file := locate(path)
	if len(stagesIn(dir)) == 0 {
		if set, err = read(dir, file); err == nil || !exists(filepath.Join(dir, ledgerName)) {
			return set, err
		}
	}
	err = hold(dir, func(*Folder) error {
		set, err = read(dir, file)
		return err
	})
	return set, err
}

func read(dir, path string) (*game.Set, error) {
	file, err := os.Open(path)
	if os.IsNotExist(err) && exists(dir) && filepath.Base(path) == SetJSON {
		return nil, msg.New("folder.no_set", dir)
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	set, err := game.ReadSet(file)
	return set, msg.At(path, err)
}

// Dir is the folder of a set that is named by its folder or by its file.
func Dir(path string) string {
	dir, _ := locate(path)
	return dir
}

func locate(path string) (dir, file string) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return path, filepath.Join(path, SetJSON)
	}
	return filepath.Dir(path), path
}
