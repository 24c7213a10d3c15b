package app

import (
	"context"
	"io"
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/output"
	"kucha/output/doc"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

// Detail says how much of a solution is shown.
type Detail = solution.Detail

// The details that a front end may ask for.
const (
	ShortSolution = solution.Short
	OnePage       = solution.OnePage
	FullSolution  = solution.Full
)

// Worked is a solution for a screen: the short one, with its strategy trees apart.
type Worked struct {
	Short, Trees []doc.Block
	Workbooks    []Tabulated
}

// Tabulated is a game of a paper, counted from 1, that has a SolutionWorkbook. An only game has no Numeral.
type Tabulated struct {
	Game    int
	Numeral string
}

// Solution is a variant's worked solution. A part that needs more effort is left out, with a note.
func Solution(v *game.Variant, lang msg.Lang, effort Effort) (*Worked, error) {
	all := &Worked{}
	for i, one := range v.Games {
		study, err := Open(Task{Task: one.Task}, effort)
		if err != nil {
			return nil, err
		}
		worked, heading := Solved{Study: study, Answers: one.Answers}.Solution(lang), statement.GameHeading(v, i, lang)
		all.Short = slices.Concat(all.Short, heading, worked.Short)
		if worked.Trees != nil {
			all.Trees = slices.Concat(all.Trees, heading, worked.Trees)
		}
		if worked.Workbooks != nil {
			all.Workbooks = append(all.Workbooks, Tabulated{i + 1, v.Numeral(i)})
		}
	}
	return all, nil
}

// Solution is the worked solution.
func (s Solved) Solution(lang msg.Lang) *Worked {
	worked := &Worked{Short: solution.Worked(s.solver, s.Answers, lang, solution.Short)}
	if s.solver.Trees != nil {
		worked.Trees = s.solver.Trees(s.Answers, lang)
	}
	if s.HasSpreadsheet() {
		worked.Workbooks = []Tabulated{{Game: 1}}
	}
	return worked
}

// SolutionWorkbook is the spreadsheet that solves one game of a variant, counted from 1.
func SolutionWorkbook(v *game.Variant, number int, lang msg.Lang, effort Effort) (File, error) {
	if number < 1 || number > len(v.Games) {
		return File{}, ErrNotFound
	}
	study, err := Open(Task{Task: v.Games[number-1].Task}, effort)
	if err != nil {
		return File{}, err
	}
	book, err := study.Spreadsheet(lang)
	write := func(ctx context.Context, w io.Writer) error { return output.XLSX(ctx, w, book) }
	name := choose.If(len(v.Games) == 1, "solution.xlsx", "solution-"+strconv.Itoa(number)+".xlsx")
	return File{Name: name, Write: write}, err
}

func (p papers) fullSolutions(name string) []Paper {
	first := Paper{File{Name: name}, "file.full_solutions", "file.full_solutions_note"}
	return p.volumes(first, solution.PerVolume, solution.FullVolume)
}

// FullSolutions lists the files of a class set's solutions with their trees.
func FullSolutions(set *game.Set) []Paper {
	if set.Bank {
		return nil
	}
	return papers{set}.fullSolutions("solutions-full")
}

// withFullSolutions puts the full solutions in the place of the short ones.
func (p papers) withFullSolutions(all []Paper) []Paper {
	for _, full := range p.fullSolutions("solutions") {
		all[slices.IndexFunc(all, func(short Paper) bool { return short.Name == full.Name })] = full
	}
	return all
}
