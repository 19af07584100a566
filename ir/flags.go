package ir

import "strings"

// Flags are the keywords that qualify an instruction.
type Flags uint32

// The flags, in the order in which LLVM prints them.
const (
	InBounds Flags = 1 << iota
	NUSW
	NUW
	NSW
	Exact
	Disjoint
	NNeg
	SameSign
	Fast
	Reassoc
	NNaN
	NInf
	NSZ
	ARcp
	Contract
	AFn
	Atomic
	Weak
	Volatile
	Tail
	MustTail
	NoTail
	InAlloca
	SwiftError
	Cleanup
	Elementwise

	// FastMath is all the fast-math flags.
	FastMath = Fast | Reassoc | NNaN | NInf | NSZ | ARcp | Contract | AFn
)

var flagNames = [...]string{
	"inbounds", "nusw", "nuw", "nsw", "exact", "disjoint", "nneg", "samesign",
	"fast", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn",
	"atomic", "weak", "volatile", "tail", "musttail", "notail", "inalloca", "swifterror", "cleanup", "elementwise",
}

// String spells the flags with spaces between them.
func (f Flags) String() string {
	var words []string
	for i, name := range flagNames {
		if f&(1<<i) != 0 {
			words = append(words, name)
		}
	}
	return strings.Join(words, " ")
}

// AllowedFlags are the flags that may follow op's keyword.
func (op Opcode) AllowedFlags() Flags {
	switch op {
	case Add, Sub, Mul, Shl, Trunc:
		return NUW | NSW
	case UDiv, SDiv, LShr, AShr:
		return Exact
	case Or:
		return Disjoint
	case ZExt:
		return NNeg
	case UIToFP:
		return NNeg | FastMath
	case ICmp:
		return SameSign
	case GetElementPtr:
		return InBounds | NUSW | NUW
	case FNeg, FAdd, FSub, FMul, FDiv, FRem, FCmp, FPTrunc, FPExt, SIToFP, Select, Phi, Call:
		return FastMath
	case Load, Store:
		return Atomic | Volatile
	case CmpXchg:
		return Weak | Volatile
	case AtomicRMW:
		return Volatile | Elementwise
	case Alloca:
		return InAlloca | SwiftError
	}
	return 0
}

// An Ordering is the memory ordering of an atomic instruction.
type Ordering uint8

// The orderings.
const (
	NotAtomic Ordering = iota
	Unordered
	Monotonic
	Acquire
	Release
	AcqRel
	SeqCst
)

var orderingNames = [...]string{"", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"}

func (o Ordering) String() string { return orderingNames[o] }

// Suits reports whether an instruction may have the ordering, or with onFailure, whether a cmpxchg that fails may.
func (o Ordering) Suits(op Opcode, onFailure bool) bool {
	switch {
	case onFailure:
		return o != Unordered && o.Suits(Load, false)
	case op == Load:
		return o != Release && o != AcqRel
	case op == Store:
		return o != Acquire && o != AcqRel
	}
	return o != Unordered && (op != Fence || o != Monotonic)
}
