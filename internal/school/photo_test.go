package school

import (
	"fmt"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/photo"
)

// printed is a desk whose papers ask the three questions. Further names share the first variant.
func printed(t *testing.T, names []string, sharing ...string) desk {
	d := listed(t, names...)
	for i := range d.set.Variants {
		d.set.Variants[i].Games = []game.Game{{Answers: game.Answers{{Label: "19"}, {Label: "20"}, {Label: "21"}}}}
	}
	for _, name := range sharing {
		d.addGuest(name, "", 1).Listed = true
	}
	return d
}

// page is a new photograph in one of four hands. A text with "?" is unclear, and "x" is on another page.
func (d desk) page(variant, hand int, texts ...string) photo.Page {
	page := photo.Page{Code: d.set.PaperCode(d.set.Variant(variant)), Signed: true, NameInk: make([]byte, 12)}
	page.NameInk[3*hand] = 200
	for i, text := range texts {
		if text == "x" {
			continue
		}
		if page.Number == 0 {
			page.Number = min(2, i+1)
		}
		answer := photo.Answer{Label: labels[i], Text: strings.TrimSuffix(text, "?")}
		answer.Crop = fmt.Append(nil, d.Last, hand, texts, i)
		if answer.Text != text {
			answer.Doubt = photo.Unclear
		}
		page.Answers, page.Ink = append(page.Answers, answer), append(page.Ink, page.NameInk)
	}
	return page
}

func (d desk) pile(pages ...photo.Page) Piled { return d.AddPile(d.set, Pile{Pages: pages}) }

// review reads the paper of an attempt, by pairs of a label and a text.
func (d desk) review(id AttemptID, name string, pairs ...string) {
	d.t.Helper()
	review := Review{Shot: d.Attempt(id).Shot.ID, Name: name, Cells: map[string]game.Cell{}}
	for i := 0; i < len(pairs); i += 2 {
		review.Cells[pairs[i]] = game.Cell{Text: pairs[i+1]}
	}
	must(d.t, d.Review(d.set, []Review{review}))
}

func TestASecondPhotographUndoesNoReview(t *testing.T) {
	t.Parallel()
	d := printed(t, []string{"Аня"})
	first := d.page(1, 0, "7?", "10 19?", "18")
	sheet := d.pile(first).Sheet
	d.want("Аня;1;7?;10 19?;18")
	d.review(1, "", "19", "1", "20", "10 19?")
	d.want("Аня;1;1;10 19?;18")
	if again := d.pile(first); again.Sheet != 0 || !again.Pages[0].Again {
		t.Errorf("the same picture gives %+v", again)
	}
	second := d.pile(d.page(1, 0, "7", "10 19", "13")).Sheet
	d.want("Аня;1;1;10 19;?")
	if p := d.People(d.set)[0]; p.submissions() != 1 || len(p.Crops("21")) != 2 || len(p.Crops("20")) != 1 {
		t.Errorf("%d works, and the crops %v", p.submissions(), p.Crops("21"))
	}
	must(t, d.Undo(second, true))
	d.want("Аня;1;1;10 19?;18")
	must(t, d.Undo(sheet, true))
	d.want()
}

func TestAMissingPageWaitsAndMayComeLater(t *testing.T) {
	t.Parallel()
	d := printed(t, []string{"Аня", "Боря"})
	d.pile(d.page(1, 0, "x", "10 19", "18"), d.page(2, 1, "7", "x", "x"))
	d.want("Аня;1;??;10 19;18", "Боря;2;7;??;??")
	problems := d.unread(d.set, d.People(d.set))
	if len(problems) != 2 || !strings.Contains(problems[1].Message.Error(), "page 2 is missing, and questions 20, 21") {
		t.Errorf("got %v", problems)
	}
	d.review(2, "", "20", "-", "21", "5")
	d.pile(d.page(1, 0, "7", "x", "x"), d.page(2, 1, "x", "1 2", "6"))
	d.want("Аня;1;7;10 19;18", "Боря;2;7;1 2;5")
}

func TestAnAnswerLeftEmptyOnALaterPageAsksNothing(t *testing.T) {
	t.Parallel()
	d := printed(t, []string{"Аня"})
	d.pile(d.page(1, 0, "7", "x", "x"), d.page(1, 0, "x", "10 19", ""))
	d.want("Аня;1;7;10 19;")
}

func TestWhatASheetMerelyRepeatsSettlesNoLaterDoubt(t *testing.T) {
	t.Parallel()
	d := printed(t, []string{"Аня"})
	d.pile(d.page(1, 0, "7", "23 38", "18"))
	row := game.Reviewed{Reading: readingOf("Аня;1;7;23 38;19"), Shot: d.Attempt(1).Shot.ID, Filled: labels}
	d.pile(d.page(1, 0, "7", "23 39", "18"))
	_, err := d.AddReviews(d.set, Sheet{}, []game.Reviewed{row})
	must(t, err)
	d.want("Аня;1;7;?;19")
}

func TestTheTeacherSaysWhoseASharedPaperIs(t *testing.T) {
	t.Parallel()
	d := printed(t, []string{"Аня"}, "Боря")
	d.pile(d.page(1, 0, "7", "x", "x"), d.page(1, 1, "7", "x", "x"),
		d.page(1, 1, "x", "3 4", "5?"), d.page(1, 0, "x", "1 2", "9"))
	d.want("Аня?", "Боря?")
	d.review(1, "Аня")
	must(t, d.AcceptSafe(d.set))
	d.want("Аня;1;7;??;??", "Боря?")
	d.review(2, "Боря")
	d.review(3, "Аня", "21", "5")
	d.review(4, "Боря")
	d.want("Аня;1;7;3 4;5", "Боря;1;7;1 2;9")

	must(t, d.Reassign(3, 2))
	must(t, d.Reassign(4, 1))
	for range len(d.questions()) {
		d.reply(1, true)
	}
	d.want("Аня;1;7;1 2;9", "Боря;1;7;3 4;5")
	if piled := d.pile(d.page(1, 1, "7", "x", "x")); piled.Pages[0].Pupil != 2 {
		t.Errorf("a second photograph goes to %+v", piled.Pages)
	}
}

func TestTwoPapersGivenToOnePupilAreAskedAbout(t *testing.T) {
	t.Parallel()
	d := printed(t, []string{"Аня"}, "Боря")
	d.pile(d.page(1, 0, "7", "1 2", "3"), d.page(1, 1, "8", "1 2", "4?"))
	d.review(1, "Аня")
	d.review(2, "Аня", "21", "4")
	d.want("Аня;1;7;1 2;3?")
	must(t, d.Reassign(2, 2))
	d.want("Аня;1;7;1 2;3", "Боря;1;8;1 2;4")
}

func TestTwoPicturesGivenToOnePupilBecomeOnePaper(t *testing.T) {
	t.Parallel()
	d := printed(t, []string{"Аня"}, "Боря")
	d.pile(d.page(1, 0, "7?", "1 2", "3"), d.page(1, 1, "7", "1 2?", "8?"))
	d.review(1, "Аня")
	d.review(2, "Аня", "21", "3")
	d.want("Аня;1;7;1 2;3")
}

func TestPagesWithNoHolderAreJoinedOnlyByTheTeacher(t *testing.T) {
	t.Parallel()
	d := printed(t, nil)
	d.pile(d.page(1, 0, "7", "x", "x"), d.page(1, 1, "x", "1 2", "3"))
	d.want(";1;7;??;??", ";1;??;1 2;3")
	if problems := d.unread(d.set, d.People(d.set)); problems != nil {
		t.Errorf("pages that are in the pile are asked for: %v", problems)
	}
	d.review(1, "Аня")
	d.review(2, "Аня")
	d.want("Аня;1;7;1 2;3")

	d.pile(d.page(2, 0, "7", "x", "x"), d.page(2, 1, "x", "", ""))
	d.review(3, "Боря")
	d.review(4, "Боря")
	d.want("Аня;1;7;1 2;3", "Боря;2;7;;")
}

func TestABlankPaperIsNeitherAZeroNorInPlaceOfAWork(t *testing.T) {
	t.Parallel()
	d := printed(t, []string{"Аня", "Боря", "Вера"})
	d.upload("Боря;2;1;2;3")
	must(t, d.MarkAbsent(3))
	spare := d.page(4, 0, "", "", "")
	spare.Signed = false
	piled := d.pile(d.page(1, 0, "", "", ""), d.page(2, 0, "", "", ""), d.page(3, 0, "", "", ""), spare)
	d.want("Аня;1;—?;—?;—?", "Боря;2;1;2;3", "Вера;н")
	if len(piled.Unread) != 1 {
		t.Errorf("got %v", piled.Unread)
	}
	d.pile(d.page(3, 0, "", "", "4"))
	for _, p := range []PupilID{1, 3} {
		shot := d.People(d.set)[p-1].Shots()[0].Shot.ID
		must(t, d.Review(d.set, []Review{{Shot: shot, Cells: cellsOf([]string{"н"}), Absent: true}}))
	}
	d.want("Аня;н", "Боря;2;1;2;3", "Вера;3;н;;4")
}

func TestAPupilWhosePageIsCutOffIsNotAbsent(t *testing.T) {
	t.Parallel()
	d := printed(t, []string{"Аня"})
	page := d.page(1, 0, "7", "1 2", "3")
	d.AddPile(d.set, Pile{Problems: []photo.Problem{{Code: page.Code, Message: msg.New("photo.blurred")}}})
	d.want("Аня?")
	d.pile(page)
	d.want("Аня;1;7;1 2;3")
}

func TestACorrectedSheetSaysTheSameInAnyOrder(t *testing.T) {
	t.Parallel()
	page := printed(t, nil).page(1, 0, "7?", "1 2?", "3")
	for _, order := range []string{"sheet", "pile sheet", "sheet pile", "pile sheet pile sheet"} {
		d := printed(t, nil)
		row := game.Reviewed{Reading: readingOf("Аня;1;;1 2?;8")}
		row.Shot = printed(t, nil).photographed(page, photo.Printed{}).Shot.ID
		for step := range strings.FieldsSeq(order) {
			if step == "pile" {
				d.pile(page)
			} else if _, err := d.AddReviews(d.set, Sheet{}, []game.Reviewed{row}); err != nil {
				t.Fatal(err)
			}
		}
		d.want("Аня;1;;1 2?;8")
	}
}
