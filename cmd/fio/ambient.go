package main

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"
)

// ambientFlag holds the light given with --ambient, if any.
type ambientFlag struct{ percent *int }

func (a *ambientFlag) addTo(command *cobra.Command) {
	command.Flags().Var(a, "ambient", "set the ambient light of every level to `N`, from 0 to 100")
}

func (a *ambientFlag) Set(text string) error {
	percent, err := strconv.Atoi(text)
	if err != nil || percent < 0 || percent > 100 {
		return errors.New("it must be a whole number from 0 to 100")
	}
	a.percent = &percent
	return nil
}

func (a *ambientFlag) String() string {
	if a.percent == nil {
		return ""
	}
	return strconv.Itoa(*a.percent)
}

func (*ambientFlag) Type() string { return "int" }
