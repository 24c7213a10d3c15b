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
func recomputed(t *testing.T, books []doc.Spreadsheet) []shown {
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
		if err := output.Spreadsheet(t.Context(), file, withoutValues(book)); err != nil || file.Close() != nil {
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
func edited(book doc.Spreadsheet, change func(*doc.LiveCell)) doc.Spreadsheet {
	book.Sheets = slices.Clone(book.Sheets)
	for i := range book.Sheets {
		rows := slices.Clone(book.Sheets[i].Rows)
		for r := range rows {
			rows[r] = slices.Clone(rows[r])
			for c := range rows[r] {
				change(&rows[r][c])
			}
		}
		book.Sheets[i].Rows = rows
	}
	return book
}

func withoutValues(book doc.Spreadsheet) doc.Spreadsheet {
	return edited(book, func(cell *doc.LiveCell) {
		if cell.Formula != "" {
			cell.Value = nil
		}
	})
}

func withThreshold(book doc.Spreadsheet, value any) doc.Spreadsheet {
	return edited(book, func(cell *doc.LiveCell) {
		if cell.Role == doc.Input {
			cell.Value = value
		}
	})
}
