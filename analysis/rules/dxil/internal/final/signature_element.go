package final

import (
	"cmp"
	"fmt"
	"math"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
)

var SignatureElement = &analysis.Analyzer{
	ID:       "dxil/signature-element",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "A signature element does not fit its semantic or its stage.",
		Detail: "Each system value is allowed in some signatures only, and fixes its element's type, width, rows and " +
			"semantic index. `SV_Target` lies at column 0 of the row of its index; depth, coverage and the like have no " +
			"row. Integers cannot be interpolated, and vertex inputs, pixel outputs and patch constants have no " +
			"interpolation mode. Only a geometry shader's outputs have a stream.",
		Example: shaderExample("ps", emptyMain, `!2 = !{void ()* @main, !"main", !{null, !{!3}, null}, null, null}
!3 = !{i32 0, !"SV_Target", i8 9, i8 16, !{i32 1}, i8 0, i32 1, i8 4, i32 0, i8 0, null}
`),
	},
	Module: inFinalModule(checkSignatureElement),
}

const (
	maxRenderTargets  = 8
	maxSemanticLength = 64
)

func checkSignatureElement(r *shader.NodeReporter, module *dxilmodule.Module) {
	for _, entry := range module.Entries {
		for signature, list := range entry.Signatures {
			for _, element := range list.Items {
				if fault := elementFault(entry, dxilmodule.Signature(signature), element); fault != "" {
					r.Once(element.Span, fmt.Sprintf("the %s element %s %s: the validator refuses it", dxilmodule.Signature(signature), semanticOf(element), fault))
				}
			}
		}
	}
}

func elementFault(entry *dxilmodule.Entry, signature dxilmodule.Signature, e *dxilmodule.Element) string {
	streams := uint32(1)
	if entry.Stage == dxilmodule.Geometry && signature == dxilmodule.Output {
		streams = maxStreams
	}
	switch {
	case e.Role == dxilmodule.UnknownRole:
		return ""
	case e.Role == dxilmodule.Forbidden:
		return fmt.Sprintf("is of kind %s, which the %s stage cannot have there", e.Semantic, entry.Stage)
	case e.Name == "" || len(e.Name) > maxSemanticLength:
		return fmt.Sprintf("must have a name of 1 to %d characters", maxSemanticLength)
	case e.Type.Bits() == 0:
		return fmt.Sprintf("has components of %s, which no signature can have", e.Type)
	case e.Stream >= streams:
		return fmt.Sprintf("is in stream %d, but the last here is %d", e.Stream, streams-1)
	case uint64(e.Rows) > uint64(len(e.Indices)):
		return fmt.Sprintf("has %d rows, but semantic indices for only %d", e.Rows, len(e.Indices))
	}
	return cmp.Or(systemValueFault(e), interpolationFault(entry.Stage, signature, e), elementPlaceFault(e))
}

func systemValueFault(e *dxilmodule.Element) string {
	if !e.IsSystemValue() {
		return ""
	}
	lastIndex, oneRow := uint32(0), true
	switch e.Semantic {
	case dxilmodule.Target:
		lastIndex = maxRenderTargets - 1
	case dxilmodule.Barycentrics:
		lastIndex = 1
	case dxilmodule.ClipDistance, dxilmodule.CullDistance:
		lastIndex, oneRow = math.MaxUint32, false
	case dxilmodule.TessFactor, dxilmodule.InsideTessFactor:
		oneRow = false
	}
	switch needed, fits := systemValueType(e); {
	case !fits:
		return fmt.Sprintf("is %d x %s, but must be %s", e.Columns, e.Type, needed)
	case e.Indices[0] > lastIndex:
		return fmt.Sprintf("has semantic index %d, but the last for %s is %d", e.Indices[0], e.Semantic, lastIndex)
	case oneRow && e.Rows > 1:
		return fmt.Sprintf("has %d rows, but may have only one", e.Rows)
	}
	return ""
}

// systemValueType says what type a system value must have, as HLSL would, and whether the element has it.
func systemValueType(e *dxilmodule.Element) (needed string, fits bool) {
	isFloat, isScalar := e.Type.IsFloat() && e.Type.Bits() <= 32, e.Columns == 1
	switch e.Semantic {
	case dxilmodule.Target:
		return "at most 32 bits wide", e.Type.Bits() <= 32
	case dxilmodule.Position:
		return "a float4", isFloat && e.Columns == 4
	case dxilmodule.Barycentrics:
		return "a float3", isFloat && e.Columns == 3
	case dxilmodule.Depth, dxilmodule.DepthLessEqual, dxilmodule.DepthGreaterEqual:
		return "a float", isFloat && isScalar
	case dxilmodule.ClipDistance, dxilmodule.CullDistance, dxilmodule.TessFactor, dxilmodule.InsideTessFactor:
		return "made of floats", isFloat
	case dxilmodule.CullPrimitive:
		return "a bool", e.Type == dxilmodule.I1 && isScalar
	case dxilmodule.Coverage:
		return "a uint", e.Type == dxilmodule.U32 && isScalar
	case dxilmodule.IsFrontFace:
		return "a uint", (e.Type == dxilmodule.U32 || e.Type == dxilmodule.I32) && isScalar
	}
	return "a uint", (e.Type == dxilmodule.U32 || e.Type == dxilmodule.U16) && isScalar
}

func interpolationFault(stage dxilmodule.Stage, signature dxilmodule.Signature, e *dxilmodule.Element) string {
	mode := e.Interpolation
	switch {
	case mode > dxilmodule.NoPerspectiveSample:
		return fmt.Sprintf("has the unknown interpolation %s", mode)
	case stage == dxilmodule.Mesh && signature == dxilmodule.PatchConstant:
		if mode != dxilmodule.Constant {
			return "is per primitive, so its interpolation must be 1 (nointerpolation)"
		}
	case signature == dxilmodule.PatchConstant, stage == dxilmodule.Vertex && signature == dxilmodule.Input,
		stage == dxilmodule.Pixel && signature == dxilmodule.Output:
		if mode != dxilmodule.NoInterpolation {
			return fmt.Sprintf("is never interpolated, so its mode must be 0 and not %d (%s)", uint32(mode), mode)
		}
	case mode.Interpolates() && !e.Type.IsFloat():
		return fmt.Sprintf("is of %s, which cannot have the interpolation %s", e.Type, mode)
	case !mode.Interpolates() && e.Semantic == dxilmodule.Barycentrics:
		return "must be interpolated"
	}
	return ""
}

func elementPlaceFault(e *dxilmodule.Element) string {
	start := int64(0)
	if e.Packed() {
		start = int64(e.StartColumn)
	}
	switch {
	case e.Role == dxilmodule.Unpacked && e.Packed():
		return "is not packed, so its start row and column must be -1"
	case e.Role != dxilmodule.Unpacked && !e.Packed():
		return "has no start row or column"
	case start < 0 || start+int64(e.Columns) > rowWidth:
		return fmt.Sprintf("has %d columns from column %d, but a row has %d", e.Columns, start, rowWidth)
	case e.Role != dxilmodule.RenderTarget:
	case start != 0:
		return fmt.Sprintf("starts at column %d, but a render target starts at 0", start)
	case int64(e.Indices[0]) != int64(e.StartRow):
		return fmt.Sprintf("is in row %d, but a render target's row is its semantic index, %d", e.StartRow, e.Indices[0])
	}
	return ""
}
