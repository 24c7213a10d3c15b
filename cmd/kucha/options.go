package main

import (
	"strings"

	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/choose"
)

// optionFlags has a flag for each option that a family declares.
type optionFlags map[string]*string

func (c *cli) addOptionFlags(cmd *cobra.Command) optionFlags {
	flags := optionFlags{}
	for _, o := range app.Options() {
		var values []string
		for _, v := range o.Values {
			values = append(values, v.Name)
		}
		key := choose.If(values == nil, "options.flag", "options.flag_values")
		help := c.T(key, o.Help, strings.Join(o.Families, ", "), strings.Join(values, ", "))
		flags[o.Name] = cmd.Flags().String(o.Name, "", help)
		group(cmd, "cli.flags_boards", o.Name)
		if values != nil {
			complete(cmd, o.Name, values...)
		}
	}
	return flags
}

func (f optionFlags) typed() map[string]string {
	options := map[string]string{}
	for name, text := range f {
		options[name] = *text
	}
	return options
}
