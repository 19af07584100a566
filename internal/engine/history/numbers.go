package history

// LLVM numbers metadata and attribute groups afresh for each thing that it prints, and lists a block's predecessors in
// the order of a use list. Neither tells of a change.

import (
	"hash/maphash"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// blur drops from a line the numbers after '!' and '#', a comment about predecessors, and the names after the sigils.
func blur(line, sigils string) string {
	line, _, _ = strings.Cut(line, "; preds = ")
	line = strings.TrimSpace(line)
	if !strings.ContainsAny(line, "!#"+sigils) {
		return line
	}
	kept := make([]byte, 0, len(line))
	for at := 0; at < len(line); {
		c, next := line[at], at+1
		if c == '"' {
			next = quoteEnd(line, at)
		}
		kept = append(kept, line[at:next]...)
		switch {
		case c == '!' || c == '#':
			next = len(line) - len(strings.TrimLeft(line[next:], "0123456789"))
		case strings.IndexByte(sigils, c) < 0:
		case strings.HasPrefix(line[next:], `"`):
			next = quoteEnd(line, next)
		default:
			next = len(line) - len(strings.TrimLeftFunc(line[next:], isNameRune))
		}
		at = next
	}
	return string(kept)
}

func isNameRune(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '.' || r == '_' || r == '-' || r == '$'
}

func quoteEnd(line string, at int) int {
	if length := strings.IndexByte(line[at+1:], '"'); length >= 0 {
		return at + length + 2
	}
	return len(line)
}

func sameLine(a, b string) bool { return a == b || blur(a, "") == blur(b, "") }

// SameButForNumbers reports whether two printings of some IR say the same.
func SameButForNumbers(a, b string) bool {
	if a == b {
		return true
	}
	for a != "" || b != "" {
		var lineA, lineB string
		lineA, a, _ = strings.Cut(a, "\n")
		lineB, b, _ = strings.Cut(b, "\n")
		if !sameLine(lineA, lineB) {
			return false
		}
	}
	return true
}

var seed = maphash.MakeSeed()

// bodyHash is the same for a function under any name, and for its patch, which may list the blocks in another order.
func bodyHash(text string) (sum uint64) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "  ") {
			sum += maphash.String(seed, blur(line, ""))
		}
	}
	return sum
}

// withNumbersOf respells as in model each line of text that differs from it in numbers alone, so that a diff of the
// two shows only what changed.
func withNumbersOf(model, text string) string {
	lines, modelLines := strings.SplitAfter(text, "\n"), strings.SplitAfter(model, "\n")
	blurred := func(lines []string) []string {
		shapes := make([]string, len(lines))
		for i, line := range lines {
			shapes[i] = blur(line, "")
		}
		return shapes
	}
	at, modelAt := 0, 0
	for _, change := range lcs.DiffLines(blurred(lines), blurred(modelLines)) {
		copy(lines[at:change.Start], modelLines[modelAt:])
		at, modelAt = change.End, change.ReplEnd
	}
	copy(lines[at:], modelLines[modelAt:])
	return strings.Join(lines, "")
}
