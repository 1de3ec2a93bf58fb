package main

import (
	"strings"

	"github.com/spf13/cobra"
)

// addOutputFlags gives a command --force and the -o that it cannot do without.
// The usage of -o names its value between backquotes.
func addOutputFlags(command *cobra.Command, output *string, outputUsage string, force *bool, forceUsage string) {
	command.Flags().StringVarP(output, "output", "o", "", outputUsage+" (required)")
	command.Flags().BoolVar(force, "force", false, forceUsage)
	command.PreRunE = func(*cobra.Command, []string) error {
		if *output == "" {
			return usageError("say where to write with -o %s", strings.Split(outputUsage, "`")[1])
		}
		return nil
	}
}
