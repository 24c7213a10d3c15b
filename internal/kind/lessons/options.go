package lessons

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/solver/rules"
)

func both(russian, english string) msg.Both { return msg.Both{Russian: russian, English: english} }

func value(name, russian, english string) kind.Value {
	return kind.Value{Name: name, Title: both(russian, english)}
}

var (
	pieceOption = &kind.Option{
		Name: "piece", Title: both("Фигура", "Piece"),
		Help: both("фигура, которая идёт в угол, или та же игра с двумя кучами",
			"the piece that heads for the corner, or its game as two piles"),
		Values: []kind.Value{
			value("rook", "ладья", "rook"), value("queen", "ферзь", "queen"), value("king", "король", "king"),
			value("nim", "две кучи: ним", "two piles: Nim"),
			value("wythoff", "две кучи: игра Витхоффа", "two piles: Wythoff's game"),
			value("one-or-both", "две кучи: по одному камню", "two piles: one stone at a time"),
		},
	}
	cornerOption = &kind.Option{
		Name: "corner", Title: both("Угол", "Corner"),
		Help: both("куда идёт фигура; обычно в правый верхний угол, из a1 в h8",
			"where the piece heads; usually top right, from a1 to h8"),
		Values: []kind.Value{
			value("top-right", "правый верхний", "top right"), value("bottom-left", "левый нижний", "bottom left"),
			value("top-left", "левый верхний", "top left"), value("bottom-right", "правый нижний", "bottom right"),
		},
	}
	sizeOption  = kind.Size
	startOption = &kind.Option{
		Name: "start", Title: both("Начальная позиция", "Start"),
		Help: both("число 21 или 15..25; клетка c1; две кучи 7, 9",
			"a number, 21 or 15..25; a cell, c1; two piles, 7, 9"),
	}
	goalOption = &kind.Option{
		Name: "goal", Title: both("Цель гонки", "Goal of the race"),
		Help: both("число, которое нужно получить: 100 или 20..40", "the number to reach: 100 or 20..40"),
	}
	stepsOption = &kind.Option{
		Name: "steps", Title: both("Ходы", "Steps"),
		Help: both("сколько берут, прибавляют или проходят за ход: 1, 3, 4 или 1..9",
			"how much a move takes, adds or covers: 1, 3, 4 or 1..9"),
	}
	lastOption = &kind.Option{
		Name: "last", Title: both("Последний ход", "The last move"),
		Help: both("выигрывает или проигрывает тот, кто взял последний камень",
			"whether taking the last stone wins or loses"),
		Values: []kind.Value{value("wins", "выигрывает", "wins"), value("loses", "проигрывает", "loses")},
	}
)

// chosen reads a teacher's choices, whether they come from a task file, from flags or from a form.
// It keeps the first fault, and goes on with harmless values.
type chosen struct {
	choices kind.Choices
	inFile  bool
	fault   error
}

func choosing(choices kind.Choices) *chosen {
	c := &chosen{choices: kind.Choices{}}
	maps.Copy(c.choices, choices)
	return c
}

func (c *chosen) text(o *kind.Option) string { return strings.TrimSpace(c.choices[o.Name]) }
func (c *chosen) has(o *kind.Option) bool    { return c.text(o) != "" }

// suggest fills in an option that the teacher has left free.
func (c *chosen) suggest(o *kind.Option, value any) {
	if !c.has(o) {
		c.choices[o.Name] = fmt.Sprint(value)
	}
}

func (c *chosen) refuse(o *kind.Option, key string, args ...any) {
	if c.fault != nil {
		return
	}
	c.fault = msg.New(key, args...)
	if !c.has(o) {
		c.fault = msg.New("lesson.missing", o.Help)
	}
	c.fault = msg.At(choose.If[any](c.inFile, o.Name, o.Place()), c.fault)
}

// oneOf indexes an option's value, by its name or by its title in either language.
func (c *chosen) oneOf(o *kind.Option) int {
	typed := plaintext.Fold(c.text(o))
	var names []string
	for i, v := range o.Values {
		if typed == v.Name || typed == plaintext.Fold(v.Title.Russian) || typed == plaintext.Fold(v.Title.English) {
			return i
		}
		names = append(names, v.Name)
	}
	c.refuse(o, "task.bad_value", msg.Clip(c.text(o)), msg.Suggest(typed, names))
	return 0
}

func (c *chosen) number(o *kind.Option, least, most int64) int64 {
	n, err := strconv.ParseInt(c.text(o), 10, 64)
	if err != nil || n < least || n > most {
		c.refuse(o, "lesson.want_number", msg.Clip(c.text(o)), least, most)
		return least
	}
	return n
}

var pairText = regexp.MustCompile(`^\(?(\d+)(?:(?: ?(?:[xх×*,;]|на|и|by|and) ?| )(\d+))?\)?$`)

// pair reads "9x10" or "7, 9". One number stands for both.
func (c *chosen) pair(o *kind.Option, least, most int64) (p rules.Piles) {
	if parts := pairText.FindStringSubmatch(plaintext.Fold(c.text(o))); parts != nil {
		p[0], _ = strconv.ParseInt(parts[1], 10, 64) // one that overflows comes out as the largest
		p[1] = p[0]
		if parts[2] != "" {
			p[1], _ = strconv.ParseInt(parts[2], 10, 64)
		}
	}
	if min(p[0], p[1]) < least || max(p[0], p[1]) > most {
		c.refuse(o, "lesson.want_pair", msg.Clip(c.text(o)), least, most, choose.If(o == sizeOption, "8x8", "7, 9"))
		return rules.Piles{least, least}
	}
	return p
}

var oneRow = regexp.MustCompile(`^1 ?[xх×*] ?`)

// length reads the size of a strip: "20" or "1x20".
func (c *chosen) length(least, most int64) int64 {
	c.choices[sizeOption.Name] = oneRow.ReplaceAllString(c.text(sizeOption), "")
	return c.number(sizeOption, least, most)
}

func (c *chosen) lastLoses() bool { return c.has(lastOption) && c.oneOf(lastOption) == 1 }

const largestStep = 20

var (
	stepRange     = regexp.MustCompile(`(?:(?:от|from) )?(\d+) ?(?:\.\.\.?|` + plaintext.Dash + `|до|to) ?(\d+)`)
	stepSeparator = regexp.MustCompile(`(?:[ ,;]|или|or)+`)
)

// steps reads amounts and ranges of them, and sorts them.
func (c *chosen) steps() (amounts []int64) {
	text := stepRange.ReplaceAllString(plaintext.Fold(c.text(stepsOption)), "$1..$2")
	for _, item := range stepSeparator.Split(text, -1) {
		run, err := rules.ParseRange(item)
		if err != nil || strings.HasPrefix(item, "+") || run.Lo < 1 || run.Hi > largestStep {
			c.refuse(stepsOption, "lesson.want_steps", msg.Clip(c.text(stepsOption)), largestStep)
			return []int64{1}
		}
		for n := run.Lo; n <= run.Hi; n++ {
			amounts = append(amounts, n)
		}
	}
	slices.Sort(amounts)
	return slices.Compact(amounts)
}

// drawSteps takes the amounts of a draw unless they are chosen, and reports whether they make a lesson of this length.
func (c *chosen) drawSteps(d kind.Draw, length int64) bool {
	if c.has(stepsOption) {
		return length > slices.Max(c.steps())
	}
	var drawn []string
	for _, m := range d.Moves {
		drawn = append(drawn, m.Short[1:]) // the pool has only a sign and a number
	}
	c.suggest(stepsOption, strings.Join(drawn, ","))
	amounts := c.steps()
	// With only odd amounts nothing but parity matters, and the moves teach nothing.
	return slices.ContainsFunc(amounts, func(n int64) bool { return n%2 == 0 }) && length > 2*slices.Max(amounts)
}

// otherSide is the first two dials of a recipe whose threshold is the greater of two numbers.
func otherSide(o *kind.Option, most int64) []dial {
	return []dial{{option: o, free: kind.Between(3, most)}, {option: o, free: kind.Between(0, 1)}}
}

// drawSides takes the two numbers of a draw, made less by so much, unless they are chosen.
// It reports whether no other draw gives the same.
func (c *chosen) drawSides(o *kind.Option, d kind.Draw, less int64) bool {
	if c.has(o) {
		return true
	}
	longer, shorter, upright := d.Threshold-less, d.Extras[0]-less, d.Extras[1] == 1
	c.suggest(o, choose.If(upright, fmt.Sprint(shorter, "x", longer), fmt.Sprint(longer, "x", shorter)))
	return shorter < longer || shorter == longer && !upright
}
