// Package ooxml opens the archives of XML in which Word and Excel keep their files.
package ooxml

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"net/url"
	"path"
	"strings"
)

// How Office files begin.
const (
	Zipped   = "PK\x03\x04"
	Compound = "\xD0\xCF\x11\xE0" // an old file, or a new one with a password
)

// Limits on what is held in memory. Two megabytes of text, as Word writes it, are within them.
const (
	maxPart     = 60 << 20
	maxElements = 1_500_000
	maxDepth    = 200
)

// ErrTooMuch is for a file past the limits. Any other error means that it is damaged.
var ErrTooMuch = errors.New("the file unpacks to too much")

// Archive is an open file. Its declared sizes are trusted, since archive/zip fails a part that outgrows its own.
type Archive struct {
	// Unpacked is the size of all its parts.
	Unpacked uint64
	parts    map[string]*zip.File
	// room is how many more elements Root may make.
	room int
}

// Open lists the parts of a file.
func Open(data []byte) (*Archive, error) {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	a := &Archive{parts: map[string]*zip.File{}, room: maxElements}
	for _, file := range files.File {
		a.Unpacked += min(file.UncompressedSize64, 1<<32) // so that the sum cannot overflow
		a.parts[key(file.Name)] = file
	}
	return a, nil
}

func key(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

// Has reports whether a part is there, and yet to be read.
func (a *Archive) Has(name string) bool { return a.parts[key(name)] != nil }

// Part gives each part once, so that a small file cannot have one read many times over.
func (a *Archive) Part(name string) (io.Reader, error) {
	part := a.parts[key(name)]
	if part == nil {
		return nil, fs.ErrNotExist
	}
	delete(a.parts, key(name))
	return part.Open()
}

// Root reads a whole part.
func (a *Archive) Root(name string) (*Element, error) {
	if a.Has(name) && a.parts[key(name)].UncompressedSize64 > maxPart {
		return nil, ErrTooMuch
	}
	part, err := a.Part(name)
	if err != nil {
		return nil, err
	}
	root, err := next(newDecoder(part), &a.room, nil)
	if err == nil {
		_, err = io.Copy(io.Discard, part) // the checksum is compared at the end
	}
	return root, err
}

// Link leads from one part to another. Its Type is a word, such as "styles", and its Target a part's name.
type Link struct{ ID, Type, Target string }

// Links are those of one part.
type Links []Link

// Links reads a part's links. The part with no name is the archive itself.
func (a *Archive) Links(part string) (links Links, err error) {
	folder, name := path.Split(part)
	root, err := a.Root(path.Join(folder, "_rels", name+".rels"))
	for _, link := range root.All("Relationship") {
		target := link.Attr("Target")
		if !path.IsAbs(target) {
			target = path.Join(folder, target)
		}
		if plain, err := url.PathUnescape(target); err == nil && !a.Has(target) {
			target = plain
		}
		links = append(links, Link{link.Attr("Id"), path.Base(link.Attr("Type")), path.Clean(target)})
	}
	return links, err
}

// To names the part of a type, or else the place where it usually is.
func (links Links) To(partType, usual string) string {
	for _, link := range links {
		if link.Type == partType {
			return link.Target
		}
	}
	return usual
}

// Main names the part that is the document or the workbook, or else the place where it usually is.
func (a *Archive) Main(usual string) string {
	links, _ := a.Links("")
	return links.To("officeDocument", usual)
}
