// Package construct says which LLVM releases read each part of the language.
//
// The answers are in constructs.txt, which ../generate/constructs writes by trying a small module on every release.
// A construct is named as a message would name it, so a keyword is its own name.
package construct

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// The constructs that code asks about by name.
const (
	Ptr                = "ptr"
	PtrAfterTyped      = "ptr after a typed pointer"
	WrongPointee       = "a wrong pointee"
	WrongCallType      = "a call whose type is not its callee's"
	TargetType         = "a target type"
	TargetTypeLanes    = "a vector of a target type"
	ByteType           = "a byte type"
	HugeInteger        = "an integer type of more than 8388608 bits"
	RecursiveType      = "a struct that contains itself"
	ScalableMember     = "a scalable vector in an array"
	ScalableStructSize = "a struct of scalable vectors in memory"
	NamedAddrSpace     = "an address space given by a letter"
	BlockComment       = "a /* comment */"
	ZeroAlignment      = "align 0"

	Splat          = "splat"
	OwnBitsFloat   = "an f0x literal"
	HexFloat       = "a hexadecimal fraction"
	NamedFloat     = "a named infinity or NaN"
	RoundedDecimal = "a decimal that its type must round"
	WideDecimal    = "a decimal of a type wider than double"
	HugeDecimal    = "a decimal out of the range of double"
	InRangeIndex   = "inrange on an index"
	InRangeBounds  = "inrange with bounds"

	LocalGap            = "a gap in the numbers of a function"
	GlobalGap           = "a gap in the numbers of globals"
	UntypedAlias        = "an alias without its value type"
	ShortConstructor    = "a constructor list without a third field"
	UndeclaredIntrinsic = "an intrinsic without a declaration"
	ModuleAsmOptions    = "module asm with options"
	ModuleAsmLines      = "module asm with several strings"

	EmptyPhi           = "a phi without entries"
	AtomicVectorAccess = "an atomic load or store of a vector"
	AtomicFloatVector  = "atomicrmw on a vector of floats"
	AtomicIntVector    = "atomicrmw on a vector of integers"
	AtomicPointerSwap  = "atomicrmw xchg on a pointer"
	PackedLaneAddress  = "a getelementptr to a lane that is not whole bytes"
	UntypedAsmOperand  = "an indirect asm operand without elementtype"
	LabelConstraint    = "a label constraint"
	UnlistedAsmLabel   = "a callbr destination without a label constraint"

	ResultElementType = "elementtype on a result"
	MemoryAttribute   = "memory"
	ComputedSize      = "a node as a size or an offset"
	UniquedUnit       = "a DICompileUnit that is not distinct"
	UniquedDefinition = "a DISubprogram definition that is not distinct"
	UntypedSubprogram = "a DISubprogram without a type"
	UnnamedVariable   = "a DIGlobalVariable without a name"
	MinimumFlag       = "a module flag with behavior 8"

	LaneAlignedVectors = "ve in a data layout"
	PointerTraits      = "flags on a pointer in a data layout"
	NamedLayoutSpace   = "a named address space in a data layout"
	OveralignedByte    = "an i8 aligned to more than 8 bits"
)

// Constant names a constant expression.
func Constant(op ir.Opcode) string { return "a constant " + op.String() }

// Flag names one flag on an opcode. The fast-math flags count as one.
func Flag(flag ir.Flags, op ir.Opcode, constant bool) string {
	name := flag.String()
	if flag&ir.FastMath != 0 {
		name = "a fast-math flag"
	}
	if constant {
		return name + " on " + Constant(op)
	}
	return name + " on " + op.String()
}

// Field names a label, with its colon, between the parentheses of a metadata node or an attribute.
func Field(label, owner string) string { return label + " in " + owner }

// InMemory names an access to a target type of a family, such as "dx".
func InMemory(family string) string { return "a " + family + " target type in memory" }

// WithArgument names an attribute whose argument is optional, when it has one.
func WithArgument(attribute string) string { return attribute + " with an argument" }

// WithoutType names an attribute such as byval, when it has no type.
func WithoutType(attribute string) string { return attribute + " without a type" }

var enumeratorPrefixes = []string{"DW_TAG_", "DW_ATE_", "DW_CC_", "DW_LANG_", "DW_LNAME_", "DW_OP_", "DIFlag", "DISPFlag"}

// EnumeratorPrefix is the start of a word of debug info, such as DW_TAG_member, of a family that the table has in full.
// It is "" for another word.
func EnumeratorPrefix(word string) string {
	for _, prefix := range enumeratorPrefixes {
		if strings.HasPrefix(word, prefix) {
			return prefix
		}
	}
	return ""
}

//go:embed constructs.txt
var table string

// Table has the releases that read each construct. It is decoded on first use, and must not be changed.
var Table = sync.OnceValue(func() map[string]release.Set {
	readers := make(map[string]release.Set, strings.Count(table, "\n"))
	for line := range strings.Lines(table) {
		if name, releases, ok := strings.Cut(strings.TrimRight(line, "\r\n"), "\t"); ok {
			readers[name] = release.Parse(releases)
		}
	}
	return readers
})

// Readers are the releases that read a construct. One that is not in the table is read by all, unless it is an
// enumerator.
func Readers(name string) release.Set {
	if readers, listed := Table()[name]; listed {
		return readers
	}
	if EnumeratorPrefix(name) != "" {
		return 0
	}
	return release.All
}

// Refusers are those of the releases that cannot read a construct.
func Refusers(name string, releases []int) []int {
	if len(releases) == 0 {
		return nil
	}
	readers := Readers(name)
	if readers == release.All {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(releases), readers.Has)
}

// ReadBy reports whether all the releases read a construct.
func ReadBy(name string, releases []int) bool { return len(Refusers(name, releases)) == 0 }
