package output_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/solution"
)

func keyWorkbook(t *testing.T, set *game.Set) *excelize.File {
	t.Helper()
	var file bytes.Buffer
	if err := output.XLSX(t.Context(), &file, solution.Key(set)); err != nil {
		t.Fatal(err)
	}
	book := kit.Must(excelize.OpenReader(&file))(t)
	t.Cleanup(func() { _ = book.Close() })
	return book
}

func TestTheKeyHasARowForEachVariant(t *testing.T) {
	t.Parallel()
	set := classSet(t, 12)
	book := keyWorkbook(t, set)
	rows := kit.Must(book.GetRows("Ключ"))(t)
	if len(rows) != 13 {
		t.Fatalf("got %d rows", len(rows))
	}
	for _, v := range set.Variants {
		row := rows[v.Number]
		end := v.Games[0].Task.End
		if row[0] != fmt.Sprint(v.Number) || !strings.Contains(row[1], end[strings.LastIndex(end, " "):]) {
			t.Errorf("variant %d has the row %q", v.Number, row)
		}
		for _, answer := range v.Games[0].Answers {
			if got := row[slices.Index(rows[0], answer.Label)]; got != msg.Join(answer.Values, " ") {
				t.Errorf("variant %d: got %q, want %v", v.Number, got, answer)
			}
		}
	}
	for _, sheet := range book.GetSheetList() {
		panes, layout := kit.Must(book.GetPanes(sheet))(t), kit.Must(book.GetPageLayout(sheet))(t)
		if !panes.Freeze || panes.YSplit != 1 || *layout.Size != 9 || *layout.FitToWidth != 1 {
			t.Errorf("%s has no frozen header, or does not fit A4", sheet)
		}
	}
	if width := kit.Must(book.GetColWidth("Ключ", "B"))(t); width < 40 {
		t.Errorf("the rules' column is %v wide", width)
	}
}

func TestTheKeyListsTheLayers(t *testing.T) {
	t.Parallel()
	task := kit.Game(t, "moves = '+1, *3'\nend = 'a + b >= 65'\nstart = '6, S'").Task
	own, _, err := generator.Exactly(task, solver.Light)
	v := *own.Alone()
	if err != nil {
		t.Fatal(err)
	}
	rows := kit.Must(keyWorkbook(t, &game.Set{Lang: "en", Variants: []game.Variant{v}}).GetRows("Layers"))(t)
	for layer, want := range map[string]string{"W1": "20–58", "L1": "—", "W2": "10, 19", "L2": "18"} {
		if got := rows[1][slices.Index(rows[0], layer)]; got != want {
			t.Errorf("%s: got %q, want %q", layer, got, want)
		}
	}
}

func TestOddNamesStayTextInTheKey(t *testing.T) {
	t.Parallel()
	names := [][2]string{
		{"=1+1", "=1+1"}, {"Аня 😀 <&>", "Аня 😀 <&>"}, {"Bad\xff\x00byte", "Bad\ufffd byte"}, {"007", "007"},
	}
	set := classSet(t, len(names))
	set.Title = strings.Repeat("&😀", 100)
	for i, name := range names {
		set.Variants[i].Student = name[0]
	}
	book := keyWorkbook(t, set)
	for i, name := range names {
		cell := fmt.Sprint("B", i+2)
		got, formula := kit.Must(book.GetCellValue("Ключ", cell))(t), kit.Must(book.GetCellFormula("Ключ", cell))(t)
		if got != name[1] || formula != "" {
			t.Errorf("got %q, want the text %q", got, name[1])
		}
	}
}

func TestTheKeyAlwaysHasTheSameBytes(t *testing.T) {
	t.Parallel()
	set, versions := classSet(t, 2), map[string]bool{}
	for range 60 {
		var file bytes.Buffer
		if err := output.XLSX(t.Context(), &file, solution.Key(set)); err != nil {
			t.Fatal(err)
		}
		versions[file.String()] = true
	}
	if len(versions) != 1 {
		t.Errorf("got %d different files", len(versions))
	}
}

func TestAWorkbookWithAChartHasTheSameBytesEachTime(t *testing.T) {
	book := doc.Workbook{Sheets: []doc.Sheet{{
		Name: "Marks", Columns: []doc.Column{{Title: "Task"}, {Title: "Solved"}}, Chart: &doc.Chart{Values: 1},
		Rows: 2, Row: func(i int) ([]doc.Cell, error) { return doc.Row(19+i, 5), nil },
	}}}
	var files [4]bytes.Buffer
	for i := range files {
		if err := output.XLSX(t.Context(), &files[i], book); err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(files[i].Bytes(), files[0].Bytes()) {
			t.Fatal("the files differ")
		}
	}
}

func TestAWideSheetGoesOnOverPagesInsteadOfShrinking(t *testing.T) {
	t.Parallel()
	for columns, wantFit := range map[int]bool{10: true, 40: false} {
		sheet := doc.Sheet{Name: "A", Columns: slices.Repeat([]doc.Column{{Least: 12}}, columns), FrozenColumns: 2}
		var file bytes.Buffer
		if err := output.XLSX(t.Context(), &file, doc.Workbook{Sheets: []doc.Sheet{sheet}}); err != nil {
			t.Fatal(err)
		}
		book := kit.Must(excelize.OpenReader(&file))(t)
		fit, layout := kit.Must(book.GetSheetProps("A"))(t).FitToPage, kit.Must(book.GetPageLayout("A"))(t)
		if *fit != wantFit || !wantFit && *layout.AdjustTo != 75 || *layout.Orientation != "landscape" {
			t.Errorf("%d columns: fitted %v, at %d%%", columns, *fit, *layout.AdjustTo)
		}
		if titles := book.GetDefinedName()[0].RefersTo; titles != "'A'!$A:$B,'A'!$1:$1" {
			t.Errorf("every page repeats %s", titles)
		}
	}
}
