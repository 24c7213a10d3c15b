package school

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/photo"
)

// CropID names a crop by its content, so that it is the same in every copy of a database.
type CropID string

// Crops are JPEG pictures of answers and of names.
type Crops map[CropID][]byte

// Of gives those of the pictures that there are.
func (c Crops) Of(ids []CropID) (pictures [][]byte) {
	for _, id := range ids {
		if picture := c[id]; picture != nil {
			pictures = append(pictures, picture)
		}
	}
	return pictures
}

// Shot is what an attempt keeps of its photograph. One that stands for a row of a review has only its ID.
type Shot struct {
	// ID is the same whenever the same picture is read.
	ID string `json:"id"`
	// Page has no pictures in it. Crops names them by label, and NameCrop that of the line for the name.
	Page     photo.Page        `json:"page"`
	Crops    map[string]CropID `json:"crops,omitempty"`
	NameCrop CropID            `json:"name,omitempty"`
}

// Pile is the photographs of one upload.
type Pile struct {
	Sheet
	Pages    []photo.Page
	Problems []photo.Problem
}

// Piled is what a pile has done to a work.
type Piled struct {
	// Sheet is 0 if there was nothing to keep.
	Sheet SheetID
	Pages []PlacedPage
	// Unread is all that gave no page, with what to do.
	Unread []*msg.Text
}

// PlacedPage is a page with its person. Again says that it had been photographed before.
type PlacedPage struct {
	Pupil           PupilID
	Variant, Number int
	Again           bool
}

// Printed tells a reader of photographs what the work has handed out under each code.
func (w *Work) Printed(set *game.Set) photo.Lookup {
	papers, list := set.Papers(), listOf(w.Entrants)
	return func(code string) (photo.Printed, bool) {
		v := papers[game.FoldCode(code)]
		if v == nil {
			return photo.Printed{}, false
		}
		names := lists.Map(list.holdersOf(set, v.Number), func(p PupilID) string { return list.entrants[p].Name })
		return photo.Printed{Variant: v.Number, Labels: labelsOf(v), Pupils: names}, true
	}
}

func labelsOf(v *game.Variant) []string {
	return lists.Map(v.Key(), func(a game.Answer) string { return a.Label })
}

// AddPile adds each page as an attempt, but not a picture that the work already has.
func (w *Work) AddPile(set *game.Set, pile Pile) (piled Piled) {
	lookup, list, count := w.Printed(set), listOf(w.Entrants), len(w.Attempts)
	sheet := w.sheetFor(pile.Sheet)
	for _, page := range pile.Pages {
		printed, _ := lookup(page.Code)
		if isSpare(page, printed) {
			spare := photo.Problem{Message: msg.New("pile.spare", page.Source.File, printed.Variant)}
			pile.Problems = append(pile.Problems, spare)
			continue
		}
		a := w.photographed(page, printed)
		known := lists.Filter(w.Attempts, func(b *Attempt) bool {
			return b.isShot() && photo.OnePaper(b.Shot.Page, page, printed)
		})
		again := lists.Filter(known, a.showsPageOf)
		twin := w.shot(a.Shot.ID)
		if kin := cmp.Or(slices.Concat([]*Attempt{twin}, again, known)...); kin != nil {
			a.Pupil, a.Given, a.Doubt = kin.Pupil, kin.Given, kin.Doubt
		}
		if twin == nil || twin.Shot.Crops == nil {
			w.addShot(set, a, sheet)
		}
		piled.Pages = append(piled.Pages, PlacedPage{a.Pupil, a.Variant, a.Shot.Page.Number, len(again) > 0})
	}
	for _, problem := range pile.Problems {
		printed, _ := lookup(problem.Code)
		unread, pupil := problem.Message, sole(list.holdersOf(set, printed.Variant))
		piled.Unread = append(piled.Unread, unread)
		// A pupil whose only page cannot be read is not absent.
		if standing := Count(w.ByPupil()[pupil]); pupil != 0 && !standing.Answered() && !standing.Waits() {
			flawed := game.Reading{Submission: game.Submission{Variant: printed.Variant}, Flaw: msg.InBoth(unread)}
			w.add(pupil, Record{Reading: flawed, Source: FromPhoto, Sheet: sheet.ID})
		} else if !sheet.Phone {
			sheet.Unread = append(sheet.Unread, *msg.InBoth(unread))
		}
	}
	if len(w.Attempts) > count || sheet.Unread != nil {
		piled.Sheet = w.keepSheet(sheet)
	}
	return piled
}

// sheetFor numbers an upload. A phone sends a picture at a time, and those of one sitting are one upload.
func (w *Work) sheetFor(sheet Sheet) Sheet {
	if n := len(w.Sheets); n > 0 && sheet.Phone {
		if last := w.Sheets[n-1]; last.Phone && !last.Undone && time.Since(last.Received) < time.Hour {
			return last
		}
	}
	sheet.ID, sheet.Received, sheet.Photos = w.Last.Sheet+1, time.Now(), true
	return sheet
}

func (w *Work) keepSheet(sheet Sheet) SheetID {
	if sheet.ID > w.Last.Sheet {
		w.Last.Sheet, w.Sheets = sheet.ID, append(w.Sheets, sheet)
	}
	return sheet.ID
}

// isSpare reports whether a page is a whole paper that is nobody's, with nothing written on it.
func isSpare(page photo.Page, printed photo.Printed) bool {
	empty := func(a photo.Answer) bool { return a.Sure() && a.Text == "" }
	whole := len(page.Answers) == len(printed.Labels)
	return len(printed.Pupils) != 1 && !page.Signed && whole && lists.All(page.Answers, empty)
}

// photographed makes an attempt of a page, and takes its pictures out.
func (w *Work) photographed(page photo.Page, printed photo.Printed) *Attempt {
	shot, cells := &Shot{Page: page, Crops: map[string]CropID{}, NameCrop: w.keepCrop(page.Name)}, map[string]game.Cell{}
	shot.Page.Name, shot.Page.Answers = nil, slices.Clone(page.Answers)
	for _, label := range printed.Labels {
		cells[label] = cellOf(photo.Answer{Doubt: photo.Missing})
	}
	for i, answer := range page.Answers {
		cells[answer.Label], shot.Crops[answer.Label] = cellOf(answer), w.keepCrop(answer.Crop)
		shot.Page.Answers[i].Crop = nil
	}
	shot.ID = digest(fmt.Append(nil, page.Code, shot.Crops, shot.NameCrop))[:10]
	return shotAttempt(printed.Variant, cells, shot)
}

func shotAttempt(variant int, cells map[string]game.Cell, shot *Shot) *Attempt {
	reading := game.Reading{Submission: game.Submission{Variant: variant, Answers: cells}, Drawn: true}
	return &Attempt{Record: Record{Reading: reading, Source: FromPhoto, Shot: shot}}
}

func digest(data []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(data)) }

func (w *Work) keepCrop(picture []byte) CropID {
	if picture == nil {
		return ""
	}
	if w.Crops == nil {
		w.Crops = Crops{}
	}
	id := CropID(digest(picture))
	w.Crops[id] = picture
	return id
}

// addShot gives an attempt that has no person yet to its paper's one holder, or else to a guest with no name.
func (w *Work) addShot(set *game.Set, a *Attempt, sheet Sheet) {
	if a.Pupil = cmp.Or(a.Pupil, sole(listOf(w.Entrants).holdersOf(set, a.Variant))); a.Pupil == 0 {
		a.Pupil = w.addGuest("", "", a.Variant).ID
	}
	if Count(w.ByPupil()[a.Pupil]).outdates(set, a.Variant) {
		a.Doubt = OtherVariant
	}
	a.Sheet, a.Received = sheet.ID, time.Now()
	w.append(a)
}

func (a *Attempt) isShot() bool { return a.Shot != nil && !a.Undone }

// shot finds a picture's first attempt, the one with crops if there is such.
func (w *Work) shot(id string) (found *Attempt) {
	for _, a := range w.Attempts {
		if a.isShot() && a.Shot.ID == id && (found == nil || found.Shot.Crops == nil) {
			found = a
		}
	}
	return found
}

// shows reports whether the attempt is a photograph of the page that has a question.
func (a *Attempt) shows(label string) bool {
	cell, asked := a.Answers[label]
	return a.Shot != nil && asked && !IsMissing(cell)
}

// sharesCell reports whether a photograph shows any of the questions that another attempt is about.
func (a *Attempt) sharesCell(b *Attempt) bool {
	for label, cell := range b.Answers {
		if a.shows(label) && !IsMissing(cell) {
			return a.Variant == b.Variant
		}
	}
	return false
}

func (a *Attempt) showsPageOf(b *Attempt) bool { return b.Shot != nil && a.sharesCell(b) }

// leavesPage reports whether another attempt is a photograph, or a correction, of some other page of its paper.
func (a *Attempt) leavesPage(b *Attempt) bool {
	return a.Shot != nil && (b.Shot != nil || b.Amends) && a.Variant == b.Variant && !a.sharesCell(b)
}

// fitsWith reports whether the attempt may be of one paper with some photographs: it is another page, or the same
// page with no sure answer that differs.
func (a *Attempt) fitsWith(own []*Attempt) bool {
	return a.Shot == nil || lists.All(own, func(b *Attempt) bool {
		if b.Shot == nil || !b.live() {
			return true
		}
		for label, cell := range a.Answers {
			if other := b.Answers[label]; cell.Doubt == "" && other.Doubt == "" && !sameAnswer(cell, other) {
				return false
			}
		}
		return a.Variant == b.Variant
	})
}
