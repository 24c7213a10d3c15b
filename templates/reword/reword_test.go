package reword_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/templates/reword"
)

const (
	opening  = "Петя и Ваня играют в игру. "
	question = "Найдите наименьшее S, при котором Петя выигрывает вторым ходом при любой игре Вани," +
		" но не может выиграть первым."
	start   = " Вначале в куче S камней."
	toFifty = " Игра кончается, когда камней станет не менее 50." + start
)

func read(t testing.TB, text string) game.Task {
	t.Helper()
	statements := kit.Must(reader.Read(text))(t)
	if len(statements) != 1 || !statements[0].Whole() {
		t.Fatalf("%s\nis not read: %+v", text, statements)
	}
	return statements[0].Task
}

func bare(task game.Task) game.Task {
	task.Text, task.Ask = "", append([]game.Question(nil), task.Ask...)
	for i := range task.Ask {
		task.Ask[i].Text = ""
	}
	return task
}

func tell(t testing.TB, model, task game.Task) (game.Task, error) {
	t.Helper()
	key := kit.Must(kit.Must(kinds.Open(task))(t).Solver(solver.Full).Key())(t)
	return kit.Must(reword.New(model))(t).Tell(bare(task), key)
}

// versions makes two texts of one with choices in it: "{old|new}".
func versions(pattern string) (old, now string) {
	for pattern != "" {
		same, rest, _ := strings.Cut(pattern, "{")
		choice, rest, _ := strings.Cut(rest, "}")
		first, second, _ := strings.Cut(choice, "|")
		old, now, pattern = old+same+first, now+same+second, rest
	}
	return old, now
}

// Each text is turned into its other version, and back.
func TestNumbersAndTheirWordsAreReplaced(t *testing.T) {
	t.Parallel()
	data := string(kit.Must(os.ReadFile("testdata/versions.txt"))(t))
	for _, entry := range strings.Split(data, "\n\n")[1:] {
		name, pattern, _ := strings.Cut(entry, "\n")
		pattern = strings.ReplaceAll(pattern, "\n", " ")
		old, now := versions(opening + pattern + "\n" + question)
		t.Run(name, func(t *testing.T) {
			for _, pair := range [][2]string{{old, now}, {now, old}} {
				want := read(t, pair[1])
				if told, err := tell(t, read(t, pair[0]), want); err != nil || told.Text != want.Text {
					t.Errorf("%v\n got: %s\nwant: %s", err, told.Text, want.Text)
				}
			}
		})
	}
}

func TestAQuestionsOwnStartIsReplaced(t *testing.T) {
	t.Parallel()
	old, now := versions(opening + "Перед ними две кучи камней. За ход можно добавить в любую" +
		" кучу 1 камень или удвоить её." +
		" Игра кончается, когда в кучах вместе будет не менее {50|70} камней.\n" +
		"Задание 19. Игра начинается из позиции ({7|9}, S). " + question + "\n" +
		"Задание 20. Игра начинается из позиции ({5|7}, S). " + question)
	want := read(t, now)
	told := kit.Must(tell(t, read(t, old), want))(t)
	if told.Text != want.Text || told.Ask[0].Text != want.Ask[0].Text || told.Ask[1].Text != want.Ask[1].Text {
		t.Errorf("got %+v", told)
	}
}

func TestAnExampleMovesWhenItMust(t *testing.T) {
	t.Parallel()
	const moves = "За ход можно добавить {1 камень|5 камней} или удвоить число камней. "
	for name, c := range map[string]struct{ pattern, want string }{
		"two moves would give one pile": {
			moves + "{Например, из 5 камней можно получить 6 или 10 камней.|}" + toFifty,
			"из 6 камней можно получить 11 или 12 камней",
		},
		"it would show the answer, 12": {
			"За ход можно добавить 1 камень или удвоить число камней. {Например, из 11 камней можно" +
				" получить 12 или 22 камня.|}" +
				" Игра кончается, когда камней станет не менее {90|50}." + start,
			"из 10 камней можно получить 11 или 20 камней",
		},
		"the game would be over": {
			"За ход можно убрать 2 камня или 3 камня. {Например, из 15 камней можно получить 13 или 12 камней.|}" +
				" Игра кончается, когда камней станет не более {5|20}." + start,
			"из 24 камней можно получить 22 или 21 камень",
		},
	} {
		old, now := versions(opening + c.pattern + "\n" + question)
		if told, err := tell(t, read(t, old), read(t, now)); err != nil || !strings.Contains(told.Text, c.want) {
			t.Errorf("%s: %v, %s", name, err, told.Text)
		}
	}
}

func TestWhatCannotBeSaidIsRefused(t *testing.T) {
	t.Parallel()
	const adding = "За ход можно добавить 1 камень или "
	for _, c := range []struct{ want, pattern string }{
		{"reword.no_form", adding + "{удвоить число камней|увеличить число камней в 5 раз}." + toFifty},
		{"reword.other_moves", adding + "{удвоить число камней|добавить 7 камней}." + toFifty},
		{"reword.no_form", "Перед ними куча бирюлек. За ход можно добавить {5 бирюлек|3 камня} или удвоить кучу." + toFifty},
		{"reword.other_game", "За ход можно убрать 1 камень или " +
			"{убрать половину камней, если их число чётно|уменьшить число камней втрое, если оно кратно 3}." +
			" Игра кончается, когда камней станет не более 5." + start},
	} {
		old, now := versions(opening + c.pattern + "\n" + question)
		if told, err := tell(t, read(t, old), read(t, now)); !errors.Is(err, msg.New(c.want)) || told.Text != "" {
			t.Errorf("%s: got %v, %q", c.pattern, err, told.Text)
		}
	}
}

const plain = opening + "За ход можно добавить 1 или 2 камня или удвоить число камней." + toFifty

func TestATextMustBeItsTask(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		want  string
		spoil func(*game.Task)
	}{
		{"reword.other_rules", func(task *game.Task) { task.End = "a >= 51" }},
		{"reword.other_rules", func(task *game.Task) { task.Vary[0].Range = "3..49" }},
		{"reword.other_question", func(task *game.Task) { task.Ask[0].Where = "L2" }},
		{"reword.unread", func(task *game.Task) { task.Text += " По средам Петя ходит дважды." }},
		{"reword.no_statement", func(task *game.Task) { task.Text, task.Ask[0].Text = "Add 1 to S.", "Find it." }},
	} {
		task := read(t, plain+"\n"+question)
		c.spoil(&task)
		if _, err := reword.New(task); !errors.Is(err, msg.New(c.want)) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestOnlyTheStatementIsKept(t *testing.T) {
	t.Parallel()
	task := read(t, plain+"\n"+question+"\nЗадание 20. "+question)
	task.Title, task.Text = "Сборник, № 4123", "№ 4123 (И. Иванов)\n"+plain
	task.Ask[0].Text, task.Ask[0].Answer = question+"\nОтвет: 12", []int64{12}
	task.Ask[1].Text = "Для игры, описанной в задании № 4123, н" + strings.TrimPrefix(question, "Н")
	m := kit.Must(reword.New(task))(t)
	if got := m.Task; got.Text != plain || got.Ask[0].Text != question || got.Title != "" || got.Ask[0].Answer != nil ||
		!strings.Contains(got.Ask[1].Text, "в задании 19, найдите") || !m.Trimmed {
		t.Errorf("got %+v", got)
	}
}

func TestKeysMayBeSpeltOtherwiseAndTextsBeMissing(t *testing.T) {
	t.Parallel()
	model := kit.Task(t, "text = '"+plain+"'\nmoves = ['*2', '+1..2']\nend = 'a > 49'\nstart = 'S'")
	m := kit.Must(reword.New(model))(t)
	if m.Trimmed || len(m.Task.Moves) != 3 || len(m.Task.Ask) != 3 {
		t.Fatalf("got %+v", m)
	}
	task := bare(m.Task)
	task.Moves = game.ShortMoves("*3, +1, +4")
	told := kit.Must(tell(t, model, task))(t)
	if !strings.Contains(told.Text, "добавить 1 или 4 камня или утроить") || told.Ask[0].Text != "" {
		t.Errorf("got %+v", told)
	}
}

func TestAModelWithAnUnknownRuleIsRefused(t *testing.T) {
	model := read(t, opening+"За ход можно добавить один камень или удвоить кучу."+toFifty+" "+question)
	kit.Must(reword.New(model))(t)
	model.Options = []game.Option{{Name: "tax", Value: "1"}}
	if _, err := reword.New(model); !errors.Is(err, msg.New("reword.unknown_rule")) {
		t.Errorf("got %v", err)
	}
}
