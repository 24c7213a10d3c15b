package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	kit "kucha/internal/testing/testkit"
)

const (
	classList = "Андреева Анна\r\nБорисов Борис\r\nВолкова Вера\r\n"
	newcomer  = "Ёлкин Глеб"
	work      = "Работа 1"
)

// TestATeachersDay runs a Windows archive under Wine. Each step needs the one before.
func TestATeachersDay(t *testing.T) {
	path := os.Getenv("KUCHA_ARCHIVE")
	if path == "" {
		t.Skip("KUCHA_ARCHIVE names no archive")
	}
	archive := kit.Must(zip.OpenReader(path))(t)
	defer func() { _ = archive.Close() }()
	d := day{newComputer(t, archive)}
	var modules []string
	for _, module := range d.build(t).Deps {
		modules = append(modules, module.Path)
	}
	wantLicences(t, archive, modules)
	for _, step := range []struct {
		name string
		take func(*testing.T)
	}{
		{"generate", d.generate}, {"amend", d.amend}, {"check", d.check}, {"retake", d.retake}, {"export", d.export},
		{"read", d.read}, {"serve", d.serve}, {"large numbers", d.largeNumbers}, {"same sets", d.sameSets},
	} {
		if !t.Run(step.name, step.take) {
			return
		}
	}
}

type day struct{ computer }

type key = map[string][]int64

type variant struct {
	Student string
	Answers key
}

func (d day) generate(t *testing.T) {
	d.write(t, "список.txt", classList)
	succeed(t, d.kucha("generate", "--students", "список.txt", "--seed", "7", "--out", windowsHome+`\`+work))
	d.wantPapers(t, work, "Андреева Анна", "Борисов Борис", "Волкова Вера")
}

func (d day) amend(t *testing.T) {
	before := d.files(t)
	release := d.hold(t, work+`\key.xlsx`)
	wantHeld(t, d.kucha("amend", work, "--add", newcomer), "key.xlsx")
	release()
	if !reflect.DeepEqual(d.files(t), before) {
		t.Error("a refused change has left its mark on the folder")
	}
	succeed(t, d.kucha("amend", work, "--add", newcomer))
	d.wantPapers(t, work, "Андреева Анна", "Борисов Борис", "Волкова Вера", newcomer)
}

// check marks the sheet while it is still open in Excel: Борисов errs in task 21, and Волкова has no work.
func (d day) check(t *testing.T) {
	book := kit.Must(excelize.OpenFile(d.path(work + "/answers.xlsx")))(t)
	sheet := book.GetSheetName(0)
	for _, v := range d.variants(t, work) {
		if v.Student == "Борисов Борис" {
			v.Answers["21"][0]++
		}
		if v.Student != "Волкова Вера" {
			for label, answer := range v.Answers {
				column := strings.TrimRight(kit.Must(book.SearchSheet(sheet, label))(t)[0], "0123456789")
				row := kit.Must(book.SearchSheet(sheet, v.Student))(t)[0][1:]
				if err := book.SetCellStr(sheet, column+row, strings.Trim(fmt.Sprint(answer), "[]")); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if err := book.Save(); err != nil {
		t.Fatal(err)
	}
	defer d.hold(t, work+`\answers.xlsx`)()
	mark := func() *exec.Cmd { return d.kucha("check", work, work+`\answers.xlsx`, "--json") }
	report := decode[struct {
		Results []struct {
			Student      string
			Total, Grade int
		}
		Absent []string
	}](t, succeed(t, mark()))
	wantText(t, fmt.Sprint(report), "{[{Андреева Анна 3 5} {Борисов Борис 2 4} {Ёлкин Глеб 3 5}] [Волкова Вера]}")
	wantText(t, cells(t, d.file(t, work+"/report.xlsx")), "Борисов Борис", newcomer)

	before := d.files(t)
	release := d.hold(t, work+`\report.xlsx`)
	wantHeld(t, mark(), "report.xlsx")
	release()
	if !reflect.DeepEqual(d.files(t), before) {
		t.Error("a refused report has left its mark on the folder")
	}
}

func (d day) retake(t *testing.T) {
	succeed(t, d.kucha("retake", work, work+`\answers.xlsx`, "--seed", "7", "--out", "Пересдача"))
	d.wantPapers(t, "Пересдача", "Борисов Борис", "Волкова Вера")
}

func (d day) export(t *testing.T) {
	succeed(t, d.kucha("export", work, "--to", "moodle", "--out", "вопросы.xml"))
	for _, v := range d.variants(t, work) {
		wantText(t, d.file(t, "вопросы.xml"), fmt.Sprintf("{1:NUMERICAL:=%d:0}", v.Answers["19"][0]))
	}
}

// read finds the key of the newcomer's paper from its PDF alone.
func (d day) read(t *testing.T) {
	got := decode[variant](t, succeed(t, d.kucha("read", work+`\variant-4.pdf`, "--json")))
	if want := d.variants(t, work)[3].Answers; !reflect.DeepEqual(got.Answers, want) {
		t.Errorf("got %v, want %v", got.Answers, want)
	}
}

// serve marks the same sheet for a class, and takes the journal through a crash and to another data folder.
func (d day) serve(t *testing.T) {
	s := d.site(t, "--data", windowsHome+`\Данные`)
	s.post("/classes", url.Values{"name": {"11 А"}, "students": {classList + newcomer}})
	s.upload("/import", "file", "set.json", d.file(t, work+"/set.json"))
	s.post("/sets/1/work", url.Values{"class": {"1"}, "title": {work}, "date": {"2026-09-14"}})
	s.upload("/sets/1/upload", "sheet", "ответы.xlsx", d.file(t, work+"/answers.xlsx"))
	s.wantJournal()
	backup := s.get("/backup")

	d.cutPower()
	if response, err := http.Get(s.base); err == nil {
		_ = response.Body.Close()
		t.Fatal("the server has outlived the crash")
	}
	d.boot(t)
	d.site(t, "--data", "Данные").wantJournal()

	s = d.site(t)
	s.upload("/import", "file", "копия.db", backup)
	s.wantJournal()
	if found, _ := filepath.Glob(d.prefix + "/drive_c/users/*/AppData/Local/kucha/kucha.db"); len(found) != 1 {
		t.Errorf("%%LocalAppData%% has %q", found)
	}
}

// largeNumbers do not fit a 32-bit int. Petya wins at once from 5,000,000,001.
func (d day) largeNumbers(t *testing.T) {
	out := succeed(t, d.kucha("solve", "--moves", "+1,*2", "--end", "a>=10000000001", "--start", "S", "--json"))
	want := key{"19": {5000000000}, "20": {2500000000, 4999999999}, "21": {4999999998}}
	got := decode[variant](t, out).Answers
	wantText(t, fmt.Sprint(got), fmt.Sprint(want))
}

// sameSets compares the archive's program with one built for this computer.
func (d day) sameSets(t *testing.T) {
	native := filepath.Join(t.TempDir(), "kucha")
	succeed(t, exec.Command("go", "build", "-o", native, "kucha/cmd/kucha"))
	for _, family := range []string{"all", "lesson", "circle"} {
		order := []string{"generate", "--family", family, "--variants", "30", "--seed", "5000000007", "--out"}
		succeed(t, d.kucha(append(order, family)...))
		succeed(t, d.command(append(append([]string{native}, order...), family+"-native")...))
		for _, name := range []string{"set.json", "worksheets.pdf", "solutions.pdf"} {
			if d.file(t, family+"/"+name) != d.file(t, family+"-native/"+name) {
				t.Errorf("%s: %s differs", family, name)
			}
		}
	}
}

func (d day) write(t *testing.T, name, text string) {
	if err := os.WriteFile(d.path(name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func (d day) file(t *testing.T, name string) string {
	return string(kit.Must(os.ReadFile(d.path(name)))(t))
}

// files gives all that the work's folder holds, and fails on a folder within it.
func (d day) files(t *testing.T) map[string]string {
	all := map[string]string{}
	for _, entry := range kit.Must(os.ReadDir(d.path(work)))(t) {
		all[entry.Name()] = d.file(t, work+"/"+entry.Name())
	}
	delete(all, ".kucha.sum") // it also lists what was about to be written
	return all
}

func (d day) variants(t *testing.T, dir string) []variant {
	return decode[struct{ Variants []variant }](t, d.file(t, dir+"/set.json")).Variants
}

// wantPapers looks for the pupils in the set, its papers and its key.
func (d day) wantPapers(t *testing.T, dir string, pupils ...string) {
	t.Helper()
	var listed []string
	for _, v := range d.variants(t, dir) {
		listed = append(listed, v.Student)
	}
	wantText(t, fmt.Sprint(listed), fmt.Sprint(pupils))
	wantText(t, strings.Join(kit.PDFPages(t, []byte(d.file(t, dir+"/worksheets.pdf"))), "\n"), pupils...)
	wantText(t, cells(t, d.file(t, dir+"/key.xlsx")), pupils...)
}

func wantHeld(t *testing.T, cmd *exec.Cmd, name string) {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 2 {
		t.Errorf("with %s held: %v", name, err)
	}
	wantText(t, string(out), name, "открыт в другой программе")
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in %.2000s", part, text)
		}
	}
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

func cells(t *testing.T, workbook string) string {
	book := kit.Must(excelize.OpenReader(strings.NewReader(workbook)))(t)
	return fmt.Sprint(kit.Must(book.GetRows(book.GetSheetName(0)))(t))
}

// site is a running kucha serve.
type site struct {
	*testing.T
	base string
}

func (d day) site(t *testing.T, args ...string) site {
	line := start(t, d.kucha(append([]string{"serve", "--addr", "127.0.0.1:0", "--no-browser"}, args...)...))
	base := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)
	if base == "" {
		t.Fatalf("no address in %q", line)
	}
	return site{t, base}
}

func (s site) send(method, path, contentType string, body io.Reader) string {
	s.Helper()
	request := kit.Must(http.NewRequest(method, s.base+path, body))(s)
	request.Header.Set("Content-Type", contentType)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	page := kit.Must(io.ReadAll(response.Body))(s)
	if response.StatusCode != http.StatusOK {
		s.Fatalf("%s: %s\n%s", path, response.Status, page)
	}
	return string(page)
}

func (s site) get(path string) string { return s.send("GET", path, "", nil) }

func (s site) post(path string, form url.Values) {
	s.send("POST", path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

func (s site) upload(path, field, name, content string) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_, err := io.WriteString(kit.Must(form.CreateFormFile(field, name))(s), content)
	if err := cmp.Or(err, form.Close()); err != nil {
		s.Fatal(err)
	}
	s.send("POST", path, form.FormDataContentType(), &body)
}

func (s site) wantJournal() {
	s.Helper()
	wantText(s.T, cells(s.T, s.get("/classes/1/journal.xlsx")), "Андреева Анна 5", "Борисов Борис 4", newcomer+" 5")
}
