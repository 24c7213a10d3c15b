package reader_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/intake/reader"
	kit "kucha/internal/testing/testkit"
)

// originals are statements to spoil: one that Kucha prints for each family, and the one that says all twice.
func originals(t testing.TB) []string {
	texts := []string{fullStatement}
	for _, v := range generated(t, 14, 3) {
		texts = append(texts, printed(t, &v, true))
	}
	return texts
}

// wholeTask is the only task of a text, if it was read whole.
func wholeTask(t testing.TB, text string) (s reader.Statement, whole bool) {
	statements := kit.Must(reader.Read(text))(t)
	if slices.ContainsFunc(statements, func(s reader.Statement) bool { return !s.Whole() }) || len(statements) == 0 {
		return s, false
	}
	if len(statements) > 1 {
		t.Errorf("%s\nfell apart into %d whole tasks", text, len(statements))
	}
	return statements[0], true
}

// answered is wholeTask, if the task also agrees with its answers.
func answered(t testing.TB, text string) (s reader.Statement, whole bool) {
	if s, whole = wholeTask(t, text); whole {
		key, err := solve(s.Task)
		whole = err == nil && len(s.Check(key, solve)) == 0
	}
	return s, whole
}

// someWords is every word of the n-th original if it is the first, and otherwise every seventh.
func someWords(text string, n int) (spans [][]int) {
	for i, word := range words.FindAllStringIndex(text, -1) {
		if n == 0 || i%7 == n%7 {
			spans = append(spans, word)
		}
	}
	return spans
}

func dump(task game.Task) string {
	return facet(task, "moves") + " | " + facet(task, "end") + " | " + facet(task, "start") + " | " + facet(task, "ask")
}

var (
	digits = regexp.MustCompile(`\d+`)
	words  = regexp.MustCompile(`[\pL\d]+`)
)

func TestAChangedNumberChangesTheTaskToMatchOrIsRefused(t *testing.T) {
	t.Parallel()
	for _, text := range originals(t) {
		original, _ := wholeTask(t, text)
		for _, n := range original.Numbers {
			other := strconv.FormatInt(n.Value+1000, 10)
			mutant := text[:n.Start] + other + text[n.End:]
			if s, whole := answered(t, mutant); whole && !slices.Contains(digits.FindAllString(dump(s.Task), -1), other) {
				t.Errorf("%s\nis read as %s", mutant, dump(s.Task))
			}
		}
	}
}

func TestAStrayNumberIsRefused(t *testing.T) {
	t.Parallel()
	for n, text := range originals(t) {
		for _, word := range someWords(text, n) {
			if text[word[0]] < 0x80 || !strings.HasSuffix(text[:word[0]], " ") || !isLower(text[word[0]:word[1]]) {
				continue
			}
			mutant := text[:word[0]] + "777 " + text[word[0]:]
			if s, whole := answered(t, mutant); whole && !strings.Contains(dump(s.Task), "777") {
				t.Errorf("%s\nis read as %s", mutant, dump(s.Task))
			}
		}
	}
}

func isLower(word string) bool { return word == strings.ToLower(word) }

func TestANegationIsNeverIgnored(t *testing.T) {
	t.Parallel()
	for n, text := range originals(t) {
		original, _ := wholeTask(t, text)
		for _, word := range someWords(text, n) {
			mutant := text[:word[0]] + "не " + text[word[0]:]
			if text[word[0]:word[1]] == "не" {
				mutant = text[:word[0]] + text[word[1]:]
			}
			if s, whole := wholeTask(t, mutant); whole && dump(s.Task) == dump(original.Task) {
				t.Errorf("%s\nis read as if «не» at %d meant nothing", mutant, word[0])
			}
		}
	}
}

func TestAnAddedClauseIsNeverIgnored(t *testing.T) {
	t.Parallel()
	clauses := []string{
		"Второй ход подряд удваивать нельзя.", "Петя ходит дважды.", "Каждый третий камень пропадает.",
		"Число S должно быть полным квадратом.", "Игрок может также убрать 77 камней.",
		"Если камней больше 777, побеждает Ваня.",
	}
	for _, text := range originals(t) {
		original, _ := wholeTask(t, text)
		places := []int{0}
		for _, p := range original.Phrases {
			if strings.HasSuffix(p.Text, ".") {
				places = append(places, p.End)
			}
		}
		for i, at := range append(places, len(text)) {
			for _, clause := range []string{clauses[i%len(clauses)], clauses[(i+3)%len(clauses)]} {
				mutant := text[:at] + " " + clause + " " + text[at:]
				if s, whole := wholeTask(t, mutant); whole && !strings.Contains(dump(s.Task), "77") {
					t.Errorf("%s\nis read without «%s»", mutant, clause)
				}
			}
		}
	}
}

func TestADroppedRuleChangesTheTaskOrIsRefused(t *testing.T) {
	t.Parallel()
	for _, text := range originals(t) {
		original, _ := wholeTask(t, text)
		for _, p := range original.Phrases {
			s, whole := wholeTask(t, text[:p.Start]+text[p.End:])
			changed := !whole || dump(s.Task) != dump(original.Task)
			if needed := p.Role == reader.RoleMoves; needed && !changed {
				t.Errorf("%s\nis read the same without «%s»", text, p.Text)
			}
			if p.Role == reader.RoleAside && strings.HasSuffix(p.Text, ".") && changed {
				t.Errorf("%s\nis not read the same without «%s»", text, p.Text)
			}
		}
	}
}

func TestOneTypoInALongWordIsMended(t *testing.T) {
	t.Parallel()
	original, _ := wholeTask(t, fullStatement)
	for _, word := range words.FindAllStringIndex(fullStatement, -1) {
		letters := []rune(fullStatement[word[0]:word[1]])
		if len(letters) < 8 {
			continue
		}
		for _, typo := range []string{
			string(letters[:3]) + "ж" + string(letters[4:]),
			string(letters[:4]) + string(letters[5:]),
			fmt.Sprintf("%s%c%c%s", string(letters[:3]), letters[4], letters[3], string(letters[5:])),
		} {
			s, whole := wholeTask(t, fullStatement[:word[0]]+typo+fullStatement[word[1]:])
			if !whole || dump(s.Task) != dump(original.Task) {
				t.Errorf("«%s» for «%s» is not mended", typo, string(letters))
			}
		}
	}
}
