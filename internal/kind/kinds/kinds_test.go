package kinds_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/kind/kinds"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
)

// A function that a kind forgets to fill in would be a feature lost in silence.
func TestWhatEachKindCanDo(t *testing.T) {
	for task, want := range map[string]string{
		"moves = '+1, *2'\nend = 'a >= 40'\nstart = 'S'": "Problem GivesAway Guide",
		"game = 'take-away'\nstart = 21\nsteps = '1..3'": "DeadEnd Layers Trees OffersSpreadsheet Problem GivesAway",
		"game = 'rooks'\nsize = 4": "Audit DeadEnd Luck Layers ShortSolution Trees Hints " +
			"Program Spreadsheet OffersSpreadsheet",
	} {
		var lacks []string
		s := kit.Must(kinds.Open(kit.Task(t, task)))(t).Solver(solver.Light)
		for field, function := range reflect.ValueOf(s).Fields() {
			if function.IsNil() {
				lacks = append(lacks, field.Name)
			}
		}
		if got := strings.Join(lacks, " "); got != want {
			t.Errorf("%s\nlacks %s, want %s", task, got, want)
		}
	}
}

func TestNamesAreNotShared(t *testing.T) {
	var games []string
	for _, k := range kinds.All {
		games = append(games, k.Games...)
	}
	for _, names := range [][]string{games, kinds.Selectors()} {
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) != len(names) {
			t.Errorf("a name repeats in %v", names)
		}
	}
	for _, selector := range kinds.Selectors() {
		if len(kinds.Selected(selector)) == 0 {
			t.Errorf("%s selects nothing", selector)
		}
	}
}

func TestAnUnknownGameOrKeyIsRefusedByName(t *testing.T) {
	for want, task := range map[string]game.Task{
		"rooks":  {Game: "roks"},
		"corner": {Game: "corner-rook", Options: []game.Option{{Name: "cornr", Value: "h8"}}},
	} {
		if _, err := kinds.Open(task); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v", task, err)
		}
	}
}
