package school

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kucha/checker"
	"kucha/game"
	kit "kucha/internal/testing/testkit"
)

var sequences = flag.Int("sequences", 2000, "how many random sequences are played against the model")

// The first four take part. The others' rows never change, and make each upload a new version of the last.
var playerNames = []string{"Андреева", "Борисов", "Волкова", "Гусев", "Дёмина", "Ершов", "Жукова", "Зотов"}

const players = 4

// play is a work and its retake, beside the model of them.
type play struct {
	desk
	retake desk
	*rand.Rand
	marker         *checker.Checker
	model, retaken map[PupilID]*modelPupil
	// file has each signer's row on the teacher's disk, and owners whose it is.
	file   map[PupilID]*modelWork
	owners map[PupilID]PupilID
	// heirs leads from the pupils of a backup to those of now.
	heirs   map[PupilID]PupilID
	backup  *Work
	uploads int
	log     []string
}

func TestRandomSequencesFollowTheModel(t *testing.T) {
	task := game.Task{Moves: game.ShortMoves("+1,*3"), End: "a+b>=65", Start: "6,S"}
	games := []game.Game{{Task: task, Answers: kit.Key(t, task)}}
	set := &game.Set{Code: "A", Variants: []game.Variant{{Number: 1, Games: games}}}
	again := &game.Set{Code: "B", RetakeOf: "A", Variants: set.Variants}
	marker, taken := checker.New(set, checker.Options{PointsOnly: true}), map[string]int{}
	for seed := range uint64(*sequences) {
		p := newPlay(t, set, again, seed)
		p.marker = marker
		steps := []func(PupilID) string{
			p.revise, p.revise, p.revise, p.revise, p.upload, p.undo, p.correct, p.correct, p.settle, p.answer, p.answer,
			p.submit, p.sitRetake, p.reassign, p.merge, p.backUp, p.importBackup, p.moveHouse,
		}
		for range 16 {
			pupil := p.anybody()
			if step := steps[p.IntN(len(steps))](pupil); step != "" {
				taken[strings.Fields(step)[0]]++
				p.log = append(p.log, fmt.Sprint(pupil, " ", step))
				p.compare(seed)
			}
		}
	}
	if t.Log(taken); len(taken) < 13 {
		t.Error("some step was never taken")
	}
}

func newPlay(t *testing.T, set, again *game.Set, seed uint64) *play {
	p := &play{
		desk: desk{&Work{}, set, t}, retake: desk{&Work{}, again, t}, Rand: rand.New(rand.NewPCG(seed, 20)),
		model: map[PupilID]*modelPupil{}, retaken: map[PupilID]*modelPupil{},
		file: map[PupilID]*modelWork{}, owners: map[PupilID]PupilID{}, heirs: map[PupilID]PupilID{},
	}
	for i, name := range playerNames {
		id := PupilID(i + 1)
		p.Entrants = append(p.Entrants, Entrant{Pupil: Pupil{ID: id, Name: name}, Listed: true, Variant: 1})
		p.model[id], p.retaken[id] = &modelPupil{points: map[int]int{}}, &modelPupil{}
		if p.owners[id], p.heirs[id] = id, id; i >= players {
			p.file[id] = &modelWork{cells: modelKey}
		}
	}
	p.Last.Pupil, p.retake.Entrants = 100, slices.Clone(p.Entrants)
	return p
}

func (p *play) anybody() PupilID { return p.heirs[PupilID(1+p.IntN(players))] }

func (p *play) text(cell int) string {
	return []string{modelKey[cell], modelKey[cell], "1", "2", unreadable, "", "-"}[p.IntN(7)]
}

func (p *play) cells() [3]string { return [3]string{p.text(0), p.text(1), p.text(2)} }

// compare looks at what counts, and at the journal: a mark is there exactly if nothing that waits could change it.
func (p *play) compare(seed uint64) {
	j := Journal{Columns: []Column{{SetID: 1, Set: p.set}, {SetID: 2, Set: p.retake.set}}}
	must(p.t, j.Columns[0].Fill(p.Work, p.marker, 0))
	must(p.t, j.Columns[1].Fill(p.retake.Work, p.marker, 0))
	j.Arrange()
	for _, person := range p.People(p.set) {
		model := p.model[person.ID]
		s := model.standing()
		cells, absent := s.shown(model)
		want := ""
		if absent {
			want = ";н"
		} else if s.handed(model) {
			want = ";1;" + strings.Join(cells[:], ";")
		}
		least, most := model.grades()
		leastAgain, mostAgain := p.retaken[person.ID].grades()
		grade := max(least, leastAgain)
		if grade != max(most, mostAgain) {
			grade = 0
		}
		mean, _ := j.Average(person.ID)
		got := strings.ReplaceAll(rowOf(person.Standing), "!", "")
		if got != want || person.Waits() != (s.asked != nil) ||
			j.Columns[0].Final[person.ID].Grade() != grade || int(mean) != grade {
			p.t.Fatalf("seed %d, pupil %d: got %q, waiting %v, mean %v; want %q, waiting %v, grade %d, after\n%s",
				seed, person.ID, got, person.Waits(), mean, want, s.asked != nil, grade, strings.Join(p.log, "\n"))
		}
	}
}

// revise changes a row of the file, and uploads it. A row that was given away stays the same work.
func (p *play) revise(pupil PupilID) string {
	signer := p.signerOf(pupil)
	row := p.file[signer]
	switch n := p.IntN(8); {
	case signer == 0:
		return ""
	case row == nil, n == 0:
		row = &modelWork{cells: p.cells()}
	case n == 1:
		row = []*modelWork{nil, {}, {absent: true}}[p.IntN(3)]
	default:
		row = &modelWork{cells: row.cells}
		row.cells[n%3] = p.text(n % 3)
	}
	if signer != pupil && !sharesAnswer(row, p.file[signer]) {
		return ""
	}
	p.file[signer] = row
	return "revise " + p.upload(pupil)
}

func sharesAnswer(a, b *modelWork) bool {
	return a != nil && b != nil && slices.ContainsFunc([]int{0, 1, 2}, func(i int) bool {
		return blank(a.cells[i]) != "" && a.cells[i] == b.cells[i]
	})
}

func (p *play) signerOf(pupil PupilID) PupilID {
	for signer, owner := range p.owners {
		if owner == pupil {
			return signer
		}
	}
	return 0
}

func (p *play) upload(PupilID) string {
	var rows []string
	p.uploads++
	for _, signer := range slices.Sorted(maps.Keys(p.owners)) {
		model, row := p.model[p.owners[signer]], p.file[signer]
		s := model.standing()
		switch {
		case row != nil && row.absent:
			rows = append(rows, playerNames[signer-1]+";н")
		case row != nil:
			rows = append(rows, playerNames[signer-1]+";1;"+strings.Join(row.cells[:], ";"))
		case s.work != nil && s.work.upload != 0 && !s.work.gone, s.asked != nil && s.asked.upload != 0:
			cells, _ := s.shown(model)
			row = &modelWork{gone: true, yes: cells == [3]string{} && !s.work.answered()}
		default:
			continue
		}
		model.receive(*row, p.uploads, len(p.log))
	}
	p.desk.upload(rows...)
	return fmt.Sprint("upload ", rows)
}

// receive adds a row, which is as old as its first version, and is not asked about twice.
func (p *modelPupil) receive(row modelWork, upload, step int) {
	row.upload, row.born = upload, step
	overtaken := false
	for _, w := range slices.Backward(p.works) {
		if w.upload != 0 && w.cells == row.cells && w.absent == row.absent && w.gone == row.gone {
			if !row.yes {
				row.yes, row.no = w.yes && !overtaken, w.no && (!overtaken || w.answered())
			}
			if !row.gone {
				row.born = w.born
			}
			break
		}
		if row.born == step && w.upload != 0 && w.answered() && row.answered() {
			row.born = w.born
		}
		overtaken = overtaken || w.answered() && !w.undone && !w.no
	}
	p.works = append(p.works, &row)
}

func (p *play) undo(PupilID) string {
	if p.uploads == 0 {
		return ""
	}
	n := p.IntN(p.uploads)
	must(p.t, p.Undo(p.Sheets[n].ID, true))
	for _, model := range p.model {
		for _, w := range model.works {
			w.undone = w.undone || w.upload == n+1
		}
	}
	return fmt.Sprint("undo ", n+1)
}

func (p *play) correct(pupil PupilID) string {
	model, cell := p.model[pupil], p.IntN(3)
	s, text := model.standing(), p.text(cell)
	cells, absent := s.shown(model)
	if cells[cell] == text || absent || blank(text) == "" && !s.handed(model) {
		return ""
	}
	fix := modelFix{cell: cell, after: len(model.works), text: text, over: s.under()[cell], alone: true}
	for i, under := range s.under() {
		typed := slices.ContainsFunc(s.fixes, func(f modelFix) bool { return f.cell == i })
		fix.alone = fix.alone && (i == cell || under == "" || typed)
	}
	model.fixes = append(model.fixes, fix)
	p.typeIn(pupil, labels[cell], text)
	return fmt.Sprint("correct ", labels[cell], " to ", text)
}

func (p *play) settle(pupil PupilID) string {
	model, points := p.model[pupil], p.IntN(2)
	cells, _ := model.standing().shown(model)
	cell := slices.Index(cells[:], unreadable)
	if cell < 0 {
		return ""
	}
	model.points[cell] = points
	must(p.t, p.Settle(Count(p.ByPupil()[pupil]).Answer(labels[cell]).From.ID, labels[cell], &points))
	return fmt.Sprint("settle ", labels[cell], " as ", points)
}

func (p *play) answer(pupil PupilID) string {
	if open := p.questions(); len(open) > 0 {
		pupil = open[p.IntN(len(open))].Person.ID
	}
	model, yes := p.model[pupil], p.IntN(2) == 0
	s := model.standing()
	if s.asked == nil {
		return ""
	}
	for i, w := range model.works {
		if w.upload != 0 && w.cells == s.asked.cells && w.absent == s.asked.absent && w.gone == s.asked.gone {
			w.yes, w.no = w.yes || yes, w.no || !yes && (w == s.asked || i > slices.Index(model.works, s.work))
		}
	}
	must(p.t, p.Answer(p.set, Reply{Attempt: Count(p.ByPupil()[pupil]).Held[0].ID, Yes: yes}))
	return fmt.Sprint("answer for ", pupil, " ", yes)
}

// submit is a test with every answer given, so that it raises no question of its own.
func (p *play) submit(pupil PupilID) string { return p.hand(p.desk, p.model[pupil], pupil, "submit ") }

func (p *play) sitRetake(pupil PupilID) string {
	return p.hand(p.retake, p.retaken[pupil], pupil, "retake ")
}

func (p *play) hand(to desk, model *modelPupil, pupil PupilID, step string) string {
	cells := p.cells()
	if slices.ContainsFunc(cells[:], func(text string) bool { return blank(text) == "" }) {
		return ""
	}
	model.works = append(model.works, &modelWork{cells: cells, born: len(p.log)})
	to.submit(Seat{Variant: 1, Pupil: pupil}, "", cells[:]...)
	return fmt.Sprint(step, cells)
}

// reassign gives a pupil's only row, in all its versions, to one who has nothing.
func (p *play) reassign(pupil PupilID) string {
	to := p.anybody()
	model, heir := p.model[pupil], p.model[to]
	oneRow := !slices.ContainsFunc(model.works, func(w *modelWork) bool {
		return w.upload == 0 || !w.answered() || w.born != model.works[0].born
	})
	onRow := !slices.ContainsFunc(model.fixes, func(f modelFix) bool { return f.alone })
	work := Count(p.ByPupil()[pupil]).Work
	if work == nil || !oneRow || !onRow || len(heir.works)+len(heir.fixes) > 0 || p.signerOf(pupil) == 0 {
		return ""
	}
	must(p.t, p.Reassign(work.ID, to))
	signer := p.signerOf(pupil)
	delete(p.owners, p.signerOf(to))
	p.owners[signer], p.model[pupil], p.model[to] = to, heir, model
	return fmt.Sprint("reassign to ", to)
}

// merge joins two pupils with different works. The teacher is asked, and deletes the row that does not count.
func (p *play) merge(double PupilID) string {
	kept, yes := p.anybody(), p.IntN(2) == 0
	one, other := p.model[double].standing(), p.model[kept].standing()
	first, _ := one.shown(p.model[double])
	second, _ := other.shown(p.model[kept])
	inQuestion := one.asked != nil || other.asked != nil || len(p.model[double].points)+len(p.model[kept].points) > 0
	hasRow := func(pupil PupilID) bool {
		row := p.file[p.signerOf(pupil)]
		return row != nil && row.cells != [3]string{}
	}
	if !one.handed(p.model[double]) || !other.handed(p.model[kept]) || first == second || inQuestion ||
		len(p.retaken[double].works) > 0 || !hasRow(double) || !hasRow(kept) {
		return ""
	}
	must(p.t, p.Merge(double, kept))
	must(p.t, p.retake.Merge(double, kept))
	held := Count(p.ByPupil()[kept]).Held
	if len(held) != 1 {
		p.t.Fatalf("%d questions after\n%s", len(held), strings.Join(p.log, "\n"))
	}
	must(p.t, p.Answer(p.set, Reply{Attempt: held[0].ID, Yes: yes}))
	if signer := p.signerOf(double); yes {
		delete(p.owners, p.signerOf(kept))
		p.owners[signer], p.model[kept] = kept, p.model[double]
	} else {
		delete(p.owners, signer)
	}
	for id, heir := range p.heirs {
		if heir == double {
			p.heirs[id] = kept
		}
	}
	return fmt.Sprint("merge into ", kept, " ", yes)
}

// stored is the work as it comes back from a disk.
func (p *play) stored() (w *Work) {
	must(p.t, json.Unmarshal(kit.Must(json.Marshal(p.Work))(p.t), &w))
	for i, sheet := range p.Sheets {
		w.Sheets[i].ID, w.Sheets[i].Undone = sheet.ID, sheet.Undone
	}
	return w
}

func (p *play) backUp(PupilID) string {
	p.backup = p.stored()
	return "backup"
}

// importBackup must change nothing, since all that the backup has is here.
func (p *play) importBackup(PupilID) string {
	if p.backup == nil {
		return ""
	}
	p.Absorb(p.backup, p.heirs)
	return "import"
}

// moveHouse goes on with a backup on another computer, where every attempt has another id.
func (p *play) moveHouse(PupilID) string {
	there := &Work{Entrants: slices.Clone(p.Entrants), Last: LastIDs{Pupil: 100, Attempt: p.Last.Attempt + 7, Sheet: 50}}
	there.AbsorbWhole(p.stored(), p.heirs)
	p.Work = there
	return "move"
}
