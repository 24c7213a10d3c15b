// Package app holds each of Kucha's jobs once. The command line and the web
// application parse what the user gave, call it, and show the result.
package app

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/intake/classlist"
	"kucha/internal/intake/sheet"
	"kucha/solver"
)

// Effort bounds the search for one question.
type Effort = solver.Effort

// The efforts: for a task from a file, and for one that a web page waits for.
var (
	Full  = solver.Full
	Light = solver.Light
)

// Task is a task with the file that it came from, if any.
type Task struct {
	game.Task
	File string
	// Number counts the tasks of a file that has several, and is otherwise 0.
	Number int
}

// place names the task in a message.
func (t Task) place() any {
	if t.Number == 0 {
		return t.File
	}
	return msg.New("load.numbered", t.File, t.Number)
}

// inFile says which task an error is about.
func (t Task) inFile(err error) error {
	if t.File == "" {
		return err
	}
	return msg.At(t.place(), err)
}

// Upload is a table or a list that the teacher brings. The encoding is for text files, and is UTF-8 if empty.
type Upload struct {
	Name     string
	Data     []byte
	Encoding string
	// Picture, in place of Data, opens a photograph or a scan.
	Picture Opener
	// Incidental marks a file that was only found in a folder. If it cannot be read, the others still are.
	Incidental bool
}

// LoadUpload takes an upload from the disk.
func LoadUpload(path, encoding string) (Upload, error) {
	data, err := sheet.Load(path)
	return Upload{Name: path, Data: data, Encoding: encoding}, err
}

// ClassList is the pupils' names, and the lines that gave none.
type ClassList = classlist.List

// SkippedLine is a line of a class list that gave no pupil, with the reason.
type SkippedLine = classlist.SkippedLine

// MaxListed bounds the class list of a set that is made in a folder.
const MaxListed = generator.MaxVariants

// ReadClassList reads a list of at most so many pupils. One that is refused for having no names still tells what
// was skipped.
func ReadClassList(upload Upload, most int) (ClassList, error) {
	return classlist.Read(upload.Name, upload.Data, upload.Encoding, most)
}

// OneOf cleans a name that must be among the known ones.
func OneOf(name string, known []string) (string, error) {
	if name = strings.ToLower(strings.TrimSpace(name)); !slices.Contains(known, name) {
		return "", msg.New("task.bad_value", msg.Clip(name), msg.Suggest(name, known))
	}
	return name, nil
}
