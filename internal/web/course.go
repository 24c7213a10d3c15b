package web

import (
	"cmp"
	"fmt"
	"slices"

	"kucha/internal/app"
	"kucha/output/doc"
)

type courseView struct {
	view
	Lessons []app.Lesson
	Classes []option
}

func coursePage(r *request) error { return r.showCourse(nil) }

func (r *request) showCourse(problem error) error {
	classes, err := r.classOptions()
	if err != nil {
		return err
	}
	return r.page("course", courseView{r.view(r.T("course.title")), app.Course(), classes}, problem)
}

// createLesson makes a lesson's sheets for a class or, without one, so many unnamed variants.
func createLesson(r *request) error {
	order := r.newOrder()
	order.Seed, order.Lesson = app.RandomSeed(), cmp.Or(r.number("lesson"), -1) // what is no number is refused
	err := r.listChosenClass(&order)
	if err == nil {
		err = r.readCount(&order)
	}
	if err != nil {
		return r.showCourse(err)
	}
	made, err := app.MakeSet(r.ctx, order)
	if err == nil {
		err = r.keep(made.Set)
	}
	if err != nil {
		return r.showCourse(err)
	}
	return nil
}

type lessonView struct {
	view
	Lesson  app.Lesson
	Blocks  []doc.Block
	Lessons []app.Lesson
}

// Projector shows the page alone, in large type.
func (v lessonView) Projector() bool { return v.Form.Get("view") == "projector" }

func withLesson(page func(*request, app.Lesson) error) func(*request) error {
	return func(r *request) error {
		if err := r.readForm(); err != nil {
			return err
		}
		lesson, err := app.FindLesson(r.number("lesson"))
		if err != nil {
			return app.ErrNotFound
		}
		return r.ration(r.practiceWork, func(*request) error { return page(r, lesson) })
	}
}

func lessonPage(r *request, lesson app.Lesson) error {
	parts, err := lesson.Page(r.Lang)
	if err != nil {
		return err
	}
	return r.page("lesson", lessonView{r.view(lesson.Heading(r.Lang)), lesson, slices.Concat(parts...), app.Course()}, nil)
}

func downloadLesson(r *request, lesson app.Lesson) error {
	return r.sendFile(fmt.Sprint(lesson.Number), app.LessonFile(lesson, r.Lang))
}
