package typeset

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/output/doc"
)

func (s *sheets) texts() (pages []string) {
	for _, page := range s.pages {
		var texts []string
		for _, shape := range page {
			texts = append(texts, shape.Text)
		}
		pages = append(pages, strings.Join(texts, "|")+"|")
	}
	return pages
}

func paginated(t *testing.T, sections ...doc.Section) []string {
	t.Helper()
	s, section := &sheets{}, func(i int) (doc.Section, error) { return sections[i], nil }
	d := doc.Document{Lang: msg.English, TextSize: 14, Sections: len(sections), Section: section}
	if err := Paginate(t.Context(), d, s); err != nil {
		t.Fatal(err)
	}
	for _, shape := range slices.Concat(s.pages...) {
		if shape.Y > PageHeight-8 {
			t.Errorf("%q is below the margin", shape.Text)
		}
	}
	return s.texts()
}

func pageWith(pages []string, text string) int {
	return slices.IndexFunc(pages, func(page string) bool { return strings.Contains(page, text+"|") })
}

func lines(n int, last string) []doc.Block {
	return append(slices.Repeat([]doc.Block{doc.Prose("line")}, n-1), doc.Prose(last))
}

// paper has games of three questions, with rules and questions of so many lines.
func paper(pupil string, placement doc.Placement, games, rules, question int) doc.Section {
	blocks := []doc.Block{doc.Title{Left: "Variant 7", Right: "code"}, doc.Fields{{Label: "Name", Value: pupil, Share: 1}}}
	for g := range games {
		blocks = append(blocks, doc.Heading{Text: fmt.Sprint("game", g), Level: 1})
		blocks = append(blocks, lines(rules, fmt.Sprint("rules", g))...)
		for q := range 3 {
			id := fmt.Sprint(g, ".", q)
			text := append(lines(question, "asked"+id), doc.Cells{Label: "cells" + id, Count: 1})
			blocks = append(blocks, doc.Task{Label: "q" + id, Blocks: text})
		}
	}
	return doc.Section{Bookmark: "Variant 7 " + pupil, Placement: placement, Pages: games, Blocks: blocks,
		Form: &doc.Form{Code: "CODE"}}
}

func TestFurtherPagesAreNamedAndCutNothingThatBelongsTogether(t *testing.T) {
	for _, placement := range []doc.Placement{doc.OwnPages, doc.HalfPage, doc.NewPage} {
		for size := 1; size <= 28; size++ {
			pages := paginated(t, paper("Kim", placement, 3, size, 1+size*7%20))
			for i, page := range pages {
				if strings.HasPrefix(page, "Variant 7 Kim (continued)|code|") != (i > 0) {
					t.Fatalf("size %d, page %d: %s", size, i+1, page)
				}
			}
			for g := range 3 {
				together := [][2]string{{fmt.Sprint("game", g), fmt.Sprint("rules", g)}}
				for q := range 3 {
					together = append(together, [2]string{fmt.Sprint("q", g, ".", q), fmt.Sprint("cells", g, ".", q)})
				}
				for _, pair := range together {
					if page := pageWith(pages, pair[0]); page < 0 || page != pageWith(pages, pair[1]) {
						t.Errorf("placement %d, size %d: %q are apart", placement, size, pair)
					}
				}
			}
		}
	}
}

func TestAGameStaysOnOnePageIfItCan(t *testing.T) {
	pages := paginated(t, paper("Kim", doc.OwnPages, 3, 10, 2))
	for g := range 3 {
		if pageWith(pages, fmt.Sprint("game", g)) != g || pageWith(pages, fmt.Sprint("cells", g, ".2")) != g {
			t.Errorf("game %d does not have its page: %q", g, pages)
		}
	}
}

func TestAQuestionLongerThanAPageKeepsItsCells(t *testing.T) {
	for length := 70; length < 110; length++ {
		pages := paginated(t, paper("Kim", doc.NewPage, 1, 1, length))
		if pageWith(pages, "asked0.0") != pageWith(pages, "cells0.0") {
			t.Errorf("the cells of a question of %d lines are alone", length)
		}
	}
}

func TestAnUnsignedPaperHasALineForTheNameOnEveryPage(t *testing.T) {
	pages := paginated(t, paper("", doc.OwnPages, 2, 20, 3))
	if len(pages) != 2 || !strings.Contains(pages[1], "(continued)|code|Name|") {
		t.Errorf("got %q", pages)
	}
}

func TestAPaperTooLongForHalfAPageHasPagesOfItsOwn(t *testing.T) {
	short := func(pupil string) doc.Section { return paper(pupil, doc.HalfPage, 1, 5, 2) }
	pages := paginated(t, short("Ann"), paper("Bob", doc.HalfPage, 1, 90, 2), short("Cat"), short("Dan"),
		paper("Eve", doc.HalfPage, 2, 8, 3), short("Fay"))
	last := len(pages) - 1
	for pupil, want := range map[string]int{"Ann": 0, "Bob": 1, "Cat": last - 2, "Dan": last - 2, "Eve": last - 1} {
		if got := pageWith(pages, pupil); got != want {
			t.Errorf("%s begins on page %d, want %d", pupil, got, want)
		}
	}
	if pageWith(pages, "Fay") != last || !strings.HasPrefix(pages[last-3], "Variant 7 Bob (continued)") {
		t.Errorf("got %q", pages)
	}
}

func TestATableHasItsHeaderOnceOnEveryPage(t *testing.T) {
	table := doc.Table{Widths: []float64{0.5, 0.5}, Rows: [][]string{{"number", "answer"}}}
	for i := range 200 {
		table.Rows = append(table.Rows, []string{fmt.Sprint("row", i), "7"})
	}
	for _, placement := range []doc.Placement{doc.Flowing, doc.Slip} {
		pages := paginated(t, doc.Section{Placement: placement, Blocks: []doc.Block{table}})
		for _, page := range pages {
			if !strings.HasPrefix(page, "number|answer|row") || strings.Count(page, "number") != 1 {
				t.Errorf("a page is %s", page)
			}
		}
		if rows := strings.Count(strings.Join(pages, ""), "row"); len(pages) < 3 || rows != 200 {
			t.Errorf("%d pages have %d rows", len(pages), rows)
		}
	}
}
