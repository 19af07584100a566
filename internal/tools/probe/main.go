// Command probe writes the table of what each SPIR-V toolchain compiles, by trying each intrinsic and atomic operation on
// each type, in a kernel and in a shader.
//
//	go run ./internal/tools/probe [-only REGEXP] internal/llvm/backend/support.tsv
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/testkit/spirvtool"
)

func main() {
	only := flag.String("only", "", "try only the operations whose name matches, and keep the lines of the others")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: probe [-only REGEXP] TABLE")
	}
	if err := run(*only, flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func run(only, path string) error {
	chosen, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	// A missing program would read as a refusal of everything.
	for tool := range backend.All.Each() {
		if err := job(nil, tool, false).Refusal(tool); err != nil {
			return fmt.Errorf("%s needs %v, and fails on an empty kernel: %w", tool, spirvtool.Programs(tool), err)
		}
	}
	groups := catalog()
	lines, problems := make([][]string, len(groups)), make([]error, len(groups))
	parallel.For(len(groups), func(i int) {
		if chosen.MatchString(groups[i][0].operation.Name()) {
			problems[i], lines[i] = validate(groups[i]), measure(groups[i])
		} else {
			lines[i] = recorded(groups[i])
		}
	})
	for _, problem := range problems {
		if problem != nil {
			log.Print(problem)
		}
	}
	table := slices.Concat(lines...)
	slices.Sort(table)
	return os.WriteFile(path, []byte(strings.Join(table, "")), 0o644)
}

// validate tells a mistake in the catalog from a refusal. Some operations are newer than LLVM 22.
func validate(group []probe) error {
	command := exec.Command("clang-23", "-cc1", "-triple", "spirv64", "-emit-llvm-only", "-disable-llvm-passes", "-w", "-x", "ir", "-")
	command.Stdin = strings.NewReader(job(group, backend.LLC23O0, false).Module)
	if said, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("the probes of %s are not valid IR: %s", group[0].operation.Name(), said)
	}
	return nil
}

func recorded(group []probe) (lines []string) {
	for _, p := range group {
		lines = append(lines, p.operation.Line(p.operation.Refusers(false), p.operation.Refusers(true)))
	}
	return lines
}

// measure gives the table's lines for a group.
func measure(group []probe) (lines []string) {
	kernel, shader := refusers(group, backend.All, false), refusers(group, backend.LLC, true)
	for _, p := range group {
		lines = append(lines, p.operation.Line(kernel[p.operation], shader[p.operation]))
	}
	return lines
}

// refusers tries the probes that no toolchain has refused yet in one module, since a tool takes longer to start than to
// compile them. Only if that fails does each of them run alone.
func refusers(group []probe, tools backend.Set, shader bool) map[backend.Operation]backend.Set {
	found := map[backend.Operation]backend.Set{}
	for tool := range tools.Each() {
		refused := func(p probe) bool { return found[p.operation] != 0 }
		hopeful := slices.DeleteFunc(slices.Clone(group), refused)
		passed := len(hopeful) > 1 && job(hopeful, tool, shader).Refusal(tool) == nil
		for _, p := range group {
			if (refused(p) || !passed) && job([]probe{p}, tool, shader).Refusal(tool) != nil {
				found[p.operation] |= tool
			}
		}
	}
	return found
}
