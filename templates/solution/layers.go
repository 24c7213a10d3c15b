package solution

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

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
	sheet := doc.Sheet{Name: lang.T("tab.layers"), Columns: columns, Rows: len(rows)}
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
