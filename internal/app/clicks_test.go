package app_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kucha/internal/app"
	kit "kucha/internal/testing/testkit"
)

// afterChoices gives the answers to a text if it has them all, and else the choices that are offered.
func afterChoices(t *testing.T, text string, made []string) (answers [][]int64, offered []string) {
	readings, _ := app.ReadStatements(t.Context(), "", text, app.Light, made...) // a text with no task has neither
	for _, r := range readings {
		if r.Solved != nil {
			for _, answer := range r.Solved.Answers {
				answers = append(answers, answer.Values)
			}
			if fault := r.Solved.CheckText(); fault != nil && made != nil {
				t.Errorf("after %v the text fails its audit: %v", made, fault)
			}
			continue
		}
		if len(made) == 2 {
			return nil, nil
		}
		if all := r.NoneMatters(); all != "" {
			offered = append(offered, all)
		}
		if left := len(r.Unread); len(made) == 1 && left > 2 || left > 2 && len(r.Task.Moves) == 0 && len(r.Task.Ask) == 0 {
			return nil, offered // too much is left for the search to be worth its time
		}
		for _, d := range r.Doubts() {
			for _, o := range d.Options {
				offered = append(offered, o.Choice)
			}
		}
		return nil, offered
	}
	return answers, nil
}

// fewestClicks is how many offered choices lead to the answers, for a teacher who makes the right ones; 3 is "more".
func fewestClicks(t *testing.T, text string, want [][]int64) int {
	for queue := [][]string{nil}; len(queue) > 0; queue = queue[1:] {
		answers, offered := afterChoices(t, text, queue[0])
		if answers != nil && fmt.Sprint(answers) == fmt.Sprint(want) {
			return len(queue[0])
		}
		for _, choice := range offered {
			queue = append(queue, append(slices.Clip(queue[0]), choice))
		}
	}
	return 3
}

func TestClicksOnRealStatements(t *testing.T) {
	files := filepath.SplitList(os.Getenv("KUCHA_STATEMENTS"))
	if len(files) == 0 {
		t.Skip("KUCHA_STATEMENTS names no file")
	}
	for _, file := range files {
		clicks := map[string]*[4]int{"read": {}, "either": {}}
		for line := range strings.Lines(string(kit.Must(os.ReadFile(file))(t))) {
			var sample struct {
				ID, Text, Expect string
				Answers          [][]int64
			}
			if err := json.Unmarshal([]byte(line), &sample); err != nil {
				t.Fatal(err)
			}
			if counts := clicks[sample.Expect]; counts != nil {
				n := fewestClicks(t, sample.Text, sample.Answers)
				if counts[n]++; n > 0 {
					t.Log(sample.ID, sample.Expect, n)
				}
			}
		}
		t.Logf("%s by 0, 1, 2 and more clicks: read %v, either %v", file, *clicks["read"], *clicks["either"])
	}
}
