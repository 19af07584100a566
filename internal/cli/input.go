package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/llegal/llegal/analysis/rules/syntax"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/cli/report"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/internal/workspace/config"
	"github.com/llegal/llegal/internal/workspace/source"
	"github.com/llegal/llegal/ir"
)

// inputFlags are the flags of every command that reads IR.
type inputFlags struct {
	target     string
	extensions []string
	rules      []string

	releases, levels, consumers string

	tools toolFlag
	// writes is true for a command that changes its files, and so takes only text.
	writes bool
}

func (f *inputFlags) register(command *cobra.Command) {
	command.Flags().StringVar(&f.target, "target", "", "the `triple` to check for, whatever the file says")
	command.Flags().StringArrayVar(&f.extensions, "spirv-ext", nil, "SPIR-V extensions to enable, as a `list` such as +SPV_KHR_bfloat16,+SPV_INTEL_int4")
	command.Flags().StringVar(&f.releases, "llvm", "", "the major LLVM `release` that will read the file, or several with commas (default 22,23)")
	command.Flags().StringVar(&f.levels, "opt-level", "", "llc's optimization `level`, 0 to 3, or several with commas (default 0,2)")
	command.Flags().StringVar(&f.consumers, "consumer", "", "the `program` that makes the SPIR-V: llc or llvm-spirv (default by the triple)")
	command.Flags().Var(&f.tools, "tool", "where a program is, as `NAME=PATH`, if it is not on PATH (repeatable)")
	completeFlag(command, "tool", completeTool)
	completeFlag(command, "llvm", oneOf("22", "23"))
	completeFlag(command, "opt-level", oneOf("0", "1", "2", "3"))
	completeFlag(command, "consumer", oneOf(string(target.LLC), string(target.Translator)))
	completeFlag(command, "target", oneOf("dxil-pc-shadermodel6.6-compute", "dxil-pc-shadermodel6.3-library", "dxil-ms-dx",
		"spirv64-unknown-unknown", "spirv32-unknown-unknown", "spirv-unknown-vulkan1.3-compute"))
}

func (f *inputFlags) registerRules(command *cobra.Command, complete cobra.CompletionFunc) {
	command.Flags().StringSliceVar(&f.rules, "rule", nil, "use only this rule `id`, or a pattern such as 'dxil/*' (repeatable)")
	completeFlag(command, "rule", complete)
}

// config checks the flags and turns them into a configuration.
func (f *inputFlags) config(rules engine.RuleSet) (engine.Config, error) {
	extensions := target.Extensions(strings.Join(f.extensions, ","))
	toolchain, err := target.ParseToolchain(f.releases, f.levels, f.consumers)
	errs := []error{target.Validate(f.target), extensions.Validate(), err}
	for _, pattern := range f.rules {
		errs = append(errs, rules.CheckPattern(pattern))
	}
	options := target.Options{Override: f.target, Extensions: extensions, Toolchain: toolchain}
	return engine.Config{Rules: rules, Target: options, Only: f.rules}, errors.Join(errs...)
}

// An input is a file to read, or "-".
type input struct {
	path   string
	config engine.Config
	size   int64 // 0 if it is not known
	walked bool  // found in a folder, rather than named
	alone  bool  // the only input of the run
	flags  *inputFlags
}

// inputs expands folders to the .ll files below them, in order of name, and finds each file's llegal.toml. A mistake
// in one stops the run before any file is touched.
func (a *app) inputs(paths []string, flags *inputFlags) (list []input, err error) {
	chosen, err := flags.config(a.rules)
	if err != nil {
		return nil, err
	}
	projects := config.Loader{Rules: a.rules}
	seen := map[string]bool{}
	add := func(path string, walked bool) error {
		project, err := projects.For(path)
		if key := identity(path); err == nil && !seen[key] && !(walked && project.Excluded) {
			seen[key], list = true, append(list, input{path, project.Under(chosen), a.sizeOf(path), walked, false, flags})
		}
		return err
	}
	for _, root := range paths {
		if info, statErr := os.Stat(root); root == "-" || statErr != nil || !info.IsDir() {
			err = add(root, false)
		} else {
			err = a.walk(root, add)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(list) == 1 {
		list[0].alone = true
	}
	return list, nil
}

// identity is the same for every path that leads to a file, so that no file is fixed twice at once.
func identity(path string) string {
	if path == "-" {
		return path
	}
	return source.RealPath(path)
}

func (a *app) walk(root string, add func(path string, walked bool) error) error {
	empty := true
	// The separator makes a root that is a symbolic link count as a folder.
	err := filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			a.fail(err)
		case entry.IsDir() && entry.Name() == ".git":
			return filepath.SkipDir
		case strings.EqualFold(filepath.Ext(path), ".ll") && (entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink && isRegular(path)):
			empty = false
			return add(path, true)
		}
		return nil
	})
	if empty {
		a.say("There is no .ll file in %s.", printable.Line(root))
	}
	return err
}

func (a *app) sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if file, ok := a.stdin.(*os.File); ok && path == "-" {
		info, err = file.Stat()
	}
	if err != nil {
		return 0
	}
	return info.Size()
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// open reads an input. The document is nil for a Flex source that was found in a folder.
func (a *app) open(in input, o *outcome) (file *source.File, doc *engine.Document, err error) {
	if in.path == "-" {
		file, err = source.ReadFrom(a.stdin, report.StdinName)
	} else {
		file, err = source.Read(in.path)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read %s: %w", in.path, err)
	} else if in.walked && engine.IsFlex(file.Text) {
		return file, nil, nil
	}
	text := file.Text
	if toolchain.BinaryOf(text) != "" && !in.flags.writes {
		text = disassemble(file, in, o)
	}
	if in.alone && engine.IsDump(text) {
		a.prepareDump(int64(len(text)))
	}
	if engine.IsMarkdown(in.path) {
		return file, engine.OpenMarkdown(text, in.config), nil
	}
	return file, engine.Open(text, in.config), nil
}

// openOne reads the single file that a command such as types takes.
func (a *app) openOne(path string, flags *inputFlags) (*engine.Document, error) {
	inputs, err := a.inputs([]string{path}, flags)
	if err != nil {
		return nil, err
	} else if len(inputs) != 1 || inputs[0].walked {
		return nil, fmt.Errorf("%s is a folder, and this command reads one file", path)
	}
	var o outcome
	_, doc, err := a.open(inputs[0], &o)
	for _, remark := range o.remarks {
		a.say("%s", remark)
	}
	if err != nil {
		return nil, err
	}
	return doc, requireIR(path, doc)
}

// requireIR is for the commands that list no findings, and would otherwise take bitcode for an empty module.
func requireIR(path string, doc *engine.Document) error {
	if slices.ContainsFunc(doc.File().Modules(), func(m *ir.Module) bool { return len(m.Functions()) > 0 && !m.Functions()[0].Headless }) {
		return nil // and types need not run every rule
	} else if found := doc.Check().Findings; len(found) > 0 && found[0].Rule == syntax.NotIR {
		return fmt.Errorf("%s: %s", path, found[0].Message)
	}
	return nil
}
