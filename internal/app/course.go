package app

import (
	"kucha/internal/base/msg"
	"kucha/internal/kind/course"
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

// LessonFile is a lesson's page as a PDF. The first lesson's is the memo, which takes one page.
func LessonFile(lesson Lesson, lang msg.Lang) File {
	const textSize = 14
	return pdf("lesson.pdf", func() doc.Document {
		d := doc.Document{Title: lesson.Heading(lang), Lang: lang, TextSize: textSize, Sections: 1}
		d.Section = func(int) (doc.Section, error) {
			blocks, err := lesson.Page(lang)
			section := doc.Section{Blocks: append([]doc.Block{doc.Title{Left: d.Title}}, blocks...)}
			if lesson.Number == 1 {
				section.Placement = doc.OwnPages
			}
			return section, err
		}
		return d
	})
}

// lessonPage lists the page of the set's lesson, if it is of one.
func (p papers) lessonPage() []Paper {
	lesson, err := course.Find(p.Order.Lesson)
	if err != nil {
		return nil
	}
	return []Paper{{LessonFile(lesson, msg.Lang(p.Lang)), "file.lesson", "file.lesson_note"}}
}
