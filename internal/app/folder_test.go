package app_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"kucha/internal/app"
	"kucha/internal/store/setdir"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

func TestForceTellsAFilledSheetByItsContent(t *testing.T) {
	folder := app.Folder{Dir: t.TempDir(), Force: true}
	sheet, first := filepath.Join(folder.Dir, "answers.xlsx"), testsets.Generated(t, "exam", 2, 1)
	replaceAt := func(sheetTime time.Time) (warnings []error) {
		_ = os.Chtimes(sheet, sheetTime, sheetTime)
		kit.Must(folder.Save(t.Context(), first, func(err error) { warnings = append(warnings, err) }))(t)
		return warnings
	}
	replaceAt(time.Now())
	if warnings := replaceAt(time.Now().Add(time.Hour)); warnings != nil {
		t.Errorf("a blank sheet gives %v", warnings)
	}
	book := kit.Must(excelize.OpenFile(sheet))(t)
	must(t, book.SetCellValue(book.GetSheetName(0), "C2", "17"), book.Save(), book.Close())
	replaceAt(time.Now().Add(-time.Hour))
	kit.Must(os.Stat(filepath.Join(folder.Dir, "answers-old-1.xlsx")))(t)
	if old := kit.Must(setdir.Load(filepath.Join(folder.Dir, "old-1")))(t); old.Code != first.Code {
		t.Errorf("the sheet's set is %s", old.Code)
	}
}
