package ir

// An Opcode says what an instruction or a constant expression does.
type Opcode uint8

// The opcodes. Bad is a line that could not be parsed, and the opcode of the zero [Instr].
const (
	Bad Opcode = iota

	Ret
	Br
	Switch
	IndirectBr
	Invoke
	CallBr
	Resume
	CatchSwitch
	CatchRet
	CleanupRet
	Unreachable

	Add
	Sub
	Mul
	UDiv
	SDiv
	URem
	SRem
	Shl
	LShr
	AShr
	And
	Or
	Xor
	FAdd
	FSub
	FMul
	FDiv
	FRem

	Trunc
	ZExt
	SExt
	FPTrunc
	FPExt
	FPToUI
	FPToSI
	UIToFP
	SIToFP
	PtrToInt
	PtrToAddr
	IntToPtr
	BitCast
	AddrSpaceCast

	FNeg
	ICmp
	FCmp
	Select
	Freeze
	GetElementPtr
	ExtractElement
	InsertElement
	ShuffleVector
	ExtractValue
	InsertValue

	Phi
	Alloca
	Load
	Store
	Fence
	CmpXchg
	AtomicRMW
	Call
	VAArg
	LandingPad
	CatchPad
	CleanupPad

	// DebugRecord is a #dbg_value line or its kin, which LLVM does not count as an instruction.
	DebugRecord
	// Literal is the user of the operands inside an aggregate, a splat or a metadata operand.
	Literal
)

var opcodeNames = [...]string{
	"<bad>",
	"ret", "br", "switch", "indirectbr", "invoke", "callbr", "resume", "catchswitch", "catchret", "cleanupret", "unreachable",
	"add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor",
	"fadd", "fsub", "fmul", "fdiv", "frem",
	"trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp",
	"ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast",
	"fneg", "icmp", "fcmp", "select", "freeze", "getelementptr",
	"extractelement", "insertelement", "shufflevector", "extractvalue", "insertvalue",
	"phi", "alloca", "load", "store", "fence", "cmpxchg", "atomicrmw", "call", "va_arg", "landingpad", "catchpad", "cleanuppad",
	"<debug record>", "<literal>",
}

func (op Opcode) String() string { return opcodeNames[op] }

// IsTerminator reports whether op ends a block.
func (op Opcode) IsTerminator() bool { return op >= Ret && op <= Unreachable }

// IsBinary reports whether op is an arithmetic or bitwise operation on two operands.
func (op Opcode) IsBinary() bool { return op >= Add && op <= FRem }

// IsFloatArithmetic reports whether op is fneg, fadd, fsub, fmul, fdiv or frem.
func (op Opcode) IsFloatArithmetic() bool { return op >= FAdd && op <= FRem || op == FNeg }

// IsCast reports whether op is written "op value to type".
func (op Opcode) IsCast() bool { return op >= Trunc && op <= AddrSpaceCast }

// IsCall reports whether op is call, invoke or callbr.
func (op Opcode) IsCall() bool { return op == Call || op == Invoke || op == CallBr }

// IsPure reports whether op only computes a value from its operands, so that it may go when it is unused.
func (op Opcode) IsPure() bool { return op >= Add && op <= InsertValue }

// Opcodes lists the real opcodes for which keep is true, as in Opcodes(Opcode.IsCast).
func Opcodes(keep func(Opcode) bool) []Opcode {
	var ops []Opcode
	for op := Ret; op < DebugRecord; op++ {
		if keep(op) {
			ops = append(ops, op)
		}
	}
	return ops
}

type opcodeSet [2]uint64

func (s *opcodeSet) add(op Opcode)      { s[op>>6&1] |= 1 << (op & 63) }
func (s *opcodeSet) has(op Opcode) bool { return s[op>>6&1]&(1<<(op&63)) != 0 }

// An opcodeOctet holds the opcodes of eight instructions, the first in its lowest byte.
type opcodeOctet uint64

const eachByte = 0x0101010101010101

// find sets the top bit of each byte that is one of the opcodes.
func (o opcodeOctet) find(ops []Opcode) uint64 {
	differs := ^uint64(0)
	for _, op := range ops {
		differs &= (uint64(o) ^ uint64(op)*eachByte) + 0x7F*eachByte
	}
	return ^differs & (0x80 * eachByte)
}
