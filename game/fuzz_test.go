package game_test

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/rules"
)

// FuzzTaskFile wants any bytes to end in a worded refusal, or in a task that keeps its meaning in set.json.
func FuzzTaskFile(f *testing.F) {
	f.Add([]byte(sample))
	seeds := []string{"fipi-demo-2026", "polyakov-085", "polyakov-103", "polyakov-120", "polyakov-131", "lesson-divisors"}
	for _, name := range seeds {
		f.Add(kit.Must(os.ReadFile(kit.Data(f, "published", name+".toml")))(f))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		task, err := game.Parse(data)
		var g *rules.Game
		if err == nil {
			g, err = rules.Compile(task)
		}
		if err == nil {
			var back game.Task
			if err := json.Unmarshal(kit.Must(json.Marshal(g.Task))(t), &back); err != nil || !reflect.DeepEqual(back, g.Task) {
				t.Fatalf("%+v reads back as %+v, %v", g.Task, back, err)
			}
			_, err = solver.New(g, solver.Light).Audit()
		}
		var worded *msg.Text
		if err != nil && (!errors.As(err, &worded) || msg.English.T(worded.Key) == "‹"+worded.Key+"›") {
			t.Fatalf("the refusal is not from the catalogue: %v", err)
		}
	})
}
