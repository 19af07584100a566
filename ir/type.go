package ir

import (
	"strconv"
	"strings"
)

// A TypeKind classifies a [Type].
type TypeKind uint8

// The kinds of type. UnknownType is the kind of nil.
const (
	UnknownType TypeKind = iota
	VoidType
	LabelType
	MetadataType
	TokenType
	OpaqueHardwareType // x86_mmx, x86_amx
	IntType
	FloatType
	PointerType
	VectorType
	ArrayType
	StructType
	FunctionType
	TargetType
	ByteType // b8: raw memory, which may hold part of a pointer
)

// A Type is interned: within a module, equal types are the same pointer. A name for anything but a struct is resolved
// while parsing, and a named struct carries its fields. Nil is a type that is unknown because of an error elsewhere.
type Type struct {
	kind   TypeKind
	traits typeTraits
	depth  uint16 // of nesting, as written
	weight uint32 // how many types its spelling holds
	id     typeID
	table  *typeTable
	n      uint64 // bits, length or address space
	elem   *Type
	fields []*Type
	ints   []uint64
	name   string
}

type typeTraits uint16

const (
	traitPacked typeTraits = 1 << iota
	traitVariadic
	traitScalable
	traitOpaque
	traitUndefined // it is, or spells, a name with no definition
	traitRecursive
	traitUnsized
	traitFaulty       // a named struct whose definition, or that of a field, has an error
	traitHoldsSpecial // a named struct with a scalable vector or a target type at any depth
)

// The common types.
var (
	Void       = primitive(VoidType, "void", 0)
	Label      = primitive(LabelType, "label", 0)
	MetadataTy = primitive(MetadataType, "metadata", 0)
	TokenTy    = primitive(TokenType, "token", 0)
	Half       = primitive(FloatType, "half", 16)
	BFloat     = primitive(FloatType, "bfloat", 16)
	Float      = primitive(FloatType, "float", 32)
	Double     = primitive(FloatType, "double", 64)
	X86FP80    = primitive(FloatType, "x86_fp80", 80)
	FP128      = primitive(FloatType, "fp128", 128)
	PPCFP128   = primitive(FloatType, "ppc_fp128", 128)
	X86MMX     = primitive(OpaqueHardwareType, "x86_mmx", 64)
	X86AMX     = primitive(OpaqueHardwareType, "x86_amx", 8192)
	I1         = Int(1)
	I8         = Int(8)
	I16        = Int(16)
	I32        = Int(32)
	I64        = Int(64)
	Ptr        = PointerTo(nil, 0)
)

func primitive(kind TypeKind, name string, bits uint64) *Type {
	return intern(Type{kind: kind, name: name, n: bits})
}

// Int is the integer type of the given width.
func Int(bits int) *Type { return intern(Type{kind: IntType, n: uint64(bits)}) }

// PointerTo is a typed pointer, or with a nil pointee an opaque one.
func PointerTo(pointee *Type, space int) *Type {
	return intern(Type{kind: PointerType, elem: pointee, n: uint64(space)})
}

// ArrayOf is [length x elem].
func ArrayOf(length uint64, elem *Type) *Type {
	return intern(Type{kind: ArrayType, elem: elem, n: length})
}

// VectorOf is <length x elem>.
func VectorOf(length uint64, elem *Type) *Type {
	return intern(Type{kind: VectorType, elem: elem, n: length})
}

// StructOf is a struct with no name.
func StructOf(packed bool, fields ...*Type) *Type {
	return intern(Type{kind: StructType, fields: fields, traits: traitIf(packed, traitPacked)})
}

// functionOf is a function type.
func functionOf(result *Type, variadic bool, params ...*Type) *Type {
	return intern(Type{kind: FunctionType, elem: result, fields: params, traits: traitIf(variadic, traitVariadic)})
}

func traitIf(on bool, trait typeTraits) typeTraits {
	if on {
		return trait
	}
	return 0
}

// Kind classifies the type.
func (t *Type) Kind() TypeKind {
	if t == nil {
		return UnknownType
	}
	return t.kind
}

func (t *Type) has(trait typeTraits) bool { return t != nil && t.traits&trait != 0 }

// IsInt reports whether t is a scalar integer.
func (t *Type) IsInt() bool { return t.Kind() == IntType }

// IsFloat reports whether t is a scalar of any floating-point format.
func (t *Type) IsFloat() bool { return t.Kind() == FloatType }

// ByteBits is the width of a byte type such as b8, and 0 for other types.
func (t *Type) ByteBits() int {
	if t.Kind() == ByteType {
		return int(t.n)
	}
	return 0
}

// IsNumber reports whether t is an integer or floating-point scalar.
func (t *Type) IsNumber() bool { return t.IsInt() || t.IsFloat() }

// IsPointer reports whether t is a scalar pointer.
func (t *Type) IsPointer() bool { return t.Kind() == PointerType }

// IsVector reports whether t is a fixed or scalable vector.
func (t *Type) IsVector() bool { return t.Kind() == VectorType }

// IsArray reports whether t is an array.
func (t *Type) IsArray() bool { return t.Kind() == ArrayType }

// IsStruct reports whether t is a struct, named or not.
func (t *Type) IsStruct() bool { return t.Kind() == StructType }

// IsAggregate reports whether t is an array or a struct.
func (t *Type) IsAggregate() bool { return t.IsArray() || t.IsStruct() }

// IsPacked reports whether t is a packed struct.
func (t *Type) IsPacked() bool { return t.has(traitPacked) }

// IsVariadic reports whether t is a function type that ends in "...".
func (t *Type) IsVariadic() bool { return t.has(traitVariadic) }

// IsScalable reports whether t is a scalable vector.
func (t *Type) IsScalable() bool { return t.has(traitScalable) }

// IsOpaque reports whether t is a named struct without fields.
func (t *Type) IsOpaque() bool { return t.has(traitOpaque) }

// IsRecursive reports whether t is a named struct that contains itself. Such a struct is also opaque.
func (t *Type) IsRecursive() bool { return t.has(traitRecursive) }

// IsUndefined reports whether t is, or spells, a name that the module does not define.
func (t *Type) IsUndefined() bool { return t.has(traitUndefined) }

// IsSized reports whether values of t can be in memory. Target types count as sized.
func (t *Type) IsSized() bool {
	for t.IsArray() {
		t = t.elem
	}
	switch t.Kind() {
	case StructType:
		if t.name != "" {
			return !t.has(traitUnsized | traitOpaque)
		}
		return allSized(t.fields)
	case OpaqueHardwareType, IntType, ByteType, FloatType, PointerType, VectorType, TargetType:
		return true
	}
	return false
}

func allSized(types []*Type) bool {
	for _, t := range types {
		if !t.IsSized() {
			return false
		}
	}
	return true
}

// Bits is the width of an integer or floating-point scalar, and 0 for other types.
func (t *Type) Bits() int {
	if t.IsNumber() {
		return int(t.n)
	}
	return 0
}

// Len counts the elements of an array, the lanes of a vector or the fields of a struct.
func (t *Type) Len() uint64 {
	if t.IsArray() || t.IsVector() {
		return t.n
	} else if t.IsStruct() {
		return uint64(len(t.fields))
	}
	return 0
}

// Elem is the element of an array or vector, and nil for other types.
func (t *Type) Elem() *Type {
	if t.IsArray() || t.IsVector() {
		return t.elem
	}
	return nil
}

// Member is field i of a struct, or the element of an array or vector whatever i is.
func (t *Type) Member(i uint64) *Type {
	if t.IsStruct() && i < uint64(len(t.fields)) {
		return t.fields[i]
	}
	return t.Elem()
}

// Scalar is the lane type of a vector, and t itself otherwise.
func (t *Type) Scalar() *Type {
	if t.IsVector() {
		return t.elem
	}
	return t
}

// WithScalar is a type of t's shape with other lanes: a vector if t is one, else scalar itself.
func (t *Type) WithScalar(scalar *Type) *Type {
	if !t.IsVector() || scalar == nil {
		return scalar
	}
	return intern(Type{kind: VectorType, elem: scalar, n: t.n, traits: t.traits & traitScalable})
}

// Pointee is what a typed pointer points to, and nil for an opaque one.
func (t *Type) Pointee() *Type {
	if t.IsPointer() {
		return t.elem
	}
	return nil
}

// AddrSpace is the address space of a pointer or a vector of pointers, and 0 for other types.
func (t *Type) AddrSpace() int {
	t = t.Scalar()
	if t.IsPointer() {
		return int(t.n)
	}
	return 0
}

// Result is the return type of a function type.
func (t *Type) Result() *Type {
	if t.Kind() == FunctionType {
		return t.elem
	}
	return nil
}

// Fields are the fields of a struct, the parameters of a function type, or the type parameters of a target type.
// The caller must not change them.
func (t *Type) Fields() []*Type {
	if t == nil {
		return nil
	}
	return t.fields
}

// IntParams are the integer parameters of a target type. The caller must not change them.
func (t *Type) IntParams() []uint64 {
	if t == nil {
		return nil
	}
	return t.ints
}

// Name is the canonical name of a named struct, or the unquoted name of a target type.
func (t *Type) Name() string {
	if t.IsStruct() || t.Kind() == TargetType {
		return t.name
	}
	return ""
}

// Find returns the first type within t, t included, for which match is true. It looks into named structs, function
// types and typed pointers' pointees, but not into the parameters of a target type.
func (t *Type) Find(match func(*Type) bool) *Type {
	if t == nil || match(t) {
		return t
	} else if t.elem == nil && t.fields == nil {
		return nil
	}
	var seen map[*Type]bool
	for stack := t.appendParts(make([]*Type, 0, 16)); len(stack) > 0; {
		next := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if match(next) {
			return next
		}
		if next.IsStruct() {
			if seen[next] {
				continue
			} else if seen == nil {
				seen = map[*Type]bool{}
			}
			seen[next] = true
		}
		stack = next.appendParts(stack)
	}
	return nil
}

// appendParts pushes t's direct parts so that the first is popped first.
func (t *Type) appendParts(stack []*Type) []*Type {
	for i := len(t.fields) - 1; i >= 0 && t.kind != TargetType; i-- {
		stack = append(stack, t.fields[i])
	}
	if t.elem != nil {
		stack = append(stack, t.elem)
	}
	return stack
}

// String spells the type as LLVM prints it.
func (t *Type) String() string {
	if t == nil {
		return "<unknown>"
	}
	return t.table.spelling(t)
}

// Body spells the fields of a struct, even a named one.
func (t *Type) Body() string {
	switch {
	case !t.IsStruct():
		return t.String()
	case t.IsOpaque():
		return "opaque"
	}
	body := "{}"
	if len(t.fields) > 0 {
		body = "{ " + strings.Join(spellAll(t.fields), ", ") + " }"
	}
	if t.IsPacked() {
		return "<" + body + ">"
	}
	return body
}

func spellAll(types []*Type) []string {
	parts := make([]string, len(types))
	for i, t := range types {
		parts[i] = t.String()
	}
	return parts
}

func (t *Type) spell() string {
	n := strconv.FormatUint(t.n, 10)
	switch t.kind {
	case IntType:
		return "i" + n
	case ByteType:
		return "b" + n
	case PointerType:
		space := ""
		if t.n != 0 {
			space = " addrspace(" + n + ")"
		}
		if t.elem == nil {
			return "ptr" + space
		}
		return t.elem.String() + space + "*"
	case VectorType:
		if t.IsScalable() {
			n = "vscale x " + n
		}
		return "<" + n + " x " + t.elem.String() + ">"
	case ArrayType:
		return "[" + n + " x " + t.elem.String() + "]"
	case StructType:
		if strings.Contains(t.name, "$") && t.name[0] != '"' {
			return "%" + Quote(t.name) // LLVM reads a bare $ but never prints one
		} else if t.name != "" {
			return "%" + t.name
		}
		return t.Body()
	case FunctionType:
		params := spellAll(t.fields)
		if t.IsVariadic() {
			params = append(params, "...")
		}
		return t.elem.String() + " (" + strings.Join(params, ", ") + ")"
	case TargetType:
		params := append([]string{Quote(t.name)}, spellAll(t.fields)...)
		for _, n := range t.ints {
			params = append(params, strconv.FormatUint(n, 10))
		}
		return "target(" + strings.Join(params, ", ") + ")"
	}
	return t.name
}
