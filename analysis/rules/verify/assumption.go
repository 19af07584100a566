package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/llvm/attribute"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// numericAttributes are those that LLVM stores with a number, which an assumption gives as its second operand.
var numericAttributes = []string{
	"alignstack", "allockind", "allocsize", "captures", "dereferenceable_or_null", "memory", "nofpclass", "uwtable", "vscale_range",
}

// checkAssumption checks an operand bundle of llvm.assume.
func checkAssumption(pass *analysis.Pass, in ir.Instr, b ir.Bundle) *fault {
	found := checkAssumedAttribute(pass, b).since(pass, release.Oldest)
	if holds, isLiteral := in.Arg(0).Uint(); in.NumArgs() == 1 && (!isLiteral || holds == 0) {
		found = worst(found, faultf(in.Arg(0).Span(), "llvm.assume with operand bundles must assume true, not %s", in.Arg(0)).since(pass, 22))
	}
	return found
}

func checkAssumedAttribute(pass *analysis.Pass, b ir.Bundle) *fault {
	isPointer := func(i int) *fault { return bundleNeeds(b.Operand(i).Type().IsPointer(), b, i, "a pointer") }
	isInt := func(i int) *fault { return bundleNeeds(b.Operand(i).Type().IsInt(), b, i, "an integer") }
	count := func(wanted int) *fault {
		if b.Len() == wanted {
			return nil
		}
		return wrongOperandCount(b, printable.Plural(wanted, "operand"))
	}
	switch b.Tag {
	case "ignore":
		return nil
	case "separate_storage":
		return worst(count(2), isPointer(0), isPointer(1))
	case "dereferenceable":
		return worst(count(2), isPointer(0).since(pass, 21), isInt(1))
	case "align":
		if b.Len() != 2 && b.Len() != 3 {
			return wrongOperandCount(b, "2 or 3 operands")
		}
		return worst(isPointer(0), isInt(1), isInt(2))
	}
	assumed, isKeyword := attribute.Lookup(b.Tag)
	switch {
	case !isKeyword && (stringValues[b.Tag].allowed != nil || strings.HasPrefix(b.Tag, "denormal-fp-math")): // LLVM lists some with its keywords
		return nil
	case !isKeyword:
		return faultf(b.Span, "the tag of an assumption must be an attribute, and %.40s is none", ir.Quote(b.Tag))
	case slices.Contains(numericAttributes, b.Tag):
		return worst(count(2), bundleNeeds(b.Operand(1).Type().IsInt() && isImmediate(b.Operand(1)), b, 1, "an integer constant").during(pass, release.Oldest, 22))
	case assumed.Parameter != 0:
		return count(1)
	}
	return count(0)
}
