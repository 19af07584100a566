package metadata

import (
	"iter"
	"sort"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/ir"
)

// A Use is metadata that stands in no node.
type Use struct{ Item }

// Role says what the use is.
func (u Use) Role() mdnode.Role { return mdnode.Role(u.Label) }

// Unwritten is a use of a numbered node that stands nowhere, and so has no span.
func Unwritten(role mdnode.Role, id uint32) Use {
	return Use{Item{Slot: mdnode.Slot{Form: mdnode.Ref, Value: id, Label: uint8(role)}, index: -1}}
}

// Uses are some uses that follow each other in a chunk.
type Uses struct {
	chunk      *ir.Chunk
	first, end int
}

// In finds the uses within a span.
func In(span ir.Span) Uses {
	all := span.Chunk.Outline().Uses
	first := sort.Search(len(all), func(i int) bool { return int(all[i].Start) >= span.Start })
	count := sort.Search(len(all)-first, func(i int) bool { return int(all[first+i].Start) >= span.End })
	return Uses{span.Chunk, first, first + count}
}

// Len counts the uses.
func (l Uses) Len() int { return l.end - l.first }

// At is use i.
func (l Uses) At(i int) Use {
	return Use{Item{l.chunk.Outline().Uses[l.first+i].Slot, Node{chunk: l.chunk}, l.first + i}}
}

// All yields the uses.
func (l Uses) All() iter.Seq[Use] {
	return func(yield func(Use) bool) {
		for i := 0; i < l.Len() && yield(l.At(i)); i++ {
		}
	}
}

// Last is the last use with a role, which on an instruction is the one that counts. It is absent if there is none.
func (l Uses) Last(role mdnode.Role) Use {
	for i := l.end - 1; i >= l.first; i-- {
		if l.chunk.Outline().Uses[i].Role() == role {
			return l.At(i - l.first)
		}
	}
	return Use{Item{index: -1}}
}

// Operands are the leading uses that are an instruction's operands.
func (l Uses) Operands() Uses {
	for l.end > l.first && l.chunk.Outline().Uses[l.end-1].Role() != mdnode.Operand {
		l.end--
	}
	return l
}

// Instrs yields each instruction of a function that has metadata, with its operands and attachments.
func Instrs(f *ir.Function) iter.Seq2[ir.Instr, Uses] {
	return func(yield func(ir.Instr, Uses) bool) {
		body := In(f.BodySpan)
		all := body.chunk.Outline().Uses
		for first, end := body.first, body.first; first < body.end; first = end {
			for end < body.end && all[end].Instr == all[first].Instr {
				end++
			}
			if index := all[first].Instr; index != mdnode.NoInstr && !yield(f.Instr(int(index)), Uses{body.chunk, first, end}) {
				return
			}
		}
	}
}

// Lacking yields the instructions with one of the opcodes that have no attachment of a kind.
func Lacking(f *ir.Function, role mdnode.Role, ops ...ir.Opcode) iter.Seq[ir.Instr] {
	return func(yield func(ir.Instr) bool) {
		body := In(f.BodySpan)
		rest := body.chunk.Outline().Uses[body.first:body.end]
		for in := range f.Instrs(ops...) {
			span := in.Span()
			for len(rest) > 0 && (int(rest[0].Start) < span.Start || rest[0].Role() != role) {
				rest = rest[1:]
			}
			if (len(rest) == 0 || int(rest[0].Start) >= span.End) && !yield(in) {
				return
			}
		}
	}
}

// Entries yields what named metadata lists.
func Entries(pass *analysis.Pass, name string) iter.Seq[Use] {
	return func(yield func(Use) bool) {
		for _, named := range pass.NamedMetadata(name) {
			for entry := range In(named.Span).All() {
				if !yield(entry) {
					return
				}
			}
		}
	}
}

// Flag is the value of the first module flag with a name. It is absent if there is none.
func Flag(pass *analysis.Pass, name string) Item {
	for entry := range Entries(pass, "llvm.module.flags") {
		if flag := entry.Node(pass); flag.Kind() == mdnode.Tuple && flag.At(1).Text() == name {
			return flag.At(2)
		}
	}
	return Item{index: -1}
}
