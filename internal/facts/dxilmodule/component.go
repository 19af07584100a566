package dxilmodule

// A ComponentType is the type of a signature element's or a typed resource's components.
type ComponentType uint32

// The component types.
const (
	I1 ComponentType = iota + 1
	I16
	U16
	I32
	U32
	I64
	U64
	F16
	F32
	F64
	SNormF16
	UNormF16
	SNormF32
	UNormF32
	SNormF64
	UNormF64
	PackedS8x32
	PackedU8x32
)

var componentTypes = enum("- i1 i16 u16 i32 u32 i64 u64 f16 f32 f64 snorm_f16 unorm_f16 snorm_f32 unorm_f32 snorm_f64 " +
	"unorm_f64 packed_s8x32 packed_u8x32")

func (t ComponentType) String() string { return componentTypes.spell(uint32(t), "type") }

// Bits is the width of a component, or 0 if t is not a type that a signature can have.
func (t ComponentType) Bits() int {
	if t > UNormF64 {
		return 0
	}
	return [...]int{0, 1, 16, 16, 32, 32, 64, 64, 16, 32, 64, 16, 16, 32, 32, 64, 64}[t]
}

// IsFloat reports whether t is a floating-point type, normalized or not.
func (t ComponentType) IsFloat() bool { return t >= F16 && t <= UNormF64 }

// ComponentMask spells a mask of components, as in "xyw". It gives "" if the mask has none, or more than four.
func ComponentMask(mask uint64) (letters string) {
	for i := 0; i < 4 && mask < 16; i++ {
		if mask>>i&1 != 0 {
			letters += "xyzw"[i : i+1]
		}
	}
	return letters
}
