// Package manpage writes a tree of commands as manual pages. Cobra's own writer reads
// help as Markdown, which garbles wildcards and drops the names of flags' values.
package manpage

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// section is that of games. Section 1 has the disk tester's fio.
const section = "6"

// Pages returns the page of each listed command from root down, by file name.
func Pages(root *cobra.Command, date time.Time) map[string]string {
	pages := map[string]string{}
	for _, command := range family(root) {
		pages[title(command)+"."+section] = page(command, date)
	}
	return pages
}

// family lists a command and the listed ones below it, at any depth.
func family(command *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{command}
	for _, child := range command.Commands() {
		if child.IsAvailableCommand() {
			all = append(all, family(child)...)
		}
	}
	return all
}

func title(command *cobra.Command) string { return strings.ReplaceAll(command.CommandPath(), " ", "-") }

func page(command *cobra.Command, date time.Time) string {
	var out strings.Builder
	root := command.Root()
	fmt.Fprintf(&out, ".TH %s %s %s %q\n.nh\n.ad l\n", strings.ToUpper(title(command)), section, date.Format(time.DateOnly), root.Name()+" "+root.Version)
	fmt.Fprintf(&out, ".SH NAME\n%s \\- %s\n", escape(title(command)), escape(command.Short))

	usage := command.UseLine()
	if command.HasAvailableSubCommands() {
		usage = command.CommandPath() + " COMMAND"
	}
	fmt.Fprintf(&out, ".SH SYNOPSIS\n\\fB%s\\fR%s\n", escape(command.CommandPath()), escape(strings.TrimPrefix(usage, command.CommandPath())))

	description := command.Long
	if description == "" {
		description = command.Short + "."
	}
	out.WriteString(".SH DESCRIPTION\n")
	writeProse(&out, description)
	if command.HasAvailableSubCommands() {
		out.WriteString(".SH COMMANDS\n")
		for _, below := range family(command)[1:] {
			fmt.Fprintf(&out, ".TP\n.BR %s (%s)\n%s\n", escape(title(below)), section, escape(below.Short))
		}
	}
	writeOptions(&out, command)
	if command.HasExample() {
		fmt.Fprintf(&out, ".SH EXAMPLES\n.nf\n%s\n.fi\n", escape(command.Example))
	}
	if command.HasParent() {
		fmt.Fprintf(&out, ".SH SEE ALSO\n.BR %s (%s)\n", escape(title(command.Parent())), section)
	}
	return out.String()
}

// writeProse lets paragraphs flow, and keeps indented lines as they are.
func writeProse(out *strings.Builder, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		switch {
		case line == "":
			out.WriteString(".PP\n")
		case line[0] == ' ':
			fmt.Fprintf(out, ".nf\n%s\n.fi\n", escape(line))
		default:
			fmt.Fprintln(out, escape(line))
		}
	}
}

func writeOptions(out *strings.Builder, command *cobra.Command) {
	command.InitDefaultHelpFlag()
	command.InitDefaultVersionFlag()
	out.WriteString(".SH OPTIONS\n")
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		out.WriteString(".TP\n")
		if flag.Shorthand != "" {
			fmt.Fprintf(out, `\fB\-%s\fR, `, flag.Shorthand)
		}
		fmt.Fprintf(out, `\fB\-\-%s\fR`, escape(flag.Name))
		value, usage := pflag.UnquoteUsage(flag)
		if value != "" {
			fmt.Fprintf(out, ` \fI%s\fR`, escape(value))
		}
		switch flag.DefValue {
		case "", "0", "false", "[]":
		default:
			usage += " (default: " + flag.DefValue + ")"
		}
		fmt.Fprintf(out, "\n%s\n", escape(usage))
	})
}

// escape keeps roff from reading text as requests, and from prettifying what a user may paste.
func escape(text string) string {
	text = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "`", `\(ga`, "~", `\(ti`, "^", `\(ha`, "\n.", "\n\\&.").Replace(text)
	if strings.HasPrefix(text, ".") {
		return `\&` + text
	}
	return text
}
