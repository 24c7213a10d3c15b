package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/document"
	"kucha/internal/intake/document/sign"
	"kucha/internal/intake/reader"
	"kucha/internal/kind"
	"kucha/internal/store/taskfile"
	"kucha/output/doc"
	"kucha/templates/reading"
	"kucha/templates/settle"
)

// Reading is one task that was found in a text.
type Reading struct {
	reader.Statement
	// Source is the whole text, into which the statement's spans point.
	Source string
	// File names the text, and Number counts its tasks from 1.
	File   string
	Number int
	// Solved is nil unless the statement was read whole, and agrees with its answers.
	Solved *Solved
	// Settled are the sentences for which Source has the teacher's meanings. Task has their own words.
	Settled []settle.Replaced

	text *settle.Text
}

// Doubt is a sentence that the teacher may settle.
type Doubt = settle.Doubt

// Doubts lists what the teacher may say of a statement that has no answers.
func (r Reading) Doubts() []Doubt {
	if r.Solved != nil {
		return nil
	}
	return r.text.Offer(r.Number - 1)
}

// NoneMatters is the choice that settles all the unread sentences at once, if there is one.
func (r Reading) NoneMatters() string { return r.text.NoneMatters(r.Statement) }

// ForForm is the task as far as it was understood, with the known moves of a sentence that has an unknown one.
func (r Reading) ForForm() game.Task {
	task := kind.Bare(r.Task)
	if len(task.Moves) == 0 {
		task.Moves = r.text.KnownMoves(r.Number - 1)
	}
	return task
}

// StatementText takes the text of a file of statements: plain text, a Word document or a PDF.
func StatementText(ctx context.Context, name string, file io.Reader) (string, error) {
	data, err := readDocument(file)
	if err != nil {
		return "", err // it names the file
	}
	text, err := document.Text(ctx, name, data)
	return text, msg.At(name, err)
}

// readDocument reads a file, or enough of an oversized one to refuse it.
func readDocument(file io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(file, document.MaxFile+1))
}

// ReadStatements finds the tasks of a text, and answers those that are whole once the teacher's choices are made.
// No task is an error. Each choice is one that Doubts has offered; those that fit no sentence are passed over.
func ReadStatements(ctx context.Context, file, text string, effort Effort, choices ...string) ([]Reading, error) {
	settled, err := settle.Read(text, choices, func(s reader.Statement) []reader.Problem {
		trial := Reading{Statement: s}
		if ctx.Err() == nil {
			trial.solve(Light)
		}
		return trial.Problems
	})
	if err == nil && len(settled.Statements) == 0 {
		err = msg.New("read.nothing")
		isRussian := func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }
		if !strings.ContainsFunc(text, isRussian) && strings.ContainsFunc(text, unicode.IsLetter) {
			err = msg.New("read.not_russian")
		}
	}
	if err != nil {
		return nil, Task{File: file}.inFile(err)
	}
	readings := make([]Reading, len(settled.Statements))
	for i, s := range settled.Statements {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.Task = settled.Task(i)
		readings[i] = Reading{
			Statement: s, Source: settled.Source, File: file, Number: i + 1, Settled: settled.In(i), text: settled,
		}
		if s.Whole() {
			readings[i].solve(effort)
		}
	}
	if pages := sign.ScannedPages(text); pages != nil {
		unseen := msg.New("document.scanned_pages", msg.Clip(strings.Join(pages, ", ")))
		readings[0].Notes = append(readings[0].Notes, reader.Problem{Message: unseen})
	}
	return readings, nil
}

// Used reports whether a choice has settled a sentence of one of the readings.
func Used(choice string, readings []Reading) bool {
	return slices.ContainsFunc(readings, func(r Reading) bool { return slices.Contains(r.text.Used, choice) })
}

func (r *Reading) solve(effort Effort) {
	solved, err := Solve(Task{Task: r.Task}, effort)
	if err != nil {
		r.Problems = []reader.Problem{{Message: msg.New("read.unsolved", err)}}
		return
	}
	r.Problems = r.Check(solved.Answers, func(other game.Task) (game.Answers, error) {
		return keyOf(Task{Task: other}, effort)
	})
	if r.Whole() {
		r.Solved = &solved
	}
	if note := solved.task.deadEnd(); note != nil {
		r.Notes = append(r.Notes, reader.Problem{Message: note})
	}
}

// Report shows the text by its phrases, then the rules in Kucha's words with the answers, or why there are none.
func (r Reading) Report(lang msg.Lang) doc.Document {
	blocks := reading.Marked(r.File, r.Number, r.Statement, r.Settled, lang)
	if r.Solved != nil {
		blocks = append(blocks, reading.Understood(r.Solved.game, r.Solved.Answers, lang)...)
	}
	blocks = slices.Concat(blocks, reading.Faults(r.Statement, lang), reading.Flags(r.Doubts(), r.NoneMatters(), lang))
	return doc.Single(r.File, lang, 0, doc.Section{Blocks: blocks})
}

// JSON is the task's line of read --json. Its "unread" also has the places of each problem.
func (r Reading) JSON(lang msg.Lang) ([]byte, error) {
	type problem struct {
		Message string   `json:"message"`
		Places  []string `json:"places"`
	}
	type choice struct {
		Sentence string `json:"sentence"`
		Settle   string `json:"settle"`
		Means    string `json:"means"`
	}
	line := struct {
		File     string       `json:"file"`
		Task     game.Task    `json:"task"`
		Answers  game.Answers `json:"answers,omitempty"`
		Unread   []string     `json:"unread"`
		Problems []problem    `json:"problems,omitempty"`
		Choices  []choice     `json:"choices,omitempty"`
		Differs  []string     `json:"differs,omitempty"`
		Warnings []string     `json:"warnings,omitempty"`
	}{File: r.File, Task: r.Task, Unread: texts(r.Unread)}
	if r.Solved != nil {
		line.Answers, line.Differs = r.Solved.Answers, r.Solved.differing()
	}
	for _, p := range r.Problems {
		line.Problems = append(line.Problems, problem{lang.Show(p.Message), texts(p.Places)})
		for _, place := range p.Places {
			if !slices.Contains(line.Unread, place.Text) {
				line.Unread = append(line.Unread, place.Text)
			}
		}
	}
	for _, d := range r.Doubts() {
		for _, o := range d.Options {
			line.Choices = append(line.Choices, choice{d.Text, o.Choice, lang.Show(o.Means)})
		}
	}
	for _, note := range r.Notes {
		line.Warnings = append(line.Warnings, lang.Show(note.Message))
	}
	if r.Solved == nil {
		return json.Marshal(line)
	}
	facts, err := r.Solved.solver.Facts(r.Solved.Answers) // the winning moves
	if err != nil {
		return nil, err
	}
	return joinObjects(line, facts)
}

func texts(quotes []reader.Quote) []string {
	all := make([]string, len(quotes))
	for i, q := range quotes {
		all[i] = q.Text
	}
	return all
}

// Save writes the task into a folder, as "demo-1.toml" for the first task of "demo.txt". It overwrites nothing:
// if another task has that name, it is "demo-1-2.toml" and so on. A task with no answers must not be saved,
// since its file would be solved as if it were whole.
func (r Reading) Save(ctx context.Context, dir string) (path string, err error) {
	name, data := strings.TrimSuffix(filepath.Base(r.File), filepath.Ext(r.File)), taskfile.Marshal(r.Task)
	if r.File == "" || r.File == "-" {
		name = "task"
	}
	name += fmt.Sprint("-", r.Number)
	path = filepath.Join(dir, name+".toml")
	for version := 2; ; version++ {
		switch old, err := os.ReadFile(path); {
		case errors.Is(err, fs.ErrNotExist):
			return path, SaveAs(ctx, path, r.File, plain(data))
		case err != nil || slices.Equal(old, data):
			return path, err
		}
		path = filepath.Join(dir, fmt.Sprint(name, "-", version, ".toml"))
	}
}
