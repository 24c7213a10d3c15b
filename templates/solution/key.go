package solution

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/templates/statement"
)

// Key is the teacher's workbook: the answers and, for a class set, each variant's layers.
func Key(set *game.Set) doc.Workbook {
	book := doc.Workbook{Title: statement.HeadingWithCode(set), Sheets: []doc.Sheet{answerSheet(set)}}
	if !set.Bank && slices.ContainsFunc(set.Variants, hasLayers) {
		book.Sheets = append(book.Sheets, layerSheet(set))
	}
	return book
}

func hasLayers(v game.Variant) bool {
	return slices.ContainsFunc(v.Games, func(one game.Game) bool {
		g, err := kinds.Open(one.Task)
		if err != nil {
			return true // the sheet will say what is wrong
		}
		return g.Solver(solver.Light).Layers != nil
	})
}

func answerSheet(set *game.Set) doc.Sheet {
	lang, labels := msg.Lang(set.Lang), set.Labels()
	named := slices.ContainsFunc(set.Variants, func(v game.Variant) bool { return v.Student != "" })
	columns := []doc.Column{{Title: lang.T(choose.If(set.Bank, "column.number", "column.variant")), Centred: true}}
	add := func(key string) { columns = append(columns, doc.Column{Title: lang.T(key)}) }
	if named {
		add("column.student")
	}
	if set.Bank {
		add("column.family")
		add("column.difficulty")
	}
	add("column.rules")
	for _, label := range labels {
		columns = append(columns, doc.Column{Title: label, Centred: true, Bold: true, Least: 8})
	}
	add("column.questions")
	columns = append(columns, doc.Column{Title: lang.T("column.code"), Centred: true})

	sheet := doc.Sheet{Name: lang.T("tab.key"), Columns: columns, Rows: len(set.Variants), Filter: set.Bank}
	sheet.FrozenColumns = choose.If(named, 2, 1)
	sheet.Row = func(i int) ([]doc.Cell, error) {
		v := &set.Variants[i]
		row := []any{v.Number}
		if named {
			row = append(row, v.Student)
		}
		if set.Bank {
			only := v.Games[0]
			row = append(row, statement.FamilyName(lang, only.Family), statement.LevelName(lang, only.Difficulty))
		}
		cells, err := keyCells(v, labels, lang)
		return doc.Row(slices.Concat(row, cells, []any{set.Code})...), err
	}
	return sheet
}

// keyCells is a variant's rules, its answer under each label, and its questions. Each game has a line.
func keyCells(v *game.Variant, labels []string, lang msg.Lang) ([]any, error) {
	var rules, questions []string
	if v.ReplacedBy != 0 {
		rules = append(rules, lang.T("paper.replaced_by", v.ReplacedBy))
	}
	if v.Passed != nil {
		rules = append(rules, statement.PassedText(v, lang))
	}
	for _, number := range v.PrintedAs {
		rules = append(rules, lang.T("paper.printed_as", number))
	}
	answers := make([]any, len(labels))
	for game, one := range v.Games {
		g, err := kinds.OfVariant(v, game)
		if err != nil {
			return nil, err
		}
		w := g.Wording(lang)
		var asked []string
		for n, answer := range one.Answers {
			label := v.Label(game, answer.Label)
			answers[slices.Index(labels, label)] = answerCell(g.Form(n).In(lang), answer.Values)
			asked = append(asked, label+" — "+w.BriefQuestion(n))
		}
		rules, questions = append(rules, statement.Numbered(v, game, w.Brief())), append(questions, strings.Join(asked, "; "))
	}
	return slices.Concat([]any{strings.Join(rules, "\n")}, answers, []any{strings.Join(questions, "\n")}), nil
}

// answerCell is a number where the answer is just one, and otherwise text.
func answerCell(form kind.Form, values []int64) any {
	const exactInSpreadsheets = 1e15
	if len(values) == 1 && !form.List && form.Notation == nil && max(values[0], -values[0]) < exactInSpreadsheets {
		return values[0]
	}
	return form.Write(values)
}

// writtenAnswer is an answer of a key, with the form in which it is written.
type writtenAnswer struct {
	kind.Form
	values []int64
}

// writtenKey follows the order of the variant's Key.
func writtenKey(v *game.Variant, lang msg.Lang) (key []writtenAnswer) {
	for _, one := range v.Games {
		g, err := kinds.Open(one.Task)
		for i, answer := range one.Answers {
			var form kind.Form // a task that cannot be opened has plain numbers
			if err == nil {
				form = g.Form(i).In(lang)
			}
			key = append(key, writtenAnswer{form, answer.Values})
		}
	}
	return key
}

// KeyTexts prints each answer of a variant's Key as a pupil writes it.
func KeyTexts(v *game.Variant, lang msg.Lang) []string {
	return lists.Map(writtenKey(v, lang), func(answer writtenAnswer) string { return answer.Write(answer.values) })
}

func asksOfThirdMove(one game.Game) bool {
	return slices.ContainsFunc(one.Task.Ask, func(q game.Question) bool {
		return strings.Contains(q.Where, "W3") || strings.Contains(q.Where, "L3")
	})
}

func layerSheet(set *game.Set) doc.Sheet {
	lang := msg.Lang(set.Lang)
	var games []game.Game
	var names []any
	for i := range set.Variants {
		v := &set.Variants[i]
		for n, one := range v.Games {
			name := choose.If[any](v.Several(), lang.T("paper.game_of", v.Number, v.Numeral(n)), v.Number)
			games, names = append(games, one), append(names, name)
		}
	}
	columns := []doc.Column{{Title: lang.T("column.variant"), Centred: true}, {Title: lang.T("column.start")}}
	deepest := choose.If(slices.ContainsFunc(games, asksOfThirdMove), rules.L(3), rules.L(2))
	for rank := rules.W(1); rank <= deepest; rank++ {
		columns = append(columns, doc.Column{Title: rank.String(), Least: 10})
	}
	rows := make([][]doc.Cell, len(games)) // asked for twice, and not cheap
	sheet := doc.Sheet{Name: lang.T("tab.layers"), Columns: columns, FrozenColumns: 1, Rows: len(rows)}
	sheet.Row = func(i int) (_ []doc.Cell, err error) {
		if rows[i] == nil {
			rows[i], err = layerRow(names[i], games[i], deepest, lang)
		}
		return rows[i], err
	}
	return sheet
}

func layerRow(name any, one game.Game, deepest rules.Rank, lang msg.Lang) ([]doc.Cell, error) {
	g, err := kinds.Open(one.Task)
	if err != nil {
		return nil, msg.At(msg.New("sheet.variant", name), err)
	}
	layers := g.Solver(solver.Light).Layers
	if layers == nil {
		return doc.Row(name), nil
	}
	starts, texts := layers(deepest, lang)
	row := []any{name, starts}
	for rank := rules.W(1); rank <= deepest; rank++ {
		if int(rank) < len(texts) {
			row = append(row, texts[rank])
		} else {
			row = append(row, "?")
		}
	}
	return doc.Row(row...), nil
}
