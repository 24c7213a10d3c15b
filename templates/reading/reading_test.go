package reading_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	kit "kucha/internal/testing/testkit"
	"kucha/output/doc"
	"kucha/templates/reading"
)

const stray = "Потом куча рассыпается."

// read gives the example statement, with a replacement made once, and its reading.
func read(t *testing.T, old, replacement string) (string, reader.Statement) {
	text := string(kit.Must(os.ReadFile("../../examples/statement.txt"))(t))
	if !strings.Contains(text, old) {
		t.Fatalf("the example has no %q", old)
	}
	text = strings.Replace(text, old, replacement, 1)
	return text, kit.Must(reader.Read(text))(t)[0]
}

func TestPiecesKeepEveryWordAndMarkWhatWasNotRead(t *testing.T) {
	text, s := read(t, "Игра ", stray+" Игра ")
	var shown strings.Builder
	var unread []string
	for _, piece := range reading.Pieces(text, s, nil, msg.English) {
		for _, part := range piece.Parts {
			shown.WriteString(part.Text)
			if piece.Role == "unread" {
				unread = append(unread, part.Text)
			}
		}
	}
	words := func(text string) []string { return strings.Fields(strings.TrimRight(text, ".? \n")) }
	if !slices.Equal(words(shown.String()), words(text[s.Start:s.End])) {
		t.Errorf("the text is shown as\n%s", shown.String())
	}
	if len(unread) != 1 || !strings.Contains(unread[0], "рассыпается") {
		t.Errorf("unread: %q", unread)
	}
}

func TestFaultsQuoteTheUnreadSentence(t *testing.T) {
	if _, s := read(t, "", ""); reading.Faults(s, msg.English) != nil {
		t.Errorf("a sound statement has the faults %v", reading.Faults(s, msg.English))
	}
	_, s := read(t, "Игра ", stray+" Игра ")
	if faults := fmt.Sprint(reading.Faults(s, msg.English)); !strings.Contains(faults, "куча рассыпается") {
		t.Errorf("got %s", faults)
	}
}

func TestEveryPhraseHasARowWithItsRole(t *testing.T) {
	_, s := read(t, "", "")
	rows := reading.Marked("a.txt", 1, s, nil, msg.English)[1].(doc.Table).Rows
	if len(rows) != len(s.Phrases) {
		t.Fatalf("%d rows for %d phrases", len(rows), len(s.Phrases))
	}
	for _, row := range rows {
		if row[0] == "" || strings.Contains(row[1], "\n") {
			t.Errorf("got the row %q", row)
		}
	}
}
