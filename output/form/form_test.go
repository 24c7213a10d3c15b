package form

import (
	"reflect"
	"testing"
)

// Papers with these codes and measures are in teachers' cupboards, so nothing here may be renewed.
func TestPrintedPapersKeepTheirMeaning(t *testing.T) {
	const text = "JV8-RD3-23QF-D7L:A402037T9YCO"
	rows := []Row{{70, 1, 4}, {89, 2, 4}, {114, 0, 4}}
	want := Page{Code: "JV8-RD3-23QF-D7L", Format: Half, Number: 2, First: 3, Rows: rows}
	if got, ok := Parse(text); !ok || !reflect.DeepEqual(got, want) || want.Text() != text {
		t.Errorf("%s says %+v, and is written as %s", text, got, want.Text())
	}
	got := []Area{
		Half.Marks()[3], Half.Code(), Whole.Marks()[2], Whole.Code(),
		rows[0].Boxes()[0], rows[1].Number(0), rows[1].Number(1), rows[1].Correction(), rows[2].Field(), Half.Name(),
	}
	if !reflect.DeepEqual(got, []Area{
		{190, 132, 4, 4}, {168, 0, 20, 20}, {0, 273, 4, 4}, {164, 0, 24, 24},
		{126, 70, 7.5, 9}, {92, 89, 30, 9}, {126, 89, 30, 9}, {160, 89, 28, 7}, {53, 114, 135, 9},
		{6, 5.12, 159, 8.44},
	}) {
		t.Errorf("the areas are %v", got)
	}
}

func TestOtherCodesAreNotPages(t *testing.T) {
	for _, text := range []string{
		"", "a receipt", "AB:C30100", "AB:A301007", "AB:A301007V", "AB:A001007T", "AB:A30100ZX",
	} {
		if page, ok := Parse(text); ok {
			t.Errorf("%q says %+v", text, page)
		}
	}
}
