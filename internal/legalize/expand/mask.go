package expand

import (
	"math/big"
	"slices"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// MaskBitcast is the fix for a bitcast from or to a vector of i1. What its users ask of the bits, such as whether any is
// set or how many, is asked of the lanes, so that the integer is made only if something needs it whole.
func MaskBitcast(cast ir.Instr, layout *ir.Layout, target Target) (fixes.Fix, bool) {
	from, to := cast.Operand(0).Type(), cast.Type()
	fix := fixes.Fix{Title: "Work on the lanes", Apply: func(e *fixes.Editor) {
		x := newBuilder(e, cast, target)
		source := x.operand(cast.Operand(0))
		if from.IsInt() && from.Bits() <= 64 {
			x.replace(x.spread(source, to, layout))
		} else if flags := x.unpack(source, layout); to.IsInt() {
			x.rewriteUsers(&number{flags: flags})
		} else {
			x.replace(x.repack(flags, to, layout))
		}
	}}
	return fix, isExpandable(from) && isExpandable(to) && from.Scalar().IsNumber() && to.Scalar().IsNumber()
}

// byRank reorders lanes from the least significant to the most, or back.
func byRank(lanes []value, layout *ir.Layout) []value {
	if layout.BigEndian() {
		slices.Reverse(lanes)
	}
	return lanes
}

// spread tests all the bits of an integer at once.
func (x *builder) spread(v value, mask *ir.Type, layout *ir.Layout) value {
	for def := v.source.Def(); def.Op() == ir.Trunc && def.Operand(0).Type().Bits() <= 64; def = v.source.Def() {
		v = x.operand(def.Operand(0))
		if isUsualWidth(v.bits()) {
			break
		}
	}
	v = x.resize(v, roomFor(v.bits()), ir.ZExt)
	weights := make([]value, mask.Len())
	for i := range weights {
		weights[i] = x.big(v.Type, power(i))
	}
	weights = byRank(weights, layout)
	if v.number != nil {
		for i, weight := range weights {
			weights[i] = x.isSet(x.op("bit", ir.And, v, weight))
		}
		return x.vector(mask, weights)
	}
	return x.isSet(x.op("bits", ir.And, x.splat(v, mask), x.vector(mask.WithScalar(v.Type), weights)))
}

func isUsualWidth(bits int) bool { return bits == 8 || bits == 16 || bits == 32 || bits == 64 }

// unpack is the bits of a value, the least significant first.
func (x *builder) unpack(v value, layout *ir.Layout) (flags []value) {
	for _, lane := range byRank(x.lanes(v), layout) {
		if lane.Type == ir.I1 {
			flags = append(flags, lane)
			continue
		}
		bits := x.toBits(lane)
		for i := range bits.bits() {
			flags = append(flags, x.isSet(x.mask("bit", bits, power(i))))
		}
	}
	return flags
}

func (x *builder) pack(flags []value, t *ir.Type) value {
	if t == ir.I1 {
		return flags[0]
	}
	packed := x.zero(t)
	for i, flag := range flags {
		packed = x.op("bits", ir.Or, packed, x.choose("bit", flag, x.big(t, power(i)), x.zero(t)))
	}
	return packed
}

func (x *builder) repack(flags []value, t *ir.Type, layout *ir.Layout) value {
	var lanes []value
	for group := range slices.Chunk(flags, t.Scalar().Bits()) {
		lanes = append(lanes, x.cast("lane", ir.BitCast, x.pack(group, ir.Int(len(group))), t.Scalar()))
	}
	return x.vector(t, byRank(lanes, layout))
}

// A number is an integer that is made of flags: they are its bits, or else it is a count of them.
type number struct {
	flags []value
	// count is "ctpop", "cttz", "ctlz" or empty.
	count   string
	written map[int]value
}

// inWidth computes the number, in a width that holds it.
func (x *builder) inWidth(n *number, bits int) value {
	if v, done := n.written[bits]; done {
		return v
	}
	t := ir.Int(bits)
	v := x.zero(t)
	switch n.count {
	case "":
		v = x.pack(n.flags, t)
	case "ctpop":
		for _, flag := range n.flags {
			v = x.op("count", ir.Add, v, x.resize(flag, bits, ir.ZExt))
		}
	case "cttz":
		v = x.firstOf(n.flags, t)
	case "ctlz":
		fromTop := slices.Clone(n.flags)
		slices.Reverse(fromTop)
		v = x.firstOf(fromTop, t)
	}
	n.written[bits] = v
	return v
}

// rewriteUsers replaces the uses of the origin, which is the number.
func (x *builder) rewriteUsers(n *number) {
	n.written = map[int]value{}
	needed := false
	for use := range x.origin.Uses() {
		needed = !x.rewriteUser(n, use) || needed
	}
	bits := x.origin.Type().Bits()
	switch {
	case !needed && !x.origin.Function().Headless:
		x.Editor.EraseIfUnused(x.origin)
	case isUsualWidth(bits) || bits == 1 || bits > 64:
		x.replace(x.inWidth(n, bits))
	default:
		x.replace(x.resize(x.inWidth(n, roomFor(bits)), bits, ir.ZExt))
	}
}

// rewriteUser reports whether the user can do without the origin.
func (x *builder) rewriteUser(n *number, use ir.Operand) bool {
	user := use.User()
	if !user.Type().IsInt() {
		return false
	}
	at := newBuilder(x.Editor, user, x.Target)
	constant, bits := uniformNumber(user.Operand(1)), user.Type().Bits()
	count, _ := strings.CutPrefix(intrinsic.Base(user.CalleeName()), "llvm.")
	switch op := user.Op(); {
	case op == ir.ICmp && constant != nil:
		result := x.test(at, n, user.Predicate(), wrap(constant, use.Type().Bits()))
		if result.Valid() {
			at.replace(result)
		}
		return result.Valid()
	case op == ir.ZExt:
		at.replace(x.inWidth(n, bits))
	case n.count == "ctpop" && op == ir.Trunc && bits == 1:
		at.replace(at.joinFlags("odd", ir.Xor, n.flags))
	case n.count == "ctpop" && op == ir.And && constant != nil && constant.Cmp(big.NewInt(1)) == 0:
		at.rewriteUsers(&number{flags: []value{at.joinFlags("odd", ir.Xor, n.flags)}})
	case n.count != "":
		return false
	case op == ir.Trunc:
		at.rewriteUsers(&number{flags: n.flags[:min(bits, len(n.flags))]})
	case op == ir.And && constant != nil, op == ir.Xor && constant != nil, op == ir.Freeze:
		at.rewriteUsers(&number{flags: at.mapFlags(n.flags, constant)})
	case count == "ctpop" || count == "cttz" || count == "ctlz":
		at.rewriteUsers(&number{flags: at.padFlags(n.flags), count: count})
	default:
		return false
	}
	return true
}

// padFlags gives each bit of the origin a flag.
func (x *builder) padFlags(flags []value) []value {
	return slices.Concat(flags, slices.Repeat([]value{x.zero(ir.I1)}, x.origin.Type().Bits()-len(flags)))
}

// mapFlags applies the origin, which works bit by bit, to each flag.
func (x *builder) mapFlags(flags []value, constant *big.Int) []value {
	flags = x.padFlags(flags)
	for i, flag := range flags {
		if x.origin.Op() != ir.Freeze {
			flags[i] = x.op("bit", x.origin.Op(), flag, x.int(ir.I1, int(constant.Bit(i))))
		} else if flag.number == nil {
			flags[i] = x.emit("fr", ir.I1, "freeze $T", flag)
		}
	}
	return flags
}

func (x *builder) joinFlags(suffix string, op ir.Opcode, flags []value) value {
	return combine(flags, func(a, b value) value { return x.op(suffix, op, a, b) })
}

// test compares the number with a constant, at the user. It gives nothing if that takes the number's own type.
func (x *builder) test(at *builder, n *number, predicate string, constant *big.Int) value {
	bits := x.origin.Type().Bits()
	switch {
	case n.count == "" && (predicate == "eq" || predicate == "ne"):
		return at.matchFlags(x.padFlags(n.flags), constant, predicate == "eq")
	case n.count == "" && predicate == "slt" && constant.Sign() == 0:
		return x.padFlags(n.flags)[bits-1]
	case n.count == "" && predicate == "sgt" && constant.Cmp(ones(bits)) == 0:
		return at.not(x.padFlags(n.flags)[bits-1])
	case predicate[0] == 's' || isUsualWidth(bits):
		return value{}
	}
	wide := x.inWidth(n, roomFor(bits))
	return at.compare("holds", predicate, wide, x.big(wide.Type, constant))
}

// matchFlags tests whether the flags are the bits of a constant, or whether they are not.
func (x *builder) matchFlags(flags []value, constant *big.Int, equal bool) value {
	var set, unset []value
	for i, flag := range flags {
		if constant.Bit(i) == 1 {
			set = append(set, flag)
		} else {
			unset = append(unset, flag)
		}
	}
	all := x.joinFlags("all", ir.And, append(set, x.int(ir.I1, 1)))
	stray := x.joinFlags("any", ir.Or, append(unset, x.zero(ir.I1)))
	if equal {
		return x.op("matches", ir.And, all, x.not(stray))
	}
	return x.op("differs", ir.Or, x.not(all), stray)
}
