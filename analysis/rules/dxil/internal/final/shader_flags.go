package final

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var ShaderFlags = &analysis.Analyzer{
	ID:       "dxil/shader-flags",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Step:     phase.Bookkeeping,
	Doc: analysis.Doc{
		Summary: "The shader flags disagree with what the module uses.",
		Detail: "The validator computes most flags again and needs the same result, so a flag can be wrong by being set as " +
			"well as by being clear. Checked here: doubles (bit 2) and their extensions (6), raw and structured buffers " +
			"(4), 16-bit types (5), MSAD (7), a viewport or render-target index outside a geometry shader's output (9), " +
			"inner coverage (10), a stencil reference (11), wave operations (19), 64-bit integers (20), view ID (21) and " +
			"the two descriptor heaps (30, 31). The other bits are left alone.",
		Fix: "Safe: set or clear the wrong bits, and keep the others.",
		Example: pixelExample(`define void @main() {
  %lane = call i32 @dx.op.waveGetLaneIndex(i32 111)
  ret void
}

declare i32 @dx.op.waveGetLaneIndex(i32)
`),
	},
	Module: inFinalModule(checkShaderFlags),
}

const checkedFlags = dxilmodule.UsesDoubles | dxilmodule.UsesDoubleExtensions | dxilmodule.UsesRawBuffers |
	dxilmodule.UsesLowPrecision | dxilmodule.UsesMSAD | dxilmodule.UsesViewportIndex | dxilmodule.UsesInnerCoverage |
	dxilmodule.UsesStencilRef | dxilmodule.UsesWaveOps | dxilmodule.UsesInt64 | dxilmodule.UsesViewID |
	dxilmodule.UsesResourceHeap | dxilmodule.UsesSamplerHeap

// flagUse has the flags that something needs, and those of which it cannot be told.
type flagUse struct{ needed, unknown dxilmodule.Flags }

func checkShaderFlags(r *shader.NodeReporter, module *dxilmodule.Module) {
	declared, known := module.Flags()
	if !known || !dxilmodule.ProfileOf(r.Pass).Known() {
		return
	}
	use := metadataFlags(module)
	for _, own := range functionFlags.All(r.Pass) {
		use.needed, use.unknown = use.needed|own.needed, use.unknown|own.unknown
	}
	wrong := (declared ^ use.needed) & checkedFlags &^ use.unknown
	if wrong == 0 {
		return
	}
	var faults []string
	if missing := wrong &^ declared; missing != 0 {
		faults = append(faults, fmt.Sprintf("lack %s, which the module uses", missing))
	}
	if surplus := wrong & declared; surplus != 0 {
		faults = append(faults, fmt.Sprintf("have %s, which the module does not use", surplus))
	}
	entry, right := module.Entries[0], int64(declared^wrong)
	r.Report(cmp.Or(entry.Tags.Span, entry.Span), "the shader flags %s: the validator needs them to match", strings.Join(faults, ", and ")).
		Fix(fmt.Sprintf("Set the shader flags to %d", right), func(e *fixes.Editor) { setShaderFlags(e, entry, right) })
}

func setShaderFlags(e *fixes.Editor, entry *dxilmodule.Entry, flags int64) {
	switch value, first := fmt.Sprint("i64 ", flags), entry.Tags.At(0).Span; {
	case entry.FlagsSpan.Valid():
		replaceInNode(e, entry.Tags, entry.FlagsSpan, value)
	case first.Valid():
		replaceInNode(e, entry.Tags, first, "i32 0, "+value+", "+first.Text())
	default:
		e.ReplaceText(entry.At(len(entry.Elements)-1).Span, "$V", e.AddMetadata("!{i32 0, "+value+"}"))
	}
}

func metadataFlags(module *dxilmodule.Module) (use flagUse) {
	for _, list := range module.Resources[:dxilmodule.CBV] {
		if list.Broken {
			use.unknown |= dxilmodule.UsesRawBuffers
		}
		for _, record := range list.Items {
			if record.Kind == dxilmodule.RawBuffer || record.Kind == dxilmodule.StructuredBuffer {
				use.needed |= dxilmodule.UsesRawBuffers
			} else if !record.Kind.Valid() {
				use.unknown |= dxilmodule.UsesRawBuffers
			}
		}
	}
	if !module.Validator.AtLeast(1, 4) { // older validators computed it another way
		use.unknown |= dxilmodule.UsesViewportIndex
	}
	for _, entry := range module.Entries {
		for signature, list := range entry.Signatures[:dxilmodule.PatchConstant] {
			if list.Broken {
				use.unknown |= dxilmodule.UsesViewportIndex | dxilmodule.UsesStencilRef
			}
			for _, element := range list.Items {
				use.needed |= elementFlags(entry.Stage, dxilmodule.Signature(signature), element)
			}
		}
	}
	return use
}

func elementFlags(stage dxilmodule.Stage, signature dxilmodule.Signature, element *dxilmodule.Element) dxilmodule.Flags {
	isIndex := element.Semantic == dxilmodule.ViewportArrayIndex || element.Semantic == dxilmodule.RenderTargetArrayIndex
	switch {
	case !element.IsSystemValue():
	case element.Semantic == dxilmodule.StencilRef:
		return dxilmodule.UsesStencilRef
	case isIndex && stage.In(dxilmodule.Vertex, dxilmodule.Hull, dxilmodule.Domain),
		isIndex && stage == dxilmodule.Geometry && signature == dxilmodule.Input:
		return dxilmodule.UsesViewportIndex
	}
	return 0
}

var functionFlags = &analysis.Fact[flagUse]{Compute: func(pass *analysis.Pass, f *ir.Function) (use flagUse) {
	calls, sound := soundOperations(pass, f)
	if !sound {
		return flagUse{unknown: checkedFlags}
	}
	for in := range f.Instrs() {
		switch op := in.Op(); op {
		case ir.Call, ir.InsertElement, ir.ExtractElement:
		case ir.FDiv, ir.UIToFP, ir.SIToFP, ir.FPToUI, ir.FPToSI:
			use.needed |= withDoubleExtensions(scalarFlags(in))
		default:
			use.needed |= scalarFlags(in)
		}
	}
	for _, call := range calls {
		use.needed |= operationFlags(call.Call)
	}
	return use
}}

func scalarFlags(in ir.Instr) dxilmodule.Flags {
	flags := typeFlags(in.Type())
	for i := range in.NumOperands() {
		flags |= typeFlags(in.Operand(i).Type())
	}
	return flags
}

func typeFlags(t *ir.Type) dxilmodule.Flags {
	switch t {
	case ir.Double:
		return dxilmodule.UsesDoubles
	case ir.Half, ir.I16:
		return dxilmodule.UsesLowPrecision
	case ir.I64:
		return dxilmodule.UsesInt64
	}
	return 0
}

func withDoubleExtensions(flags dxilmodule.Flags) dxilmodule.Flags {
	if flags&dxilmodule.UsesDoubles != 0 {
		flags |= dxilmodule.UsesDoubleExtensions
	}
	return flags
}

func operationFlags(call dxilmodule.Call) dxilmodule.Flags {
	flags := scalarFlags(call.Instr)
	if call.Operation.Wave {
		flags |= dxilmodule.UsesWaveOps
	}
	switch call.Operation.Name {
	case "Fma":
		return withDoubleExtensions(flags)
	case "Msad":
		return flags | dxilmodule.UsesMSAD
	case "InnerCoverage":
		return flags | dxilmodule.UsesInnerCoverage
	case "ViewID":
		return flags | dxilmodule.UsesViewID
	case "CreateHandleFromHeap":
		if call.Named("samplerHeap").IsZero() {
			return flags | dxilmodule.UsesResourceHeap
		}
		return flags | dxilmodule.UsesSamplerHeap
	}
	return flags
}
