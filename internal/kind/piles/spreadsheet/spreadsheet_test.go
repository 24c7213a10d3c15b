package spreadsheet_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind/piles"
	"kucha/internal/kind/piles/spreadsheet"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

func build(t testing.TB, task game.Task, lang msg.Lang) (doc.Workbook, error) {
	t.Helper()
	g := kit.Must(rules.Compile(task))(t)
	key, err := solver.New(g, solver.Full).Key()
	if err != nil {
		return doc.Workbook{}, err
	}
	return spreadsheet.Build(g, key, piles.Game{Rules: g}.Wording(lang), lang)
}

func examVariants(t *testing.T, level string, count int) (tasks []kit.Named) {
	request := generator.Request{Count: count, Seed: 14, Family: "exam", Difficulty: level}
	for _, v := range kit.Must(generator.Generate(t.Context(), request))(t).Variants {
		tasks = append(tasks, kit.Named{Name: fmt.Sprintf("%+v", v.Games[0].Task), Task: v.Games[0].Task})
	}
	return tasks
}

// thorough is set by hand: one task of every published and generated shape takes LibreOffice a few minutes.
var thorough = os.Getenv("KUCHA_ALL_WORKBOOKS") != ""

// smallTasks have, between them, every sort of rule and question that a workbook can hold.
var smallTasks = []string{
	"moves = '+1, *2'\nend = 'a >= 20'\nlast_wins = 'a <= 27'\nstart = 'S'\nask.1 = { find = 'sum', where = 'L' }\n" +
		"ask.2 = { find = 'all', where = 'L0 or L2', descending = true }\nask.3 = { find = 'count', where = 'blunder' }",
	"moves = '+1, +2, *2, pass once'\nend = 'a > 25'\nno_repeat = 'own'\nstart = 'S'",
	"moves = '-1..3, /2 exact'\nstart = '20 - S'\nvary.S = '1..20'\nask.1 = { find = 'max2', where = 'W and S % 2 == 0' }",
	"moves = '+1, +other'\nend = 'max(a, b) >= 9'\nstart = 'K, S'\n" +
		"ask.1 = { find = 'minmax', where = 'L1', of = 'K + S' }\n" +
		"ask.2 = { find = 'product', where = 'W2', start = 'K, 2' }",
	"moves = 'larger: +1..2, smaller: *2'\nend = 'a * b >= 40'\nallow = 'a != 7'\nstart = 'S, 3'",
	"moves = '-2, /2'\nend = 'a < 3'\nstart = 'S'\nvary.S = '3..40'\nask.1 = { find = 'all', where = 'some(blunder)' }\n" +
		"ask.2 = { find = 'max', where = 'W and some(some(over and L0))' }",
	"moves = 'both: -1, /2 up'\nend = 'a + b < 8'\nstart = '5, S'",
}

func sampleTasks(t *testing.T) (tasks []kit.Named) {
	for _, source := range smallTasks {
		tasks = append(tasks, kit.Named{Name: source, Task: kit.Task(t, source)})
	}
	if !thorough {
		return append(tasks, examVariants(t, "easy", 4)...)
	}
	candidates := testsets.EveryKind(t, 1)
	r := rand.New(rand.NewPCG(1, 4))
	for range 120 {
		candidates = append(candidates, kit.Named{Name: "a random task", Task: kit.RandomTask(r, 8)})
	}
	seen, numbers := map[string]bool{}, regexp.MustCompile(`\d+`)
	for _, task := range candidates {
		written := fmt.Sprint(task.Moves, task.End, task.LastWins, task.Allow, task.NoRepeat, task.Start)
		shape := numbers.ReplaceAllString(written, "")
		if key, err := kit.Solve(task.Task); err == nil && !seen[shape] && possible(t, task.Task, key) {
			seen[shape], tasks = true, append(tasks, task)
		}
	}
	return tasks
}

func possible(t *testing.T, task game.Task, key game.Answers) bool {
	return spreadsheet.Possible(kit.Must(rules.Compile(task))(t), key)
}

// answersIn reads the first sheet as lines such as "20: 10 19".
func answersIn(book shown, questions int) (lines []string) {
	for _, row := range book[0][1 : 1+questions] {
		line := strings.Join(strings.Fields(row[0]+": "+strings.Join(row[1:], " ")), " ")
		lines = append(lines, strings.TrimSuffix(strings.TrimSuffix(line, " none"), " нет"))
	}
	return lines
}

func requireKey(t *testing.T, book shown, task game.Task) {
	t.Helper()
	key := kit.Key(t, task)
	for i, got := range answersIn(book, len(key)) {
		want := strings.TrimSpace(key[i].Label + ": " + msg.Join(key[i].Values, " "))
		if cut, more := strings.CutSuffix(got, "…"); got != want && (!more || !strings.HasPrefix(want, cut)) {
			t.Errorf("%+v\nshows %q, want %q", task, got, want)
		}
	}
}

func requireStoredValues(t *testing.T, name string, book doc.Workbook, got shown) {
	t.Helper()
	for i, sheet := range book.Sheets {
		for r, row := range sheet.Cells {
			for c, cell := range row {
				if cell.Formula != "" && got[i][r][c] != fmt.Sprint(cell.Value) {
					t.Errorf("%s\n%s, row %d: =%s gives %q, stored %q", name, sheet.Name, r+1, cell.Formula, got[i][r][c], cell.Value)
					return
				}
			}
		}
	}
}

var (
	statedSpan = regexp.MustCompile(`(?:from|от) (-?\d+) (?:to|до) (-?\d+)`)
	lastNumber = regexp.MustCompile(`\d+$`)
)

// allowed reads the span of the threshold from the warning's text.
func allowed(book doc.Workbook) (lo, hi int64, exists bool) {
	for _, row := range book.Sheets[0].Cells {
		if len(row) > 2 && row[1].Role == doc.Input {
			ends := statedSpan.FindStringSubmatch(row[2].Formula)
			lo, _ = strconv.ParseInt(ends[1], 10, 64)
			hi, _ = strconv.ParseInt(ends[2], 10, 64)
			return lo, hi, true
		}
	}
	return 0, 0, false
}

// moved is the task with another threshold, if its ranges are the natural ones and so plainly move too.
func moved(task game.Task, threshold int64) (_ game.Task, ok bool) {
	ownRange := func(q game.Question) bool { return q.Vary != nil }
	written := task.Vary
	task.Vary = nil
	g, err := rules.Compile(task)
	if err != nil || slices.ContainsFunc(task.Ask, ownRange) || written != nil && !slices.Equal(written, g.Task.Vary) {
		return task, false
	}
	task.End, task.Game = lastNumber.ReplaceAllString(task.End, fmt.Sprint(threshold)), ""
	_, err = kit.Solve(task)
	return task, err == nil
}

func TestLibreOfficeFindsTheKeyAndFollowsTheThreshold(t *testing.T) {
	t.Parallel()
	var books []doc.Workbook
	var checks []func(shown)
	add := func(book doc.Workbook, check func(shown)) {
		books, checks = append(books, book), append(checks, check)
	}
	tasks := sampleTasks(t)
	for i, task := range tasks {
		book := kit.Must(build(t, task.Task, msg.Languages[i%2]))(t)
		add(book, func(got shown) {
			requireKey(t, got, task.Task)
			requireStoredValues(t, task.Name, book, got)
		})
		lo, hi, exists := allowed(book)
		for _, threshold := range []int64{hi, (3*lo + hi) / 4} {
			if other, ok := moved(task.Task, threshold); ok && exists {
				add(withThreshold(book, threshold), func(got shown) { requireKey(t, got, other) })
			}
		}
	}
	book := kit.Must(build(t, kit.Task(t, "moves = '+1, *2'\nend = 'a >= 20'\nstart = 'S'"), msg.English))(t)
	lo, hi, _ := allowed(book)
	for _, wrong := range []any{lo - 1, hi + 1, 20.5, "twenty", nil} {
		add(withThreshold(book, wrong), func(got shown) {
			answers, warning := answersIn(got, 3), got[0][5][2]
			if !slices.Equal(answers, []string{"19: ?", "20: ?", "21: ?"}) || !strings.Contains(warning, "from 3 to 70") {
				t.Errorf("the threshold %v gives %q and the warning %q", wrong, answers, warning)
			}
		})
	}
	t.Logf("%d tasks in %d workbooks", len(tasks), len(books))
	// In batches, so that a long run does not hold every sheet at once.
	for first := 0; first < len(books); first += 100 {
		for i, got := range recomputed(t, books[first:min(len(books), first+100)]) {
			checks[first+i](got)
		}
	}
}

func TestEveryExamVariantHasAWorkbook(t *testing.T) {
	t.Parallel()
	for _, level := range []string{"easy", "exam", "hard"} {
		for _, task := range examVariants(t, level, choose.If(thorough, 400, 8)) {
			if !possible(t, task.Task, kit.Key(t, task.Task)) {
				t.Errorf("%s has no workbook", task.Name)
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	t.Parallel()
	const exam = "moves = '+1, *2'\nend = 'a >= 40'\nstart = 'S'\n"
	for source, cause := range map[string]string{
		"moves = '+1'\nend = 'a + b + c >= 9'\nstart = '1, 2, S'":       "spreadsheet.three_piles",
		"moves = [{ to = 'a + 2' }]\nend = 'a >= 9'\nstart = 'S'":       "spreadsheet.formula_move",
		"moves = '-any'\nstart = 'S'\nvary.S = '1..5'":                  "spreadsheet.many_moves",
		"moves = '+1'\nend = 'prime(a)'\nstart = 'S'\nvary.S = '1..30'": "spreadsheet.formula",
		"moves = '+1, *2'\nend = 'a >= 100000000'\nstart = 'S'":         "spreadsheet.too_large",
		"moves = '-1, /2'\nend = 'a <= 100000000'\nstart = 'S'":         "spreadsheet.too_large",
		exam + "ask.1 = { find = 'min', where = 'every(W2)' }":          "spreadsheet.question",
		exam + "ask.1 = { find = 'sum', where = 'W1', of = 'S % 3' }":   "spreadsheet.question",
	} {
		if _, err := build(t, kit.Task(t, source), msg.English); !errors.Is(err, msg.New(cause)) {
			t.Errorf("%s\ngives %v, want %s", source, err, cause)
		}
	}
}

func TestTheFileHasFormulasValuesColoursAndText(t *testing.T) {
	t.Parallel()
	task := kit.Task(t, "moves = '+1, *2'\nend = 'a >= 21'\nstart = 'S'\nask.'=1+1' = { find = 'min2', where = 'W2' }")
	var data bytes.Buffer
	if err := output.XLSX(t.Context(), &data, kit.Must(build(t, task, msg.Russian))(t)); err != nil {
		t.Fatal(err)
	}
	file := kit.Must(excelize.OpenReader(&data))(t)
	rows := kit.Must(file.GetRows("Ответы"))(t)
	if !slices.Equal(rows[1], []string{"=1+1", "5", "9"}) {
		t.Errorf("the stored answer is %q", rows[1])
	}
	if kit.Must(file.GetCellFormula("Ответы", "A2"))(t) != "" || kit.Must(file.GetCellFormula("Ответы", "B2"))(t) == "" {
		t.Error("the label must be text, and the answer a formula")
	}
	if formats := kit.Must(file.GetConditionalFormats("Слои"))(t); len(formats) == 0 {
		t.Error("the layers have no conditional colours")
	}
	const explained = "D2:\u00a0" + `=ЕСЛИ(B2<>"";B2;ЕСЛИ(И(ПРОСМОТР($A2+1;Куча;B$2:B$72)="W1";` +
		`ПРОСМОТР($A2*2;Куча;B$2:B$72)="W1");"L1";""))`
	if !slices.ContainsFunc(rows, func(row []string) bool { return slices.Contains(row, explained) }) {
		t.Errorf("no note shows %s\n%q", explained, rows)
	}
}

func BenchmarkWorkbook(b *testing.B) {
	task := kit.Published(b, "fipi-demo-2027")[0].Task
	for b.Loop() {
		if err := output.XLSX(b.Context(), new(bytes.Buffer), kit.Must(build(b, task, msg.Russian))(b)); err != nil {
			b.Fatal(err)
		}
	}
}
