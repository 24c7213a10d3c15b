package app

import (
	"cmp"
	"context"
	"io"

	"kucha/internal/base/msg"
	"kucha/output"
	"kucha/output/doc"
	"kucha/templates/solution"
)

// ExplanationFormats lists three forms of a document, then the pupil's program and the pupil's workbook.
var ExplanationFormats = []string{"text", "pdf", "svg", "python", "xlsx"}

// Explanation is the worked solution in one of ExplanationFormats. Only a document can be full.
func (s *Study) Explanation(format string, full bool, lang msg.Lang) (File, error) {
	switch {
	case format == "python" && s.solver.Program == nil:
		return File{}, s.task.inFile(msg.New("solution.no_program", s.game.Task().Game))
	case format == "xlsx" && s.solver.Spreadsheet == nil:
		return File{}, s.task.inFile(msg.New("spreadsheet.refused", msg.New("spreadsheet.not_piles")))
	}
	key, err := s.key()
	if err != nil {
		return File{}, err
	}
	detail := solution.Short
	switch {
	case format == "python":
		program, err := s.solver.Program(key, lang)
		return plain([]byte(program)), s.task.inFile(err)
	case format == "xlsx":
		book, err := s.solver.Spreadsheet(key, lang)
		book.Title = cmp.Or(s.task.Title, book.Title)
		return xlsx("solution.xlsx", func() doc.Workbook { return book }), s.task.inFile(err)
	case full:
		detail = solution.Full
	}
	return rendered(format, solution.Single(s.task.Title, solution.Worked(s.solver, key, lang, detail), lang, detail)), nil
}

// Verdict is a document that says who wins from a position as a person types it, and by which moves.
func (s *Study) Verdict(at, format string, lang msg.Lang) (File, error) {
	p, err := s.solver.Board(lang).At(at)
	if err != nil {
		return File{}, s.task.inFile(atPosition(err))
	}
	verdict, err := p.Verdict()
	return rendered(format, verdict), s.task.inFile(err)
}

func rendered(format string, d doc.Document) File {
	return File{Write: func(ctx context.Context, w io.Writer) error {
		switch format {
		case "pdf":
			return output.PDF(ctx, w, d)
		case "svg":
			return output.SVG(w, d)
		}
		return output.Text(w, d)
	}}
}

func plain(data []byte) File {
	return File{Write: func(_ context.Context, w io.Writer) error {
		_, err := w.Write(data)
		return err
	}}
}
