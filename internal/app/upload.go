package app

import (
	"bufio"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/intake/photo"
	"kucha/internal/intake/sheet"
	"kucha/internal/store/setdir"
)

// Opener opens a file anew each time.
type Opener = func() (io.ReadSeekCloser, error)

// pictureNames are of files that are told about as pictures, even if they cannot be read.
var pictureNames = []string{".jpg", ".jpeg", ".png", ".pdf", ".heic", ".heif", ".webp", ".tif", ".tiff", ".bmp", ".gif"}

// OpenAnswers takes a file of answers. A picture stays where it is until its turn comes.
func OpenAnswers(name, encoding string, open Opener) (Upload, error) {
	file, err := open()
	if err != nil {
		return Upload{}, err
	}
	defer func() { _ = file.Close() }()
	content := bufio.NewReader(file)
	head, _ := content.Peek(photo.HeadSize) // a short file is no picture
	if photo.Takes(head) || slices.Contains(pictureNames, strings.ToLower(filepath.Ext(name))) {
		return Upload{Name: name, Picture: open}, nil
	}
	data, err := sheet.LoadFrom(content)
	return Upload{Name: name, Data: data, Encoding: encoding}, err
}

// LoadAnswers takes files of answers from the disk, and all those in a folder.
func LoadAnswers(paths []string, encoding string) (files []Upload, err error) {
	for _, given := range paths {
		found := []string{given}
		info, err := os.Stat(given)
		inFolder := err == nil && info.IsDir()
		if inFolder {
			if found, err = answersIn(given); err != nil {
				return nil, err
			}
		}
		for _, path := range found {
			file, err := OpenAnswers(path, encoding, func() (io.ReadSeekCloser, error) { return os.Open(path) })
			if err != nil {
				return nil, err
			}
			file.Incidental = inFolder
			files = append(files, file)
		}
	}
	return files, nil
}

// answersIn leaves out hidden files, and what Kucha has written and nobody has changed: a key is nobody's work.
func answersIn(dir string) (paths []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return msg.At(dir, err)
		}
		name, whole := strings.ToLower(entry.Name()), filepath.Join(dir, path)
		hidden := strings.ContainsAny(name[:1], ".~") ||
			slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx"}, name)
		switch {
		case path == ".":
		case entry.IsDir() && (hidden || setdir.IsArchive(whole)):
			return fs.SkipDir
		case !entry.IsDir() && !hidden && !setdir.IsOwn(whole):
			paths = append(paths, whole)
		}
		return nil
	})
	if err == nil && paths == nil {
		err = msg.New("pile.empty_folder", dir)
	}
	return paths, err
}

// batches gives the files one at a time, but all the pictures together in the place of the first.
func batches(files []Upload) (all [][]Upload) {
	pile := -1
	for _, file := range files {
		if file.Picture != nil && pile >= 0 {
			all[pile] = append(all[pile], file)
			continue
		}
		if file.Picture != nil {
			pile = len(all)
		}
		all = append(all, []Upload{file})
	}
	return all
}

// leftOut tells of a file that was refused, among others that were not.
func leftOut(file Upload, why error) *msg.Text {
	if !strings.Contains(why.Error(), file.Name) {
		why = msg.At(file.Name, why)
	}
	return msg.New("pile.not_added", why)
}
