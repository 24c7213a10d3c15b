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
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/templates/solution"
)

// trainer opens the practice file of some tasks.
func trainer(t *testing.T, tasks ...game.Task) (*game.Set, *testbrowser.Browser) {
	set, path := &game.Set{Lang: "ru"}, filepath.Join(t.TempDir(), "practice.html")
	for i, task := range tasks {
		set.Variants = append(set.Variants, game.Variant{Number: i + 1, Games: []game.Game{{Task: task, Answers: kit.Key(t, task)}}})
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
	verdicts := map[string]string{"1": "right", "0": "wrong", "0 order": "order", "0 blank": "empty", "? unreadable": "unclear"}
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
	gaps := []string{" ", " ", "", ",", ", ", ";", ".", "-", " - ", "..", " и ", "S=", "0", ".0 ", "(", ") ", "1) ", "?", " не ", "б"}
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
