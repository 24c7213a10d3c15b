package typeset

import (
	"context"
	"slices"
	"strings"
	"testing"

	"kucha/output/doc"
)

// sheets is a canvas that keeps the texts of each page, and the page of each bookmark.
type sheets struct {
	pages     [][]doc.Shape
	bookmarks []int
}

func (s *sheets) NewPage()                      { s.pages = append(s.pages, nil) }
func (s *sheets) Bookmark(string, int, float64) { s.bookmarks = append(s.bookmarks, len(s.pages)) }

func (s *sheets) Draw(shape doc.Shape) {
	if last := len(s.pages) - 1; shape.Kind == doc.TextShape {
		s.pages[last] = append(s.pages[last], shape)
	}
}

func onPages(t *testing.T, sections int, section doc.Section) *sheets {
	s := &sheets{}
	d := doc.Document{TextSize: 12, Sections: sections, Section: func(int) (doc.Section, error) { return section, nil }}
	if err := Paginate(context.Background(), d, s); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestLongTextLosesNothingAndStaysOnThePage(t *testing.T) {
	text := strings.Repeat("Петя и Ваня играют в игру. ", 600) + strings.Repeat("ж", 300)
	s := onPages(t, 1, doc.Section{Blocks: []doc.Block{doc.Prose(text)}})
	var printed strings.Builder
	for _, shape := range slices.Concat(s.pages...) {
		printed.WriteString(shape.Text)
		right := shape.X + max(shape.W, Width(shape.Text, shape.Size, shape.Font))
		if shape.X < margin || right > PageWidth-margin+0.01 || shape.Y > PageHeight-10 {
			t.Errorf("%q is off the page", shape.Text)
		}
	}
	if len(s.pages) < 2 || strings.ReplaceAll(printed.String(), " ", "") != strings.ReplaceAll(text, " ", "") {
		t.Errorf("%d pages hold %d bytes of %d", len(s.pages), printed.Len(), len(text))
	}
}

func TestPlacements(t *testing.T) {
	for placement, want := range map[doc.Placement][]int{
		doc.Flowing: {1, 1, 1}, doc.Slip: {1, 1, 1}, doc.NewPage: {1, 2, 3}, doc.OwnPages: {1, 2, 3}, doc.HalfPage: {1, 1, 2},
	} {
		section := doc.Section{Bookmark: "Вариант", Placement: placement, Blocks: []doc.Block{doc.Prose("Текст.")}}
		if got := onPages(t, 3, section).bookmarks; !slices.Equal(got, want) {
			t.Errorf("placement %d: the sections are on pages %v, want %v", placement, got, want)
		}
	}
}

func TestASectionShrinksToFitItsPage(t *testing.T) {
	section := doc.Section{Blocks: slices.Repeat([]doc.Block{doc.Prose("Строка.")}, 50)}
	flowing := onPages(t, 1, section)
	section.Placement = doc.OwnPages
	fitted := onPages(t, 1, section)
	if len(flowing.pages) != 2 || len(fitted.pages) != 1 || fitted.pages[0][0].Size >= 12 {
		t.Errorf("%d pages became %d, at %v points", len(flowing.pages), len(fitted.pages), fitted.pages[0][0].Size)
	}
}
