package wording

import (
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/problem"
)

// WinnerForm is the form of an answer to "who wins".
func WinnerForm(advice string) kind.Form {
	return kind.Form{Notation: players{}, Spellings: players{}.spellings, Choice: true, Advice: advice}
}

type players struct{}

func (players) Hint(lang msg.Lang) string { return lang.T("circle.hint_winner") }

func (players) Write(values []int64, lang msg.Lang) string {
	if len(values) != 1 {
		return msg.Join(values, " ")
	}
	return player(lang, values[0] == problem.First)
}

func player(lang msg.Lang, first bool) string {
	return lang.T(choose.If(first, "circle.first", "circle.second"))
}

func (players) spellings(value int64, lang msg.Lang) []string {
	return strings.Split(lang.T(choose.If(value == problem.First, "circle.first_spelt", "circle.second_spelt")), ",")
}

var (
	// subjects name a player as the one who acts, and objects in the other cases.
	subjects = map[int64]*regexp.Regexp{
		problem.First:  regexp.MustCompile(`^(перв(ый|ая)?|петя|петр|начинающий|крестики|first|petya)$`),
		problem.Second: regexp.MustCompile(`^(втор(ой|ая)?|ваня|иван|нолики|second|vanya)$`),
	}
	objects = map[int64]*regexp.Regexp{
		problem.First:  regexp.MustCompile(`^(первого|пети)$`),
		problem.Second: regexp.MustCompile(`^(второго|вани)$`),
	}
	// A number counts only if it stands nearly alone: "2", "1-й игрок", "player 1".
	playerNumber = regexp.MustCompile(
		`^(?:(?:ответ|выигр\pL+|побе\pL+|игрок|player|answer) )*(1|2|i|ii)` +
			`(?: (?:[ыои]?й|st|nd|игрок|player|wins|выигр\pL+))*$`)
	// winning is a verb or «победа». «Выигрышный» is not, since it is said of moves and positions.
	winning = regexp.MustCompile(`^(выигр[аы][^ш]\pL*|побе\pL+|wins?|won|winner)$`)
	losing  = regexp.MustCompile(`^(проигр[аы][^ш]\pL*|los[et]\pL*)$`)
	denial  = regexp.MustCompile(`^(не|нет|ни|или|либо|если|not|cannot|no|or|if)$`)
	// padding may stand beside a winner's name and add nothing.
	padding = regexp.MustCompile(`^(ответ|игрока?|это|я|думаю|наверное|конечно|всегда|при|правильной|игре|у|есть|` +
		`выигрышная|стратегия|the|player|answer|always)$`)
	firstStop  = regexp.MustCompile(`[,.;:(]| -|- `)
	lead       = regexp.MustCompile(`^(ответ|answer|(я )?(думаю|считаю)|победитель|winner)( ?[,:-] ?(что )?| что )`)
	wholeFloat = regexp.MustCompile(`^([12])[.,]0+$`)
)

// Read takes the winner from the first clause. What follows is the pupil's strategy, and may name both players.
// Whatever might mean the other winner is left to the teacher.
func (players) Read(text, label string, _ []int64) ([]int64, kind.Reason) {
	text = unlabelled(text, label)
	text = wholeFloat.ReplaceAllString(lead.ReplaceAllString(text, ""), "$1")
	clauses := append(firstStop.Split(text, 2), "")
	winner, claimed := claimedWinner(plaintext.Words(clauses[0]))
	if !claimed || strings.Contains(text, "?") || !bearsOut(plaintext.Words(clauses[1]), winner) {
		return nil, kind.Unclear
	}
	return []int64{winner}, ""
}

// claimedWinner accepts a name that stands alone, or is said to win. «Первый ходит» claims nothing.
func claimedWinner(words []string) (winner int64, claimed bool) {
	if winner = byNumber(words); winner != 0 {
		return winner, true
	}
	bare := true
	for _, word := range words {
		switch player := max(playerIn(subjects, word), playerIn(objects, word)); {
		case denial.MatchString(word), losing.MatchString(word), player != 0 && winner != 0 && player != winner:
			return 0, false
		case player != 0:
			winner = player
		case !padding.MatchString(word) && !winning.MatchString(word):
			bare = false
		}
	}
	acts := slices.ContainsFunc(words, func(word string) bool { return playerIn(subjects, word) != 0 })
	// «Выигрывает у первого» names the loser.
	beaten := !acts && slices.Contains(words, "у") && slices.ContainsFunc(words, winning.MatchString)
	return winner, winner != 0 && !beaten && (bare || acts && slices.ContainsFunc(words, winning.MatchString))
}

// bearsOut reports whether the rest of an answer agrees with its claim.
func bearsOut(words []string, winner int64) bool {
	const shortestStrategy = 4 // words; a shorter tail that names the other player is a second answer
	if len(words) == 1 && plaintext.IsDigit(words[0][0]) || byNumber(words) != 0 {
		return byNumber(words) == winner
	}
	actor, denied := winner, false
	for _, word := range words {
		if player := playerIn(subjects, word); player != 0 {
			actor = player
		}
		denied = denied || denial.MatchString(word)
		wins, loses := winning.MatchString(word), losing.MatchString(word)
		if wins && (actor != winner || denied) || loses && (actor == winner || denied) ||
			actor != winner && len(words) < shortestStrategy && !slices.ContainsFunc(words, losing.MatchString) {
			return false
		}
	}
	return true
}

// byNumber is the player that the words are the number of, or 0.
func byNumber(words []string) int64 {
	number := playerNumber.FindStringSubmatch(strings.Join(words, " "))
	if number == nil {
		return 0
	}
	return choose.If(number[1] == "1" || number[1] == "i", problem.First, problem.Second)
}

// playerIn is the player that a word names, or 0.
func playerIn(names map[int64]*regexp.Regexp, word string) int64 {
	for player, name := range names {
		if name.MatchString(word) {
			return player
		}
	}
	return 0
}
