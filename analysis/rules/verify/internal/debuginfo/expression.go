package debuginfo

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/llvm/release"
)

func op(name string) uint64 { return mdnode.ValueOf("DW_OP_" + name) }

var fragmentOp, entryValueOp, stackValueOp, argOp, swapOp = op("LLVM_fragment"), op("LLVM_entry_value"), op("stack_value"), op("LLVM_arg"), op("swap")

// An operation is one that some release takes in an expression.
type operation struct {
	operands int
	refusers release.Set
}

var operations = func() map[uint64]operation {
	all := map[uint64]operation{}
	for _, group := range []struct {
		operation
		names string
	}{
		{operation{0, 0}, `deref xderef dup over swap plus minus mul div mod and or xor not shl shr shra lit0 push_object_address stack_value
			LLVM_implicit_pointer`},
		{operation{0, until(16)}, "eq ne gt ge lt le"},
		{operation{0, until(21)}, "abs neg rot"},
		{operation{1, 0}, "constu consts plus_uconst deref_size regx LLVM_tag_offset LLVM_entry_value LLVM_arg"},
		{operation{2, 0}, "bregx LLVM_convert LLVM_fragment"},
		{operation{2, until(18)}, "LLVM_extract_bits_sext LLVM_extract_bits_zext"},
	} {
		for _, code := range values("DW_OP_", group.names) {
			all[code] = group.operation
		}
	}
	for i := range uint64(registers) {
		all[mdnode.OpReg0+i], all[mdnode.OpBreg0+i] = operation{}, operation{operands: 1}
	}
	return all
}()

const registers = 32

// elementOf is 0, which is no operation, for an enumerator without a known value.
func elementOf(n metadata.Node, i int) uint64 {
	value, _ := n.At(i).Uint()
	return value
}

func checkExpression(c *checker, n metadata.Node) *fault {
	at := func(i int, format string) *fault {
		return faultf(n.At(i).Span(), format, n.At(i).Decode().Text)
	}
	for i := 0; i < n.Len(); {
		code := elementOf(n, i)
		o, known := operations[code]
		next := i + 1 + o.operands
		switch {
		case !known:
			return at(i, "%s is no operation that a DIExpression can hold")
		case o.refusers != 0 && counts(c.pass, o.refusers):
			return at(i, "%s is no operation that a DIExpression can hold").in(o.refusers)
		case next > n.Len():
			return at(i, "%s lacks an operand")
		case code >= mdnode.OpReg0 && code < mdnode.OpBreg0+registers:
			return nil // LLVM reads no further
		case code == fragmentOp && next < n.Len():
			return at(i, "%s must come last")
		case code == stackValueOp && next < n.Len() && elementOf(n, next) != fragmentOp:
			return at(i, "only a fragment can follow %s")
		case code == swapOp && n.Len() == 1:
			return at(i, "%s needs two values on the stack")
		case code == entryValueOp && (i != afterFirstArg(n) || elementOf(n, i+1) != 1):
			return at(i, "%s must come first, and have the operand 1")
		case code == entryValueOp:
			return nil // likewise
		}
		i = next
	}
	return nil
}

// afterFirstArg passes over a leading "DW_OP_LLVM_arg, 0".
func afterFirstArg(n metadata.Node) int {
	if elementOf(n, 0) == argOp && elementOf(n, 1) == 0 {
		return 2
	}
	return 0
}

// find is the position of an operation from some position on, or -1.
func find(n metadata.Node, code uint64, from int) int {
	if n.Kind() != mdnode.Expression || !slices.ContainsFunc(n.Slots(), func(slot mdnode.Slot) bool { return uint64(slot.Value) == code }) {
		return -1
	}
	for i := from; i < n.Len(); i += 1 + operations[elementOf(n, i)].operands {
		if elementOf(n, i) == code {
			return i
		}
	}
	return -1
}

func isEntryValue(expression metadata.Node) bool {
	start := afterFirstArg(expression)
	return find(expression, entryValueOp, start) == start && find(expression, argOp, start) < 0
}

func checkGlobalFragment(c *checker, n metadata.Node) *fault {
	return checkFragment(c.pass, n.Field(varField), n.Field(exprField))
}

// checkFragment wants a fragment to be a part of its variable, and less than the whole.
func checkFragment(pass *analysis.Pass, variable, expression metadata.Item) *fault {
	n := expression.Node(pass)
	at := find(n, fragmentOp, 0)
	if at < 0 || at+3 != n.Len() {
		return nil
	}
	offset, size := uint32(elementOf(n, at+1)), uint32(elementOf(n, at+2)) // as narrow as LLVM makes them
	whole, sized := sizeOf(pass, variable.Node(pass))
	var found *fault
	switch {
	case whole == 0:
		return nil
	case uint64(offset+size) > whole:
		found = faultf(expression.Span(), "this fragment of %d bits at bit %d lies outside the %d bits of %s", size, offset, whole, describe(variable.Node(pass), variable))
	case uint64(size) == whole:
		found = faultf(expression.Span(), "this fragment is all %d bits of %s, and so must be left out", size, describe(variable.Node(pass), variable))
	default:
		return nil
	}
	return found.see(sized.Span(), "the variable's size is here")
}

// sizeOf is a variable's size in bits and the field that gives it, or 0.
func sizeOf(pass *analysis.Pass, variable metadata.Node) (uint64, metadata.Item) {
	t := variable.Field(typeField).Node(pass)
	for range maxChain {
		size := t.Field(sizeField)
		if bits, _ := size.Uint(); bits != 0 || t.Kind() != mdnode.DerivedType {
			return bits, size
		}
		t = t.Field(baseTypeField).Node(pass)
	}
	return 0, metadata.Item{}
}
