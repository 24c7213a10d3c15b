package web

import (
	"maps"
	"net/url"
	"strconv"

	"kucha/game"
	"kucha/internal/app"
)

// workbookName ends the address of a solution's spreadsheet.
const workbookName = "/solution.xlsx"

type solutionView struct {
	*app.Worked
	Downloads []download
}

type download struct{ Address, Text string }

// solutionAt offers a solution's spreadsheets under a page's path, with the query that names its task.
func (r *request) solutionAt(worked *app.Worked, path string, query url.Values) *solutionView {
	v := &solutionView{Worked: worked}
	for _, book := range worked.Workbooks {
		fields, text := url.Values{}, r.T("solution.workbook")
		maps.Copy(fields, query)
		fields.Set("game", strconv.Itoa(book.Game))
		if book.Numeral != "" {
			text = r.T("solution.workbook_of", book.Numeral)
		}
		v.Downloads = append(v.Downloads, download{path + workbookName + "?" + fields.Encode(), text})
	}
	return v
}

func (r *request) solutionOf(variant *game.Variant, effort app.Effort, path string) (*solutionView, error) {
	worked, err := app.Solution(variant, r.Lang, effort)
	if err != nil {
		return nil, err
	}
	return r.solutionAt(worked, path, nil), nil
}

// sendWorkbook sends the spreadsheet of the variant's game that the address names, or else of its first.
func (r *request) sendWorkbook(prefix string, variant *game.Variant, effort app.Effort) error {
	number := 1
	if r.value("game") != "" {
		number, _ = strconv.Atoi(r.value("game")) // there is no game 0
	}
	file, err := app.SolutionWorkbook(variant, number, r.Lang, effort)
	if err != nil {
		return err
	}
	return r.sendFile(prefix, file)
}

func variantWorkbook(r setRequest) error {
	variant := r.Set.Variant(r.number("number"))
	if variant == nil {
		return app.ErrNotFound
	}
	return r.sendWorkbook(r.Set.Code+"-"+strconv.Itoa(variant.Number), variant, app.Full)
}

func taskWorkbook(r *taskRequest) error {
	solved, err := r.solve()
	if err != nil {
		return r.show(nil, err)
	}
	return r.sendWorkbook("task", solved.Variant(), app.Light)
}

func practiceWorkbook(r practiceRequest) error {
	return r.sendWorkbook(r.task.Family, r.task.Variant, app.Light)
}

// seatWorkbook gives the answers away, so it waits for the results as the solution does.
func seatWorkbook(r seatRequest) error {
	outcome, err := r.seat.Outcome(r.ctx)
	if err != nil {
		return err
	} else if outcome.Bar != app.NoBar {
		return app.ErrNotFound
	}
	return r.ration(r.practiceWork, func(*request) error {
		return r.sendWorkbook(strconv.Itoa(outcome.Paper.Number), outcome.Paper, app.Light)
	})
}
