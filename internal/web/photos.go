package web

import (
	"fmt"
	"html/template"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/output"
	"kucha/templates/report"
)

// pileTime is how long an upload of photographs may take to arrive, and as long again to be read.
const pileTime = 15 * time.Minute

var errPileTooBig = refuse(http.StatusRequestEntityTooLarge, "pile.too_many", maxPileFiles, maxPile>>20)

// unhurried lifts the server's usual deadlines.
func (r *request) unhurried() {
	control := http.NewResponseController(r.w)
	_ = control.SetReadDeadline(time.Now().Add(2 * pileTime)) // without deadlines there is nothing to lift
	_ = control.SetWriteDeadline(time.Now().Add(2 * pileTime))
}

// forPiles is for a teacher's page that may be sent many photographs.
func forPiles(page func(*request) error) func(*request) error {
	return func(r *request) error {
		if r.isTeacher() {
			r.unhurried()
		}
		return teacherOnly(func(r *request) error { return r.ration(workshop{r.teacherWork.slots, pileTime}, page) })(r)
	}
}

// answerFiles takes all the files of a field. Pictures stay in the form's temporary files.
func (r *request) answerFiles(field string) (files []app.Upload, err error) {
	if r.http.MultipartForm == nil {
		return nil, nil
	}
	if len(r.http.MultipartForm.File[field]) > maxPileFiles {
		return nil, errPileTooBig
	}
	inMemory := int64(0)
	for _, header := range r.http.MultipartForm.File[field] {
		open := func() (io.ReadSeekCloser, error) { return header.Open() }
		file, err := app.OpenAnswers(msg.Clip(header.Filename), r.value("encoding"), open)
		if err != nil {
			return nil, err
		}
		if inMemory += int64(len(file.Data)); inMemory > maxUpload {
			return nil, &http.MaxBytesError{Limit: maxUpload}
		}
		files = append(files, file)
	}
	return files, nil
}

type photosView struct {
	setView
	// Fields is empty if nothing has been photographed.
	Fields template.HTML
}

func photosPage(r setRequest) error { return r.showPhotos(nil) }

func (r setRequest) showPhotos(problem error) error {
	review, err := r.Review(r.ctx, r.Lang)
	v := photosView{setView: r.tab("tabs.marks")}
	if err == nil && len(review.Table) > 1 {
		v.Fields, err = output.ReviewFields(review)
	}
	if err != nil {
		return err
	}
	return r.page("photos", v, problem)
}

// savePhotos takes the fields that differ from what the page showed.
func savePhotos(r setRequest) error {
	var reviews []school.Review
	for _, field := range slices.Sorted(maps.Keys(r.http.PostForm)) {
		shot, what, _ := strings.Cut(field, "/")
		typed, seen := r.value(field), r.value("seen/"+field)
		if !r.http.PostForm.Has("seen/"+field) || typed == seen {
			continue
		}
		if len(typed) > longestAnswer {
			return r.showPhotos(msg.New("web.bad_form"))
		}
		if len(reviews) == 0 || reviews[len(reviews)-1].Shot != shot {
			reviews = append(reviews, school.Review{Shot: shot, Cells: map[string]game.Cell{}, Seen: map[string]string{}})
		}
		switch review := &reviews[len(reviews)-1]; what {
		case report.NameField:
			review.Name = typed
		case report.PupilField:
			id, _ := strconv.ParseInt(typed, 10, 64) // nobody has the id 0
			review.Pupil = school.PupilID(id)
		default:
			review.Cells[what], review.Seen[what] = game.Cell{Text: typed}, seen
		}
	}
	if err := r.SaveReview(reviews); err != nil {
		return r.showPhotos(err)
	}
	return r.after(nil, "/marks?done=saved")
}

// paperWork is what the marks page says of photographs.
type paperWork struct {
	// Papers counts the photographed works, and Doubtful the answers and names that the review asks about.
	Papers, Doubtful int
	Unseen           []string
	Phone            phonePanel
}

func (r setRequest) paperWork(marks app.Marks) (w paperWork, err error) {
	review := report.Review(marks.Report)
	w.Papers, w.Doubtful = len(review.Table)-1, len(review.Doubtful)
	for _, p := range marks.People {
		if missing := p.NoPage(r.Set); missing != nil {
			w.Unseen = append(w.Unseen, r.banner(missing))
		}
	}
	w.Phone, err = r.phonePanel()
	return w, err
}

func (r setRequest) addFiles(files []app.Upload) error {
	id, err := r.AddFiles(r.ctx, files, r.readingOptions())
	if err != nil {
		return r.showMarks(err)
	}
	return r.after(nil, fmt.Sprint("/marks?upload=", id))
}

func pictures(crops school.Crops, ids []school.CropID) []template.URL {
	return lists.Map(crops.Of(ids), output.JPEGAddress)
}
