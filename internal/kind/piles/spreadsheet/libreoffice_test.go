package spreadsheet_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	kit "kucha/internal/testing/testkit"
	"kucha/output"
	"kucha/output/doc"
)

// Every sheet to a file of its own, in UTF-8.
const csvFilter = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"

// shown is what the cells of each sheet display.
type shown [][][]string

// recomputed opens the workbooks in one run of LibreOffice, without their stored values.
func recomputed(t *testing.T, books []doc.Workbook) []shown {
	t.Helper()
	if _, err := exec.LookPath("soffice"); err != nil {
		if os.Getenv("KUCHA_NEED_OFFICE") != "" {
			t.Fatal(err)
		}
		t.Skip("skipped: LibreOffice is not installed")
	}
	dir := t.TempDir()
	profile := "-env:UserInstallation=file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/profile"
	args := []string{profile, "--headless", "--convert-to", csvFilter, "--outdir", dir}
	for i, book := range books {
		file := kit.Must(os.Create(filepath.Join(dir, fmt.Sprint(i, ".xlsx"))))(t)
		if err := output.XLSX(t.Context(), file, withoutValues(book)); err != nil || file.Close() != nil {
			t.Fatal(file.Name(), err)
		}
		args = append(args, file.Name())
	}
	office := exec.Command("soffice", args...)
	office.Env = append(os.Environ(), "LC_ALL=C.UTF-8") // sheets' names go into files' names
	if log, err := office.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	all := make([]shown, len(books))
	for i, book := range books {
		for _, sheet := range book.Sheets {
			text := kit.Must(os.ReadFile(filepath.Join(dir, fmt.Sprint(i, "-", sheet.Name, ".csv"))))(t)
			all[i] = append(all[i], kit.Must(csv.NewReader(strings.NewReader(string(text))).ReadAll())(t))
		}
	}
	return all
}

// edited copies a workbook, changing each cell.
func edited(book doc.Workbook, change func(*doc.Cell)) doc.Workbook {
	book.Sheets = slices.Clone(book.Sheets)
	for i := range book.Sheets {
		rows := slices.Clone(book.Sheets[i].Cells)
		for r := range rows {
			rows[r] = slices.Clone(rows[r])
			for c := range rows[r] {
				change(&rows[r][c])
			}
		}
		book.Sheets[i].Cells = rows
	}
	return book
}

func withoutValues(book doc.Workbook) doc.Workbook {
	return edited(book, func(cell *doc.Cell) {
		if cell.Formula != "" {
			cell.Value = nil
		}
	})
}

func withThreshold(book doc.Workbook, value any) doc.Workbook {
	return edited(book, func(cell *doc.Cell) {
		if cell.Role == doc.Input {
			cell.Value = value
		}
	})
}
