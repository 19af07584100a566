package spirv

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var constantMemset = &analysis.Analyzer{
	ID:       "spirv/constant-memset",
	Severity: analysis.Error,
	Applies:  inKernels,
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "A kernel reaches an `llvm.memset` with a constant byte and length.",
		Detail: "The translator copies from a constant variable of its own, and leaves that out of the entry point's interface. From " +
			"SPIR-V 1.4 that is invalid, and the translator writes 1.4 as soon as the module has an `nsw`, an `nuw` or a " +
			"comparison of pointers. Where the version cannot be told, this is a warning.",
		Fix: "Safe: store a constant array. There is no fix for a volatile call, or for more than 4,096 bytes other than zero.",
		Example: translatorTriple + `
define spir_kernel void @clear(ptr addrspace(1) %rows, i64 %i) {
  %next = add nuw i64 %i, 1
  %row = getelementptr [4 x i32], ptr addrspace(1) %rows, i64 %next
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 4 %row, i8 0, i64 16, i1 false)
  ret void
}

declare void @llvm.memset.p1.i64(ptr addrspace(1), i8, i64, i1)
`,
	},
	Function: checkConstantMemsets,
}

// maxFill bounds the string that a fill with another byte than zero becomes.
const maxFill = 4096

func checkConstantMemsets(pass *analysis.Pass, f *ir.Function) {
	if !model.Uses(pass, backend.Translator) {
		return
	}
	for call := range pass.Instrs(f, ir.Call) {
		if call.NumArgs() != 4 || !intrinsic.Is(call.CalleeName(), "llvm.memset") {
			continue
		}
		fill, fixedFill := call.Arg(1).Uint()
		length, _ := call.Arg(2).Uint()
		if !fixedFill || length == 0 || !model.ReachedByEntries.Of(pass)[f.Name] {
			continue
		}
		site := model.At(call).FailsIn(backend.Translator)
		switch model.TranslatesTo14.Of(pass) {
		case model.No:
			continue
		case model.Maybe:
			site = site.LegalizedBy(backend.Translator)
		}
		d := site.Report(pass, "memset of %d constant bytes at %s: it becomes a copy from a variable that the kernel's interface lacks", length, call.Arg(0))
		if (fill == 0 || length <= maxFill) && call.Arg(3).IsZero() && !pass.TypedPointers() {
			d.Fix("Store an array of bytes", func(e *fixes.Editor) { storeBytes(e, call, byte(fill), length) })
		}
		verdict.Advise(d, "fill the memory in a loop")
	}
}

func storeBytes(e *fixes.Editor, call ir.Instr, fill byte, length uint64) {
	bytes := "zeroinitializer"
	if fill != 0 {
		bytes = `c"` + strings.Repeat(fmt.Sprintf(`\%02X`, fill), int(length)) + `"`
	}
	attr, _ := call.Arg(0).Attrs().Find("align")
	align, _ := attr.Int()
	e.Rewrite(call, ir.Void, "store $T, $T, align $V", fixes.Const(ir.ArrayOf(length, ir.I8), bytes), call.Arg(0), max(align, 1))
	e.KeepAttachments(call)
}
