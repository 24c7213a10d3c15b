package school

import (
	"errors"
	"testing"

	"kucha/game"
)

func TestACorrectionAndADecisionStandUntilTheirCellChanges(t *testing.T) {
	d := listed(t)
	d.upload("Иванов;1;7;10 91;сто", "Петров;2;1;2 3;4")
	d.typeIn(1, "20", "10 19")
	must(t, d.Settle(1, "21", new(1)))
	must(t, d.Undo(1, true))
	d.want()
	d.upload("Иванов;1;7;10 91;сто", "Петров;2;1;2 3;4")
	if changes := d.upload("Иванов;1;8;10 91;сто", "Петров;2;1;2 3;4"); changes.Same != 1 || changes.Changed[0].Overrules {
		t.Errorf("got %+v", changes)
	}
	d.want("Иванов;1;8;10 19;сто!", "Петров;2;1;2 3;4")

	changes := d.upload("Иванов;1;8;5 6;100", "Петров;2;1;2 3;4")
	d.want("Иванов;1;8;5 6;100", "Петров;2;1;2 3;4")
	replaced := Count(d.ByPupil()[1]).Replaced
	if !changes.Changed[0].Overrules || replaced["20"].Text != "10 19" || replaced["21"].Settled == nil {
		t.Errorf("the page would not say so: %+v, %+v", changes, replaced)
	}
	must(t, d.Undo(4, true))
	d.want("Иванов;1;8;10 19;сто!", "Петров;2;1;2 3;4")
}

func TestACorrectionOutlivesAVariantPutRightInTheFile(t *testing.T) {
	d := listed(t)
	d.upload("Иванов;2;7;10 91;18")
	d.typeIn(1, "20", "10 19")
	d.upload("Иванов;1;7;10 91;18")
	d.want("Иванов;1;7;10 19;18")
}

func TestACorrectedVariantStandsAndTakesNoDecisionAlong(t *testing.T) {
	d := listed(t)
	d.upload("Иванов;2;7;8 9;сто")
	must(t, d.Settle(1, "21", new(1)))
	must(t, d.SaveGrid(d.set, []Edit{{Pupil: 1, Variant: 1, WasVariant: 2}}))
	d.upload("Иванов;2;6;8 9;сто")
	d.want("Иванов;1;6;8 9;сто")
}

func TestWhatWouldTakeAnAnswerAwayIsAsked(t *testing.T) {
	const others = "Петров;2;1;2 3;4"
	for row, applied := range map[string]string{
		"Иванов;1;7;;18": "Иванов;1;7;;18 | ", "Иванов;1;7;-;18": "Иванов;1;7;-;18 | ", "Иванов;н": "Иванов;н | ",
		"Иванов;1": "", others: "",
	} {
		for _, yes := range []bool{true, false} {
			d := listed(t, "Иванов", "Петров")
			d.upload("Иванов;1;7;10 19;18", others)
			if changes := d.upload(row, others); len(changes.Waiting) != 1 {
				t.Errorf("%s: the card has %+v", row, changes)
			}
			d.want("Иванов;1;7;10 19;18?", others)
			d.reply(1, yes)
			must(t, d.Undo(2, true))
			d.upload(row, others)
			if yes {
				d.want(applied + others)
			} else {
				d.want("Иванов;1;7;10 19;18", others)
			}
		}
	}
}

func TestAQuestionGoesWhenItsCauseDoes(t *testing.T) {
	for _, row := range []string{"Иванов;1;7", "Иванов;?", "Иванов;2;1;2 3;4", "Иванов;н"} {
		d := listed(t, "Иванов")
		d.upload("Иванов;1;7;10 19;18")
		d.upload(row)
		d.want("Иванов;1;7;10 19;18?")
		d.upload("Иванов;1;7;10 19;18")
		d.want("Иванов;1;7;10 19;18")
	}
}

func TestAJunkRowDeletedFromAFormsExport(t *testing.T) {
	d := listed(t, "Иванов")
	d.upload("Иванов@5;1;1;1 1;1", "Иванов@0;1;7;10 19;18")
	d.want("Иванов;1;1;1 1;1")
	d.upload("Иванов@0;1;7;10 19;18")
	d.upload("Иванов@0;1;7;10 19;18")
	d.reply(1, true)
	d.want("Иванов;1;7;10 19;18")
	d.upload("Иванов@5;1;1;1 1;1", "Иванов@0;1;7;10 19;18")
	d.want("Иванов;1;7;10 19;18")
}

func TestASheetsCellPutBackAsItWasIsApplied(t *testing.T) {
	d := listed(t, "Иванов")
	for _, row := range []string{"Иванов;1;7;10 19;18", "Иванов;1;8;10 19;18", "Иванов;1;7;10 19;18"} {
		d.upload(row)
		d.want(row)
	}
}

func TestATaskLeftOutOfASheetKeepsItsAnswer(t *testing.T) {
	d, row := listed(t, "Иванов"), readingOf("Иванов;1;8;10 19")
	d.upload("Иванов;1;7;10 19;18")
	row.Answers["21"] = game.Cell{Source: game.NotAsked}
	d.AddSheet(d.set, Sheet{}, []game.Reading{row})
	d.want("Иванов;1;8;10 19;18")
}

func TestATestAndASheet(t *testing.T) {
	d := listed(t, "Иванов")
	d.upload("Иванов;н")
	d.submit(Seat{Variant: 1, Pupil: 1}, "", "5", "6 7")
	d.upload("Иванов;н")
	d.upload("Иванов;1")
	d.want("Иванов;1;5;6 7;")
	if d.upload("Иванов;1;7;8 9;10"); Count(d.Attempts).Replaced["19"].Text != "5" {
		t.Error("the test's answer went in silence")
	}
	d.submit(Seat{Variant: 1, Pupil: 1}, "")
	d.want("Иванов;1;7;8 9;10?")
}

func TestTheTeachersWordOnARowOutlivesItsNextUpload(t *testing.T) {
	d := listed(t, "Иванов", "Петров", "Сомов")
	rows := []string{"Иванов;1;1", "Иванов;1;2", "Шутник;2;3", "Сомов;3;4"}
	d.upload(rows...)
	must(t, errors.Join(d.Remove(2, true), d.Reassign(3, 2), d.MarkAbsent(3), d.Undo(1, true)))
	d.upload(rows...)
	d.want("Иванов;1;1;;", "Петров;2;3;;", "Сомов;н")
	d.upload("Сомов;3;4;5 6")
	d.want("Иванов;1;1;;", "Петров;2;3;;", "Сомов;3;4;5 6;")
}

func TestAReassignedRowKeepsItsCorrectionsAndItsNewOwner(t *testing.T) {
	d := listed(t, "Иванов", "Петрова", "Сомов")
	d.upload("Иванов;1;3;8 9;10", "Сомов;3;1")
	d.typeIn(1, "19", "7")
	must(t, errors.Join(d.MarkAbsent(2), d.Reassign(1, 2)))
	d.upload("Иванов;1;3;8 9;11", "Сомов;3;1")
	d.want("Петрова;1;7;8 9;11", "Сомов;3;1;;")
	d.upload("Иванов;1;1;2 3;4", "Иванов;1;3;8 9;11", "Сомов;3;1")
	d.want("Иванов;1;1;2 3;4", "Петрова;1;7;8 9;11", "Сомов;3;1;;")
}

func TestTwoWorksChangePlaces(t *testing.T) {
	d := listed(t, "Иванов", "Петров")
	d.upload("Иванов;1;1;2 3;4", "Петров;2;5;6 7;8")
	must(t, errors.Join(d.Reassign(1, 2), d.Reassign(2, 1)))
	d.upload("Иванов;1;1;2 3;9", "Петров;2;5;6 7;8")
	d.want("Иванов;2;5;6 7;8", "Петров;1;1;2 3;9")
}

func TestMergingTwoWorksAsksAndMixesNoAnswers(t *testing.T) {
	for yes, want := range map[bool]string{true: "Петров;1;6;2 3;4", false: "Петров;2;50;6 7;8"} {
		d := listed(t, "Иванов", "Петров")
		d.upload("Иванов;1;1;2 3;4", "Петров;2;50;6 7;8")
		d.typeIn(1, "19", "6")
		must(t, d.Merge(1, 2))
		d.want("Петров;2;50;6 7;8?")
		d.reply(1, yes)
		d.upload("Иванов;1;1;2 3;4", "Петров;2;50;6 7;8")
		d.want(want)
	}
}

func TestChoosingAnEarlierWork(t *testing.T) {
	d := listed(t, "Иванов")
	d.submit(Seat{Variant: 1, Pupil: 1}, "", "5")
	d.upload("Иванов;1;7;8 9;10")
	d.typeIn(1, "20", "1 2")
	must(t, d.Choose(1))
	d.upload("Иванов;1;7;8 9;10")
	d.want("Иванов;1;5;;")
}

func TestAbsenceBesideAnswersInTheGridIsAsked(t *testing.T) {
	d := listed(t, "Иванов")
	d.upload("Иванов;1;7;8 9;10")
	cells := map[string]CellEdit{"21": {Text: "н", Was: "10"}}
	edit := Edit{Pupil: 1, Variant: 1, WasVariant: 1, Absent: true, Cells: cells}
	if conflicts, asked := errors.AsType[Conflicts](d.SaveGrid(d.set, []Edit{edit})); !asked || !conflicts[0].Absence {
		t.Errorf("got %v", conflicts)
	}
	edit.Sure = true
	must(t, d.SaveGrid(d.set, []Edit{edit}))
	d.want("Иванов;н")
}

func TestASecondClickIsTheSameUpload(t *testing.T) {
	d, rows := listed(t), []game.Reading{readingOf("Иванов;1;7")}
	if first, second := d.AddSheet(d.set, Sheet{}, rows), d.AddSheet(d.set, Sheet{}, rows); first != second {
		t.Errorf("uploads %d and %d", first, second)
	}
}

func TestAStaleReplyIsRefused(t *testing.T) {
	d := listed(t, "Иванов")
	d.upload("Иванов;2;7")
	stale := d.questions()[0].Accept()
	d.upload("Иванов;3;8")
	if d.Answer(d.set, stale) == nil {
		t.Error("a question that the page did not show was answered")
	}
}

func TestABackupLeavesAloneOneWhoseAttemptWasRemovedSince(t *testing.T) {
	backup, here := listed(t), listed(t)
	backup.upload("Иванов;1;1;2 3;4")
	here.AbsorbWhole(backup.Work, nil)
	backup.typeIn(1, "19", "6")
	backup.upload("Иванов;1;1;5 15;4")
	must(t, here.Remove(1, true))
	if absorbed := here.Absorb(backup.Work, nil); len(absorbed.Aside) != 1 || len(absorbed.Answered) != 0 {
		t.Errorf("got %+v", absorbed)
	}
	here.want()
}

func TestAFileThatIsPutRightAfterAReassignment(t *testing.T) {
	for _, variants := range [][2]string{{"1", "2"}, {"", ""}} {
		first, second := "Иванов;"+variants[0], "Петрова;"+variants[1]
		for _, hers := range []string{"", ";1;2 3;4"} {
			d := listed(t, "Иванов", "Петрова")
			d.upload(first+";7;8 9;10", second+hers)
			if must(t, d.Reassign(1, 2)); hers != "" {
				must(t, d.Reassign(2, 1))
			}
			d.upload(first+";1;2 3;4", second+";7;8 9;10")
			d.want("Иванов;1;1;2 3;4", "Петрова;2;7;8 9;10")
		}
	}
}

func TestAShortSheetBetweenTwoVersionsOfTheClassSheet(t *testing.T) {
	for _, before := range []string{"Егоров;н", "Егоров;3", "Егоров;3;9;9 9;9"} {
		d := listed(t, "Иванов", "Петров", "Егоров")
		d.upload("Иванов;1;1;2 3;4", "Петров;2;5", before)
		d.upload("Егоров;3;7;8 9;10")
		for _, edited := range []string{"Иванов;1;1;2 3;5", "Иванов;1;1;2 3;4", "Иванов;1;1;2 3;6"} {
			if changes := d.upload(edited, "Петров;2;5", before); len(changes.Kept) != 1 {
				t.Errorf("%s: the card has %+v", before, changes)
			}
			d.want(edited, "Петров;2;5;;", "Егоров;3;7;8 9;10")
		}
		must(t, errors.Join(d.Undo(1, true), d.Undo(2, true)))
		if s := Count(d.ByPupil()[3]); rowOf(s) != rowOf(Count(d.ByPupil()[3][2:3])) {
			t.Errorf("%s: with the others undone, got %s", before, rowOf(s))
		}
	}
}

func TestOneTypedCellDiscardsNoWaitingWork(t *testing.T) {
	for _, row := range []string{"Борисова Маша;1;1;2 3;4", "Борисова Мария;2;1;2 3;4"} {
		d := listed(t, "Борисова Мария", "Гусев Глеб")
		d.upload(row)
		d.typeIn(1, "21", "5")
		d.want("Борисова Мария;1;;;5?")
	}
}

func TestOnlyProposalsThatHarmNobodyAreAcceptedTogether(t *testing.T) {
	d := listed(t, "Борисова Мария", "Гусев Глеб", "Дёмина Дарья", "Егоров Пётр")
	d.upload("Борисова Маша;н", "Гусев Глеб;3;1;2 3;4", "Дёмина Дарья;3;1;2 3;4", "Егоров Пётр;?", "Егоров Пётр;4;5")
	must(t, d.AcceptSafe(d.set))
	d.want("Борисова Мария;н", "Гусев Глеб?", "Дёмина Дарья;3;1;2 3;4", "Егоров Пётр;4;5;;")
}

func TestAPetNamePutRightInTheFileLeavesNoQuestion(t *testing.T) {
	d := listed(t, "Егоров Пётр", "Гусев Глеб")
	d.upload("Петя;1;1;2 3;4", "Гусев Глеб;2;5")
	d.upload("Егоров Пётр;1;1;2 3;4", "Гусев Глеб;2;5")
	d.reply(0, true)
	d.want("Егоров Пётр;1;1;2 3;4", "Гусев Глеб;2;5;;")
}
