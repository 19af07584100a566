package expand

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// An access is a masked load, store, gather, scatter, expanding load or compressing store.
type access struct {
	pointer, mask ir.Operand
	// data is what is stored, or what a load gives for a lane that is off.
	data  ir.Operand
	align uint64
	// stores and packed say that it writes, and that the lanes which are on lie side by side.
	stores, packed bool
}

func maskedAccess(name string, call ir.Instr) expansion {
	a := access{stores: call.Type() == ir.Void, packed: name == "masked.expandload" || name == "masked.compressstore"}
	last := call.NumArgs() - 1
	pointer := 0
	a.mask, a.data = call.Arg(last-1), call.Arg(last)
	if a.stores {
		pointer, a.mask, a.data = 1, call.Arg(last), call.Arg(0)
	}
	a.pointer = call.Arg(pointer)
	// Before LLVM 22 the alignment follows the pointer.
	if stated, isArgument := call.Arg(pointer + 1).Uint(); isArgument && call.NumArgs() == 4 {
		a.align = stated
	} else if attr, found := a.pointer.Attrs().Find("align"); found {
		a.align, _ = attr.Int()
	}
	lane := a.data.Type().Elem()
	if !slices.Contains(maskedNames, name) || !lane.IsNumber() || !isUsualWidth(lane.Bits()) || a.mask.Type().Elem() != ir.I1 {
		return expansion{}
	}
	return safe("Access each lane that is on", strings.Repeat("*", call.NumArgs()), a.write)
}

var maskedNames = []string{"masked.load", "masked.store", "masked.gather", "masked.scatter", "masked.expandload", "masked.compressstore"}

// write branches around each lane, whose address may be invalid when it is off.
func (a access) write(x *builder, _ []value) value {
	data, t := x.operand(a.data), a.data.Type().Elem()
	lanes, index := x.lanes(data), x.zero(ir.I32)
	for i, on := range x.lanes(x.pin(x.operand(a.mask))) { // to branch on undef is undefined
		if !a.packed {
			index = x.int(ir.I32, i)
		}
		if a.stores {
			x.when(on, value{}, func() value {
				x.Do("store $T, $T, align $V", lanes[i].Value, a.address(x, i, index).Value, a.alignAt(index))
				return value{}
			})
		} else {
			lanes[i] = x.when(on, lanes[i], func() value {
				return x.emit("loaded", t, "load $V, $T, align $V", t, a.address(x, i, index), a.alignAt(index))
			})
		}
		if a.packed {
			index = x.op("index", ir.Add, index, x.resize(on, 32, ir.ZExt))
		}
	}
	if a.stores {
		return value{}
	}
	return x.vector(data.Type, lanes)
}

func (a access) alignAt(index value) uint64 {
	if a.pointer.Type().IsVector() || index.is(0) {
		return max(1, a.align)
	}
	offset := uint64(a.data.Type().Elem().Bits() / 8)
	if index.number != nil {
		offset *= index.number.Uint64()
	}
	return max(1, min(a.align, offset&-offset))
}

func (a access) address(x *builder, lane int, index value) value {
	pointer := x.operand(a.pointer)
	if pointer.Type.IsVector() {
		return x.pointerLane(pointer, lane)
	} else if index.is(0) {
		return pointer
	}
	return x.emit("at", pointer.Type, "getelementptr $V, $T, $T", a.data.Type().Elem(), pointer, index)
}

// pointerLane repeats a GEP for one lane, so that no vector of pointers need be left.
func (x *builder) pointerLane(pointers value, lane int) value {
	gep := pointers.source.Def()
	if gep.Op() != ir.GetElementPtr {
		return x.lane(pointers, lane)
	}
	var operands []fixes.Value
	for operand := range gep.Operands() {
		v := x.operand(operand)
		if v.Type.IsVector() {
			v = x.lane(v, lane)
		}
		operands = append(operands, v.Value)
	}
	return x.emit("at", pointers.Type.Elem(), "getelementptr $F$V, $V", gep.Flags(), gep.StatedType(), fixes.List(operands...))
}
