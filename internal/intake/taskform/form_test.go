package taskform_test

import (
	"errors"
	"net/url"
	"reflect"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/taskform"
	kit "kucha/internal/testing/testkit"
	"kucha/solver/rules"
)

const asked = "&find19=min&where19=L1"

func form(t *testing.T, query string) *taskform.Form {
	return taskform.New(kit.Must(url.ParseQuery(query))(t))
}

func TestFieldsAreWrittenAsATaskFileHasThem(t *testing.T) {
	for query, toml := range map[string]string{
		"piles=1&op1=add&amount1=1…3&which1=b&op2=pass&limit=1 000&winner=misere": `moves = ["+1..3", "pass once"]
			end = "a >= 1000"
			last_wins = false
			start = "S"`,
		"piles=2&pile1=7&op1=up&amount1=2&which1=larger&subject=product&compare=le&limit=20&allow=odd&no_repeat=own": `
			moves = ["larger: /2 up"]
			end = "a * b <= 20"
			allow = "(a + b) % 2 == 1"
			no_repeat = "own"
			start = "7, S"`,
		"piles=2&pile1=7&op1=other&subject=max&limit=40&winner=bounded&upper=60&from=5": `moves = ["+other"]
			end = "max(a, b) >= 40"
			last_wins = "max(a, b) <= 60"
			start = "7, S"
			vary = { S = "5..39" }`,
	} {
		want := kit.Task(t, toml+"\n[ask.19]\nfind = 'min'\nwhere = 'L1'")
		if got, err := form(t, query+asked).Task(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v, %v\nwant %+v", query, got, err, want)
		}
	}
}

func TestAFaultyFieldIsRefused(t *testing.T) {
	for query, key := range map[string]string{
		"op1=add&amount1=1&limit=a*2" + asked:                "own.whole",
		"op1=add&amount1=1..&limit=9" + asked:                "own.amount",
		"op1=none&limit=9" + asked:                           "own.no_moves",
		"op1=add&amount1=1&limit=9&find19=none":              "own.no_questions",
		"op1=add&amount1=1&compare=unchosen" + asked:         "paste.choose_end",
		"op1=add&amount1=1&limit=9&find19=unchosen":          "paste.choose",
		"op1=add&amount1=1&op2=square&limit=9" + asked:       "web.bad_form",
		"op1=add&amount1=1&limit=9&winner=nobody" + asked:    "web.bad_form",
		"op1=add&amount1=1&limit=9&read=half+a+task" + asked: "web.bad_form",
	} {
		if _, err := form(t, query).Task(); !errors.Is(err, msg.New(key)) {
			t.Errorf("%s: got %v, want %s", query, err, key)
		}
	}
}

func TestOnlyAGameThatCannotTurnBackIsStoppedAtItsGoal(t *testing.T) {
	const hundred = "op1=add&amount1=1..9&compare=eq&limit=100&allow=even" + asked
	f := form(t, hundred)
	if task, can := f.StoppedAtGoal(kit.Must(f.Task())(t)); !can || task.Allow != "a <= 100 and (a) % 2 == 0" {
		t.Errorf("got %q, %v", task.Allow, can)
	}
	f = form(t, hundred+"&op2=take&amount2=1")
	if _, can := f.StoppedAtGoal(kit.Must(f.Task())(t)); can {
		t.Error("a game with a move back was stopped")
	}
}

func TestARuleWithoutFieldsIsOfferedAsRead(t *testing.T) {
	f := taskform.New(taskform.Fill(kit.Task(t, `moves = ["+1", { to = "a * 3 + 1", if = "a % 2 == 1" }]
		end = "a >= 50"
		start = "S"`)))
	options := f.Options("op", "2")
	if last := options[len(options)-1]; last.Value != "read" || f.AsRead("op", "2") != "→ a * 3 + 1; a % 2 == 1" {
		t.Errorf("the last choice is %v", last)
	}
	if len(f.Options("op", "1")) != len(options)-1 || f.AsRead("op", "1") != "" {
		t.Error("a move that the fields hold is offered as read too")
	}
}

func TestTheFormLosesNoRuleOfAStatement(t *testing.T) {
	byLabel := func(t game.Task) map[string]game.Question {
		all := map[string]game.Question{}
		for _, q := range t.Ask {
			all[q.Label] = q
		}
		return all
	}
	tasks := 0
	for _, published := range kit.Published(t, "*") {
		task := published.Task
		if task.Ask == nil || task.End == "" {
			continue
		}
		task.Title, task.Text, task.Game = "", "", ""
		for i := range task.Ask {
			task.Ask[i].Text, task.Ask[i].Answer = "", nil
		}
		back, err := taskform.New(taskform.Fill(task)).Task()
		if back.Vary == nil && task.Vary != nil { // the natural range is left blank
			back.Vary = kit.Must(rules.Compile(back))(t).Task.Vary
		}
		sameQuestions := reflect.DeepEqual(byLabel(task), byLabel(back))
		if back.Ask = task.Ask; err != nil || !sameQuestions || !reflect.DeepEqual(back, task) {
			t.Errorf("%s: %+v comes back as %+v, %v", published.Name, task, back, err)
		}
		tasks++
	}
	if tasks < 100 {
		t.Errorf("only %d tasks were tried", tasks)
	}
}
