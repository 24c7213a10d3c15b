package web

import (
	"fmt"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/templates/solution"
)

func (v visitor) sheetFor(id int, rows ...string) {
	v.upload(fmt.Sprint("/sets/", id, "/upload"), "sheet", "a.csv", []byte(header+strings.Join(rows, ""))).want(v.tb, 200)
}

// wantColumn compares the marks that the journal gives for pasting, for its first work.
func (v visitor) wantColumn(want string) {
	v.tb.Helper()
	_, column, _ := strings.Cut(v.get("/classes/1").body, "<textarea")
	column, _, _ = strings.Cut(column[strings.IndexByte(column, '>')+1:], "</textarea>")
	if got := strings.Join(strings.Fields(column), " "); got != want {
		v.tb.Errorf("the column is %q, want %q", got, want)
	}
}

func TestARetakeInABrowser(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.sheet("a.csv", rightRow(set, "Андреева Анна", 1), "Борисов Борис;2;901;902 903;904\n",
		"Волкова Вера;1;"+solution.KeyTexts(set.Variant(1), msg.Russian)[0]+";;\n")
	v.post("/sets/1/absent", "missing=4")
	teacher := testbrowser.Start(t)
	teacher.Open(v.base + "/sets/1/marks")
	teacher.Expect("#retake-card", "Гусев Глеб")
	teacher.Inspect("retake-offer")
	teacher.DoubleClick("#retake")
	teacher.Expect("h1", "Пересдача")
	v.get("/sets/3").want(t, 404)

	retake := v.stored(2).Set
	v.sheetFor(2, rightRow(retake, "Борисов Борис", 1), "Волкова Вера;2;901;902 903;904\n",
		rightRow(retake, "Гусев Глеб", 3))
	v.wantColumn("5 5 3 5")
	teacher.Follow("#journal")
	teacher.Expect("#marks", "пересдача")
	teacher.Inspect("journal-retake")
	teacher.Follow("#works .note a")
	teacher.Eval(fmt.Sprintf(`document.querySelector("[name='counted:3'][value='%s']").click(); ''`, retake.Code))
	v.post("/sets/1/counted", "pupil=2&counted:2="+set.Code) // in another tab
	teacher.Follow("#save")
	teacher.Inspect("counted")
	v.wantColumn("5 2 2 5")
	teacher.Follow("#all-best")
	v.wantColumn("5 5 3 5")
}

func TestARetakeKnowsNamesakesAndOutlivesItsOriginal(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	kit.Must(s.app.AddClass("11 А", []string{"Ким Анна", "Ким Анна"}))(t)
	v.post("/new", "class=1&family=exam").want(t, 200)
	set := s.stored(1).Set
	v.sheet("a.csv", rightRow(set, "Ким Анна", 1), "Ким Анна;2;901;902 903;904\n")
	v.post("/sets/1/retake", "ticked=1").want(t, 400, "никому не нужна")
	v.post("/sets/1/retake", "").want(t, 200, "Пересдача")
	v.sheetFor(2, rightRow(s.stored(2).Set, "Ким Анна", 1))
	v.wantColumn("5 5")
	v.get("/sets/2/retake").want(t, 200, "Какая оценка идёт в журнал")
	v.post("/sets/1/delete", "sure=1")
	v.wantColumn("5")
	v.get("/sets/2/retake").want(t, 200, "!Какая оценка идёт в журнал")
}

func TestAClassRotatesThroughTheFamilies(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	kit.Must(s.app.AddClass("11 А", []string{"Белова Анна", "Волков Борис", "Гусев Глеб"}))(t)
	met := map[string]bool{}
	for id := range int64(4) {
		v.post("/new", "class=1&family=exam&seed=7").want(t, 200)
		for _, paper := range s.stored(id + 1).Set.Variants {
			if key := paper.Student + " " + paper.Games[0].Family; met[key] {
				t.Errorf("work %d repeats %s", id+1, key)
			} else {
				met[key] = true
			}
		}
		v.post("/classes/1/pupils", fmt.Sprint("action=add&newcomer=Аа", id)) // moves everybody down the list
	}
}

func TestAReplacedVariantKeepsItsKeyAndItsCode(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.post("/sets/1/test", "state=open")
	before := kit.Must(v.stored(1).Places(t.Context()))(t)
	v.post("/sets/1/amend", "action=replace&variant=2").want(t, 200, "Вариант 3", "Борисов Борис, Гусев Глеб")
	v.post("/sets/1/amend", "action=replace&variant=2").want(t, 400, "уже заменён")
	v.post("/sets/1/amend", "action=add&name=Дёмина Дарья").want(t, 200, "Вариант 4", "Дёмина Дарья")
	v.post("/sets/1/amend", "action=add&name=демина дарья").want(t, 400, "уже есть в списке, вариант 4")
	v.get("/sets/1/variants/2/paper.pdf").want(t, 404)
	v.get("/sets/1/variants/3/paper.pdf").want(t, 200, "%PDF")

	grown, after := v.stored(1).Set, kit.Must(v.stored(1).Places(t.Context()))(t)
	if len(after) != 5 || after[0].Code != before[0].Code || after[1].Variant != 3 || after[4].Name != "Дёмина Дарья" {
		t.Errorf("the seats are %+v", after)
	}
	v.get("/p/"+before[1].Code).want(t, 200, "Учитель заменил этот вариант")
	v.post("/p/"+before[1].Code+"/submit", rightAnswers(*set.Variant(2)))
	v.get("/sets/1/test").want(t, 200, "0 из 5", "вариант заменён")
	v.get("/sets/1/codes").want(t, 200, "!"+before[1].Code)
	v.post("/p/"+after[4].Code+"/submit", rightAnswers(*grown.Variant(4)))
	v.sheet("a.csv", strings.Replace(rightRow(set, "Гусев Глеб", 2), ";2;", ";3;", 1)).
		want(t, 200, "подходят к варианту 2")
	v.sheet("a.csv", rightRow(set, "Гусев Глеб", 2))
	v.wantResults("Борисов Борис 3, Гусев Глеб 3, Дёмина Дарья 3 / Андреева Анна, Волкова Вера")
}

func TestBackupsOfASetThatHasGrown(t *testing.T) {
	t.Parallel()
	home, _ := classWork(t)
	school := start(t, t.TempDir(), false).visitor()
	carry := func(from, to visitor) {
		to.upload("/import", "file", "a.db", []byte(from.get("/backup").body)).want(t, 200)
	}
	carry(home, school)
	home.post("/sets/1/amend", "action=replace&variant=2")
	home.sheet("a.csv", rightRow(home.stored(1).Set, "Гусев Глеб", 3))
	carry(home, school)
	school.wantResults("Гусев Глеб 3 / Андреева Анна, Борисов Борис, Волкова Вера")
	school.get("/sets/1/variants/3").want(t, 200, "Борисов Борис, Гусев Глеб")

	// Each now gets a variant 4 of its own, and the other's joins the work as variant 5.
	home.post("/sets/1/amend", "action=replace&variant=1")
	school.post("/sets/1/amend", "action=replace&variant=1")
	home.sheet("b.csv", rightRow(home.stored(1).Set, "Андреева Анна", 4))
	carry(home, school)
	carry(home, school)
	school.wantResults("Андреева Анна 3, Гусев Глеб 3 / Борисов Борис, Волкова Вера")
	school.get("/sets/1/variants/5").want(t, 200)
	school.get("/sets/2").want(t, 404)
}

func TestAPaperOfSeveralGamesInABrowser(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	kit.Must(s.app.AddClass("11 А", []string{"Андреева Анна", "Борисов Борис"}))(t)
	teacher.Open(s.base + "/new?class=1")
	teacher.Click("#more summary")
	teacher.Type("[name=games]", "5")
	teacher.Follow("#create")
	teacher.Expect(".problem", "отметьте больше семейств")
	teacher.Set("[name=games]", "3")
	teacher.Follow("#create")
	teacher.Inspect("games-set")
	set := s.stored(1).Set

	teacher.Follow("#tab-marks")
	teacher.Follow("#grid")
	teacher.Type("[name='2:answer:III.21']", solution.KeyTexts(set.Variant(2), msg.Russian)[8])
	teacher.Inspect("games-grid")
	teacher.Follow("#save")

	s.visitor().post("/sets/1/test", "state=open")
	teacher.Open(s.base + "/p/" + kit.Must(s.stored(1).Places(t.Context()))(t)[0].Code)
	teacher.Expect(".paper", "Игра III")
	teacher.Type("[name='answer:II.19']", solution.KeyTexts(set.Variant(1), msg.Russian)[3])
	teacher.Type("[name='answer:III.19']", solution.KeyTexts(set.Variant(1), msg.Russian)[6])
	teacher.Inspect("games-exam")
	teacher.Follow("#review")
	teacher.Follow("#submit")
	s.visitor().wantResults("Андреева Анна 2, Борисов Борис 1 / ")
	teacher.Open(s.base + "/sets/1/marks")
	teacher.Inspect("games-marks")
	teacher.Follow("#journal")
	teacher.Expect("#marks tbody tr", "67%")
	teacher.Inspect("games-journal")
}

func TestOwnTasksGoOnOnePaperInABrowser(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	teacher.Open(s.base + "/task")
	teacher.Follow("#solve")
	teacher.Follow("#another")
	teacher.Set("[name=limit]", "74")
	teacher.Follow("#solve")
	teacher.Expect("#keep", "игрой № 2")
	teacher.Inspect("task-together")
	teacher.Follow("#single")
	teacher.Back()
	teacher.Reload()
	teacher.Follow("#more")
	teacher.Expect(".done", "Готово")
	if one, many := s.stored(1).Set, s.stored(2).Set; len(one.Variants) != 1 || len(many.Variants) != 30 ||
		!strings.HasSuffix(one.Variants[0].Games[1].Task.End, "74") || len(many.Variants[29].Games) != 2 {
		t.Errorf("the sets are %+v and %+v", one, many)
	}
}

func TestASecondRetakeSparesThoseWhoHaveNoNeedOfIt(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.sheet("a.csv", rightRow(set, "Андреева Анна", 1), "Борисов Борис;2;901;902 903;904\n").want(t, 200, "нет работы")
	v.post("/sets/1/retake", "").want(t, 200)
	v.get("/sets/1/marks").want(t, 200, "лист для пересдачи уже есть")
	v.post("/sets/1/retake", "again=1").want(t, 400, "никому не нужна")

	first := v.stored(2).Set
	v.sheet("late.csv", rightRow(set, "Волкова Вера", 1))
	v.sheetFor(2, "Гусев Глеб;3;901;902 903;904\n")
	v.get("/sets/2/marks").want(t, 200, "другая попытка без ошибок")
	v.post("/sets/2/retake", "").want(t, 200, "Пересдача № 2. ", "!Пересдача № 2. Пересдача", "2 варианта")
	if absentee := v.stored(3).Set.Variant(1); absentee.Hints == nil || absentee.Hints[0] != first.Variant(1).Hints[0] {
		t.Errorf("%s has the hints %q", absentee.Student, absentee.Hints)
	}
}

func TestTheOldPaperAgainDoesNotDisplaceTheNewOne(t *testing.T) {
	t.Parallel()
	v, _ := classWork(t)
	old := "Борисов Борис;2;901;902 903;904\n"
	v.sheet("a.csv", old)
	v.get("/sets/1/variants/2").want(t, 200, "уже сдали: Борисов Борис")
	v.post("/sets/1/amend", "action=replace&variant=2")
	v.sheet("b.csv", rightRow(v.stored(1).Set, "Борисов Борис", 3))
	v.sheet("a.csv", old)
	v.wantResults("Борисов Борис 3 / Андреева Анна, Волкова Вера, Гусев Глеб")
}

func TestTheOldCodeDoesNotDisplaceTheNewVariant(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.post("/sets/1/test", "state=open")
	old := kit.Must(v.stored(1).Places(t.Context()))(t)[1]
	v.post("/sets/1/amend", "action=replace&variant=2")
	fresh := kit.Must(v.stored(1).Places(t.Context()))(t)[1]
	v.post("/p/"+fresh.Code+"/submit", "answer:19=901")
	v.post("/p/"+old.Code+"/submit", rightAnswers(*set.Variant(2))).want(t, 400, "вариант 3 вы уже сдали")
	v.wantResults("Борисов Борис 0 / Андреева Анна, Волкова Вера, Гусев Глеб")
}

func TestRetakesStayWithTheirOriginal(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.sheet("a.csv", "Андреева Анна;1;901;902 903;904\n")
	for id := range 2 {
		v.post("/sets/1/retake", fmt.Sprint("ticked=1&pupil=1&nth=", id)).want(t, 200)
	}
	v.sheetFor(2, "Андреева Анна;1;"+solution.KeyTexts(v.stored(2).Set.Variant(1), msg.Russian)[0]+";;\n")
	v.post("/sets/1/counted", "pupil=1&counted:1="+set.Code)
	v.sheetFor(3, rightRow(v.stored(3).Set, "Андреева Анна", 1))
	v.get("/classes/1").want(t, 200, "засчитана не лучшая оценка: Андреева Анна")

	v.post("/sets/3/scale", "scale=1,3,3")
	v.post("/sets/1/scale", "scale=2,2,3")
	if second, third := v.stored(2).Entry.Scale, v.stored(3).Entry.Scale; second != "2,2,3" || third != "1,3,3" {
		t.Errorf("the retakes have the scales %q and %q", second, third)
	}
	v.get("/sets/1/delete").want(t, 200, "Пересдачи этой работы останутся")
	v.post("/sets/1/delete", "sure=1")
	v.wantColumn("5")
}

func TestAPupilKeepsTheNewPaperWhenTheOldOneIsEntered(t *testing.T) {
	t.Parallel()
	v, _ := classWork(t)
	v.post("/sets/1/amend", "action=replace&variant=2")
	edit := school.Edit{Pupil: 2, Variant: 2, WasVariant: 3, Cells: map[string]school.CellEdit{"19": {Text: "901"}}}
	if err := v.stored(1).SaveGrid([]school.Edit{edit}); err != nil {
		t.Fatal(err)
	}
	v.get("/sets/1/variants/3").want(t, 200, "Борисов Борис, Гусев Глеб")
	v.post("/sets/1/amend", "action=add&name=Борисов Б.").want(t, 400, "Борисов Борис уже есть в списке, вариант 3")
	v.post("/sets/1/amend", "action=add&name=Борисов Борис Ильич").want(t, 200, "Вариант 4")
}

func TestTheSameGameTwiceOnAPaperIsPointedOut(t *testing.T) {
	t.Parallel()
	s, teacher := start(t, t.TempDir(), false), testbrowser.Start(t)
	teacher.Open(s.base + "/task")
	teacher.Follow("#solve")
	teacher.Follow("#another")
	teacher.Follow("#solve")
	teacher.Expect("#single", "эти задачи")
	teacher.Follow("#single")
	teacher.Expect("main", "игры № 1 и № 2 одинаковы")
}

func TestARetakeOfOneGameOnlineAndInTheJournal(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	kit.Must(s.app.AddClass("11 А", []string{"Андреева Анна", "Борисов Борис"}))(t)
	v.post("/new", "class=1&family=one-pile&family=one-pile-down&games=2&seed=7").want(t, 200)
	key := func(id int64, variant int) []string {
		return solution.KeyTexts(s.stored(id).Set.Variant(variant), msg.Russian)
	}
	sheet := "ФИО;I.19;I.20;I.21;II.19;II.20;II.21\nАндреева Анна;" + strings.Join(key(1, 1)[:5], ";") + ";1\n" +
		"Борисов Борис;" + strings.Join(key(1, 2)[:3], ";") + ";1;1 2;1\n"
	v.upload("/sets/1/upload", "sheet", "a.csv", []byte(sheet)).want(t, 200, "retake-weak", "баллы за них сохраняются")
	v.wantColumn("4 3")
	v.post("/sets/1/retake", "ticked=1&pupil=1&pupil=2&weak=1").want(t, 200, "Борисов Борис", "1 вариант ·")

	v.post("/sets/2/test", "state=open")
	page, right := "/p/"+kit.Must(s.stored(2).Places(t.Context()))(t)[0].Code, key(2, 1)
	v.get(page).want(t, 200, "Игра I уже решена", "II.19", "!answer:I.19")
	v.post(page+"/submit", "answer:II.19="+right[0]+"&answer:II.20="+right[1]+"&answer:II.21=1").want(t, 200)
	v.post("/sets/2/test", "state=closed")
	v.post("/sets/2/test", "state=released")
	v.get(page).want(t, 200, "5 из 6", "В том числе 3")
	v.get("/sets/2/marks").want(t, 200, "5/6", "В том числе 3", "!retake-weak")
	v.wantColumn("4 4")

	v.post("/sets/2/scale", "scale=2,3,5").want(t, 200)
	v.sheetFor(2, "Борисов Борис;1;"+strings.Join(right, ";")+"\n") // under 19, 20 and 21, as the only game
	v.get("/sets/2/marks").want(t, 200, "6/6", "!уже не решена")

	// The original is corrected, and the game that the retake credits was not solved after all.
	sheet = strings.Replace(sheet, "Борис;"+key(1, 2)[0]+";", "Борис;1;", 1)
	v.upload("/sets/1/upload", "sheet", "a.csv", []byte(sheet))
	v.get("/sets/2/marks").want(t, 200, "Борисов Борис: в пересдаче засчитана игра")
	v.get("/sets/1/retake").want(t, 200, "<b>?</b>")
	v.post("/sets/1/counted", "pupil=2&counted:2="+s.stored(2).Set.Code)
	v.wantColumn("4 5")
}
