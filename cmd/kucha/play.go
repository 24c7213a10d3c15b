package main

import (
	"bufio"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
)

var playUsage = usage{"play FILE", 0, 1, "short.play", "long.play", "example.play"}

func (c *cli) playCommand() *cobra.Command {
	var (
		task         *oneTask
		at           string
		second, pair bool
	)
	cmd := c.command(playUsage, func(cmd *cobra.Command, args []string) error {
		if second && pair {
			return msg.New("play.second_and_pair")
		}
		game, err := c.open(cmd, task, args)
		if err != nil {
			return err
		}
		seating := app.PersonFirst
		if second {
			seating = app.SolverFirst
		} else if pair {
			seating = app.TwoPeople
		}
		match, err := game.Play(at, seating, c.Lang)
		if err != nil {
			return err
		}
		return c.play(cmd.Context(), match)
	})
	cmd.Flags().StringVar(&at, "at", "", c.T("flag.at"))
	cmd.Flags().BoolVar(&second, "second", false, c.T("flag.second"))
	cmd.Flags().BoolVar(&pair, "pair", false, c.T("play.flag_pair"))
	task = c.addOneTask(cmd)
	return cmd
}

// typedLines reads in the background, so that Ctrl-C does not wait for Enter.
func (c *cli) typedLines() <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(c.in); scanner.Scan(); {
			lines <- strings.ToLower(strings.TrimSpace(scanner.Text()))
		}
	}()
	return lines
}

// What is typed in place of a move. Each letter also comes as the same key of the Russian layout.
var (
	quitWords = []string{"q", "й", "quit", "exit", "выход"}
	hintWords = []string{"?", "h", "р", "hint", "подсказка"}
	undoWords = []string{"<", "u", "г", "undo", "back", "назад"}
)

func (c *cli) play(ctx context.Context, match *app.Match) error {
	c.line(match.Rules)
	if match.FullRules != "" {
		c.line(match.FullRules)
	}
	if match.Drawn() {
		c.say("play.intro_board", match.Example())
	} else {
		c.say("play.intro")
	}
	c.showMatch(match, 0)
	for lines := c.typedLines(); !match.Over(); {
		_, _ = fmt.Fprint(c.out, c.T("play.prompt"))
		line, open := "", false
		select {
		case line, open = <-lines:
		case <-ctx.Done():
		}
		if !open || slices.Contains(quitWords, line) {
			c.say("play.left")
			return nil
		}
		before := len(match.Log)
		switch answer, err := c.obey(match, line); {
		case err != nil:
			return err
		case answer != "":
			c.line(answer)
		}
		if len(match.Log) != before {
			c.showMatch(match, min(before, len(match.Log)))
		}
	}
	return nil
}

// obey does what a line asks for, and gives what is to be said in answer.
func (c *cli) obey(match *app.Match, line string) (answer string, err error) {
	switch number, _ := strconv.ParseUint(line, 10, 31); {
	case line == "":
		return "", nil
	case slices.Contains(hintWords, line):
		return match.Hint(), nil
	case slices.Contains(undoWords, line):
		answer = c.T(choose.If(match.CanUndo(), "play.undone", "play.nothing_to_undo"))
		return answer, match.Undo()
	case number >= 1 && int(number) <= len(match.Moves) && listed(match) && !match.Numeric():
		return "", match.Move(int(number) - 1)
	}
	return match.Type(line)
}

const mostListed = 30

// listed reports whether the moves are shown. A board makes a long list needless.
func listed(match *app.Match) bool { return !match.Drawn() || len(match.Moves) <= mostListed }

// showMatch tells of the moves from one on, and shows where they have led.
func (c *cli) showMatch(match *app.Match, from int) {
	for _, played := range match.Log[from:] {
		c.line(played.Told)
	}
	if match.Drawn() {
		c.line("\n" + strings.Join(match.Board().Alt, "\n") + "\n")
	}
	c.line(match.Status())
	if match.Over() && match.Drawn() {
		c.line(match.Why())
	}
	if listed(match) {
		c.listMoves(match)
	}
}

// listMoves gives each move a line or, under a board, shares lines so that the board stays in sight.
func (c *cli) listMoves(match *app.Match) {
	var items []string
	for i, move := range match.Moves[:min(mostListed, len(match.Moves))] {
		items = append(items, "  "+choose.If(match.Numeric(), "", fmt.Sprint(i+1, ") "))+move)
	}
	columns := tabwriter.NewWriter(c.out, 0, 0, 1, ' ', 0)
	for row := range slices.Chunk(items, choose.If(match.Drawn(), 4, 1)) {
		_, _ = fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	_ = columns.Flush()
	if rest := len(match.Moves) - mostListed; rest > 0 {
		c.say("play.more_moves", rest)
	}
}

func (c *cli) line(text string) { _, _ = fmt.Fprintln(c.out, text) }
