// Package testsets gives tests generated tasks. It is apart from testkit
// so that the generator's own tests can use that.
package testsets

import (
	"context"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
)

// Generated makes a set of a family or group in Russian.
func Generated(tb testing.TB, family string, count int, seed int64) *game.Set {
	tb.Helper()
	request := generator.Request{Count: count, Seed: seed, Family: family}
	set := kit.Must(generator.Generate(context.Background(), request))(tb)
	set.Lang = "ru"
	return set
}

// EveryKind is the published tasks and a few variants of each family at each level.
func EveryKind(tb testing.TB, each int) []kit.Named {
	tb.Helper()
	tasks := kit.Published(tb, "*")
	for seed, level := range []string{"easy", "exam", "hard"} {
		count := each * len(kinds.Families())
		request := generator.Request{Count: count, Seed: int64(seed), Family: "all,lesson", Difficulty: level}
		for _, v := range kit.Must(generator.Generate(context.Background(), request))(tb).Variants {
			g := v.Games[0]
			tasks = append(tasks, kit.Named{Name: g.Family + " " + string(kit.Must(g.Task.MarshalJSON())(tb)), Task: g.Task})
		}
	}
	return tasks
}
