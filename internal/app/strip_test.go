package app_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/solver"
)

// A kind of game that has nothing to do with piles, to hold the rest of Kucha to the interface.
// Players lay dominoes on a strip of cells, and whoever cannot loses.

var stripKind = kind.Kind{
	Games: []string{"strip"},
	Open: func(task game.Task) (kind.Game, error) {
		cells, err := strconv.Atoi(task.Size)
		return &strip{cells: cells}, err
	},
	Families: []*kind.Family{{
		Name: "strip", Games: []string{"strip"}, Title: msg.Both{Russian: "Полоска", English: "A strip"},
		Group: &kind.Group{Name: "toy"}, Sizes: kind.Bands(2, 6, 14, 16),
		Draft: func(d kind.Draw) (game.Task, bool) {
			return game.Task{Game: "strip", Size: fmt.Sprint(d.Threshold)}, true
		},
	}},
}

// strip is its own solver, wording, board and position.
type strip struct {
	cells int
	taken uint
}

func (s *strip) Task() game.Task               { return game.Task{Game: "strip", Size: fmt.Sprint(s.cells)} }
func (s *strip) Identity() string              { return s.Brief() }
func (s *strip) RulesKey() string              { return s.Brief() }
func (s *strip) Wording(msg.Lang) kind.Wording { return s }
func (s *strip) Board(msg.Lang) kind.Board     { return s }
func (s *strip) Form(int) kind.Form            { return kind.Form{Notation: dominoes{}} }

func (s *strip) Solver(solver.Effort) kind.Solver {
	return kind.Solver{
		Key: s.Key, Confirms: s.Confirms, Summary: s.Summary, Facts: s.Facts,
		Solution: s.Solution, Picture: s.Picture, Board: s.Board,
	}
}

func (s *strip) Summary(findings []solver.Finding, _ int, lang msg.Lang) ([]doc.Block, error) {
	return []doc.Block{doc.Prose(s.Form(0).In(lang).Write(findings[0].Values))}, nil
}

func (s *strip) Diagnoser(game.Answers) kind.Diagnoser {
	explain := func(int, []int64) kind.Note { return kind.Note{Kind: kind.WrongLayer, Reason: kind.NoSuchMove} }
	return kind.Diagnoser{Explain: explain}
}

func (s *strip) Slip(kind.Bug) (clause, rule string) { return "", "" }

func (s *strip) Brief() string            { return fmt.Sprint("полоска из ", s.cells) }
func (s *strip) BriefQuestion(int) string { return "первый ход" }
func (s *strip) Mistake(int, []int64, *kind.Note) string {
	return "Этот ход не выигрывает."
}

func (s *strip) Statement(game.Answers, bool) kind.Statement {
	asked := kind.Asked{Label: "1", Blocks: []doc.Block{doc.Prose("Как начать?")}}
	return kind.Statement{Rules: []doc.Block{doc.Prose(s.Brief())}, Questions: []kind.Asked{asked}}
}

// after is the strip with a domino that begins at a cell, counted from 1; nil if it does not fit.
func (s *strip) after(cell int) *strip {
	if domino := uint(3) << cell; cell < s.cells && s.taken&domino == 0 {
		return &strip{s.cells, s.taken | domino}
	}
	return nil
}

func (s *strip) winning() (cells []int64) {
	for cell := 1; cell < s.cells; cell++ {
		if next := s.after(cell); next != nil && next.winning() == nil {
			cells = append(cells, int64(cell))
		}
	}
	return cells
}

func (s *strip) Key() (game.Answers, error) {
	return game.Answers{{Label: "1", Values: s.winning()}}, nil
}

func (s *strip) Confirms(key game.Answers) (bool, error) {
	return slices.Equal(key[0].Values, s.winning()), nil
}

func (s *strip) Facts(key game.Answers) (map[string]any, error) {
	return map[string]any{"winner": choose.If(key[0].Values != nil, 1, 2)}, nil
}

func (s *strip) Solution(game.Answers, msg.Lang) []doc.Block {
	return []doc.Block{doc.Prose("Перебор.")}
}

func (s *strip) Picture(kind.Area, msg.Lang) (doc.Figure, string, error) {
	return doc.Figure{Alt: []string{s.Name()}}, s.Brief(), nil
}

func (s *strip) Opening(bool) (kind.Position, error)       { return s, nil }
func (s *strip) At(string) (kind.Position, error)          { return s, nil }
func (s *strip) Practice(string, bool) (kind.Start, error) { return kind.Start{Position: s}, nil }

func (s *strip) Name() string                   { return fmt.Sprintf("%0*b", s.cells, s.taken>>1) }
func (s *strip) Verdict() (doc.Document, error) { return doc.Document{}, nil }

func (s *strip) Turn() (kind.Turn, error) {
	var advice kind.Advice
	turn := kind.Turn{Find: func(string) int { return -1 }, Advise: func() kind.Advice { return advice }}
	for cell := 1; cell < s.cells; cell++ {
		if next := s.after(cell); next != nil {
			if next.winning() == nil {
				advice.Best = len(turn.Moves)
			}
			turn.Moves = append(turn.Moves, kind.Move{Name: domino(int64(cell)), To: next})
		}
	}
	return turn, nil
}

// dominoes writes a domino by letters, and takes any one winning move for the whole key.
type dominoes struct{}

func (dominoes) Write(cells []int64, _ msg.Lang) string {
	var names []string
	for _, cell := range cells {
		names = append(names, domino(cell))
	}
	return strings.Join(names, " ")
}

func domino(cell int64) string {
	return string([]rune{'a' + rune(cell) - 1, 'a' + rune(cell)})
}
func (dominoes) Hint(msg.Lang) string { return "Две буквы." }

func (dominoes) Read(text, _ string, key []int64) ([]int64, kind.Reason) {
	switch cell := int64(text[0]-'a') + 1; {
	case text != domino(cell):
		return nil, kind.Unclear
	case slices.Contains(key, cell):
		return key, ""
	default:
		return []int64{cell}, ""
	}
}
