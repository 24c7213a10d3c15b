package web

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/store/database"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/templates/solution"
)

func TestHostAndOriginAreChecked(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	policy := v.get("/").want(t, 200).header.Get("Content-Security-Policy")
	if !strings.Contains(policy, "default-src 'none'") {
		t.Errorf("policy %q", policy)
	}
	v.get("/", "Host", "localhost:8080").want(t, 200)
	v.get("/", "Host", "rebound.example").want(t, 403, "!Новый комплект")
	v.post("/new", "family=exam&count=1", "Origin", "http://other.example").want(t, 403)
	v.post("/new", "family=exam&count=1", "Sec-Fetch-Site", "cross-site").want(t, 403)
	v.post("/new", "family=exam&count=1", "Origin", v.base).want(t, 200, "Готово")
}

func TestWithTheNetworkOpenTheTeacherNeedsTheSecret(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), true)
	teacher, pupil := s.visitor(), s.visitor()
	teacher.get(strings.TrimPrefix(s.links.Teacher, s.base)).want(t, 200, "Мои комплекты")
	teacher.post("/new", "family=exam&count=2").want(t, 200)
	public := regexp.MustCompile(`^/$| /(p|practice|login|logout|static)(/|$)|\{\$\}`)
	for route := range s.routes() {
		if method, path, _ := strings.Cut(route, " "); !public.MatchString(route) {
			path = regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, "1")
			pupil.send(method, path+"?sure=1", "", nil).want(t, 403, "!"+s.secret)
		}
	}
	pupil.post("/login", "secret=guess").want(t, 403)
	if got := pupil.get("/").want(t, 200); got.path != "/p" {
		t.Errorf("a pupil lands on %s", got.path)
	}
	teacher.post("/network", "").want(t, 200, "Доступ по сети закрыт")
}

func TestTheSwitchListensOnTheComputersAddresses(t *testing.T) {
	t.Parallel()
	// A second loopback address plays the classroom's network.
	probe, err := net.Listen("tcp", "127.0.0.2:0")
	if err != nil || probe.Close() != nil {
		t.Skip("skipped: this system has one loopback address")
	}
	s := start(t, t.TempDir(), false)
	s.network.lock.Lock()
	s.network.interfaces = func() []netip.Addr { return []netip.Addr{netip.MustParseAddr("127.0.0.2")} }
	s.network.lock.Unlock()
	classroom := *s
	classroom.base = strings.Replace(s.base, "127.0.0.1", "127.0.0.2", 1)
	if conn, err := net.Dial("tcp", strings.TrimPrefix(classroom.base, "http://")); err == nil {
		t.Fatalf("the network is open by default: %v", conn.Close())
	}
	seat, teacher := s.openTest(testsets.Generated(t, "exam", 1, 1))[0], s.visitor()
	teacher.post("/network", "open=1").want(t, 200, classroom.base)
	teacher.get("/sets/1/codes").want(t, 200, classroom.base+"/p/"+seat.Code)
	classroom.visitor().get("/p/"+seat.Code).want(t, 200, "Вариант 1")
	classroom.visitor().get("/sets/1").want(t, 403)
}

func TestASecondStartFindsTheFirstServer(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var link string
	t.Run("running", func(t *testing.T) {
		s := start(t, dir, true)
		if link = RunningAt(t.Context(), dir); link != s.links.SignIn {
			t.Errorf("found %q, want %q", link, s.links.SignIn)
		}
	})
	err := os.WriteFile(filepath.Join(dir, runningFile), []byte(link), 0o600)
	if err != nil || RunningAt(t.Context(), dir) != "" {
		t.Errorf("a dead server's file is believed: %v", err)
	}
}

func TestAPupilSeesNothingOfTheKeyBeforeItsRelease(t *testing.T) {
	t.Parallel()
	s, set := start(t, t.TempDir(), false), testsets.Generated(t, "two-piles", 2, 6)
	seat, v := s.openTest(set)[0], s.visitor()
	hidden := func(r reply) {
		t.Helper()
		_, text, _ := strings.Cut(strings.ReplaceAll(r.body, seat.Code, ""), "<main")
		r.want(t, r.status, "!Python", "!verdict", "!Вариант 2")
		answer := fmt.Sprint(set.Variants[0].Games[0].Answers[2].Values[0])
		if regexp.MustCompile(`[^:\d]` + answer + `[^:\d]`).MatchString(text) {
			t.Errorf("%s shows %s", r.path, answer)
		}
	}
	hidden(v.get("/p/"+seat.Code).want(t, 200, "Вариант 1"))
	v.post("/p/"+seat.Code+"/submit", "answer:19=1").want(t, 400, "Напишите фамилию", `value="1"`)
	hidden(v.post("/p/"+seat.Code+"/submit", "name=А&answer:19=1").want(t, 200, "Работа принята"))
	v.post("/p/"+seat.Code+"/submit", rightAnswers(set.Variants[0])).want(t, 409, "уже сдана")
	v.post("/sets/1/test", "state=released").want(t, 200, "тест идёт") // not before it is closed
	v.post("/sets/1/test", "state=closed")
	hidden(v.get("/p/"+seat.Code).want(t, 200))
	v.post("/sets/1/test", "state=released")
	v.get("/p/"+seat.Code).want(t, 200, "Баллы: 0 из 3", "Python")
}

func TestLateAnswersDraftsAndReturns(t *testing.T) {
	t.Parallel()
	s, set := start(t, t.TempDir(), false), testsets.Generated(t, "exam", 2, 5)
	seats, v := s.openTest(set), s.visitor()
	v.post("/p/"+seats[0].Code+"/submit", "name=А&answer:19=12345")
	v.post("/sets/1/test", "return_code="+seats[0].Code).want(t, 200, "Сдано 0 из 2")
	v.get("/p/"+seats[0].Code).want(t, 200, `value="12345"`)
	v.post("/p/"+seats[1].Code+"/draft", rightAnswers(set.Variants[1])).want(t, 200)
	v.post("/sets/1/test", "state=closed")
	v.post("/p/"+seats[1].Code+"/submit", "name=Б").want(t, 409, "не приняты")
	v.post("/sets/1/test", "state=released").want(t, 200, "Засчитать черновики (2)")
	v.post("/sets/1/test", "drafts=1").want(t, 200, "Сдано 2 из 2", "3/3")
	v.post("/sets/1/test", "state=open").want(t, 200, "решения открыты")
}

func TestNothingTypedOrDecidedIsLost(t *testing.T) {
	t.Parallel()
	s, set := start(t, t.TempDir(), false), testsets.Generated(t, "exam", 3, 5)
	seats, v := s.openTest(set), s.visitor()
	key := solution.KeyTexts(&set.Variants[0], msg.Russian)
	pupil := "/p/" + seats[0].Code
	v.post(pupil+"/draft", "answer:20=&answer:20=777")
	boxes := regexp.MustCompile(`name="answer:20" value="(\d*)"`).FindAllStringSubmatch(v.get(pupil).body, -1)
	if boxes[0][1] != "" || boxes[1][1] != "777" {
		t.Errorf("the boxes hold %v", boxes)
	}

	// Correcting one cell keeps the pupil's others, and so does saving a stale page.
	typed := url.Values{"name": {"А"}, "answer:19": {"сто"}, "answer:20": {key[1]}, "answer:21": {key[2]}}
	v.post(pupil+"/submit", typed.Encode())
	v.get("/sets/1/grid").want(t, 200, `name="1:pupil" value="1"`, `value="сто"`)
	v.post("/sets/1/grid", onVariant(1)+"1:pupil=1&was:1:answer:19=сто&1:answer:19="+key[0]).
		want(t, 200, "3/3", "Проверено работ: 1")
	cells := "1:pupil=1&was:1:answer:19=сто&1:answer:19=сто&2:name=Б&2:answer:19=1"
	v.post("/sets/1/grid", onVariant(1)+onVariant(2)+cells).
		want(t, 200, "3/3", "Проверено работ: 2")
	v.get("/sets/1/test").want(t, 200, "3/3")

	sheet := []byte("ФИО,Вариант,19,20,21\nВ,3,семь,,\n")
	v.upload("/sets/1/upload", "sheet", "a.csv", sheet).want(t, 200, "Проверить вручную")
	v.post("/sets/1/settle", "submission=4&label=19&points=1").want(t, 200, "1/3")
	v.upload("/sets/1/upload", "sheet", "a.csv", sheet).want(t, 200, "1/3", "!Проверить вручную")
}

func TestPracticeKeepsAwayFromATestsGames(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	const task = "/practice/two-piles/exam/7"
	t.Run("open", func(t *testing.T) {
		s := start(t, dir, false)
		s.visitor().get(task).want(t, 200)
		set := testsets.Generated(t, "two-piles", 1, 7)
		set.Variants[0].Games[0].Task.Start = "2, S" // the rules are enough to give the answers away
		s.openTest(set)
		s.visitor().get(task+"?show=solution").want(t, 403, "!Python")
	})
	v := start(t, dir, false).visitor() // after a restart
	v.get(task+"/play").want(t, 403)
	v.get("/practice/two-piles/exam/8").want(t, 200)
	v.post("/sets/1/test", "state=closed")
	v.get(task).want(t, 403)
	v.post("/sets/1/test", "state=released")
	v.get(task).want(t, 200)
	v.post("/sets/1/test", "hide=1")
	v.get(task+workbookName).want(t, 403)
}

func TestPracticeAndPlayInEveryFamily(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	for _, group := range app.FamilyGroups("ru") {
		for _, family := range group.Families {
			v.get("/practice/"+family+"/exam/1?show=solution&answer:19=3&answer:1=3").want(t, 200, `id="solution"`, "!‹")
			v.get("/practice/"+family+"/exam/1/play?first=kucha").want(t, 200, "Kucha ходит")
		}
	}
	v.get("/practice/one-pile/exam/1/play?at=99999999").want(t, 400, "от 0 до")
	v.get("/practice/one-pile/exam/1/play?moves=77").want(t, 400, "Такого хода нет")
	v.get("/practice/one-pile/exam/1/play?at=3000").want(t, 400, "уже закончена")
	v.get("/practice/all/exam/1").want(t, 404)
}

func TestWrongGuessesAreSlowedButAClassmateGetsIn(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	seat, guesser := s.openTest(testsets.Generated(t, "exam", 1, 1))[0], s.visitor()
	statuses := map[int]int{}
	for i := range 2 * freeGuesses {
		statuses[guesser.post("/p", fmt.Sprint("code=", i)).status]++
	}
	if statuses[403] < freeGuesses || statuses[429] == 0 || len(statuses) != 2 {
		t.Errorf("statuses %v", statuses)
	}
	s.visitor().post("/p", "code="+url.QueryEscape(grouped(seat.Code))).want(t, 200, "Вариант 1")
}

func TestEveryDownload(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	v.post("/new", "family=exam&count=2&difficulty=easy")
	v.post("/new", "family=exam&count=8&kind=bank&difficulty=mix&fresh=1").want(t, 200, "8 задач")
	v.post("/sets/1/grid", onVariant(1)+"1:answer:19=5").want(t, 200, "Проверено работ: 1")
	starts := map[string]string{
		".pdf": "%PDF", ".xlsx": "PK", ".docx": "PK", ".xml": "<?xml",
		".gift": "$CATEGORY", ".html": "<!DOCTYPE", ".json": "{",
	}
	pages := v.get("/sets/1").body + v.get("/sets/1/marks").body + v.get("/sets/2").body
	links := regexp.MustCompile(`/sets/\d/files/[^"]+`).FindAllString(pages, -1)
	for _, link := range links {
		got := v.get(link).want(t, 200)
		attached := strings.HasPrefix(got.header.Get("Content-Disposition"), "attachment")
		if !attached || !strings.HasPrefix(got.body, starts[filepath.Ext(link)]) {
			t.Errorf("%s starts with %.20q", link, got.body)
		}
	}
	if len(links) != 22 {
		t.Errorf("%d files: %v", len(links), links)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	t.Parallel()
	const hostile = `<script>alert("x")</script>`
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	v.post("/new", url.Values{"family": {"exam"}, "count": {"2"}, "title": {hostile}}.Encode())
	v.post("/sets/1/test", "state=open")
	code := kit.Must(s.stored(1).Places(t.Context()))(t)[0].Code
	v.post("/p/"+code+"/submit", url.Values{"name": {hostile}, "answer:19": {hostile}}.Encode())
	v.sheet("<img src=x>.csv", "<script>;2;<script>;;\n<script>1;9;1;1;1\n")
	for path := range strings.FieldsSeq("/ /sets/1 /sets/1/marks /sets/1/test /sets/1/codes /sets/1/delete /p/" + code) {
		v.get(path).want(t, 200, "&lt;script&gt;", "!<script>", "!<img src=x")
	}
}

func TestBadInputIsExplainedAndKept(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	v.post("/new", "kind=circle&count=3&title=Наш").want(t, 400, "хотя бы один вид", `value="Наш"`)
	v.post("/new?lang=en", "family=exam&count=5000").want(t, 400, "from 1 to 1000")
	v.post("/new?lang=ru", "family=chess&count=900&difficulty=easy").want(t, 400, "не существует")
	v.get("/task?piles=1&op1=take&amount1=1&compare=ge&limit=1+or+1").want(t, 400, "целое число")
	v.get("/task?piles=1&op1=add&amount1=1&compare=le&limit=0&from=1&to=9&find19=min&where19=W").
		want(t, 400, "не заканчивается")
	v.get("/task?piles=1&op1=add&amount1=1&op2=multiply&amount2=2&limit=129&find19=min2&where19=L1").
		want(t, 200, "некорректен")
	v.get("/task?piles=1&op1=multiply&amount1=1&limit=9&find19=min&where19=W1").want(t, 400, "хотя бы на 2", "!moves[")
	v.get("/task?piles=1&op1=add&amount1=1&limit=9&find19=none").want(t, 400, "хотя бы один вопрос")
	v.post("/p/1/draft", strings.Repeat("x", maxForm+1)).want(t, 413)
	v.upload("/import", "file", "set.json", []byte("{")).want(t, 400, "повреждён")
	set := testsets.Generated(t, "exam", 1, 1)
	set.Variants[0].Games[0].Answers[0].Values[0]++
	var file bytes.Buffer
	_ = set.WriteJSON(&file)
	v.upload("/import", "file", "set.json", file.Bytes()).want(t, 400, "ключ не соответствует")
}

func TestDeletingAsksFirstAndABackupRestores(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	v.post("/new", "family=exam&count=2&title=Копия")
	v.upload("/sets/1/upload", "sheet", "a.csv", []byte("ФИО,Вариант,19,20,21\nИванов,1,7,7,7\n")).want(t, 200, "Иванов")
	v.sheet("a.csv", "Петров;1;8;8;8\n").want(t, 200, "Петров", "Иванов")
	restored := t.TempDir()
	if err := os.WriteFile(filepath.Join(restored, database.FileName), []byte(v.get("/backup").body), 0o600); err != nil {
		t.Fatal(err)
	}
	v.post("/sets/1/delete", "").want(t, 200, "Удалить?")
	v.post("/sets/1/delete", "sure=1").want(t, 200, "!Копия")
	v.get("/sets/1").want(t, 404)
	start(t, restored, false).visitor().get("/sets/1/marks").want(t, 200, "Копия", "Петров")
}

// submitAtOnce has a class of 300 open their pages and then submit together, and returns
// the sorted waits for the server's answer and for the page that it leads to.
func submitAtOnce(tb testing.TB, s *site, set *game.Set) (answered, waits []time.Duration) {
	seats := s.openTest(set)
	answered, waits = make([]time.Duration, len(seats)), make([]time.Duration, len(seats))
	bell := make(chan struct{})
	var class sync.WaitGroup
	for i, seat := range seats {
		pupil, answers := s.visitor(), rightAnswers(set.Variants[i])
		pupil.get("/p/"+seat.Code).want(tb, 200)
		class.Go(func() {
			<-bell
			began := time.Now()
			pupil.client.CheckRedirect = func(*http.Request, []*http.Request) error {
				answered[i] = time.Since(began)
				return nil
			}
			pupil.post("/p/"+seat.Code+"/submit", answers).want(tb, 200, "Работа принята")
			waits[i] = time.Since(began)
			pupil.client.CloseIdleConnections()
		})
	}
	close(bell)
	class.Wait()
	if kept := kit.Must(s.stored(seats[0].SetID).Submissions(tb.Context()))(tb); kept != len(seats) {
		tb.Errorf("%d of %d submissions were kept", kept, len(seats))
	}
	slices.Sort(answered)
	slices.Sort(waits)
	return answered, waits
}

func TestNoneOf300SimultaneousSubmissionsIsLost(t *testing.T) {
	t.Parallel()
	submitAtOnce(t, start(t, t.TempDir(), false), testsets.Generated(t, "exam", 300, 1))
}

// BenchmarkSubmit300 reports the worst round's 95th percentiles.
func BenchmarkSubmit300(b *testing.B) {
	s, set := start(b, b.TempDir(), false), testsets.Generated(b, "exam", 300, 1)
	var answer, page time.Duration
	for b.Loop() {
		answered, shown := submitAtOnce(b, s, set)
		answer, page = max(answer, answered[284]), max(page, shown[284])
	}
	b.ReportMetric(answer.Seconds()*1000, "answer-p95-ms")
	b.ReportMetric(page.Seconds()*1000, "page-p95-ms")
}

func TestACureOnAPageNamesAField(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	v.post("/new", "family=exam&count=2").want(t, 200)
	for sheet, field := range map[string]string{
		"ФИО,19,20,21\nИванов,1,1,1\n":      "Что записано в столбцах",
		"ФИО,Вариант,19,20\nИванов,1,1,1\n": "Что записано в столбцах",
		"Иванов,1,7,7,7\n":                  "Что записано в столбцах",
		"\xd4\xc8\xce,19\n":                 "в поле «Кодировка текста»",
	} {
		v.upload("/sets/1/upload", "sheet", "a.csv", []byte(sheet)).want(t, 400, field, "!--")
	}
	v.post("/new", "family=exam&count=2&difficulty=easy,hard").want(t, 400, "в поле «Сложность»", "!--")
	v.post("/new", "family=exum&count=2").want(t, 400, "Виды игр: ", "!--")
}

func TestASetLargerThanAnyOtherUploadCanBeImported(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	_ = testsets.Generated(t, "exam", 1, 1).WriteJSON(&file)
	file.Write(bytes.Repeat([]byte{' '}, maxUpload)) // as large as a bank of 60,000
	start(t, t.TempDir(), false).visitor().upload("/import", "file", "set.json", file.Bytes()).want(t, 200, "1 вариант")
}
