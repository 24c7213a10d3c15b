package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/answersheet"
	"kucha/internal/intake/photo"
	"kucha/internal/school"
	"kucha/internal/store/setdir"
	"kucha/output"
	"kucha/output/doc"
	"kucha/templates/report"
)

// readPile finds the work's pages in pictures.
func readPile(ctx context.Context, set *game.Set, work *school.Work, pictures []Upload) (pile school.Pile, err error) {
	files := lists.Map(pictures, func(u Upload) photo.File { return photo.File{Name: u.Name, Open: u.Picture} })
	pile.Pages, pile.Problems, err = photo.Scan(ctx, files, work.Printed(set))
	school.HoldNearMisses(set, pile.Pages)
	return pile, err
}

// AddPictures reads photographs and scans into the work.
func (s Stored) AddPictures(ctx context.Context, pictures []Upload, byPhone bool) (piled school.Piled, err error) {
	work, err := s.Work(ctx)
	if err != nil {
		return piled, err
	}
	pile, err := readPile(ctx, s.Set, work, pictures)
	if err != nil {
		return piled, err
	}
	pile.Phone = byPhone
	err = s.Change(func(w *school.Work) error {
		piled = w.AddPile(s.Set, pile)
		return nil
	})
	return piled, err
}

// AddFiles adds files of any kind, and gives the last upload that has changed the work.
// A file that is refused is told of, and the others are still added.
func (s Stored) AddFiles(ctx context.Context, files []Upload, opts SheetOptions) (last school.SheetID, err error) {
	for _, batch := range batches(files) {
		var piled school.Piled
		if batch[0].Picture != nil {
			if piled, err = s.AddPictures(ctx, batch, false); err != nil {
				return 0, err
			} else if piled.Sheet == 0 {
				s.Warn(msg.New("pile.nothing_new"))
			}
		} else if piled.Sheet, err = s.AddFile(ctx, batch[0], opts); errors.Is(err, ErrDisk) {
			return 0, err
		} else if err != nil {
			s.Warn(leftOut(batch[0], err))
		}
		last = max(last, piled.Sheet)
	}
	return last, ctx.Err()
}

// Crops reads the pictures of the work's answers.
func (s Stored) Crops(ctx context.Context) (school.Crops, error) {
	return s.w.db.Crops(ctx, s.Entry.ID)
}

// Review lays out the work's photographed answers.
func (s Stored) Review(ctx context.Context, lang msg.Lang) (doc.Review, error) {
	work, err := s.Work(ctx)
	if err != nil {
		return doc.Review{}, err
	}
	crops, err := s.Crops(ctx)
	return report.Review(&school.Report{Set: s.Set, Lang: lang, People: work.People(s.Set), Crops: crops}), err
}

// SaveReview keeps all of the teacher's readings, or else none.
func (s Stored) SaveReview(reviews []school.Review) error {
	for i, review := range reviews {
		reviews[i].Absent = answersheet.AsTeacherTypes(review.Cells)
	}
	return s.Change(func(w *school.Work) error { return w.Review(s.Set, reviews) })
}

// WriteReview writes the review of a report's photographs, if it has any, into a folder as a page and a sheet.
// A sheet that the teacher has corrected, or has just given, stays, and the new one takes the next name.
func WriteReview(ctx context.Context, marked *school.Report, dir string, inputs []Upload) (names []string, err error) {
	review := report.Review(marked)
	if len(marked.Crops) == 0 || len(review.Table) == 1 {
		return nil, nil
	}
	for _, problem := range marked.Problems {
		review.Problems = append(review.Problems, marked.Lang.Sentence(problem.Message))
	}
	taken := func(path string) bool {
		_, err := os.Stat(path)
		given := slices.ContainsFunc(inputs, func(u Upload) bool { return sameFile(path, u.Name) })
		return err == nil && (given || !setdir.Untouched(path))
	}
	name := "review"
	for n := 2; taken(filepath.Join(dir, name+".xlsx")) || taken(filepath.Join(dir, name+".html")); n++ {
		name = fmt.Sprint("review-", n)
	}
	files := []File{
		{Name: name + ".html", Write: func(_ context.Context, w io.Writer) error { return output.Review(w, review) }},
		xlsx(name+".xlsx", func() doc.Workbook { return report.ReviewSheet(review) }),
	}
	if waiting := len(review.Doubtful); waiting > 0 {
		page, sheet := filepath.Join(dir, files[0].Name), filepath.Join(dir, files[1].Name)
		marked.Warnings = append(marked.Warnings, msg.New("pile.look_at", waiting, page, sheet))
	}
	return []string{files[0].Name, files[1].Name}, setdir.SaveFiles(ctx, dir, files, nil)
}
