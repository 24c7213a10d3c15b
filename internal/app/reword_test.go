package app_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output"
	"kucha/output/doc"
	"kucha/templates/statement"
)

const (
	ourPhrase  = "Алиса и Борис решили поиграть."
	ourExample = " Скажем, из позиции (4, 9) можно получить одну из четырёх позиций: (7, 9), (8, 9), (4, 12), (4, 18)."

	ourStatement = "№ 4123 (И. Иванов)\n" + ourPhrase + ` Перед ними лежат две кучи конфет. Первой ходит Алиса.
За ход можно:
– положить в любую кучу три конфеты;
– удвоить число конфет в любой куче.
` + ourExample + `
Игра заканчивается, как только суммарное количество конфет превысит 70. Побеждает тот, кто первым
получит в кучах 71 конфету или больше. Изначально в первой куче было пять конфет, во второй S; 1 ≤ S ≤ 65.
Задание 19. Борис выиграл первым ходом после неудачного хода Алисы. Назовите наименьшее S, при котором такое возможно.
Задание 20. Найдите два наименьших значения S, при которых выполняются оба условия:
– Алиса не может победить за один ход;
– Алиса побеждает вторым ходом независимо от ответа Бориса.
Ответ: 16 29`
)

// answered is the tasks of a text, or nil unless all are read.
func answered(t testing.TB, text string) (tasks []app.Task) {
	readings, _ := app.ReadStatements(t.Context(), "", text, app.Full)
	for _, r := range readings {
		if r.Solved == nil {
			return nil
		}
		tasks = append(tasks, app.Task{Task: r.Task})
	}
	return tasks
}

func like(t testing.TB, o app.Order, models ...app.Task) (set *game.Set, remarks msg.Remarks, err error) {
	o.Seed, o.Warn = 1, remarks.Note
	if err := o.Imitate(models...); err != nil {
		return nil, nil, err
	}
	made, err := app.MakeSet(t.Context(), o)
	isAboutNumbers := func(remark error) bool { return errors.Is(remark, msg.New("generate.stretched")) }
	return made.Set, slices.DeleteFunc(remarks, isAboutNumbers), err
}

func classOf(count int) app.Order { return app.Order{Request: generator.Request{Count: count}} }

func inOwnWords(set *game.Set) (count int) {
	for _, v := range set.Variants {
		if v.Games[0].Task.Text != "" {
			count++
		}
	}
	return count
}

// wantOurWords reads each paper as a stranger would, and requires its key.
func wantOurWords(t *testing.T, set *game.Set) {
	t.Helper()
	for _, v := range set.Variants {
		text := v.Games[0].Task.Text
		for _, q := range v.Games[0].Task.Ask {
			text += "\nЗадание " + q.Label + ". " + q.Text
		}
		readings := kit.Must(app.ReadStatements(t.Context(), "", text, app.Full))(t)
		if !strings.HasPrefix(text, ourPhrase) || strings.Contains(text, "Ответ") ||
			readings[0].Solved == nil || !readings[0].Solved.Answers.Equal(v.Key()) {
			t.Fatalf("variant %d, with the key %v, is\n%s", v.Number, v.Key(), text)
		}
	}
}

func TestAClassAndItsLaterPapersKeepTheTeachersWords(t *testing.T) {
	set, remarks, err := like(t, classOf(30), answered(t, ourStatement)...)
	if err != nil || len(remarks) > 0 {
		t.Fatal(err, remarks)
	}
	amendment := app.Amendment{Newcomers: []string{""}, Replaced: []int{3}}
	grown := kit.Must(app.Amend(t.Context(), set, amendment, app.Order{}))(t)
	wantOurWords(t, grown)
	retake := app.Order{Request: generator.Request{Again: set.Variants[:5]}}
	retake.Avoid(grown)
	wantOurWords(t, kit.Must(app.MakeSet(t.Context(), retake))(t).Set)

	for lang, want := range map[msg.Lang]string{msg.Russian: ourPhrase, msg.English: "Petya"} {
		if got := fmt.Sprint(kit.Must(statement.Word(&set.Variants[0], lang))(t)); !strings.Contains(got, want) ||
			lang == msg.English && strings.Contains(got, "Алиса") {
			t.Errorf("in %s the paper is %s", lang, got)
		}
	}
}

func TestOtherWordsAreNeverUsedInSilence(t *testing.T) {
	model := answered(t, ourStatement)[0]
	edited := model
	edited.Moves = game.ShortMoves("+2, *2")
	english, pinned, narrow := classOf(3), classOf(3), classOf(10)
	english.Lang, pinned.Moves = msg.English, "+1, *5"
	narrow.Threshold, narrow.Amounts, narrow.Factors = "70..71", "3", "3..4"
	for _, c := range []struct {
		order  app.Order
		model  app.Task
		reason string
	}{
		{classOf(3), edited, "has other rules"},
		{english, model, "the set is in English"},
		{pinned, model, "5 cannot stand in the place of “удвоить”"},
		{narrow, model, "of 10 are in Kucha's"},
	} {
		set, remarks, err := like(t, c.order, c.model)
		if err != nil || len(remarks) != 1 || !strings.Contains(remarks[0].Error(), c.reason) {
			t.Errorf("%s: got %v, %v", c.reason, remarks, err)
		} else if ours := c.order.Count - inOwnWords(set); ours != c.order.Count &&
			!strings.Contains(remarks[0].Error(), fmt.Sprint(" ", ours, " of ")) {
			t.Errorf("%d are in our words, and the warning is %v", ours, remarks[0])
		}
	}
}

// The real statements are not the project's to keep. See docs/reading.md.
func TestRealStatementsGiveAClassInTheirOwnWords(t *testing.T) {
	path := os.Getenv("KUCHA_STATEMENTS")
	if path == "" {
		t.Skip("it is slow; KUCHA_STATEMENTS names the file")
	}
	read, made, kept := 0, 0, 0
	for line := range strings.Lines(string(kit.Must(os.ReadFile(path))(t))) {
		var sample struct{ ID, Text string }
		must(t, json.Unmarshal([]byte(line), &sample))
		models := answered(t, sample.Text)
		if models == nil {
			continue
		}
		set, remarks, err := like(t, classOf(30), models...)
		if read++; err == nil {
			made++
		}
		if err == nil && inOwnWords(set) == 30 && len(remarks) == 0 {
			kept++
		} else {
			t.Log(sample.ID, err, remarks)
		}
	}
	t.Logf("of %d that are read, %d give 30 variants, and %d all in their own words", read, made, kept)
	if kept*100 < read*95 {
		t.Error("fewer than 95% keep their words")
	}
}

func BenchmarkAClassInTheTeachersWords(b *testing.B) {
	models := answered(b, ourStatement)
	for b.Loop() {
		if _, _, err := like(b, classOf(30), models...); err != nil {
			b.Fatal(err)
		}
	}
}

// Kucha's own statements stand in for a teacher's, with every special rule.
func TestEveryFamilyOfPilesIsReworded(t *testing.T) {
	for _, v := range testsets.Generated(t, "all", 14, 5).Variants {
		var text strings.Builder
		blocks := kit.Must(statement.Word(&v, msg.Russian))(t).Blocks(msg.Russian, false)
		must(t, output.Text(&text, doc.Single("", msg.Russian, 0, doc.Section{Blocks: blocks})))
		models := answered(t, text.String())
		if models == nil {
			t.Fatalf("not read:\n%s", &text)
		}
		if set, remarks, err := like(t, classOf(4), models...); err != nil || inOwnWords(set) != 4 {
			t.Errorf("%s: %v, %v", v.Games[0].Family, err, remarks)
		}
	}
}
