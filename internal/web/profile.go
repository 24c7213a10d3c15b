package web

import (
	"fmt"
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/templates/journal"
	"kucha/templates/report"
)

// profileView is one pupil's term, as the teacher sees it.
type profileView struct {
	classView
	journalRow
	Number int
	Tasks  []taskHistory
	Slips  []bar
	Works  []profileWork
	// Classmates are those with whom the pupil can be merged.
	Classmates []option
}

// taskHistory is one exam task from work to work.
type taskHistory struct {
	Label    string
	Success  school.Share
	Outcomes []outcome
}

type profileWork struct {
	school.Column
	Text     string
	Verdicts []verdict
	SetAside bool
}

func profilePage(r classRequest) error { return r.showProfile(nil) }

func (r classRequest) showProfile(problem error) error {
	id := school.PupilID(r.number("pupil"))
	j, err := r.app.PupilJournal(r.ctx, r.class.ID, id)
	if err != nil {
		return err
	}
	v := profileView{classView: r.tab("class.roll"), journalRow: r.journalRow(j, *j.Class.Pupil(id))}
	v.Title = v.Name + " · " + j.Class.Name
	for i, pupil := range j.Class.Pupils {
		if pupil.ID == id {
			v.Number = i + 1
		} else {
			v.Classmates = append(v.Classmates, option{Value: fmt.Sprint(pupil.ID), Label: fmt.Sprint(i+1, ". ", pupil.Name)})
		}
	}
	for _, label := range school.ExamTasks {
		history := taskHistory{Label: label, Success: j.Success(id, label)}
		for _, column := range j.Columns {
			for _, mark := range column.Scores[id].Marks(label) {
				history.Outcomes = append(history.Outcomes, outcomeOf(mark))
			}
		}
		v.Tasks = append(v.Tasks, history)
	}
	for _, slip := range j.Slips(id) {
		v.Slips = append(v.Slips, bar{Label: report.SlipName(r.Lang, slip.Kind), Count: slip.Works})
	}
	if v.Works, err = r.profileWorks(j, id); err != nil {
		return err
	}
	return r.page("profile", v, problem)
}

// profileWorks words the pupil's works, the latest first.
func (r classRequest) profileWorks(j *school.Journal, pupil school.PupilID) (works []profileWork, err error) {
	for _, column := range slices.Backward(j.Columns) {
		score := column.Scores[pupil]
		work := profileWork{Column: column, Text: journal.Text(score, r.Lang), SetAside: score.SetAside}
		if score.Result != nil {
			if work.Verdicts, err = verdicts(column.Set, score.Result, r.Lang); err != nil {
				return nil, err
			}
		}
		if score.Expected || work.Text != "" {
			works = append(works, work)
		}
	}
	return works, nil
}

func changePupil(r classRequest) (err error) {
	pupil := school.PupilID(r.number("pupil"))
	shown := pupil
	switch r.value("action") {
	case "edit":
		edit := school.PupilEdit{Name: r.value("name"), Number: r.number("number"), Left: r.value("left") != ""}
		err = r.app.EditPupil(r.class.ID, pupil, edit)
	case "merge":
		shown = school.PupilID(r.number("into"))
		err = r.app.MergePupils(r.class.ID, pupil, shown)
	default:
		err = msg.New("web.bad_form")
	}
	if err != nil && r.class.Pupil(pupil) == nil {
		return r.page("roll", r.tab("class.roll"), msg.New("class.pupil_gone"))
	} else if err != nil {
		return r.showProfile(err)
	}
	return r.redirect(classPath(r.class.ID, fmt.Sprint("/pupils/", shown, "?done=saved")))
}
