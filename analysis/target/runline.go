package target

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A command is one program in a RUN line that reads the buffer, or a part of it.
type command struct {
	part       string // the split-file part that it reads, or "" for the whole buffer
	tool       string
	triple     string
	extensions Extensions
	toolchain  Toolchain
	dxilPass   bool

	// These bear only on the data layout.
	clangTriple string
	arch        string
	layout      string
	changesABI  bool
}

var (
	runMarker   = regexp.MustCompile(`\bRUN: *`)
	conditional = regexp.MustCompile(`%if\s[^{}]*?%\{|%else\s*%\{|%\}`)
	separator   = regexp.MustCompile(`&&|\|\||;`)
	llvmTool    = regexp.MustCompile(`^(llc|opt|llvm-[a-z]+)-(\d+)(\.\d+)*$`)
	optLevel    = regexp.MustCompile(`^--?O=?([0-3])$`)
	dxilPass    = regexp.MustCompile(`^(--?(passes|p)=)?(.*[-,(<])?dxil-[a-z]`)
)

// maxScript bounds the bytes of RUN lines that are read, on each keystroke.
const maxScript = 1 << 16

// runLines joins the RUN lines among the notes with their continuations.
func runLines(notes []ir.Span) (lines []string) {
	continued, size := false, 0
	for _, note := range notes {
		at := runMarker.FindStringIndex(note.Text())
		if at == nil {
			continue
		}
		size += len(note.Text())
		if size > maxScript {
			break
		}
		text, continues := strings.CutSuffix(strings.TrimSpace(note.Text()[at[1]:]), `\`)
		if continued {
			lines[len(lines)-1] += " " + text
		} else {
			lines = append(lines, text)
		}
		continued = continues
	}
	return lines
}

// readCommands follows the buffer through pipes and through the files that llvm-as and opt make of it.
func readCommands(lines []string, parts []string) (commands []command) {
	copies := map[string]string{"%s": ""} // file name to part
	for _, line := range lines {
		for _, pipeline := range separator.Split(conditional.ReplaceAllString(line, " ; "), -1) {
			part, piped := "", false
			for stage := range strings.SplitSeq(pipeline, "|") {
				c, inputs, output := readCommand(stage)
				for _, input := range inputs {
					if source, ok := partRead(input, copies, parts); ok {
						part, piped = source, true
					}
				}
				if !piped {
					continue
				}
				c.part = part
				commands = append(commands, c)
				piped = keepsIR(c.tool)
				if piped && output != "" {
					copies[output] = part
				}
			}
		}
	}
	return commands
}

func partRead(input string, copies map[string]string, parts []string) (string, bool) {
	if part, ok := copies[input]; ok {
		return part, true
	}
	for _, part := range parts {
		if input == part || strings.HasSuffix(input, "/"+part) {
			return part, true
		}
	}
	return "", false
}

func keepsIR(tool string) bool {
	switch tool {
	case "llvm-as", "llvm-dis", "opt", "cat", "sed":
		return true
	}
	return false
}

func readCommand(text string) (c command, inputs []string, output string) {
	words := strings.Fields(strings.NewReplacer(`"`, "", "'", "", "<%", "< %", ">%", "> %").Replace(text))
	for i := 0; i < len(words); i++ {
		word := words[i]
		name, value, joined := strings.Cut(strings.TrimLeft(word, "-"), "=")
		argument := func() string {
			if !joined && i+1 < len(words) {
				i++
				return words[i]
			}
			return value
		}
		switch {
		case c.tool == "":
			if word != "not" && word != "env" && word[0] != '-' && !joined {
				c.setTool(word)
			}
		case word == ">" || word[0] == '-' && name == "o":
			output = argument()
		case word[0] == '-' && name == "mtriple":
			c.triple = argument()
		case word[0] == '-' && (name == "target" || name == "triple") && strings.HasPrefix(c.tool, "clang"):
			c.clangTriple = argument()
		case word[0] == '-' && name == "march" && c.compiles():
			c.arch = argument()
		case word[0] == '-' && name == "data-layout":
			c.layout = argument()
		case word[0] == '-' && (name == "target-abi" || name == "nvptx-short-ptr"):
			c.changesABI = true
		case c.tool == string(LLC) && optLevel.MatchString(word):
			c.toolchain.levels = setOf(int(word[len(word)-1] - '0'))
		case word[0] == '-' && name == "spirv-ext" && c.tool == string(LLC):
			c.extensions = asLLC(argument()) // the last flag alone counts
		case word[0] == '-' && name == "spirv-ext":
			c.extensions = c.extensions.With(Extensions(argument()))
		case dxilPass.MatchString(word) && c.tool == "opt":
			c.dxilPass = true
		default:
			inputs = append(inputs, word)
		}
	}
	return c, inputs, output
}

// setTool takes the release from a name such as llc-22.
func (c *command) setTool(program string) {
	c.tool = strings.TrimSuffix(strings.TrimPrefix(path.Base(program), "%"), ".exe")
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
