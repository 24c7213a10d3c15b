package msg

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
)

func TestPlurals(t *testing.T) {
	for n, want := range map[int64]string{
		0: "куч piles", 1: "куча pile", 2: "кучи piles", 5: "куч piles", 11: "куч piles", 14: "куч piles", 21: "куча piles",
		-22: "кучи piles", 111: "куч piles", 1001: "куча piles", 1_000_000_000_012: "куч piles",
	} {
		piles := func(l Lang) string { return l.form(n, l.entry("noun.piles", false)) }
		if got := piles(Russian) + " " + piles(English); got != want {
			t.Errorf("%d: got %s, want %s", n, got, want)
		}
	}
}

func TestNestedErrorsAreTranslatedWhereShown(t *testing.T) {
	err := At("{1}.toml", At("start", &fs.PathError{Op: "open", Path: "x", Err: fs.ErrNotExist}))
	if got := Russian.Show(err); got != "{1}.toml: start: x: нет такого файла или папки" {
		t.Errorf("got %s", got)
	}
	if !errors.Is(err, fs.ErrNotExist) || At("place", nil) != nil {
		t.Error("the cause is lost")
	}
}

func TestSuggest(t *testing.T) {
	for typed, want := range map[string]string{
		"MOVE": "did you mean moves?", "stat": "did you mean start?", "x": "known are: moves, start, a",
	} {
		if got := Suggest(typed, []string{"moves", "start", "a"}).Error(); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestAPageHasItsOwnWordingAtAnyDepth(t *testing.T) {
	class := errors.New("class")
	err := New("common.at", New("option.family"), Classed(class, "table.encoding", "utf-8"))
	terminal, page := English.Show(err), English.Show(OnPage(err))
	if !strings.HasPrefix(terminal, "--family: ") || !strings.Contains(terminal, "--encoding") {
		t.Errorf("in the terminal: %s", terminal)
	}
	if !strings.HasPrefix(page, "Kinds of game: ") || strings.Contains(page, "--") || !errors.Is(OnPage(err), class) {
		t.Errorf("on a page: %s", page)
	}
}

func TestAnInitialEndsASentenceWithOneFullStop(t *testing.T) {
	if got := Russian.T("amend.added", "Новикова В."); got != "Добавлен лист: Новикова В." {
		t.Errorf("got %q", got)
	}
}

func TestASentenceStartsWithACapitalUnlessWithAUsersText(t *testing.T) {
	problem := New("common.bad_lang", "xx")
	for want, got := range map[string]string{
		"Язык «xx»":            Russian.Sentence(problem),
		"The language":         English.Sentence(problem),
		"ответы.csv: язык":     Russian.Sentence(New("common.at", "ответы.csv", problem)),
		"Строка 3: язык":       Russian.Sentence(New("common.at", New("check.row", 3), problem)),
		"answers: no such":     English.Sentence(New("common.no_file", "answers")),
		"язык «xx» не поддерж": Russian.Show(problem),
	} {
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want it to start with %q", got, want)
		}
	}
}
