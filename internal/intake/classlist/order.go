package classlist

import (
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
)

func byNumber(a, b pupil) int { return a.number - b.number }

func byName(a, b pupil) int { return strings.Compare(plaintext.Fold(a.name), plaintext.Fold(b.name)) }

func allNumbered(pupils []pupil) bool { return every(pupils, func(p pupil) bool { return p.numbered }) }

// arrange lists the pupils along the lines, and by their places in the lines.
func arrange(lines []line) (along []pupil, columns [][]pupil) {
	for _, l := range lines {
		along = append(along, l.pupils...)
		for i, p := range l.pupils {
			if i == len(columns) {
				columns = append(columns, nil)
			}
			columns[i] = append(columns[i], p)
		}
	}
	return along, columns
}

// inOrder lists the names. Where lines hold several, their numbers give the order. Without numbers the list is
// read down the columns if that makes it alphabetical, and otherwise along the lines.
func inOrder(lines []line) (names []string) {
	order, columns := arrange(lines)
	switch down := slices.Concat(columns...); {
	case len(columns) < 2:
	case allNumbered(order):
		if !slices.IsSortedFunc(order, byNumber) || order[0].number == order[1].number {
			order = down
		}
	case slices.IsSortedFunc(down, byName):
		order = down
	}
	for _, p := range order {
		names = append(names, p.name)
	}
	return names
}

func hasFamily(l line) bool {
	return len(l.pupils) > 1 && familyOf(l.pupils[0].name) == familyOf(l.pupils[1].name)
}

// familyOf is the surname in a name, without the ending that tells a mother from her son.
func familyOf(name string) string {
	words := strings.Fields(plaintext.Fold(name))
	surname := words[max(0, slices.IndexFunc(words, sureSurname.MatchString))]
	return strings.TrimRight(surname, "аяийоы")
}

// sideBySide makes sure that several names on a line are all pupils, and not a pupil with a parent or a tutor.
// Their numbers show it, or the alphabet, or commas between names and nothing else.
func sideBySide(lines []line, run bool) error {
	var several []line
	families := 0
	for _, l := range lines {
		if len(l.pupils) > 1 {
			several = append(several, l)
		}
		if hasFamily(l) {
			families++
		}
	}
	along, columns := arrange(lines)
	counted := func(column []pupil) bool {
		return allNumbered(column) && slices.IsSortedFunc(column, byNumber) &&
			(len(column) == 1 || column[0].number < column[1].number)
	}
	sorted := func(names []pupil) bool { return len(names) > 2 && slices.IsSortedFunc(names, byName) }
	switch {
	case several == nil, every(columns, counted):
		return nil
	case 2*families > len(several) && (len(several) > 1 || !run):
	case run, sorted(along), sorted(slices.Concat(columns...)), every(columns, sorted):
		return nil
	}
	l := several[0]
	return msg.New("students.columns", l.row.Number, msg.Clip(l.pupils[0].name), msg.Clip(l.pupils[1].name))
}

func every[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
