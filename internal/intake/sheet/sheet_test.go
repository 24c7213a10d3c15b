package sheet

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"kucha/internal/base/msg"
	"kucha/internal/testing/testkit"
)

const oneWorksheet = `<workbook><sheets><sheet name="A" id="r1"/></sheets></workbook>`

func linkTo(kind, target string) string {
	return fmt.Sprintf(`<Relationships><Relationship Id="r1" Type="x/%s" Target=%q/></Relationships>`, kind, target)
}

func workbookOf(tb testing.TB, rows string) []byte {
	return testkit.Zip(tb, map[string]string{
		"xl/workbook.xml":            oneWorksheet,
		"xl/_rels/workbook.xml.rels": linkTo("worksheet", "/xl/a.xml"),
		"xl/a.xml":                   "<worksheet><sheetData>" + rows + "</sheetData></worksheet>",
	})
}

// sparseWorkbook has formatted empty rows, and a number in each row that step divides.
func sparseWorkbook(tb testing.TB, rows, step int) []byte {
	var xml strings.Builder
	for n := 1; n <= rows; n++ {
		value := ""
		if n%step == 0 {
			value = fmt.Sprint("<v>", n, "</v>")
		}
		fmt.Fprintf(&xml, `<row r="%d" ht="12.8"><c r="A%[1]d" s="1"/><c r="B%[1]d" s="1">%s</c></row>`, n, value)
	}
	return workbookOf(tb, xml.String())
}

func TestWorkbookCells(t *testing.T) {
	f := excelize.NewFile()
	style := func(s excelize.Style) int { return testkit.Must(f.NewStyle(&s))(t) }
	testkit.Must(f.NewSheet("Hidden"))(t)
	err := errors.Join(
		f.SetSheetRow("Sheet1", "B3", &[]any{"10.19", 10.189999999999999, 46314, 46314.5, 7, nil, true}),
		f.SetCellStyle("Sheet1", "D3", "D3", style(excelize.Style{NumFmt: 16})),
		f.SetCellStyle("Sheet1", "E3", "E3", style(excelize.Style{CustomNumFmt: new(`dd\.mm`)})),
		f.SetCellStyle("Sheet1", "F3", "F3", style(excelize.Style{CustomNumFmt: new(`[Red]0" days"`)})),
		f.SetCellFormula("Sheet1", "G3", "3+4"), f.SetCellValue("Hidden", "A1", 1), f.SetSheetVisible("Hidden", false),
	)
	if err != nil {
		t.Fatal(err)
	}
	got := testkit.Must(Read("a.xlsx", testkit.Must(f.WriteToBuffer())(t).Bytes(), ""))(t)
	cell := func(text string, kind Kind) Cell { return Cell{Text: text, Kind: kind} }
	want := []Cell{
		{}, cell("10.19", Text), cell("10.19", Number), cell("2026-10-19", Date), cell("2026-10-19 12:00:00", Date),
		cell("7", Number), cell("=3+4", Formula), cell("TRUE", Text),
	}
	if !reflect.DeepEqual(got, []Table{{Name: "Sheet1", Rows: []Row{{Number: 3, Cells: want}}}}) {
		t.Errorf("got %v", got)
	}
	const row = `<row><c><f>3+4</f><v>7</v></c><c t="str"><f>""</f><v></v></c><c t="e"><v>#N/A</v></c>` +
		`<c><f>A1</f><v/></c><c t="inlineStr"><is><r><t>10_x000D_</t></r><r><t>19</t></r></is></c></row>`
	got = testkit.Must(Read("a.xlsx", workbookOf(t, row), ""))(t)
	want = []Cell{cell("7", Number), {}, cell("#N/A", Formula), cell("=A1", Formula), cell("10\r19", Text)}
	if !slices.Equal(got[0].Rows[0].Cells, want) {
		t.Errorf("got %v", got)
	}
}

func TestEmptyRowsHideNothing(t *testing.T) {
	rows := testkit.Must(Read("a.xlsx", sparseWorkbook(t, 30_000, 997), ""))(t)[0].Rows
	for i, row := range rows {
		if row.Number != 997*(i+1) || row.At(1).Text != fmt.Sprint(row.Number) {
			t.Errorf("got %v", row)
		}
	}
	if len(rows) != 30 {
		t.Errorf("got %d rows", len(rows))
	}
}

func BenchmarkMillionEmptyRows(b *testing.B) {
	data := sparseWorkbook(b, 1<<20, 30_000)
	for b.Loop() {
		testkit.Must(Read("a.xlsx", data, ""))(b)
	}
}

func BenchmarkFullRows(b *testing.B) {
	data := sparseWorkbook(b, 20_000, 1)
	for b.Loop() {
		testkit.Must(Read("a.xlsx", data, ""))(b)
	}
}

func TestTextFiles(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for _, test := range []struct{ text, encoding string }{
		{"ФИО,20\nКим,\"10,19\"\n", ""},
		{"\ufeffФИО;20\r\nКим;10,19\r\n", ""},
		{"sep=;\nФИО;20\nКим;10,19", ""},
		{"ФИО;20\rКим;10,19\r", ""},
		{testkit.Must(utf16.String("ФИО\t20\r\nКим\t10,19\r\n"))(t), ""},
		{testkit.Must(charmap.Windows1251.NewEncoder().String("ФИО;20\nКим;10,19\n"))(t), "CP1251"},
	} {
		rows := testkit.Must(Read("a.csv", []byte(test.text), test.encoding))(t)[0].Rows
		if len(rows) != 2 || rows[1].Number != 2 || fmt.Sprint(rows[0].Texts(), rows[1].Texts()) != "[ФИО 20] [Ким 10,19]" {
			t.Errorf("%q: got %v", test.text, rows)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		name, want string
		data       []byte
	}{
		{"a.csv", "too_big", make([]byte, maxBytes+1)},
		{"a.xlsx", "bomb", workbookOf(t, strings.Repeat(" ", smallWorkbook))},
		{"a.xls", "format", []byte("\xD0\xCF\x11\xE0")},
		{"a.ods", "format", testkit.Zip(t, map[string]string{"content.xml": ""})},
		{"a.xlsx", "encrypted", []byte("\xD0\xCF\x11\xE0")},
		{"a.xlsx", "broken", workbookOf(t, "<row>")},
		{"a.xlsx", "broken", workbookOf(t, "")[:100]},
		{"a.zip", "not_a_table", testkit.Zip(t, map[string]string{"a.csv": ""})},
		{"a.csv", "encoding", []byte("\xd4\xc8\xce;19")},
		{"a.csv", "quote", []byte("a,b\n\"Ким,1\nЛи,2\n")},
		{"a.csv", "empty", []byte(";;\n\n")},
	} {
		if _, err := Read(test.name, test.data, ""); !errors.Is(err, msg.New("table."+test.want)) {
			t.Errorf("%s: got %v", test.want, err)
		}
	}
}

func TestMergedCellsAndHiddenRows(t *testing.T) {
	f := excelize.NewFile()
	err := errors.Join(
		f.SetSheetRow("Sheet1", "A1", &[]any{"a", nil, "b"}), f.SetCellValue("Sheet1", "C2", "c"),
		f.SetCellValue("Sheet1", "A4", "d"), f.SetRowVisible("Sheet1", 2, false),
		f.MergeCell("Sheet1", "A1", "B3"), f.MergeCell("Sheet1", "A4", "Z4"),
	)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, row := range testkit.Must(Read("a.xlsx", testkit.Must(f.WriteToBuffer())(t).Bytes(), ""))(t)[0].Rows {
		got = append(got, fmt.Sprint(row.Number, row.Texts(), row.At(1).Text, row.At(1).FromAbove, row.Hidden))
	}
	if want := []string{"1 [a  b]afalse false", "2 [a  c]atrue true", "4 [d  ]dfalse false"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestMergesCannotOutgrowTheLimits(t *testing.T) {
	rows := `<row><c><v>1</v></c><c r="XFD1"><v>1</v></c></row>` + strings.Repeat("<row><c><v>1</v></c></row>", 400)
	data := workbookOf(t, rows+`<mergeCell ref="A1:XFD1048576"/>`)
	if _, err := Read("a.xlsx", data, ""); !errors.Is(err, msg.New("table.too_many_cells")) {
		t.Errorf("got %v", err)
	}
}

func TestPartsAreFoundThroughRelationships(t *testing.T) {
	for _, test := range []struct{ main, links, target, worksheet string }{
		{"/data/index.xml", "data/_rels/index.xml.rels", "pages/a.xml", "data/pages/a.xml"},
		{"index.xml", "_rels/index.xml.rels", "a%20b.xml", "a b.xml"},
		{"./xl/b.xml", "xl/_rels/b.xml.rels", "../a.xml", "a.xml"},
	} {
		tables, err := Read("a.xlsx", testkit.Zip(t, map[string]string{
			"_rels/.rels":                     linkTo("officeDocument", test.main),
			strings.TrimLeft(test.main, "./"): oneWorksheet,
			test.links:                        linkTo("worksheet", test.target),
			test.worksheet:                    "<worksheet><row><c><v>7</v></c></row></worksheet>",
		}), "")
		if err != nil || tables[0].Rows[0].At(0).Text != "7" {
			t.Errorf("%s: got %v, %v", test.main, tables, err)
		}
	}
	for main, want := range map[string]string{"word/document.xml": "not_a_table", "xl/workbook.bin": "format"} {
		data := testkit.Zip(t, map[string]string{"_rels/.rels": linkTo("officeDocument", main), main: "<document/>"})
		if _, err := Read("a", data, ""); !errors.Is(err, msg.New("table."+want)) {
			t.Errorf("%s: got %v", main, err)
		}
	}
}
