// Package rare names constructs that most functions lack. The parser notes those of each chunk, so that a rule about
// one need not look at every call.
package rare

// A Set holds constructs. One on a line with a syntax error may be in it.
type Set uint16

// The constructs.
const (
	Intrinsic       Set = 1 << iota // an operand whose name starts with "llvm."
	InlineAsm                       // as an operand
	Bundle                          // an operand bundle
	MustTail                        // on a call
	CallConvention                  // on a call
	CallSpace                       // addrspace(N) on a call
	SpecialArgument                 // swifterror, inalloca or preallocated, as an attribute or on an alloca
	Atomic                          // an ordering
	StringAttribute                 // written out in the chunk, not reached through #N
)
