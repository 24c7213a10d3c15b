package game_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
)

func TestTasksAndSetsSurviveJSON(t *testing.T) {
	set := &game.Set{Seed: -7, Title: "\"11А\"\\\n<😀>", Lang: "ru", Bank: true}
	for i, task := range append(kit.Published(t, "*"), kit.Named{Task: kit.Must(game.Parse([]byte(sample)))(t)}) {
		var back game.Task
		written := kit.Must(json.Marshal(task.Task))(t)
		if err := json.Unmarshal(written, &back); err != nil || !reflect.DeepEqual(back, task.Task) {
			t.Errorf("%s: got %+v, %v", task.Name, back, err)
		}
		v := game.Variant{Number: i + 1, Student: "Ёлкин И."}
		v.Games = []game.Game{{Family: "custom", Difficulty: "exam", Task: task.Task}}
		for _, q := range task.Ask {
			v.Games[0].Answers = append(v.Games[0].Answers, game.Answer{Label: q.Label, Values: append([]int64{}, q.Answer...)})
		}
		set.Variants = append(set.Variants, v)
	}
	set.Seal()
	var file bytes.Buffer
	if err := set.WriteJSON(&file); err != nil {
		t.Fatal(err)
	}
	if back := kit.Must(game.ReadSet(&file))(t); !reflect.DeepEqual(back, set) {
		t.Error("the set reads back differently")
	}
	code := set.Code
	set.Variants[3].Games[0].Task.End += " + 1"
	if set.Seal(); set.Code == code {
		t.Error("the code does not depend on the tasks")
	}
}

const variant = `{"number": 1, "task": {"moves": ["+4", "*2"], "end": "a >= 133", "start": "S"}, ` +
	`"answers": {"19": [29], "20": [28, 48], "21": [44]}}`

func setOf(variants ...string) string {
	return `{"format": 1, "seed": 7, "variants": [` + strings.Join(variants, ",") + `]}`
}

func TestASetNeedsOnlyTheFixedFields(t *testing.T) {
	set := kit.Must(game.ReadSet(strings.NewReader("\ufeff" + setOf(strings.Replace(variant, "1", "5", 1), variant))))(t)
	byNumber := set.Variant(5) == &set.Variants[1] && set.Variant(2) == nil
	if set.Code == "" || !byNumber || strings.Join(set.Labels(), " ") != "19 20 21" {
		t.Errorf("got %+v", set)
	}
}

func TestBadSets(t *testing.T) {
	for text, key := range map[string]string{
		setOf(variant)[:50]:     "set.broken",
		`{"format": 3}`:         "set.newer",
		`{}`:                    "set.not_a_set",
		setOf():                 "set.not_a_set",
		setOf(variant, variant): "set.bad_variant",
		setOf(strings.Replace(variant, `"21"`, `"22"`, 1)):   "set.bad_variant",
		setOf(strings.Replace(variant, `"end"`, `"ned"`, 1)): "task.unknown_key",
	} {
		if _, err := game.ReadSet(strings.NewReader(text)); !errors.Is(err, msg.New(key)) {
			t.Errorf("%s: got %v, want %s", text, err, key)
		}
	}
}
