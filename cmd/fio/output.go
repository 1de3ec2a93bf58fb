package main

import (
	"io"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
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

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func printNotes(command *cobra.Command, notes []string) {
	for _, note := range notes {
		command.PrintErrln("note:", note)
	}
}

// shellWord returns a word as it must be typed.
func shellWord(word string) string {
	switch {
	case regexp.MustCompile(`^[\pL\pN_./:,=+-]+$`).MatchString(word):
		return word
	case runtime.GOOS == "windows":
		return `"` + word + `"`
	default:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
}
