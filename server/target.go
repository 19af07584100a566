package server

import (
	"errors"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis/target"
)

// A pick is what the user chose for one buffer alone.
type pick struct {
	triple    string
	toolchain target.Toolchain
	written   overrideResult
}

// An overrideResult is a pick as llegal/setTarget takes it.
type overrideResult struct {
	Target   string `json:"target"`
	LLVM     string `json:"llvm"`
	OptLevel string `json:"optLevel"`
	Consumer string `json:"consumer"`
}

type targetResult struct {
	Targets   []string        `json:"targets"`
	Source    string          `json:"source"`
	Toolchain toolchainResult `json:"toolchain"`
	Problems  []problem       `json:"problems"`
	Note      string          `json:"note"`
	Override  overrideResult  `json:"override"`
}

// A toolchainResult is all that is possible for any of a module's targets.
type toolchainResult struct {
	Description string            `json:"description"`
	LLVM        []int             `json:"llvm"`
	OptLevel    []int             `json:"optLevel"`
	Consumer    []target.Consumer `json:"consumer"`
}

func (d *document) targetAt(params customParams) (any, error) {
	d.configure()
	offset := d.mapper().offset(params.Position)
	choice := d.view().TargetAt(offset)
	result := &targetResult{
		Source: string(choice.Source), Toolchain: toolchainOf(choice.Targets), Problems: d.problems(),
		Note: d.view().WhyNoTargetRule(offset), Override: d.picked.written,
	}
	for _, t := range choice.Targets {
		if t.Triple != "" {
			result.Targets = append(result.Targets, t.String())
		}
	}
	switch {
	case d.picked.triple != "":
		result.Source = "your pick for this file"
	case choice.Source == target.FromOverride:
		result.Source = "the setting llegal.target"
	}
	return result, nil
}

func toolchainOf(targets []target.Target) (all toolchainResult) {
	var descriptions []string
	for _, t := range targets {
		descriptions = union(descriptions, []string{t.Tools()})
		all.LLVM = union(all.LLVM, t.Toolchain.Possible())
		all.OptLevel = union(all.OptLevel, t.Toolchain.OptLevels())
		all.Consumer = union(all.Consumer, t.Consumers())
	}
	all.Description = strings.Join(descriptions, "; ")
	return all
}

func union[T ~int | ~string](a, b []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(append(a, b...))))
}

func (d *document) setTarget(params customParams) (any, error) {
	triple := strings.Clone(strings.TrimSpace(params.Target))
	toolchain, err := params.Parse()
	if err := errors.Join(target.Validate(triple), err); err != nil {
		return nil, refused(err)
	}
	llvm, optLevel, consumer := params.Flags()
	d.picked, d.unpublished = pick{triple, toolchain, overrideResult{triple, llvm, optLevel, consumer}}, true
	defer d.server.refreshClient()
	return d.targetAt(params)
}
