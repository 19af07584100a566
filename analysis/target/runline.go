package target

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/lit"
)

// A command is one program in a RUN line that reads the buffer, or a part of it.
type command struct {
	tool       string
	triple     string
	arch       string
	extensions Extensions
	toolchain  Toolchain
	dxilPass   bool
	mustFail   bool // the test wants it, or the validator after it, to refuse the module

	// These bear only on the data layout.
	clangTriple string
	layout      string
	changesABI  bool
}

var (
	llvmTool = regexp.MustCompile(`^(llc|opt|llvm-[a-z]+)-(\d+)(\.\d+)*$`)
	optLevel = regexp.MustCompile(`^--?O=?([0-3])$`)
	dxilPass = regexp.MustCompile(`^(--?(passes|p)=)?(.*[-,(<])?dxil-[a-z]`)
)

// readCommands files the commands of a script, which may be nil, under the split-file part that they read, or under ""
// for the whole buffer.
func readCommands(script *lit.Script, parts []string) map[string][]command {
	if script == nil {
		return nil
	}
	commands := map[string][]command{}
	for reading := range script.Readings(parts) {
		c := readCommand(reading.Command)
		c.mustFail = reading.Negated || reading.Next.Negated && (reading.Next.Tool() == "spirv-val" || reading.Next.Tool() == "dxv")
		commands[reading.Part] = append(commands[reading.Part], c)
	}
	return commands
}

func readCommand(written lit.Command) (c command) {
	c.setTool(written.Tool())
	for args := written.Args; len(args) > 0; args = args[1:] {
		word := args[0].Text
		name, value, joined := strings.Cut(strings.TrimLeft(word, "-"), "=")
		argument := func() string {
			if !joined && len(args) > 1 {
				args = args[1:]
				return args[0].Text
			}
			return value
		}
		switch {
		case c.tool == "opt" && name != "o" && dxilPass.MatchString(word):
			c.dxilPass = true
		case !strings.HasPrefix(word, "-"):
		case name == "o":
			argument()
		case name == "mtriple":
			c.triple = argument()
		case (name == "target" || name == "triple") && strings.HasPrefix(c.tool, "clang"):
			c.clangTriple = argument()
		case name == "march" && c.compiles():
			c.arch = argument()
		case name == "data-layout":
			c.layout = argument()
		case name == "target-abi" || name == "nvptx-short-ptr":
			c.changesABI = true
		case c.tool == string(LLC) && optLevel.MatchString(word):
			c.toolchain.levels = setOf(int(word[len(word)-1] - '0'))
		case name == "spirv-ext" && c.tool == string(LLC):
			c.extensions = asLLC(argument()) // the last flag alone counts
		case name == "spirv-ext":
			c.extensions = c.extensions.With(Extensions(argument()))
		}
	}
	return c
}

// tripleNamed is the triple that a command's flags give it, or "". -march replaces the architecture of any other.
func (c command) tripleNamed(stated string) string {
	if c.arch == "" {
		return c.triple
	}
	return cmp.Or(c.tripleRead(stated), c.arch)
}

// judges reports whether a command holds the module to the rules of its target.
func (c command) judges() bool { return c.toolchain.consumers != 0 || c.dxilPass || c.tool == "dxv" }

// setTool takes the release from a name such as llc-22.
func (c *command) setTool(tool string) {
	c.tool = tool
	if match := llvmTool.FindStringSubmatch(c.tool); match != nil {
		c.tool = match[1]
		c.toolchain, _ = ParseToolchain(match[2], "", "") // a release that is too old names none
	}
	if index := slices.Index(consumers, Consumer(c.tool)); index >= 0 {
		c.toolchain.consumers = setOf(index)
	}
	if c.tool == string(LLC) {
		c.toolchain.levels = setOf(2) // its default
	}
}
