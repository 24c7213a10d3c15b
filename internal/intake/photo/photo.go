// Package photo reads pupils' papers from photographs and scans.
//
// [Read] does it all: files in, papers and problems out.
//
//	papers, problems, err := photo.Read(ctx, files, photo.Of(set))
//
// A [Paper] is one pupil's work: its code, which game.Set.Paper takes to a variant, and an [Answer] to each of its
// questions. An answer that is not [Answer.Sure] must wait for the teacher, whatever its text. A paper with a Name
// does not say whose it is: show that picture, and let the teacher pick the pupil. A [Problem] is a message about
// a file or a page that gave nothing, or about a missing page; the other files are still read.
//
// Where photographs come one at a time, [Scan] each, keep its pages, and [Gather] all the pages so far: a paper's
// further pages and second photographs join it there. Pages and papers are plain data, and survive JSON.
//
// Nothing here sees a key. The layout of a page is in output/form.
package photo

import (
	"context"
	"io"

	"kucha/game"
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
	// Pupils are those who were given it, if that is known. Unless there is just one, papers get a Name.
	Pupils []string
}

// Lookup gives what was handed out under a code, or false for a code of another set. It is called concurrently.
type Lookup func(code string) (Printed, bool)

// Of looks codes up in a set. A dealt set, which repeats a variant for each pupil who has it, will do.
func Of(set *game.Set) Lookup {
	return func(code string) (Printed, bool) {
		v := set.Paper(code)
		if v == nil {
			return Printed{}, false
		}
		printed := Printed{Variant: v.Number}
		for _, answer := range v.Key() {
			printed.Labels = append(printed.Labels, answer.Label)
		}
		for _, other := range set.Variants {
			if other.Number == v.Number && other.Student != "" {
				printed.Pupils = append(printed.Pupils, other.Student)
			}
		}
		return printed, true
	}
}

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
	// Ink is a thumbnail of each answer. It tells a second photograph from another pupil's copy of the variant.
	Ink [][]byte `json:"ink,omitempty"`
}

// Paper is one pupil's work.
type Paper struct {
	Code string `json:"code"`
	// Name is a JPEG of the line for the name, unless the code tells the pupil.
	Name []byte `json:"name,omitempty"`
	// Answers has one for each of the paper's questions, in order.
	Answers []Answer `json:"answers"`
	// Pages are what it was made of, second photographs included.
	Pages []Page `json:"-"`
}

// Answer is what stands in one row of boxes.
type Answer struct {
	Label string `json:"label"`
	// Text is as a teacher would type it: "7", "10 19", or empty. If there is a Doubt it is the best guess, and
	// has a question mark where there is none: such a text cannot be accepted as it is.
	Text  string `json:"text"`
	Doubt Doubt  `json:"doubt,omitempty"`
	// Crop is a JPEG of a few kilobytes: the answer with its place for a correction. A Missing answer has none.
	Crop []byte `json:"crop,omitempty"`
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
	Outside   Doubt = "outside"   // the boxes are empty, and there is ink near them
	Written   Doubt = "written"   // the answer has no boxes for digits
	Hidden    Doubt = "hidden"    // some boxes of the page were not seen
	Differs   Doubt = "differs"   // two photographs disagree; the crop shows both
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
	// Source is empty for a missing page.
	Source Source
	// Code is the paper's, if it is known.
	Code string
	// Message names the source, and says what to do.
	Message *msg.Text
}

// Read is [Scan] and then [Gather].
func Read(ctx context.Context, files []File, lookup Lookup) ([]Paper, []Problem, error) {
	pages, problems, err := Scan(ctx, files, lookup)
	if err != nil {
		return nil, nil, err
	}
	papers, missing := Gather(pages, lookup)
	return papers, append(problems, missing...), nil
}
