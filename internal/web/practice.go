package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/output/doc"
)

// practiceRequest is a request about one practice task.
type practiceRequest struct {
	*request
	task app.Practice
}

func practicePath(p app.Practice) string {
	return fmt.Sprintf("/practice/%s/%s/%d", p.Family, p.Level, p.Seed)
}

type chooseView struct {
	view
	Groups  []app.FamilyGroup
	Shelves []app.Shelf
	Lessons []app.Lesson
}

// BoardPath leads to a game of a family on its board.
func (chooseView) BoardPath(family string) string { return boardPath(family) }

// Picture is a preview as blocks.
func (chooseView) Picture(p app.Preview) []doc.Block { return pictureBlocks(p.Picture) }

func (r *request) choosePractice(problem error) error {
	if errors.Is(problem, app.ErrInTest) {
		problem = refuse(http.StatusForbidden, "practice.in_test")
	}
	boards, err := shelves[r.Lang]()
	if err != nil {
		return err
	}
	v := chooseView{r.view(r.T("practice.title")), app.FamilyGroups(r.Lang), boards, app.Course()}
	return r.page("choose", v, problem)
}

func startPractice(r *request) error {
	if err := r.readForm(); err != nil {
		return err
	}
	chosen := r.value("family")
	if chosen == "" {
		return r.choosePractice(nil)
	}
	return r.ration(r.practiceWork, func(*request) error {
		task, err := r.app.FreshPractice(r.ctx, chosen, cmp.Or(r.value("level"), "exam"))
		if err != nil {
			return r.choosePractice(err)
		}
		if r.value("play") != "" {
			return r.redirect(practicePath(task) + "/play?" + r.given("first").Encode())
		}
		// The next task is drawn from the same group.
		return r.redirect(practicePath(task) + choose.If(chosen == task.Family, "", "?from="+chosen))
	})
}

func withPractice(page func(practiceRequest) error) func(*request) error {
	return func(r *request) error {
		seed, err := strconv.ParseInt(r.http.PathValue("seed"), 10, 64)
		if err != nil {
			return app.ErrNotFound
		}
		if err := r.readForm(); err != nil {
			return err
		}
		return r.ration(r.practiceWork, func(*request) error {
			task, err := r.app.Practice(r.ctx, r.http.PathValue("family"), r.http.PathValue("level"), seed)
			if err != nil {
				return r.choosePractice(err)
			}
			return page(practiceRequest{r, task})
		})
	}
}

type practiceView struct {
	view
	paper
	Game   game.Game
	Lesson app.Lesson
	// Again is the family or group of the next task.
	Base, Again string
	Solution    *solutionView
	Hints       hints
	// Unanswered says that an empty form was sent to be checked.
	Unanswered bool
	// Checked is the answers that the page's verdicts are about.
	Checked string
}

func practicePage(r practiceRequest) (err error) {
	variant := r.task.Variant
	v := practiceView{view: r.view(r.T("practice.title")), Game: variant.Games[0], Base: practicePath(r.task)}
	v.Again = cmp.Or(r.value("from"), r.task.Family)
	v.Lesson, _ = app.FindLesson(r.task.Lesson) // most tasks are of none
	typed, problem := r.typedAnswers(variant)
	var result *checker.Result
	answers := r.answerFields().Encode()
	// A hint marks nothing new, but the verdicts stay while the answers do.
	checking := answers != "" && r.value("unchecked") == "" && (r.value("hint") == "" || r.value("checked") == answers)
	v.Unanswered = checking && len(typed.Answers) == 0 && r.value("show") == ""
	if problem == nil && (checking && len(typed.Answers) > 0 || r.value("show") != "") {
		marked, err := r.task.Mark(typed)
		if err != nil {
			return err
		}
		result, v.Checked = &marked, answers
	}
	if v.paper, err = r.paper(r.task.Set, variant, &typed, result); err != nil {
		return err
	}
	v.Hints = r.hints()
	if r.value("show") == "solution" {
		if v.Solution, err = r.solutionOf(variant, app.Light, v.Base); err != nil {
			return err
		}
	}
	return r.page("practice", v, problem)
}

// hints is those that a visitor has asked for, out of a task's Total.
type hints struct {
	Shown []hint
	Total int
}

type hint struct {
	Number int
	Blocks []doc.Block
}

// Next is the number of the hint to offer, or 0.
func (h hints) Next() int { return choose.If(len(h.Shown) < h.Total, len(h.Shown)+1, 0) }

// hints shows as many as the form carries, or as its button asks for.
func (r practiceRequest) hints() hints {
	wanted, _ := strconv.Atoi(cmp.Or(r.value("hint"), r.value("hints"))) // nonsense asks for none
	all := r.task.Hints(r.Lang)
	h := hints{Total: len(all)}
	for i := range min(wanted, len(all)) {
		h.Shown = append(h.Shown, hint{i + 1, all[i]})
	}
	return h
}

// answerFields is the answer boxes that were sent, empty ones too.
func (r practiceRequest) answerFields() url.Values {
	fields := url.Values{}
	for _, answer := range r.task.Variant.Key() {
		if name := "answer:" + answer.Label; r.http.Form.Has(name) {
			fields[name] = r.http.Form[name]
		}
	}
	return fields
}
