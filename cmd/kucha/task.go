package main

import (
	"cmp"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/base/ranges"
	"kucha/internal/store/setdir"
	"kucha/solver/rules"
)

// taskFlags describe a task on the command line, in place of a file.
type taskFlags struct {
	task      game.Task
	moves     string
	vary, ask []string
}

var taskFlagNames = []string{"moves", "end", "start", "vary", "last-wins", "allow", "no-repeat", "ask", "game", "size"}

func (c *cli) addTaskFlags(cmd *cobra.Command) *taskFlags {
	t, flags := &taskFlags{}, cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&t.moves, "moves", "", c.T("flag.moves"))
	flags.StringVar(&t.task.End, "end", "", c.T("flag.end"))
	flags.StringVar(&t.task.Start, "start", "", c.T("flag.start"))
	flags.StringSliceVar(&t.vary, "vary", nil, c.T("flag.vary"))
	flags.StringVar(&t.task.LastWins, "last-wins", "", c.T("flag.last_wins"))
	flags.StringVar(&t.task.Allow, "allow", "", c.T("flag.allow"))
	flags.StringVar(&t.task.NoRepeat, "no-repeat", "", c.T("flag.no_repeat"))
	flags.StringArrayVar(&t.ask, "ask", nil, c.T("flag.ask"))
	flags.StringVar(&t.task.Game, "game", "", c.T("flag.game"))
	flags.StringVar(&t.task.Size, "size", "", c.T("flag.game_size"))
	complete(cmd, "no-repeat", rules.RepeatBans...)
	return t
}

// sources lists the files to read, or one empty name for the task in the flags.
func (t *taskFlags) sources(cmd *cobra.Command, files []string) ([]string, error) {
	for _, name := range taskFlagNames {
		if cmd.Flags().Changed(name) && len(files) > 0 {
			return nil, msg.New("cli.file_and_flags", name)
		}
	}
	if len(files) > 0 {
		return files, nil
	}
	if t.moves == "" && t.task.Game == "" {
		return nil, msg.New("cli.no_task", cmd.CommandPath())
	}
	return []string{""}, nil
}

// given is the task that the flags describe.
func (t *taskFlags) given() app.Task {
	task := t.task
	if t.moves != "" {
		task.Moves, task.Start = game.ShortMoves(t.moves), cmp.Or(task.Start, "S")
	}
	for _, named := range ranges.List(strings.Join(t.vary, ",")) {
		task.Vary = append(task.Vary, game.Unknown(named))
	}
	for i, item := range t.ask {
		find, where, _ := strings.Cut(strings.TrimSpace(item), " ")
		task.Ask = append(task.Ask, game.Question{Label: strconv.Itoa(19 + i), Find: find, Where: where})
	}
	return app.Task{Task: task}
}

// oneTask is the game of explain, map and play: a file, the flags, or a variant of a set.
type oneTask struct {
	*taskFlags
	variant int
}

func (c *cli) addOneTask(cmd *cobra.Command) *oneTask {
	t := &oneTask{taskFlags: c.addTaskFlags(cmd)}
	cmd.Flags().IntVar(&t.variant, "variant", 0, c.T("flag.of_variant"))
	return t
}

// opened is a oneTask that has been read.
type opened struct {
	*app.Study
	file string
	// lang is the language of the papers: that of --lang, or else the set's.
	lang msg.Lang
}

func (c *cli) open(cmd *cobra.Command, t *oneTask, args []string) (o opened, err error) {
	files, err := t.sources(cmd, args)
	if err != nil {
		return o, err
	}
	var task app.Task
	o.file, o.lang = files[0], c.paperLang()
	switch info, missing := os.Stat(o.file); {
	case o.file != "" && cmd.Flags().Changed("variant"):
		task, err = c.variantOf(&o, t.variant)
	case missing == nil && info.IsDir():
		err = msg.New("cli.which_variant", o.file)
	case o.file == "":
		task = t.given()
	default:
		task, err = app.ReadTask(cmd.Context(), o.file, c.warn)
	}
	if err == nil {
		o.Study, err = app.Open(task, app.Full)
	}
	return o, err
}

func (c *cli) variantOf(o *opened, number int) (app.Task, error) {
	set, err := setdir.Load(o.file)
	if err != nil {
		return app.Task{}, err
	}
	v := set.Variant(number)
	if v == nil {
		return app.Task{}, msg.At(o.file, msg.New("cli.no_variant", number))
	}
	if c.langFlag == "" {
		o.lang = msg.Lang(set.Lang)
	}
	return app.Task{Task: v.Games[0].Task, File: o.file}, nil
}
