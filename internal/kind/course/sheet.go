package course

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// The sheets.
const (
	firstSteps = "first-steps"
	staged     = "staged"
	gaps       = "gaps"
)

var sheets = []string{firstSteps, staged, gaps}

// AsksLayers reports whether a sheet asks for whole layers, and so is best given a game that HasAllLayers:
// a pupil answers an empty layer with a dash, which also means no answer.
func AsksLayers(sheet string) bool { return sheet == staged }

// mostStarts bounds the values of one step, all of which a set stores.
const mostStarts = 5000

// sheet is a kind.Game.
type sheet struct {
	// Game has all the questions: the steps, then the exam's.
	piles.Game
	steps []step
	// plain has the exam's questions alone. layered has those from the first step that asks for a layer:
	// the steps before it, counted by drills, mean nothing to the wording and the diagnosis of piles.
	plain, layered piles.Game
	drills         int
}

func isOfExam(label string) bool { return label == "19" || label == "20" || label == "21" }

// Plain is a game without its lesson's steps, and the name of its sheet. Any other game stays as it is.
func Plain(one game.Game) (_ game.Game, sheet string) {
	if !slices.Contains(sheets, one.Task.Game) {
		return one, ""
	}
	sheet, one.Task.Game = one.Task.Game, ""
	one.Task.Ask = slices.DeleteFunc(slices.Clone(one.Task.Ask), func(q game.Question) bool { return !isOfExam(q.Label) })
	one.Answers = slices.DeleteFunc(slices.Clone(one.Answers), func(a game.Answer) bool { return !isOfExam(a.Label) })
	return one, sheet
}

// open adds the steps to a task that lacks them. One that has them must have these very steps, which the words tell.
func open(task game.Task) (kind.Game, error) {
	bare, _ := Plain(game.Game{Task: task})
	plain, err := rules.Compile(bare.Task)
	if err != nil {
		return nil, err
	}
	if plain.Starts.Axis < 0 || plain.Starts.Names[0] != "S" {
		return nil, msg.New("course.needs_piles")
	}
	s := sheet{plain: piles.Game{Rules: plain}}
	if s.steps, err = stepsOf(task.Game, plain); err != nil {
		return nil, err
	}
	whole := plain.Task
	whole.Game, whole.Ask = task.Game, nil
	for i, one := range s.steps {
		one.Label = strconv.Itoa(i + 1)
		whole.Ask = append(whole.Ask, one.Question)
		if one.layer == 0 {
			s.drills++
		}
	}
	if given := task.Ask[:len(task.Ask)-len(bare.Task.Ask)]; len(given) > 0 {
		if !slices.EqualFunc(given, whole.Ask, asksTheSame) {
			return nil, msg.At("ask", msg.New("course.own_questions"))
		}
		whole.Ask = slices.Clone(given) // with their printed keys
	}
	if task.Game != firstSteps {
		whole.Ask = append(whole.Ask, plain.Task.Ask...)
	}
	if s.Rules, err = rules.Compile(whole); err != nil {
		return nil, err
	}
	whole.Ask = whole.Ask[s.drills:]
	s.layered.Rules, err = rules.Compile(whole)
	return s, err
}

func asksTheSame(a, b game.Question) bool {
	a = kind.Current(a)
	return a.Label == b.Label && a.Find == b.Find && a.Where == b.Where && a.Of == b.Of && a.Start == b.Start &&
		slices.Equal(a.Vary, b.Vary) && !a.Descending && a.Text == ""
}

func (s sheet) Form(question int) kind.Form {
	if question >= len(s.steps) {
		form := s.Game.Form(question)
		if s.Task().Game == staged {
			form.Stage = "exam"
		}
		return form
	}
	one := s.steps[question]
	form := kind.Form{Stage: one.stage, Advice: one.advice, Choice: one.common}
	if one.Find == rules.All {
		form.List, form.Runs, form.Notation = true, true, runs{s.Rules.Questions[question].Starts.Ranges[0]}
	}
	return form
}

func (s sheet) Solver(effort solver.Effort) kind.Solver {
	whole := s.Game.Solver(effort)
	own := whole
	own.Audit = func() ([]solver.Finding, error) {
		findings, err := whole.Audit()
		if err != nil {
			return nil, err
		}
		return findings, s.audit(findings)
	}
	own.Key = func() (game.Answers, error) {
		findings, err := own.Audit()
		return kind.KeyOf(findings), err
	}
	own.ShortSolution = func(key game.Answers, lang msg.Lang) []doc.Block {
		return s.shortSolution(key, effort, lang)
	}
	own.Solution = func(key game.Answers, lang msg.Lang) []doc.Block {
		blocks := s.worked(key, s.tutor(effort, lang))
		if exam := key[len(s.steps):]; len(exam) > 0 {
			blocks = append(blocks, s.plain.Solver(effort).Solution(exam, lang)...)
		}
		return blocks
	}
	own.Hints = func(lang msg.Lang) [][]doc.Block { return s.hints(s.tutor(effort, lang)) }
	own.Program = func(key game.Answers, lang msg.Lang) (string, error) {
		return s.layered.Solver(effort).Program(key[s.drills:], lang)
	}
	own.Trees, own.OffersSpreadsheet = nil, nil
	return own
}

// audit lets a layer be empty, and holds the key of each gap against the number that the program has there.
func (s sheet) audit(findings []solver.Finding) error {
	var program string
	if s.Task().Game == gaps {
		program = s.tutor(solver.Full, msg.English).program()
	}
	for i, one := range s.steps {
		findings[i].IllPosed = nil
		if len(findings[i].Values) > mostStarts {
			return msg.New("course.too_large", mostStarts)
		}
		if one.gap != nil && !fills(one.gap, program, findings[i].Values) {
			return msg.New("course.needs_program")
		}
	}
	return nil
}

func (s sheet) Diagnoser(key game.Answers) kind.Diagnoser {
	layered := s.layered.Diagnoser(key[s.drills:])
	explain := func(question int, values []int64) kind.Note {
		if question < s.drills {
			return kind.Note{Kind: kind.WrongLayer, Reason: kind.Differs}
		}
		note := layered.Explain(question-s.drills, values)
		if question < len(s.steps) && note.Reason == kind.TooFew {
			missed := slices.IndexFunc(key[question].Values, func(v int64) bool { return !slices.Contains(values, v) })
			note.Value = key[question].Values[missed]
		}
		return note
	}
	trace := func(answers []kind.Given) *kind.Cause {
		var shifted []kind.Given
		for _, given := range answers {
			if given.Question >= s.drills {
				shifted = append(shifted, kind.Given{Question: given.Question - s.drills, Values: given.Values})
			} else if len(given.Values) > 0 && !slices.Equal(given.Values, key[given.Question].Values) {
				return nil // no slip of piles accounts for that answer
			}
		}
		return s.own(layered.Trace(shifted))
	}
	return kind.Diagnoser{Explain: explain, Trace: trace}
}

// own is a cause of the layered game as the sheet has it: its questions are counted
// with the drills, and it has lines of the program only if the pupil was asked to write one.
func (s sheet) own(cause *kind.Cause) *kind.Cause {
	if cause == nil {
		return nil
	}
	own := func(bug kind.Bug) kind.Bug {
		if bug.Question += s.drills; s.Task().Game != gaps {
			bug.Lines = nil
		}
		return bug
	}
	ways := lists.Map(cause.Ways, func(way []kind.Bug) []kind.Bug { return lists.Map(way, own) })
	return &kind.Cause{Kind: cause.Kind, Ways: ways}
}
