package app

import (
	"archive/zip"
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/school"
	"kucha/internal/store/setdir"
	"kucha/output"
	"kucha/output/doc"
	"kucha/templates/report"
	"kucha/templates/statement"
)

// Letter is what one pupil is sent in a messenger: any one of its Files, or its Text.
type Letter struct {
	// To is the pupil's name, or else their variant's.
	To    string
	Files []File
	// Result is what a reply tells of.
	Result *school.Result
	text   doc.Document
}

// Text is the letter for one who sends no files.
func (l Letter) Text() (string, error) {
	var text strings.Builder
	err := output.Text(&text, l.text)
	return strings.TrimSpace(text.String()), err
}

// fileNames gives each addressee a name that any system takes, and that no other of the same folder has.
type fileNames map[string]int

var unsafeInName = regexp.MustCompile(`[\\/:*?"<>|]|^[. ]+`)

func (taken fileNames) next(to, about string) string {
	name := []rune(unsafeInName.ReplaceAllString(plaintext.Tidy(to), "_"))
	to = string(name[:min(len(name), 50)])
	taken[plaintext.Fold(to)]++
	if n := taken[plaintext.Fold(to)]; n > 1 {
		return fmt.Sprintf("%s %s (%d)", to, about, n)
	}
	return to + " " + about
}

// Homework is a page and a PDF for each paper in use. A variant stands once for each pupil who has it.
func Homework(set *game.Set) (letters []Letter) {
	set = set.InUse()
	copies, names := map[int]int{}, fileNames{}
	for _, v := range set.Variants {
		copies[v.Number]++
	}
	for i := range set.Variants {
		v := &set.Variants[i]
		task := statement.Homework{Set: set, Variant: v, Shared: copies[v.Number] > 1}
		to := cmp.Or(v.Student, statement.VariantName(set, v.Number))
		name := names.next(to, set.Code)
		page := File{Name: name + ".html", Write: func(_ context.Context, w io.Writer) error {
			form, err := task.Page()
			if err != nil {
				return err
			}
			return output.Homework(w, form)
		}}
		letters = append(letters, Letter{To: to, Files: []File{page, pdf(name+".pdf", task.Paper)}, text: task.Paper()})
	}
	return letters
}

// Hints is a reply with no key for each pupil who has been marked.
func Hints(marked *school.Report) []Letter { return replies(marked, false) }

// Solutions is a reply with the key for each pupil whose mark is settled.
func Solutions(marked *school.Report) []Letter { return replies(marked, true) }

func replies(marked *school.Report, withKey bool) (letters []Letter) {
	inItsLanguage, names := *marked, fileNames{}
	inItsLanguage.Lang = msg.Lang(marked.Set.Lang)
	for i := range marked.Results {
		result := &marked.Results[i]
		reply := report.Reply{Report: &inItsLanguage, Result: result}
		about, text, whole := "reply.hints", reply.Hints, reply.Hints
		if withKey {
			about, text, whole = "reply.solution", reply.Marks, reply.Solution
		}
		if !withKey || result.Pending == 0 && result.Grade != 0 {
			to := cmp.Or(result.Author.Name, statement.VariantName(marked.Set, result.Variant))
			name := names.next(to, marked.Set.Code+" "+inItsLanguage.Lang.T(about))
			letters = append(letters, Letter{to, []File{pdf(name+".pdf", whole)}, result, text()})
		}
	}
	return letters
}

func filesOf(letters []Letter) (files []File) {
	for _, letter := range letters {
		files = append(files, letter.Files...)
	}
	return files
}

// Zipped is the letters' files in one archive.
func Zipped(name string, letters []Letter) File {
	return File{Name: name, Write: func(ctx context.Context, w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, file := range filesOf(letters) {
			entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
			if err != nil {
				return err
			}
			if err := file.Write(ctx, entry); err != nil {
				return err
			}
		}
		return archive.Close()
	}}
}

// SaveHomework writes a set's Homework into a folder, and counts the pupils.
func SaveHomework(ctx context.Context, set *game.Set, dir string, warn func(*msg.Text)) (int, error) {
	if len(set.Variants) > MaxClass {
		return 0, msg.New("homework.too_many", MaxClass)
	}
	if setdir.CheckFree(dir, false) != nil { // a teacher may well share the whole folder
		return 0, msg.New("homework.beside_key", dir)
	}
	if err := confirmExported(ctx, set); err != nil {
		return 0, err
	}
	for _, warning := range MissingLetters(set) {
		warn(warning)
	}
	letters := Homework(set)
	return len(letters), setdir.SaveFiles(ctx, dir, filesOf(letters), warn)
}

// SaveReplies writes Hints and Solutions, each into a subfolder of its own, so that no key is sent by mistake.
func SaveReplies(ctx context.Context, marked *school.Report, dir string) (folders []string, err error) {
	if len(marked.Results) > MaxClass {
		return nil, msg.New("homework.too_many", MaxClass)
	}
	warn := func(warning *msg.Text) { marked.Warnings = append(marked.Warnings, warning) }
	hints, solutions := Hints(marked), Solutions(marked)
	if waiting := len(hints) - len(solutions); waiting > 0 {
		warn(msg.New("reply.unsettled", waiting))
	}
	for i, letters := range [][]Letter{hints, solutions} {
		if letters == nil {
			continue
		}
		folder := []string{"hints", "solutions"}[i]
		if err := setdir.SaveFiles(ctx, filepath.Join(dir, folder), filesOf(letters), warn); err != nil {
			return nil, err
		}
		folders = append(folders, folder)
	}
	return folders, nil
}

// Correspondence is all that a work's pupils can be sent.
type Correspondence struct {
	Homework, Hints []Letter
	// Solutions are for those whom the teacher has said to send the key, and Ready for those who may be next.
	Solutions, Ready []Letter
	Missing          []*school.Person
}

// Correspondence marks the work, and composes nothing until it is asked for.
func (s Stored) Correspondence(ctx context.Context, lang msg.Lang) (c Correspondence, err error) {
	marks, err := s.Marks(ctx, lang)
	if err != nil {
		return c, err
	}
	c = Correspondence{Homework: Homework(marks.Work.Dealt(s.Set)), Hints: Hints(marks.Report), Missing: marks.Missing}
	for _, letter := range Solutions(marks.Report) {
		if letter.Result.Author.HasKey() {
			c.Solutions = append(c.Solutions, letter)
		} else {
			c.Ready = append(c.Ready, letter)
		}
	}
	return c, nil
}
