package expand

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/undef"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// A value is an operand for new text, with what is known of it.
type value struct {
	fixes.Value
	// number is the unsigned value of an integer constant that is the same in every lane.
	number *big.Int
	// loose says that it may be undef, so that two reads may differ.
	loose bool
	// source is the operand that it stands for, if any.
	source ir.Operand
	// members stand in place of a struct.
	members []value
}

func (v value) bits() int { return v.Type.Scalar().Bits() }

func (v value) is(n int64) bool {
	return v.number != nil && v.number.Cmp(wrap(big.NewInt(n), v.bits())) == 0
}

// A builder writes instructions on scalars and vectors alike. It folds constants and identities, and computes on i1 by
// logic alone.
type builder struct {
	fixes.Builder
	Target
	// origin is the instruction that is replaced, after which new values are named.
	origin ir.Instr
	pinned map[fixes.Value]value
	// held, if not nil, gathers the instructions of a loop until its phis are written.
	held *[]func()
}

func newBuilder(e *fixes.Editor, origin ir.Instr, target Target) *builder {
	return &builder{Builder: e.Before(origin), Target: target, origin: origin, pinned: map[fixes.Value]value{}}
}

func (x *builder) name(suffix string) string { return fixes.Hint(x.origin.Local().Name(), suffix) }

// Emit is that of the editor's builder, unless the instruction is held back.
func (x *builder) Emit(name string, t *ir.Type, template string, args ...any) fixes.Value {
	if x.held == nil {
		return x.Builder.Emit(name, t, template, args...)
	}
	v, at := x.Editor.Reserve(name, t), x.Builder
	*x.held = append(*x.held, func() { at.Define(v, template, args...) })
	return v
}

// emit writes an instruction that is named after the origin.
func (x *builder) emit(suffix string, t *ir.Type, template string, args ...any) value {
	var result value
	for i, arg := range args {
		if v, isValue := arg.(value); isValue {
			args[i], result.loose = v.Value, result.loose || v.loose
		}
	}
	result.Value = x.Emit(x.name(suffix), t, template, args...)
	return result
}

// operand reads an operand of the old text.
func (x *builder) operand(v ir.Operand) value {
	t := v.Type()
	if n := uniformNumber(v); n != nil {
		return x.big(t, n)
	}
	return value{Value: fixes.Of(v), source: v, loose: t != nil && undef.MayBe(v)}
}

func uniformNumber(v ir.Operand) *big.Int {
	switch {
	case !v.Type().Scalar().IsInt():
		return nil
	case v.IsZero():
		return new(big.Int)
	case v.Kind() == ir.IntLiteral:
		return v.BigInt()
	case v.Kind() != ir.SplatLiteral && v.Kind() != ir.VectorLiteral:
		return nil
	}
	first := uniformNumber(v.Element(0))
	for lane := range v.Elements() {
		if n := uniformNumber(lane); first == nil || n == nil || n.Cmp(first) != 0 {
			return nil
		}
	}
	return first
}

// pin makes a value fit to be read more than once.
func (x *builder) pin(v value) value {
	switch {
	case !v.loose:
		return v
	case v.source.IsUndefined():
		return x.zero(v.Type)
	case v.source.Kind() == ir.VectorLiteral || v.source.Kind() == ir.SplatLiteral:
		return x.pinLiteral(v)
	case !x.Freeze:
		return v
	}
	if _, done := x.pinned[v.Value]; !done {
		name := x.name("fr")
		if v.source.Valid() {
			name = fixes.Hint(v.source.Name(), "fr")
		}
		x.pinned[v.Value] = value{Value: x.Emit(name, v.Type, "freeze $T", v.Value)}
	}
	return x.pinned[v.Value]
}

func (x *builder) pinLiteral(v value) value {
	lanes := x.lanes(v)
	for i, lane := range lanes {
		lanes[i] = x.pin(lane)
	}
	return x.vector(v.Type, lanes)
}

func (x *builder) zero(t *ir.Type) value {
	if t.Scalar().IsInt() {
		return x.int(t, 0)
	}
	return value{Value: constant.Zero(t)}
}

func (x *builder) undefined(t *ir.Type) value { return value{Value: x.Editor.Undefined(t)} }

func (x *builder) int(t *ir.Type, n int) value { return x.big(t, big.NewInt(int64(n))) }

func (x *builder) big(t *ir.Type, n *big.Int) value {
	bits := t.Scalar().Bits()
	n = wrap(n, bits)
	switch {
	case n.Sign() == 0:
		return value{Value: constant.Zero(t), number: n}
	case bits == 1:
		return value{Value: constant.Splat(x.Editor, t, "true"), number: n}
	}
	return value{Value: constant.Splat(x.Editor, t, signed(n, bits)), number: n}
}

// intrinsic computes an intrinsic whose result has the type of its first argument: by a call if the target has it, and
// else by its safe expansion if there is one.
func (x *builder) intrinsic(name string, args ...value) value {
	t := args[0].Type
	if how := find(name, t); !x.has(name, t) && how.write != nil && !how.unsafe {
		return how.write(x, args)
	}
	return x.call(name, 0, args...)
}

// call declares and calls an intrinsic whose result has the type of its first argument.
func (x *builder) call(name string, flags ir.Flags, args ...value) value {
	t := args[0].Type
	symbol := "llvm." + name + intrinsic.Suffix(t)
	if name == "powi" || name == "ldexp" {
		symbol += intrinsic.Suffix(args[1].Type)
	}
	params := make([]fixes.Text, len(args))
	for i, arg := range args {
		params[i] = fixes.Format("$V", arg.Type)
	}
	list, _ := fixes.Join(", ", params...).Constant()
	x.Editor.Declare(symbol, fmt.Sprintf("declare %s @%s(%s)", t, symbol, list))
	result := x.emit(name, t, "call $F$V @$V($V)", flags, t, symbol, fixes.List(plain(args)...))
	result.loose = slices.ContainsFunc(args, func(v value) bool { return v.loose })
	return result
}

func plain(values []value) []fixes.Value {
	list := make([]fixes.Value, len(values))
	for i, v := range values {
		list[i] = v.Value
	}
	return list
}

func pair(first, second value) value { return value{members: []value{first, second}} }

// replace makes a value stand for the origin. The members of a struct go straight to those who extract them.
func (x *builder) replace(v value) {
	if v.members == nil && v.Valid() && x.origin.Local().Valid() {
		x.Editor.ReplaceInstr(x.origin, v.Value)
		return
	}
	needsWhole := false
	for use := range x.origin.Uses() {
		if index, extracts := extractedMember(use); extracts {
			x.Editor.ReplaceInstr(use.User(), v.members[index].Value)
		} else {
			needsWhole = true
		}
	}
	if !needsWhole {
		x.Editor.Erase(x.origin)
		return
	}
	whole := x.undefined(x.origin.Type())
	for i, member := range v.members {
		whole = x.emit("part", whole.Type, "insertvalue $T, $T, $V", whole, member, i)
	}
	x.Editor.ReplaceInstr(x.origin, whole.Value)
}

func extractedMember(use ir.Operand) (index uint64, ok bool) {
	if use.User().Op() != ir.ExtractValue {
		return 0, false
	}
	return use.User().Indices()[0].Uint()
}

// wants reports whether a member of the origin's result is read.
func (x *builder) wants(member uint64) bool {
	for use := range x.origin.Uses() {
		if index, extracts := extractedMember(use); !extracts || index == member {
			return true
		}
	}
	return false
}
