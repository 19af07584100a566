package narrow

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
)

func (c calculator) divideSigned(op ir.Opcode, x, y number) number {
	dividend, sign := c.magnitude(x)
	divisor, divisorSign := c.magnitude(y)
	unsigned, fits := ir.URem, min(x.fits, y.fits)
	if op == ir.SDiv {
		unsigned, fits, sign = ir.UDiv, x.fits+1, c.As("sign").Xor(sign, divisorSign)
	}
	result := c.extend(c.divide(unsigned, dividend, divisor), c.wordsFor(min(fits, x.bits)), false)
	return newNumber(c.extend(c.negateIf(sign, result), len(x.words), true), x.bits).fitting(fits)
}

// divide is udiv or urem. It may give fewer words than it takes.
func (c calculator) divide(op ir.Opcode, x, y []word.Value) []word.Value {
	count := c.wordsFor(max(active(x), active(y)))
	x, y = c.extend(x, count, false), c.extend(y, count, false)
	exponent, isPower := logarithm(y)
	switch {
	case isPower && op == ir.UDiv:
		return c.shiftBy(ir.LShr, x, exponent)
	case isPower:
		return c.each(count, func(b word.Builder, i int) word.Value { return b.Low(x[i], max(0, exponent-i*c.unit.Bits())) })
	case count == 1 || active(y) <= c.unit.Bits()/2:
		return c.divideShort(op, x, y[0])
	}
	hint := fmt.Sprintf("helper.%s.i%d", op, count*c.unit.Bits())
	name := c.editor.AddGlobal(hint, func(name string) string { return c.divider(name, op, count) })
	var args []fixes.Value
	for _, w := range append(x[:count:count], y...) {
		args = append(args, w.Value)
	}
	t := word.Bundle(count, c.unit)
	result := c.Scatter(c.Emit("words", t, "call $V $V($V)", t, name, fixes.List(args...)))
	return c.each(count, func(_ word.Builder, i int) word.Value { return word.Unknown(result[i]) })
}

// logarithm is the exponent of a literal that is a power of two.
func logarithm(words []word.Value) (int, bool) {
	set := 0
	for _, w := range words {
		n, literal := w.Literal()
		if !literal {
			return 0, false
		}
		set += bits.OnesCount64(n)
	}
	return active(words) - 1, set == 1
}

// divideShort is short division with half a word for a digit, so that a remainder and the next digit fit in a word.
func (c calculator) divideShort(op ir.Opcode, x []word.Value, y word.Value) []word.Value {
	half, last := c.unit.Bits()/2, len(x)-1
	quotient := make([]word.Value, len(x))
	quotient[last] = c.UDiv(x[last], y)
	rest := c.URem(x[last], y)
	for i := last - 1; i >= 0; i-- {
		upper := c.Or(c.Shl(rest, half), c.LShr(x[i], half))
		lower := c.Or(c.Shl(c.URem(upper, y), half), c.Low(x[i], half))
		quotient[i], rest = c.Or(c.Shl(c.UDiv(upper, y), half), c.UDiv(lower, y)), c.URem(lower, y)
	}
	if op == ir.URem {
		return []word.Value{rest}
	}
	return quotient
}

// A listing is the body of a new function.
type listing struct {
	strings.Builder
	uses map[string]int
}

func (l *listing) emit(hint string, t *ir.Type, template string, args ...any) fixes.Value {
	name := "%" + hint
	if l.uses[hint] > 0 {
		name += "." + strconv.Itoa(l.uses[hint])
	}
	l.uses[hint]++
	fmt.Fprintf(&l.Builder, "  %s = %s\n", name, spell(fixes.Format(template, args...)))
	return fixes.Const(t, name)
}

func spell(v fixes.Value) string {
	text, _ := v.Constant()
	return text
}

const dividerText = `define internal %[1]s %[2]s(%[3]s) {
entry:
  br label %%loop

loop:
  %%step = phi i32 [ 0, %%entry ], [ %%step.next, %%loop ]
%[4]s%[5]s  %%step.next = add i32 %%step, 1
  %%more = icmp ult i32 %%step.next, %[6]d
  br i1 %%more, label %%loop, label %%done

done:
%[7]s  ret %[1]s %[8]s
}`

// divider defines a function that divides bit by bit. The dividend moves out of the quotient's words into the remainder,
// which never outgrows the bits that it has taken. The trip count is fixed, so that poison decides no branch.
func (c calculator) divider(name string, op ir.Opcode, count int) string {
	named := func(prefix string) []word.Value {
		return c.each(count, func(_ word.Builder, i int) word.Value {
			return word.Unknown(fixes.Const(c.unit, "%"+prefix+"."+word.Role(i, count)))
		})
	}
	dividend, divisor, quotient, rest := named("dividend"), named("divisor"), named("quotient"), named("rest")
	loop, exit := &listing{uses: map[string]int{}}, &listing{uses: map[string]int{}}
	in := func(l *listing, name string) calculator {
		return calculator{word.New(l.emit, word.Written{}, name), c.editor, c.unit}
	}

	moved := in(loop, "moved")
	both := append(quotient[:count:count], rest...)
	both = moved.each(2*count, func(b word.Builder, i int) word.Value { return b.Field(both, i*c.unit.Bits()-1, c.unit) })
	nextQuotient, nextRest := both[:count], both[count:]
	goes := in(loop, "goes").order("uge", nextRest, divisor)
	nextRest = in(loop, "rest.next").choose(goes, in(loop, "less").subtract(nextRest, divisor), nextRest)
	digit := in(loop, "digit")
	nextQuotient[0] = digit.Or(nextQuotient[0], digit.Resize(goes, c.unit))

	var phis strings.Builder
	params, result := make([]fixes.Value, 2*count), make([]fixes.Value, count)
	for i := range count {
		const phi = "  %s = phi %s [ %s, %%entry ], [ %s, %%loop ]\n"
		fmt.Fprintf(&phis, phi, spell(quotient[i].Value), c.unit, spell(dividend[i].Value), spell(nextQuotient[i].Value))
		fmt.Fprintf(&phis, phi, spell(rest[i].Value), c.unit, "0", spell(nextRest[i].Value))
		params[i], params[count+i], result[i] = dividend[i].Value, divisor[i].Value, nextQuotient[i].Value
		if op == ir.URem {
			result[i] = nextRest[i].Value
		}
	}
	t := word.Bundle(count, c.unit)
	returned := in(exit, "result").Gather(c.editor.Undefined(t), result)
	return fmt.Sprintf(dividerText, t, name, spell(fixes.List(params...)), &phis, loop, count*c.unit.Bits(), exit, spell(returned))
}
