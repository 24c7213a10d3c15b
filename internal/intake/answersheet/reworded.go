package answersheet

import (
	"regexp"
	"strings"

	"kucha/internal/base/plaintext"
)

// A quiz exported by the first release has no variant's number in its questions, and is known only by the words
// of its rules. These tables bring that release's wording and today's to one text, which is folded.

// inessential matches what either wording may say of the same game, or leave out.
var inessential = regexp.MustCompile(strings.Join([]string{
	`например, (если в|из позиции|из начальной позиции) [^.]*\.`,
	`for example, (a pile of|one move from|the first move) [^.]*\.`,
	`выполнить одно из действий:| или `,
	`do one of the following:| or `,
	`, а также если очередному игроку нечем ходить|она заканчивается и тогда, когда [^.]*\.`,
	`, and also if the player whose turn it is has no move|it also ends when [^.]*\.`,
	`считаются только действительно сделанные ходы: [^.]*\.|при подсчете ходов победителя [^.]*\.`,
	`only moves really made are counted: [^.]*\.|in counting the winner's moves, [^.]*\.`,
	`при равных кучах меньшей кучи нет|(если камней в кучах поровну,|, а) ход с меньшей кучей сделать нельзя`,
	`equal piles have no smaller one|(if the piles are equal,|, and) no move can be made on the smaller( pile)?`,
	`начальные позиции, в которых игра уже закончена, не рассматриваются`,
	`starts at which the game is already over are not counted`,
}, "|"))

var reworded = strings.NewReplacer(
	"игрок, сделавший последний ход, проигрывает", "проигрывает тот, кто сделал последний ход",
	"the player who made the last move loses", "whoever made the last move loses",
	"очередному игроку нечем ходить", "игрок не может сделать очередной ход",
	"the player whose turn it is has no move", "a player has no legal move",
	"поровну камней, от", "одинаковое количество камней от",
	"поровну камней, сколько угодно", "любое одинаковое количество камней",
	"в любую одну кучу", "в одну из куч",
	"из любой одной кучи", "из какой-либо одной кучи",
	"в любой одной куче", "в одной из куч",
	"не меньше", "не менее",
	"не больше", "не более",
	"any one pile", "one of the piles",
)

// inAnyWording is a text of rules, less what depends on the version that worded it.
func inAnyWording(text string) string {
	return reworded.Replace(inessential.ReplaceAllString(plaintext.Fold(text), " "))
}
