package chat

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

// told writes the lines of a chat as "variant: answers". ~ marks a spoilt code, > a quotation, and ? a broken answer.
// In the chat, CODE1 and CODE2 stand for the papers' codes.
func told(t *testing.T, set *game.Set, text string) string {
	for i := range set.Variants {
		text = strings.ReplaceAll(text, fmt.Sprint("CODE", i+1), set.PaperCode(&set.Variants[i]))
	}
	reader := NewReader(set)
	var all []string
	for _, line := range kit.Must(Find([]byte(text), ""))(t) {
		r := kit.Must(reader.Read(line))(t)
		words := []string{fmt.Sprint(r.Variant, map[bool]string{true: "~"}[r.SpoiltCode != ""],
			map[bool]string{true: ">"}[r.Quoted])}
		for _, label := range slices.Sorted(maps.Keys(r.Answers)) {
			cell := r.Answers[label]
			words = append(words, label+"="+cell.Text+map[bool]string{true: "?"}[cell.Source == game.Broken])
		}
		if r.Student != "" {
			words = append(words, r.Student)
		}
		if r.Flaw != nil {
			words = []string{"flaw"}
		}
		all = append(all, strings.Join(words, "|"))
	}
	return strings.Join(all, " / ")
}

const (
	line  = "#kucha CODE1 19: 7; 20: 10 19; 21: 18"
	whole = "1|19=7|20=10 19|21=18"
)

func TestALineIsReadHoweverItIsCopied(t *testing.T) {
	t.Parallel()
	set := testsets.Generated(t, "one-pile", 2, 1)
	code := set.PaperCode(&set.Variants[0])
	for _, text := range []string{
		line,
		"Аня, [30.12.2026 21:15]\n" + line + "\n\nБоря, [30.12.2026 21:16]\nа что задали? 20: это какое",
		"[30.12.2026, 21:15:03] Аня: \u200e" + line + "\r\n[30.12.2026, 21:16:40] Боря: 5",
		"30.12.2026, 21:15 - Мама Ани: Добрый вечер! " + line + " Спасибо!\n30.12.2026, 21:16 - Боря: ок",
		"Аня 21:15\n" + line + "\n21:16\n30 декабря",
		line + " 21:15", line + ".", line + " 🙂", line + ", вроде так", "«" + line + "»", "`" + line + "`",
		"\ufeff" + strings.ReplaceAll(line, " ", "\u00a0"),
		"#KUCHA " + strings.ToLower(code) + " 19:7;20:10 19;21:18",
		"#кuсhа " + strings.ReplaceAll(code, "-", " ") + " 19) 7 20) 10 19 21) 18",
		"#kucha " + strings.ReplaceAll(code, "-", "") + ": №19: 7, №20: 10 19, №21: 18",
		"#куча CODE1 задание 19: 7; задание 20: 10 19; задание 21: 18",
		"#kucha CODE1 19 - 7; 20 – 10 19; 21 - 18", "#kucha CODE1\n19. 7\n20. 10 19\n21. 18.", line + " thanks",
		"CODE1 21: 18; 19: 7; 20: 10 19",
		"#kucha CODE1 19: _7_; 20: __10 19; 21: 18___",
		"#kucha\nCODE1\n19: 7\n20: 10 19\n21: 18\nПока",
		"#kucha CODE1\n19:7\n20:10 19\n21:18\n21:19",
		"#kucha CODE1\n\n19: 7;\n\n20: 10 19;\n\n21: 18\n\n--\nОтправлено с телефона",
		`{"messages": [{"id": 1, "text": ["Вот ", {"type": "hashtag", "text": "#kucha"}, " CODE1 19: 7;\n20: ",
			{"type": "phone", "text": "10 19"}, "; 21: 18"], "text_entities": [{"type": "hashtag", "text": "#kucha"}]},
			{"id": 2, "date": "2026-12-30T21:15:00", "text": "5"}]}`,
		`<!DOCTYPE html><div class="text">
			<a href="" onclick="return ShowHashtag(&quot;kucha&quot;)">#kucha</a> CODE1 19: 7;<br>20: 10&nbsp;19; 21: 18
			</div><div class="date">21:15</div>`,
	} {
		if got := told(t, set, text); got != whole {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestALineBrokenAnywhereIsRightOrInDoubt(t *testing.T) {
	t.Parallel()
	set := testsets.Generated(t, "one-pile", 2, 1)
	text := strings.Replace(line, "CODE1", set.PaperCode(&set.Variants[0]), 1)
	for at := len(Tag); at < len(text); at++ {
		atGap := text[at] == ' ' || text[at-1] == '-'
		for _, after := range []string{"", "\nБоря, [30.12.2026 21:16]\n20"} {
			broken := text[:at] + "\n" + strings.TrimSpace(text[at:]) + after
			got := told(t, set, broken)
			if got != whole && (atGap || !strings.Contains(got, "?") && got != "flaw") {
				t.Errorf("%q gives %s", broken, got)
			}
		}
	}
}

func TestWhatIsNotPlainIsNotGuessed(t *testing.T) {
	t.Parallel()
	set := testsets.Generated(t, "one-pile", 2, 1)
	code := set.PaperCode(&set.Variants[0])
	other := testsets.Generated(t, "one-pile", 1, 2)
	for text, want := range map[string]string{
		"> > " + line: "1>|19=7|20=10 19|21=18",
		"> #kucha CODE1 19: 7; 20: 10\n> 19; 21: 18":                          "1>|19=7|20=10 19|21=18",
		line + " #kucha CODE2 19: 1":                                          whole + " / 2|19=1",
		line + "; имя: Аня Ли":                                                whole + "|Аня Ли",
		line + " или 17":                                                      "1|19=7|20=10 19|21=18 …?",
		line + " 11Б":                                                         "1|19=7|20=10 19|21=18 11Б",
		line + "\n5":                                                          "1|19=7|20=10 19|21=18 5?",
		"#kucha CODE1 20: 10 19 Марина":                                       "1|20=10 19",
		"#kucha CODE1 19: 7; 20: —; 21: ___":                                  "1|19=7|20=-",
		"#kucha CODE1 19: ___; 20: ___; 21: ___":                              "1",
		"#kucha CODE1 19: 7\nАня 21:15\nпривет":                               "1|19=7",
		"#kucha CODE1 19: 7\n21:15":                                           "1|19=7|21=15?",
		"#kucha CODE1 19: 7\n[21:15] Аня: и ещё 21: 18":                       "1|19=7|21=18?",
		"#kucha CODE1 19: 7; 20 10 19; 21: 18":                                "1|19=7; 20 10 19?|20=7; 20 10 19?|21=18",
		line + " болел, тел. 89161234567":                                     "1|19=7|20=10 19|21=18 …?",
		line + "; имя: Аня Ли спасибо 19:45":                                  whole + "|Аня Ли",
		"#kucha CODE1 21: 18\n19:45":                                          "1|21=18",
		"#kucha CODE1 19: 7; 20: 10 19;\n21:15":                               "1|19=7|20=10 19|21=15?",
		"#kucha CODE1 19: ___; 20: ___; 21: ___\n19: 7\n20: 10 19":            "1|19=7?|20=10 19?",
		"#kucha CODE1 19: ___; 20: ___; 21: ___ 7, 9":                         "1|19=7, 9?|20=7, 9?|21=7, 9?",
		"#kucha CODE1 19: 7\nи ещё\n2.2: 10 19":                               "1|19=7|20=2.2: 10 19?|21=2.2: 10 19?",
		"[In reply to Аня]\n#kucha CODE1 19: 7; 20: 10 1...":                  "1>|19=7|20=10 1?",
		line + "\n-----Original Message-----\nFrom: Аня\n#kucha CODE1 19: 5":  whole + " / 1>|19=5",
		line + "\n29.12.2026, 19:10, Аня <a@example.ru>:\n#kucha CODE1 19: 5": whole + " / 1>|19=5",
		"<div><blockquote>#kucha CODE1 19: 5</blockquote></div>":              "1>|19=5",
		"#kucha CODE1 7; 20: 10 19":                                           "flaw",
		"#kucha CODE1 7 10 19 18":                                             "flaw",
		"Пришлите строку с #kucha до пятницы":                                 "flaw",
		"#kucha 19: 7": "0~|19=7",
		"#kucha " + code[:len(code)-1] + "X 19: 7":                 "1~|19=7",
		"#kucha\n" + code[:len(code)-1] + "X\n19: 7":               "1~|19=7",
		"#kucha " + code[:8] + "XXXX-XXX 19: 7":                    "0~|19=7",
		"#kucha " + other.PaperCode(&other.Variants[0]) + " 19: 7": "flaw",
		"Кучу решила, 19: 7; 20: 10 19":                            "",
	} {
		if got := told(t, set, text); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestNoGameOfAPaperIsLost(t *testing.T) {
	t.Parallel()
	set := testsets.Generated(t, "one-pile", 2, 1)
	set.Variants[0].Games = append(set.Variants[0].Games, set.Variants[1].Games...)
	const first = "#kucha CODE1 I.19: 1; I. 20: 2 3; i 21: 4"
	if got := told(
		t,
		set,
		first+"; II.19: 5; II.20: 6 7; II.21: 8",
	); got != "1|I.19=1|I.20=2 3|I.21=4|II.19=5|II.20=6 7|II.21=8" {
		t.Errorf("got %s", got)
	}
	for _, second := range []string{"\nвторая игра\n19: 5; 20: 6 7; 21: 8", "; ll.19: 5; ll.20: 6 7", "; 11.19: 5"} {
		if got := told(t, set, first+second); strings.Count(got, "II.") != 3 || strings.Count(got, "?") < 3 {
			t.Errorf("%q gives %s", second, got)
		}
	}
}

func TestARetakeOfOneGameNeedsNoNumeral(t *testing.T) {
	t.Parallel()
	set := testsets.Generated(t, "one-pile", 2, 1)
	set.Variants[0].Passed = []game.Passed{{Game: set.Variants[1].Games[0], Number: 1}}
	if got := told(t, set, "#kucha CODE1 19: 7; II.20: 10 19; 21: 18"); got != "1|II.19=7|II.20=10 19|II.21=18" {
		t.Errorf("got %s", got)
	}
	if got := told(t, set, "#kucha CODE1 I.19: 7; I.20: 10 19; I.21: 18"); got != "flaw" {
		t.Errorf("answers under the passed game's numeral give %s", got)
	}
}

func TestAChatOfTooManyLinesIsRefused(t *testing.T) {
	t.Parallel()
	if _, err := Find([]byte(strings.Repeat("#kucha ", maxLines+1)), ""); !errors.Is(err, ErrTooMany) {
		t.Errorf("got %v", err)
	}
}
