package report

import (
	"cmp"
	"slices"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/answersheet"
	"kucha/internal/intake/photo"
	"kucha/internal/kind"
	"kucha/output/doc"
)

// MarkText is a mark in words.
type MarkText struct {
	// Key is the right answer as a pupil writes it; Note is empty if the mark has none.
	Key, Note string
	// ForPupil never speaks of another variant or of the teacher's spreadsheet, and leaves the cause to Diagnosis.
	ForPupil string
	// Apart is what the teacher needs of Note beside the diagnosis: all of it, for a mark that has none.
	Apart string
	// Lost says that the pupil loses the thread here. ForPupil and Apart end with it.
	Lost string
	// Diagnosis is on the last of the marks that it accounts for.
	Diagnosis *DiagnosisText
}

// MarkTexts words each mark of a result, in the order of its marks.
func MarkTexts(set *game.Set, result *checker.Result, lang msg.Lang) ([]MarkText, error) {
	v := set.Variant(result.Variant)
	if v == nil {
		return nil, msg.New("set.bad_variant", result.Variant)
	}
	texts := make([]MarkText, len(result.Marks))
	for game, one := range v.Games {
		g, err := result.Game(v, game)
		if err != nil {
			return nil, err
		}
		w := g.Wording(lang)
		for question, key := range one.Answers {
			label := v.Label(game, key.Label)
			if at := slices.IndexFunc(result.Marks, func(m checker.Mark) bool { return m.Label == label }); at >= 0 {
				texts[at] = markWords{result.Marks[at], question, key.Values, g.Form(question).In(lang), w, lang}.text()
				texts[at].tellIfLost(result.Marks[at], lang)
			}
		}
		addDiagnosis(texts, result.Marks, game, w, lang)
	}
	return texts, nil
}

func (t *MarkText) tellIfLost(mark checker.Mark, lang msg.Lang) {
	if mark.Lost {
		t.Lost = lang.T("lost.here", SlipName(lang, mark.LostAt()))
		t.ForPupil, t.Apart = doc.Sentences(t.ForPupil, t.Lost), doc.Sentences(t.Apart, t.Lost)
	}
}

// markWords has what it takes to word a mark.
type markWords struct {
	mark     checker.Mark
	question int
	key      []int64
	form     kind.Form
	wording  kind.Wording
	msg.Lang
}

func (m markWords) text() MarkText {
	text, note := MarkText{Key: m.form.Write(m.key)}, m.mark.Note
	if m.mark.Caution != "" {
		text.ForPupil = m.T(m.mark.Caution)
	}
	if note == nil {
		return text
	}
	own := cmp.Or(note.Own, note)
	fact, guess := m.fact(own), m.guess(own)
	text.Note, text.ForPupil = doc.Sentences(fact, guess, m.match(note)), doc.Sentences(fact, guess)
	switch diagnosis := m.mark.Diagnosis; {
	case note.Kind == kind.Spreadsheet, note.Reason == kind.OtherPaper, note.Reason == kind.Misplaced,
		m.mark.Cell.Doubt != "":
		text.ForPupil, text.Apart = "", text.Note
	case note.Kind == kind.Unreadable:
		text.ForPupil, text.Apart = m.howToWrite(note), text.Note
	case diagnosis == nil:
		text.Apart = text.Note
	case diagnosis.Kind != kind.OtherVariant:
		text.ForPupil, text.Apart = cmp.Or(fact, guess, m.T("note.differs_plainly")), m.match(note)
	}
	return text
}

// fact says what is certain of an answer. It is empty if there is only a guess to tell.
func (m markWords) fact(note *kind.Note) string {
	switch typed := m.mark.Cell.Text; {
	case note.Reason == kind.OtherPaper:
		return m.T("amend.other_paper", note.Variant)
	case note.Reason == kind.Misplaced:
		return m.T("retake.misplaced", note.Home)
	case m.mark.Cell.Doubt != "":
		return m.T("pile.note", photo.Doubt(m.mark.Cell.Doubt).Message())
	case note.Kind == kind.Unreadable && m.mark.Cell.Address == "":
		return m.T("note.typed", msg.Clip(plaintext.Tidy(typed)), m.whyUnreadable(note))
	case note.Kind == kind.Unreadable:
		return m.T("note.cell", m.mark.Cell.Address, msg.Clip(plaintext.Tidy(typed)), m.whyUnreadable(note))
	case note.Kind == kind.Spreadsheet:
		return m.T("note.spreadsheet", plaintext.Tidy(typed), m.form.Write(note.Values))
	case note.Kind == kind.Order:
		return m.T(choose.If(m.form.Descending, "note.order_descending", "note.order"))
	case note.Kind == kind.Swapped && !note.Lone, note.Reason == kind.Differs && note.Slip != nil:
		return ""
	case note.Reason == kind.Differs && (m.mark.Diagnosis != nil || note.Lone):
		return m.T("note.differs_plainly")
	}
	return m.wording.Mistake(m.question, m.key, note)
}

// guess says what leads to an answer, if anything is known to.
func (m markWords) guess(note *kind.Note) string {
	if note.Kind == kind.Swapped {
		return m.T(choose.If(note.Lone, "note.maybe_swapped", "note.swapped"), note.Home)
	}
	if note.Slip == nil {
		return ""
	}
	clause, rule := m.wording.Slip(kind.Bug{Slip: note.Slip, Question: m.question})
	return doc.Sentences(m.T(choose.If(note.Lone, "note.maybe_slip", "note.slip"), clause), rule)
}

// match tells the teacher whose key an answer is.
func (m markWords) match(note *kind.Note) string {
	if note.Matches == 0 {
		return ""
	}
	return m.T("note.other_variant_many", note.Variant, note.Matches)
}

func (m markWords) howToWrite(note *kind.Note) string {
	if m.form.Spellings != nil || m.form.Runs {
		return m.form.Notation.Hint(m.Lang)
	}
	return m.T(choose.If(note.Reason == kind.NoNumber, "note.write_numbers", "note.write_values"))
}

func (m markWords) whyUnreadable(note *kind.Note) string {
	if answersheet.IsTick(m.mark.Cell.Text) {
		return m.T("note.pupils_plus")
	}
	if (m.form.Spellings != nil || m.form.Runs) && note.Reason == kind.Unclear {
		return m.T("note.unclear_words", m.howToWrite(note))
	}
	return m.T(unreadable[note.Reason])
}

var unreadable = map[kind.Reason]string{
	kind.TurnedIntoDate: "note.date",
	kind.NoStoredValue:  "note.formula",
	kind.BrokenUp:       "note.broken",
	kind.StruckOut:      "note.struck",
	kind.NoNumber:       "note.no_number",
	kind.Unclear:        "note.unclear",
}
