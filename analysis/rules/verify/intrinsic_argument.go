package verify

import (
	"github.com/llegal/llegal/internal/llvm/datalayout"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// argumentConditions are about the values of literals and the origins of pointers.
var argumentConditions = map[string]condition{
	"bswap": since(release.Oldest, func(c intrinsicCall) *fault {
		if c.Type().Scalar().Bits()%16 == 0 {
			return nil
		}
		return c.bad("needs an even number of bytes, which %s does not have", c.Type().Scalar())
	}),
	"smul.fix smul.fix.sat sdiv.fix sdiv.fix.sat": func(c intrinsicCall) *fault { return c.atMost(2, uint64(c.Type().Scalar().Bits()-1)) },
	"umul.fix umul.fix.sat udiv.fix udiv.fix.sat": func(c intrinsicCall) *fault { return c.atMost(2, uint64(c.Type().Scalar().Bits())) },
	"scmp ucmp": func(c intrinsicCall) *fault {
		if c.Type().Scalar() == ir.I1 {
			return c.bad("gives -1, 0 or 1, so its result needs at least two bits")
		}
		return c.keepsLanes(0)
	},
	"prefetch": func(c intrinsicCall) *fault {
		return worst(c.atMost(1, 1), c.atMost(2, 3), c.atMost(3, 1).since(c.pass, 16))
	},
	setupName: func(c intrinsicCall) *fault {
		return c.literal(0, "a constant", func(int64) bool { return true }) // immarg only in later releases
	},
	"invariant.start": since(release.Oldest, func(c intrinsicCall) *fault {
		return c.literal(0, "a size or -1", func(n int64) bool { return n >= -1 })
	}),
	"memcpy.element.unordered.atomic memmove.element.unordered.atomic": func(c intrinsicCall) *fault { return checkAtomicElements(c, 2) },
	"memset.element.unordered.atomic":                                  func(c intrinsicCall) *fault { return checkAtomicElements(c, 1) },
	"experimental.memset.pattern": func(c intrinsicCall) *fault {
		if t := c.Arg(1).Type(); isSized(t) {
			return nil
		}
		return c.badArg(c.Arg(1), "needs a type with a size")
	},
	"preserve.array.access.index preserve.struct.access.index": since(release.Oldest, needsElementType(0)),

	"lifetime.start lifetime.end": checkLifetimeMarker,
	"stackprotector":              func(c intrinsicCall) *fault { return c.needsAlloca(1) },
	"init.trampoline":             func(c intrinsicCall) *fault { return c.needsFunction(1) },
	"threadlocal.address":         since(19, checkThreadLocal),
	"coro.id":                     checkCoroutineInfo,
	"ptrmask":                     since(18, checkPointerMask),
	"get.dynamic.area.offset":     since(21, checkAreaOffset),
	"thread.pointer":              since(21, checkThreadPointer),
	"reloc.none": func(c intrinsicCall) *fault {
		if kind := c.Arg(0).Metadata().Kind; kind == ir.MetadataString || kind == ir.NoMetadata {
			return nil
		}
		return c.badValue(0, "a metadata string")
	},
}

func needsElementType(i int) condition {
	return func(c intrinsicCall) *fault {
		if c.Arg(i).Attrs().Has("elementtype") {
			return nil
		}
		return c.badArg(c.Arg(i), "needs the type that it points to, as in elementtype(i32)")
	}
}

// checkAtomicElements takes the number of pointers, which come first.
func checkAtomicElements(c intrinsicCall, pointers int) *fault {
	size, isLiteral := c.Arg(3).Uint()
	if isLiteral && !isPowerOfTwo(size) {
		return c.badValue(3, "a power of two")
	}
	for i := range pointers {
		attr, _ := c.Arg(i).Attrs().Find("align")
		if align, _ := attr.Int(); align < size {
			return c.badArg(c.Arg(i), "needs 'align %d' or more, the size of an element", size)
		}
	}
	return nil
}

// checkLifetimeMarker limits only the form without a size, which is new in LLVM 22.
func checkLifetimeMarker(c intrinsicCall) *fault {
	object := c.Arg(0)
	def := object.Def()
	if c.NumArgs() == 1 && intrinsicOf(def) != "structured.alloca" &&
		(def.Valid() && !def.Broken() && def.Op() != ir.Alloca || object.Local().IsParam() || object.Kind() == ir.GlobalRef ||
			object.Kind() == ir.NullLiteral || object.Kind() == ir.Undef) {
		return faultf(object.Span(), "%s takes an alloca, but %s is none", c.known.Name, object)
	}
	return nil
}

func (c intrinsicCall) needsAlloca(i int) *fault {
	if mayComeFrom(c.pass, withoutCasts(c.Arg(i)), ir.Alloca) {
		return nil
	}
	return c.badValue(i, "an alloca")
}

func (c intrinsicCall) needsFunction(i int) *fault {
	if v := withoutCasts(c.Arg(i)); isObscure(c.pass, v) || c.pass.GlobalOf(v).IsFunction() {
		return nil
	}
	return c.badValue(i, "a function")
}

func checkThreadLocal(c intrinsicCall) *fault {
	v := c.Arg(0)
	if v.IsConstant() {
		v = withoutCasts(v) // LLVM may fold them
	}
	if g := c.pass.GlobalOf(v); isObscure(c.pass, v) || g != nil && g.ThreadLocal {
		return nil
	}
	return c.badValue(0, "a thread_local global")
}

// checkCoroutineInfo cannot see the initializer, which may change while the header stays.
func checkCoroutineInfo(c intrinsicCall) *fault {
	v := withoutCasts(c.Arg(3))
	g := c.pass.GlobalOf(v)
	if v.IsZero() || isObscure(c.pass, v) || g.IsVariable() && g.Constant && g.Defined && g.ValueType.IsAggregate() {
		return nil
	}
	return c.badValue(3, "null, or a constant array or struct that this module defines")
}

func checkPointerMask(c intrinsicCall) *fault {
	pointer, mask := c.Arg(0).Type(), c.Arg(1).Type()
	if !pointer.Scalar().IsPointer() {
		return c.badValue(0, "a pointer or a vector of them")
	} else if f := c.keepsLanes(1); f != nil {
		return f
	}
	if isAddressWide(c.pass, pointer, mask) {
		return nil
	}
	return c.badArg(c.Arg(1), "must be as wide as an index into %s, which is i%d", pointer.Scalar(), c.pass.Layout.IndexBits(pointer.AddrSpace()))
}

func checkAreaOffset(c intrinsicCall) *fault {
	space := allocaSpace(c.pass)
	if suitsLayout(c.pass, func(l *ir.Layout) bool { return l.PointerBits(space) == c.Type().Bits() }) {
		return nil
	}
	return c.bad("must return an integer as wide as a pointer to the stack, which is i%d, not %s", c.pass.Layout.PointerBits(space), c.Type())
}

func checkThreadPointer(c intrinsicCall) *fault {
	own := stated.Of(c.pass)
	space := datalayout.GlobalSpace(own.layout)
	if c.Type().AddrSpace() == space || own.layout == "" && c.pass.Target.Triple != "" || c.pass.Partial() {
		return nil
	}
	return c.bad("must return a pointer into address space %d, which has the globals, not %s", space, c.Type())
}
