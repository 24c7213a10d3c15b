// Package testkit holds what the tests of several packages share.
package testkit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kucha/game"
	"kucha/solver/rules"
)

// Data is the path of a file under testdata/.
func Data(tb testing.TB, parts ...string) string {
	tb.Helper()
	dir, err := os.Getwd()
	for ; err == nil && filepath.Dir(dir) != dir; dir = filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return filepath.Join(append([]string{dir, "testdata"}, parts...)...)
		}
	}
	tb.Fatal("the tests must run inside the module")
	return ""
}

// Named is a task with the name of its file.
type Named struct {
	Name string
	game.Task
}

// Published reads the published tasks whose names match the pattern.
func Published(tb testing.TB, pattern string) []Named {
	tb.Helper()
	paths, _ := filepath.Glob(Data(tb, "published", pattern+".toml"))
	if len(paths) == 0 {
		tb.Fatalf("no published task matches %s", pattern)
	}
	tasks := make([]Named, len(paths))
	for i, path := range paths {
		task := Must(game.Parse(Must(os.ReadFile(path))(tb)))(tb)
		tasks[i] = Named{strings.TrimSuffix(filepath.Base(path), ".toml"), task}
	}
	return tasks
}

// Game compiles the TOML of a task.
func Game(tb testing.TB, toml string) *rules.Game {
	tb.Helper()
	return Must(rules.Compile(Task(tb, toml)))(tb)
}

// Must unwraps a result or ends the test: Must(f())(t).
func Must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

// Golden compares text with a file under testdata/golden. KUCHA_UPDATE=1 rewrites the file.
func Golden(tb testing.TB, name, got string) {
	tb.Helper()
	path := Data(tb, "golden", name)
	if os.Getenv("KUCHA_UPDATE") != "" {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			tb.Fatal(err)
		}
	}
	want := strings.Split(string(Must(os.ReadFile(path))(tb)), "\n")
	for i, line := range strings.Split(got+"\n<end>", "\n") {
		want = append(want, "<end>")
		if line != want[i] {
			tb.Fatalf("%s, line %d:\n got %s\nwant %s", name, i+1, line, want[i])
		}
	}
}
