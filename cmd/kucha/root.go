package main

import (
	"cmp"
	"math"
	"runtime/debug"

	"github.com/spf13/cobra"

	"kucha/internal/base/msg"
)

// version is set by the release build.
var version string

func versionText() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && info.Main.Version != "(devel)" {
		return cmp.Or(info.Main.Version, "0.1.0-dev")
	}
	return cmp.Or(version, "0.1.0-dev")
}

var kuchaUsage = usage{"kucha", 0, many, "short.kucha", "long.kucha", "example.kucha"}

func (c *cli) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting, cobra.MousetrapHelpText = false, ""
	root := c.command(kuchaUsage, func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		var names []string
		for _, sub := range cmd.Commands() {
			names = append(names, sub.Name())
		}
		return msg.New("cli.unknown_command", msg.Clip(args[0]), msg.Suggest(args[0], names))
	})
	root.Version, root.SilenceErrors, root.SilenceUsage = versionText(), true, true
	root.SetVersionTemplate("kucha {{.Version}}\n")
	cobra.AddTemplateFunc("flagTable", c.flagTable)
	root.SetUsageTemplate(c.T("cli.usage"))
	root.SetFlagErrorFunc(flagError)
	root.SetOut(c.out)
	root.SetErr(c.err)
	root.Flags().Bool("version", false, c.T("flag.version"))
	root.PersistentFlags().BoolP("help", "h", false, c.T("flag.help"))
	root.PersistentFlags().StringVar(&c.langFlag, "lang", "", c.T("flag.lang"))
	complete(root, "lang", "ru", "en")
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		_, err := msg.ParseLang(cmp.Or(c.langFlag, "ru"))
		return msg.At("--lang", err)
	}
	root.AddCommand(
		c.generateCommand(),
		c.courseCommand(),
		c.checkCommand(),
		c.retakeCommand(),
		c.amendCommand(),
		c.readCommand(),
		c.solveCommand(),
		c.explainCommand(),
		c.mapCommand(),
		c.playCommand(),
		c.bankCommand(),
		c.exportCommand(),
		c.serveCommand(),
		c.familiesCommand(),
	)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Short, cmd.Long = c.T("short.help"), c.T("long.help")
		case "completion":
			cmd.Short, cmd.Long = c.T("short.completion"), c.T("long.completion")
		}
	}
	return root
}

// usage is how a command is called, with the keys of its help.
type usage struct {
	line string
	// least and most bound the number of arguments.
	least, most          int
	short, long, example string
}

// many is the most arguments of a command that takes any number.
const many = math.MaxInt

func (c *cli) command(u usage, run func(*cobra.Command, []string) error) *cobra.Command {
	return &cobra.Command{
		Use: u.line, Short: c.T(u.short), Long: c.T(u.long), Example: c.T(u.example),
		DisableFlagsInUseLine: true, RunE: run,
		Args: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) < u.least:
				return msg.New("cli.too_few_args", cmd.UseLine(), cmd.CommandPath())
			case len(args) > u.most:
				return msg.New("cli.extra_arg", msg.Clip(args[u.most]), cmd.CommandPath())
			}
			return nil
		},
	}
}
