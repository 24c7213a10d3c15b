package plaintext

import (
	"regexp"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"\xca\xe8\xec": "Ким", "\ufeffКим": "Ким", "\xff\xfe\x1a\x04": "К", // a mark overrides the encoding
	} {
		if got, ok := Decode([]byte(data), charmap.Windows1251); !ok || string(got) != want {
			t.Errorf("%q: got %q, %v", data, got, ok)
		}
	}
	for _, data := range []string{"\xca\xe8\xec", "a\x00b"} {
		if _, ok := Decode([]byte(data), UTF8); ok {
			t.Errorf("%q is taken for text", data)
		}
	}
}

func TestTextIsComparedAsItLooks(t *testing.T) {
	const typed = " Се\u0308мин\u200b\u00a0Пётр,\n１１Ａ "
	for want, got := range map[string]string{
		"Сёмин Пётр, １１Ａ": Tidy(typed),
		"семин петр, 11a": Fold(typed),
		"семин петр 11 a": Phrase(typed),
		"a1-c3 h8":        Latin("а1-с3 н8"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryDashIsOneInEveryWay(t *testing.T) {
	pattern := regexp.MustCompile(Dash)
	for _, dash := range "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212" {
		if text := string(dash); PlainDashes("я"+text) != "я-" || !IsDash(text+" "+text) || !pattern.MatchString(text) {
			t.Errorf("%U is not a dash", dash)
		}
	}
	if IsDash("-1") || pattern.MatchString("a.1_я") {
		t.Error("something else is a dash")
	}
}
