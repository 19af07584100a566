package ir

import (
	"iter"
	"math/big"
	"strconv"
)

// An OperandKind says what form an [Operand] has.
type OperandKind uint8

// The forms of operand.
const (
	NoOperand  OperandKind = iota
	LocalRef               // %x: a parameter, result or block
	GlobalRef              // @x
	IntLiteral             // 7, true
	FloatLiteral
	NullLiteral
	NoneLiteral
	Undef
	Poison
	ZeroInitializer
	StringLiteral // c"text"
	ArrayLiteral
	StructLiteral
	VectorLiteral
	SplatLiteral
	ConstantExpr
	InlineAsm
	MetadataOperand // its elements are the values that it wraps
	BlockAddress    // its elements are the function and a BlockName
	BlockName
	WrappedGlobal // dso_local_equivalent, no_cfi and ptrauth; its elements are what it wraps
)

// An Operand is one place where a value is written.
type Operand struct {
	c *Chunk
	i uint32
}

type operandNode struct {
	typeStart, start, end uint32 // (typeStart)ptr nonnull (start)%p(end)
	typ                   typeID
	ref                   uint32 // a local, or an expression
	user                  uint32 // as Instr.i, or none
	nextUse               uint32
	gap                   uint16 // from the end of the type up to start
	kind                  OperandKind
	inMetadata            bool
}

func (n *operandNode) typeEnd() uint32 { return n.start - uint32(n.gap) }

var zeroOperand = operandNode{ref: none, user: none, nextUse: none}

func (v Operand) node() *operandNode {
	if v.c == nil {
		return &zeroOperand
	}
	return &v.c.operands[v.i]
}

// Valid reports whether v is anything.
func (v Operand) Valid() bool { return v.c != nil }

// Kind is the operand's form.
func (v Operand) Kind() OperandKind { return v.node().kind }

// Type is the type that the text states for the operand, here or earlier in the instruction. A callee has none.
func (v Operand) Type() *Type { return v.c.typeOf(v.node().typ) }

// Span covers the value without its type.
func (v Operand) Span() Span { return v.c.span(v.node().start, v.node().end) }

// TypeSpan covers the type before the value, and is empty if none is written there.
func (v Operand) TypeSpan() Span { return v.c.span(v.node().typeStart, v.node().typeEnd()) }

// FullSpan covers the type, attributes and value.
func (v Operand) FullSpan() Span { return v.c.span(v.node().typeStart, v.node().end) }

// Text is the value as written.
func (v Operand) Text() string { return v.Span().Text() }

// String is the value as written, shortened for use in a message.
func (v Operand) String() string { return shorten(v.Text()) }

// Attrs are the attributes of a call's argument.
func (v Operand) Attrs() Attrs { return v.c.attrsIn(v.node().typeEnd(), v.node().start) }

// InMetadata reports whether the operand is inside metadata, where it is no real use.
func (v Operand) InMetadata() bool { return v.node().inMetadata }

// User is the instruction, constant expression or literal that has v as a direct operand. An initializer has none.
func (v Operand) User() Instr {
	if user := v.node().user; user != none {
		return Instr{v.c, user}
	}
	return Instr{}
}

// Index is v's position among its user's operands.
func (v Operand) Index() int { return int(v.i - v.User().node().first) }

// Local is the value or block that v names. It is the zero Local if the name is undefined.
func (v Operand) Local() Local {
	if n := v.node(); n.kind == LocalRef {
		return v.c.local(n.ref)
	}
	return Local{}
}

// Block is the block that v names.
func (v Operand) Block() Block { return v.Local().Block() }

// Def is the instruction whose result v names, or the constant expression that v is.
func (v Operand) Def() Instr {
	switch n := v.node(); {
	case n.kind == ConstantExpr:
		return Instr{v.c, n.ref | exprBit}
	case n.kind == LocalRef && n.ref != none && v.c.locals[n.ref].kind == resultLocal:
		return Instr{v.c, v.c.locals[n.ref].def}
	}
	return Instr{}
}

// Name is the canonical name of a local, global or block, or "".
func (v Operand) Name() string {
	if n := v.node(); n.kind == LocalRef || n.kind == GlobalRef || n.kind == BlockName {
		return canonicalName(v.c.text[n.start+1 : n.end])
	}
	return ""
}

// GlobalName is the canonical name of the global that v names, or "".
func (v Operand) GlobalName() string {
	n := v.node()
	if n.kind != GlobalRef {
		return ""
	}
	return canonicalName(v.c.text[n.start+1 : n.end])
}

// IsConstant reports whether v is a literal, a constant expression or a global's address.
func (v Operand) IsConstant() bool {
	k := v.Kind()
	return k != NoOperand && k != LocalRef && k != InlineAsm && k != MetadataOperand
}

// IsUndefined reports whether v is undef or poison.
func (v Operand) IsUndefined() bool { return v.Kind() == Undef || v.Kind() == Poison }

// Same reports whether v and w certainly are one value.
func (v Operand) Same(w Operand) bool {
	switch {
	case v.Kind() != w.Kind() || !v.Valid():
		return false
	case v.Kind() == LocalRef:
		return v.Local().Valid() && v.Local() == w.Local()
	case v.Kind() == GlobalRef:
		return v.Name() == w.Name()
	}
	return v.Type() == w.Type() && v.Text() == w.Text()
}

func (v Operand) literal() Instr {
	if n := v.node(); n.kind >= ArrayLiteral && n.ref != none {
		return Instr{v.c, n.ref | exprBit}
	}
	return Instr{}
}

// NumElements counts the operands written inside v.
func (v Operand) NumElements() int { return v.literal().NumOperands() }

// Element is the i'th operand written inside v.
func (v Operand) Element(i int) Operand { return v.literal().Operand(i) }

// Elements yields the operands written directly inside an aggregate, a splat or a constant expression.
func (v Operand) Elements() iter.Seq[Operand] { return v.literal().Operands() }

// Walk calls visit on v and on every operand inside it, outermost first, until visit returns false.
func (v Operand) Walk(visit func(Operand) bool) bool {
	if !visit(v) {
		return false
	}
	for i := range v.NumElements() {
		if !v.Element(i).Walk(visit) {
			return false
		}
	}
	return true
}

// Bytes is the content of a c"..." literal.
func (v Operand) Bytes() string {
	if v.Kind() != StringLiteral {
		return ""
	}
	return firstString(v.Span())
}

// Int is the value of a scalar integer constant, wrapped to its type and read as signed; true is -1.
func (v Operand) Int() (int64, bool) {
	width := v.Type().Bits()
	switch {
	case v.Kind() == ZeroInitializer:
		return 0, v.Type().IsInt()
	case v.Kind() != IntLiteral:
		return 0, false
	}
	n, err := strconv.ParseInt(v.Text(), 10, 64)
	if err != nil {
		exact := v.BigInt()
		if width > 0 && width <= 64 {
			exact.SetInt64(int64(exact.And(exact, new(big.Int).SetUint64(^uint64(0))).Uint64()))
		}
		if !exact.IsInt64() {
			return 0, false
		}
		n = exact.Int64()
	}
	if width > 0 && width < 64 {
		n = n << (64 - width) >> (64 - width)
	}
	return n, true
}

// Uint is the value of a scalar integer constant, wrapped to its type and read as unsigned; true is 1.
func (v Operand) Uint() (uint64, bool) {
	n, ok := v.Int()
	if width := v.Type().Bits(); width > 0 && width < 64 {
		return uint64(n) & (1<<width - 1), ok
	} else if width > 64 && n < 0 {
		return 0, false
	}
	return uint64(n), ok
}

// BigInt is the value of an integer literal as written, and nil for other operands.
func (v Operand) BigInt() *big.Int {
	if v.Kind() != IntLiteral {
		return nil
	}
	n := new(big.Int)
	switch text := v.Text(); text[0] {
	case 't':
		n.SetInt64(1)
	case 'f':
	case 'u', 's':
		if _, ok := n.SetString(text[3:], 16); !ok {
			return new(big.Int)
		} else if text[0] == 's' && n.Sign() != 0 { // its highest set bit is the sign
			n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(n.BitLen())))
		}
	default:
		n.SetString(text, 10)
	}
	return n
}

// IsZero reports whether v is the integer 0, null, zeroinitializer, or a vector of integer zeros.
func (v Operand) IsZero() bool {
	switch v.Kind() {
	case ZeroInitializer, NullLiteral:
		return true
	case SplatLiteral, VectorLiteral:
		for lane := range v.Elements() {
			if !lane.IsZero() {
				return false
			}
		}
		return true
	}
	n, ok := v.Int()
	return ok && n == 0
}
