package output

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"slices"
	"strings"

	"kucha/internal/base/lists"
	"kucha/output/doc"
)

var (
	// PageStyle is the CSS for what HTML renders.
	//
	//go:embed assets/page.css
	PageStyle string
	//go:embed assets/offline.css
	offlineStyle string
	//go:embed assets/answers.js
	answersScript string
	//go:embed assets/practice.js
	practiceScript string
)

// picturedItems is the largest quiz whose figures are drawn. Past it they are text, about a quarter of the size.
const picturedItems = 200

// Practice writes one self-contained page on which a pupil picks a task, answers, and sees the solution.
func Practice(ctx context.Context, w io.Writer, q doc.Quiz) error {
	t := func(key string) string { return escape(q.Lang.T(key)) }
	head := fmt.Sprintf(`<!DOCTYPE html>
<html lang="%s"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title><link rel="icon" href="data:,"><style>%s</style></head>
<body><header><h1>%[2]s</h1><p class="notice">%[4]s</p><noscript><p class="notice">%s</p></noscript>
<nav><button id="previous" aria-label="%s">←</button>`+
		`<label>%s <input id="number" inputmode="numeric" size="5"></label><span id="total"></span>
<button id="next" aria-label="%s">→</button><button id="random">%s</button>`+
		`<span id="score" data-text="%s"></span></nav></header>
<main id="task" class="paper" data-right="%s" data-wrong="%s" data-order="%s" data-empty="%s"`+
		` data-unclear="%s" data-unclear-runs="%s"></main>
`, escape(string(q.Lang)), escape(q.Title), PageStyle+offlineStyle, t("quiz.notice"), t("quiz.needs_script"),
		t("quiz.previous"), t("quiz.number"), t("quiz.next"), t("quiz.random"), t("quiz.score"),
		t("quiz.right"), t("quiz.wrong"), t("quiz.order"), t("quiz.empty"), t("quiz.unclear"), t("quiz.unclear_runs"))
	pictures := q.Items <= picturedItems
	tail := "<script>" + answersScript + practiceScript + "</script></body></html>\n"
	return writeItems(ctx, w, q, head, tail, func([]string) string { return "" }, func(item doc.Item) string {
		var out strings.Builder
		category := strings.Join(item.Category[min(1, len(item.Category)):], " · ")
		fmt.Fprintf(&out, `<template data-number="%d"><h2>%s <small>%s</small></h2>%s`,
			item.Number, escape(item.Name), escape(category), HTML(item.Rules, true))
		for _, p := range item.Parts {
			form := fmt.Sprintf(`<form data-label="%s" data-key="%s" data-numbers="%t" data-any="%s" data-fuller="%s"`+
				` data-signless="%t" data-runs="%t"%s>`+
				`<label>%s <input autocomplete="off" autocapitalize="off"></label> `+
				`<button>%s</button> <output aria-live="polite"></output></form>`,
				escape(p.Label), escape(strings.Join(p.Values, " ")), p.Numbers, escape(strings.Join(p.AnyOf, "|")),
				escape(strings.Join(slices.Concat(p.Fuller...), " ")), p.Signless, p.Runs, others(p),
				t("sheet.answer"), t("quiz.check"))
			out.WriteString(HTML(p.Rules, true) + taskHTML(p.Label, HTML(p.Blocks, true)+form))
		}
		solution := HTML(item.Solution, pictures)
		fmt.Fprintf(&out, "<details><summary>%s</summary>%s</details></template>\n", t("quiz.solution"), solution)
		return out.String()
	})
}

// others is the attributes of a part that has several right answers, or whose answer is a position.
func others(p doc.Part) string {
	if p.Others == nil && !p.Ordered {
		return ""
	}
	written := lists.Map(p.Others, func(values []string) string { return strings.Join(values, " ") })
	return fmt.Sprintf(` data-others="%s" data-ordered="%t"`, escape(strings.Join(written, "|")), p.Ordered)
}
