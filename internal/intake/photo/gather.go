package photo

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math"
	"slices"
	"strings"

	"kucha/internal/base/msg"
)

// Gather makes papers of pages, in the order of their first pages, and names the pages that are missing.
//
// Several pupils may have written on copies of one variant. Their pages are told apart by the handwriting, and if
// the variant has several pages each stays a paper of its own: [Join] those that the teacher gives to one pupil.
func Gather(pages []Page, lookup Lookup) (papers []Paper, problems []Problem) {
	var codes []string
	sheets := map[string][][]Page{} // by code: the photographs of each piece of paper
	for _, page := range pages {
		printed, _ := lookup(page.Code)
		known := sheets[page.Code]
		if known == nil {
			codes = append(codes, page.Code)
		}
		if i := slices.IndexFunc(known, func(s []Page) bool { return sameSheet(s[0], page, len(printed.Pupils)) }); i >= 0 {
			known[i] = append(known[i], page)
		} else {
			sheets[page.Code] = append(known, []Page{page})
		}
	}
	for _, code := range codes {
		printed, _ := lookup(code)
		all := Join(slices.Concat(sheets[code]...), printed)
		if len(printed.Pupils) == 1 || len(printed.Pupils) == 0 && !repeats(sheets[code]) {
			papers = append(papers, all)
		} else {
			for _, sheet := range sheets[code] {
				papers = append(papers, Join(sheet, printed))
			}
		}
		problems = append(problems, missingPages(all, printed)...)
	}
	return papers, problems
}

// repeats reports whether any page is there in two copies.
func repeats(sheets [][]Page) bool {
	seen := map[int]bool{}
	for _, sheet := range sheets {
		seen[sheet[0].Number] = true
	}
	return len(seen) < len(sheets)
}

// sameSheet reports whether two pages of one code, which so many pupils were given, are one piece of paper.
func sameSheet(a, b Page, pupils int) bool {
	if a.Number != b.Number {
		return false
	}
	if pupils == 1 || pupils == 0 && !a.Signed && !b.Signed || a.Name != nil && bytes.Equal(a.Name, b.Name) {
		return true
	}
	const sameInk = 0.94
	alike, unlike := 0, 0
	for i := range min(len(a.Ink), len(b.Ink)) {
		// Two hands may write one digit alike, so a longer answer counts for more.
		if weight := len(a.Answers[i].Text + b.Answers[i].Text); likeness(a.Ink[i], b.Ink[i]) > sameInk {
			alike += weight
		} else {
			unlike += weight
		}
	}
	return alike > unlike
}

// likeness is the cosine between two thumbnails.
func likeness(a, b []byte) float64 {
	var aa, ab, bb float64
	for i := range min(len(a), len(b)) {
		x, y := float64(a[i]), float64(b[i])
		aa, ab, bb = aa+x*x, ab+x*y, bb+y*y
	}
	return ab / math.Sqrt(aa*bb+1)
}

// Join makes one paper of one pupil's pages, of which there must be some.
func Join(pages []Page, printed Printed) Paper {
	paper := Paper{Code: pages[0].Code, Pages: pages}
	paper.Name = pages[max(0, slices.IndexFunc(pages, func(p Page) bool { return p.Signed }))].Name
	for _, label := range printed.Labels {
		answer := Answer{Label: label, Text: unknown, Doubt: Missing}
		for _, page := range pages {
			if i := slices.IndexFunc(page.Answers, func(a Answer) bool { return a.Label == label }); i >= 0 {
				answer = answer.With(page.Answers[i])
			}
		}
		paper.Answers = append(paper.Answers, answer)
	}
	return paper
}

// With is an answer after another photograph of it. Stored works are counted by it.
func (a Answer) With(b Answer) Answer {
	unseen := func(a Answer) bool { return a.Doubt == Missing || a.Doubt == Hidden && a.Text == unknown }
	switch {
	case b.Doubt == Missing, a.Doubt == Differs:
		return a
	case unseen(a), b.Doubt == Differs:
		return b
	case unseen(b), a.Text == b.Text && !b.Sure():
		return a
	case a.Text == b.Text:
		return b
	}
	both := Answer{Label: a.Label, Text: unknown, Doubt: Differs, Crop: stacked(a.Crop, b.Crop)}
	if a.Sure() && b.Doubt == Unclear {
		both.Text = a.Text
	} else if b.Sure() && a.Doubt == Unclear {
		both.Text = b.Text
	}
	return both
}

// stacked is one crop over another.
func stacked(upper, lower []byte) []byte {
	a, errA := jpeg.Decode(bytes.NewReader(upper))
	b, errB := jpeg.Decode(bytes.NewReader(lower))
	if errA != nil || errB != nil {
		return lower
	}
	below := b.Bounds().Add(image.Pt(0, a.Bounds().Dy()))
	both := image.NewGray(a.Bounds().Union(below))
	draw.Draw(both, both.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(both, a.Bounds(), a, image.Point{}, draw.Src)
	draw.Draw(both, below, b, image.Point{}, draw.Src)
	return toJPEG(both)
}

// missingPages names each run of questions that no page has, by the page that it follows.
func missingPages(paper Paper, printed Printed) (problems []Problem) {
	pageOf := map[string]int{}
	for _, page := range paper.Pages {
		for _, a := range page.Answers {
			pageOf[a.Label] = page.Number
		}
	}
	for before, rest := 0, printed.Labels; len(rest) > 0; {
		run := slices.IndexFunc(rest, func(label string) bool { return pageOf[label] > 0 })
		if run == 0 {
			before, rest = pageOf[rest[0]], rest[1:]
			continue
		}
		if run < 0 {
			run = len(rest)
		}
		why := msg.New("photo.missing_page", printed.name(), before+1, strings.Join(rest[:run], ", "))
		problems, rest = append(problems, Problem{Code: paper.Code, Message: why}), rest[run:]
	}
	return problems
}
