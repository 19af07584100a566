package verify

import (
	"fmt"

	"github.com/llegal/llegal/ir"
)

// vectorConditions are about lanes. LLVM reads several of the experimental names as the later ones.
var vectorConditions = map[string]condition{
	"masked.load":    func(c intrinsicCall) *fault { return checkMaskedAlignment(c, 1, false) },
	"masked.store":   func(c intrinsicCall) *fault { return checkMaskedAlignment(c, 2, false) },
	"masked.gather":  func(c intrinsicCall) *fault { return checkMaskedAlignment(c, 1, true) },
	"masked.scatter": func(c intrinsicCall) *fault { return checkMaskedAlignment(c, 2, true) },

	"vector.insert experimental.vector.insert":   func(c intrinsicCall) *fault { return checkSubvector(c, c.Arg(1).Type(), 2) },
	"vector.extract experimental.vector.extract": func(c intrinsicCall) *fault { return checkSubvector(c, c.Type(), 1) },
	"vector.splice experimental.vector.splice":   during(14, 22, checkSplice),
	"experimental.vp.splice":                     since(21, checkSplice),
	"vector.splice.left":                         during(22, 22, func(c intrinsicCall) *fault { return c.atMost(2, fewestLanes(c)-1) }),
	"vector.splice.right":                        during(22, 22, func(c intrinsicCall) *fault { return c.atMost(2, fewestLanes(c)) }),
	"experimental.vector.match":                  checkMatch,

	"vector.partial.reduce.add vector.partial.reduce.fadd experimental.vector.partial.reduce.add": func(c intrinsicCall) *fault {
		if sum, input := c.Type(), c.Arg(1).Type(); sum.IsVector() && input.Len()%sum.Len() != 0 {
			return c.badArg(c.Arg(1), "must have a multiple of the lanes of %s", sum)
		}
		return nil
	},
	"stepvector experimental.stepvector": func(c intrinsicCall) *fault {
		if lane := c.Type().Elem(); lane.IsInt() && lane.Bits() >= 8 {
			return nil
		}
		return c.bad("gives integers of at least 8 bits, not %s", c.Type())
	},
	"get.active.lane.mask": func(c intrinsicCall) *fault {
		if c.Type().IsVector() && c.Type().Elem() == ir.I1 {
			return nil
		}
		return c.bad("gives a vector of i1, not %s", c.Type())
	},
	"experimental.get.vector.length": func(c intrinsicCall) *fault {
		return c.literal(1, "positive", func(n int64) bool { return n > 0 })
	},

	"matrix.multiply": func(c intrinsicCall) *fault {
		return worst(c.isMatrix(c.Arg(0).Type(), 2, 3), c.isMatrix(c.Arg(1).Type(), 3, 4), c.isMatrix(c.Type(), 2, 4), c.keepsElement(0), c.keepsElement(1))
	},
	"matrix.transpose":          func(c intrinsicCall) *fault { return c.isMatrix(c.Type(), 1, 2) },
	"matrix.column.major.load":  func(c intrinsicCall) *fault { return worst(c.isMatrix(c.Type(), 3, 4), checkStride(c, 1, 3)) },
	"matrix.column.major.store": func(c intrinsicCall) *fault { return worst(c.isMatrix(c.Arg(0).Type(), 4, 5), checkStride(c, 2, 4)) },
}

// keepsLanes checks that an argument has as many lanes as the result, or that neither is a vector.
func (c intrinsicCall) keepsLanes(i int) *fault {
	if t := c.Arg(i).Type(); !sameLanes(t, c.Type()) {
		return c.badArg(c.Arg(i), "must have the lanes of the result, but %s differs from %s", t, c.Type())
	}
	return nil
}

func (c intrinsicCall) keepsElement(i int) *fault {
	if t := c.Arg(i).Type(); differ(t.Elem(), c.Type().Elem()) {
		return c.badArg(c.Arg(i), "must have lanes of %s like the result, not of %s", c.Type().Elem(), t.Elem())
	}
	return nil
}

// checkMaskedAlignment checks the form from before LLVM 22, in which the alignment is an argument.
func checkMaskedAlignment(c intrinsicCall, i int, mayBeZero bool) *fault {
	align, isLiteral := c.Arg(i).Uint()
	if c.NumArgs() != 4 || !isLiteral || isPowerOfTwo(align) || align == 0 && mayBeZero {
		return nil
	}
	return c.badValue(i, "a power of two")
}

func checkSubvector(c intrinsicCall, part *ir.Type, indexArg int) *fault {
	whole, index := c.Arg(0).Type(), c.number(indexArg)
	switch {
	case !sameButForPointees(whole.Elem(), part.Elem()):
		return c.bad("needs one type of lane, but %s differs from %s", part, whole)
	case index%part.Len() != 0:
		return c.badValue(indexArg, fmt.Sprintf("a multiple of %d", part.Len()))
	case whole.IsScalable() == part.IsScalable() && (index >= whole.Len() || index+part.Len() > whole.Len()):
		return c.bad("cannot fit %s at lane %d of %s", part, index, whole)
	}
	return nil
}

// fewestLanes is how many lanes the result has at least, by the caller's vscale_range.
func fewestLanes(c intrinsicCall) uint64 {
	const unknownScale = 1 << 31
	if !hasHeader(c.Function()) || c.pass.Partial() {
		return c.Type().Len() * unknownScale
	}
	attr, _ := c.pass.Attr(c.Function().Attrs(), "vscale_range")
	if bounds := attr.Ints(); len(bounds) > 0 && bounds[0] > 0 {
		return c.Type().Len() * min(bounds[0], unknownScale)
	}
	return c.Type().Len()
}

func checkSplice(c intrinsicCall) *fault {
	lanes := int64(fewestLanes(c))
	return c.literal(2, fmt.Sprintf("from %d to %d", -lanes, lanes-1), func(n int64) bool { return n >= -lanes && n < lanes })
}

func checkMatch(c intrinsicCall) *fault {
	haystack, needles := c.Arg(0).Type(), c.Arg(1).Type()
	switch {
	case !haystack.Elem().IsInt():
		return c.badValue(0, "a vector of integers")
	case needles.IsScalable() || needles.Elem() != haystack.Elem():
		return c.badValue(1, "a vector of "+brief(haystack.Elem())+" of fixed length")
	}
	return nil
}

// isMatrix checks a type against the arguments that count its rows and columns.
func (c intrinsicCall) isMatrix(t *ir.Type, rowsArg, columnsArg int) *fault {
	rows, hasRows := c.Arg(rowsArg).Uint()
	columns, hasColumns := c.Arg(columnsArg).Uint()
	switch {
	case !t.Elem().IsNumber():
		return c.bad("needs a matrix of numbers, not %s", t)
	case hasRows && hasColumns && t.Len() != rows*columns:
		return c.bad("needs %d lanes for a matrix of %d by %d, but %s has %d", rows*columns, rows, columns, t, t.Len())
	}
	return nil
}

func checkStride(c intrinsicCall, strideArg, rowsArg int) *fault {
	if stride, isLiteral := c.Arg(strideArg).Uint(); isLiteral && stride < c.number(rowsArg) {
		return c.badValue(strideArg, fmt.Sprintf("at least %d, the number of rows", c.number(rowsArg)))
	}
	return nil
}
