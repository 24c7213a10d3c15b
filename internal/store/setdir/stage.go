package setdir

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
	"golang.org/x/sync/errgroup"
)

// A stage is a hidden folder in which files are written before they are moved into place.
type stage string

var stageName = regexp.MustCompile(`^\.kucha-\d+$`)

func (s stage) path(names ...string) string { return filepath.Join(string(s), filepath.Join(names...)) }

// remove spares a stage whose swap is unfinished, since it holds a part of the set.
func (s stage) remove() {
	if !exists(s.path(planFile)) {
		_ = robustio.RemoveAll(string(s)) // else the next command does it
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// stagesIn spares a stage that the first release left, which may hold the only copy of the old set.
func stagesIn(dir string) (stages []stage) {
	entries, _ := os.ReadDir(dir) // whoever uses the folder next reports that it cannot be read
	for _, entry := range entries {
		s := stage(filepath.Join(dir, entry.Name()))
		if entry.IsDir() && stageName.MatchString(entry.Name()) && !exists(s.path(SetJSON)) {
			stages = append(stages, s)
		}
	}
	return stages
}

// put writes files aside, and then moves all of them in, or none. MakeWay is asked at the last moment for
// the moves that take the old files out. To it, a file that equals its successor is untouched.
func (f *Folder) put(ctx context.Context, files []File, makeWay func(stage) ([]move, error)) error {
	dir, err := os.MkdirTemp(f.dir, ".kucha-")
	if err != nil {
		return blame(f.dir, err)
	}
	s, known := stage(dir), len(f.sums)
	defer s.remove()
	if err := s.write(ctx, f.dir, files); err != nil {
		return err
	}
	var arrivals []move
	for _, file := range files {
		line, err := ledgerLine(s.path(incoming, file.Name))
		if err != nil {
			return blame(f.path(file.Name), err)
		}
		if !strings.Contains(f.sums, line) {
			f.sums += line
		}
		arrivals = append(arrivals, move{s.within(incoming, file.Name), file.Name})
	}
	departures, err := makeWay(s)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(f.ledger, f.sums[known:]); err != nil {
		return blame(f.dir, err)
	}
	return s.swap(append(departures, arrivals...))
}

// write makes the files that are meant for a folder.
func (s stage) write(ctx context.Context, dir string, files []File) error {
	if err := os.MkdirAll(s.path(incoming), 0o777); err != nil {
		return blame(dir, err)
	}
	group, inner := errgroup.WithContext(ctx)
	group.SetLimit(3) // so that memory does not grow with the number of volumes
	for _, file := range files {
		group.Go(func() error {
			return blame(filepath.Join(dir, file.Name), file.Save(inner, s.path(incoming, file.Name)))
		})
	}
	err := group.Wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// blame puts the user's own path into a failure of the disk: they have never heard of the stage.
func blame(path string, err error) error {
	var ofFile *fs.PathError
	var ofRename *os.LinkError
	switch {
	case errors.As(err, &ofFile):
		return &fs.PathError{Op: ofFile.Op, Path: path, Err: ofFile.Err}
	case errors.As(err, &ofRename):
		return &fs.PathError{Op: ofRename.Op, Path: path, Err: ofRename.Err}
	}
	return err
}
