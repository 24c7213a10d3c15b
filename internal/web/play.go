package web

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/templates/statement"
)

// playView is a match, which lives in its page's address, and the form that sets up another.
type playView struct {
	view
	Path, Family, Rules string
	// Task, if the game is a practice task's, is that task's address. Empty is set if it is not.
	Task  string
	Empty *kind.EmptyBoard
	Size  string
	// Unknown, if set, names the one number that gives a start.
	Unknown string
	// Start is where this game began. The field stays as it was typed: blank, it suits whoever moves first.
	Start string
	// Carried is what the task's page held, which goes from move to move and back to it.
	Carried url.Values

	// Match is nil if the game could not be played, and Board if it has no picture.
	Match *app.Match
	Board *boardView
	// Game is the fields that give this match again.
	Game          url.Values
	Hint, Refusal string
}

var seatings = map[string]app.Seating{"kucha": app.SolverFirst, "pair": app.TwoPeople}

// Beginners shows who may play.
func (v playView) Beginners() []option {
	return v.options("first",
		choice{"me", "practice.first_me"}, choice{"kucha", "practice.first_kucha"}, choice{"pair", "practice.first_pair"})
}

// OtherBoards shows the levels of a task as the sizes of its board.
func (v playView) OtherBoards() []option {
	return v.options("level",
		choice{"easy", "board.small"}, choice{"exam", "board.middling"}, choice{"hard", "board.large"})
}

// ToTask leads to the task with its answers as they were typed, and not yet checked.
func (v playView) ToTask() string {
	if len(v.Carried) == 0 {
		return v.Task
	}
	return v.Task + "?unchecked=1&" + v.Carried.Encode()
}

// Projector reports whether only the board is wanted.
func (v playView) Projector() bool { return v.Board != nil && v.Game.Get("view") == "projector" }

// Address is that of the match as it stands.
func (v playView) Address() string { return v.Path + "?" + v.Game.Encode() }

// State is Game with what lasts only until the next move.
func (v playView) State() url.Values {
	state := maps.Clone(v.Game)
	if selected := v.Match.Selected(); len(selected) > 0 {
		state.Set("selected", dotted(selected))
	}
	if v.Board != nil && v.Hint != "" {
		state.Set("hinted", v.Game.Get("line")+".")
	}
	return state
}

// AtSize leads to a new game on another board.
func (v playView) AtSize(size string) string {
	return v.Path + "?" + url.Values{"size": {size}, "first": {v.Form.Get("first")}}.Encode()
}

// playPage plays a practice task's game.
func playPage(r practiceRequest) error {
	rules, err := statement.Brief(r.task.Variant, r.Lang)
	if err != nil {
		return err
	}
	task := practicePath(r.task)
	v := playView{view: r.view(r.T("practice.play")), Path: task + "/play", Rules: rules, Task: task}
	v.Family, v.Carried = r.task.Family, r.given("from", "hints")
	maps.Copy(v.Carried, r.answerFields())
	return r.play(r.task.Table, v)
}

// emptyBoardPage plays a game from its very start, at the visitor's own size.
func emptyBoardPage(r *request) error {
	family := r.http.PathValue("family")
	v := playView{Path: boardPath(family), Family: family, Empty: app.EmptyBoard(family), Carried: url.Values{}}
	if v.Empty == nil {
		return app.ErrNotFound
	}
	if err := r.readForm(); err != nil {
		return err
	}
	return r.ration(r.practiceWork, func(*request) error {
		v.view, v.Size = r.view(statement.FamilyName(r.Lang, family)), r.value("size")
		table, err := r.app.EmptyTable(r.ctx, family, v.Size)
		if errors.Is(err, app.ErrInTest) {
			err = refuse(http.StatusForbidden, "practice.in_test")
		}
		if err != nil {
			return r.page("play", v, err)
		}
		v.Size = table.Size()
		return r.play(table, v)
	})
}

// boardPath leads to a game of a family on its board.
func boardPath(family string) string {
	if app.EmptyBoard(family) != nil {
		return "/practice/board/" + family
	}
	return "/practice?play=1&family=" + family
}

// play shows a match after whatever the visitor has just done in it.
func (r *request) play(table app.Table, v playView) (err error) {
	record := app.Record{At: r.value("at"), Seating: seatings[r.value("first")]}
	if r.value("do") != "again" {
		record.Line, record.Further = r.indexes("line"), r.indexes("moves")
	}
	start, match, problem := table.Replay(r.ctx, record, r.Lang)
	v.Unknown, v.Start = start.Unknown, start.Typed
	if match == nil {
		return r.page("play", v, problem)
	}
	if problem == nil {
		if v.Refusal, err = r.act(match); err != nil {
			return err
		}
	}
	line := dotted(match.Line())
	v.Match, v.Rules, v.Game = match, cmp.Or(v.Rules, match.Rules), r.given("size", "view")
	maps.Copy(v.Game, v.Carried)
	v.Game["at"], v.Game["first"], v.Game["line"] = []string{record.At}, []string{r.value("first")}, []string{line}
	if r.value("do") == "view" {
		v.Game.Set("view", choose.If(r.value("view") == "", "projector", ""))
	}
	// A hint lasts through the clicks of one move. A page without a board always has one, folded away.
	if r.value("do") == "hint" || r.value("hinted") == line+"." || !match.Drawn() {
		v.Hint = match.Hint()
	}
	if match.Drawn() {
		v.Title, v.Board = statement.FamilyName(r.Lang, v.Family), &boardView{match.Board()}
	}
	return r.page("play", v, problem)
}

// act does what the pressed button asks for, and says why if the rules do not allow it.
func (r *request) act(match *app.Match) (refusal string, err error) {
	if do := r.value("do"); do != "cancel" && do != "again" {
		match.Select(r.indexes("selected"))
	}
	switch click := r.indexes("click"); {
	case r.value("do") == "undo":
		return "", match.Undo()
	case len(click) > 0:
		return match.Click(click[0])
	case r.value("move") != "":
		return match.Type(r.value("move"))
	}
	return "", nil
}

// indexes reads numbers with dots between them. Anything else there is -1, which indexes nothing.
func (r *request) indexes(name string) (list []int) {
	for field := range strings.FieldsFuncSeq(r.value(name), func(c rune) bool { return c == '.' }) {
		index, err := strconv.Atoi(field)
		list = append(list, choose.If(err == nil, index, -1))
	}
	return list
}

// dotted is the inverse of indexes.
func dotted(list []int) string {
	fields := make([]string, len(list))
	for i, index := range list {
		fields[i] = strconv.Itoa(index)
	}
	return strings.Join(fields, ".")
}

// given is those of the fields that were filled in.
func (r *request) given(names ...string) url.Values {
	fields := url.Values{}
	for _, name := range names {
		if r.value(name) != "" {
			fields.Set(name, r.value(name))
		}
	}
	return fields
}
