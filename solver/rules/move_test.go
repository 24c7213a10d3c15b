package rules_test

import (
	"errors"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver/rules"
)

var typedMoves = map[string][]string{
	"*2":           {"×2", "x2", "X2", "х2", "Х 2", " * 2 ", "·2", "*1..2"},
	"-3":           {"−3", "–3", "— 3", "-\u00a03"},
	"/3":           {"÷3", ":3", "//3", "/3 down", ": 3"},
	"/3 up":        {"/3up", ":3 UP"},
	"+1..3":        {"+1 .. 3", "+1…3", "+0..3"},
	"-any":         {"− any"},
	"+other":       {"+ other"},
	"pass once":    {"Pass  once"},
	"a: /2 exact":  {"а::2 exact", "A : ÷2 exact"},
	"larger: *2":   {"larger:x2"},
	"both: -1..12": {" both :−1..12"},
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range typedMoves {
		for _, typed := range spellings {
			if m, err := rules.ParseMove(game.Move{Short: typed}, 2); err != nil || m.String() != want {
				t.Errorf("%q reads as %v, %v; want %s", typed, m, err, want)
			}
		}
	}
}

func TestBadMoves(t *testing.T) {
	for key, moves := range map[string][]game.Move{
		"move.unreadable":  {{}, {Short: "2"}, {Short: "+1 up"}, {Short: "+1.5"}, {Short: "+1.."}, {Short: "a: pass once"}},
		"move.selector":    {{Short: "large: +1"}},
		"move.by_zero":     {{Short: "/0"}, {Short: "/0..3"}},
		"move.times_zero":  {{Short: "*0"}},
		"move.idle":        {{Short: "+0"}, {Short: "*1"}},
		"move.other":       {{Short: "+other"}},
		"move.no_pile":     {{Short: "b: +1"}, {Short: "smaller: +1"}},
		"move.k_range":     {{To: "a + k", K: "1.."}},
		"task.range_empty": {{Short: "+3..1"}},
		"task.range_big":   {{Short: "+99999999999999999999"}},
		"task.pile_count":  {{To: "a, a"}},
		"formula.name":     {{To: "a + k"}, {To: "a", If: "S > 1"}},
	} {
		for _, move := range moves {
			if _, err := rules.ParseMove(move, 1); !errors.Is(err, msg.New(key)) {
				t.Errorf("%+v: got %v, want %s", move, err, key)
			}
		}
	}
}

var typedRanges = map[string]string{
	"1..58": "1..58", " 1 … 58 ": "1..58", "1–58": "1..58", "−30..30": "-30..30", "-9..-3": "-9..-3",
	"20..": "20..", "7": "7..7", "-7": "-7..-7",
	"": "", "..5": "", "5..1": "", "1..x": "", "1..2..3": "", "1..1000000000000001": "",
}

func TestRanges(t *testing.T) {
	for typed, want := range typedRanges {
		got := ""
		if r, err := rules.ParseRange(typed); err == nil {
			got = rules.FormatRange(r, false)
		}
		if got != want {
			t.Errorf("%q reads as %q, want %q", typed, got, want)
		}
	}
}

func FuzzMove(f *testing.F) {
	for _, spellings := range typedMoves {
		f.Add(spellings[0], uint8(1))
	}
	f.Fuzz(func(t *testing.T, typed string, n uint8) {
		piles := 1 + int(n%3)
		m, err := rules.ParseMove(game.Move{Short: typed}, piles)
		if err != nil {
			return
		}
		again, err := rules.ParseMove(game.Move{Short: m.String()}, piles)
		if err != nil || again.String() != m.String() || again.Amount != m.Amount || m.Amount.Len() == 0 {
			t.Fatalf("%q prints as %q, which reads as %v, %v", typed, m, again, err)
		}
	})
}

func FuzzRange(f *testing.F) {
	for typed := range typedRanges {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		r, err := rules.ParseRange(typed)
		if err != nil {
			return
		}
		if again, err := rules.ParseRange(rules.FormatRange(r, true)); err != nil || again != r || r.Len() == 0 {
			t.Fatalf("%q is %v, and then %v, %v", typed, r, again, err)
		}
	})
}
