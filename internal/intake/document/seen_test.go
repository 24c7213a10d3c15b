package document_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"kucha/internal/base/msg"
	"kucha/internal/intake/document"
	"kucha/internal/intake/reader"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
)

func statementOf(tb testing.TB, path string) reader.Statement {
	tb.Helper()
	text := kit.Must(document.Text(tb.Context(), path, kit.Must(os.ReadFile(path))(tb)))(tb)
	found := kit.Must(reader.Read(text))(tb)
	if len(found) != 1 {
		tb.Fatalf("%s has %d tasks", path, len(found))
	}
	return found[0]
}

func TestWhatIsReadIsWhatIsSeen(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		shown string
		whole bool
	}{
		"painted-over.pdf": {"менее 75 камней", true}, "cropped.pdf": {"менее 75 камней", true},
		"embedded-html.docx": {"менее 64 камней", true}, "annotation.pdf": {"⟦пометка: 75⟧ 64", false},
		"raised-exponent.docx": {"2^6", false}, "struck-in-equation.docx": {"⟦зачёркнуто: 1⟧64", false},
	} {
		s := statementOf(t, filepath.Join("testdata", name))
		text := s.Task.Text
		if len(s.Unread) > 0 {
			text = s.Unread[0].Text
		}
		if !strings.Contains(text, c.shown) || c.whole && !s.Whole() {
			t.Errorf("%s: %s", name, text)
		}
	}
}

func TestHTMLIsReadAsABrowserShowsIt(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		`<!doctype html><title>7</title><script>a<b</script><p class="x">а<b>б</b><p>1<S<9`: "аб\n1<S<9",
		`<p>2<sup>6</sup> 2<span style="vertical-align: super">6</span>`:                    "2^6 2^6",
		`<p><s>1</s>6<img>`: "⟦зачёркнуто: 1⟧6⟦рисунок⟧",
		`<style>.a, i {display: none} @media print {b {display: none}}</style>` +
			`<p><u class="z a">1</u><i>2</i><b>3</b><u hidden>4</u><font color="#FFF">5</font>`: "3⟦белым шрифтом: 5⟧",
		`<ol start="19"><li>а<li>б<ul><li>в</ul></ol><table><tr><td>22<td>г</table>`: "19) а\n20) б\n• в\n22  г",
		"Content-Type: multipart/related; boundary=b\n\n--b\nContent-Transfer-Encoding: quoted-printable\n\n" +
			"<p id=3D1>=D0=B0</p>\n--b--": "а",
	} {
		if got, err := document.Text(t.Context(), "page", []byte(source)); got != want+"\n" {
			t.Errorf("%s: %q, %v", source, got, err)
		}
		if _, isPlain := document.Plain("page", []byte(source)); isPlain {
			t.Errorf("%s could be taken for a task file", source)
		}
	}
}

func TestWordsRarerPartsAreReadOrNamed(t *testing.T) {
	t.Parallel()
	const part = `<?xml version="1.0" encoding="UTF-16"?><w:document><w:body><w:p><w:r><w:t>куча</w:t></w:r></w:p>` +
		`</w:body></w:document>`
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		encoded := kit.Must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(part))(t)
		got, err := document.Text(t.Context(), "", kit.Zip(t, map[string]string{"word/document.xml": encoded}))
		if got != "куча\n" {
			t.Errorf("%q, %v", got, err)
		}
	}
	_, err := document.Text(t.Context(), "", kit.Docx(t, `<w:altChunk r:id="a"/>`, map[string]string{
		"word/_rels/document.xml.rels": `<Relationships><Relationship Id="a" Target="a.rtf"/></Relationships>`,
		"word/a.rtf":                   `{\rtf1 a}`,
	}))
	if !errors.Is(err, msg.New("document.embedded")) {
		t.Error(err)
	}
}

// papers gives the answers to the real papers in the folder that KUCHA_PAPERS names, or else beside the project.
func papers(tb testing.TB) map[string][][]int64 {
	folder := os.Getenv("KUCHA_PAPERS")
	data, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err != nil {
		tb.Skip("no real papers:", err)
	}
	var expected map[string]struct {
		Answers [][]int64
		Source  string
	}
	if err := json.Unmarshal(data, &expected); err != nil {
		tb.Fatal(err)
	}
	answers := map[string][][]int64{}
	for name, paper := range expected {
		if paper.Source != "" {
			answers[filepath.Join(folder, name)] = paper.Answers
		}
	}
	return answers
}

func TestRealPapersGiveTheirAnswers(t *testing.T) {
	t.Parallel()
	for path, want := range papers(t) {
		s := statementOf(t, path)
		if !s.Whole() || s.Notes != nil {
			t.Fatalf("%s: %v %v %v", path, s.Unread, s.Problems, s.Notes)
		}
		var got [][]int64
		for _, a := range kit.Must(kit.Must(kinds.Open(s.Task))(t).Solver(solver.Light).Key())(t) {
			got = append(got, a.Values)
		}
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%s: %v, want %v", path, got, want)
		}
	}
}

func BenchmarkRealPapers(b *testing.B) {
	for path := range papers(b) {
		b.Run(filepath.Base(path), func(b *testing.B) {
			for b.Loop() {
				statementOf(b, path)
			}
		})
	}
}
