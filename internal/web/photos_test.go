package web

import (
	"bytes"
	"image"
	"math/rand/v2"
	"mime/multipart"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/testing/camera"
	"kucha/internal/testing/pen"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

// paperTest deals two variants to a class of three, as set 1, so that the first is shared.
func paperTest(t *testing.T, lan bool) (*site, *game.Set) {
	s, set := start(t, t.TempDir(), lan), testsets.Generated(t, "two-piles", 2, 5)
	class := kit.Must(s.app.AddClass("11 А", homePupils))(t)
	kit.Must(s.app.KeepFor(set, app.Giving{Class: class, Deal: true}))(t)
	return s, set
}

// halfPage is a signed paper of variant 1 or 2.
func halfPage(t *testing.T, set *game.Set, variant int, answers ...string) *image.Gray {
	answers = append(make([]string, 3*variant-3), answers...)
	page := camera.Print(t, statement.Worksheets(set, 2))[0].Written(1, answers...)
	half := camera.Half(page.Gray, variant-1)
	box := image.Rect(45, 14, 50, 22).Add(half.Rect.Min.Div(camera.PerMM))
	var name []image.Rectangle
	for i := range 4 {
		name = append(name, image.Rectangle{box.Min.Mul(camera.PerMM), box.Max.Mul(camera.PerMM)}.Add(image.Pt(40*i, 0)))
	}
	pen.Write(rand.New(rand.NewPCG(1, 1)), half, name, "2365")
	return half
}

func TestFromThePileToTheJournalByKeyboard(t *testing.T) {
	t.Parallel()
	s, set := paperTest(t, false)
	first, second := solution.KeyTexts(set.Variant(1), msg.Russian), solution.KeyTexts(set.Variant(2), msg.Russian)
	boris := halfPage(t, set, 2, "1 7", "5|", "7")
	var files []string
	for name, data := range map[string][]byte{
		"1.jpg": camera.Snap(halfPage(t, set, 1, "7", "10|26", "1 8"), 0), "2.jpg": camera.Snap(boris, 1), "3.jpg": nil,
	} {
		files = append(files, fileOf(t, name, string(data)))
	}
	b := testbrowser.Start(t)
	b.Open(s.base + "/sets/1/marks")
	b.Upload("[name=sheet]", files...)
	b.Follow("#upload")
	b.Expect("#fresh", "3.jpg")
	b.Expect("#to-review", "Сверить сомнительное")
	b.Inspect("photos-marks")
	shown := b.Eval(`[...document.querySelectorAll('.cell.pending, #waiting')].map(e => e.innerText).join()`)
	if strings.Contains(shown, second[0]) {
		t.Errorf("the key is beside a doubtful reading: %s", shown)
	}
	b.Follow("#to-review")
	b.Inspect("photos-review")
	b.Reload()
	// What is typed at each doubtful field. The network may doubt any other, and Enter accepts that.
	typed := map[string]string{
		"вариант 1 подпись": "Вол", "вариант 1 задание 21": first[2], "Борисов Борис (вариант 2) задание 19": second[0],
	}
	for range 7 {
		if b.Eval(`document.activeElement.id`) == "save" {
			break
		}
		about := b.Eval(`[...document.activeElement.closest('.look').firstElementChild.childNodes]
			.slice(0, 2).map(n => n.textContent).join('')`)
		b.Press(typed[about] + "\r")
		delete(typed, about)
	}
	if len(typed) > 0 {
		t.Errorf("the review has not asked about %v", typed)
	}
	b.Eval(`document.querySelector('#review [name$="/21"][value^="7"]').focus(); ''`)
	b.Press(second[2])
	b.Follow("#save")
	b.Expect("#photos", "Работ на снимках: 2")
	const marked = "Борисов Борис 2, Волкова Вера 1 / Андреева Анна"
	s.visitor().wantResults(marked)

	s.visitor().upload("/sets/1/upload", "sheet", "again.jpg", camera.Snap(boris, 2)).want(t, 200, "Работ на снимках: 2")
	s.visitor().wantResults(marked)
	b.Open(s.base + "/sets/1/pupils/3")
	b.Inspect("photos-pupil")
	crops := b.Eval(`[...document.querySelectorAll('.crops img')].filter(i => i.naturalWidth > 100).length + ''`)
	if crops != "4" {
		t.Errorf("the pupil's page has %s crops", crops)
	}
}

func TestTheOfflineReviewSavesASheetThatCheckTakes(t *testing.T) {
	t.Parallel()
	set, dir := testsets.Generated(t, "two-piles", 2, 5), t.TempDir()
	picture := fileOf(t, "1.jpg", string(camera.Snap(halfPage(t, set, 1, "1 7", "5|", "1 8"), 0)))
	files := kit.Must(app.LoadAnswers([]string{picture}, ""))(t)
	marked := kit.Must(app.MarkFiles(t.Context(), set, app.Marking{}, files...))(t)
	kit.Must(app.WriteReview(t.Context(), marked, dir, nil))(t)
	b := testbrowser.Start(t)
	b.Open("file://" + filepath.Join(dir, "review.html"))
	b.Inspect("photos-offline")
	b.Eval(`HTMLAnchorElement.prototype.click = function () {
		fetch(this.href).then(r => r.text()).then(t => document.body.append(t))
	}; ''`)
	b.Press("Аня \"Б\"\r" + solution.KeyTexts(set.Variant(1), msg.Russian)[0] + "\r\r\t\r")
	b.Expect("body", "не менять")
	sheet := app.Upload{Name: "review.csv", Data: []byte(b.Eval(`document.body.lastChild.textContent`))}
	marked = kit.Must(app.MarkFiles(t.Context(), set, app.Marking{}, sheet))(t)
	if r := marked.Results[0]; r.Author.Name != `Аня "Б"` || r.Total != 1 || r.Pending != 1 || len(marked.Warnings) > 0 {
		t.Errorf("%s gives %+v, and %v", sheet.Data, r, marked.Warnings)
	}
}

func TestThePhonesLink(t *testing.T) {
	t.Parallel()
	s, set := paperTest(t, true)
	s.network.lock.Lock()
	s.network.bases = []string{s.base}
	s.network.lock.Unlock()
	teacher, phone := s.visitor(), testbrowser.Start(t)
	teacher.post("/login", url.Values{"secret": {s.secret}}.Encode())
	link := func() string { return regexp.MustCompile(`/phone/\w+`).FindString(teacher.get("/sets/1/marks").body) }
	first, boris := link(), halfPage(t, set, 2, "7", "10|26", "18")
	phone.Open(s.base + first)
	shoot := func(data []byte, banner, want string) {
		phone.Send("[capture]", fileOf(t, "image.jpg", string(data)))
		phone.Expect(banner, want)
	}
	shoot(camera.JPEG(image.NewGray(image.Rect(0, 0, 600, 400))), ".problem", "Не принято")
	shoot(camera.Snap(boris, 0), ".done", "Принято: Борисов Борис (вариант 2)")
	phone.Inspect("photos-phone")
	shoot(camera.Snap(boris, 1), ".done", "уже был снят")
	phone.Expect("#left", "Андреева Анна, Волкова Вера")
	if work := kit.Must(s.stored(1).Work(t.Context()))(t); len(work.Sheets) != 1 || len(work.Attempts) != 2 {
		t.Errorf("%d uploads, and %d attempts", len(work.Sheets), len(work.Attempts))
	}

	stranger := s.visitor()
	stranger.upload(first, "sheet", "a.csv", []byte(header+"Андреева Анна;1;1;2;3")).want(t, 400, "не фотография")
	stranger.get("/sets/1/photos").want(t, 403)
	teacher.post("/sets/1/phone", "")
	stranger.get(first).want(t, 403, "больше не действует")
	teacher.post("/sets/1/phone", "renew=1")
	second := link()
	stranger.get(first).want(t, 403)
	stranger.get(second).want(t, 200, "Работ на снимках: 1")
	phone.Open(s.links.SignIn)
	phone.Open(s.base + "/sets/1/marks")
	phone.Inspect("photos-link")
	teacher.post("/network", "")
	teacher.post("/network", "open=1")
	stranger.get(second).want(t, 403)
}

func TestAPileMayBeLargerThanASheet(t *testing.T) {
	t.Parallel()
	s, _ := paperTest(t, false)
	send := func(name string, count, size int) reply {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		for range count {
			kit.Must(kit.Must(form.CreateFormFile("sheet", name))(t).Write(make([]byte, size)))(t)
		}
		_ = form.Close()
		return s.visitor().send(http.MethodPost, "/sets/1/upload", form.FormDataContentType(), &body)
	}
	send("a.jpg", 3, 8<<20).want(t, 200, "Не прочитано: 3")
	send("a.csv", 3, 8<<20).want(t, 413, "20 МБ")
	send("a.jpg", maxPileFiles+1, 1).want(t, 413, "500 файлов и 2000 МБ")
	send("a.jpg", 3*maxPileFiles, 1).want(t, 413, "500 файлов")
}
