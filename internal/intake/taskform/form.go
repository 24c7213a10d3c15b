// Package taskform turns the fields of a form about a game of piles into a task, and a task into those fields.
package taskform

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/rules"
)

const largestInForm = 1_000_000

// examLabels are the questions that the form always offers.
var examLabels = []string{"19", "20", "21"}

// Form writes fields in the task format, and keeps the first fault that it finds.
type Form struct {
	fields url.Values
	piles  []string
	// read is the statement's task that filled the form, if one did, and filled the fields as it left them.
	read   game.Task
	filled func() url.Values
	fault  error
	// Notes tell what Task has left out.
	Notes []error
}

// New takes the fields as they were sent.
func New(fields url.Values) *Form {
	f := &Form{fields: fields, filled: func() url.Values { return nil }}
	piles, _ := strconv.Atoi(f.value("piles"))
	f.piles = rules.PileNames[:min(max(1, piles), rules.MaxPiles)]
	if text := f.value(ReadField); text != "" {
		if json.Unmarshal([]byte(text), (*readTask)(&f.read)) != nil {
			f.refuse("web.bad_form")
		}
		f.filled = sync.OnceValue(func() url.Values { return Fill(f.read) })
	}
	return f
}

func (f *Form) value(field string) string {
	return strings.ToValidUTF8(strings.TrimSpace(f.fields.Get(field)), "?")
}

func (f *Form) isAsRead(field string) bool { return f.value(field) == asRead }

// MoveRows has room for the statement's moves, and for one more.
func (f *Form) MoveRows() (rows []string) {
	const usual = 5
	for i := range max(usual, len(f.read.Moves)+1) {
		rows = append(rows, strconv.Itoa(i+1))
	}
	return rows
}

// QuestionRows has the labels of the exam's questions, and of the statement's.
func (f *Form) QuestionRows() []string {
	rows := slices.Clone(examLabels)
	for _, q := range f.read.Ask {
		if !slices.Contains(rows, q.Label) {
			rows = append(rows, q.Label)
		}
	}
	return rows
}

// Task is what the fields say, or the first fault in them.
func (f *Form) Task() (game.Task, error) {
	task := game.Task{
		Start:    f.start(),
		Moves:    f.moves(),
		End:      f.rule("compare", ""),
		LastWins: f.rule("winner", ""),
		Allow:    f.rule("allow", ""),
		NoRepeat: f.rule("no_repeat", ""),
		Ask:      f.questions(),
	}
	task.Vary = f.vary(task)
	return task, f.fault
}

// StoppedAtGoal forbids a move past an exact goal. Where no move leads back, such a move makes the game endless.
func (f *Form) StoppedAtGoal(task game.Task) (_ game.Task, can bool) {
	leadsBack := func(row string) bool {
		return slices.Contains([]string{"take", "down", "up", "exact", asRead}, f.value("op"+row))
	}
	if f.value("compare") != "eq" || slices.ContainsFunc(f.MoveRows(), leadsBack) {
		return task, false
	}
	within := strings.Replace(task.End, "==", "<=", 1)
	if f.isAsRead("allow") && task.Allow != "" {
		task.Allow = "(" + task.Allow + ")"
	}
	task.Allow = joined(" and ", within, task.Allow)
	return task, true
}

func joined(separator string, items ...string) string {
	return strings.Join(slices.DeleteFunc(items, func(item string) bool { return item == "" }), separator)
}

func (f *Form) refuse(key string, args ...any) {
	f.fault = cmp.Or[error](f.fault, msg.New(key, args...))
}

// whole reads a field that must be a whole number, so that no field can smuggle a formula in.
func (f *Form) whole(field, label string) string {
	n, err := strconv.ParseInt(strings.ReplaceAll(f.value(field), " ", ""), 10, 64)
	if err != nil || n < 0 || n > largestInForm {
		f.refuse("own.whole", msg.New(label), largestInForm)
	}
	return strconv.FormatInt(n, 10)
}

// rule writes what a select says, with the number beside it.
func (f *Form) rule(field, row string) string {
	value := cmp.Or(f.value(field+row), selects[field][0].value)
	at := slices.IndexFunc(selects[field], func(c choice) bool { return c.value == value })
	switch {
	case value == asRead:
		return f.readRule(field, row)
	case value == unchosen && row == "":
		f.refuse("paste.choose_end")
	case value == unchosen:
		f.refuse("paste.choose", row)
	case at < 0:
		f.refuse("web.bad_form")
	default:
		rule := selects[field][at].rule
		if before, after, numbered := strings.Cut(rule, "{n}"); numbered {
			rule = before + f.number(field, row) + after
		}
		return strings.NewReplacer("{total}", f.total(), "{subject}", f.subject()).Replace(rule)
	}
	return ""
}

// number reads the field beside a select. That of a move may be a range.
func (f *Form) number(field, row string) string {
	beside := numbers[field]
	if field != "op" {
		return f.whole(beside.field, beside.label)
	}
	amount, err := rules.ParseRange(f.value(beside.field + row))
	if err != nil || amount.Open() || amount.Lo < 0 {
		f.refuse("own.amount", row)
	}
	return rules.FormatRange(amount, true)
}

func (f *Form) start() (start string) {
	if f.isAsRead("start") {
		return f.read.Start
	}
	for i, label := range []string{"own.pile1", "own.pile2"}[:len(f.piles)-1] {
		start += f.whole(fmt.Sprint("pile", i+1), label) + ", "
	}
	return start + "S"
}

func (f *Form) moves() (moves []game.Move) {
	for _, row := range f.MoveRows() {
		if move := f.move(row); slices.Contains(moves, move) {
			f.Notes = append(f.Notes, msg.New("own.repeated_move", row))
		} else if move != (game.Move{}) {
			moves = append(moves, move)
		}
	}
	if moves == nil {
		f.refuse("own.no_moves")
	}
	return moves
}

func (f *Form) move(row string) game.Move {
	if f.isAsRead("op" + row) {
		return f.readMove(row)
	}
	short := f.rule("op", row)
	if short != "" && f.value("op"+row) != "pass" && len(f.piles) > 1 {
		short = f.rule("which", row) + short
	}
	return game.Move{Short: short}
}

func (f *Form) total() string { return strings.Join(f.piles, " + ") }

// subject is the quantity that ends the game.
func (f *Form) subject() string {
	switch subject := f.value("subject"); {
	case len(f.piles) == 1:
	case subject == "product":
		return strings.Join(f.piles, " * ")
	case subject == "max" || subject == "min":
		return subject + "(" + strings.Join(f.piles, ", ") + ")"
	}
	return f.total()
}

// vary is the range of S. An end that is left blank follows from the task's rules.
func (f *Form) vary(task game.Task) []game.Unknown {
	if f.isAsRead("start") {
		return f.read.Vary
	}
	if f.value("from")+f.value("to") == "" {
		return nil
	}
	from, to, natural := f.bounds("from", ">="), f.bounds("to", "<="), naturalRange(task)
	bounds := span.Span{Lo: max(from.Lo, to.Lo), Hi: min(from.Hi, to.Hi)}
	if bounds.Lo == -span.Inf {
		bounds.Lo = natural.Lo
		if natural.Lo > bounds.Hi {
			bounds.Lo = 1
		}
	}
	if bounds.Open() && natural.Hi >= bounds.Lo {
		bounds.Hi = natural.Hi
	}
	return []game.Unknown{{Name: "S", Range: rules.FormatRange(bounds, false)}}
}

// bounds reads an end of the range: a number, which takes the sign, or the statement's own "1 ≤ S ≤ 49".
func (f *Form) bounds(field, sign string) span.Span {
	text := f.value(field)
	if text == "" {
		return span.All
	}
	if strings.Trim(text, "0123456789 ") == "" {
		text = sign + text
	}
	bounds, err := rules.ParseBounds("S", text)
	if errors.Is(err, rules.ErrEmptyRange) {
		f.refuse("own.empty_range")
	}
	fits := func(end int64) bool { return end >= 0 && end <= largestInForm || max(end, -end) == span.Inf }
	if err != nil || !fits(bounds.Lo) || !fits(bounds.Hi) {
		f.refuse("own.whole", msg.New("own.range"), largestInForm)
	}
	return bounds
}

// naturalRange is every S from 1 if the rules do not settle it.
func naturalRange(task game.Task) span.Span {
	if g, err := rules.Compile(task); err == nil {
		if natural, err := rules.ParseRange(g.Task.Vary[0].Range); err == nil {
			return natural
		}
	}
	return span.Span{Lo: 1, Hi: span.Inf}
}

func (f *Form) questions() (questions []game.Question) {
	for _, label := range f.QuestionRows() {
		if find := f.value("find" + label); find != "none" && find != "" {
			q := game.Question{Label: label}
			if f.isAsRead("extra" + label) {
				q = f.readQuestion(label)
			}
			q.Find, q.Where = f.rule("find", label), f.rule("where", label)
			questions = append(questions, q)
		}
	}
	if questions == nil {
		f.refuse("own.no_questions")
	}
	return questions
}
