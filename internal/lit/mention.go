package lit

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A patternName is a word in a pattern that may name something in the IR.
type patternName struct {
	ir.Span        // with any quotes, and without the sigil
	name    string // canonical
	sigil   byte   // or 0
	quoted  bool
	isLabel bool // it starts the pattern, and a colon follows
	inRegex bool
}

// namesBlock reports whether the function that the word stands in has a block of its name.
func (word patternName) namesBlock() bool {
	inside := word.Chunk.FunctionAt(word.Start)
	return inside != nil && inside.Lookup(word.name).Block().Valid()
}

func isIRNameByte(c byte) bool { return isWordByte(c) || c == '.' || c == '$' }

// names yields the words of a pattern, and those with a sigil in its regular expressions.
func (d *Directive) names() iter.Seq[patternName] {
	return func(yield func(patternName) bool) {
		first := true
		for kind, piece := range d.Pieces() {
			text := piece.Text()
			for at := 0; at < len(text); at++ {
				word, end := readName(piece, at, kind != Fixed)
				if end == at {
					continue
				}
				word.isLabel = first && word.sigil == 0 && strings.HasPrefix(text[end:], ":")
				if (kind == Fixed || word.sigil != 0) && !continues(d.Pattern, piece.Start+end, kind) && !yield(word) {
					return
				}
				first, at = first && kind != Fixed, end-1
			}
		}
	}
}

// readName reads the name that starts at an offset in a piece. If there is none, it ends at that offset.
func readName(piece ir.Span, at int, inRegex bool) (word patternName, end int) {
	text, start := piece.Text(), at
	if strings.IndexByte("%@$!", text[at]) >= 0 && (text[at] != '$' || !inRegex) {
		word.sigil, start = text[at], at+1
	}
	end = skip(text, start, isIRNameByte)
	word.name, word.inRegex = text[start:end], inRegex
	switch {
	case inRegex:
		end = regexNameEnd(text, start)
		word.name = strings.ReplaceAll(text[start:end], `\`, "")
	case strings.HasPrefix(text[start:], `"`):
		if length := strings.IndexByte(text[start+1:], '"'); length > 0 {
			end = start + length + 2
			word.name, word.quoted = ir.QuoteName(ir.Unquote(text[start:end])), true
		}
	}
	if end == start {
		return word, at
	}
	word.Span = within(piece, start, end)
	return word, end
}

// regexNameEnd takes a dot, with or without a backslash, as part of a name unless it is repeated, as in "%x.*".
func regexNameEnd(text string, start int) int {
	end := start
	for end < len(text) && (isWordByte(text[end]) || text[end] == '.' || strings.HasPrefix(text[end:], `\.`)) {
		end++
	}
	if end < len(text) && strings.IndexByte("*+?", text[end]) >= 0 {
		return start
	}
	return end
}

// continues reports whether a class or a variable goes on with the word that ends at an offset, as in "%x[[N]]".
// "{{.*}}" does not count: it mostly stands for the rest of the line.
func continues(pattern ir.Span, end int, kind PieceKind) bool {
	rest := pattern.Text()[end-pattern.Start:]
	if kind != Fixed {
		return strings.HasPrefix(rest, "[")
	}
	return strings.HasPrefix(rest, "[[") || strings.HasPrefix(rest, "{{[") && !strings.HasPrefix(rest, "{{[[:space:]]")
}

// A Renaming gives a name of the IR another.
type Renaming struct {
	Module *ir.Module
	// Function is that of a local, and nil for any other name.
	Function *ir.Function
	Sigil    byte
	// From and To are canonical.
	From, To string
}

// A Change replaces a span.
type Change struct {
	Span ir.Span
	Text string
}

// Follow gives the changes that keep the directives matching after a renaming: in those about its function for a local,
// and in all of them otherwise. Numbers are left alone, since a tool's output has its own.
func (t *Test) Follow(r Renaming) (changes []Change) {
	if skip(r.From, 0, isDigit) == len(r.From) {
		return nil
	}
	f := follower{Renaming: r, unique: t.isUnique(r), isData: r.Sigil == '@' && t.hasString(r.From)}
	for _, d := range t.descriptions() {
		if !f.concerns(d) || !strings.Contains(strings.ReplaceAll(d.Pattern.Text(), `\.`, "."), strings.Trim(r.From, `"`)) {
			continue
		}
		for word := range d.names() {
			if word.name == r.From && f.means(d.Directive, word) {
				changes = append(changes, Change{word.Span, f.spell(word)})
			}
		}
	}
	return changes
}

// isUnique reports whether nothing else in the file has the name, so that a directive about any function means it.
func (t *Test) isUnique(r Renaming) bool {
	for _, module := range t.File.Modules() {
		if r.Function == nil && module != r.Module && r.Sigil == '@' && module.Global(r.From) != nil {
			return false
		}
		if r.Function != nil && slices.ContainsFunc(module.Functions(), func(f *ir.Function) bool { return f != r.Function && f.Lookup(r.From).Valid() }) {
			return false
		}
	}
	return true
}

// hasString reports whether the code has the name as a string too, as debug info does. Renaming leaves that.
func (t *Test) hasString(name string) bool {
	quoted := `"` + strings.Trim(name, `"`) + `"`
	for chunk, module := range t.chunks() {
		if module == nil || !strings.Contains(chunk.Span().Text(), quoted) {
			continue
		}
		for token := range chunk.Span().Tokens() {
			if token.Kind == ir.TokenString && strings.HasSuffix(token.Text(), quoted) {
				return true
			}
		}
	}
	return false
}

type follower struct {
	Renaming
	unique, isData bool
}

func (f follower) concerns(d description) bool {
	if f.Function == nil {
		return d.module == f.Module || f.unique
	}
	return d.function == f.Function || f.unique && (d.function == nil || namesInSPIRV(d.Pattern.Text()))
}

// namesInSPIRV recognizes the instructions that carry a name of the IR, as llc and as the translator print them.
func namesInSPIRV(pattern string) bool {
	return strings.Contains(pattern, "Name ") || strings.Contains(pattern, "EntryPoint ") || strings.Contains(pattern, "LinkageAttributes ")
}

// callers are the words after which assembly names a function.
var callers = []string{"function", "call", "callq", "calll", "jmp", "bl", "b", "jal", "tail", ".globl", ".type", ".size"}

// means reports whether a word with the right spelling stands for what is renamed. One with no sigil may as well be an
// opcode or a register, so it counts only where assembly or SPIR-V has a name.
func (f follower) means(d *Directive, word patternName) bool {
	pattern := d.Pattern.Text()
	switch {
	case word.sigil != 0:
		return word.sigil == f.Sigil
	case f.Function != nil && (word.isLabel || strings.TrimSpace(pattern) == f.From):
		return f.Function.Lookup(f.From).Block().Valid()
	case f.Function != nil:
		return word.quoted && strings.Contains(pattern, "Name ") && f.Module.Global(f.From) == nil
	case f.Sigil != '@':
		return false
	case word.isLabel:
		return !word.namesBlock()
	case word.quoted:
		return namesInSPIRV(pattern) || !f.isData
	}
	before := strings.TrimRight(pattern[:word.Start-d.Pattern.Start], " \t")
	return d.Suffix == "LABEL" && !strings.Contains(pattern, "@") && !strings.Contains(before, "define") ||
		slices.Contains(callers, before[strings.LastIndexAny(before, " \t")+1:])
}

func (f follower) spell(word patternName) string {
	switch {
	case word.inRegex:
		return regexp.QuoteMeta(f.To)
	case word.quoted && word.sigil == 0 && !word.isLabel:
		return `"` + strings.Trim(f.To, `"`) + `"`
	}
	return f.To
}
