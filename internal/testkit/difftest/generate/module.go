package generate

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const finalMetadata = `!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}

!0 = !{i32 1, i32 3}
!1 = !{i32 1, i32 8}
!2 = !{!"lib", i32 6, i32 3}
!3 = !{null, !"", null, null, null}`

func (b *builder) module() string {
	share := pick(b, 0, 0, 50, 100)
	for i, f := range b.functions {
		b.functions[i] = b.comment(b.rename(b.shuffleBlocks(f), share))
	}
	text := strings.Join(slices.Concat(b.globals, []string{""}, b.functions, b.declarations, b.orders, b.metadata), "\n") + "\n"
	head := ""
	if b.triple != "" {
		head = fmt.Sprintf("target triple = %q\n\n", b.triple)
	}
	if b.stated != "" {
		head = fmt.Sprintf("target datalayout = %q\n", b.stated) + head
	}
	// A struct is listed after its fields, so going backwards replaces it while it is still spelled in full.
	for i, t := range slices.Backward(b.structs) {
		if body := t.String(); strings.Contains(text, body) && !strings.Contains(text, "<"+body) && !strings.Contains(text, "type "+body) && b.oneIn(2) {
			name := fmt.Sprintf("%%struct.s%d", i)
			text = name + " = type " + body + "\n" + strings.ReplaceAll(text, body, name)
		}
	}
	if b.oneIn(5) {
		text = needlessBlank.ReplaceAllString(text, "$1$2")
	}
	if b.old {
		text += "\n" + finalMetadata + "\n"
	}
	if b.release != "" {
		text += "; llegal: llvm " + b.release + "\n"
	}
	return head + text
}

var (
	definition = regexp.MustCompile(`(?m)^(?:  %(v\d+) =|(b\d+):)`)
	// needlessBlank matches some of the blanks that only punctuation and a word lie around.
	needlessBlank = regexp.MustCompile(`(ptr|i\d+|alloca|global|define) ([%@\[<])`)
	mention       = regexp.MustCompile(`(?m)%[vb]\d+|^b\d+`)
)

// shuffleBlocks now and then reorders the blocks after the entry, so that uses come before definitions in the text.
func (b *builder) shuffleBlocks(function string) string {
	blocks := strings.Split(strings.TrimSuffix(function, "\n}\n"), "\n\n")
	if rest := blocks[1:]; b.oneIn(3) {
		b.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	}
	return strings.Join(blocks, "\n\n") + "\n}\n"
}

// rename turns a share, in percent, of a function's names into numbers, though LLVM 3.7 has no numeric labels. A few
// of the others get quotes, or a name that a fix might choose for a value of its own.
func (b *builder) rename(function string, share int) string {
	names, numbers, previous := map[string]string{}, 0, "a"
	for _, match := range definition.FindAllStringSubmatch(function, -1) {
		switch name := match[1] + match[2]; {
		case b.IntN(100) < share && (match[1] != "" || !b.old):
			names[name] = strconv.Itoa(numbers)
			numbers++
		case b.oneIn(20):
			names[name] = `"` + name + `; x"`
		case b.oneIn(10) && previous != "":
			names[name], previous = previous+"."+pick(b, "gep", "index", "wide", "cast", "0", "i0", "x"), ""
		default:
			previous = name
		}
	}
	return mention.ReplaceAllStringFunc(function, func(text string) string {
		name := strings.TrimPrefix(text, "%")
		return strings.TrimSuffix(text, name) + cmp.Or(names[name], name)
	})
}

// comment ends some lines with a comment, which would swallow code that a fix wrote after it.
func (b *builder) comment(function string) string {
	lines := strings.Split(function, "\n")
	for i, line := range lines {
		if line != "" && b.oneIn(20) {
			lines[i] += " ; note"
		}
	}
	return strings.Join(lines, "\n")
}
