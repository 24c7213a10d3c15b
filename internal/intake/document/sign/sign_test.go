package sign

import (
	"slices"
	"strings"
	"testing"
)

func TestALineSpellsEachStretchWhole(t *testing.T) {
	var line Line
	for _, piece := range []struct {
		text   string
		script Script
	}{
		{"2", OnLine}, {"1", Superscript}, {"0", Superscript}, {" 2", OnLine}, {"й", Superscript}, {" ", StruckOut},
		{"11", OnLine}, {"2", Subscript}, {",", Superscript}, {"6", StruckOut}, {"7", StruckOut},
	} {
		line.Write(piece.text, piece.script)
	}
	if got := line.Finish(); got != "2^10 2-й 11₂,⟦зачёркнуто: 67⟧" {
		t.Errorf("got %q", got)
	}
}

func TestSignsAreNotWords(t *testing.T) {
	text := Scan(2) + Picture + " 19. " + Formula + Scan(11)
	if HasWords(text) || !HasWords(text+"S") {
		t.Error("signs and words are confused")
	}
	if got := ScannedPages(text); !slices.Equal(got, []string{"2", "11"}) {
		t.Errorf("got %q", got)
	}
}

func TestTheSymbolFontShowsSignsAndDigitsButNoLetters(t *testing.T) {
	if got := strings.Map(InSymbolFont, "1£S\uF0B3\uF032я"); got != "1≤\uFFFD≥2я" {
		t.Errorf("got %q", got)
	}
}
