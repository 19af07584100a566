package expand

import (
	"fmt"
	"math/bits"
	"strconv"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// lane reads one lane, straight from the constant or the insertelement that gave it where that is near.
func (x *builder) lane(v value, index int) value {
	t := v.Type.Elem()
	if v.number != nil {
		return x.big(t, v.number)
	}
	source := v.source
	for range v.Type.Len() {
		insert := source.Def()
		at, fixed := insert.Operand(2).Uint()
		if insert.Op() != ir.InsertElement || !fixed {
			break
		} else if at == uint64(index) {
			return x.operand(insert.Operand(1))
		}
		source = insert.Operand(0)
	}
	switch source.Kind() {
	case ir.VectorLiteral:
		return x.operand(source.Element(index))
	case ir.SplatLiteral:
		return x.operand(source.Element(0))
	case ir.ZeroInitializer, ir.Undef, ir.Poison:
		return x.zero(t)
	}
	name := x.name("lane" + strconv.Itoa(index))
	if v.source.Valid() {
		name = fixes.Hint(v.source.Name(), "lane"+strconv.Itoa(index))
	}
	return value{Value: x.Emit(name, t, "extractelement $T, i32 $V", v.Value, index), loose: v.loose}
}

// lanes is a scalar alone, or all the lanes of a vector. Those that nothing reads are not written.
func (x *builder) lanes(v value) []value {
	if !v.Type.IsVector() {
		return []value{v}
	}
	lanes := make([]value, v.Type.Len())
	for i := range lanes {
		lanes[i] = x.lane(v, i)
	}
	return lanes
}

// vector is the inverse of lanes. The constant lanes go into the literal that it starts from.
func (x *builder) vector(t *ir.Type, lanes []value) value {
	if !t.IsVector() {
		return lanes[0]
	}
	result, literal := x.undefined(t), make([]fixes.Value, len(lanes))
	anyConstant := false
	for i, lane := range lanes {
		literal[i] = x.Editor.Undefined(t.Elem())
		if _, constant := lane.Constant(); constant {
			literal[i], anyConstant = lane.Value, true
		}
	}
	if anyConstant {
		result.Value = fixes.Format("<$V>", fixes.List(literal...)).As(t)
	}
	for i, lane := range lanes {
		if lane.Value != literal[i] {
			result = x.emit("upto"+strconv.Itoa(i), t, "insertelement $T, $T, i32 $V", result, lane, i)
		}
	}
	return result
}

// splat gives a value the shape of a type, unless it has it.
func (x *builder) splat(v value, shape *ir.Type) value {
	if v.Type.IsVector() || !shape.IsVector() {
		return v
	}
	t := shape.WithScalar(v.Type)
	if v.number != nil {
		return x.big(t, v.number)
	}
	first := x.emit("first", t, "insertelement $T, $T, i32 0", x.undefined(t), v)
	return x.emit("splat", t, "shufflevector $T, $T, $T", first, x.undefined(t), x.zero(withBits(t, 32)))
}

// numbers is a constant vector.
func (x *builder) numbers(t *ir.Type, lane func(int) int) value {
	lanes := make([]value, t.Len())
	for i := range lanes {
		lanes[i] = x.int(t.Elem(), lane(i))
	}
	return x.vector(t, lanes)
}

// shuffle takes each lane of type t from a, or from b if its index lies beyond a. b may be left out.
func (x *builder) shuffle(t *ir.Type, a, b value, index func(int) int) value {
	if !b.Valid() {
		b = x.undefined(a.Type)
	}
	return x.emit("shuffled", t, "shufflevector $T, $T, $T", a, b, x.numbers(withBits(t, 32), index))
}

func (v value) length() int { return int(v.Type.Len()) }

func reverse(x *builder, args []value) value {
	return x.shuffle(args[0].Type, args[0], value{}, func(i int) int { return args[0].length() - 1 - i })
}

// splice takes a window of two vectors in a row. Its offset counts from the end of the first if it is negative, or if
// the splice is to the right.
func splice(toRight bool) writer {
	return func(x *builder, args []value) value {
		start := small(args[2])
		if toRight {
			start = args[0].length() - start
		} else if start < 0 {
			start += args[0].length()
		}
		return x.shuffle(args[0].Type, args[0], args[1], func(i int) int { return start + i })
	}
}

// isSpliceInRange reports whether a splice's window lies within its vectors. Only the undirected one has a signed offset.
func isSpliceInRange(name string, call ir.Instr) bool {
	offset, _ := call.Arg(2).Int()
	lanes := int64(call.Type().Len())
	return offset <= lanes && (offset >= 0 || name == "vector.splice" && offset >= -lanes)
}

func extractVector(x *builder, args []value) value {
	return x.shuffle(x.origin.Type(), args[0], value{}, func(i int) int { return small(args[1]) + i })
}

func insertVector(x *builder, args []value) value {
	result := args[0]
	for i, lane := range x.lanes(args[1]) {
		result = x.emit(fmt.Sprint("upto", i), result.Type, "insertelement $T, $T, i32 $V", result, lane, small(args[2])+i)
	}
	return result
}

func interleave(x *builder, args []value) value {
	return x.shuffle(x.origin.Type(), args[0], args[1], func(i int) int { return i/2 + i%2*args[0].length() })
}

func deinterleave(x *builder, args []value) value {
	t := x.origin.Type().Member(0)
	return pair(x.shuffle(t, args[0], value{}, func(i int) int { return 2 * i }), x.shuffle(t, args[0], value{}, func(i int) int { return 2*i + 1 }))
}

// transpose is of a matrix that is stored by columns.
func transpose(x *builder, args []value) value {
	rows, columns := small(args[1]), small(args[2])
	return x.shuffle(args[0].Type, args[0], value{}, func(i int) int { return i%columns*rows + i/columns })
}

func multiplyMatrices(x *builder, args []value) value {
	left, right, rows, inner := x.lanes(x.pin(args[0])), x.lanes(x.pin(args[1])), small(args[2]), small(args[3])
	step, times, plus := x.op, ir.Mul, ir.Add
	if left[0].Type.IsFloat() {
		step, times, plus = x.arithmetic, ir.FMul, ir.FAdd
	}
	cells, terms := make([]value, x.origin.Type().Len()), make([]value, inner)
	for i := range cells {
		for k := range terms {
			terms[k] = step("term", times, left[k*rows+i%rows], right[i/rows*inner+k])
		}
		cells[i] = combine(terms, func(a, b value) value { return step("sum", plus, a, b) })
	}
	return x.vector(x.origin.Type(), cells)
}

func stepVector(x *builder, _ []value) value {
	return x.numbers(x.origin.Type(), func(i int) int { return i })
}

// activeLanes compares each index with the room that is left, so that no sum can wrap.
func activeLanes(x *builder, args []value) value {
	t := x.origin.Type()
	room := x.resize(x.intrinsic("usub.sat", args[1], args[0]), max(args[0].bits(), 32), ir.ZExt)
	return x.compare("active", "ult", x.numbers(t.WithScalar(room.Type), func(i int) int { return i }), x.splat(x.pin(room), t))
}

// firstOf is the index of the first true flag, or their number.
func (x *builder) firstOf(flags []value, t *ir.Type) value {
	index := x.int(t, len(flags))
	for i := len(flags) - 1; i >= 0; i-- {
		index = x.choose("index", flags[i], x.int(t, i), index)
	}
	return index
}

func firstActive(x *builder, args []value) value {
	return x.firstOf(x.lanes(x.isSet(args[0])), x.origin.Type())
}

func (x *builder) isSet(v value) value { return x.compare("set", "ne", v, x.zero(v.Type)) }

func lastActive(x *builder, args []value) value {
	result := args[2]
	for i, active := range x.lanes(args[1]) {
		result = x.choose("last", active, x.lane(args[0], i), result)
	}
	return result
}

// compress puts each active lane at the count of those before it.
func compress(x *builder, args []value) value {
	result, next := args[2], x.zero(ir.I32)
	for i, active := range x.lanes(x.pin(args[1])) {
		placed := x.emit("placed", result.Type, "insertelement $T, $T, $T", result, x.lane(args[0], i), next)
		result = x.choose("packed", x.splat(active, result.Type), placed, result)
		next = x.op("next", ir.Add, next, x.resize(active, 32, ir.ZExt))
	}
	return result
}

func partialSums(x *builder, args []value) value {
	sum := args[0]
	for start := 0; start < args[1].length(); start += sum.length() {
		sum = x.op("sum", ir.Add, sum, x.shuffle(sum.Type, args[1], value{}, func(i int) int { return start + i }))
	}
	return sum
}

func combine(values []value, step func(a, b value) value) value {
	result := values[0]
	for _, v := range values[1:] {
		result = step(result, v)
	}
	return result
}

func reduceBy(op ir.Opcode) writer {
	return func(x *builder, args []value) value {
		return combine(x.lanes(args[0]), func(a, b value) value { return x.op(op.String(), op, a, b) })
	}
}

func reduceWith(name string) writer {
	return func(x *builder, args []value) value {
		return combine(x.lanes(args[0]), func(a, b value) value { return x.intrinsic(name, a, b) })
	}
}

// reduceReals goes in order, unless reassociation is allowed. Then it folds in halves, as LLVM does.
func reduceReals(op ir.Opcode) writer {
	return func(x *builder, args []value) value {
		step := func(a, b value) value { return x.arithmetic(op.String(), op, a, b) }
		lanes := x.lanes(args[1])
		for x.origin.Has(ir.Reassoc|ir.Fast) && len(lanes) > 1 && bits.OnesCount(uint(len(lanes))) == 1 {
			half := len(lanes) / 2
			for i := range half {
				lanes[i] = step(lanes[i], lanes[half+i])
			}
			lanes = lanes[:half]
		}
		return combine(append([]value{args[0]}, lanes...), step)
	}
}
