package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"whowrote/core/audit"
	"whowrote/web/models"
)

// choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value   *T
	allowed []string
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return strings.Join(c.allowed, "|") }

func (c choice[T]) Set(word string) error {
	if !slices.Contains(c.allowed, word) {
		return fmt.Errorf("choose one of %s", strings.Join(c.allowed, ", "))
	}
	*c.value = T(word)
	return nil
}

// choiceFlag adds a flag whose default is the first of the allowed words.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, allowed ...T) {
	c := choice[T]{value: value}
	for _, word := range allowed {
		c.allowed = append(c.allowed, string(word))
	}
	*value = allowed[0]
	cmd.Flags().Var(c, name, usage)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(c.allowed, cobra.ShellCompDirectiveNoFileComp)))
}

// nonEmpty is a flag that narrows what a command does, so that an empty shell variable must not widen it again.
type nonEmpty struct{ value *string }

func (n nonEmpty) String() string { return *n.value }
func (n nonEmpty) Type() string   { return "name" }

func (n nonEmpty) Set(text string) error {
	if *n.value = strings.TrimSpace(text); *n.value == "" {
		return errors.New("it is empty")
	}
	return nil
}

// rateFlag is a false-alarm rate, written as a share or as a percentage.
type rateFlag float64

func (r *rateFlag) String() string { return fmt.Sprint(float64(*r)) }
func (r *rateFlag) Type() string   { return "rate" }

func (r *rateFlag) Set(text string) error {
	number, isPercent := strings.CutSuffix(text, "%")
	rate, err := strconv.ParseFloat(number, 64)
	if isPercent {
		rate /= 100
	}
	if err != nil || !(rate > 0 && rate <= audit.MaxFalseAlarmRate) {
		return fmt.Errorf("give a share above 0 and up to %g, such as 0.02 or 2%%", audit.MaxFalseAlarmRate)
	}
	*r = rateFlag(rate)
	return nil
}

func formatFlag(cmd *cobra.Command, format *string, others ...string) {
	choiceFlag(cmd, format, "format", "output format", append([]string{"text", "json", "csv"}, others...)...)
}

func modelFlag(cmd *cobra.Command, name *string) {
	cmd.Flags().StringVarP(name, "model", "m", models.Default, "a model file, or a built-in model: "+strings.Join(models.Names(), ", "))
}

func capFlag(cmd *cobra.Command, limit *uint) {
	cmd.Flags().UintVar(limit, "cap", 0, "give no author more than this many files, settling the surest first")
}

func starterFlag(cmd *cobra.Command, paths *[]string) {
	materialFlag(cmd, paths, "starter", "files, folders or zips of code that everyone was given")
}
