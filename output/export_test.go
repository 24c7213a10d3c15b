package output_test

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

func TestMain(m *testing.M) { testbrowser.Main(m) }

const awkward = "A/B <script>]]> {1:NUMERICAL:=1} ~=#\\ &\x01\n\n::"

// awkwardSet has an exam variant of each family and a lesson of each kind, with text that each format could misread.
func awkwardSet(t *testing.T) *game.Set {
	set := testsets.Generated(t, "exam,lesson", 7, 1)
	set.Title, set.Variants[0].Student, set.Variants[0].Games[0].Task.Text = awkward, awkward, awkward
	return set
}

func quiz(t *testing.T, write func(context.Context, io.Writer, doc.Quiz) error, set *game.Set) string {
	var out strings.Builder
	if err := write(t.Context(), &out, solution.Quiz(set)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestMoodleHasAClozeForEachVariant(t *testing.T) {
	t.Parallel()
	set := awkwardSet(t)
	var file struct {
		Questions []struct {
			Type     string `xml:"type,attr"`
			Category string `xml:"category>text"`
			Text     string `xml:"questiontext>text"`
			Feedback string `xml:"generalfeedback>text"`
		} `xml:"question"`
	}
	if err := xml.Unmarshal([]byte(quiz(t, output.Moodle, set)), &file); err != nil || len(file.Questions) != 14 {
		t.Fatalf("%d questions, %v", len(file.Questions), err)
	}
	for i, v := range set.Variants {
		category, q := file.Questions[2*i], file.Questions[2*i+1]
		levels := strings.Split(strings.ReplaceAll(category.Category, "//", ""), "/")
		family := statement.FamilyName(msg.Russian, v.Games[0].Family)
		if len(levels) != 5 || levels[3] != family || levels[4] != "экзаменационный" {
			t.Errorf("category %q", category.Category)
		}
		fields := regexp.MustCompile(`\{[^}]*\}`).FindAllString(q.Text, -1)
		sound := q.Type == "cloze" && !strings.Contains(q.Text, "<script") && strings.Contains(q.Feedback, "Ответ")
		if !sound || len(fields) != len(v.Games[0].Answers) {
			t.Fatalf("variant %d has the fields %q", v.Number, fields)
		}
		for n, key := range solution.KeyTexts(&v, msg.Russian) {
			asNumber := fields[n] == "{1:NUMERICAL:="+key+":0}"
			asText := regexp.MustCompile(`^\{1:SHORTANSWER:=` + regexp.QuoteMeta(key) + `[~}]`).MatchString(fields[n])
			if !asText && (!asNumber || strings.Contains(key, " ")) {
				t.Errorf("the key %s is %s", key, fields[n])
			}
		}
	}
}

func TestGIFTHasASelfContainedQuestionForEachTask(t *testing.T) {
	t.Parallel()
	set := awkwardSet(t)
	var want, got []string
	for _, v := range set.Variants {
		want = append(want, solution.KeyTexts(&v, msg.Russian)...)
	}
	// With every escaped sign taken out, only the format's own may be left.
	question := regexp.MustCompile(`^::[^:]+::\[html\][^{}~=#:\n]+\{(?:#(\d+):0|=([^={}#~]+)[^{}#~]*)####[^{}~=#:\n]+\}$`)
	for block := range strings.SplitSeq(strings.TrimSpace(quiz(t, output.GIFT, set)), "\n\n") {
		if strings.HasPrefix(block, "$CATEGORY: ") && !strings.Contains(block, "\n") {
			continue
		}
		parts := question.FindStringSubmatch(regexp.MustCompile(`\\.`).ReplaceAllString(block, ""))
		if parts == nil {
			t.Fatalf("cannot read %.300s", block)
		}
		got = append(got, strings.TrimSpace(parts[1]+parts[2]))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDOCXIsWellFormedAndUsesItsOwnStyles(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	if err := output.DOCX(t.Context(), &file, statement.Worksheets(awkwardSet(t), 1)); err != nil {
		t.Fatal(err)
	}
	parts := map[string]string{}
	for _, part := range kit.Must(zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len())))(t).File {
		parts[part.Name] = string(kit.Must(io.ReadAll(kit.Must(part.Open())(t)))(t))
		for decoder := xml.NewDecoder(strings.NewReader(parts[part.Name])); !strings.HasSuffix(part.Name, ".png"); {
			if _, err := decoder.Token(); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatalf("%s: %v", part.Name, err)
			}
		}
	}
	body := parts["word/document.xml"]
	for _, used := range regexp.MustCompile(`<w:[pr]Style w:val="(\w+)"`).FindAllStringSubmatch(body, -1) {
		if !strings.Contains(parts["word/styles.xml"], `w:styleId="`+used[1]+`"`) {
			t.Fatalf("no style %s", used[1])
		}
	}
	headings := strings.Count(body, `w:val="Heading1"`)
	if headings != 7 || !strings.Contains(body, "&lt;script&gt;") || parts["word/media/picture2.png"] == "" {
		t.Error("a variant, the title or a picture is missing")
	}
}

func TestTheBookHasTrueContentsAndAnswersAtTheBack(t *testing.T) {
	t.Parallel()
	set := kit.Must(generator.Generate(t.Context(), generator.Request{Count: 40, Seed: 1, Bank: true}))(t)
	var file bytes.Buffer
	if err := output.PDF(t.Context(), &file, solution.Book(set, 0)); err != nil {
		t.Fatal(err)
	}
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	pages := kit.PDFPages(t, file.Bytes())
	for _, chapter := range []string{"Глава 1. Одна куча растёт", "Глава 4. Две кучи убывают"} {
		page := 2 + slices.IndexFunc(pages[1:], func(page string) bool { return strings.Contains(page, chapter) })
		if !strings.Contains(pages[0], fmt.Sprint(chapter, page, "\n")) {
			t.Errorf("%s is on page %d, but the contents say\n%s", chapter, page, pages[0])
		}
	}
	for i, v := range set.Variants {
		want := fmt.Sprint("№ ", v.Number, " ", 1+i%4, " ", strings.Join(solution.KeyTexts(&v, msg.Russian), " "))
		if !strings.Contains(squeeze(pages[len(pages)-1]), squeeze(want)) {
			t.Errorf("the last page lacks %q", want)
		}
	}
}

func TestThePracticeFileWorksOffline(t *testing.T) {
	t.Parallel()
	set, path := awkwardSet(t), filepath.Join(t.TempDir(), "practice.html")
	page := quiz(t, output.Practice, set)
	if strings.Count(page, "<script") != 1 || regexp.MustCompile(`(src|href)="[^d]`).MatchString(page) {
		t.Fatal("the page has a user's script, or needs another file")
	}
	if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
		t.Fatal(err)
	}
	pupil := testbrowser.Start(t)
	pupil.Open("file://" + filepath.ToSlash(path))
	pair := set.Variants[0].Games[0].Answers[1].Values
	swapped, inProse := fmt.Sprint(pair[1], ", ", pair[0]), fmt.Sprint(pair[0], " и ", pair[1], ".")
	for typed, verdict := range map[string]string{swapped: "порядок", inProse: "Верно", "1": "Неверно"} {
		pupil.Type(".task:nth-of-type(2) input", typed+"\r")
		pupil.Expect(".task:nth-of-type(2) output", verdict)
	}
	for _, v := range set.Variants {
		pupil.Set("#number", fmt.Sprint(v.Number))
		for n, key := range solution.KeyTexts(&v, msg.Russian) {
			pupil.Type(fmt.Sprintf(".task:nth-of-type(%d) input", n+1), key+"\r")
		}
		pupil.Expect("#score", fmt.Sprint("Решено: ", v.Number))
		pupil.Expect("details[open]", "Ответ")
	}
	race := set.Variants[5]
	goal := strings.TrimPrefix(race.Games[0].Task.End, "a == ")
	pupil.Set("#number", fmt.Sprint(race.Number))
	pupil.Type(".task:nth-of-type(1) input", solution.KeyTexts(&race, msg.Russian)[0]+" "+goal+"\r")
	pupil.Expect(".task:nth-of-type(1) output", "Верно")
}

func TestQuizzesTakeAnyOneOfSeveralRightAnswers(t *testing.T) {
	t.Parallel()
	own, _, err := generator.Exactly(game.Task{Game: "queens", Size: "8x8"}, solver.Full)
	v := *own.Alone()
	if err != nil {
		t.Fatal(err)
	}
	v.Number = 1
	set := &game.Set{Lang: "en", Variants: []game.Variant{v}}
	moodle, gift := quiz(t, output.Moodle, set), quiz(t, output.GIFT, set)
	if !strings.Contains(moodle, "{1:SHORTANSWER:=d4~=e4~=d5~=e5}") || !strings.Contains(gift, "{=First =first player") {
		t.Errorf("got\n%s\n%s", moodle, gift)
	}
	path := filepath.Join(t.TempDir(), "practice.html")
	if err := os.WriteFile(path, []byte(quiz(t, output.Practice, set)), 0o644); err != nil {
		t.Fatal(err)
	}
	pupil := testbrowser.Start(t)
	pupil.Open("file://" + filepath.ToSlash(path))
	for _, try := range []struct{ task, typed, verdict string }{
		{"1", "second", "quiz.wrong"}, {"1", "Petya.", "quiz.right"}, {"2", "a1", "quiz.wrong"}, {"2", "Е5", "quiz.right"},
	} {
		pupil.Type(".task:nth-of-type("+try.task+") input", try.typed+"\r")
		pupil.Expect(".task:nth-of-type("+try.task+") output", msg.English.T(try.verdict))
	}
}
