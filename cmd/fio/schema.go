package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/schema"
	"github.com/fio-rpg/fio/internal/starter"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

func newSchemaCommand() *cobra.Command {
	var game string
	command := &cobra.Command{
		Use:   "schema {KIND | --refresh GAME}",
		Short: "Print the JSON Schema of a kind of YAML file",
		Long: `Print the JSON Schema of a kind of YAML file: game, map, protos, mod, settings
or sprite. An editor uses it to suggest, explain and check keys.`,
		Example: `  fio schema map > map.json
  fio schema --refresh mygame`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeKinds,
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case (game == "") == (len(args) == 0):
				return usageError(`"fio schema" needs either a KIND, such as map, or --refresh GAME`)
			case game == "":
				return printSchema(command, args[0])
			}
			if err := starter.RefreshSchemas(game); err != nil {
				return err
			}
			_, err := fmt.Fprintln(command.OutOrStdout(), "Wrote", filepath.Join(game, schema.Folder))
			return err
		},
	}
	command.Flags().StringVar(&game, "refresh", "", "write this version's schemas into the schemas folder of `GAME`")
	return command
}

func completeKinds(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
	kinds, err := schema.Kinds()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	for _, kind := range kinds {
		names = append(names, kind.Name)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func printSchema(command *cobra.Command, name string) error {
	kinds, err := schema.Kinds()
	if err != nil {
		return err
	}
	var names []string
	for _, kind := range kinds {
		if names = append(names, kind.Name); kind.Name != yamldoc.Fold(name) {
			continue
		}
		data, err := kind.JSON()
		if err == nil {
			_, err = command.OutOrStdout().Write(data)
		}
		return err
	}
	return usageError("unknown kind %s%s", yamldoc.Quote(name), yamldoc.Hint(name, names))
}
