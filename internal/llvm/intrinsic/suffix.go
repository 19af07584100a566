package intrinsic

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/llegal/llegal/ir"
)

var floatSuffixes = map[*ir.Type]string{
	ir.Half: "f16", ir.BFloat: "bf16", ir.Float: "f32", ir.Double: "f64", ir.X86FP80: "f80", ir.FP128: "f128", ir.PPCFP128: "ppcf128",
}

// Suffix spells overloads as they end an intrinsic's name, such as ".p0.v4f32". They must be numbers, opaque pointers or
// vectors of those.
func Suffix(overloads ...*ir.Type) string {
	var text strings.Builder
	for _, t := range overloads {
		text.WriteString(".")
		if t.IsScalable() {
			text.WriteString("nx")
		}
		if t.IsVector() {
			fmt.Fprint(&text, "v", t.Len())
		}
		switch scalar := t.Scalar(); {
		case scalar.IsPointer():
			fmt.Fprint(&text, "p", scalar.AddrSpace())
		case scalar.IsFloat():
			text.WriteString(floatSuffixes[scalar])
		default:
			text.WriteString(scalar.String())
		}
	}
	return text.String()
}

// ReadSuffix is the inverse of [Suffix]. It gives nil if there is a scalable vector, or a type that Suffix does not spell.
func ReadSuffix(suffix string) (overloads []*ir.Type) {
	for word := range strings.SplitSeq(strings.TrimPrefix(suffix, "."), ".") {
		t := readScalar(word)
		if lanes, scalar, isVector := cutNumber(word, "v"); isVector && lanes > 0 && readScalar(scalar) != nil {
			t = ir.VectorOf(lanes, readScalar(scalar))
		}
		if t == nil {
			return nil
		}
		overloads = append(overloads, t)
	}
	return overloads
}

func readScalar(word string) *ir.Type {
	if bits, rest, isInt := cutNumber(word, "i"); isInt && bits > 0 && rest == "" {
		return ir.Int(int(bits))
	}
	if space, rest, isPointer := cutNumber(word, "p"); isPointer && rest == "" {
		return ir.PointerTo(nil, int(space))
	}
	for t, suffix := range floatSuffixes {
		if word == suffix {
			return t
		}
	}
	return nil
}

// cutNumber takes letters and a number from the start of a word.
func cutNumber(word, letters string) (number uint64, rest string, ok bool) {
	digits, ok := strings.CutPrefix(word, letters)
	rest = strings.TrimLeft(digits, "0123456789")
	number, err := strconv.ParseUint(digits[:len(digits)-len(rest)], 10, 23)
	return number, rest, ok && err == nil
}

// startsType reports whether text begins with a type as a suffix spells it.
func startsType(text string) bool {
	word, _, _ := strings.Cut(text, ".")
	for _, letters := range [...]string{"i", "f", "bf", "ppcf", "b", "p", "v", "nxv", "a"} {
		if _, rest, ok := cutNumber(word, letters); ok {
			return rest == "" || letters != "i" && letters != "f" // i8packed is a word
		}
	}
	switch word {
	case "tdx", "tspirv", "triscv", "taarch64", "tamdgcn", "twasm": // target("dx.Buffer") and so on
		return true
	}
	return strings.HasPrefix(word, "s_") || strings.HasPrefix(word, "sl_")
}
