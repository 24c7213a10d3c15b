// Package solution composes the papers that give answers away: keys, worked solutions, books and quizzes.
package solution

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/output/typeset"
	"kucha/solver"
	"kucha/templates/statement"
)

const textSize = 11

// PerVolume bounds one file of solutions, so that it stays easy to open and to print.
const PerVolume = 500

// Of is the worked solution of a variant, game by game.
func Of(v *game.Variant, lang msg.Lang, effort solver.Effort, detail Detail) (blocks []doc.Block, err error) {
	for i, one := range v.Games {
		g, err := kinds.OfVariant(v, i)
		if err != nil {
			return nil, err
		}
		worked := Worked(g.Solver(effort), one.Answers, lang, detail)
		blocks = slices.Concat(blocks, statement.GameHeading(v, i, lang), worked)
	}
	return blocks, nil
}

// Volume is one volume, counted from 0, of the short solutions of a set's variants, a page to a game.
func Volume(set *game.Set, volume int) doc.Document { return volumeOf(set, volume, Short) }

// FullVolume is Volume with the full solutions.
func FullVolume(set *game.Set, volume int) doc.Document { return volumeOf(set, volume, Full) }

func volumeOf(set *game.Set, volume int, detail Detail) doc.Document {
	lang := msg.Lang(set.Lang)
	var games []*game.Variant
	var names []string
	for i := volume * PerVolume; i < min(len(set.Variants), (volume+1)*PerVolume); i++ {
		v := &set.Variants[i]
		for n, one := range v.Games {
			games = append(games, &game.Variant{Number: v.Number, Games: []game.Game{one}})
			names = append(names, statement.GameBookmark(set, v, n))
		}
	}
	return doc.Document{
		Title: lang.T("solution.title_of", statement.Heading(set)), Footer: statement.HeadingWithCode(set),
		Lang: lang, TextSize: textSize, Sections: len(games),
		Section: func(i int) (doc.Section, error) {
			blocks, err := Of(games[i], lang, solver.Full, detail)
			title := doc.Title{Left: lang.T("solution.title_of", names[i]), Right: lang.T("sheet.code", set.Code)}
			section := ownPages(title, blocks, detail)
			section.Bookmark = names[i]
			return section, err
		},
	}
}

func ownPages(title doc.Title, blocks []doc.Block, detail Detail) doc.Section {
	pages := choose.If(detail == Short, 1, 2)
	return doc.Section{Placement: doc.OwnPages, Pages: pages, Blocks: append([]doc.Block{title}, blocks...)}
}

// Single is the solution of one task, as a document. The task may have a name.
func Single(name string, blocks []doc.Block, lang msg.Lang, detail Detail) doc.Document {
	title := lang.T("solution.title_of", name)
	if name == "" {
		title = lang.T("solution.title")
	}
	return doc.Single(title, lang, textSize, ownPages(doc.Title{Left: title}, blocks, detail))
}

// Summary is what solve prints about a task from the named file.
func Summary(file string, task game.Task, blocks []doc.Block, lang msg.Lang) doc.Document {
	heading := doc.Paragraph{Text: strings.Trim(file+" — "+task.Title, " —")}
	return doc.Single(file, lang, 0, doc.Section{Blocks: append([]doc.Block{heading}, blocks...)})
}

// Answers sums up a game that has no layers to show: its rules and its key.
func Answers(g kind.Game, key game.Answers, lang msg.Lang) []doc.Block {
	w := g.Wording(lang)
	var table doc.Table
	for i, answer := range key {
		written := g.Form(i).In(lang).Write(answer.Values)
		table.Rows = append(table.Rows, []string{answer.Label + ":", written, w.BriefQuestion(i)})
	}
	return []doc.Block{doc.Prose(w.Brief()), doc.Heading{Text: lang.T("solve.answers")}, table}
}

// Captioned is a figure with a margin and a caption, for a file of its own.
func Captioned(f doc.Figure, caption string) doc.Figure {
	const edge = 6
	out, _ := typeset.Scroll(doc.Single("", "", textSize, doc.Section{Blocks: []doc.Block{doc.Prose(caption)}}))
	for _, shape := range f.Shapes {
		out.Add(shape.Moved(edge, out.Height-edge/2, 1))
	}
	out.Width, out.Height = max(out.Width, f.Width+2*edge), out.Height+f.Height+edge/2
	return out
}

// Detail says how much of a solution is shown. A kind of game with no short solution always shows all.
type Detail uint8

// The details.
const (
	Short Detail = iota // on one page, if it can be
	Full
)

// Worked is the solution of one game.
func Worked(s kind.Solver, key game.Answers, lang msg.Lang, detail Detail) []doc.Block {
	if detail == Full || s.ShortSolution == nil {
		return s.Solution(key, lang)
	}
	return s.ShortSolution(key, lang)
}
