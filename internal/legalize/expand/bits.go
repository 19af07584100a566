package expand

import (
	"math/big"
	"math/bits"

	"github.com/llegal/llegal/ir"
)

// wordBits is the width at which a target is most likely to count and reverse bits.
const wordBits = 32

// funnel shifts one argument by the amount, and fills it from the other. The other moves by the width less the amount,
// which is done in two steps, as a shift by the whole width is poison.
func funnel(shift ir.Opcode) writer {
	return func(x *builder, args []value) value {
		kept, filler, back := args[0], args[1], ir.LShr
		if shift == ir.LShr {
			kept, filler, back = filler, kept, ir.Shl
		}
		t, width := kept.Type, kept.bits()
		var by, rest value
		if bits.OnesCount(uint(width)) == 1 {
			by = x.by("by", ir.And, x.pin(args[2]), width-1)
		} else {
			by = x.by("by", ir.URem, x.pin(args[2]), width)
		}
		switch {
		case by.is(0):
			return kept
		case by.number != nil:
			rest = x.op("rest", ir.Sub, x.int(t, width), by)
		default:
			rest = x.op("rest", ir.Sub, x.int(t, width-1), by)
			filler = x.by("step", back, filler, 1)
		}
		return x.op("funnel", ir.Or, x.op("moved", shift, kept, by), x.op("fill", back, filler, rest))
	}
}

// words cuts an integer into words, the least significant first.
func (x *builder) words(v value) (words []value) {
	if v.bits() > wordBits {
		v = x.pin(v)
	}
	for at := 0; at < v.bits(); at += wordBits {
		words = append(words, x.resize(x.by("word", ir.LShr, v, at), wordBits, ir.ZExt))
	}
	return words
}

func (x *builder) hasForWords(name string, v value) bool {
	return v.bits() != wordBits && x.has(name, withBits(v.Type, wordBits))
}

// stripes has the low half of each group of 2*run bits set.
func stripes(width, run int) *big.Int {
	return new(big.Int).Div(ones(width), new(big.Int).Add(power(run), big.NewInt(1)))
}

// reverseGroups reverses the order of the groups of so many bits, by swapping ever larger neighbours.
func (x *builder) reverseGroups(v value, group int) value {
	width, padded := v.bits(), max(8, 1<<bits.Len(uint(v.bits()-1)))
	v = x.resize(x.pin(v), padded, ir.ZExt)
	for run := group; run < padded; run *= 2 {
		down, up := x.by("down", ir.LShr, v, run), v
		if 2*run < padded {
			down, up = x.mask("high", down, stripes(padded, run)), x.mask("low", up, stripes(padded, run))
		}
		v = x.op("swapped", ir.Or, down, x.by("up", ir.Shl, up, run))
	}
	return x.resize(x.by("aligned", ir.LShr, v, padded-width), width, ir.ZExt)
}

func byteSwap(x *builder, args []value) value { return x.reverseGroups(args[0], 8) }

func bitReverse(x *builder, args []value) value {
	v, width := args[0], args[0].bits()
	if !x.hasForWords("bitreverse", v) {
		return x.reverseGroups(v, 1)
	}
	result := x.zero(v.Type)
	for i, word := range x.words(v) {
		at := width - wordBits*(i+1)
		reversed := x.by("aligned", ir.LShr, x.call("bitreverse", 0, word), max(0, -at))
		result = x.op("reversed", ir.Or, result, x.by("placed", ir.Shl, x.resize(reversed, width, ir.ZExt), max(0, at)))
	}
	return result
}

func population(x *builder, args []value) value {
	v := args[0]
	if v.bits() != wordBits {
		count := x.zero(withBits(v.Type, wordBits))
		for _, word := range x.words(v) {
			count = x.op("count", ir.Add, count, x.intrinsic("ctpop", word))
		}
		return x.resize(count, v.bits(), ir.ZExt)
	}
	v = x.pin(v)
	for run := 1; run < 8; run *= 2 {
		kept := stripes(wordBits, run)
		v = x.op("sums", ir.Add, x.mask("low", v, kept), x.mask("high", x.by("down", ir.LShr, v, run), kept))
	}
	return x.by("count", ir.LShr, x.by("total", ir.Mul, v, 0x01010101), 24)
}

func leadingZeros(x *builder, args []value) value {
	v, width := x.pin(args[0]), args[0].bits()
	if !x.hasForWords("ctlz", v) {
		for run := 1; run < width; run *= 2 {
			v = x.op("smeared", ir.Or, v, x.by("down", ir.LShr, v, run))
		}
		return x.intrinsic("ctpop", x.not(v))
	}
	var count value
	for i, word := range x.words(v) {
		count = x.unlessZero(word, x.by("count", ir.Add, x.call("ctlz", 0, word, x.zero(ir.I1)), width-wordBits*(i+1)), count)
	}
	return x.resize(count, width, ir.ZExt)
}

func trailingZeros(x *builder, args []value) value {
	v, width := x.pin(args[0]), args[0].bits()
	if !x.hasForWords("cttz", v) {
		return x.intrinsic("ctpop", x.op("trailing", ir.And, x.not(v), x.by("less", ir.Add, v, -1)))
	}
	var count value
	words := x.words(v)
	if top := &words[len(words)-1]; width%wordBits != 0 {
		*top = x.op("capped", ir.Or, *top, x.big(top.Type, power(width%wordBits)))
	}
	for i := len(words) - 1; i >= 0; i-- {
		count = x.unlessZero(words[i], x.by("count", ir.Add, x.call("cttz", 0, words[i], x.zero(ir.I1)), wordBits*i), count)
	}
	return x.resize(count, width, ir.ZExt)
}

// unlessZero is a word's own count, unless the word is zero and there is a count of the words beyond it.
func (x *builder) unlessZero(word, own, beyond value) value {
	if !beyond.Valid() {
		return own
	}
	return x.choose("count", x.compare("empty", "eq", word, x.zero(word.Type)), beyond, own)
}

// carrylessProduct multiplies by each bit on its own, which carries nothing.
func carrylessProduct(x *builder, args []value) value {
	a, b, product := x.pin(args[0]), x.pin(args[1]), x.zero(args[0].Type)
	for i := range a.bits() {
		product = x.op("product", ir.Xor, product, x.op("row", ir.Mul, a, x.mask("bit", b, power(i))))
	}
	return product
}

// maskPointer moves the pointer, which keeps it within its object for an optimizer as inttoptr would not.
func maskPointer(x *builder, args []value) value {
	pointer := x.pin(args[0])
	cleared := x.op("cleared", ir.And, x.cast("address", ir.PtrToInt, pointer, args[1].Type), x.not(args[1]))
	return x.emit("masked", pointer.Type, "getelementptr i8, $T, $T", pointer, x.op("back", ir.Sub, x.zero(cleared.Type), cleared))
}
