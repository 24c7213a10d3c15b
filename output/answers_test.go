package output_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind/kinds"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/solver"
	"kucha/templates/solution"
)

// trainer opens the practice file of some tasks.
func trainer(t *testing.T, tasks ...game.Task) (*game.Set, *testbrowser.Browser) {
	set, path := &game.Set{Lang: "ru"}, filepath.Join(t.TempDir(), "practice.html")
	for i, task := range tasks {
		opened := kit.Must(kinds.Open(task))(t)
		one := game.Game{Task: opened.Task(), Answers: kit.Must(opened.Solver(solver.Light).Key())(t)}
		set.Variants = append(set.Variants, game.Variant{Number: i + 1, Games: []game.Game{one}})
	}
	if err := os.WriteFile(path, []byte(quiz(t, output.Practice, set)), 0o644); err != nil {
		t.Fatal(err)
	}
	b := testbrowser.Start(t)
	b.Open("file://" + filepath.ToSlash(path))
	return set, b
}

// judged has the page's verdicts on some answers to a question, with the key as it is written there.
func judged(t *testing.T, b *testbrowser.Browser, label, key string, typed []string) []string {
	const script = `{
		const form = document.querySelector('form[data-label=%q]');
		form.dataset.key = %q;
		%s.map((text) => { form.querySelector('input').value = text.replace(/\n/g, ' '); return judge(form); }).join();
	}`
	return strings.Split(b.Eval(fmt.Sprintf(script, label, key, kit.Must(json.Marshal(typed))(t))), ",")
}

var twoPiles = game.Task{Moves: game.ShortMoves("+1,*3"), End: "a+b>=65", Start: "6,S"}

func TestTheTrainerReadsTheCheckersTable(t *testing.T) {
	t.Parallel()
	_, b := trainer(t, twoPiles)
	verdicts := map[string]string{
		"1":            "right",
		"0":            "wrong",
		"0 order":      "order",
		"0 blank":      "empty",
		"? unreadable": "unclear",
	}
	for _, row := range kit.Spellings(t) {
		if !slices.Contains(row.Sources, "") {
			continue
		}
		for i, got := range judged(t, b, "20", msg.Join(row.Key, " "), row.Typed) {
			if got != verdicts[row.Want] {
				t.Errorf("%q against %v is %s, want %s", row.Typed[i], row.Key, got, row.Want)
			}
		}
	}
}

func TestTheTrainerAndTheCheckerGiveTheSamePoints(t *testing.T) {
	t.Parallel()
	pairs := kit.Task(t, strings.ReplaceAll(kit.Rook, " + 11", ""))
	set, b := trainer(t, twoPiles, kit.Task(t, kit.TakeAway), kit.Task(t, kit.Rook), pairs)
	c, r := checker.New(set, checker.Options{PointsOnly: true}), rand.New(rand.NewPCG(1, 2))
	gaps := []string{
		" ",
		" ",
		"",
		",",
		", ",
		";",
		".",
		"-",
		" - ",
		"..",
		" и ",
		"S=",
		"0",
		".0 ",
		"(",
		") ",
		"1) ",
		"?",
		" не ",
		"б",
	}
	for _, v := range set.Variants {
		b.Set("#number", fmt.Sprint(v.Number))
		for n, key := range solution.KeyTexts(&v, msg.Russian) {
			label, typed := v.Key()[n].Label, make([]string, 300)
			for i := range typed {
				for _, part := range append(strings.Fields(key), "") {
					if part == "" && r.IntN(2) == 0 {
						continue
					}
					typed[i] += gaps[r.IntN(len(gaps))] + part
				}
			}
			for i, got := range judged(t, b, label, key, typed) {
				paper := checker.Paper{Variant: v.Number, Answers: map[string]game.Cell{label: {Text: typed[i]}}}
				if points := kit.Must(c.Mark(paper))(t).Total; (got == "right") != (points == 1) {
					t.Errorf("%q against %s: the trainer says %s, and the checker gives %d", typed[i], key, got, points)
				}
			}
		}
	}
}

func TestTheTrainerReadsALayerOrSaysThatItCannot(t *testing.T) {
	t.Parallel()
	_, b := trainer(t, kit.Task(t, "game = 'staged'\nmoves = '+1, *2'\nend = 'a >= 33'\nstart = 'S'"))
	for want, typed := range map[string][]string{
		"right":   {"17-32", "17 – 32", "17..32", "от 17 до 32", "с 17 по 32", "17, 18-31 и 32"},
		"wrong":   {"17 32", "с 18 до 32", "нет"},
		"unclear": {">16", "≥17", "от 17", "17 и более", "17+", "[17;33)", "32-17", "17-20-32"},
	} {
		for i, got := range judged(t, b, "1", "17–32", typed) {
			if got != want {
				t.Errorf("%q is %s, want %s", typed[i], got, want)
			}
		}
	}
}
