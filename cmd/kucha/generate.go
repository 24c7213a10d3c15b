package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/msg"
)

var generateUsage = usage{"generate --out DIR", 0, many, "short.generate", "long.generate", "example.generate"}

type generateFlags struct {
	*setFlags
	students, encoding string
	tasks              []string
	staged             bool
}

func (c *cli) generateCommand() *cobra.Command {
	f := &generateFlags{}
	cmd := c.command(generateUsage, func(cmd *cobra.Command, args []string) error { return c.generate(cmd, f, args) })
	flags := cmd.Flags()
	f.setFlags = c.addSetFlags(cmd, c.T("flag.difficulty"))
	var exams []string
	for _, e := range app.Exams() {
		exams = append(exams, e.Name)
	}
	flags.StringVar(&f.order.Exam, "exam", "", c.T("flag.exam", strings.Join(exams, ", ")))
	complete(cmd, "exam", append(exams, app.NextExam)...)
	flags.IntVarP(&f.order.Count, "variants", "n", 30, c.T("flag.variants"))
	flags.IntVar(&f.order.Games, "games", 0, c.T("flag.games"))
	flags.IntVar(&f.order.Lesson, "lesson", 0, c.T("flag.lesson"))
	flags.BoolVar(&f.staged, "staged", false, c.T("flag.staged"))
	flags.StringArrayVar(&f.alsoLike, "also-like", nil, c.T("flag.also_like"))
	flags.StringVar(&f.students, "students", "", c.T("flag.students"))
	flags.StringVar(&f.encoding, "encoding", "", c.T("flag.encoding"))
	flags.StringArrayVar(&f.tasks, "task", nil, c.T("flag.task"))
	flags.IntVar(&f.order.PerPage, "per-page", 1, c.T("flag.per_page"))
	flags.BoolVar(&f.order.FullSolutions, "full-solutions", false, c.T("flag.full_solutions"))
	group(cmd, "cli.flags_games", "exam", "games", "lesson", "staged", "also-like", "task")
	return cmd
}

// inventing lists the flags that say what to invent, and so cannot go with --task.
var inventing = []string{
	"variants", "like", "also-like", "exam", "family", "difficulty",
	"moves", "amounts", "factors", "threshold", "exclude",
}

func (c *cli) generate(cmd *cobra.Command, f *generateFlags, args []string) error {
	if len(f.tasks) > 0 { // lets a shell expand --task *.toml
		f.tasks, args = append(f.tasks, args...), nil
	}
	prepared := f.prepare(cmd, args, c.warn)
	invent := slices.Concat(inventing, slices.Sorted(maps.Keys(f.options)))
	if err := cmp.Or(prepared, exclusive(cmd, "task", invent...), checkPerPage(cmd, f.order)); err != nil {
		return err
	}
	if cmd.Flags().Changed("games") && f.order.Games < 1 {
		f.order.Games = -1 // to the application, 0 means that no number was given
	}
	if err := exclusive(cmd, "staged", "lesson"); err != nil {
		return err
	}
	if f.staged {
		f.order.Lesson = app.Staged
	} else if cmd.Flags().Changed("lesson") {
		f.order.Lesson = cmp.Or(f.order.Lesson, -1) // there is no lesson 0
	}
	if cmd.Flags().Changed("students") {
		if err := c.readClass(f, cmd.Flags().Changed("variants")); err != nil {
			return err
		}
	}
	for _, file := range f.tasks {
		tasks, err := app.ReadTasks(cmd.Context(), file, c.warn)
		if err != nil {
			return err
		}
		f.order.Tasks = append(f.order.Tasks, tasks...)
	}
	return c.makeSet(cmd.Context(), f.setFlags)
}

func (c *cli) readClass(f *generateFlags, countGiven bool) error {
	upload, err := app.LoadUpload(f.students, f.encoding)
	if err != nil {
		return msg.At("--students", err)
	}
	list, err := app.ReadClassList(upload, app.MaxListed)
	for _, skipped := range list.Skipped {
		c.note("students.skipped", skipped.Line, msg.Clip(skipped.Text), skipped.Reason)
	}
	names := list.Names
	switch {
	case err != nil:
		return err
	case countGiven && f.order.Count != len(names):
		return msg.New("students.conflict", len(names), f.order.Count)
	}
	f.order.Pupils = names
	c.note("students.read", len(names), names[0], names[len(names)-1])
	return nil
}
