// Package doc is the format-neutral document that templates writes and output
// renders. Its strings are plain text, never markup.
package doc

import (
	"cmp"
	"iter"
	"unicode"
	"unicode/utf8"

	"kucha/internal/base/msg"
)

// Document is a run of sections. They are made on demand, possibly at the same
// time, so that a bank never has to be in memory as text.
type Document struct {
	Title string
	Lang  msg.Lang
	// Footer stands on every page; Numbered adds the page's number.
	Footer   string
	Numbered bool
	// TextSize is the body text in points. A section shrinks it to fit its pages.
	TextSize float64
	Sections int
	Section  func(index int) (Section, error)
}

// Single is a document of one section.
func Single(title string, lang msg.Lang, size float64, section Section) Document {
	only := func(int) (Section, error) { return section, nil }
	return Document{Title: title, Lang: lang, TextSize: size, Sections: 1, Section: only}
}

// Placement says how a section meets the page.
type Placement uint8

// The placements.
const (
	Flowing  Placement = iota // follows the previous section
	NewPage                   // starts a page
	OwnPages                  // has its pages to itself, and tries to fit in Section.Pages
	HalfPage                  // a Form that shares a page with one more if it fits, and otherwise has its own pages
	Slip                      // flows, unbroken, with a cutting line under it
)

// Section is a variant, a solution, a chapter's opening or a pupil's slip.
type Section struct {
	Bookmark  string // it also names the section on its further pages
	Level     int    // of the bookmark, from 0
	Placement Placement
	Pages     int
	Blocks    []Block
	// Form, if set, makes a paper to be read from a photograph. Its Blocks then begin with a Title and Fields.
	Form *Form
}

// Form is a paper's code, and the words that go with its boxes.
type Form struct{ Code, CodeLine, Sample, Advice, Correction string }

// Continued heads every page of the section but its first: its name, the right end
// of its title and, if the first page has a blank line for a name, that line again.
func (s Section) Continued(lang msg.Lang) []Block {
	title, _ := first[Title](s.Blocks)
	name := cmp.Or(s.Bookmark, title.Left)
	if name == "" {
		return nil
	}
	if title.Right == name {
		title.Right = ""
	}
	head := []Block{Title{Left: lang.T("print.continued", name), Right: title.Right}}
	if fields, ok := first[Fields](s.Blocks); ok && len(fields) > 0 && fields[0].Value == "" {
		head = append(head, fields)
	}
	return head
}

func first[B Block](blocks []Block) (found B, ok bool) {
	for _, block := range blocks {
		if found, ok = block.(B); ok {
			break
		}
	}
	return found, ok
}

// Block is one of the types below.
type Block interface{ block() }

type (
	// Title heads a sheet: a centred line over a ruled line with two ends.
	Title struct{ Text, Left, Right string }
	// Heading has a Level of 1 or 2.
	Heading struct {
		Text  string
		Level int
	}
	// Paragraph opens with Lead in bold. Keep holds it on the page of what follows.
	Paragraph struct {
		Lead, Text  string
		Small, Keep bool
	}
	// List is items marked with dashes.
	List []string
	// Fields are lines to write on, side by side.
	Fields []Field
	// Task is blocks beside a number in a box.
	Task struct {
		Label  string
		Blocks []Block
	}
	// Cells are boxes for an answer; Wide is one box for a list. On a Form, each of the Count numbers
	// has a box for each of its Digits; without Digits the answer is written freely.
	Cells struct {
		Label         string
		Count, Digits int
		Wide          bool
	}
	// Code is a program.
	Code string
	// Table has a header row, which every page repeats; Widths are shares of the line.
	Table struct {
		Widths []float64
		Rows   [][]string
	}
	// Contents lists sections with their pages.
	Contents []Entry
	// Figure is a drawing in millimetres, with what it shows as lines of text for formats without pictures.
	Figure struct {
		Width, Height float64
		Shapes        []Shape
		Alt           []string
		// Palette, if set, lets a reader colour its empty cells on a screen.
		Palette *Palette
	}
	// Figures stand side by side as far as they fit.
	Figures []Figure
)

// Palette is the brushes for a figure, and a line on how to use them.
type Palette struct {
	Brushes []Brush
	HowTo   string
}

// Brush colours a cell, and labels it with a word.
type Brush struct {
	Text      string
	Fill, Ink Colour
}

// Field is a labelled line, blank or filled in; Share is its part of the width.
type Field struct {
	Label, Value string
	Share        float64
}

// Entry is a line of the contents.
type Entry struct {
	Text    string
	Level   int
	Section int
}

func (Title) block()     {}
func (Heading) block()   {}
func (Paragraph) block() {}
func (List) block()      {}
func (Fields) block()    {}
func (Task) block()      {}
func (Cells) block()     {}
func (Code) block()      {}
func (Table) block()     {}
func (Contents) block()  {}
func (Figures) block()   {}

// Runs cuts prose into pieces, marking the unknowns S and K, which are set in italics.
func Runs(text string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		start := 0
		for i := range len(text) {
			if text[i] != 'S' && text[i] != 'K' {
				continue
			}
			before, _ := utf8.DecodeLastRuneInString(text[:i])
			after, _ := utf8.DecodeRuneInString(text[i+1:])
			if unicode.IsLetter(before) || unicode.IsLetter(after) || unicode.IsDigit(after) {
				continue
			}
			if start < i && !yield(text[start:i], false) || !yield(text[i:i+1], true) {
				return
			}
			start = i + 1
		}
		if start < len(text) {
			yield(text[start:], false)
		}
	}
}
