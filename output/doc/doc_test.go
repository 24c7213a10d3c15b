package doc

import (
	"reflect"
	"testing"

	"kucha/internal/base/msg"
)

func TestParagraphsKeepLinesAndGatherLists(t *testing.T) {
	got := Paragraphs("Можно:\n – добавить\n\n• удвоить\n‑ убрать\n-1 — не пункт\r\n- пункт")
	want := []Block{
		Paragraph{Text: "Можно:"}, List{"добавить", "удвоить", "убрать"}, Paragraph{Text: "-1 — не пункт"}, List{"пункт"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyLoneUnknownsAreInItalics(t *testing.T) {
	var got string
	for run, italic := range Runs("S ≤ 2K, но не SOS, S1 и KБ: (6, S)") {
		if italic {
			run = "<" + run + ">"
		}
		got += run
	}
	if got != "<S> ≤ 2<K>, но не SOS, S1 и KБ: (6, <S>)" {
		t.Errorf("got %q", got)
	}
}

func TestFurtherPagesRepeatOnlyABlankLineForTheName(t *testing.T) {
	title, blank := Title{Left: "Вариант 1", Right: "AB-12"}, Fields{{Label: "Имя"}}
	head := Title{Left: msg.Russian.T("print.continued", "Вариант 1"), Right: "AB-12"}
	for _, c := range []struct{ blocks, want []Block }{
		{[]Block{title, blank}, []Block{head, blank}},
		{[]Block{title, Fields{{Label: "Имя", Value: "Ким"}}}, []Block{head}},
		{[]Block{blank}, nil},
	} {
		if got := (Section{Blocks: c.blocks}).Continued(msg.Russian); !reflect.DeepEqual(got, c.want) {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}
