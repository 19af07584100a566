package spirv

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var decorationSupport = &analysis.Analyzer{
	ID:       "spirv/decoration-support",
	Severity: analysis.Error,
	Applies:  inKernels,
	Doc: analysis.Doc{
		Summary: "Metadata asks for a decoration or an execution mode of an extension.",
		Detail: "llc copies `!spirv.ExecutionMode`, `!spirv.Decorations` and annotations such as `\"{6442:0,1}\"` into the " +
			"module. Numbers from 4096 up belong to extensions. llc can declare a few of those extensions, if they are " +
			"enabled. For the rest it writes the number without the capability, and spirv-val refuses the module. llc " +
			"also aborts on a variable in `@llvm.global.annotations`.",
		Example: kernelTriple + `
define spir_kernel void @run() {
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @run, i32 4459, i32 32}
`,
	},
	Function: checkDecoratedInstrs,
	Global:   checkDecoratedVariable,
	Chunk:    checkExecutionModes,
}

// firstVendorNumber starts the range of each enumeration that Khronos hands out to extensions.
const firstVendorNumber = 4096

// An enumeration holds the decorations or execution modes of that range that llc 22 can declare.
type enumeration struct {
	kind  string
	known map[uint64]struct{ name, extension string }
}

var executionModes = enumeration{"execution mode", map[uint64]struct{ name, extension string }{
	4459: {"DenormPreserve", "SPV_KHR_float_controls"},
	4460: {"DenormFlushToZero", "SPV_KHR_float_controls"},
	4461: {"SignedZeroInfNanPreserve", "SPV_KHR_float_controls"},
	4462: {"RoundingModeRTE", "SPV_KHR_float_controls"},
	4463: {"RoundingModeRTZ", "SPV_KHR_float_controls"},
	5620: {"RoundingModeRTPINTEL", "SPV_INTEL_float_controls2"},
	5621: {"RoundingModeRTNINTEL", "SPV_INTEL_float_controls2"},
	5893: {"MaxWorkgroupSizeINTEL", "SPV_INTEL_kernel_attributes"},
	6028: {"FPFastMathDefault", "SPV_KHR_float_controls2"},
}}

var decorations = enumeration{"decoration", map[uint64]struct{ name, extension string }{
	4469: {"NoSignedWrap", "SPV_KHR_no_integer_wrap_decoration"},
	4470: {"NoUnsignedWrap", "SPV_KHR_no_integer_wrap_decoration"},
	5602: {"ReferencedIndirectlyINTEL", extFunctionPointers},
	5607: {"ClobberINTEL", extInlineAssembly},
	5608: {"SideEffectsINTEL", extInlineAssembly},
	5822: {"FunctionRoundingModeINTEL", "SPV_INTEL_float_controls2"},
	5823: {"FunctionDenormModeINTEL", "SPV_INTEL_float_controls2"},
	6080: {"FunctionFloatingPointModeINTEL", "SPV_INTEL_float_controls2"},
	6170: {"FPMaxErrorDecorationINTEL", "SPV_INTEL_fp_max_error"},
	6188: {"HostAccessINTEL", "SPV_INTEL_global_variable_host_access"},
	6190: {"InitModeINTEL", "SPV_INTEL_global_variable_fpga_decorations"},
	6191: {"ImplementInRegisterMapINTEL", "SPV_INTEL_global_variable_fpga_decorations"},
	6442: {"CacheControlLoadINTEL", "SPV_INTEL_cache_controls"},
	6443: {"CacheControlStoreINTEL", "SPV_INTEL_cache_controls"},
}}

// userSemantic is the one decoration of that range that needs nothing.
const userSemantic = 5635

// check reports a number that the target cannot have, and returns whether it did.
func (e enumeration) check(pass *analysis.Pass, where model.Site, number uint64) bool {
	row, known := e.known[number]
	switch {
	case number < firstVendorNumber || number == userSemantic || known && model.Lifted(pass, row.extension):
		return false
	case known:
		d := where.LiftedBy(row.extension).FailsIn(backend.LLC).Report(pass, "the %s %s (%d) is asked for: it is not part of core SPIR-V", e.kind, row.name, number)
		verdict.Advise(d, "take it out")
	default:
		d := where.FailsIn(backend.LLC).Report(pass, "the %s %d is asked for: its capability is never declared", e.kind, number)
		verdict.Advise(d, "take it out, or use the translator")
	}
	return true
}

func checkExecutionModes(pass *analysis.Pass, c *ir.Chunk) {
	for _, named := range c.NamedMetadata() {
		if named.Name != "spirv.ExecutionMode" {
			continue
		}
		seen := map[uint64]bool{}
		for _, entry := range named.Decode().Elements {
			if number, ok := pass.Deref(entry).At(1).Value.Uint(); ok && !seen[number] {
				seen[number] = true
				executionModes.check(pass, model.AtSpan(entry.Span), number)
			}
		}
	}
}

const (
	decorationsKind   = "spirv.Decorations"
	globalAnnotations = "llvm.global.annotations"
)

func checkDecoratedVariable(pass *analysis.Pass, g *ir.Global) {
	if g.Name == globalAnnotations {
		checkGlobalAnnotations(pass, g)
	} else if !g.IsVariable() {
		return
	} else if _, decorated := g.Attachment(decorationsKind); decorated {
		checkAttached(pass, model.AtGlobal(g), g.Attachments())
	}
}

func checkDecoratedInstrs(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		if call.NumArgs() == 5 && intrinsic.Is(call.CalleeName(), "llvm.ptr.annotation") {
			checkAnnotation(pass, call)
		}
	}
	if f.HasInstrWith(decorationsKind) {
		for in := range pass.Instrs(f) {
			checkAttached(pass, model.At(in), in.Attachments())
		}
	}
}

func checkAttached(pass *analysis.Pass, where model.Site, attachments []ir.Attachment) {
	for _, a := range attachments {
		if a.Kind != decorationsKind {
			continue
		}
		for _, entry := range pass.Deref(a.Decode()).Elements {
			if number, ok := pass.Deref(entry).At(0).Value.Uint(); ok && decorations.check(pass, where, number) {
				return
			}
		}
	}
}

// isBareWord reports whether an annotation's argument is neither a number nor quoted.
func isBareWord(arg string) bool {
	return strings.Trim(arg, "0123456789") != "" && !strings.Contains(arg, `"`)
}

func checkGlobalAnnotations(pass *analysis.Pass, list *ir.Global) {
	for entry := range list.Initializer().Elements() {
		annotated := entry.Element(0)
		for annotated.Def().Op().IsCast() {
			annotated = annotated.Element(0)
		}
		if g := pass.GlobalOf(annotated); g.IsVariable() {
			d := model.AtGlobal(list).EvenIfUnused().FailsIn(backend.LLC).Report(pass, "the variable %s is annotated: only a function can be", g).
				See(annotated.Span(), "it is listed here")
			verdict.Advise(d, "attach !spirv.Decorations to the variable instead")
			return
		}
	}
}

// checkAnnotation reads a string such as {5826:"DEFAULT"}{5827:4}.
func checkAnnotation(pass *analysis.Pass, call ir.Instr) {
	text := pass.GlobalOf(address.Root(pass, call.Arg(1)))
	if !text.IsVariable() || !strings.HasPrefix(text.Initializer().Bytes(), "{") {
		return
	}
	var numbers []uint64
	for item := range strings.SplitSeq(text.Initializer().Bytes()[1:], "}{") {
		digits, args, _ := strings.Cut(strings.TrimRight(item, "}\x00"), ":")
		number, err := strconv.ParseUint(digits, 10, 32)
		if err != nil || slices.ContainsFunc(strings.Split(args, ","), isBareWord) {
			return // llc then keeps the whole string as a UserSemantic
		}
		numbers = append(numbers, number)
	}
	for _, number := range numbers {
		if decorations.check(pass, model.At(call).EvenIfUnused(), number) {
			return
		}
	}
}
