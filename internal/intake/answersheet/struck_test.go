package answersheet

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"kucha/internal/intake/sheet"
	"kucha/internal/testing/testkit"
)

func TestStruckTextNeverStands(t *testing.T) {
	f := excelize.NewFile()
	line := &excelize.Font{Strike: true}
	struck := testkit.Must(f.NewStyle(&excelize.Style{Font: line}))(t)
	var errs []error
	for i, row := range [][]any{
		{"ФИО", "Вариант", 19, 20, 21},
		{"Ким Ли", 1, nil, nil, 18},
		{"Юн Ада", 1, 7, "+", nil},
		{"Ян Ева", 1, "н"},
		{"Ли Ия", 1, 7, "10 19", 18},
	} {
		errs = append(errs, f.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	for _, cell := range []string{"D2", "C3", "D3", "C4", "A5"} {
		errs = append(errs, f.SetCellStyle("Sheet1", cell, cell, struck))
	}
	errs = append(errs,
		f.SetCellRichText("Sheet1", "C2", []excelize.RichTextRun{{Text: "8", Font: line}, {Text: " 7"}}),
		// Excel gives the first run the font of its cell.
		f.SetCellRichText("Sheet1", "D2", []excelize.RichTextRun{{Text: "9 "}, {Text: "10 19", Font: &excelize.Font{}}}),
		f.SetCellRichText("Sheet1", "E3", []excelize.RichTextRun{{Text: "18", Font: line}, {Text: " "}}),
	)
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
	tables := testkit.Must(sheet.Read("a.xlsx", testkit.Must(f.WriteToBuffer())(t).Bytes(), ""))(t)
	r := testkit.Must(check(t, setOf(t, usual, another), Options{}, tables...))(t)
	if got := marks(r); !strings.HasPrefix(got, "Ким Ли 1 111; Юн Ада 1 ???; Ян Ева 1 ?00") || len(r.Results) != 3 {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(r.Warnings); !warns(r, "check.corrected_cells") || !strings.Contains(got, "C2, D2") {
		t.Errorf("got %s", got)
	}
	if len(r.Problems) != 1 || !strings.Contains(r.Problems[0].Message.Error(), "A5 is struck out") {
		t.Errorf("got %v", r.Problems)
	}
}
