package reader_test

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/intake/reader"
	kit "kucha/internal/testing/testkit"
)

// frame is a statement by its parts, of which a test replaces one.
type frame map[string]string

var onePile = frame{
	"players":  "Петя и Ваня играют в игру. Перед ними куча камней. Начинает Петя.",
	"moves":    "За ход можно добавить в кучу 2 камня или увеличить количество камней в 3 раза.",
	"end":      "Игра заканчивается, когда в куче не менее 50 камней. Побеждает тот, кто сделал последний ход.",
	"start":    "В начале игры в куче S камней.",
	"question": "Найдите наименьшее S, при котором Петя может выиграть первым ходом.",
}

var frames = map[string]frame{
	"one": onePile,
	"down": onePile.with("moves", "За ход можно убрать из кучи 2 или 5 камней.").
		with("end", "Игра заканчивается, когда в куче не более 9 камней."),
	"two": onePile.with("players", "Петя и Ваня играют в игру с двумя кучами камней.").
		with("end", "Игра заканчивается, когда в кучах всего не менее 50 камней.").
		with("start", "Игра начинается из позиции (4, S)."),
	"book": {
		"players": "Играют двое.", "start": "В кучке 14 камней.", "moves": "За ход можно взять 1 или 3 камня.",
		"end": "Выигрывает взявший последний камень.", "question": "Кто выиграет?",
	},
	"plane": {
		"players": "Петя и Ваня играют в игру. На координатной плоскости стоит фишка.",
		"moves":   "За ход игрок передвигает фишку из точки (x, y) в точку (x + 1, y) или (x, y + 2).",
		"end":     "Игра кончается, когда сумма координат больше 9.",
		"start":   "Вначале фишка стоит в точке (1, 2).", "question": "Кто выиграет?",
	},
}

func (f frame) with(part, text string) frame {
	changed := maps.Clone(f)
	changed[part] = text
	return changed
}

func (f frame) String() string {
	return strings.Join([]string{f["players"], f["moves"], f["end"], f["start"], f["question"]}, "\n")
}

// facet is what one part of a statement decides in its task.
func facet(task game.Task, part string) string {
	var words []string
	add := func(name, value string) {
		if value != "" {
			words = append(words, name+value)
		}
	}
	switch part {
	case "moves":
		for _, m := range task.Moves {
			add("", strings.Join(strings.Fields(m.Short+m.To+prefixed(" for ", m.K)+prefixed(" if ", m.If)), " "))
		}
		add("allow ", task.Allow)
		add("not ", task.NoRepeat)
	case "end":
		add("", task.End)
		add("wins ", task.LastWins)
	case "start":
		add("", task.Start+ranges(task.Vary))
	case "players":
		add("", "read")
	default:
		for _, q := range task.Ask {
			down := map[bool]string{true: " down"}[q.Descending]
			add("", q.Find+prefixed(" ", q.Where)+prefixed(" of ", q.Of)+prefixed(" from ", q.Start)+ranges(q.Vary)+down)
		}
	}
	return strings.Join(words, "; ")
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

func ranges(vary []game.Unknown) (text string) {
	for _, u := range vary {
		text += fmt.Sprintf(" %s=%s", u.Name, u.Range)
	}
	return text
}

// outcome is the facet of the only task of a text, or why there is none.
func outcome(t testing.TB, text, part string) (result, detail string) {
	statements := kit.Must(reader.Read(text))(t)
	if len(statements) != 1 {
		return fmt.Sprint(len(statements), " tasks"), ""
	}
	switch s := statements[0]; {
	case len(s.Unread) > 0:
		return "unread", s.Unread[0].Text
	case len(s.Problems) > 0:
		return s.Problems[0].Message.Key, s.Problems[0].Message.Error()
	default:
		return facet(s.Task, part), ""
	}
}

// phrase is a line of testdata/phrases.txt, in the frame of its section.
type phrase struct {
	line             int
	text, part, want string
}

// unfolded moves each indented line to the end of the one before. It leaves a blank, so that lines keep their numbers.
func unfolded(lines []string) []string {
	for i := len(lines) - 1; i > 0; i-- {
		if rest, indented := strings.CutPrefix(lines[i], "  "); indented {
			lines[i-1], lines[i] = lines[i-1]+" "+rest, ""
		}
	}
	return lines
}

func phrases(t testing.TB) (all []phrase) {
	var base frame
	var part string
	lines := strings.Split(string(kit.Must(os.ReadFile("testdata/phrases.txt"))(t)), "\n")
	for i, line := range unfolded(lines) {
		if section, found := strings.CutPrefix(line, "@ "); found {
			name, slot, _ := strings.Cut(section, " ")
			base, part = frames[name], slot
		} else if text, want, found := strings.Cut(line, " ⇒ "); found {
			all = append(all, phrase{i + 1, base.with(part, strings.ReplaceAll(text, "⏎", "\n")).String(), part, want})
		}
	}
	return all
}

func TestPhrases(t *testing.T) {
	t.Parallel()
	for _, p := range phrases(t) {
		if got, detail := outcome(t, p.text, p.part); got != p.want {
			t.Errorf("phrases.txt:%d: got %q, want %q %s", p.line, got, p.want, detail)
		}
	}
}
