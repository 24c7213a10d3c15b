package web

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/intake/taskform"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
)

const (
	onePile = `Петя и Ваня играют в игру. Начинает Петя. За ход можно добавить в кучу 1 или 4 камня либо удвоить кучу.
Побеждает тот, кто первым получит 50 или больше камней. Сначала в куче S камней.
19. Ваня выиграл первым ходом после неудачного хода Пети. Найдите наименьшее S, при котором это возможно.
20. Найдите наименьшее и наибольшее S, при которых Петя выигрывает вторым ходом при любой игре Вани.`
	// crumbling has a sentence that is not read, and a winner for whom the form has no field.
	crumbling = `Петя и Ваня играют в игру. За ход можно добавить 2 или 3 камня. Каждый третий камень рассыпается.
Игра заканчивается, когда в куче становится не менее 20 камней. Если при этом в куче чётное число камней, то
побеждает игрок, сделавший последний ход, иначе побеждает его противник. Сначала в куче S камней.
Найдите наименьшее S, при котором Петя выигрывает первым ходом.`
	// misprinted has an example that its moves do not give.
	misprinted = `Петя и Ваня играют в игру. За ход можно добавить в кучу 1 камень или удвоить кучу.
Например, из кучи в 10 камней можно получить кучу из 11 или 30 камней.
Побеждает тот, кто первым получит 40 или больше камней. Сначала в куче S камней.
Найдите наименьшее S, при котором Петя выигрывает первым ходом.`
)

var collection = strings.Join([]string{onePile, crumbling, misprinted, strings.Replace(onePile, "50", "71", 1)}, "\n\n")

func TestAPastedStatementIsSolvedAndCopiedInItsWords(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	teacher.Open(s.base + "/task")
	teacher.Inspect("paste-empty")
	teacher.Set("[name=text]", onePile)
	teacher.Follow("#language")
	teacher.Holds("[name=text]", onePile)
	teacher.Follow("#language")
	teacher.Follow("#read")
	teacher.Expect("#result", "12 23")
	teacher.Expect(".as-moves", "удвоить кучу")
	teacher.Shows("#solution", true)
	teacher.Inspect("paste-solved")
	teacher.Follow("#language")
	teacher.Expect("#result", "12 23")
	teacher.Follow("#language")

	teacher.Set("[name=text]", strings.Replace(onePile, "50", "71", 1))
	teacher.Shows("#reread", true)
	teacher.Shows("#result", false)
	teacher.Shows("#more", false)
	teacher.Follow("#read")
	teacher.Expect("#result", "18")
	teacher.Back()
	teacher.Shows("#reread", true)
	teacher.Reload()
	teacher.Set("[name=text]", onePile)

	teacher.Type("[name=count]", "5000")
	teacher.Follow("#more")
	teacher.Expect(".problem", "от 1 до 1000")
	teacher.Holds("[name=text]", onePile)
	teacher.Type("[name=count]", "3")
	teacher.DoubleClick("#more")
	teacher.Expect(".heading", "3 варианта")
	s.visitor().get("/sets/1/variants/2").want(t, 200, "Побеждает тот, кто первым получит")
	s.visitor().get("/sets/2").want(t, 404)
}

func TestTasksOfAFileAreTickedAndFinished(t *testing.T) {
	t.Parallel()
	s, teacher, dir := start(t, t.TempDir(), false), testbrowser.Start(t), t.TempDir()
	choose := func(name string, data []byte) {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		teacher.Upload("[name=file]", path)
	}
	teacher.Open(s.base + "/task")
	teacher.Set("[name=text]", onePile)
	choose("old.doc", []byte(`{\rtf1`))
	teacher.Follow("#read")
	teacher.Expect(".problem", "сохраните его как .docx")
	teacher.Holds("[name=text]", onePile)
	teacher.Set("[name=text]", "")
	choose("tasks.docx", kit.Docx(t, "<w:p><w:r><w:t>"+collection+"</w:t></w:r></w:p>", nil))
	teacher.Follow("#read")
	teacher.Holds("[name=text]", collection)
	teacher.Expect("#task2 .as-unread", "рассыпается")
	teacher.Expect("#task3 mark", "удвоить кучу")
	teacher.Expect("#task3 .as-example mark", "30")
	teacher.Inspect("paste-list")

	teacher.Follow("#single")
	teacher.Expect(".problem", "хотя бы одну задачу")
	teacher.Eval(`document.querySelector("#task4 [name=tick]").click(), ""`)
	teacher.Follow("#language")
	teacher.Follow("#task1 a")
	teacher.Expect("#solution", "12 and 23")
	teacher.Follow("#language")
	teacher.Follow("#list")
	teacher.Follow("#another")
	teacher.Expect("#earlier", "71")

	teacher.Follow("#task2 a")
	teacher.Holds("[name=amount2]", "3")
	teacher.Holds("[name=limit]", "20")
	teacher.Holds("[name=to]", "")
	teacher.Holds("[name=winner]", "read")
	teacher.Inspect("paste-unread")
	teacher.Follow("#solve")
	teacher.Expect(".problem", "Ответов не будет")
	teacher.Eval(`document.querySelector("#covered").click(), ""`)
	teacher.Follow("#solve")
	teacher.Expect("#result", "17")
	teacher.Inspect("paste-finished")
	teacher.Follow("#another")
	teacher.Eval(`document.querySelector("#task1 [name=tick]").click(), ""`)
	teacher.Follow("#single")
	teacher.Expect(".done", "Готово")
	games := s.stored(1).Set.Variants[0].Games
	if len(games) != 3 || games[0].Task.End != "a >= 71" || games[1].Task.LastWins != "a % 2 == 0" ||
		games[1].Task.Text != "" || !strings.Contains(games[2].Task.Text, "Начинает Петя") {
		t.Errorf("the paper has %+v", s.stored(1).Set.Variants[0])
	}
}

func TestATextOutlivesTheServersMemoryOfIt(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	teacher.Open(s.base + "/task")
	teacher.Set("[name=text]", collection)
	teacher.Follow("#read")
	teacher.Follow("#task1 a")
	teacher.Follow("#another")
	for i := range mostPastes {
		s.pastes.keep(strconv.Itoa(i))
	}
	teacher.Follow("#single")
	teacher.Expect(".problem", "прочитайте его ещё раз")
	teacher.Expect("main", "добавленные на лист")
	teacher.Holds("[name=text]", collection)
	teacher.Follow("#read")
	teacher.Expect("#task1", "12 23")
	s.visitor().get("/sets/1").want(t, 404)
}

func pasting(text string) string { return url.Values{textField: {text}}.Encode() }

func TestWhatIsPastedIsUsedOrRefusedAloud(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	v.post("/task/read", pasting(" \n")).want(t, 400, "Вставьте условие")
	v.post("/task/read", pasting("Дважды два <b>")).want(t, 400, "нет задачи", "Дважды два &lt;b&gt;")
	v.post("/task/read", pasting(strings.Repeat("я", 1<<20+1))).want(t, 400, "длиннее 2 МБ")
	v.post("/task/read", pasting(strings.Replace(crumbling, "рассыпается", "<script>", 1))).want(t, 200, "!<script>")

	v.post("/task/read", pasting(collection)).want(t, 200, "Найдено задач: 4. Прочитано полностью: 2.")
	pasted := "pasted=" + keyOf(collection)
	v.get("/task?task=5&"+pasted).want(t, 400)
	v.post("/task", "action=single&tick=2&"+pasted).want(t, 400)
	v.post("/task", "action=single&task=3&"+pasted).want(t, 400)
	v.post("/task", "action=single"+strings.Repeat("&tick=1", 21)+"&"+pasted).want(t, 400, "не больше 20")
	wantWorkbooks(t, v, "/task?task=4&"+pasted, 1)
	v.post("/task?lang=en", "action=like&count=2&tick=1&tick=4&"+pasted).want(t, 200, "2 variants", "in Kucha&#39;s words")
}

func TestAGuessInTheFormIsToldBesideWhatWasNotRead(t *testing.T) {
	t.Parallel()
	text := strings.Replace(crumbling, "добавить 2 или 3 камня", "добавить 2 камня или уменьшить кучу в 3 раза", 1)
	start(t, t.TempDir(), false).visitor().post("/task/read", pasting(text)).want(t, 200, "рассыпается", "как округлять")
}

func TestASentenceIsSettledInOneClick(t *testing.T) {
	t.Parallel()
	const remark = "Проигравший потом моет посуду."
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	page := v.post("/task/read", pasting(strings.Replace(onePile, "Сначала", remark+" Сначала", 1)))
	page.want(t, 200, "Почему нет ответов", "Не меняет игру")
	field := func(name string) string {
		return name + "=" + regexp.MustCompile(`name="` + name + `" value="([^"]+)"`).FindStringSubmatch(page.body)[1]
	}
	settled := field("pasted") + "&" + field("settle")
	answered := v.get("/task?" + settled)
	if answered.want(t, 200, "<dd>13</dd>", remark, "Отменить"); strings.Contains(answered.body, "Почему нет ответов") {
		t.Error("the reasons have outlived their cause")
	}
	v.post("/task", "action=like&count=3&"+settled).want(t, 200)
	for _, variant := range s.stored(1).Set.Variants {
		if task := variant.Games[0].Task; !strings.Contains(task.Text, remark+" Сначала") || len(task.Settled) != 1 {
			t.Errorf("a variant has %+v", task)
		}
	}
}

func TestTheFormGuessesNothing(t *testing.T) {
	t.Parallel()
	task := game.Task{Moves: game.ShortMoves("+1"), Ask: []game.Question{{Label: "20", Find: "max"}}}
	fields := taskform.Fill(task)
	v := start(t, t.TempDir(), false).visitor()
	v.get("/task?"+fields.Encode()).want(t, 400, "когда заканчивается игра", `"unchosen" selected`)
	fields.Set("compare", "ge")
	fields.Set("limit", "9")
	v.get("/task?"+fields.Encode()).want(t, 400, "Задание 20: выберите")
	fields.Set("where20", "W2")
	v.get("/task?"+fields.Encode()).want(t, 200, "<dd>6</dd>")
}

func TestTitleAndTicksLastWhileThePaperIsPutTogether(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	ticked := func() string {
		return teacher.Eval(`[...document.querySelectorAll("[name=tick]:checked")].map(box => box.value).join()`)
	}
	teacher.Open(s.base + "/task")
	teacher.Set("[name=text]", collection)
	teacher.Follow("#read")
	teacher.Click("#task4 [name=tick]")
	teacher.Type("[name=title]", "Зачёт")

	teacher.Set("[name=text]", collection+"\n")
	teacher.Follow("#read")
	teacher.Follow("#task2 a")
	teacher.Follow("#solve")
	teacher.Follow("#list")
	if teacher.Holds("[name=title]", "Зачёт"); ticked() != "4" {
		t.Errorf("the ticks are %q", ticked())
	}
	teacher.Follow("#another")
	if teacher.Holds("[name=title]", "Зачёт"); ticked() != "" {
		t.Errorf("a task that is on the paper is still ticked: %q", ticked())
	}
}

func TestAWrongPrintedAnswerIsShown(t *testing.T) {
	t.Parallel()
	statement := string(kit.Must(os.ReadFile("../../examples/statement.txt"))(t))
	v := start(t, t.TempDir(), false).visitor()
	v.post("/task/read", pasting(statement+"Ответы: 19) 19; 20) 17 18; 21) 15")).want(t, 200, "!напечатан ключ")
	v.post("/task/read", pasting(statement+"Ответы: 19) 19; 20) 17 18; 21) 14")).want(t, 200, "!‹",
		"В тексте напечатан ключ, но ответ на вопрос 21 не совпадает: в ключе 14, а верный ответ — 15.")
}
