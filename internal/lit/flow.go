package lit

import (
	"iter"
	"slices"
	"strings"
)

// A Reading is a command that reads the test's own IR.
type Reading struct {
	Command
	// Part is the part of a split-file test that it reads, or "" for the whole file.
	Part string
	// Next is the command that reads its output, or the zero Command.
	Next Command
}

// Readings follows the test, or the named parts of it, through pipes and through the files that commands make of it.
func (s *Script) Readings(parts []string) iter.Seq[Reading] {
	return func(yield func(Reading) bool) {
		files := newCopies(parts)
		for _, pipeline := range s.Pipelines {
			var piped []string
			for i, c := range pipeline {
				piped = files.follow(c, piped)
				var next Command
				if i+1 < len(pipeline) {
					next = pipeline[i+1]
				}
				for _, part := range piped {
					if !yield(Reading{c, part, next}) {
						return
					}
				}
				if !c.keepsIR() {
					piped = nil
				}
			}
		}
	}
}

// copies maps the name of a file to the parts of the test that it holds.
type copies struct {
	made  map[string][]string
	parts map[string]bool
}

// maxLinked bounds the parts that one file is known to hold.
const maxLinked = 16

func newCopies(parts []string) copies {
	c := copies{map[string][]string{ThisFile: {""}}, map[string]bool{}}
	for _, part := range parts {
		c.parts[part] = true
	}
	return c
}

func (c copies) partsIn(file string) []string {
	if parts, made := c.made[file]; made {
		return parts
	}
	for rest, more := file, true; more; _, rest, more = strings.Cut(rest, "/") {
		if c.parts[rest] {
			return []string{rest}
		}
	}
	return nil
}

// follow gives the parts that a command reads, and notes the file that it writes.
func (c copies) follow(command Command, piped []string) (read []string) {
	inputs, output := command.files()
	read = slices.Clone(piped)
	for _, input := range inputs {
		for _, part := range c.partsIn(input) {
			if len(read) < maxLinked && !slices.Contains(read, part) {
				read = append(read, part)
			}
		}
	}
	switch {
	case output == "" || output == "-" || output == "/dev/null" || output == ThisFile:
	case command.keepsIR():
		c.made[output] = read
	default:
		c.made[output] = nil
	}
	return read
}

// files gives the arguments that may name an input, and the output.
func (c Command) files() (inputs []string, output string) {
	inputs, output = []string{c.Stdin}, c.Stdout
	for i := 0; i < len(c.Args); i++ {
		name, value, joined := strings.Cut(c.Args[i].Text, "=")
		switch {
		case name != "-o" && name != "--o":
			inputs = append(inputs, c.Args[i].Text)
		case joined:
			output = value
		case i+1 < len(c.Args):
			i++
			output = c.Args[i].Text
		}
	}
	if tool, last := c.Tool(), len(inputs)-1; last > 0 && (tool == "cp" || tool == "mv" || tool == "tee") {
		return inputs[:last], inputs[last]
	}
	return inputs, output
}

func (c Command) keepsIR() bool {
	switch strings.TrimRight(c.Tool(), "-.0123456789") { // as in opt-22
	case "llvm-as", "llvm-dis", "opt", "llvm-link", "llvm-extract", "cat", "sed", "cp", "mv", "tee":
		return true
	}
	return false
}
