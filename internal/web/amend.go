package web

import (
	"fmt"

	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// amendSet adds a paper or replaces one, and goes to the new variant's page.
func amendSet(r setRequest) (err error) {
	var added int
	switch r.value("action") {
	case "add":
		added, err = r.AddPaper(r.ctx, r.value("name"))
	case "replace":
		added, err = r.ReplaceVariant(r.ctx, r.number("variant"))
	default:
		err = msg.New("web.bad_form")
	}
	if err != nil {
		return r.showSet(err)
	}
	return r.after(nil, fmt.Sprint("/variants/", added, "?done=amended"))
}

// withoutPaper names the pupils of the work's class who were given no variant.
func withoutPaper(work *school.Work) (names []string) {
	for _, e := range work.Entrants {
		if !e.Guest && !e.Left && e.Variant == 0 {
			names = append(names, e.Name)
		}
	}
	return names
}

func downloadPaper(r setRequest) error {
	file, err := r.Paper(r.ctx, r.number("number"))
	if err != nil {
		return err
	}
	return r.sendFile(r.Set.Code, file)
}
