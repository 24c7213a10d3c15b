// Package photo reads pupils' papers from photographs and scans.
//
// [Scan] gives the pages in files. A [Page] has its paper's code, which game.Set.Paper takes to a variant, and an
// [Answer] to each of its questions. An answer that is not [Answer.Sure] must wait for the teacher, whatever its text.
// A page with a Name does not say whose it is: show that picture, and let the teacher pick the pupil. A [Problem] is
// a message about a file or a page that gave nothing; the other files are still read.
//
// [OnePaper] tells which pages belong together. Pages are plain data, and survive JSON.
//
// Nothing here sees a key. The layout of a page is in output/form.
package photo

import (
	"io"

	"kucha/internal/base/msg"
)

// File is a JPEG, a PNG or a PDF. It is opened only when its turn comes, and its content tells its format.
type File struct {
	Name string
	Open func() (io.ReadSeekCloser, error)
}

// Printed is what was handed out under a code.
type Printed struct {
	Variant int
	// Labels are those of its questions, in the paper's order.
	Labels []string
	// Pupils are those who were given it, if that is known. Unless there is just one, pages get a Name.
	Pupils []string
}

// Lookup gives what was handed out under a code, or false for a code of another set. It is called concurrently.
type Lookup func(code string) (Printed, bool)

// Source is a file, and for a PDF its page, from 1.
type Source struct {
	File string `json:"file"`
	Page int    `json:"page,omitempty"`
}

// Page is one page of a paper, as one picture shows it.
type Page struct {
	Source Source `json:"source"`
	Code   string `json:"code"`
	// Number counts the paper's pages from 1.
	Number  int      `json:"number"`
	Answers []Answer `json:"answers"`
	// Name is a JPEG of the line for the name, unless the code tells the pupil. Signed says that it is written on.
	Name   []byte `json:"name,omitempty"`
	Signed bool   `json:"signed,omitempty"`
	// Ink traces each answer, and NameInk the name. They tell a second photograph from another pupil's copy.
	Ink     [][]byte `json:"ink,omitempty"`
	NameInk []byte   `json:"name_ink,omitempty"`
}

// Answer is what stands in one row of boxes.
type Answer struct {
	Label string `json:"label"`
	// Text is as a teacher would type it: "7", "10 19", or empty. If there is a Doubt it is the best guess, or
	// a question mark, which cannot be accepted, where anything may be crossed out or written elsewhere.
	Text  string `json:"text"`
	Doubt Doubt  `json:"doubt,omitempty"`
	// Rivals are what the Text would be, were one box what it may just be.
	Rivals []string `json:"-"`
	// Crop is a JPEG of a few kilobytes: the answer with its place for a correction and, in doubt, all around it.
	Crop []byte `json:"crop,omitempty"`

	inks []float64 // how dark each digit is
}

// Sure reports whether the answer may be marked with no look.
func (a Answer) Sure() bool { return a.Doubt == "" }

// Doubt is why the teacher must look. Its values may be stored.
type Doubt string

// The doubts.
const (
	Unclear   Doubt = "unclear"   // a digit may be another, or is a blot, a crossing-out or a letter
	Gap       Doubt = "gap"       // an empty box stands between digits, or one of two numbers is absent
	Corrected Doubt = "corrected" // there is ink in the place for a correction
	Outside   Doubt = "outside"   // there is writing near the boxes
	Written   Doubt = "written"   // the answer has no boxes for digits
	Hidden    Doubt = "hidden"    // some boxes of the page were not seen
	Differs   Doubt = "differs"   // its photographs disagree
	Missing   Doubt = "missing"   // its page is in no photograph
	Empty     Doubt = "empty"     // the whole paper is blank, so its pupil may have been absent
)

var doubtKeys = map[Doubt]string{
	Unclear: "photo.doubt_unclear", Gap: "photo.doubt_gap", Corrected: "photo.doubt_corrected",
	Outside: "photo.doubt_outside", Written: "photo.doubt_written", Hidden: "photo.doubt_hidden",
	Differs: "photo.doubt_differs", Missing: "photo.doubt_missing", Empty: "photo.doubt_empty",
}

// Message words a doubt that is not empty.
func (d Doubt) Message() *msg.Text { return msg.New(doubtKeys[d]) }

// Problem is something that was not read.
type Problem struct {
	Source Source
	// Code is the paper's, if it is known.
	Code string
	// Message names the source, and says what to do.
	Message *msg.Text

	// beside is the number of a page that was only partly seen beside another, or 0.
	beside int
}
