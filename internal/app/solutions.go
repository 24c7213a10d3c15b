package app

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/output/doc"
	"kucha/templates/solution"
	"kucha/templates/statement"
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
	if s.solver.OffersSpreadsheet != nil && s.solver.OffersSpreadsheet(s.Answers) {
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
	file, err := study.Explanation("xlsx", false, lang)
	if v.Several() {
		file.Name = "solution-" + strconv.Itoa(number) + ".xlsx"
	}
	return file, err
}
