package app

import (
	"cmp"

	"kucha/internal/base/msg"
	"kucha/output/doc"
)

// Spreadsheet is the workbook in which a pupil would find the key. output.XLSX writes it.
func (s *Study) Spreadsheet(lang msg.Lang) (doc.Workbook, error) {
	if s.solver.Spreadsheet == nil {
		return doc.Workbook{}, s.task.inFile(msg.New("spreadsheet.refused", msg.New("spreadsheet.not_piles")))
	}
	key, err := s.key()
	if err != nil {
		return doc.Workbook{}, err
	}
	book, err := s.solver.Spreadsheet(key, lang)
	book.Title = cmp.Or(s.task.Title, book.Title)
	return book, s.task.inFile(err)
}

// HasSpreadsheet reports whether to offer the workbook.
func (s *Study) HasSpreadsheet() bool {
	if s.solver.OffersSpreadsheet == nil {
		return false
	}
	key, err := s.key()
	return err == nil && s.solver.OffersSpreadsheet(key)
}
