package school

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
)

// Edit is what the teacher has changed in one row of the grid.
type Edit struct {
	// Row is the front end's name for the row, which a Conflict repeats.
	Row string
	// Pupil is whose row it was. If it is 0, the name or the variant tells.
	Pupil PupilID
	// Name is nil unless it has been changed.
	Name *string
	// Variant is the row's, and WasVariant the one that it showed.
	Variant, WasVariant int
	Cells               map[string]CellEdit
	// Absent says that the cells hold a mark of absence, not answers, and Sure that the teacher has been asked.
	Absent, Sure bool
}

// CellEdit is a cell's new text; an empty one clears it.
type CellEdit struct {
	Text string
	// Was is the text that the page showed.
	Was string
	// Tick says that the text is a plus, which stands for the key's answer.
	Tick bool
}

func (e CellEdit) typed() game.Cell {
	if e.Tick {
		return game.Cell{Text: e.Text, Source: game.Tick}
	}
	return game.Cell{Text: e.Text}
}

// Conflict is a cell that has changed since the page showed it or, if Absence is set, «н» beside answers.
type Conflict struct {
	Row   string
	Pupil PupilID
	Named
	Label, Typed, Now string
	Absence           bool
}

// Conflicts is the error of a grid that the teacher must look at again.
type Conflicts []Conflict

func (Conflicts) Error() string { return "the grid has changed since it was shown" }

// SaveGrid adds an attempt for each changed row. After an error the work must not be kept.
func (w *Work) SaveGrid(set *game.Set, edits []Edit) error {
	var conflicts Conflicts
	claimants := map[PupilID][]PupilID{}
	for _, p := range w.People(set) {
		if p.withheld() || p.Stranger && p.Standing.Waits() && !p.Standing.Handed() {
			if pupil := p.Proposal(); pupil != nil {
				claimants[pupil.ID] = append(claimants[pupil.ID], p.ID)
			}
		}
	}
	var typedIn []PupilID
	own := w.ByPupil()
	for _, edit := range edits {
		e, err := w.editedEntrant(set, edit, own)
		if err != nil {
			return err
		}
		p := &Person{Entrant: e, Attempts: own[e.ID], Standing: Count(own[e.ID])}
		if found := edit.conflicts(p); len(found) > 0 {
			conflicts = append(conflicts, found...)
			continue
		}
		attempt, err := w.applyEdit(set, edit, p)
		if err != nil {
			return err
		}
		if attempt != nil {
			own[e.ID] = append(own[e.ID], attempt)
		}
		if attempt != nil && attempt.isWork() && !p.Standing.Answered() {
			typedIn = append(typedIn, e.ID)
		}
	}
	if len(conflicts) > 0 {
		return conflicts
	}
	for _, pupil := range typedIn {
		w.closeQuestions(pupil, claimants[pupil])
	}
	return nil
}

// closeQuestions takes a work that the teacher has typed in for the answer to all that waited for its pupil. Those rows
// stay among the pupil's attempts, removed. One that has an answer which the typed work lacks is still asked about.
func (w *Work) closeQuestions(pupil PupilID, claimants []PupilID) {
	own, heirs := w.ByPupil(), map[PupilID]PupilID{}
	typed := Count(own[pupil])
	waiting := lists.Filter(own[pupil], (*Attempt).waits)
	for _, guest := range claimants {
		heirs[guest], waiting = pupil, append(waiting, own[guest]...)
		w.give(own[guest], w.Entrant(pupil))
	}
	w.transfer(heirs)
	hasMore := func(a *Attempt) bool { return a.live() && Standing{Answers: a.Answers}.losesTo(typed) }
	if !slices.ContainsFunc(waiting, hasMore) {
		for _, a := range waiting {
			a.Removed = true
		}
	}
}

// editedEntrant finds whose row was edited, and gives a guest their new name.
func (w *Work) editedEntrant(set *game.Set, edit Edit, own map[PupilID][]*Attempt) (*Entrant, error) {
	if edit.Pupil == 0 {
		return w.ownerOfNewRow(set, edit, own)
	}
	e := w.Entrant(edit.Pupil)
	if e == nil {
		return nil, msg.New("work.pupil_gone")
	}
	if edit.Name != nil && e.Unlisted() {
		e.rename(plaintext.Tidy(*edit.Name))
	}
	return e, nil
}

// ownerOfNewRow is the person named or, with no name, whoever has come to be on the row's variant.
func (w *Work) ownerOfNewRow(set *game.Set, edit Edit, own map[PupilID][]*Attempt) (*Entrant, error) {
	typed := game.Submission{Variant: edit.Variant}
	if edit.Name != nil {
		typed.Student = plaintext.Tidy(*edit.Name)
	}
	var onVariant []Entrant
	if typed.Student == "" && edit.Variant != 0 {
		onVariant = lists.Filter(w.Entrants, func(e Entrant) bool {
			s := Count(own[e.ID])
			return s.Handed() && s.Variant == edit.Variant || e.Listed && e.Variant == edit.Variant
		})
	}
	switch len(onVariant) {
	case 0:
		row := arrive(Record{Reading: game.Reading{Submission: typed}})
		w.identify(set, []*arrival{row})
		return w.Entrant(row.Pupil), nil
	case 1:
		return w.Entrant(onVariant[0].ID), nil
	}
	return nil, msg.New("work.whose_row", edit.Variant)
}

func (edit Edit) conflicts(p *Person) (found []Conflict) {
	s := p.Standing
	add := func(label, typed, now string) {
		found = append(found, Conflict{edit.Row, p.ID, Named{p.Name, s.Variant}, label, typed, now, false})
	}
	labels := slices.Sorted(maps.Keys(edit.Cells))
	for _, label := range labels {
		if cell, now := edit.Cells[label], s.Answers[label].Text; !sameText(now, cell.Was) && !sameText(now, cell.Text) {
			add(label, cell.Text, now)
		}
	}
	// Answers that were typed for one variant must not be marked by another.
	if s.Answered() && s.Variant != edit.WasVariant && s.Variant != edit.Variant {
		add("", strconv.Itoa(edit.Variant), strconv.Itoa(s.Variant))
	}
	// «н» in one cell of a work may mean «no answer».
	stays := func(label string) bool { return s.Answers[label].Text != "" && !slices.Contains(labels, label) }
	if found == nil && edit.Absent && !edit.Sure && s.Handed() && slices.ContainsFunc(s.labels(), stays) {
		add(labels[0], edit.Cells[labels[0]].Text, s.Answers[labels[0]].Text)
		found[0].Absence = true
	}
	return found
}

func (w *Work) applyEdit(set *game.Set, edit Edit, p *Person) (*Attempt, error) {
	if edit.Absent {
		return nil, w.MarkAbsent(p.ID)
	}
	s, cells := p.Standing, map[string]game.Cell{}
	for label, cell := range edit.Cells {
		if !sameText(cell.Text, s.Answers[label].Text) {
			cells[label] = cell.typed()
		}
	}
	if edit.Variant == 0 && (len(cells) > 0 || s.Answered()) {
		return nil, msg.New("work.need_variant", cmp.Or(p.Name, "—"))
	}
	if edit.Variant != edit.WasVariant || p.Variant == 0 {
		p.deal(set, edit.Variant, len(cells) == 0 && !s.Answered())
	}
	// A name alone is kept too: the row then waits for its answers.
	newGuest := p.Unlisted() && edit.Pupil == 0 && edit.Name != nil && len(p.Attempts) == 0
	if len(cells) == 0 && !newGuest && (!s.Answered() || s.Variant == edit.Variant) {
		return nil, nil
	}
	record := Record{Source: FromGrid, Over: s.bare, Amends: s.leavesAnswers(cells)}
	record.Submission = game.Submission{Student: p.Name, Variant: edit.Variant, Answers: cells}
	if s.Answered() && s.Variant != edit.Variant {
		record.Renumbers = s.Variant
	}
	return w.add(p.ID, record), nil
}

// deal gives a person a variant or, if that was replaced, its successor. For one who has no other work,
// that answers the question about a row that gave this variant, or none.
func (p *Person) deal(set *game.Set, variant int, noOtherWork bool) {
	p.Variant, p.Listed = 0, p.Listed || !p.Guest && variant != 0
	if variant != 0 {
		p.Variant = set.Successor(variant).Number
	}
	for _, a := range p.Attempts {
		if noOtherWork && a.lacksVariant() {
			a.Dealt = variant
		} else if noOtherWork && a.Doubt == OtherVariant && a.Paper() == variant {
			a.Doubt = ""
		}
	}
}
