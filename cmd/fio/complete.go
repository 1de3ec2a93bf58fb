package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// addCompletions tells the shell what each flag and argument takes, going by the name that its help gives the value.
func addCompletions(command *cobra.Command) {
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if value, _ := pflag.UnquoteUsage(flag); value != "" {
			// This fails only for a flag that has a completion of its own.
			_ = command.RegisterFlagCompletionFunc(flag.Name, completionOf(value))
		}
	})
	if words := strings.Fields(command.Use); len(words) > 1 && words[1] == "DIR" {
		command.ValidArgsFunction = completionOf("DIR")
	}
	for _, child := range command.Commands() {
		addCompletions(child)
	}
}

func completionOf(value string) cobra.CompletionFunc {
	switch {
	case strings.Contains(value, "|"):
		return oneOf(strings.Split(value, "|")...)
	case value == "DIR":
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	case slices.Contains([]string{"FILE", "PATH", "GAME", "MAP"}, value):
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	}
	return cobra.NoFileCompletions
}

func oneOf(choices ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
}
