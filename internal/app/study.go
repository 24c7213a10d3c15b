package app

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/reword"
	"kucha/templates/solution"
)

// Study is one task, opened to be solved, explained, drawn or played. It is not for concurrent use.
type Study struct {
	task   Task
	game   kind.Game
	solver kind.Solver
}

// Open checks a task. Errors from here and from the study name its file.
func Open(task Task, effort Effort) (*Study, error) {
	g, err := kinds.Open(task.Task)
	if err != nil {
		return nil, task.inFile(err)
	}
	return &Study{task, g, g.Solver(effort)}, nil
}

// Task is the task as it was given.
func (s *Study) Task() Task { return s.task }

func keyOf(task Task, effort Effort) (game.Answers, error) {
	study, err := Open(task, effort)
	if err != nil {
		return nil, err
	}
	return study.key()
}

func (s *Study) key() (game.Answers, error) {
	key, err := s.solver.Key()
	return key, s.task.inFile(err)
}

// Solved is a task with its key, and with what is wrong about its questions.
type Solved struct {
	*Study
	Answers  game.Answers
	Findings []solver.Finding
	// Notes tell how the task differs from what was typed.
	Notes []error
}

// Solve answers a task's questions and audits them.
func Solve(task Task, effort Effort) (Solved, error) {
	study, err := Open(task, effort)
	if err != nil {
		return Solved{}, err
	}
	findings, err := kind.Audit(study.solver)
	return Solved{Study: study, Answers: kind.KeyOf(findings), Findings: findings}, task.inFile(err)
}

// Variant is the task as a paper of its own.
func (s Solved) Variant() *game.Variant {
	return game.Game{Task: s.game.Task(), Answers: s.Answers}.Alone()
}

// KeyDiffers reports whether the task came with a wrong key.
func (s Solved) KeyDiffers() bool { return slices.ContainsFunc(s.Findings, solver.Finding.Differs) }

// differing lists the questions whose printed key is wrong.
func (s Solved) differing() (labels []string) {
	for _, f := range s.Findings {
		if f.Differs() {
			labels = append(labels, f.Question.Label)
		}
	}
	return labels
}

// Warnings tells of ill-posed questions, wrong printed keys, and a text that is of another game.
func (s Solved) Warnings() []error {
	warnings := s.task.warnings(s.Findings)
	if fault := s.CheckText(); fault != nil {
		warnings = append(warnings, fault)
	}
	return warnings
}

// CheckText fails if the task has a text of its own, and the key is not that text's.
func (s *Study) CheckText() error {
	if !reword.HasText(s.task.Task) {
		return nil
	}
	key, err := s.key()
	if err != nil {
		return err
	}
	if _, fault := reword.Audit(s.task.Task, key); fault != nil {
		return s.task.inFile(msg.Classed(ErrWrongKey, "reword.disagrees", fault))
	}
	return nil
}

// WrongKeys tells only of the wrong printed keys.
func (s Solved) WrongKeys() []error {
	agrees := func(f solver.Finding) bool { return !f.Differs() }
	return s.task.warnings(slices.DeleteFunc(slices.Clone(s.Findings), agrees))
}

func (t Task) warnings(findings []solver.Finding) (warnings []error) {
	for _, f := range findings {
		if f.IllPosed != nil {
			warnings = append(warnings, t.inFile(f.IllPosed))
		}
		if f.Differs() {
			printed, computed := quoted(f.Question.Answer), quoted(f.Values)
			warnings = append(warnings, t.inFile(msg.New("audit.differs", f.Question.Label, printed, computed)))
		}
	}
	return warnings
}

// Summary shows the rules, the answers and, if the game has them, its layers to a depth.
func (s Solved) Summary(depth int, lang msg.Lang) (doc.Document, error) {
	blocks, err := s.solver.Summary(s.Findings, depth, lang)
	return solution.Summary(lang.Show(s.task.place()), s.task.Task, blocks, lang), s.task.inFile(err)
}

// JSON is the task's line of solve --json: its file and answers, its kind's own facts, then its faults.
func (s Solved) JSON(lang msg.Lang) ([]byte, error) {
	facts, err := s.solver.Facts(s.Answers)
	if err != nil {
		return nil, s.task.inFile(err)
	}
	var faults struct {
		Differs  []string `json:"differs,omitempty"`
		Warnings []string `json:"warnings,omitempty"`
	}
	faults.Differs = s.differing()
	for _, f := range s.Findings {
		if f.IllPosed != nil {
			faults.Warnings = append(faults.Warnings, lang.Show(f.IllPosed))
		}
	}
	answers := struct {
		File    string       `json:"file"`
		Number  int          `json:"number,omitempty"`
		Answers game.Answers `json:"answers"`
	}{s.task.File, s.task.Number, s.Answers}
	return joinObjects(answers, facts, faults)
}

// joinObjects writes the members of several JSON objects as one, in order.
func joinObjects(objects ...any) ([]byte, error) {
	var members [][]byte
	for _, object := range objects {
		text, err := json.Marshal(object)
		if err != nil {
			return nil, err
		}
		if text[0] == '{' && len(text) > len("{}") {
			members = append(members, text[1:len(text)-1])
		}
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(members, []byte(","))), nil
}

func atPosition(err error) error { return msg.At(msg.New("option.at"), err) }

// Picture is a coloured part of a game.
type Picture struct {
	doc.Figure
	Caption string
}

// Picture colours an area of the game.
func (s *Study) Picture(area kind.Area, lang msg.Lang) (Picture, error) {
	figure, caption, err := s.solver.Picture(area, lang)
	return Picture{figure, caption}, s.task.inFile(err)
}
