package web

import (
	"net/url"
	"strings"
	"testing"
)

func TestSimilarVariantsKeepATextOrSayWhyNot(t *testing.T) {
	t.Parallel()
	const (
		form = "piles=1&op1=add&amount1=1&op2=multiply&amount2=2&limit=60&find19=min&where19=L1&action=like&count=3&"
		task = `{"moves": ["+2", "*3"], "end": "a >= 70", "start": "S", "text": "Петя и Ваня решили поиграть. ` +
			`За ход можно добавить 2 ореха или утроить число орехов. ` +
			`Игра кончается, когда орехов станет не менее 70. Вначале в куче S орехов."}`
	)
	s := start(t, t.TempDir(), false)
	v := s.visitor()
	v.post("/task", form+earlierField+"="+url.QueryEscape(task)).want(t, 200, "3 варианта", "!словами Kucha")
	threshold := strings.TrimPrefix(s.stored(1).Set.Variant(2).Games[0].Task.End, "a >= ")
	v.get("/sets/1/variants/2").want(t, 200, "решили поиграть", "не менее "+threshold+".")
	edited := strings.Replace(task, "a >= 70", "a >= 75", 1)
	v.post("/task", form+earlierField+"="+url.QueryEscape(edited)).want(t, 200, "словами Kucha", "не те правила")
	v.get("/sets/2/variants/2").want(t, 200, "!решили поиграть")

	single := strings.Replace(form, "like", "single", 1) + earlierField + "="
	// A text that is read in part is handed out as it is, but a paper made after it cannot have its words.
	v.post("/task", single+url.QueryEscape(strings.Replace(task, "Вначале", "На даче", 1))).
		want(t, 200, "!словами Kucha", "сверены только числа")
	v.post("/sets/3/amend", "action=replace&variant=1").want(t, 200, "словами Kucha", "!решили поиграть")
	v.post("/task", single+url.QueryEscape(edited)).want(t, 400, "расходится с её полями")
	v.get("/sets/4").want(t, 404)
}

func TestTheNewSetFormShowsTheGeneratorsWarnings(t *testing.T) {
	t.Parallel()
	const form = "family=one-pile&family=two-piles&family=pass&games=2&difficulty=exam&count=2"
	v := start(t, t.TempDir(), false).visitor()
	v.post("/new", form+"&action=preview").want(t, 200, "поэтому взяты только")
	v.post("/new", form).want(t, 200, "2 варианта", "поэтому взяты только")
	v.get("/sets/1").want(t, 200, "!поэтому взяты только")
}
