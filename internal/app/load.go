package app

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/document"
	"kucha/templates/reading"
)

// ReadTasks reads a task file, or the statements of a text, a Word document or a PDF. A statement's task keeps its
// text. If some statements are refused, the error quotes why, and the other tasks come with it.
func ReadTasks(ctx context.Context, file string, warn func(error)) (tasks []Task, err error) {
	var faults error
	found, err := load(ctx, file)
	if err != nil {
		return nil, err
	}
	for _, one := range found {
		if fault := one.accept(warn); fault != nil {
			faults = msg.New("load.more", faults, fault)
		} else {
			tasks = append(tasks, one.Task)
		}
	}
	if faults != nil {
		return tasks, msg.New("load.cure", faults)
	}
	return tasks, nil
}

// ReadTask is ReadTasks for a job that needs exactly one task.
func ReadTask(ctx context.Context, file string, warn func(error)) (Task, error) {
	found, err := load(ctx, file)
	if err != nil {
		return Task{}, err
	}
	if len(found) > 1 {
		return Task{}, msg.At(file, msg.New("load.several", len(found), file))
	}
	if err := found[0].accept(warn); err != nil {
		return Task{}, msg.New("load.cure", msg.New("load.more", nil, err))
	}
	return found[0].Task, nil
}

// loaded is a task with the reading that gave it. That of a task file is empty.
type loaded struct {
	Task
	reading Reading
}

// load gives at least one task, or an error.
func load(ctx context.Context, file string) (found []loaded, err error) {
	opened, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }()
	data, err := readDocument(opened)
	if err != nil {
		return nil, err
	}
	if isTaskFile(file, data) {
		task, err := game.Parse(data)
		return []loaded{{Task: Task{Task: task, File: file}}}, msg.At(file, err)
	}
	text, err := document.Text(ctx, file, data)
	if err != nil {
		return nil, msg.At(file, err)
	}
	readings, err := ReadStatements(ctx, file, text, Full)
	for _, r := range readings {
		task := Task{Task: r.Task, File: file}
		if len(readings) > 1 {
			task.Number = r.Number
		}
		found = append(found, loaded{task, r})
	}
	return found, err
}

var (
	// opensWithKey matches a text whose first line, comments aside, is a key or a table of TOML.
	opensWithKey = regexp.MustCompile(`^([\s\x{a0}\x{feff}]|#.*\n)*(\[\s*["']?ask|["']?[a-zA-Z_]{2}[\w."']*[\s\x{a0}]*=)`)
	// russianLine matches a line that has Russian in it, and is neither a comment nor a key's.
	russianLine = regexp.MustCompile(`(?m)^[^#=\n]*\p{Cyrillic}`)
)

// isTaskFile goes by the look of a file, so that a task file with a slip in it is told of that slip.
func isTaskFile(name string, data []byte) bool {
	if strings.EqualFold(filepath.Ext(name), ".toml") {
		return true
	}
	text, isPlain := document.Plain(name, data)
	return isPlain && (opensWithKey.MatchString(text) || !russianLine.MatchString(text))
}

// accept refuses a statement that has no answers, and passes on the oddities of one that has.
func (l loaded) accept(warn func(error)) error {
	if l.reading.Whole() {
		for _, note := range l.reading.Notes {
			warn(l.inFile(note.Message))
		}
		return nil
	}
	var reasons any
	for _, reason := range reading.Reasons(l.reading.Statement) {
		reasons = msg.New("load.reason", reasons, reason)
	}
	reasons = msg.New("load.reason", reasons, msg.New("settle.in_terminal"))
	return l.inFile(msg.New("load.unread", reasons))
}
