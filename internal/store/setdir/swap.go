package setdir

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/robustio"
)

// What a stage holds.
const (
	incoming = "new"
	outgoing = "old"
	// planFile lists the moves of a swap, for as long as they may be half done.
	planFile = "plan.json"
)

// rename tries again for two seconds on Windows, where an antivirus or a viewer may hold the file.
var rename = robustio.Rename

// A move has paths within the set's folder, which may be renamed or copied before the swap is finished.
type move struct{ From, To string }

func (s stage) home() string { return filepath.Dir(string(s)) }

// within is the path, from the set's folder, of a file in a part of the stage.
func (s stage) within(part, name string) string {
	return filepath.Join(filepath.Base(string(s)), part, name)
}

func (s stage) carryOut(m move) error {
	from, to := filepath.Join(s.home(), m.From), filepath.Join(s.home(), m.To)
	err := os.MkdirAll(filepath.Dir(to), 0o777)
	if err == nil {
		err = rename(from, to)
	}
	return blame(filepath.Join(s.home(), filepath.Base(m.From)), err)
}

// isDue relies on no move of a plan replacing a file.
func (s stage) isDue(m move) bool {
	return exists(filepath.Join(s.home(), m.From)) && !exists(filepath.Join(s.home(), m.To))
}

// swap makes all the moves or, if a file is held by another program, none.
func (s stage) swap(plan []move) error {
	text, _ := json.Marshal(plan) // strings cannot fail
	if err := os.WriteFile(s.path(planFile), text, 0o666); err != nil {
		_ = s.dropPlan()
		return blame(s.home(), err)
	}
	for i, m := range plan {
		if err := s.carryOut(m); err != nil {
			s.undo(plan[:i])
			for _, m := range plan {
				if folder := filepath.Dir(m.To); folder != "." {
					_ = os.Remove(filepath.Join(s.home(), folder)) // only if it is empty
				}
			}
			return err
		}
	}
	return s.dropPlan()
}

// undo leaves the plan for the next command if a file cannot go back.
func (s stage) undo(done []move) {
	for _, m := range slices.Backward(done) {
		if s.carryOut(move{m.To, m.From}) != nil {
			return
		}
	}
	_ = s.dropPlan()
}

func (s stage) dropPlan() error { return blame(s.home(), robustio.RemoveAll(s.path(planFile))) }

// finishSwap makes the rest of the moves. If none was made the old set stays, since it may have been used since.
func (s stage) finishSwap() error {
	text, err := os.ReadFile(s.path(planFile))
	if os.IsNotExist(err) {
		return nil
	} else if err != nil {
		return blame(s.home(), err)
	}
	var plan []move
	_ = json.Unmarshal(text, &plan) // one that was cut short reads as empty
	leavesFolder := func(m move) bool { return !filepath.IsLocal(m.From) || !filepath.IsLocal(m.To) }
	if len(plan) == 0 || s.isDue(plan[0]) || slices.ContainsFunc(plan, leavesFolder) {
		return s.dropPlan()
	}
	for _, m := range plan {
		if s.isDue(m) {
			if err := s.carryOut(m); err != nil {
				return err
			}
		}
	}
	return s.dropPlan()
}
