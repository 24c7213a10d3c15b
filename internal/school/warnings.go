package school

import (
	"cmp"
	"maps"
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/roster"
)

var preferenceRemarks = map[Preference]string{
	First: "check.attempt_first", Last: "check.attempt_last", Best: "check.attempt_best",
}

// remark tells of each choice that was made about a work without asking.
func (r *Report) remark(preferred Preference) {
	var repeated, namesakes, strangers []string
	guests := map[string]int{}
	for _, result := range r.Results {
		p := result.Author
		if result.Attempts > 1 {
			repeated = append(repeated, cmp.Or(p.Name, r.Lang.T("sheet.variant", result.Variant)))
		}
		if p.Stranger {
			strangers = append(strangers, cmp.Or(p.Name, "—"))
		}
		if !p.Unlisted() {
			r.remarkOnListed(p)
		} else if key := roster.Key(p.Name); key != "" {
			guests[key]++
			if guests[key] == 2 {
				namesakes = append(namesakes, p.Name)
			}
		}
	}
	if repeated != nil {
		r.Remarks = append(r.Remarks, msg.New(preferenceRemarks[cmp.Or(preferred, Last)], msg.SomeOf(repeated)))
	}
	if strangers != nil {
		r.Remarks = append(r.Remarks, msg.New("check.strangers", msg.SomeOf(strangers)))
	}
	if namesakes != nil {
		r.Warnings = append(r.Warnings, msg.New("check.namesakes", msg.SomeOf(namesakes)))
	}
}

func (r *Report) remarkOnListed(p *Person) {
	row, variant := p.Standing.Work, p.Standing.Variant
	if row == nil {
		return
	}
	if row.Student != "" && row.Student != p.Name && roster.Key(row.Student) != roster.Key(p.Name) {
		taken := msg.New("check.taken_for", p.Name, variant)
		r.Remarks = append(r.Remarks, msg.New("common.at", msg.Clip(row.Student), taken))
	}
	switch {
	case row.Drawn, p.Variant == 0, p.Variant == variant:
	case r.Set.Successor(variant).Number == p.Variant:
		r.Remarks = append(r.Remarks, msg.New("common.at", p.Name, msg.New("amend.old_paper", variant, p.Variant)))
	default:
		r.Remarks = append(r.Remarks, msg.New("common.at", p.Name, msg.New("check.not_own_variant", variant, p.Variant)))
	}
}

// warnOfList tells of a class that seems to have had its papers by another list.
func (r *Report) warnOfList(misdealt *msg.Text) {
	elsewhere := len(lists.Filter(r.Questions, func(q Question) bool { return q.Attempt.Doubt == OtherVariant }))
	answered := func(p *Person) bool { return !p.Unlisted() && (p.Marked() || p.Standing.Waits()) }
	listed := len(lists.Filter(r.People, answered))
	if elsewhere > 1 && 2*elsewhere > listed {
		r.Warnings = append(r.Warnings, msg.New("check.other_list", elsewhere, listed))
	}
	if misdealt != nil {
		r.Warnings = append(r.Warnings, misdealt)
	}
}

// warnOfChance tells of a sheet whose works are right as seldom as they would be against another set's key.
func (r *Report) warnOfChance() {
	works, marks := map[SheetID]int{}, map[SheetID]*TaskSummary{}
	for _, result := range r.Results {
		work := cmp.Or(result.Author.Standing.Work, &Attempt{})
		if work.isLine() { // that names its set
			continue
		}
		sheet := work.Sheet
		works[sheet], marks[sheet] = works[sheet]+1, cmp.Or(marks[sheet], &TaskSummary{})
		for _, mark := range result.Marks {
			marks[sheet].count(mark)
		}
	}
	for _, sheet := range slices.Sorted(maps.Keys(marks)) {
		if t := marks[sheet]; works[sheet] >= 3 && t.Wrong >= 9 && 10*t.Right <= t.Right+t.Wrong {
			r.Warnings = append(r.Warnings, msg.New("check.maybe_other_set", t.Right, t.Right+t.Wrong, r.Set.Code))
		}
	}
}
