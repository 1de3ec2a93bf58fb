package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/fio-rpg/fio/internal/bench"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

func newBenchCommand() *cobra.Command {
	var asJSON bool
	var budget time.Duration
	command := &cobra.Command{
		Use:   "bench [NAME...]",
		Short: "Time the hot paths, each against a baseline",
		Long: `Time the hot paths on this machine, each against a baseline measured in the same
run, and print the ratios with their targets. With no NAME every case runs.
A missed target does not change the exit status.`,
		Example: `  fio bench
  fio bench --json frame_vs_copy load_vs_yaml`,
		ValidArgs: benchNames(),
		RunE: func(command *cobra.Command, names []string) error {
			if budget <= 0 {
				return usageError("--time must be more than zero, such as 3s")
			}
			cases, err := chooseCases(names)
			if err != nil {
				return err
			}
			return runCases(command, cases, budget, asJSON)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, `print only {"name": ratio}`)
	command.Flags().DurationVar(&budget, "time", 3*time.Second, "repeat each case for about this `DURATION`")
	return command
}

func benchNames() []string {
	var names []string
	for _, c := range bench.Cases() {
		names = append(names, c.Name)
	}
	return names
}

func chooseCases(names []string) ([]bench.Case, error) {
	known := benchNames()
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, usageError("unknown case %s%s", yamldoc.Quote(name), yamldoc.Hint(name, known))
		}
	}
	return slices.DeleteFunc(bench.Cases(), func(c bench.Case) bool {
		return len(names) > 0 && !slices.Contains(names, c.Name)
	}), nil
}

// runCases goes on after a case that fails, so that the others still give their figures.
func runCases(command *cobra.Command, cases []bench.Case, budget time.Duration, asJSON bool) error {
	var failure error
	ratios := map[string]float64{}
	for _, c := range cases {
		result, err := c.Run(command.Context(), budget)
		switch {
		case command.Context().Err() != nil:
			return command.Context().Err()
		case errors.Is(err, bench.ErrUnavailable):
			command.PrintErrf("note: %s: %v\n", c.Name, err)
		case err != nil:
			command.PrintErrf("fio: %s: %v\n", c.Name, err)
			failure = errReported
		case asJSON:
			ratios[c.Name] = math.Round(result.Ratio()*1e5) / 1e5
		default:
			if _, err := fmt.Fprintln(command.OutOrStdout(), c.Report(result)); err != nil {
				return err
			}
		}
	}
	if asJSON {
		if err := json.NewEncoder(command.OutOrStdout()).Encode(ratios); err != nil {
			return err
		}
	}
	return failure
}
