package app

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// Table is a game that any visitor may play: it is in no test, and gives the solver little work.
type Table struct{ study *Study }

func (w *Workspace) table(ctx context.Context, task game.Task) (Table, error) {
	study, err := Open(Task{Task: task}, Light)
	if err != nil {
		return Table{}, err
	}
	tests, err := w.unreleased(ctx)
	for _, test := range tests {
		if test.has(study.game.RulesKey()) {
			err = msg.Classed(ErrInTest, "practice.in_test")
		}
	}
	return Table{study}, err
}

// EmptyBoard says at which sizes a family's game is played from its very start; nil if it is not.
func EmptyBoard(family string) *kind.EmptyBoard {
	if f := kinds.Family(family); f != nil {
		return f.Empty
	}
	return nil
}

// EmptyTable sets a family's game up at a size or, given none, at its usual one.
func (w *Workspace) EmptyTable(ctx context.Context, family, size string) (Table, error) {
	offer := EmptyBoard(family)
	if offer == nil {
		return Table{}, ErrNotFound
	}
	for _, word := range plaintext.Words(size) {
		// A number that overflows comes out as the largest, and a word as 0.
		if n, _ := strconv.Atoi(word); n > offer.Largest && offer.Sizes != nil {
			return Table{}, msg.New("board.too_large", offer.Largest)
		}
	}
	return w.table(ctx, emptyTask(kinds.Family(family), size))
}

func emptyTask(f *kind.Family, size string) game.Task {
	return game.Task{Game: f.Games[0], Size: cmp.Or(size, cmp.Or(f.Empty.Sizes...))}
}

// Size is the game's size as its task has it.
func (t Table) Size() string { return t.study.game.Task().Size }

// Record is all that is needed to play a match again, so a server remembers nothing.
type Record struct {
	// At is the start as a visitor types it, if they chose one.
	At      string
	Seating Seating
	// Line indexes the moves of both sides. Further indexes a person's next moves, which the solver answers.
	Line, Further []int
}

// longestGame, in moves of both sides, is more than the largest board has cells.
const longestGame = 700

// Replay plays a match again. At a move that cannot be made it gives both the match so far and the error.
func (t Table) Replay(ctx context.Context, r Record, lang msg.Lang) (start kind.Start, m *Match, err error) {
	if start, err = t.study.solver.Board(lang).Practice(r.At, r.Seating == SolverFirst); err != nil {
		return start, nil, err
	}
	if len(r.Line)+2*len(r.Further) > longestGame {
		return start, nil, msg.New("practice.long_game", longestGame)
	}
	if m, err = t.study.begin(start.Position, r.Seating, lang); err == nil {
		err = m.follow(ctx, r)
	}
	switch {
	case err == nil, errors.Is(err, errIllegal):
		return start, m, err
	case errors.Is(err, rules.ErrEffort):
		err = msg.New("practice.too_far")
	}
	return start, nil, err
}

func (m *Match) follow(ctx context.Context, r Record) error {
	each := func(indexes []int, play func(int) error) error {
		for _, index := range indexes {
			if m.Over() {
				break
			}
			if err := cmp.Or(ctx.Err(), play(index)); err != nil {
				return err
			}
		}
		return nil
	}
	err := each(r.Line, m.step)
	if err == nil || errors.Is(err, errIllegal) {
		err = cmp.Or(m.reply(), err)
	}
	if err != nil {
		return err
	}
	return each(r.Further, m.Move)
}

// Shelf is a group's games that are played on a board.
type Shelf struct {
	Title string
	Games []Preview
}

// Preview is a family with a picture of one of its games.
type Preview struct {
	Family  string
	Picture doc.Figure
}

// Shelves lists the families that are played on a board. It makes a task of each, so keep the result.
func Shelves(ctx context.Context, lang msg.Lang) (shelves []Shelf, err error) {
	for _, group := range FamilyGroups(lang) {
		shelf := Shelf{Title: group.Title}
		for _, family := range group.Families {
			if board, err := preview(ctx, kinds.Family(family), lang); err != nil {
				return nil, err
			} else if board != nil {
				shelf.Games = append(shelf.Games, Preview{family, board.Figure})
			}
		}
		if shelf.Games != nil {
			shelves = append(shelves, shelf)
		}
	}
	return shelves, nil
}

// preview is a small game after a few moves, which are not the solver's and so give nothing away.
func preview(ctx context.Context, f *kind.Family, lang msg.Lang) (*Board, error) {
	task, moves, err := smallTask(ctx, f)
	if err != nil {
		return nil, err
	}
	study, err := Open(Task{Task: task}, Light)
	if err != nil {
		return nil, err
	}
	m, err := study.Play("", TwoPeople, lang)
	for i := 0; err == nil && i < moves && !m.Over(); i++ {
		err = m.Move(len(m.Moves) * (2 + 3*i) / 7 % len(m.Moves))
	}
	if err != nil {
		return nil, err
	}
	return m.Board(), nil
}

// smallTask is one of a family's, with the number of moves that show how it is played.
func smallTask(ctx context.Context, f *kind.Family) (task game.Task, moves int, err error) {
	if f.Empty != nil {
		middling := f.Empty.Sizes[len(f.Empty.Sizes)/2:]
		return emptyTask(f, cmp.Or(middling...)), 3, nil
	}
	request := generator.Request{Count: 1, Seed: 1, Family: f.Name, Difficulty: kind.LevelNames[kind.Easy]}
	set, err := generator.Generate(ctx, request)
	if err != nil {
		return task, 0, err
	}
	return set.Variants[0].Games[0].Task, 0, nil
}
