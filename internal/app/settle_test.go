package app_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/store/taskfile"
	kit "kucha/internal/testing/testkit"
	"kucha/templates/reword"
	"kucha/templates/settle"
)

const (
	knownMoves = "За один ход игрок может добавить в кучу один камень или увеличить количество камней в куче в два раза."
	knownEnd   = "Игра завершается, когда количество камней в куче становится не менее 29."
	knownAsk   = "Найдите минимальное значение S, при котором Петя может выиграть своим первым ходом."
	knownGame  = "Петя и Ваня играют в игру с кучей камней. Первый ход делает Петя.\n" + knownMoves + " " + knownEnd +
		" В начальный момент в куче было S камней, 1 ≤ S ≤ 28.\n" + knownAsk
)

func readOne(t *testing.T, text string, choices ...string) app.Reading {
	t.Helper()
	return kit.Must(app.ReadStatements(t.Context(), "", text, app.Light, choices...))(t)[0]
}

func TestAChoiceSettlesASentence(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		old, words, means, key string
		// threshold and factor say whether a game with another one can be told in the same words.
		threshold, factor bool
	}{
		{"", "Проигравший потом моет посуду.", "", "[15]", true, true},
		{"", "Бабушка советует запомнить число 29.", "", "[15]", false, true},
		{"", "В бабушкину шкатулку помещается всего 40 камней.", "не более 40", "[15]", true, false},
		{knownMoves, "Своим ходом игрок ухитряется добавить 1 камешек либо удвоить горку.", "в 2 раза", "[15]", true, false},
		{knownEnd, "Забава кончается, едва наберётся хотя бы 29 штук.", "не менее 29", "[15]", false, true},
		{knownMoves, "В свою очередь каждый подкидывает 1 камешек либо делает горку вдвое выше.",
			"в 2 раза", "[15]", true, false},
		{knownEnd, "Как только наберётся 29 камней или сверх того, партии конец.", "не менее 29", "[15]", false, true},
		{"", "На двоих у ребят припасено 40 камней.", "не более 40", "[15]", true, false},
		{knownAsk, "Укажите наибольшее S, при котором Ваня ликует, выиграв благодаря неудачному ходу Пети.",
			"максимальное значение S, при котором Ваня выиграл", "[27]", true, true},
	} {
		text := strings.Replace(knownGame, knownEnd, knownEnd+" "+c.words, 1)
		if c.old != "" {
			text = strings.Replace(knownGame, c.old, c.words, 1)
		}
		var choice string
		unsettled := readOne(t, text)
		for _, d := range unsettled.Doubts() {
			for _, o := range d.Options {
				if fits := strings.Contains(o.Means.Russian, c.means); fits && choice == "" {
					choice = o.Choice
				}
			}
		}
		if unsettled.Solved != nil || choice == "" {
			t.Errorf("%s: offered %v", c.words, unsettled.Doubts())
			continue
		}
		r := readOne(t, text, choice)
		if r.Solved == nil || fmt.Sprint(r.Solved.Answers[0].Values) != c.key {
			t.Errorf("%s: settled as %+v, it has %v %v", c.words, r.Settled, r.Unread, r.Problems)
			continue
		}
		task := kit.Must(game.Parse(taskfile.Marshal(r.Task)))(t)
		if kept := task.Text + "\n" + task.Ask[0].Text; !slices.Equal(strings.Fields(kept), strings.Fields(text)) {
			t.Errorf("the words have become %s", kept)
		}
		if warning, fault := reword.Audit(task, r.Solved.Answers); errors.Join(warning, fault) != nil {
			t.Errorf("%s: the audit says %v, %v", c.words, warning, fault)
		}
		model := kit.Must(reword.New(task))(t)
		higher, tripled := model.Task, model.Task
		higher.End, higher.Vary = "a >= 31", []game.Unknown{{Name: "S", Range: "1..30"}}
		tripled.Moves = game.ShortMoves("+1, *3")
		if _, fault := reword.Audit(with(task, higher), kit.Key(t, higher)); fault == nil {
			t.Errorf("%s: another threshold passes the audit", c.words)
		}
		for i, other := range []game.Task{higher, tripled} {
			told, err := model.Tell(other, kit.Key(t, other))
			if can := []bool{c.threshold, c.factor}[i]; can && !strings.Contains(told.Text+told.Ask[0].Text, c.words) ||
				!can && task.Allow == "" && !errors.Is(err, msg.New("settle.fixed_number")) {
				t.Errorf("%s: game %d is told as %q: %v", c.words, i, told.Text, err)
			}
		}
	}
}

// with is a task in its own words, and with the end of another.
func with(task, other game.Task) game.Task {
	task.End, task.Vary = other.End, other.Vary
	return task
}

func TestOwnWordsAndAllAtOnce(t *testing.T) {
	t.Parallel()
	text := strings.Replace(knownGame, knownEnd, "Дальше 28 копить незачем. Пьют чай. Проигравший потом моет посуду.", 1)
	own := readOne(t, text).Doubts()[0].Tag() + "=" + knownEnd
	half := readOne(t, text, own)
	if half.Solved != nil {
		t.Error("there are answers while sentences are unsettled")
	}
	if r := readOne(t, text, own, half.NoneMatters()); r.Solved == nil || len(r.Task.Settled) != 3 {
		t.Errorf("got %+v, unread %v", r.Task, r.Unread)
	}
}

func TestOneUnknownMoveLeavesTheOthersInTheForm(t *testing.T) {
	t.Parallel()
	text := strings.Replace(knownGame, "один камень или", "один камень, или возвести кучу в квадрат, или", 1)
	if task := readOne(t, text).ForForm(); fmt.Sprint(task.Moves) != fmt.Sprint(game.ShortMoves("+1, *2")) {
		t.Errorf("the form gets %v", task.Moves)
	}
}

func TestAQuestionWithMoreValuesThanItSaysKeepsItsCondition(t *testing.T) {
	t.Parallel()
	text := strings.Replace(knownGame, knownAsk, "Найдите значение S, при котором Петя выигрывает вторым ходом.", 1)
	var offered []string
	for _, o := range readOne(t, text).Doubts()[0].Options[:4] {
		r := readOne(t, text, o.Choice)
		offered = append(offered, fmt.Sprint(r.Task.Ask[0].Find, " ", r.Task.Ask[0].Where, r.Solved.Answers[0].Values))
	}
	if want := []string{"any W2[7 13]", "min W2[7]", "max W2[13]", "all W2[7 13]"}; !slices.Equal(offered, want) {
		t.Errorf("got %v, want %v", offered, want)
	}
}

func TestAQuestionCannotBeSaidToChangeNothing(t *testing.T) {
	t.Parallel()
	r := readOne(t, knownGame+" Удачи всем желаем мы.\n21. С какого самого маленького S Ваня дожмёт Петю за два хода?")
	question := r.Doubts()[1]
	isNothing := func(o settle.Option) bool { return o.Means.Russian == "" }
	if r.NoneMatters() != "" || len(question.Options) == 0 || slices.ContainsFunc(question.Options, isNothing) {
		t.Errorf("offered %q and %v", r.NoneMatters(), question.Options)
	}
}

func TestOneTypedWordIsAMeaning(t *testing.T) {
	t.Parallel()
	text := knownGame + " Проигравший потом моет посуду."
	choice := readOne(t, text).Doubts()[0].Tag() + "=поддавки"
	if r := readOne(t, text, choice); r.Solved != nil || !app.Used(choice, []app.Reading{r}) {
		t.Errorf("settled as %v", r.Settled)
	}
}
