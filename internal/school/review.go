package school

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/photo"
	"kucha/internal/intake/roster"
)

// Review is the teacher's reading of one photographed paper.
type Review struct {
	// Shot is the ID of any photograph of it.
	Shot string
	// Pupil, or else Name, says whose it is. With neither, that stays as it is.
	Pupil PupilID
	Name  string
	// Cells are the answers that were read. One that still has a question mark says nothing.
	Cells map[string]game.Cell
	// Seen is what a page showed in those cells.
	Seen   map[string]string
	Absent bool
}

// Review lays the teacher's readings over the photographs. After an error the work must not be kept.
func (w *Work) Review(set *game.Set, reviews []Review) error {
	for _, review := range reviews {
		shot := w.shot(review.Shot)
		if shot == nil {
			return msg.New("pile.stale")
		}
		if err := w.correct(shot, review); err != nil {
			return err
		}
	}
	for _, review := range reviews { // last, since a change of hands may put a paper in doubt
		if err := w.sign(set, w.shot(review.Shot), review); err != nil {
			return err
		}
	}
	return nil
}

// correct adds a correction for each page, so that it follows its page to another pupil.
func (w *Work) correct(shot *Attempt, review Review) error {
	own := w.ByPupil()[shot.Pupil]
	s, pages := Count(own), map[int]map[string]game.Cell{}
	answered := func(label string) bool {
		_, retyped := review.Cells[label]
		return !retyped && !plaintext.IsDash(strings.Trim(s.Answers[label].Text, game.Unsure))
	}
	if review.Absent && !slices.ContainsFunc(s.labels(), answered) { // beside an answer, «н» is an unreadable cell
		return w.MarkAbsent(shot.Pupil)
	}
	for label, cell := range review.Cells {
		now := s.Answer(label)
		if strings.Contains(cell.Text, game.Unsure) || sameAnswer(cell, now.Cell) {
			continue
		}
		seen, onPage := review.Seen[label]
		if onPage && (!s.OnPaper() || !sameText(seen, now.Text) && now.From != nil && now.From.Shot == nil) {
			return msg.New("pile.stale")
		}
		page := slices.IndexFunc(own, func(a *Attempt) bool { return a.live() && a.shows(label) })
		if pages[page] == nil {
			pages[page] = map[string]game.Cell{}
		}
		pages[page][label] = cell
	}
	if s.Work == nil || s.Work.Source != FromPhoto || s.Work.Variant != shot.Variant {
		return nil // an old review says nothing of a later work
	}
	for _, page := range slices.Sorted(maps.Keys(pages)) {
		record := Record{Source: FromGrid, Over: s.bare, Amends: true}
		record.Submission = game.Submission{Variant: s.Variant, Answers: pages[page]}
		w.add(shot.Pupil, record)
	}
	return nil
}

// sign gives a paper to the person whom the teacher has picked or named.
func (w *Work) sign(set *game.Set, shot *Attempt, review Review) error {
	owner, name, to := w.Entrant(shot.Pupil), plaintext.Tidy(review.Name), review.Pupil
	if to == 0 && (name == "" || roster.Key(name) == roster.Key(owner.Name)) {
		return nil
	}
	if to == 0 {
		to = w.named(set, name, shot.Variant)
	}
	switch {
	case to == owner.ID:
		return nil
	case to == 0 && owner.Unlisted():
		owner.Name = name
		return nil
	case to == 0:
		to = w.addGuest(name, "", shot.Variant).ID
	case owner.Unlisted():
		return w.Identify(owner.ID, to)
	}
	from := shot.Pupil
	for _, page := range w.ByPupil()[from] {
		if page.Pupil == from && page.isShot() && page.Variant == shot.Variant && page.Doubt == shot.Doubt || page == shot {
			if err := w.Reassign(page.ID, to); err != nil {
				return err
			}
		}
	}
	return nil
}

// named is the one person whom a name fits, on the list or else among the variant's guests; 0 if there is none.
func (w *Work) named(set *game.Set, name string, variant int) PupilID {
	list := listOf(w.Entrants)
	fitting, _ := list.fitting(name)
	holding := lists.Filter(fitting, func(p PupilID) bool { return slices.Contains(list.holdersOf(set, variant), p) })
	guests := lists.Filter(w.Entrants, func(e Entrant) bool {
		return e.Unlisted() && e.Variant == variant && roster.Key(e.Name) == roster.Key(name)
	})
	return cmp.Or(sole(holding), sole(fitting), sole(lists.Map(guests, func(e Entrant) PupilID { return e.ID })))
}

// AddReviews takes the rows of a corrected sheet. One whose photograph the work lacks stands in for it.
func (w *Work) AddReviews(set *game.Set, sheet Sheet, rows []game.Reviewed) (SheetID, error) {
	sheet, count := w.sheetFor(sheet), len(w.Attempts)
	var reviews []Review
	for _, row := range rows {
		if row.Flaw != nil {
			sheet.Unread = append(sheet.Unread, *row.Flaw)
			continue
		}
		id := cmp.Or(row.Shot, digest([]byte(answersText(row.Answers)+row.Student)))
		if w.shot(id) == nil {
			cells := map[string]game.Cell{}
			for label, cell := range row.Answers {
				cells[label] = standIn(cell)
			}
			a := shotAttempt(row.Variant, cells, &Shot{ID: id})
			a.Row = row.Row
			w.addShot(set, a, sheet)
		}
		reviews = append(
			reviews,
			Review{Shot: id, Name: row.Student, Cells: w.typedIn(row, w.shot(id)), Absent: row.SaysAbsent},
		)
	}
	if err := w.Review(set, reviews); err != nil {
		return 0, err
	}
	for _, a := range w.Attempts[count:] { // so that an undo takes the corrections too
		a.Sheet = sheet.ID
	}
	if len(w.Attempts) == count && sheet.Unread == nil {
		return 0, nil
	}
	return w.keepSheet(sheet), nil
}

// typedIn leaves out the cells of a row that still have a photograph's reading. The teacher has said nothing
// of those, so they must not settle a doubt that a later photograph has raised.
func (w *Work) typedIn(row game.Reviewed, shot *Attempt) map[string]game.Cell {
	typed := maps.Clone(row.Answers)
	for _, a := range w.ByPupil()[shot.Pupil] {
		for _, label := range row.Filled {
			if a.isShot() && a.Shot.Crops != nil && sameAnswer(a.Answers[label], row.Answers[label]) {
				delete(typed, label)
			}
		}
	}
	return typed
}

// standIn is a photograph's cell as a sheet tells of it. What the teacher has settled comes on top, as their word.
func standIn(cell game.Cell) game.Cell {
	switch text := plaintext.Tidy(cell.Text); {
	case text == game.NoPage:
		return cellOf(photo.Answer{Doubt: photo.Missing})
	case strings.Contains(text, game.Unsure):
		return game.Cell{Text: text, Address: cell.Address, Doubt: string(photo.Unclear)}
	}
	return cellOf(photo.Answer{Text: game.Unsure, Doubt: photo.Hidden})
}

// unread lists the files that gave nothing, and the pages that are missing.
func (w *Work) unread(set *game.Set, people []*Person) (problems []Problem) {
	for _, sheet := range w.CurrentSheets() {
		for _, text := range sheet.Unread {
			problems = append(problems, Problem{Message: msg.New("check.verbatim", text)})
		}
	}
	for _, p := range people {
		if missing := p.NoPage(set); missing != nil {
			problems = append(problems, Problem{Student: p.Name, Message: missing})
		}
	}
	return problems
}

// NoPage asks for what is missing of the person's paper, by its first page. It is nil if nothing is.
func (p *Person) NoPage(set *game.Set) *msg.Text {
	if !p.Standing.OnPaper() || p.withheld() || p.Unnamed() { // such a page may be anybody's, and its fellows too
		return nil
	}
	var unseen []string
	page := msg.New("pile.page", 1)
	for _, label := range labelsOf(set.Variant(p.Standing.Variant)) {
		shots := lists.Filter(p.Shots(), func(a *Attempt) bool { return a.shows(label) })
		switch {
		case IsMissing(p.Standing.Answers[label]):
			unseen = append(unseen, label)
		case unseen != nil:
		case len(shots) > 0 && shots[0].Shot.Crops != nil:
			page = msg.New("pile.page", shots[0].Shot.Page.Number+1)
		default:
			page = msg.New("pile.some_page")
		}
	}
	if unseen == nil {
		return nil
	}
	return msg.New("pile.no_page", p.Called(), page, strings.Join(unseen, ", "))
}

// Called is the person with the variant of their paper.
func (p *Person) Called() *msg.Text {
	if p.Name == "" {
		return msg.New("photo.variant", p.Standing.Variant)
	}
	return msg.New("work.with_variant", p.Name, p.Standing.Variant)
}
