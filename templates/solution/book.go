package solution

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/statement"
)

// VolumeSize is how many tasks one book holds: some eight hundred pages.
const VolumeSize = 5000

// contentsStep keeps the contents of a full volume to a couple of pages.
const contentsStep = 100

type book struct {
	msg.Lang
	set      *game.Set
	sections []func() (doc.Section, error)
	contents doc.Contents
	families []string // by chapter
}

func (b *book) add(section func() (doc.Section, error)) { b.sections = append(b.sections, section) }

func (b *book) list(text string, level int) {
	b.contents = append(b.contents, doc.Entry{Text: text, Level: level, Section: len(b.sections)})
}

// Book is one volume of a bank, counted from 0: contents, a chapter for each family, and the answers.
func Book(set *game.Set, volume int) doc.Document {
	tasks := set.Variants[volume*VolumeSize : min(len(set.Variants), (volume+1)*VolumeSize)]
	b := &book{Lang: msg.Lang(set.Lang), set: set}
	b.add(func() (doc.Section, error) {
		subtitle := b.T("book.subtitle", tasks[0].Number, tasks[len(tasks)-1].Number)
		return doc.Section{Bookmark: b.T("book.contents"), Blocks: []doc.Block{
			doc.Title{Text: statement.Heading(set), Left: subtitle, Right: b.T("sheet.code", set.Code)},
			doc.Prose(b.T("book.preface")), doc.Heading{Text: b.T("book.contents"), Level: 1}, b.contents,
		}}, nil
	})
	byFamily := map[string][]*game.Variant{}
	for i := range tasks {
		family := tasks[i].Games[0].Family
		if byFamily[family] == nil {
			b.families = append(b.families, family)
		}
		byFamily[family] = append(byFamily[family], &tasks[i])
	}
	for i, family := range b.families {
		b.chapter(b.T("book.chapter", i+1, statement.FamilyName(b.Lang, family)), byFamily[family])
	}
	b.list(b.T("book.answers"), 0)
	b.add(func() (doc.Section, error) {
		blocks := []doc.Block{doc.Heading{Text: b.T("book.answers"), Level: 1}, b.answers(tasks)}
		return doc.Section{Bookmark: b.T("book.answers"), Placement: doc.NewPage, Blocks: blocks}, nil
	})
	return doc.Document{
		Title: statement.Heading(set), Lang: b.Lang, Footer: statement.HeadingWithCode(set),
		Numbered: true, TextSize: 10.5,
		Sections: len(b.sections), Section: func(i int) (doc.Section, error) { return b.sections[i]() },
	}
}

// chapter is the theory, the common questions, the first task worked out, and the tasks level by level.
func (b *book) chapter(title string, tasks []*game.Variant) {
	b.list(title, 0)
	worded := sync.OnceValues(func() (*wording, error) { return b.word(tasks) })
	b.add(func() (doc.Section, error) {
		w, err := worded()
		if err != nil {
			return doc.Section{}, err
		}
		blocks, err := b.opening(title, tasks[0], w)
		return doc.Section{Bookmark: title, Placement: doc.NewPage, Blocks: blocks}, err
	})
	for first, end := 0, 0; first < len(tasks); first = end {
		level := tasks[first].Games[0].Difficulty
		for end < min(len(tasks), first+contentsStep) && tasks[end].Games[0].Difficulty == level {
			end++
		}
		title := b.T("book.range", statement.LevelName(b.Lang, level), tasks[first].Number, tasks[end-1].Number)
		b.list(title, 1)
		for i := first; i < end; i++ {
			b.add(func() (section doc.Section, err error) {
				w, err := worded()
				if err != nil {
					return section, err
				}
				if i == first {
					section = doc.Section{Bookmark: title, Level: 1, Blocks: []doc.Block{doc.Heading{Text: title, Level: 2}}}
				}
				section.Blocks = append(section.Blocks, w.tasks[i]...)
				return section, nil
			})
		}
	}
}

func (b *book) opening(title string, example *game.Variant, w *wording) ([]doc.Block, error) {
	g, err := kinds.OfVariant(example, 0)
	if err != nil {
		return nil, err
	}
	s := g.Solver(solver.Full)
	blocks := append([]doc.Block{doc.Heading{Text: title, Level: 1}}, s.Theory(b.Lang)...)
	if len(w.common) > 0 {
		blocks = append(append(blocks, doc.Heading{Text: b.T("book.questions"), Level: 2}), w.common...)
	}
	blocks = append(append(blocks, doc.Heading{Text: b.T("book.example"), Level: 2}), w.tasks[0]...)
	blocks = append(blocks, doc.Heading{Text: b.T("solution.title"), Level: 2})
	return append(blocks, Worked(s, example.Games[0].Answers, b.Lang, Short)...), nil
}

// wording is a chapter's tasks, and the questions that they share.
type wording struct {
	common []doc.Block
	tasks  [][]doc.Block
}

func (b *book) word(tasks []*game.Variant) (*wording, error) {
	told := make([]kind.Statement, len(tasks))
	for i, v := range tasks {
		var err error
		if told[i], err = kinds.Statement(v.Games[0], b.Lang, false); err != nil {
			return nil, v.Blame(err)
		}
	}
	common, names := commonQuestions(told)
	w := &wording{common: kind.Statement{Questions: common}.Blocks(b.Lang, false)}
	for i, s := range told {
		var named []string
		var own kind.Statement
		for _, q := range s.Questions {
			if name, found := names[textOf(q)]; found {
				named = append(named, name)
			} else {
				own.Questions = append(own.Questions, q)
			}
		}
		var asked string
		if named != nil {
			asked = b.T("book.asked", named)
		}
		title := doc.Title{Left: statement.VariantName(b.set, tasks[i].Number), Right: asked}
		w.tasks = append(w.tasks, slices.Concat([]doc.Block{title}, doc.RunTogether(s.Rules), own.Blocks(b.Lang, false)))
	}
	return w, nil
}

func textOf(q kind.Asked) string { return fmt.Sprint(q.Label, q.Blocks) }

// commonQuestions picks the questions worth stating once, and names each by its text: 19.1, 19.2, 20.1.
// A rare one stays with its task, so that the list is short.
func commonQuestions(told []kind.Statement) (common []kind.Asked, names map[string]string) {
	const rarest = 25 // one task in so many
	uses := map[string]int{}
	for _, s := range told {
		for _, q := range s.Questions {
			text := textOf(q)
			if uses[text]++; uses[text] == max(2, len(told)/rarest) {
				common = append(common, q)
			}
		}
	}
	slices.SortStableFunc(common, func(a, b kind.Asked) int { return cmp.Compare(a.Label, b.Label) })
	names, forms := map[string]string{}, map[string]int{}
	for i, q := range common {
		forms[q.Label]++
		common[i].Label = fmt.Sprint(q.Label, ".", forms[q.Label])
		names[textOf(q)] = common[i].Label
	}
	return common, names
}

// answers has a column for each question, and two tasks to a line where they fit.
func (b *book) answers(tasks []game.Variant) (table doc.Table) {
	labels := (&game.Set{Variants: tasks}).Labels()
	across := 1
	if len(labels) <= 3 {
		across = 2
	}
	header := append([]string{b.T("book.number"), b.T("book.chapter_column")}, labels...)
	table.Rows = [][]string{slices.Repeat(header, across)}
	const numberWidth, chapterWidth = 0.1, 0.07 // the number 100000 stays on one line
	answerWidth := (1/float64(across) - numberWidth - chapterWidth) / float64(len(labels))
	widths := append([]float64{numberWidth, chapterWidth}, slices.Repeat([]float64{answerWidth}, len(labels))...)
	table.Widths = slices.Repeat(widths, across)
	for line := range slices.Chunk(tasks, across) {
		var row []string
		for i := range line {
			cells := make([]string, len(labels))
			for n, text := range KeyTexts(&line[i], b.Lang) {
				cells[slices.Index(labels, line[i].Key()[n].Label)] = text
			}
			chapter := strconv.Itoa(1 + slices.Index(b.families, line[i].Games[0].Family))
			row = append(append(row, b.T("book.numbered", line[i].Number), chapter), cells...)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
