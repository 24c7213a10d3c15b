package grammar_test

import (
	"testing"
	"testing/fstest"

	"kucha/internal/intake/grammar"
	"kucha/internal/intake/prose"
	kit "kucha/internal/testing/testkit"
)

func load(rules string) (*grammar.Grammar, error) {
	return grammar.Load(fstest.MapFS{"rules/all.txt": {Data: []byte(rules)}}, "rules")
}

func parse(t *testing.T, rules, text string) *grammar.Node {
	m, tokens := kit.Must(load(rules))(t).Matcher(), prose.Cut(text).Tokens
	last := len(tokens) - 1
	m.Use(tokens)
	return m.LongestMended("top", 0, last, 1, func(at int) bool { return at == last })
}

func TestTheNotation(t *testing.T) {
	for _, c := range []struct{ rules, text, want string }{
		{"top = A:куч~ B:добав*", "Кучами добавившего", "top(A B)"},
		{"top = куч~", "кучерявый", ""},
		{"top = ещё/какой-то 2 2", "какой-то двум 2", "top"},
		{"top = Sum\nSum = <number>\n  {\"+\" <number>} # a comment", "1 + три", "top(Sum(number number))"},
		{"top = A:да | B:да", "да", "top(A)"},
		{"top = {A:да} B:да", "да да да", "top(A A B)"},
		{"top = [A:да] [B:да]", "да", "top(A)"},
		{"top = да ',' нет", "да нет", ""},
		{"top = да ',;' нет", "да; нет", "top"},
		{"top = !да <any> &нет <any>", "ой нет", "top"},
		{"top = !да <any> <any>", "да нет", ""},
		{"top = <name> <letter> <ordinal>", "Фёдор S вторым", "top(name letter ordinal)"},
		{"top = количеств~", "колчиество", "top"},
		{"top = количеств~ количеств~", "колчиество каличество", ""},
		{"top = Even:четн~ | Odd:нечетн~", "нчетное", ""},
		{"top = Add:добав* | Take:убав*", "дбавить", ""},
		{"top = Add:добав* | Take:убав*", "добвить", "top(Add)"},
		{"top = Add:добав* | нет Take:убав*", "дбавить", "top(Add)"},
		{"top = перв~ 1", "1ого 1", "top"},
		{"top = куча", "кача", ""},
	} {
		got := ""
		if tree := parse(t, c.rules, c.text); tree != nil {
			got = tree.String()
		}
		if got != c.want {
			t.Errorf("%q on %q: got %q, want %q", c.rules, c.text, got, c.want)
		}
	}
}

func TestATreeIsSpentOnlyWhenAllOfItIsTaken(t *testing.T) {
	tree := parse(t, "top = A:<number> B:да", "5 да")
	a := tree.Take("A")
	tree.Flag("B")
	if tree.Spent() {
		t.Error("the number has not been taken")
	}
	a.Take("number")
	if !tree.Spent() || tree.Take() != nil {
		t.Error("all has been taken")
	}
}

func TestBadRulesAreRefused(t *testing.T) {
	for _, rules := range []string{
		"a = b", "a = (да", "a = да)", "a = <odd>", "a = да\na = нет", "a = да b\nb = [a]", "a = 'x",
	} {
		if _, err := load(rules); err == nil {
			t.Errorf("%q is accepted", rules)
		}
	}
}
