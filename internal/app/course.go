package app

import (
	"context"
	"io"

	"kucha/internal/base/msg"
	"kucha/internal/kind/course"
	"kucha/output"
	"kucha/output/doc"
)

// Lesson is one of the course.
type Lesson = course.Lesson

// Staged is the lesson whose sheets ask a game in steps.
const Staged = course.Staged

// Course lists the lessons in order.
func Course() []Lesson { return course.Lessons }

// FindLesson gives a lesson by its number.
func FindLesson(number int) (Lesson, error) { return course.Find(number) }

// LessonFile is a lesson's page as a PDF. Each of its parts has a sheet of paper, in the largest type that fits.
func LessonFile(lesson Lesson, lang msg.Lang) File {
	const textSize = 15
	return File{Name: "lesson.pdf", Write: func(ctx context.Context, w io.Writer) error {
		parts, err := lesson.Page(lang)
		if err != nil {
			return err
		}
		d := doc.Document{Title: lesson.Heading(lang), Lang: lang, TextSize: textSize, Sections: len(parts)}
		d.Section = func(i int) (doc.Section, error) {
			blocks := append([]doc.Block{doc.Title{Left: d.Title}}, parts[i]...)
			return doc.Section{Placement: doc.OwnPages, Blocks: blocks}, nil
		}
		return output.PDF(ctx, w, d)
	}}
}

// lessonPage lists the page of the set's lesson, if it is of one.
func (p papers) lessonPage() []Paper {
	lesson, err := course.Find(p.Order.Lesson)
	if err != nil {
		return nil
	}
	return []Paper{{LessonFile(lesson, msg.Lang(p.Lang)), "file.lesson", "file.lesson_note"}}
}
