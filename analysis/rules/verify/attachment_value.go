package verify

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// The attachments that promise something about a value.

func (a *attached) empty() *fault {
	if arity(a.node) != 0 {
		return a.malformed(a.node.NameSpan(), "must be an empty node")
	}
	return nil
}

func (a *attached) pointerPromise() *fault {
	role, op := a.use.Role(), a.in.Op()
	loadsOnly := role == mdnode.NonNull || role == mdnode.Align
	if !a.in.Type().IsPointer() || op != ir.Load && (op != ir.IntToPtr || loadsOnly) {
		return faultf(a.use.Span(), "%s is for a load of a pointer, not for a %s of %s", role, op, a.in.Type())
	}
	bytes, _ := a.node.At(0).Uint()
	switch {
	case role == mdnode.NonNull:
		return a.empty().since(a.pass, 16)
	case role == mdnode.NoFree:
		return a.empty()
	case !isTuple(a.node, 1, 1) || a.node.At(0).Bits() != 64:
		return a.malformed(a.node.NameSpan(), "must hold one i64")
	case role == mdnode.Align && !a.node.At(0).MayFold() && (bits.OnesCount64(bytes) != 1 || bytes > 1<<32):
		return a.malformed(a.node.At(0).Span(), "must be a power of two of at most 2^32, which %d is not", bytes)
	}
	return nil
}

func (a *attached) accuracy() *fault {
	if t := a.in.Type(); !t.Scalar().IsFloat() {
		found := faultf(a.use.Span(), "!fpmath needs a floating-point result, but this %s gives %s", a.in.Op(), t)
		if t.Find((*ir.Type).IsFloat) != nil {
			return found.during(a.pass, release.Oldest, 22)
		}
		return found
	}
	return errorBoundOnce(a)
}

var errorBoundOnce = once(func(a *attached) *fault {
	value := soleConstant(a.node)
	ulps, ok := value.Float()
	if mayFit := value.Type().IsFloat() && a.node.At(0).MayFold(); !mayFit && (!ok || !(ulps > 0) || math.IsInf(ulps, 0)) {
		return a.malformed(a.node.NameSpan(), "must hold one positive, finite float")
	}
	if value.Type().String() != "float" {
		return a.malformed(a.node.At(0).Span(), "must hold a float, not a %s", value.Type()).since(a.pass, release.Oldest)
	}
	return nil
})

func (a *attached) excludedClasses() *fault {
	const everyClass = 1<<10 - 1
	mask, _ := a.node.At(0).Uint()
	switch {
	case a.in.Type().Find((*ir.Type).IsFloat) == nil:
		return faultf(a.use.Span(), "!nofpclass is for a load of floats, not of %s", a.in.Type())
	case !isTuple(a.node, 1, 1) || a.node.At(0).Bits() != 32 || mask == 0 && !a.node.At(0).MayFold() || mask > everyClass:
		return a.malformed(a.node.NameSpan(), "must hold one i32 from 1 to %d", everyClass)
	}
	return nil
}

func (a *attached) valueRange() *fault {
	t := a.in.Type().Scalar()
	if first := a.node.At(0); isTuple(a.node, 2, anyNumber) && (!t.IsInt() || first.Bits() != t.Bits()) {
		return a.malformed(a.operandSpan(0), "must have bounds of the result's type, %s", brief(t))
	}
	return valueIntervalsOnce(a)
}

var (
	valueIntervalsOnce = once(func(a *attached) *fault { return a.intervals(a.node.At(0).Bits(), false) })
	symbolIntervals    = shared(func(a *attached) *fault { return a.intervals(a.node.At(0).Bits(), true) })
)

func (a *attached) symbolRange(width int) *fault {
	if isTuple(a.node, 2, anyNumber) && a.node.At(0).Bits() != width {
		return a.malformed(a.operandSpan(0), "must have bounds of type i%d", width)
	}
	return symbolIntervals(a)
}

func (a *attached) spaceRange() *fault { return a.intervals(32, false) }

// An interval holds the integers from low up to high, without high. It may wrap around.
type interval struct{ low, high *big.Int }

func (v interval) has(n *big.Int) bool {
	if v.low.Cmp(v.high) < 0 {
		return v.low.Cmp(n) <= 0 && n.Cmp(v.high) < 0
	}
	return v.low.Cmp(n) <= 0 || n.Cmp(v.high) < 0
}

func (v interval) meets(w interval) bool {
	return v.has(w.low) || w.has(v.low) || v.high.Cmp(w.low) == 0 || w.high.Cmp(v.low) == 0
}

// signedValue is an integer constant, wrapped to its type.
func signedValue(item metadata.Item) *big.Int {
	if n, ok := item.Int(); ok {
		return big.NewInt(n)
	}
	half := new(big.Int).Lsh(big.NewInt(1), uint(item.Bits()-1))
	n := new(big.Int).Add(item.Constant().BigInt(), half)
	return n.Sub(n.Mod(n, new(big.Int).Lsh(half, 1)), half)
}

// intervals checks pairs of bounds of a width. Two bounds of -1 stand for every value.
func (a *attached) intervals(width int, mayBeFull bool) *fault {
	if !isTuple(a.node, 2, anyNumber) || a.node.Len()%2 != 0 {
		return a.malformed(a.node.NameSpan(), "must list pairs of bounds")
	}
	if odd, found := firstNot(a.node, 0, func(bound metadata.Item) bool { return bound.Bits() == width && width > 0 }); found {
		return a.malformed(odd.Span(), "must have bounds of type i%d", width)
	}
	if _, found := firstNot(a.node, 0, func(bound metadata.Item) bool { return !bound.MayFold() }); found {
		return nil
	}
	var first, last interval
	for i := 0; i < a.node.Len(); i += 2 {
		at := a.node.At(i)
		v := interval{signedValue(at), signedValue(a.node.At(i + 1))}
		switch {
		case v.low.Cmp(v.high) == 0 && (!mayBeFull || v.low.Cmp(big.NewInt(-1)) != 0):
			return a.malformed(at.Span(), "has two equal bounds, which is an empty range")
		case i == 0:
			first = v
		case v.meets(last) || i == a.node.Len()-2 && v.meets(first):
			return a.malformed(at.Span(), "has two intervals that overlap or touch")
		case v.low.Cmp(last.low) <= 0:
			return a.malformed(at.Span(), "must list its intervals in signed order")
		}
		last = v
	}
	return nil
}

func (a *attached) captured() *fault {
	if stored := a.in.Operand(0); known(stored.Type()) && !stored.Type().IsPointer() {
		return faultf(a.use.Span(), "!captures is for a store of a pointer, but %s is %s", stored, stored.Type())
	}
	return capturedComponents(a)
}

var capturedComponents = shared(func(a *attached) *fault {
	components := []string{"address", "address_is_null", "provenance", "read_provenance"}
	return a.listOf(a.node, 1, `"address", "address_is_null", "provenance" or "read_provenance"`, func(item metadata.Item) bool {
		return slices.Contains(components, item.Text())
	})
})
