package typeset

import (
	"strings"
	"testing"

	"kucha/output/doc"
)

func TestLettersThatTheFontLacks(t *testing.T) {
	for _, c := range []struct{ text, printed, lacking string }{
		{"Әлия Ґалаґан, Nguyễn: a ≥ b − 1", "Әлия Ґалаґан, Nguyễn: a ≥ b − 1", ""},
		{"и\u0306 a\u200bb\x00\tc‑d １０", "й ab c-d 10", ""},
		{"Ли 李李 😀", "Ли □□ □", "李😀"},
		{"\xff", "□", "\ufffd"},
		{"1 ⩽ 𝑆 ⩽ ⌊a/2⌋", "1 ≤ S ≤ [a/2]", "⩽𝑆⌊⌋"},
		{"Ⅺ класс ✓ ①", "XI класс + (1)", "Ⅺ✓①"},
		{"2⁰ 2⅕ aₙ ⌈a⌉", "2^0 2□ a□ □a□", "⁰⅕ₙ⌈⌉"},
	} {
		if printed, lacking := Clean(c.text, doc.Regular), string(Lacking(c.text)); printed != c.printed ||
			lacking != c.lacking {
			t.Errorf("%q prints as %q and lacks %q, want %q and %q", c.text, printed, lacking, c.printed, c.lacking)
		}
	}
}

func TestWhateverIsPrintedIsInEveryFace(t *testing.T) {
	for r := range rune(0x1FFFF) {
		for _, face := range []doc.Font{doc.Regular, doc.Bold, doc.Italic} {
			printed, faithful := printAs(r, face)
			_, inRegular := printAs(r, doc.Regular)
			if faithful != inRegular || strings.ContainsFunc(printed, func(r rune) bool { return advance(face, r) < 0 }) {
				t.Fatalf("%U prints as %q in face %d", r, printed, face)
			}
		}
	}
}
