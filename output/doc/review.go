package doc

import "kucha/internal/base/msg"

// Review is a form of cropped answers beside their readings. It has no key, and does not say what is right.
type Review struct {
	Lang  msg.Lang
	Title string
	// Doubtful wait for the teacher, Unseen wait for their page, and Settled can still be corrected.
	Doubtful, Unseen, Settled []Look
	// Problems are the files that gave nothing.
	Problems []string
	// Table is the same as a sheet, with its header. A page with no server saves that.
	Table [][]string
}

// Look is an answer or a name, with its pictures.
type Look struct {
	// Field is its name in the form. Row and Column are its place in the Table.
	Field       string
	Row, Column int
	Who, What   string
	// Pictures are JPEG.
	Pictures    [][]byte
	Text, Doubt string
	// IsName marks a name. It is picked from the Pupils, if there are any.
	IsName bool
	Pupils []Pupil
}

// Pupil is one whom a paper may belong to.
type Pupil struct {
	ID     int64
	Name   string
	Chosen bool
}
