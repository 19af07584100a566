package final

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var SignaturePacking = &analysis.Analyzer{
	ID:       "dxil/signature-packing",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "Two elements of a signature clash, or one does not fit.",
		Detail: "A signature has 32 rows of four columns. Elements may not overlap, nor repeat a semantic. Those that share a " +
			"row need the same interpolation and width, and come in the order user values, system values, generated " +
			"values. A system value cannot share a row with an array. There is one depth output at most, and clip and " +
			"cull distances take at most two rows.",
		Example: shaderExample("ps", emptyMain, `!2 = !{void ()* @main, !"main", !{!{!3, !4}, null, null}, null, null}
!3 = !{i32 0, !"UV", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 0, i8 0, null}
!4 = !{i32 1, !"FOG", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 1, null}
`),
	},
	Module: inFinalModule(checkSignaturePacking),
}

const maxDistanceRows = 2

func checkSignaturePacking(r *shader.NodeReporter, module *dxilmodule.Module) {
	flags, _ := module.Flags()
	for _, entry := range module.Entries {
		for signature, list := range entry.Signatures {
			var streams [maxStreams]*packing
			for _, e := range list.Items {
				if e.Role == dxilmodule.UnknownRole || elementFault(entry, dxilmodule.Signature(signature), e) != "" {
					continue
				}
				if streams[e.Stream] == nil {
					streams[e.Stream] = &packing{names: map[semanticKey]*dxilmodule.Element{}, has16Bits: flags&dxilmodule.NativeLowPrecision != 0}
				}
				if fault, other := streams[e.Stream].add(e); fault != "" && r.Claim(e.Span) {
					r.Report(e.Span, "the %s element %s %s: the validator refuses the signature", dxilmodule.Signature(signature), semanticOf(e), fault).
						See(other, "the other element is here")
				}
			}
		}
	}
}

// A packing is the elements so far of one stream of a signature.
type packing struct {
	cells        [signatureRows][rowWidth]*dxilmodule.Element
	names        map[semanticKey]*dxilmodule.Element
	distanceRows uint32 // a mask
	has16Bits    bool
}

type semanticKey struct {
	name  string
	index uint32
}

// add places an element that is sound by itself, or says what is in its way and where.
func (p *packing) add(e *dxilmodule.Element) (fault string, other ir.Span) {
	name := strings.ToUpper(e.Name)
	if e.Semantic == dxilmodule.DepthLessEqual || e.Semantic == dxilmodule.DepthGreaterEqual {
		name = "SV_DEPTH"
	}
	for _, index := range e.Indices {
		if earlier := p.names[semanticKey{name, index}]; earlier != nil {
			return fmt.Sprintf("repeats index %d of %s", index, printable.Short(earlier.Name, maxQuoted)), earlier.Span
		}
		p.names[semanticKey{name, index}] = e
	}
	if e.Role < dxilmodule.UserValue {
		return "", other
	} else if e.StartRow < 0 || int64(e.StartRow)+int64(e.Rows) > signatureRows {
		return fmt.Sprintf("has %d rows from row %d, but a signature has %d", e.Rows, e.StartRow, signatureRows), other
	}
	rows := p.cells[e.StartRow:][:e.Rows]
	for _, row := range rows {
		for _, neighbour := range row {
			if fault := p.clash(e, neighbour); fault != "" {
				return fmt.Sprintf(fault, semanticOf(neighbour)), neighbour.Span
			}
		}
	}
	for i := range rows {
		for column := range e.Columns {
			rows[i][uint32(e.StartColumn)+column] = e
		}
	}
	if isDistance(e) {
		p.distanceRows |= (1<<e.Rows - 1) << e.StartRow
		if bits.OnesCount32(p.distanceRows) > maxDistanceRows {
			return fmt.Sprintf("spreads the clip and cull distances over more than %d rows", maxDistanceRows), other
		}
	}
	return "", other
}

// clash says why e cannot share a row with an earlier element, with a %s for that one's name.
func (p *packing) clash(e, earlier *dxilmodule.Element) string {
	if earlier == nil || e.Columns == 0 {
		return ""
	}
	left, right := earlier, e
	if e.StartColumn < earlier.StartColumn {
		left, right = e, earlier
	}
	switch {
	case left.StartColumn+int32(left.Columns) > right.StartColumn:
		return "overlaps %s"
	case left.Role > right.Role:
		return "is on the wrong side of %s, as a row has user values, then system values, then generated values"
	case cannotBeIndexed(e) && earlier.Rows > 1, cannotBeIndexed(earlier) && e.Rows > 1:
		return "shares a row with %s, but a system value cannot lie beside an array"
	case earlier.Interpolation != dxilmodule.NoInterpolation && earlier.Interpolation != e.Interpolation:
		return "shares a row with %s, which has another interpolation"
	case p.has16Bits && earlier.Type.Bits() != 64 && (e.Type.Bits() == 16) != (earlier.Type.Bits() == 16): // 64 bits set no width
		return "shares a row with %s, whose components have another width"
	}
	return ""
}

func isDistance(e *dxilmodule.Element) bool {
	return e.IsSystemValue() && (e.Semantic == dxilmodule.ClipDistance || e.Semantic == dxilmodule.CullDistance)
}

func cannotBeIndexed(e *dxilmodule.Element) bool {
	return e.IsSystemValue() && !isDistance(e) && e.Semantic != dxilmodule.TessFactor && e.Semantic != dxilmodule.InsideTessFactor
}
