package backend

import (
	_ "embed"
	"sort"
	"strings"
)

// support has a sorted line for each [Operation] that internal/tools/probe tried, which is searched in place. After the
// operation come two tabs, each followed by a mark for each toolchain in the order of [Set.Each]: for a kernel, and
// then for a shader.
//
//go:embed support.tsv
var support string

const (
	refusedMark = 'x'
	passedMark  = '.'
)

// An Operation is an intrinsic or an atomic instruction, with all that a back end's verdict depends on. It is words
// that end in a space, with the most telling first.
type Operation string

// Name is the first word, such as "sadd.sat" or "atomicrmw.nand".
func (o Operation) Name() string {
	name, _, _ := strings.Cut(string(o), " ")
	return name
}

// Refusers is the toolchains that cannot compile the operation in a kernel or a shader. For a type that was not tried,
// it is those that refuse all of the most similar ones. It is empty for a name that was not tried.
func (o Operation) Refusers(shader bool) Set {
	for words := string(o); words != ""; words = words[:strings.LastIndexByte(words[:len(words)-1], ' ')+1] {
		lines := linesFrom(words)
		if !strings.HasPrefix(lines, words) {
			continue
		}
		refusers := All
		for line := range strings.Lines(lines) {
			if !strings.HasPrefix(line, words) {
				break
			}
			refusers &= readMarks(line, shader)
		}
		return refusers
	}
	return None
}

// linesFrom is the table from the first line that does not sort before words.
func linesFrom(words string) string {
	lineAt := func(offset int) string { return support[strings.LastIndexByte(support[:offset], '\n')+1:] }
	offset := sort.Search(len(support), func(offset int) bool { return lineAt(offset) >= words })
	return lineAt(offset)
}

func readMarks(line string, shader bool) (refusers Set) {
	_, marks, _ := strings.Cut(line, "\t")
	if shader {
		_, marks, _ = strings.Cut(marks, "\t")
	}
	for i := 0; marks[i] == refusedMark || marks[i] == passedMark; i++ {
		refusers |= Set(1 << i).If(marks[i] == refusedMark)
	}
	return refusers
}

// Line spells a row of the table.
func (o Operation) Line(kernel, shader Set) string {
	marks := func(tried, refusers Set) string {
		var text []byte
		for tool := range tried.Each() {
			text = append(text, passedMark)
			if refusers&tool != 0 {
				text[len(text)-1] = refusedMark
			}
		}
		return string(text)
	}
	return string(o) + "\t" + marks(All, kernel) + "\t" + marks(LLC, shader) + "\n"
}

// Table is the text of the whole table.
func Table() string { return support }
