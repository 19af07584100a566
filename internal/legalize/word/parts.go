package word

import (
	"slices"
	"strconv"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A number of any length is a list of parts, the least significant first.

// Role names part i of count: lo and hi, or w0, w1 and so on.
func Role(i, count int) string {
	if count == 2 {
		return [...]string{"lo", "hi"}[i]
	}
	return "w" + strconv.Itoa(i)
}

// Field is the bits of a number from an offset on, as a t. The number has zeros below and above it.
func (b Builder) Field(parts []Value, offset int, t *ir.Type) Value {
	field, start := Const(t, 0), 0
	for _, part := range parts {
		if start >= offset+t.Bits() {
			break
		}
		if start+part.width() > offset {
			step := b.As("")
			if start <= offset && start+part.width() >= offset+t.Bits() { // it is the whole field
				step = b
			}
			moved := step.Resize(step.LShr(part, max(0, offset-start)), t)
			field = b.Or(field, step.Shl(moved, max(0, start-offset)))
		}
		start += part.width()
	}
	return field
}

// Unpack is the number that a bitcast makes of a vector. Lane 0 is the least significant, unless the layout is big-endian.
func (b Builder) Unpack(layout *ir.Layout, vector ir.Operand) []Value {
	lane := vector.Type().Elem()
	parts := make([]Value, vector.Type().Len())
	for i := range parts {
		if vector.Kind() == ir.VectorLiteral && lane.IsInt() {
			parts[i] = Of(vector.Element(i))
			continue
		}
		v := b.Emit("i"+strconv.Itoa(i), lane, "extractelement $T, i32 $V", vector, i)
		parts[i] = Unknown(b.bitcast(v, ir.Int(lane.Bits())))
	}
	if layout.BigEndian() {
		slices.Reverse(parts)
	}
	return parts
}

// Pack is the vector that a bitcast makes of a number. It fills in an undefined one.
func (b Builder) Pack(layout *ir.Layout, parts []Value, undefined fixes.Value) fixes.Value {
	lane := undefined.Type.Elem()
	lanes := make([]fixes.Value, undefined.Type.Len())
	for i := range lanes {
		lanes[i] = b.bitcast(b.Field(parts, i*lane.Bits(), ir.Int(lane.Bits())).Value, lane)
	}
	if layout.BigEndian() {
		slices.Reverse(lanes)
	}
	return b.Gather(undefined, lanes)
}

func (b Builder) bitcast(v fixes.Value, t *ir.Type) fixes.Value {
	if v.Type == t {
		return v
	}
	return b.Emit("bits", t, "bitcast $T to $V", v, t)
}

// Bundle is the type in which a function returns several values of one type: a vector if every target has it, and else
// an array.
func Bundle(count int, t *ir.Type) *ir.Type {
	if count <= 4 && t.IsNumber() {
		return ir.VectorOf(uint64(count), t)
	}
	return ir.ArrayOf(uint64(count), t)
}

// Gather fills in an undefined vector or array.
func (b Builder) Gather(whole fixes.Value, members []fixes.Value) fixes.Value {
	template := "insertvalue $T, $T, $V"
	if whole.Type.IsVector() {
		template = "insertelement $T, $T, i32 $V"
	}
	for i, member := range members {
		whole = b.Emit("upto"+strconv.Itoa(i), whole.Type, template, whole, member, i)
	}
	return whole
}

// Scatter reads each member of a vector or an array.
func (b Builder) Scatter(whole fixes.Value) []fixes.Value {
	template := "extractvalue $T, $V"
	if whole.Type.IsVector() {
		template = "extractelement $T, i32 $V"
	}
	members := make([]fixes.Value, whole.Type.Len())
	for i := range members {
		members[i] = b.Emit("i"+strconv.Itoa(i), whole.Type.Elem(), template, whole, i)
	}
	return members
}
