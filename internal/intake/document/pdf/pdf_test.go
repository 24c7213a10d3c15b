package pdf_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"kucha/internal/base/msg"
	"kucha/internal/intake/document/pdf"
)

// file is a PDF with a page for each content stream. It has no table of offsets, which PDFium rebuilds.
func file(trailer string, pages ...string) []byte {
	const resources = `/Resources << /XObject << /Dot 3 0 R >> /Font <<
		/Mono << /Type /Font /Subtype /Type1 /BaseFont /Courier >>
		/Math << /Type /Font /Subtype /Type1 /BaseFont /Courier /ToUnicode 4 0 R >>
		/Sym << /Type /Font /Subtype /Type1 /BaseFont /Symbol >> >> >>`
	objects, kids := stream(4, "", "1 beginbfchar <53> <D835DC46> endbfchar"), ""
	for i, content := range pages {
		kids += fmt.Sprintf("%d 0 R ", 10+2*i)
		objects += fmt.Sprintf("%d 0 obj << /Type /Page /Parent 2 0 R /Contents %d 0 R >> endobj\n", 10+2*i, 11+2*i)
		objects += stream(11+2*i, "", content)
	}
	return fmt.Appendf(nil, `%%PDF-1.4
		1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
		2 0 obj << /Type /Pages /Kids [%s] /Count %d /MediaBox [0 0 600 800] %s >> endobj
		%s%s trailer << /Root 1 0 R %s >>`,
		kids, len(pages), resources, stream(3, "/Subtype /Form /BBox [0 0 10 10]", image(0, 0, 10, 10)), objects, trailer)
}

func stream(number int, keys, content string) string {
	return fmt.Sprintf("%d 0 obj << %s /Length %d >> stream\n%s\nendstream endobj\n", number, keys, len(content), content)
}

// at writes in 10 points, where each character is 6 wide.
func at(x, y int, text string) string { return in("/Mono 10", x, y, text) }

func in(font string, x, y int, text string) string {
	return fmt.Sprintf("BT %s Tf %d %d Td (%s) Tj ET\n", font, x, y, text)
}

func image(x, y, width, height int) string {
	return fmt.Sprintf("q %d 0 0 %d %d %d cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI Q\n", width, height, x, y)
}

func always(_, _ string) bool { return true }

func TestLinesAreLaidOutAsTheyLook(t *testing.T) {
	cases := []struct{ name, content, want string }{
		{"lines", at(100, 700, "one two") + at(100, 688, "three"), "one two\nthree"},
		{"hyphenation", at(100, 700, "a sto-") + at(100, 688, "ne"), "a sto-\nne"},
		{"columns", at(100, 700, "a") + at(100, 688, "b") + at(400, 700, "c") + at(400, 688, "d"), "a\nb\nc\nd"},
		{
			"a sign drawn last",
			at(100, 700, "1") + at(124, 700, "S") + at(100, 688, "next") + in("/Sym 10", 112, 700, `\243`), "1 ≤ S\nnext",
		},
		{"an exponent", at(100, 700, "to 2") + in("/Mono 7", 124, 704, "5") + at(129, 700, " stones"), "to 2^5 stones"},
		{"an index", at(100, 700, "to 11") + in("/Mono 7", 130, 699, "2") + at(135, 700, " stones"), "to 11₂ stones"},
		{
			"a fraction",
			at(100, 700, "by") + in("/Mono 7", 118, 704, "1") + in("/Mono 7", 118, 696, "2") + at(128, 700, "of it"),
			"by^ 1 ₂ of it",
		},
		{"a picture in a line", at(100, 700, "S,") + image(118, 698, 30, 10) + at(154, 700, "so"), "S, ⟦рисунок⟧ so"},
		{"one in a group", at(100, 700, "S,") + "q 1 0 0 1 118 698 cm /Dot Do Q", "S, ⟦рисунок⟧"},
		{"outlines", at(100, 700, "S,") + "118 700 m 121 707 l 124 700 l f 125 700 m 128 707 l 131 700 l f", "S, ⟦рисунок⟧"},
		{"one between lines", at(100, 700, "a") + image(200, 670, 60, 20) + at(100, 650, "b"), "a\n⟦рисунок⟧\nb"},
		{"a struck digit", at(100, 700, "670") + "100 702.5 6 0.5 re f 106 698 12 0.5 re f", "⟦зачёркнуто: 6⟧70"},
		{"an equation's letter", at(100, 700, "1<") + in("/Math 10", 112, 700, "S") + at(118, 700, "<9"), "1<𝑆<9"},
		{"a bullet", at(100, 700, "item") + "90 701 3 3 re f", "• item"},
		{
			"a frame, a rule, a logo and a background",
			at(100, 700, "19") + "96 696 20 14 re S 120 699 50 0.5 re f " + image(100, 750, 30, 30) + image(0, 0, 600, 800),
			"19",
		},
		{"a page on its side", "0 1 -1 0 800 0 cm " + at(100, 700, "one two") + at(100, 688, "three"), "one two\nthree"},
		{"a watermark", at(100, 700, "one") + at(130, 700, "two") + ".7 .7 -.7 .7 123 700 cm " + at(0, 0, "7"), "one two\n7"},
		{"a scan", image(0, 0, 600, 800), "⟦скан страницы 18⟧"},
		{"an empty page", "", ""},
		{"painted over", at(100, 700, "to 64 now") + "1 g 118 697 12 12 re f 0 g " + at(118, 700, "75"), "to 75 now"},
		{"half retyped", at(100, 700, "to 64 now") + "1 g 118 697 12 12 re f 0 g " + at(119, 700, "65"), "to 65 now"},
		{"rubbed out", at(100, 700, "to 164 now") + "1 g 118 697 6 12 re f", "to 64 now"},
		{"blacked out", at(100, 700, "to 164 now") + "118 697 6 12 re f", "to ⟦рисунок⟧64 now"},
		{"pasted over", at(100, 700, "to 64 now") + image(118, 640, 12, 120), "to ⟦рисунок⟧ now"},
		{
			"overprinted", at(100, 700, "to 6 now") + at(118, 700, "7"),
			"to ⟦одно поверх другого: 6⟧ now\n⟦одно поверх другого: 7⟧",
		},
		{"crossed with a pen", at(100, 700, "to 164") + "118 698 m 124 708 l S", "to ⟦зачёркнуто: 1⟧64"},
		{"white", at(100, 700, "to 6") + "1 g " + at(124, 700, "0"), "to 6"},
		{"white on black", at(100, 700, "to") + "80 600 200 50 re f 1 g " + at(100, 620, "19"), "to\n19"},
		{"with no ink", at(100, 700, "to 6") + "3 Tr " + at(124, 700, "0"), "to 6"},
		{"clipped", "0 0 124 800 re W n " + at(100, 700, "to 60"), "to 6"},
		{"off the page", at(100, 700, "one") + at(100, 900, "two"), "one"},
		{"a recognised scan", image(0, 0, 600, 800) + "3 Tr " + at(100, 700, "one"), "one"},
		{"a footer drawn first", at(100, 30, "foot") + at(100, 700, "a") + at(100, 688, "b"), "a\nb\nfoot"},
		{
			"a number in the margin",
			at(100, 700, "a") + at(100, 660, "next") + at(100, 648, "c") + at(70, 658, "20"), "a\n20 next\nc",
		},
		{
			"an icon on the facing page",
			at(400, 700, "c") + at(400, 688, "d") + at(100, 720, "a") + at(100, 660, "b") + image(60, 695, 20, 1), "c\nd\na\nb",
		},
	}
	var pages []string
	for _, c := range cases {
		pages = append(pages, c.content)
	}
	text, err := pdf.Text(t.Context(), file("", pages...), always)
	if err != nil {
		t.Fatal(err)
	}
	got := strings.Split(text, "\f")
	for i, c := range cases {
		if page := strings.TrimSpace(strings.ReplaceAll(got[i], "\n ", "\n")); page != c.want {
			t.Errorf("%s: %q, want %q", c.name, page, c.want)
		}
	}
}

func TestABadFileIsRefused(t *testing.T) {
	hash := "<" + strings.Repeat("ab", 32) + ">"
	locked := "/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O " + hash + " /U " + hash + " >>"
	for key, data := range map[string][]byte{
		"document.damaged":   file("", "")[:40],
		"document.encrypted": file(locked, at(100, 700, "secret")),
		"document.pages":     file("", slices.Repeat([]string{""}, 301)...),
	} {
		if _, err := pdf.Text(t.Context(), data, always); !errors.Is(err, msg.New(key)) {
			t.Errorf("%v, want %s", err, key)
		}
	}
}

func TestReadingCanBeCalledOff(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := pdf.Text(ctx, file("", at(100, 700, "a")), always); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestAFileThatTakesForEverIsStopped(t *testing.T) {
	forms := stream(100, "/Subtype /Form /BBox [0 0 1 1]", "")
	for n := 101; n < 130; n++ {
		keys := fmt.Sprintf("/Subtype /Form /BBox [0 0 1 1] /Resources << /XObject << /Dot %d 0 R >> >>", n-1)
		forms += stream(n, keys, "/Dot Do /Dot Do")
	}
	data := strings.NewReplacer("/Dot 3 0 R", "/Dot 129 0 R", " trailer", forms+" trailer").Replace(
		string(file("", at(100, 700, "a"), "/Dot Do")))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := pdf.Text(ctx, []byte(data), func(_, _ string) bool {
		time.AfterFunc(100*time.Millisecond, cancel)
		return false
	})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestOnlyThePagesThatMatterAreLaidOut(t *testing.T) {
	white := "1 g " + at(100, 600, "white")
	matters := func(_, bare string) bool { return strings.Contains(bare, "game") }
	text, err := pdf.Text(t.Context(), file("", at(100, 700, "roads")+white, at(100, 700, "game")+white), matters)
	if text != "roads\nwhite\n\fgame\n" {
		t.Errorf("%q, %v", text, err)
	}
}

func TestAnAnnotationMarksItsLine(t *testing.T) {
	const annotations = `/Annots [<< /Subtype /StrikeOut /Rect [118 698 130 708] >>
		<< /Subtype /Text /Rect [300 680 310 690] /Contents (Make it 5.) >>
		<< /Subtype /Highlight /Rect [100 658 130 668] >> << /Subtype /Link /Rect [100 658 130 668] >>
		<< /Subtype /FreeText /F 2 /Rect [100 658 130 668] /Contents (hidden) >>] /Contents`
	page := at(100, 700, "to 64 now") + at(100, 680, "then add 2") + at(100, 660, "plain")
	data := strings.Replace(string(file("", page)), "/Contents", annotations, 1)
	text, err := pdf.Text(t.Context(), []byte(data), always)
	if text != "to ⟦пометка⟧ 64 now\nthen add ⟦пометка: Make it 5⟧ 2\nplain\n" {
		t.Errorf("%q, %v", text, err)
	}
}
