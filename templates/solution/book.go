package solution

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/statement"
)

// VolumeSize is how many tasks one book holds: some two thousand pages.
const VolumeSize = 5000

// contentsStep keeps the contents of a full volume to a couple of pages.
const contentsStep = 100

type book struct {
	msg.Lang
	set      *game.Set
	sections []func() (doc.Section, error)
	contents doc.Contents
}

func (b *book) add(section func() (doc.Section, error)) { b.sections = append(b.sections, section) }

func (b *book) list(text string, level int) {
	b.contents = append(b.contents, doc.Entry{Text: text, Level: level, Section: len(b.sections)})
}

func (b *book) chapter(title string, blocks ...doc.Block) {
	b.list(title, 0)
	blocks = append([]doc.Block{doc.Heading{Text: title, Level: 1}}, blocks...)
	b.add(func() (doc.Section, error) {
		return doc.Section{Bookmark: title, Placement: doc.NewPage, Blocks: blocks}, nil
	})
}

// Book is one volume of a bank, counted from 0: contents, a worked example of
// each family, the tasks and their answers.
func Book(set *game.Set, volume int) doc.Document {
	tasks := set.Variants[volume*VolumeSize : min(len(set.Variants), (volume+1)*VolumeSize)]
	b := &book{Lang: msg.Lang(set.Lang), set: set}
	b.add(func() (doc.Section, error) {
		subtitle := b.T("book.subtitle", tasks[0].Number, tasks[len(tasks)-1].Number)
		return doc.Section{Bookmark: b.T("book.contents"), Blocks: []doc.Block{
			doc.Title{Text: statement.Heading(set), Left: subtitle, Right: b.T("sheet.code", set.Code)},
			doc.Prose(b.T("book.preface"), b.T("rule.strategy")),
			doc.Heading{Text: b.T("book.contents"), Level: 1}, b.contents,
		}}, nil
	})
	b.examples(tasks)
	b.tasks(tasks)
	b.chapter(b.T("book.answers"), b.answers(tasks))
	return doc.Document{
		Title: statement.Heading(set), Lang: b.Lang, Footer: statement.HeadingWithCode(set),
		Numbered: true, TextSize: 10.5,
		Sections: len(b.sections), Section: func(i int) (doc.Section, error) { return b.sections[i]() },
	}
}

func (b *book) task(v *game.Variant, full bool) (kind.Game, []doc.Block, error) {
	g, err := kinds.OfVariant(v, 0)
	if err != nil {
		return nil, nil, err
	}
	family := statement.FamilyName(b.Lang, v.Games[0].Family)
	title := doc.Title{Left: statement.VariantName(b.set, v.Number), Right: family}
	told, err := kinds.Statement(v.Games[0], b.Lang, full)
	return g, append([]doc.Block{title}, told.Blocks(b.Lang, false)...), err
}

func (b *book) examples(tasks []game.Variant) {
	b.chapter(b.T("book.examples"), doc.Prose(b.T("book.examples_intro")))
	shown := map[string]bool{}
	for i := range tasks {
		v := &tasks[i]
		if shown[v.Games[0].Family] {
			continue
		}
		placement, name := doc.NewPage, statement.FamilyName(b.Lang, v.Games[0].Family)
		shown[v.Games[0].Family] = true
		if len(shown) == 1 {
			placement = doc.Flowing
		}
		b.list(name, 1)
		b.add(func() (doc.Section, error) {
			g, blocks, err := b.task(v, true)
			if err != nil {
				return doc.Section{}, err
			}
			blocks = append(blocks, doc.Heading{Text: b.T("solution.title"), Level: 1})
			blocks = append(blocks, g.Solver(solver.Full).Solution(v.Games[0].Answers, b.Lang)...)
			return doc.Section{Bookmark: name, Level: 1, Placement: placement, Blocks: blocks}, nil
		})
	}
}

func (b *book) tasks(tasks []game.Variant) {
	for first := 0; first < len(tasks); {
		level, end := tasks[first].Games[0].Difficulty, first
		for end < len(tasks) && tasks[end].Games[0].Difficulty == level {
			end++
		}
		b.chapter(b.T("book.level", statement.LevelName(b.Lang, level)))
		for i := first; i < end; i++ {
			v := &tasks[i]
			if (i-first)%contentsStep == 0 {
				b.list(b.T("book.range", v.Number, tasks[min(end, i+contentsStep)-1].Number), 1)
			}
			b.add(func() (doc.Section, error) {
				_, blocks, err := b.task(v, false)
				return doc.Section{Bookmark: statement.VariantName(b.set, v.Number), Level: 1, Blocks: blocks}, err
			})
		}
		first = end
	}
}

// answers has a column for each question, and two tasks to a line where they fit.
func (b *book) answers(tasks []game.Variant) (table doc.Table) {
	labels := (&game.Set{Variants: tasks}).Labels()
	across := 1
	if len(labels) <= 3 {
		across = 2
	}
	table.Rows = [][]string{slices.Repeat(append([]string{b.T("book.number")}, labels...), across)}
	const numberWidth = 0.1 // holds the number 100000 on one line
	answerWidth := (1/float64(across) - numberWidth) / float64(len(labels))
	widths := append([]float64{numberWidth}, slices.Repeat([]float64{answerWidth}, len(labels))...)
	table.Widths = slices.Repeat(widths, across)
	for line := range slices.Chunk(tasks, across) {
		var row []string
		for i := range line {
			cells := make([]string, len(labels))
			for n, text := range KeyTexts(&line[i], b.Lang) {
				cells[slices.Index(labels, line[i].Key()[n].Label)] = text
			}
			row = append(append(row, b.T("book.numbered", line[i].Number)), cells...)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
