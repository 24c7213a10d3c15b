package web

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// purpose is what a set is made for. It decides what the form asks first. Title and Note are keys.
type purpose struct{ Kind, Title, Note string }

var (
	forTest     = purpose{"class", "new.for_test", "new.for_test_note"}
	forHomework = purpose{"homework", "new.for_homework", "new.for_homework_note"}
	forLesson   = purpose{"lesson", "new.for_lesson", "new.for_lesson_note"}
	forBank     = purpose{"bank", "new.for_bank", "new.for_bank_note"}
	forCircle   = purpose{"circle", "new.for_circle", "new.for_circle_note"}
	purposes    = []purpose{forLesson, forHomework, forTest, forBank, forCircle}
)

func (r *request) purpose() purpose {
	for _, p := range purposes {
		if p.Kind == r.value("kind") {
			return p
		}
	}
	return forTest
}

// groups are the families on offer. A circle's group has its purpose's name.
func (p purpose) groups(lang msg.Lang) []app.FamilyGroup {
	foreign := func(g app.FamilyGroup) bool { return p == forCircle && g.Name != p.Kind }
	return slices.DeleteFunc(app.FamilyGroups(lang), foreign)
}

// blankForm is the form before the teacher has chosen anything.
func (p purpose) blankForm() url.Values {
	form := url.Values{"difficulty": {"exam"}, "date": {time.Now().Format(time.DateOnly)}}
	switch p {
	case forBank:
		form = url.Values{"count": {"200"}, "difficulty": {mixedLevels}}
	case forLesson:
		form.Set("lesson", "1")
	case forCircle:
		form["family"] = p.groups(msg.Russian)[0].Families
	}
	form.Set("kind", p.Kind)
	return form
}

type newSetView struct {
	view
	Purpose purpose
	// Earlier says that there are stored sets, whose games can be avoided.
	Earlier bool
	// Preview is the first variant of a set that has not been kept.
	Preview *shownVariant
	List    *shownList
	Classes []option
}

func (v newSetView) Bank() bool                { return v.Purpose == forBank }
func (v newSetView) Purposes() []purpose       { return purposes }
func (v newSetView) Groups() []app.FamilyGroup { return v.Purpose.groups(v.lang) }
func (v newSetView) Lessons() []app.Lesson     { return app.Course() }

// Exams shows the forms of the exam and, where there are classes, their rotation. The newest is no choice at all,
// so that it can give way to ticked families.
func (v newSetView) Exams() (list []option) {
	for _, e := range app.Exams() {
		list = append(list, option{e.Name, v.lang.Show(e.Title), e.Name == v.Form.Get("exam")})
	}
	list[0].Value = ""
	if len(v.Classes) > 0 {
		list = append(list, v.options("exam", choice{app.NextExam, "new.exam_next"})...)
	}
	return list
}

// Filled reports whether the teacher has changed any of the fields. Those must not stay folded.
func (v newSetView) Filled(fields ...string) bool {
	blank := v.Purpose.blankForm()
	return slices.ContainsFunc(fields, func(name string) bool {
		return v.Form.Get(name) != "" && v.Form.Get(name) != blank.Get(name)
	})
}

// Tuned is Filled for the details.
func (v newSetView) Tuned() bool {
	return v.Filled("difficulty", "games", "date", "title", "fresh") || !v.Bank() && v.Filled("count")
}

// mixedLevels is the difficulty of a bank that runs from easy to hard.
const mixedLevels = "mix"

// Difficulties shows the levels and, for a bank, their mix.
func (v newSetView) Difficulties() []option {
	levels := v.Levels(v.Form.Get("difficulty"))
	if v.Bank() {
		return append(v.options("difficulty", choice{mixedLevels, "new.mix"}), levels...)
	}
	return levels
}

// Spare is how many variants the count leaves over when the shown list has been served.
func (v newSetView) Spare() int {
	count, _ := strconv.Atoi(v.Form.Get("count"))
	if v.List == nil || len(v.List.Names) == 0 {
		return 0
	}
	return max(0, count-len(v.List.Names))
}

func newSetPage(r *request) error {
	form := r.purpose().blankForm()
	form.Set("class", r.value("class"))
	r.http.Form = form
	return r.newSetForm(nil, nil, nil)
}

func (r *request) newSetForm(list *shownList, sample *shownVariant, problem error) error {
	entries, err := r.app.Entries(r.ctx)
	if err != nil {
		return err
	}
	classes, err := r.classOptions()
	if err != nil {
		return err
	}
	title := r.T(choose.If(r.purpose() == forBank, "new.title_bank", "new.title"))
	v := newSetView{r.view(title), r.purpose(), len(entries) > 0, sample, list, classes}
	return r.page("new", v, problem)
}

func createSet(r *request) error {
	previewing := r.value("action") == "preview"
	if r.value("seed") == "" || previewing { // the set that is made is the one last previewed
		r.http.Form.Set("seed", strconv.FormatInt(app.RandomSeed(), 10))
	}
	list, err := r.classList()
	if err != nil {
		return r.newSetForm(list, nil, err)
	}
	order, err := r.order(list)
	if err != nil || !previewing && r.mustShow(list) {
		return r.newSetForm(list, nil, err)
	}
	made, err := app.MakeSet(r.ctx, order)
	switch {
	case err != nil:
		r.http.Form.Del("seed") // another may do better
		return r.newSetForm(list, nil, err)
	case !previewing:
		if err := r.keep(made.Set); err != nil {
			return r.newSetForm(list, nil, err)
		}
		return nil
	}
	first, err := r.shownVariant(&made.Variants[0])
	return r.newSetForm(list, &first, err)
}

// keep stores a new set and goes to its page, which shows the warnings.
func (r *request) keep(set *game.Set) error {
	giving, err := r.giving()
	if err != nil {
		return err
	}
	id, err := r.app.KeepFor(set, giving)
	if err != nil {
		return err
	}
	return r.redirect(setPath(id, "?done=created"))
}

// order reads the form.
func (r *request) order(list *shownList) (order app.Order, err error) {
	order = r.newOrder()
	switch r.purpose() {
	case forBank:
		order.Bank = true
	case forLesson:
		order.Lesson = cmp.Or(r.number("lesson"), -1) // there is no lesson 0
	case forHomework:
		order.Title = cmp.Or(order.Title, r.T("new.homework_title"))
	}
	order.Exam = r.value("exam")
	order.Seed, _ = strconv.ParseInt(r.value("seed"), 10, 64)
	order.Family, order.Options = strings.Join(r.http.Form["family"], ","), r.chosenOptions()
	if level := r.value("difficulty"); level != mixedLevels {
		order.Difficulty = level
	}
	if r.value("games") != "" {
		order.Games = cmp.Or(r.number("games"), -1) // what is no number is refused with the rest
	}
	if list != nil {
		order.Pupils = list.Names
	}
	if err := r.listChosenClass(&order); err != nil {
		return order, err
	}
	if order.Family == "" && r.purpose() == forCircle {
		return order, msg.New("new.no_family")
	}
	if err := r.readCount(&order); err != nil {
		return order, err
	}
	if r.value("fresh") != "" {
		err = r.app.AvoidStored(r.ctx, &order)
	}
	return order, err
}

func (r *request) listChosenClass(order *app.Order) error {
	if class := school.ClassID(r.number("class")); class != 0 {
		return r.app.ListClass(r.ctx, class, order)
	}
	return nil
}

// usualCount is the size of a set that has neither a count nor a list.
const usualCount = 30

// readCount sizes an order. Every pupil gets a variant, and a count above their number adds spare ones.
func (r *request) readCount(order *app.Order) error {
	most, pupils := choose.If(order.Bank, app.MaxBank, app.MaxClass), len(order.Pupils)
	order.Count = r.number("count")
	if pupils > 0 {
		order.Count = max(order.Count, pupils)
		order.Spare = order.Count - pupils
	} else if r.http.Form.Has("count") && r.value("count") == "" && !order.Bank {
		order.Count = usualCount
	}
	if order.Count < 1 || order.Count > most {
		return msg.New("new.count_range", most)
	}
	return nil
}
