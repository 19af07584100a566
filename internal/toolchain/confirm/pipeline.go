package confirm

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/toolchain"
)

// A pipeline is one way from a module to a validated binary. Each stage reads what the one before it wrote.
type pipeline []stage

type stage struct {
	tool, path string
	// args lack the input, which comes last.
	args []string
	// label names the stage in a message, as in "llc-22 -O2".
	label string
}

// dxvInput is a file, because dxv reads no standard input. It tells text from a container by the content.
const dxvInput = "module.dxil"

func newStage(tool, path string, args ...string) stage {
	return stage{tool, path, args, filepath.Base(path)}
}

func (p pipeline) String() string {
	labels := make([]string, len(p))
	for i, s := range p {
		labels[i] = s.label
	}
	return strings.Join(labels, " + ")
}

// pipelines lists the ways that are possible for a target, and that the user has the programs for.
func pipelines(ctx context.Context, tools toolchain.Tools, t target.Target) (list []pipeline, err error) {
	for _, consumer := range t.Consumers() {
		var producers []pipeline
		switch {
		case t.Family == target.DXC:
			producers = []pipeline{nil}
		case consumer == target.Translator:
			producers, err = translators(ctx, tools, t)
		default:
			producers, err = compilers(ctx, tools, t)
		}
		if err != nil {
			return nil, err
		}
		list = append(list, producers...)
	}
	last, err := validator(tools, t)
	for i := range list {
		list[i] = append(list[i], last)
	}
	return list, err
}

// installed gives the programs of the releases that the user named. If none is named, it gives the one that goes by
// the plain name, which may be the user's own build, unless that is older than the module may be.
func installed(ctx context.Context, tools toolchain.Tools, name string, chosen target.Toolchain) ([]string, error) {
	plain, err := tools.Find(name)
	if err != nil {
		return nil, err
	}
	each, err := tools.FindEach(ctx, name, chosen.Possible())
	if len(chosen.Named()) == 0 && !slices.Contains(each, plain) && toolchain.ReleaseOf(ctx, plain) >= chosen.Possible()[0] {
		return []string{plain}, nil
	}
	return each, err
}

func compilers(ctx context.Context, tools toolchain.Tools, t target.Target) (list []pipeline, err error) {
	paths, err := installed(ctx, tools, toolchain.LLC, t.Toolchain)
	for _, path := range paths {
		for _, level := range t.Toolchain.OptLevels() {
			flag := "-O" + strconv.Itoa(level)
			llc := newStage(toolchain.LLC, path, slices.Concat([]string{flag, "-mtriple=" + t.Triple}, extensionFlag(t, "all"), []string{"-filetype=obj", "-o", "-"})...)
			llc.label += " " + flag
			list = append(list, pipeline{llc})
		}
	}
	return list, err
}

func translators(ctx context.Context, tools toolchain.Tools, t target.Target) (list []pipeline, err error) {
	paths, err := tools.FindEach(ctx, toolchain.Translator, t.Toolchain.Named())
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		assembler, err := tools.Find(toolchain.Assembler, toolchain.ReleaseOf(ctx, path)) // a newer one writes bitcode that it cannot read
		if err != nil {
			return nil, err
		}
		args := extensionFlag(t, "+all")
		if t.SPIRV != (target.Version{}) {
			args = append(args, "--spirv-max-version="+t.SPIRV.String())
		}
		list = append(list, pipeline{newStage(toolchain.Assembler, assembler, "-o", "-"), newStage(toolchain.Translator, path, append(args, "-o", "-")...)})
	}
	return list, nil
}

// extensionFlag spells the extensions for a program that has its own spelling of "all". Of the items about one
// extension it keeps the last, which wins for us, because llc refuses a list that both enables and disables one.
func extensionFlag(t target.Target, all string) []string {
	var items []string
	for item := range strings.SplitSeq(string(t.Extensions), ",") {
		name := strings.TrimLeft(strings.TrimSpace(item), "+-")
		disables := strings.HasPrefix(strings.TrimSpace(item), "-")
		items = slices.DeleteFunc(items, func(earlier string) bool { return name == "all" || strings.TrimLeft(earlier, "+-") == name })
		switch {
		case name == "", disables && len(items) == 0:
		case name == "all":
			items = append(items, all)
		case disables:
			items = append(items, "-"+name)
		case strings.EqualFold(name, "KHR"):
			items = append(items, "KHR")
		default:
			items = append(items, "+"+name)
		}
	}
	if !t.IsSPIRV() || len(items) == 0 {
		return nil
	}
	return []string{"--spirv-ext=" + strings.Join(items, ",")}
}

var vulkanVersion = regexp.MustCompile(`vulkan1\.\d+`)

func validator(tools toolchain.Tools, t target.Target) (stage, error) {
	if !t.IsSPIRV() {
		path, err := tools.Find(toolchain.DXV)
		return newStage(toolchain.DXV, path), err
	}
	path, err := tools.Find(toolchain.SPIRVVal)
	if t.Family == target.Kernel {
		return newStage(toolchain.SPIRVVal, path), err
	}
	environment := vulkanVersion.FindString(t.Triple)
	if environment == "" {
		environment = "vulkan1.3" // for which llc writes SPIR-V 1.6
	}
	// HLSL packs its buffers more tightly than Vulkan's default layout allows.
	return newStage(toolchain.SPIRVVal, path, "--target-env", environment, "--scalar-block-layout"), err
}

// run gives the refusal of a module, or nil if every stage accepts it.
func (p pipeline) run(ctx context.Context, module string, limits toolchain.Limits) (*refusal, error) {
	data := []byte(module)
	for i, s := range p {
		output, err := s.run(ctx, data, limits)
		if limit, ok := errors.AsType[*toolchain.LimitError](err); ok {
			return &refusal{stage: i, words: limit.Excess, endless: true}, nil
		}
		if err != nil {
			return nil, err
		}
		if output.Status != 0 {
			return readRefusal(i, s, output)
		}
		data = output.Stdout
	}
	return nil, nil
}

func (s stage) run(ctx context.Context, input []byte, limits toolchain.Limits) (toolchain.Output, error) {
	c := toolchain.Command{Path: s.path, Limits: limits}
	if s.tool == toolchain.DXV {
		c.Args = []string{dxvInput}
		return toolchain.RunOnFile(ctx, c, dxvInput, input)
	}
	c.Args, c.Stdin = append(slices.Clone(s.args), "-"), input
	return toolchain.Run(ctx, c)
}

// command spells the pipeline for a shell, on a file or on "-".
func (p pipeline) command(input string) (line string) {
	for i, s := range p {
		joint := " | "
		switch {
		case i == 0:
			joint = ""
		case s.tool == toolchain.DXV:
			joint, input = fmt.Sprintf(" > %s && ", dxvInput), dxvInput
		default:
			input = "-"
		}
		line += joint + toolchain.Command{Path: s.path, Args: append(slices.Clone(s.args), input)}.String()
	}
	return line
}
