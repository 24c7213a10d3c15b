package game

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
)

// The formats of set.json. A set is written in the lowest that holds it, so that older releases can read it.
const (
	oneGameFormat = 1
	gamesFormat   = 2
)

const maxSetMB = 200

func (s *Set) format() int64 {
	if slices.ContainsFunc(s.Variants, func(v Variant) bool { return v.Several() }) {
		return gamesFormat
	}
	return oneGameFormat
}

// WriteJSON writes set.json, a variant a line.
func (s *Set) WriteJSON(w io.Writer) error {
	out := bufio.NewWriterSize(w, 1<<16)
	line := object{}.open().number("format", s.format()).number("seed", s.Seed).
		text("code", s.Code).text("title", s.Title).text("lang", s.Lang).text("retake_of", s.RetakeOf)
	line = line.flag("bank", s.Bank)
	if order, _ := json.Marshal(s.Order); string(order) != "{}" { // plain data cannot fail
		line = append(line.key("order"), order...)
	}
	line = append(line.key("variants"), '[')
	for i := range s.Variants {
		if i > 0 {
			line = append(line, ',')
		}
		line = append(line, "\n  "...).variant(&s.Variants[i])
		_, _ = out.Write(line) // Flush reports a failed write
		line = line[:0]
	}
	_, _ = out.Write(append(line, "\n]}\n"...))
	return out.Flush()
}

func (o object) variant(v *Variant) object {
	first := &v.Games[0]
	o = o.open().number("number", int64(v.Number)).text("family", first.Family).
		text("difficulty", first.Difficulty).text("student", v.Student).
		key("task").task(&first.Task).key("answers").answers(first.Answers)
	if v.Several() {
		o = array(o, "games", v.Games, object.game)
	}
	if v.Passed != nil {
		o = array(o, "passed", v.Passed, func(o object, p Passed) object {
			return o.open().number("number", int64(p.Number)).number("points", int64(p.Points)).gameMembers(p.Game).close()
		})
	}
	if len(v.Hints) > 0 {
		o = array(o, "hints", v.Hints, object.quoted)
	}
	if v.ReplacedBy != 0 {
		o = o.number("replaced_by", int64(v.ReplacedBy))
	}
	if len(v.PrintedAs) > 0 {
		o = array(o, "printed_as", v.PrintedAs, func(o object, n int) object { return append(o, strconv.Itoa(n)...) })
	}
	return o.close()
}

func (o object) game(g Game) object { return o.open().gameMembers(g).close() }

func (o object) gameMembers(g Game) object {
	return o.text("family", g.Family).text("difficulty", g.Difficulty).
		key("task").task(&g.Task).key("answers").answers(g.Answers)
}

// storedSet is set.json as it is read.
type storedSet struct {
	Format            int
	Seed              int64
	Code, Title, Lang string
	Bank              bool
	RetakeOf          string `json:"retake_of"`
	Order             Order
	Variants          []storedVariant
}

// storedVariant has its first game among its own members, where format 1 has the only one.
// If there are several, all of them are in Games too.
type storedVariant struct {
	Game
	Number     int
	Student    string
	Games      []Game
	Passed     []Passed
	Hints      []string
	ReplacedBy int   `json:"replaced_by"`
	PrintedAs  []int `json:"printed_as"`
}

func (s storedVariant) variant() (Variant, error) {
	written := func(g Game) object { return object{}.task(&g.Task).answers(g.Answers) }
	if len(s.Games) > 0 && !slices.Equal(written(s.Game), written(s.Games[0])) {
		return Variant{}, msg.New("set.bad_variant", s.Number)
	}
	if len(s.Games) < 2 {
		s.Games = []Game{s.Game}
	}
	return Variant{
		Number: s.Number, Student: s.Student, Games: s.Games, Passed: s.Passed, Hints: s.Hints,
		ReplacedBy: s.ReplacedBy, PrintedAs: s.PrintedAs,
	}, nil
}

// ReadSet reads set.json.
func ReadSet(r io.Reader) (*Set, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxSetMB<<20+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSetMB<<20 {
		return nil, msg.New("set.too_big", maxSetMB)
	}
	var file storedSet
	text, _ := plaintext.Decode(data, plaintext.UTF8) // a name may hold any character
	err = json.Unmarshal(text, &file)
	var worded *msg.Text
	switch {
	case file.Format > gamesFormat:
		return nil, msg.New("set.newer", file.Format)
	case errors.As(err, &worded):
		return nil, err
	case err != nil:
		return nil, msg.New("set.broken", msg.Clip(err.Error()))
	case file.Format < oneGameFormat || len(file.Variants) == 0:
		return nil, msg.New("set.not_a_set")
	}
	set := &Set{Seed: file.Seed, Code: file.Code, Title: file.Title, Lang: file.Lang, Bank: file.Bank,
		RetakeOf: file.RetakeOf, Order: file.Order, Variants: make([]Variant, len(file.Variants))}
	for i, stored := range file.Variants {
		if set.Variants[i], err = stored.variant(); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(set.Variants, func(a, b Variant) int { return a.Number - b.Number })
	for i := range set.Variants {
		v := &set.Variants[i]
		if i > 0 && v.Number == set.Variants[i-1].Number || !set.isSound(v) {
			return nil, msg.New("set.bad_variant", v.Number)
		}
	}
	set.shareParts()
	if set.Code == "" {
		set.Seal()
	}
	return set, nil
}

// shareParts keeps one copy of each list of moves and of questions, which a bank repeats thousands of times.
func (s *Set) shareParts() {
	moves, questions := map[string][]Move{}, map[string][]Question{}
	var text object
	for i := range s.Variants {
		for n := range s.Variants[i].Games {
			t := &s.Variants[i].Games[n].Task
			text = text[:0].task(&Task{Moves: t.Moves})
			t.Moves = shared(moves, text, t.Moves)
			text = text[:0].task(&Task{Ask: t.Ask})
			t.Ask = shared(questions, text, t.Ask)
		}
	}
}

func shared[T any](known map[string][]T, text []byte, list []T) []T {
	if first, ok := known[string(text)]; ok {
		return first
	}
	known[string(text)] = slices.Clip(list)
	return list
}

// isSound reports whether a variant that was read agrees with itself, and with its set.
func (s *Set) isSound(v *Variant) bool {
	if v.ReplacedBy != 0 && (v.ReplacedBy <= v.Number || s.Variant(v.ReplacedBy) == nil) {
		return false
	}
	return v.Number > 0 && v.passedInOrder() && !slices.ContainsFunc(v.Games, keyMisfits)
}

func keyMisfits(g Game) bool {
	if len(g.Task.Ask) == 0 && g.Task.Game != "" {
		return len(g.Answers) == 0 // a named game has questions of its own
	}
	if len(g.Task.Ask) == 0 {
		usual := []string{"19", "20", "21"}
		return !slices.EqualFunc(usual, g.Answers, func(label string, a Answer) bool { return label == a.Label })
	}
	return !slices.EqualFunc(g.Task.Ask, g.Answers, func(q Question, a Answer) bool { return q.Label == a.Label })
}
