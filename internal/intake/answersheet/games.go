package answersheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

var (
	gameName = regexp.MustCompile(`(?:игра|игры|game) ?№? ?(\d{1,2}\b|[ivx]+\b)|\b(\d{1,2}|[ivx]+)(?:-?а?я)? игра`)
	// gameFirst is a label such as 2.19.
	gameFirst = regexp.MustCompile(`^\D*?(\d{1,2})[./_-](\d.*)`)
)

// gameFinder tells which game a column is for, on papers of several, where its header lacks the paper's own
// label: by a game's name in it or above it, or else by how often the tasks have come round.
type gameFinder struct {
	paper *game.Variant
	// places are those of the games that are on some paper, which in a retake may not be all.
	places []int
	// tasks are the games' own labels, such as 19.
	tasks []string
	// above and round are games, counted from 1: the one last named in the row above, and the one that is due.
	above, round int
	attempt      string
	lastTask     int
	// guessed says that some column was told by its place alone.
	guessed bool
}

// newGameFinder is nil if a paper has one game.
func newGameFinder(set *game.Set) *gameFinder {
	paper := set.Variants[0].Whole()
	if !paper.Several() {
		return nil
	}
	var games game.Set
	for _, one := range paper.Games {
		games.Variants = append(games.Variants, *one.Alone())
	}
	var places []int
	for i := range set.Variants {
		for n := range set.Variants[i].Games {
			places = append(places, set.Variants[i].Place(n))
		}
	}
	slices.Sort(places)
	return &gameFinder{paper: paper, places: slices.Compact(places), tasks: games.Labels(), round: 1}
}

// read takes the columns from left to right, each with its heading as read under the paper's labels.
func (f *gameFinder) read(h heading, header, attempt string, upper sheet.Cell) heading {
	if !upper.Blank() {
		f.above, _ = cutGame(upper.Text)
	}
	if h.role != "" || h.score || h.label != "" {
		return h
	}
	named, rest := cutGame(header)
	if h = readHeading(rest, f.tasks); h.label == "" {
		return heading{}
	}
	task := slices.Index(f.tasks, h.label)
	if attempt != f.attempt {
		f.round, f.attempt = 1, attempt
	} else if task < f.lastTask {
		f.round++
	}
	f.lastTask, f.guessed = task, f.guessed || named+f.above == 0
	// A game too many competes with the last for its columns, and so is reported.
	due := f.places[min(f.round, len(f.places))-1]
	h.label = f.paper.Label(min(cmp.Or(named, f.above, due), len(f.paper.Games))-1, h.label)
	return h
}

// cutGame parts a header such as «Игра 2: 19» into the game, counted from 1 or else 0, and the rest.
func cutGame(header string) (number int, rest string) {
	folded := plaintext.Fold(header)
	if found := gameName.FindStringSubmatch(folded); found != nil {
		typed := found[1] + found[2]
		return cmp.Or(sheet.Roman(typed), atoi(typed)), strings.Replace(folded, found[0], " ", 1)
	}
	if found := gameFirst.FindStringSubmatch(folded); found != nil && atoi(found[1]) <= mostGameNumber {
		return atoi(found[1]), found[2]
	}
	return 0, header
}

// mostGameNumber keeps «20.1», the first value of task 20, from being task 1 of game 20.
const mostGameNumber = 18
