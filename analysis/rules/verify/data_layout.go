package verify

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var dataLayout = &analysis.Analyzer{
	ID:       "verify/data-layout",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A data layout string that LLVM cannot read.",
		Detail: "Alignments are in bits, and must be a power of two bytes. A preferred one is at least the ABI's. A " +
			"specification that starts with an unknown letter may come from a newer LLVM, and is a warning.",
		Example: "target datalayout = \"e-p:64:24\"\n",
	},
	Chunk: func(pass *analysis.Pass, c *ir.Chunk) {
		for _, property := range c.Properties() {
			if property.Key == "datalayout" && property.Value != "" {
				checkDataLayout(pass, property).report(pass)
			}
		}
	},
}

func checkDataLayout(pass *analysis.Pass, property ir.Property) (found *fault) {
	span := property.ValueSpan
	unescaped := len(span.Text()) == len(property.Value)+2
	at := span.Start + 1
	for spec := range strings.SplitSeq(property.Value, "-") {
		if unescaped && spec != "" {
			span.Start, span.End = at, at+len(spec)
		}
		at += len(spec) + 1
		found = worst(found, checkSpecification(pass, span, spec))
	}
	return found
}

func checkSpecification(pass *analysis.Pass, span ir.Span, spec string) *fault {
	named := pass.Target.Toolchain.Named()
	if why := layoutObstacle(spec); why != "" {
		mayBeNewer := why == unknownSpecification && spec[0]|0x20-'a' < 26 && (named == nil || slices.Max(named) > release.Newest)
		return faultf(span, "%.40s in the data layout %s", ir.Quote(spec), why).unless(mayBeNewer, "it may come from a newer LLVM")
	}
	name := layoutConstruct(spec)
	switch {
	case name != "" && named != nil:
		return faultf(span, "the data layout has %.40s", ir.Quote(spec)).asConstruct(pass, name)
	case name == construct.OveralignedByte && reading.Modern(pass):
		return faultf(span, "%.40s in the data layout must align i8 to 8 bits, since LLVM 16", ir.Quote(spec))
	}
	return nil
}

// layoutConstruct names a well-formed specification that only some releases read, and is "" for another.
func layoutConstruct(spec string) string {
	switch parts := strings.Split(spec, ":"); {
	case spec == "ve":
		return construct.LaneAlignedVectors
	case parts[0] == "i8" && parts[1] != "8":
		return construct.OveralignedByte
	case spec[0] == 'p' && strings.Contains(parts[0], "("):
		return construct.NamedLayoutSpace
	case strings.HasPrefix(spec, "pu") || strings.HasPrefix(spec, "pe"):
		return construct.PointerTraits
	}
	return ""
}

const unknownSpecification = "is no specification that LLVM 23 knows"

// layoutObstacle says what is wrong with one specification, or gives "".
func layoutObstacle(spec string) string {
	if spec == "" {
		return "is empty: there is a '-' too many"
	}
	parts := strings.Split(spec[1:], ":")
	switch letter := spec[0]; {
	case letter == 'e' || letter == 'E' || letter == 's' || spec == "ve":
		return ""
	case letter == 'm':
		if len(spec) != 3 || spec[1] != ':' || !strings.Contains("elomxwa", spec[2:]) {
			return "must be m:e, m:l, m:o, m:m, m:x, m:w or m:a"
		}
		return ""
	case strings.HasPrefix(spec, "ni:"):
		return numbersObstacle(parts[1:], 1)
	case letter == 'n':
		return numbersObstacle(parts, 1)
	case letter == 'P' || letter == 'A' || letter == 'G':
		return numbersObstacle(parts[:1], 0)
	case letter == 'S':
		return alignmentsObstacle(parts[:1], true)
	case strings.HasPrefix(spec, "Fi") || strings.HasPrefix(spec, "Fn"):
		return alignmentsObstacle([]string{parts[0][1:]}, true)
	case letter == 'p':
		return pointerObstacle(parts)
	case letter == 'a' && strings.Trim(parts[0], "0") != "":
		return "gives aggregates a size, which they cannot have"
	case letter == 'a':
		return alignmentsObstacle(parts[1:], true)
	case letter == 'i' || letter == 'f' || letter == 'v':
		return cmp.Or(alignmentsObstacle(parts[1:], false), numbersObstacle([]string{"0" + parts[0]}, 0))
	}
	return unknownSpecification
}

func pointerObstacle(parts []string) string {
	space, _, _ := strings.Cut(strings.TrimLeft(parts[0], "abcdefghijklmnopqrstuvwxyz"), "(") // newer versions add flags and a name
	if len(parts) < 2 {
		return "lacks a size"
	}
	return cmp.Or(numbersObstacle([]string{"0" + space}, 0), numbersObstacle(parts[1:2], 1), alignmentsObstacle(parts[2:], false))
}

func numbersObstacle(parts []string, least uint64) string {
	for _, part := range parts {
		if n, err := strconv.ParseUint(part, 10, 24); err != nil || n < least {
			return "needs a number from " + strconv.FormatUint(least, 10) + " to 16777215"
		}
	}
	return ""
}

// alignmentsObstacle checks an ABI alignment and the preferred one that may follow it.
func alignmentsObstacle(parts []string, mayBeZero bool) string {
	if len(parts) == 0 {
		return "lacks an alignment"
	}
	var abi uint64
	for i, part := range parts[:min(len(parts), 2)] {
		bits, err := strconv.ParseUint(part, 10, 19)
		if err != nil || bits%8 != 0 || bits&(bits-1) != 0 || bits == 0 && i == 0 && !mayBeZero {
			return "needs an alignment in bits that is a power of two bytes"
		} else if max(bits, 8) < abi {
			return "prefers an alignment below the ABI's"
		}
		abi = bits
	}
	return ""
}
