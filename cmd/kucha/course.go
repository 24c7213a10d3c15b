package main

import (
	"github.com/spf13/cobra"

	"kucha/internal/app"
)

var courseUsage = usage{"course", 0, 0, "short.course", "long.course", "example.course"}

func (c *cli) courseCommand() *cobra.Command {
	return c.command(courseUsage, func(*cobra.Command, []string) error {
		for _, lesson := range app.Course() {
			c.say("cli.lesson", lesson.Heading(c.Lang), c.T(lesson.Goal), c.T(lesson.Plan), lesson.Number)
		}
		c.say("cli.lesson_files")
		return nil
	})
}
