package course_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/kind/course"
	"kucha/internal/kind/kinds"
	"kucha/internal/testing/testdocs"
	kit "kucha/internal/testing/testkit"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/minimax"
	"kucha/solver/rules"
	"kucha/templates/report"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

func generated(t *testing.T, r generator.Request) *game.Set {
	set := kit.Must(generator.Generate(t.Context(), r))(t)
	set.Lang = "ru"
	return set
}

// sheetOf is a game of one pile that ends at 33: W1 is 17–32, L1 16, W2 8 and 15, and L2 14.
func sheetOf(t *testing.T, name string) *game.Set {
	task := kit.Task(t, fmt.Sprintf("game = %q\nmoves = '+1, *2'\nend = 'a >= 33'\nstart = 'S'", name))
	one, _, err := generator.Exactly(task, solver.Light)
	if err != nil {
		t.Fatal(err)
	}
	return &game.Set{Lang: "ru", Variants: []game.Variant{*one.Alone()}}
}

func marked(t *testing.T, set *game.Set, typed ...string) checker.Result {
	paper := checker.Paper{Variant: 1, Answers: map[string]game.Cell{}}
	for i, text := range typed {
		paper.Answers[set.Labels()[i]] = game.Cell{Text: text}
	}
	return kit.Must(checker.New(set, checker.Options{}).Mark(paper))(t)
}

func TestKeysOfEachSheet(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"first-steps": "13, 24|17–19|16|15|14",
		"staged":      "17–32|16|8, 15|14|16|8 15|14",
		"gaps":        "33|0|2|1|3|2|24|1|16|8 15|14",
	} {
		if got := strings.Join(solution.KeyTexts(&sheetOf(t, name).Variants[0], msg.Russian), "|"); got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
	}
}

func TestALayerIsReadInAnyNotationAndNeverGuessed(t *testing.T) {
	t.Parallel()
	set := sheetOf(t, "staged")
	for verdict, texts := range map[string][]string{
		"right": {
			"17-32", "17 – 32", "17..32", "17…32", "17, 18, …, 32", "от 17 до 32", "S ≥ 17", "s>16", "17 ≤ S ≤ 32",
			"16<S<33", "[17; 32]", "W1: 17-32", "S = 17-32", "25-32; 17-24", "17, 18-31 и 32", "17-32.",
			"32 31 30 29 28 27 26 25 24 23 22 21 20 19 18 17",
			">16", "≥17", "от 17", "17 и более", "17 и больше", "17+", "с 17 по 32", "с 17 до 32", "[17;33)", "(16; 32]",
			"[17; +∞)", "не менее 17", "больше 16", "17, 18 и далее", "17-19, >19", "17 и больше 17", "17 and above",
		},
		"wrong": {"17 32", "17, 32", "18-32", "17-33", "S > 17", "нет", "17", ">17", "[17;32)", "17 и меньше"},
		"pending": {
			"32-17", "17-", "17...", "(16; 33)", "17-20-32", "S>16 и S<33", "много", "1-999999999", "17/32",
			"07.12", "17.12.26", ">16 и <33", ">16 <33", "больше 16, меньше 33", "от 17 32", "от 17-32", "16<33", "до 32",
			"от 17 и до 32", "с 17",
		},
	} {
		for _, text := range texts {
			mark, got := marked(t, set, text).Marks[0], "wrong"
			if mark.Pending {
				got = "pending"
			} else if mark.Points == 1 {
				got = "right"
			}
			if got != verdict {
				t.Errorf("%q is %s, want %s", text, got, verdict)
			}
		}
	}
}

func TestWhatASpreadsheetMakesOfTwoValuesWaitsAndAnEmptyLayerHasAnAnswer(t *testing.T) {
	t.Parallel()
	own := func(end, start string) *game.Set {
		task := kit.Task(t, fmt.Sprintf("moves = '+2, *2'\nend = %q\nstart = %q", end, start))
		one, _, _ := generator.Exactly(task, solver.Light)
		return &game.Set{Variants: []game.Variant{*kit.Must(generator.ForLesson(course.Staged, one))(t).Alone()}}
	}
	if mark := marked(t, own("a >= 41", "S"), "", "19,2").Marks[1]; !mark.Pending { // L1 is 19 and 20
		t.Errorf("19,2 is marked: %+v", mark)
	}
	if mark := marked(t, sheetOf(t, "staged"), "", "16.0").Marks[1]; mark.Points != 1 {
		t.Errorf("16.0 is not 16: %+v", mark)
	}
	task := kit.Task(t, "game = 'staged'\nmoves = '+1, *2'\nend = 'a + b >= 20'\nstart = '4, S'")
	one, _, err := generator.Exactly(task, solver.Light)
	set := &game.Set{Variants: []game.Variant{*one.Alone()}}
	if err != nil || marked(t, set, "", "Нет").Marks[1].Points != 1 || marked(t, set, "", "7").Marks[1].Points != 0 {
		t.Errorf("an empty L1: %v, %v", one.Answers, err)
	}
	if dash := marked(t, set, "8-15", "—").Marks[1]; !dash.Pending || dash.Lost || !marked(t, set, "8-15").Marks[1].Blank {
		t.Errorf("a dash for an empty layer must wait, and an empty cell must not: %+v", dash)
	}
}

func TestTheThreadIsLostAtTheFirstStageThatFails(t *testing.T) {
	t.Parallel()
	set := sheetOf(t, "staged")
	for typed, want := range map[string]string{
		"17-32|16|8 15|14|16|8 15|14": "",
		"18-32|17|8 15|14|16|8 15|14": "lost-W1",
		"17-32":                       "lost-L1",
		"17-32|16|15|13|16|15|13":     "lost-W2",
		"17-32|16|8 15|14 16":         "lost-L2",
		"17-32|16|8 15|14|9|8 15|14":  "lost-exam",
		"17-32|ой|15":                 "", // until the teacher has looked
	} {
		got := ""
		for _, mark := range marked(t, set, strings.Split(typed, "|")...).Marks {
			got += mark.LostAt()
		}
		if got != want {
			t.Errorf("%s: %q, want %q", typed, got, want)
		}
	}
}

func TestAStoredSheetWithOtherStepsIsRefused(t *testing.T) {
	t.Parallel()
	task := sheetOf(t, "staged").Variants[0].Games[0].Task
	task.Ask = slices.Clone(task.Ask)
	task.Ask[1].Where = "L2" // its words would still ask for L1
	if _, err := kinds.Open(task); err == nil {
		t.Error("it opened")
	}
}

func TestEveryLessonFillsAClassAndItsRetakeKeepsItsForm(t *testing.T) {
	t.Parallel()
	form := func(v game.Variant) (text string) {
		for _, one := range v.Games {
			text += fmt.Sprint(one.Family, one.Difficulty, one.Task.Game, len(one.Answers))
		}
		return text
	}
	var earlier []game.Task
	for _, lesson := range course.Lessons {
		set := generated(t, generator.Request{Count: 35, Seed: 1, Lesson: lesson.Number, Exclude: earlier})
		again := generated(t, generator.Request{Seed: 2, Again: set.Variants[:3]})
		for _, v := range slices.Concat(set.Variants, again.Variants) {
			if form(v) != form(set.Variants[0]) || v.Games[0].Task.Game != lesson.Sheet {
				t.Errorf("lesson %d has %s and %s", lesson.Number, form(v), form(set.Variants[0]))
			}
			for _, one := range v.Games {
				earlier = append(earlier, one.Task)
				if slices.ContainsFunc(one.Answers, func(a game.Answer) bool { return len(a.Values) == 0 }) {
					t.Errorf("lesson %d asks for an empty layer: %v", lesson.Number, one.Answers)
				}
			}
		}
		if pages := testdocs.Inspect(t, lesson.Title, statement.Worksheets(again, 1)); pages > 2*len(again.Variants) {
			t.Errorf("lesson %d: three sheets take %d pages", lesson.Number, pages)
		}
	}
}

func TestAnyGameOfPilesCanBeAskedInSteps(t *testing.T) {
	t.Parallel()
	for _, v := range generated(t, generator.Request{Count: 14, Seed: 1, Lesson: course.Staged, Family: "all"}).Variants {
		blocks := kit.Must(statement.Word(&v, msg.English))(t).Blocks(msg.English, true)
		text := testdocs.Text(t, append(blocks, kit.Must(solution.Of(&v, msg.English, solver.Light, solution.Short))(t)...))
		if !strings.Contains(text, "Layer L2.") || !strings.Contains(text, "(L2).") {
			t.Errorf("%s:\n%s", v.Games[0].Family, text)
		}
	}
}

func TestThePagesSolveWellPosedGames(t *testing.T) {
	t.Parallel()
	for _, lesson := range course.Lessons {
		for _, task := range lesson.Examples {
			key := kit.Must(minimax.Key(kit.Must(rules.Compile(task))(t)))(t)
			if !key.Equal(kit.Key(t, task)) || slices.ContainsFunc(key, func(a game.Answer) bool { return a.Values == nil }) {
				t.Errorf("lesson %d: %v", lesson.Number, key)
			}
		}
		for _, lang := range msg.Languages {
			parts := kit.Must(lesson.Page(lang))(t)
			for _, part := range parts {
				testdocs.Text(t, part)
				if pages := testdocs.Inspect(t, lesson.Title, doc.Single("", lang, 15,
					doc.Section{Placement: doc.OwnPages, Blocks: part})); pages != 1 {
					t.Errorf("lesson %d in %s: a part takes %d pages", lesson.Number, lang, pages)
				}
			}
			if lesson.Number == 1 && len(parts) != 1 {
				t.Errorf("the memo has %d parts", len(parts))
			}
		}
	}
	memo := kit.Must(course.Lessons[0].Page(msg.Russian))(t)[0]
	text := strings.Join(strings.Fields(testdocs.Text(t, memo)), " ")
	for _, want := range []string{
		"Из 4 ходы ведут в 5 (W2) и 8 (W1). Значит, 4 — это L2.", "названия обратные", "ход в W1 бывает и из них",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the memo lacks %q:\n%s", want, text)
		}
	}
}

func programsIn(blocks []doc.Block) (programs []string) {
	for _, block := range blocks {
		if code, ok := block.(doc.Code); ok {
			programs = append(programs, string(code))
		}
	}
	return programs
}

// Python is a third method: the program with the key in its gaps must print the key, and bear the traces out.
func TestPythonAgreesWithTheGapsAndTheTraces(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("skipped: python3 is not installed")
	}
	onPage := programsIn(kit.Must(course.Lessons[2].Page(msg.English))(t)[1])
	script, want := onPage[0], "19: 6\n20: 3 5\n21: 4\n"
	for _, call := range regexp.MustCompile(`(f\(.*?\)) = (\w+)`).FindAllStringSubmatch(onPage[1], -1) {
		script, want = script+"print("+call[1]+")\n", want+call[2]+"\n"
	}
	for _, v := range generated(t, generator.Request{Count: 8, Seed: 1, Lesson: 3, Family: "exam"}).Variants {
		told, key := kit.Must(statement.Word(&v, msg.English))(t), v.Key()
		program := programsIn(told.Rules)[0]
		for i, letter := range "ABCDEF" {
			gap := "__" + string(letter) + "__"
			if !strings.Contains(program, gap) {
				t.Errorf("no %s in\n%s", gap, program)
			}
			program = strings.ReplaceAll(program, gap, msg.Join(key[i].Values, ""))
		}
		call := func(question int) string {
			return regexp.MustCompile(`f\(.*?\)`).FindString(told.Questions[question].Blocks[0].(doc.Paragraph).Text)
		}
		script += program + "print(min(m for m in range(9) if " + call(7) + "))\n" +
			"inner, seen = f, set()\n" +
			"def f(*p):\n    value = inner(*p)\n    if value and p[-1] == 1: seen.add(sum(p[:-1]))\n    return value\n" +
			call(6) + "\nprint(*sorted(seen))\n"
		for _, answer := range key[8:] {
			want += answer.Label + ": " + msg.Join(answer.Values, " ") + "\n"
		}
		want += msg.Join(key[7].Values, " ") + "\n" + msg.Join(key[6].Values, " ") + "\n"
	}
	python := exec.Command("python3", "-X", "utf8", "-")
	python.Stdin = strings.NewReader(script)
	if got, err := python.CombinedOutput(); err != nil || strings.ReplaceAll(string(got), "\r", "") != want {
		t.Errorf("%v: got\n%s\nwant\n%s", err, got, want)
	}
}

func TestStoredSheetsOpenWithTheirKeys(t *testing.T) {
	t.Parallel()
	stored := kit.Must(os.ReadFile(kit.Data(t, "stored", "course.json")))(t)
	for _, v := range kit.Must(game.ReadSet(bytes.NewReader(stored)))(t).Variants {
		opened := kit.Must(kinds.OfVariant(&v, 0))(t)
		if key := kit.Must(opened.Solver(solver.Light).Key())(t); !key.Equal(v.Key()) {
			t.Errorf("%s: %v, stored %v", v.Games[0].Task.Game, key, v.Key())
		}
	}
}

func TestTheAdviceOnAnUnreadableLayerSuggestsARange(t *testing.T) {
	t.Parallel()
	set := sheetOf(t, "staged")
	result := marked(t, set, "(16; 33)")
	text := kit.Must(report.MarkTexts(set, &result, msg.Russian))(t)[0]
	if !strings.Contains(text.Note, "7–10") || !strings.Contains(text.ForPupil, "7–10") {
		t.Errorf("%+v", text)
	}
}
