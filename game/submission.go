package game

import (
	"time"

	"kucha/internal/base/msg"
)

// Submission is what one pupil handed in, however it came.
type Submission struct {
	// Row is its place in a sheet.
	Row int `json:"row,omitempty"`
	// Student is the name as it was written, and Variant is 0 if none was.
	Student string `json:"student"`
	Variant int    `json:"variant"`
	// Answers are by the questions' labels.
	Answers map[string]Cell `json:"answers"`
	// Group tells namesakes apart: a class or an e-mail address.
	Group string `json:"group,omitempty"`
	// Time orders a pupil's submissions; without it their own order does.
	Time time.Time `json:"time,omitzero"`
}

// Reading is what was read of one pupil in a sheet or a message: a work, a blank, an absence, or a flaw.
type Reading struct {
	Submission
	// SaysAbsent marks «н» in place of the answers.
	SaysAbsent bool `json:"absent,omitempty"`
	// Drawn says that a quiz chose the variant and told it, so no list can speak against it.
	Drawn bool `json:"drawn,omitempty"`
	// Flaw says where the row is, and why it cannot be marked.
	Flaw *msg.Both `json:"flaw,omitempty"`
	// Harmless marks a flawed row that could change no mark: it was never finished, or has been sent again.
	Harmless bool `json:"harmless,omitempty"`
	// SpoiltCode is what stood for a paper's code and is none. The Variant, if any, is then that of the nearest code.
	SpoiltCode string `json:"spoilt_code,omitempty"`
	// Quoted marks a message's line that stands in a quotation, and so may be older than those above it.
	Quoted bool `json:"quoted,omitempty"`
}

// Cell is one answer as it was typed.
type Cell struct {
	Text    string     `json:"text"`
	Address string     `json:"address,omitempty"`
	Source  CellSource `json:"source,omitempty"`
	// Settled is the teacher's own decision, 0 or 1, which overrides the checker's.
	Settled *int `json:"settled,omitempty"`
	// Doubt is why a photograph's reading, which then ends with Unsure, waits for the teacher.
	Doubt string `json:"doubt,omitempty"`
}

// Unsure ends a doubtful reading, and NoPage stands for an answer whose page is in no photograph.
const (
	Unsure = "?"
	NoPage = "??"
)

// Reviewed is a row of the sheet in which the teacher corrects what was read in photographs.
type Reviewed struct {
	Reading
	// Shot tells the photograph. It is empty in a row that the teacher has added.
	Shot string
	// Filled lists the cells that held a sure reading when the sheet was written.
	Filled []string
}

// CellSource says what a spreadsheet may have done to a cell. It is empty for text kept as typed.
type CellSource string

// The sources of a cell. NotAsked stands for a question that the teacher has left out,
// Tick for their word that the answer is as in the key, and Broken for text that may run on into a chat's talk.
const (
	FromCSV     CellSource = "csv"
	FromNumber  CellSource = "number"
	FromDate    CellSource = "date"
	FromFormula CellSource = "formula"
	Tick        CellSource = "tick"
	StruckOut   CellSource = "struck"
	Broken      CellSource = "broken"
	NotAsked    CellSource = "not-asked"
)

// Spoilt reports whether a cell's text cannot be taken for an answer, whatever it says.
func (s CellSource) Spoilt() bool {
	return s == FromDate || s == FromFormula || s == StruckOut || s == Broken
}

// UnknownVariant says that the set has no such variant, and which it has.
func (s *Set) UnknownVariant(number int) *msg.Text {
	first, last := s.Variants[0].Number, s.Variants[len(s.Variants)-1].Number
	if first == last {
		return msg.New("check.only_variant", number, first)
	}
	return msg.New("check.unknown_variant", number, first, last)
}

// OnlyVariant is the number of the set's one paper in use; 0 if it has several.
func (s *Set) OnlyVariant() int {
	first := s.Successor(s.Variants[0].Number).Number
	for i := range s.Variants {
		if v := &s.Variants[i]; v.ReplacedBy == 0 && v.Number != first {
			return 0
		}
	}
	return first
}
