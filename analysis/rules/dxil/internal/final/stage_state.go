package final

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var StageState = &analysis.Analyzer{
	ID:       "dxil/stage-state",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "The state of a geometry, tessellation, mesh or ray-tracing entry is out of range.",
		Detail: "A geometry shader emits at most 1024 scalars, in 1 to 32 instances, as points or strips. A patch has at most " +
			"32 control points, and the tessellation factors of its domain. A hull shader gives at least one point. " +
			"A mesh has at most 256 vertices and 256 " +
			"primitives, and a payload at most 16384 bytes. A ray-tracing entry declares no less than the size of its " +
			"payload and attributes.",
		Example: shaderExample("gs", emptyMain, `!2 = !{void ()* @main, !"main", null, null, !{i32 1, !3}}
!3 = !{i32 3, i32 3, i32 1, i32 5, i32 64}
`),
	},
	Module: inFinalModule(checkStageState),
}

const (
	pointList, lineStrip, triangleStrip = 1, 3, 5
	lineOutput, lastOutputPrimitive     = 2, 4

	maxGeometryScalars = 1024
	maxInstances       = 32
	maxControlPoints   = 32
	maxTessFactor      = 64
	maxMeshOutputs     = 256
)

func checkStageState(r *shader.NodeReporter, module *dxilmodule.Module) {
	for _, entry := range module.Entries {
		report := func(span ir.Span, fault func(*dxilmodule.Entry) string) {
			if span.Valid() && !entry.TagsBroken {
				if message := fault(entry); message != "" {
					r.Once(span, message+": the validator refuses the entry")
				}
			}
		}
		switch entry.Stage {
		case dxilmodule.Geometry:
			report(entry.Geometry.Span, geometryFault)
		case dxilmodule.Hull:
			report(entry.Tessellation.Span, hullFault)
		case dxilmodule.Domain:
			report(entry.Tessellation.Span, patchFault)
		case dxilmodule.Mesh: // its payload counts only if it is read
			report(entry.Mesh.Span, meshFault)
		case dxilmodule.Amplification:
			report(entry.Mesh.Span, meshPayloadFault)
		case dxilmodule.AnyHit, dxilmodule.ClosestHit, dxilmodule.Miss, dxilmodule.Callable:
			report(entry.Tags.Span, func(e *dxilmodule.Entry) string { return rayDataFault(r.Pass, e) })
		}
	}
}

func geometryFault(e *dxilmodule.Entry) string {
	state, scalars := e.Geometry, uint64(0)
	for _, element := range e.Signatures[dxilmodule.Output].Items {
		scalars += uint64(min(element.Rows, signatureRows) * min(element.Columns, rowWidth))
		if element.Stream > 0 && element.Stream < maxStreams && state.Topology != pointList {
			return "a geometry shader with several streams must emit points"
		}
	}
	switch {
	case state.InputPrimitive != 0 && primitiveVertices(state.InputPrimitive) == 0:
		return fmt.Sprintf("the input primitive is %d, which DXIL does not define", state.InputPrimitive)
	case state.Topology != pointList && state.Topology != lineStrip && state.Topology != triangleStrip && state.StreamMask != 0:
		return fmt.Sprintf("the output topology is %d, but must be 1 (points), 3 (line strip) or 5 (triangle strip)", state.Topology)
	case scalars*uint64(state.MaxVertices) > maxGeometryScalars:
		return fmt.Sprintf("%d vertices of %d scalars are more than %d scalars", state.MaxVertices, scalars, maxGeometryScalars)
	}
	return cmp.Or(rangeFault("the vertex count", state.MaxVertices, 0, maxGeometryScalars), rangeFault("the instance count", state.Instances, 1, maxInstances))
}

// patchFault checks what hull and domain shaders have in common.
func patchFault(e *dxilmodule.Entry) string {
	state, constants := e.Tessellation, e.Signatures[dxilmodule.PatchConstant]
	if fault := cmp.Or(rangeFault("the domain", state.Domain, isolineDomain, quadDomain),
		rangeFault("the input control point count", state.InputPoints, 0, maxControlPoints)); fault != "" {
		return fault
	}
	for i, semantic := range []dxilmodule.Semantic{dxilmodule.TessFactor, dxilmodule.InsideTessFactor} {
		rows := [...][2]uint32{isolineDomain: {2, 0}, triangleDomain: {3, 1}, quadDomain: {4, 2}}[state.Domain][i]
		at := slices.IndexFunc(constants.Items, func(element *dxilmodule.Element) bool { return element.Semantic == semantic })
		switch {
		case at < 0 && rows > 0 && e.Stage == dxilmodule.Hull && !constants.Broken:
			return fmt.Sprintf("the patch constants lack %s", semantic)
		case at >= 0 && (constants.Items[at].Rows != rows || constants.Items[at].Columns > 1):
			return fmt.Sprintf("this domain needs %s to have %d rows of one column", semantic, rows)
		}
	}
	return ""
}

func hullFault(e *dxilmodule.Entry) string {
	state := e.Tessellation
	if fault := cmp.Or(patchFault(e), rangeFault("the output control point count", state.OutputPoints, 1, maxControlPoints)); fault != "" {
		return fault
	}
	switch factor, literal := state.MaxFactor.Float(); {
	case state.InputPoints == 0 && len(e.Signatures[dxilmodule.Input].Items) > 0:
		return "a hull shader without input control points cannot have inputs"
	case state.Partitioning == 0:
		return "the partitioning is undefined"
	case state.OutputPrimitive == 0 || state.OutputPrimitive == lastOutputPrimitive+1:
		return "the output primitive is undefined"
	case state.Domain == isolineDomain && state.OutputPrimitive > lineOutput && state.OutputPrimitive <= lastOutputPrimitive:
		return "the isoline domain cannot give triangles"
	case state.Domain != isolineDomain && state.OutputPrimitive == lineOutput:
		return "only the isoline domain can give lines"
	case literal && (factor < 1 || factor > maxTessFactor):
		return fmt.Sprintf("the greatest tessellation factor is %g, outside 1 to %d", factor, maxTessFactor)
	}
	return ""
}

func meshFault(e *dxilmodule.Entry) string {
	return cmp.Or(rangeFault("the vertex count", e.Mesh.MaxVertices, 0, maxMeshOutputs),
		rangeFault("the primitive count", e.Mesh.MaxPrimitives, 0, maxMeshOutputs))
}

func rayDataFault(pass *analysis.Pass, e *dxilmodule.Entry) string {
	function := pass.Global(e.Function)
	if !function.IsFunction() || function.Broken {
		return ""
	}
	declared := []uint32{e.PayloadSize}
	if e.Stage.In(dxilmodule.AnyHit, dxilmodule.ClosestHit) {
		declared = append(declared, e.AttributeSize)
	}
	for i, limit := range declared {
		data := function.Param(i).Type().Pointee()
		if size, _ := pass.Layout.Size(data); size > uint64(limit) {
			return fmt.Sprintf("the %s size is %d, but %s takes %d bytes", [...]string{"payload", "attribute"}[i], limit, data, size)
		}
	}
	return ""
}
