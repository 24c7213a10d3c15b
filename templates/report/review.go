package report

import (
	"cmp"
	"slices"
	"strconv"

	"kucha/internal/base/lists"
	"kucha/internal/intake/answersheet"
	"kucha/internal/intake/photo"
	"kucha/internal/school"
	"kucha/output/doc"
	"kucha/templates/statement"
)

// The fields of a review that are no answers. A field's name is a photograph's ID, a slash, and this or a label.
const (
	NameField  = "name"
	PupilField = "pupil"
)

// firstAnswer is the column after the name and the variant.
const firstAnswer = 2

// reviewer fills a review in.
type reviewer struct {
	*school.Report
	doc.Review
	labels []string
}

// Review sets each photographed answer beside its reading, the names and answers in doubt first.
func Review(r *school.Report) doc.Review {
	lang, v := r.Lang, reviewer{Report: r, labels: r.Set.Labels()}
	v.Review = doc.Review{Lang: lang, Title: lang.T("pile.title") + ". " + statement.HeadingWithCode(r.Set)}
	header := []string{lang.T("column.name"), lang.T("column.variant")}
	v.Table = [][]string{slices.Concat(header, v.labels, []string{lang.T("pile.column")})}
	people := lists.Filter(r.People, func(p *school.Person) bool { return p.Standing.OnPaper() })
	slices.SortStableFunc(people, func(a, b *school.Person) int { return cmp.Compare(a.Shots()[0].ID, b.Shots()[0].ID) })
	for _, p := range people {
		v.add(p)
	}
	return v.Review
}

func (v *reviewer) add(p *school.Person) {
	lang, id, paper := v.Report.Lang, p.Shots()[0].Shot.ID, v.Set.Variant(p.Standing.Variant)
	row := make([]string, len(v.Table[0]))
	row[0], row[1] = p.Name, strconv.Itoa(paper.Number)
	row[len(row)-1] = answersheet.ShotTag(v.Set, paper, id, p.Standing.Answers)
	look := doc.Look{Row: len(v.Table), Who: lang.Show(p.Called())}
	v.Table = append(v.Table, row)
	v.addName(p, look, id)
	for _, key := range paper.Key() {
		cell := p.Standing.Answers[key.Label]
		look.Field, look.Column = id+"/"+key.Label, firstAnswer+slices.Index(v.labels, key.Label)
		look.What, look.Text, look.Doubt = lang.T("role.task", key.Label), cell.Text, ""
		look.Pictures, row[look.Column] = v.Crops.Of(p.Crops(key.Label)), cell.Text
		switch {
		case school.IsMissing(cell):
			if p.NoPage(v.Set) != nil {
				v.Unseen = append(v.Unseen, look)
			}
		case cell.Doubt != "" && cell.Settled == nil:
			look.Doubt = lang.Show(photo.Doubt(cell.Doubt).Message())
			v.Doubtful = append(v.Doubtful, look)
		default:
			v.Settled = append(v.Settled, look)
		}
	}
}

// addName asks whose a paper is, unless its code tells. Those who were given its variant come first.
func (v *reviewer) addName(p *school.Person, look doc.Look, id string) {
	lang := v.Report.Lang
	look.Pictures = v.Crops.Of(lists.Map(p.Shots(), func(a *school.Attempt) school.CropID { return a.Shot.NameCrop }))
	if look.Pictures == nil && !p.Unnamed() {
		return
	}
	look.Field, look.What, look.Text, look.IsName = id+"/"+NameField, lang.T("pile.name"), p.Name, true
	if p.Unnamed() || !p.Unlisted() {
		var others []doc.Pupil
		for _, pupil := range lists.Filter(v.People, func(e *school.Person) bool { return !e.Unlisted() && !e.Left }) {
			option := doc.Pupil{ID: int64(pupil.ID), Name: pupil.Name, Chosen: pupil == p}
			if pupil.Variant == p.Standing.Variant {
				look.Pupils = append(look.Pupils, option)
			} else {
				others = append(others, option)
			}
		}
		look.Pupils = append(look.Pupils, others...)
	}
	if look.Pupils != nil {
		look.Field, look.Text = id+"/"+PupilField, strconv.FormatInt(int64(p.ID), 10)
	}
	if !p.Unnamed() {
		v.Settled = append(v.Settled, look)
		return
	}
	look.Doubt = lang.T("pile.say_whose")
	v.Doubtful = append(v.Doubtful, look)
}

// ReviewSheet is a review's table, with what waits in colour.
func ReviewSheet(review doc.Review) doc.Workbook {
	header, rows := review.Table[0], make([][]doc.Cell, len(review.Table))
	sheet := doc.Sheet{Name: review.Lang.T("tab.answers"), FrozenColumns: firstAnswer, Rows: len(rows) - 1}
	for i, title := range header {
		sheet.Columns = append(sheet.Columns, doc.Column{Title: title, Centred: i > 0, TypeInto: true, Least: 12})
	}
	sheet.Columns[0].Least = 32
	for i, texts := range review.Table {
		rows[i] = lists.Map(texts, func(text string) doc.Cell { return doc.Cell{Value: text} })
	}
	for _, look := range slices.Concat(review.Doubtful, review.Unseen) {
		rows[look.Row][look.Column].Fill = pendingFill
	}
	sheet.Row = func(i int) ([]doc.Cell, error) { return rows[i+1], nil }
	return doc.Workbook{Title: review.Title, Sheets: []doc.Sheet{sheet}}
}
