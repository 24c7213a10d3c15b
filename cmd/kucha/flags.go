package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"kucha/internal/base/msg"
)

// headingNote is the annotation that has the key of a flag's heading in the help.
const headingNote = "heading"

// flagHeadings are in the order shown. A flag that has none goes under the first.
var flagHeadings = []string{"cli.flags", "cli.flags_games", "cli.flags_numbers", "cli.flags_boards"}

// group puts flags under one of the flagHeadings.
func group(cmd *cobra.Command, heading string, flags ...string) {
	for _, name := range flags {
		_ = cmd.Flags().SetAnnotation(name, headingNote, []string{heading})
	}
}

// flagTable lists a command's flags. pflag's own listing is in English and misaligns Cyrillic.
func (c *cli) flagTable(cmd *cobra.Command) string {
	rows := map[string]string{}
	row := func(f *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(f)
		if value == "string" { // the usage names no value
			value = c.T("cli.value")
		}
		short := "   "
		if f.Shorthand != "" {
			short = "-" + f.Shorthand + ","
		}
		if !slices.Contains([]string{"", "0", "false", "[]"}, f.DefValue) {
			usage += " " + c.T("cli.default", f.DefValue)
		}
		heading := cmp.Or(cmp.Or(f.Annotations[headingNote]...), flagHeadings[0])
		rows[heading] += fmt.Sprintf("  %s --%s %s\t%s\n", short, f.Name, strings.ToUpper(value), usage)
	}
	cmd.LocalFlags().VisitAll(row)
	cmd.InheritedFlags().VisitAll(row)
	var table strings.Builder
	out := tabwriter.NewWriter(&table, 0, 0, 3, ' ', 0)
	for _, heading := range flagHeadings {
		if rows[heading] != "" {
			_, _ = fmt.Fprintf(out, "\n%s\n%s", c.T(heading), rows[heading])
		}
	}
	_ = out.Flush()
	return table.String()
}

func complete(cmd *cobra.Command, flag string, values ...string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// flagError puts pflag's complaints into the catalogue's words.
func flagError(cmd *cobra.Command, err error) error {
	var (
		unknown *pflag.NotExistError
		bare    *pflag.ValueRequiredError
		invalid *pflag.InvalidValueError
	)
	switch {
	case errors.As(err, &unknown):
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		typed := "--" + unknown.GetSpecifiedName()
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			typed = "-" + short
		}
		return msg.New("cli.unknown_flag", msg.Clip(typed), msg.Suggest(typed, names))
	case errors.As(err, &bare):
		return msg.New("cli.needs_value", bare.GetFlag().Name)
	case errors.As(err, &invalid) && invalid.GetFlag().Value.Type() == "bool":
		return msg.New("cli.takes_no_value", invalid.GetFlag().Name)
	case errors.As(err, &invalid):
		return msg.New("cli.not_a_number", invalid.GetFlag().Name, msg.Clip(invalid.GetValue()))
	}
	return msg.New("cli.bad_flags", cmd.CommandPath())
}

// exclusive refuses a flag together with any of the others.
func exclusive(cmd *cobra.Command, flag string, others ...string) error {
	for _, other := range others {
		if cmd.Flags().Changed(flag) && cmd.Flags().Changed(other) {
			return msg.New("cli.exclusive", flag, other)
		}
	}
	return nil
}
