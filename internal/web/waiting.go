package web

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// questionList is the questions that one click may answer together.
type questionList struct {
	// Title is a key of the catalogue.
	Base, Title string
	Rows        []questionRow
	// Safe says that a yes displaces no answer. Yeses are the replies that a button gives all at once.
	Safe  bool
	Yeses []string
}

type questionRow struct {
	school.Question
	Origin, Text string
	// Now is what counts, and Offered what would; either may be empty.
	Now, Offered string
	// Reply names the attempt, and the pupil whom a yes would give it to. Yes and No are the keys of the buttons.
	Reply, Yes, No string
}

var replyKeys = map[school.Topic][2]string{
	school.Whose:   {"work.identify", "ask.somebody_else"},
	school.Doubted: {"work.count_this", "ask.do_not_count"},
	school.Loss:    {"ask.apply", "ask.keep"},
	school.Flawed:  {"", "ask.dismiss"},
}

// questionLists parts the first page of questions into proposals, losses, and those to be answered one by one.
func (r setRequest) questionLists(work *school.Work, questions []school.Question) []questionList {
	base := setPath(r.Entry.ID, "")
	safe := questionList{Base: base, Title: "ask.proposals", Safe: true}
	losses, others := questionList{Base: base, Title: "ask.losses"}, questionList{Base: base, Title: "ask.others"}
	for _, q := range questions[:min(pageSize, len(questions))] {
		row := r.questionRow(work, q)
		switch {
		case q.Safe():
			safe.Rows, safe.Yeses = append(safe.Rows, row), append(safe.Yeses, row.Reply)
		case q.Topic == school.Loss:
			losses.Rows, losses.Yeses = append(losses.Rows, row), append(losses.Yeses, row.Reply)
		default:
			others.Rows = append(others.Rows, row)
		}
	}
	return []questionList{safe, losses, others}
}

func (r setRequest) questionRow(work *school.Work, q school.Question) questionRow {
	reply, keys := q.Accept(), replyKeys[q.Topic]
	row := questionRow{
		Question: q, Origin: r.origin(work, q.Attempt), Text: r.Show(q.Text()), No: keys[1],
		Reply: fmt.Sprint(reply.Attempt, ":", reply.Pupil), Offered: r.inBrief(q.Offered()),
	}
	if q.HasYes() {
		row.Yes = keys[0]
	}
	switch {
	case q.Topic != school.Whose:
		row.Now = r.inBrief(q.Person.Standing)
	case q.HasYes():
		row.Now = r.inBrief(q.Person.Proposal().Standing)
	}
	return row
}

// inBrief is a work on one line.
func (r setRequest) inBrief(s school.Standing) string {
	if !s.Handed() {
		return ""
	}
	var parts []string
	if s.Variant != 0 {
		parts = append(parts, strings.ToLower(r.T("sheet.variant", s.Variant)))
	}
	for _, label := range r.Set.Labels() {
		answer := r.T("quiz.number") + " " + label + ": " + shownText(s.Answers[label].Text)
		parts = append(parts, strings.ReplaceAll(answer, " ", "\u00a0"))
	}
	return strings.Join(parts, " · ")
}

// answerQuestions takes the replies that the page showed, so that an old tab decides nothing unseen.
func answerQuestions(r setRequest) error {
	var replies []school.Reply
	for text := range strings.FieldsSeq(cmp.Or(r.value("yes"), r.value("no"))) {
		attempt, pupil, _ := strings.Cut(text, ":")
		attemptID, _ := strconv.ParseInt(attempt, 10, 64) // nothing has the id 0
		pupilID, _ := strconv.ParseInt(pupil, 10, 64)
		replies = append(replies, school.Reply{
			Attempt: school.AttemptID(attemptID), Pupil: school.PupilID(pupilID), Yes: r.value("yes") != "",
		})
	}
	if replies == nil {
		return r.showMarks(msg.New("web.bad_form"))
	}
	if err := r.Change(func(w *school.Work) error { return w.Answer(r.Set, replies...) }); err != nil {
		return r.showMarks(err)
	}
	return r.after(nil, "/marks?done=saved")
}
