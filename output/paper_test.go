package output_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/output/doc"
	"kucha/output/typeset"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

// gauge is a canvas that counts the pages, and finds the smallest type of a task's cells.
type gauge struct {
	pages    int
	smallest float64
}

func (g *gauge) NewPage()                      { g.pages++ }
func (g *gauge) Bookmark(string, int, float64) {}

func (g *gauge) Draw(s doc.Shape) {
	if s.Text == "Ответ:" || s.Text == "Answer:" {
		g.smallest = min(g.smallest, s.Size)
	}
}

func TestAnExamPaperFitsHalfAPage(t *testing.T) {
	t.Parallel()
	const count = 28
	sets := map[string]*game.Set{}
	for seed, level := range []string{"easy", "exam", "hard"} {
		request := generator.Request{Count: count, Seed: int64(seed), Difficulty: level}
		sets[level] = kit.Must(generator.Generate(t.Context(), request))(t)
	}
	hint := strings.Repeat("В прошлой работе вы взяли не то значение. ", 8)
	for _, c := range []struct {
		title, pupil string
		hints        []string
		smallest     float64
	}{
		{smallest: 9.5},
		{title: strings.Repeat("Щ", 200), pupil: strings.Repeat("Щукина ", 30), smallest: 8.5},
		{title: "Работа над ошибками по теории игр, 11 «А» класс", hints: []string{hint}, smallest: 8.5},
	} {
		for level, set := range sets {
			set.Title = c.title
			for i := range set.Variants {
				set.Variants[i].Student, set.Variants[i].Hints = c.pupil, c.hints
			}
			for _, set.Lang = range []string{"ru", "en"} {
				g := &gauge{smallest: 100}
				err := typeset.Paginate(t.Context(), statement.Worksheets(set, 2), g)
				if err != nil || g.pages != count/2 || g.smallest < c.smallest || g.smallest == 100 {
					t.Errorf("%s, %s, %.20q: %d pages at %v points, %v", level, set.Lang, c.title, g.pages, g.smallest, err)
				}
			}
		}
	}
}

// longPapers has two named papers, each of several pages.
func longPapers(t *testing.T) *game.Set {
	set := classSet(t, 2)
	for i, pupil := range []string{"Ким Аня", "Цой <Боря>"} {
		set.Variants[i].Student = pupil
		set.Variants[i].Games[0].Task.Text = strings.Repeat("Очень длинное условие.\n", 90)
	}
	return set
}

func TestEveryPageOfAPaperOrSolutionIsNamed(t *testing.T) {
	t.Parallel()
	set := longPapers(t)
	for _, d := range []doc.Document{
		statement.Worksheets(set, 1), statement.Worksheets(set, 2), solution.FullVolume(set, 0),
	} {
		var file bytes.Buffer
		if err := output.PDF(t.Context(), &file, d); err != nil {
			t.Fatal(err)
		}
		pages := kit.PDFPages(t, file.Bytes())
		if len(pages) < 3 {
			t.Fatalf("%d pages", len(pages))
		}
		for _, page := range pages {
			v := set.Variants[strings.Count(page, "Вариант 2")]
			wantOnPage(t, page, fmt.Sprint("Вариант ", v.Number), v.Student, set.Code)
		}
	}
}

func TestEachPaperInWordHasItsOwnHeader(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	if err := output.DOCX(t.Context(), &file, statement.Worksheets(longPapers(t), 1)); err != nil {
		t.Fatal(err)
	}
	archive := kit.Must(zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len())))(t)
	part := func(name string) string { return string(kit.Must(fs.ReadFile(archive, name))(t)) }
	used := regexp.MustCompile(`headerReference [^>]*r:id="(\w+)"`).FindAllStringSubmatch(part("word/document.xml"), -1)
	if len(used) != 2 {
		t.Fatalf("the headers are %q", used)
	}
	for i, name := range []string{"Вариант 1 — Ким Аня", "Вариант 2 — Цой &lt;Боря&gt;"} {
		header := used[i][1] + ".xml"
		wantOnPage(t, part("word/"+header), name)
		wantOnPage(t, part("word/_rels/document.xml.rels"), `Target="`+header)
		wantOnPage(t, part("[Content_Types].xml"), "/word/"+header)
	}
}

func TestEveryObjectOfAPDFIsWhereItsTableSays(t *testing.T) {
	t.Parallel()
	for _, set := range []*game.Set{classSet(t, 1), longPapers(t)} {
		data := string(worksheetsPDF(t, set, 1))
		start := regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n$`).FindStringSubmatch(data)
		table := data[kit.Must(strconv.Atoi(start[1]))(t):]
		entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllStringSubmatch(table, -1)
		if !strings.HasPrefix(table, fmt.Sprintf("xref\n0 %d\n", len(entries)+1)) ||
			len(entries) != strings.Count(data, "\nendobj\n") {
			t.Fatalf("the table is %s", table)
		}
		for i, entry := range entries {
			if !strings.HasPrefix(data[kit.Must(strconv.Atoi(entry[1]))(t):], fmt.Sprint(i+1, " 0 obj\n")) {
				t.Errorf("object %d is not at %s", i+1, entry[1])
			}
		}
	}
}

func TestAPDFIsWrittenAsItIsMadeAndStopsWhenTheDiskIsFull(t *testing.T) {
	t.Parallel()
	full := errors.New("the disk is full")
	reader, writer := io.Pipe()
	_ = reader.CloseWithError(full)
	d := doc.Document{TextSize: 12, Sections: 1000, Section: func(i int) (doc.Section, error) {
		if i == 999 {
			t.Error("the whole document was made before a page was written")
		}
		return doc.Section{Placement: doc.NewPage, Blocks: []doc.Block{doc.Prose("Текст.")}}, nil
	}}
	if err := output.PDF(t.Context(), writer, d); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}

func TestAWordFileReportsAFullDiskAndASectionThatFails(t *testing.T) {
	t.Parallel()
	failure := errors.New("it failed")
	reader, fullDisk := io.Pipe()
	_ = reader.CloseWithError(failure)
	d := doc.Single("", "ru", 12, doc.Section{Blocks: []doc.Block{doc.Prose("Текст.")}})
	if err := output.DOCX(t.Context(), fullDisk, d); !errors.Is(err, failure) {
		t.Errorf("on a full disk: %v", err)
	}
	d.Section = func(int) (doc.Section, error) { return doc.Section{}, failure }
	if err := output.DOCX(t.Context(), io.Discard, d); !errors.Is(err, failure) {
		t.Errorf("without its section: %v", err)
	}
}
