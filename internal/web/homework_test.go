package web

import (
	"archive/zip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/templates/solution"
)

var homePupils = []string{"Андреева Анна", "Борисов Борис", "Волкова Вера"}

// homework gives a class of three a variant each, as set 1.
func homework(t *testing.T) (*site, *game.Set) {
	s, set := start(t, t.TempDir(), false), testsets.Generated(t, "two-piles", 3, 5)
	class := kit.Must(s.app.AddClass("11 А", homePupils))(t)
	kit.Must(s.app.KeepFor(set, app.Giving{Class: class, Deal: true}))(t)
	return s, set
}

// rightLine is a message with the key of a variant.
func rightLine(set *game.Set, variant int) string {
	v := set.Variant(variant)
	key := solution.KeyTexts(v, msg.Russian)
	return fmt.Sprintf("#kucha %s 19: %s; 20: %s; 21: %s\n", set.PaperCode(v), key[0], key[1], key[2])
}

func (v visitor) paste(rows ...string) reply {
	return v.post("/sets/1/chat", url.Values{"chat": {strings.Join(rows, "")}}.Encode())
}

func TestHomeworkGoesOutAndComesBackOnAPhone(t *testing.T) {
	t.Parallel()
	s, set := homework(t)
	teacher, pupil := testbrowser.Start(t), testbrowser.Start(t)
	teacher.Open(s.base + "/sets/1")
	teacher.Follow("#homework")
	teacher.Inspect("homework-out")
	open := func(row int) {
		link := teacher.Eval(fmt.Sprintf(`document.querySelector('#send li:nth-child(%d) a').pathname`, row))
		pupil.Resize(375)
		pupil.Open("file://" + fileOf(t, "page.html", s.visitor().get(link).want(t, 200).body))
	}
	line := func() string { return pupil.Eval(`document.getElementById('line').innerText`) }

	open(1)
	key := solution.KeyTexts(set.Variant(1), msg.Russian)
	pupil.Type(`[data-label="19"]`, key[0])
	pupil.Type(`[data-label="20"]`, "5\t")
	pupil.Expect("output", "Запишите 2 целых числа")
	pupil.Expect("#unfinished", "20, 21")
	pupil.Inspect("homework-page")
	pupil.Resize(375)
	pupil.Type(`[data-label="20"]`, strings.ReplaceAll(key[1], " ", ";"))
	pupil.Type(`[data-label="21"]`, "1")
	pupil.Click("#copy")
	pupil.Expect("#copied", "скопирована")
	first := line()

	pupil.AllowScripts(false)
	open(2)
	pupil.Shows("input", false)
	pupil.Expect("footer", "вместо пропусков")
	second := line()
	for _, answer := range solution.KeyTexts(set.Variant(2), msg.Russian) {
		second = strings.Replace(second, "___", answer, 1)
	}

	chat := "Аня, [30.12.2026 21:15]\n" + first + "\n\nМама Бори, [30.12.2026 21:16]\nДобрый вечер! " + second + " Спасибо"
	teacher.Set("[name=chat]", chat)
	teacher.Follow("#paste")
	teacher.Expect("#fresh", "Новые работы (2)")
	teacher.Inspect("homework-marks")
	s.visitor().wantResults("Андреева Анна 2, Борисов Борис 3 / Волкова Вера")
	teacher.Follow("#tab-homework")
	teacher.Holds("#copy-missing textarea", "Жду ответов: Волкова Вера.")
	hints := teacher.Eval(`document.querySelector('#hints textarea').value`)
	if !strings.Contains(hints, "Ваш ответ 1 неверен") || strings.Contains(hints, " "+key[2]+".") {
		t.Errorf("the hints are\n%s", hints)
	}

	teacher.Set("[name=chat]", chat+"\nЯ, [30.12.2026 21:20]\n"+hints+"\nАня, [30.12.2026 21:40]\n"+rightLine(set, 1))
	teacher.Follow("#paste")
	s.visitor().wantResults("Андреева Анна 3, Борисов Борис 3 / Волкова Вера")
	teacher.Follow("#tab-homework")
	teacher.Follow("#give-keys")
	teacher.Expect("#solutions .letters", "Андреева Анна")
	teacher.Inspect("homework-replies")
}

// The page is served, since a private window of Chromium now and then loses what a file has stored.
func TestHomeworkKeepsADraft(t *testing.T) {
	t.Parallel()
	page := app.Homework(testsets.Generated(t, "two-piles", 1, 5))[0].Files[0]
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := page.Write(r.Context(), w); err != nil {
			t.Log(err)
		}
	}))
	t.Cleanup(server.Close)
	pupil := testbrowser.Start(t)
	pupil.Open(server.URL)
	pupil.Type(`[data-label="19"]`, "11")
	pupil.Open(server.URL + "/again")
	pupil.Holds(`[data-label="19"]`, "11")
	pupil.Expect("#line", "19: 11;")
}

func TestHomeworkHasOnePupilsPaperAndNoKey(t *testing.T) {
	t.Parallel()
	s, set := homework(t)
	pages := func(set *game.Set) (all []string) {
		for _, letter := range app.Homework(set) {
			var page strings.Builder
			if err := letter.Files[0].Write(t.Context(), &page); err != nil {
				t.Fatal(err)
			}
			// The statement is that of the paper, whose example keeps clear of the key.
			all = append(all, regexp.MustCompile(`<p>.*</p>`).ReplaceAllString(page.String(), ""))
		}
		return all
	}
	before := pages(set)
	for _, v := range set.Variants {
		for _, answer := range v.Key() {
			answer.Values[0] += 1000
		}
	}
	if strings.Join(pages(set), "") != strings.Join(before, "") {
		t.Error("the pages depend on the key")
	}

	body := s.visitor().get("/sets/1/homework/homework.zip").want(t, 200).body
	files := kit.Must(zip.NewReader(strings.NewReader(body), int64(len(body))))(t).File
	if len(files) != 2*len(homePupils) {
		t.Fatalf("%d files", len(files))
	}
	for i, file := range files {
		data := kit.Must(io.ReadAll(kit.Must(file.Open())(t)))(t)
		text := string(data)
		if strings.HasSuffix(file.Name, ".pdf") {
			text = strings.Join(kit.PDFPages(t, data), "")
		}
		for n, name := range homePupils {
			own, code := n == i/2, set.PaperCode(set.Variant(n+1))
			if strings.Contains(text, name) != own || strings.Contains(text, code) != own ||
				strings.Contains(file.Name, name) != own {
				t.Errorf("%s is wrong about %s", file.Name, name)
			}
		}
	}
}

func TestEachLineOfAChatGoesToItsOwnWork(t *testing.T) {
	t.Parallel()
	s, set := homework(t)
	other, unknown := testsets.Generated(t, "one-pile", 1, 6), testsets.Generated(t, "one-pile", 1, 7)
	kit.Must(s.app.Keep(other))(t)
	v := s.visitor()
	chat := []string{"Секретный разговор. ", rightLine(set, 1), rightLine(other, 1), rightLine(unknown, 1), "Ещё секрет\n"}
	v.paste(chat...).want(t, 200, "Новые работы (1)", "В другую работу", "относится к другому комплекту")
	v.get("/sets/2/marks").want(t, 200, "сообщение")
	v.paste(chat...).want(t, 200, "Новых строк для этой работы нет", `!id="fresh"`)
	v.paste("Привет").want(t, 400, "нет строк с ответами", "Привет")
	v.get("/backup").want(t, 200, unknown.Code, "!Секрет", "!секрет")
}

func TestASolutionIsGivenOnlyOnPurposeAndEndsTheAnswers(t *testing.T) {
	t.Parallel()
	s, set := homework(t)
	v := s.visitor()
	v.paste("#kucha ", set.PaperCode(set.Variant(1)), " 19: 1")
	file := "/sets/1/homework/" + url.PathEscape("Андреева Анна "+set.Code+" разбор.pdf")
	v.get(file).want(t, 404)
	v.post("/sets/1/homework", "pupil=1&pupil=2").want(t, 200, "Верный ответ")
	v.get(file).want(t, 200, "%PDF")
	v.paste(rightLine(set, 1), rightLine(set, 2)).want(t, 200, "после того, как был выдан разбор")
	v.wantResults("Андреева Анна 0, Борисов Борис 3 / Волкова Вера")
}

func TestPupilsWhoShareAVariantSignTheirLines(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.get("/sets/1/homework").want(t, 200, "21: ___; имя: Волкова Вера")
	v.paste(strings.TrimSpace(rightLine(set, 1)), "; имя: Волкова Вера")
	v.wantResults("Волкова Вера 3 / Андреева Анна, Борисов Борис, Гусев Глеб")
}
