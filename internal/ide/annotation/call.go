package annotation

import (
	"cmp"
	"fmt"
	"sort"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

func (a *annotator) calls(f *ir.Function) {
	first := sort.Search(f.NumInstrs(), func(i int) bool { return f.Instr(i).Span().End >= a.within.Start })
	for i := first; i < f.NumInstrs() && a.wants(f.Instr(i).Span()); i++ {
		if op := dxilmodule.OperationOf(f.Instr(i)); op != nil && !op.Reserved {
			a.call(dxilmodule.Call{Instr: f.Instr(i), Operation: op})
		}
	}
}

func (a *annotator) call(call dxilmodule.Call) {
	op := call.Operation
	overload, fits := op.OverloadOf(ir.Unquote(call.CalleeName()))
	if !fits {
		overload.Suffixes = nil
	}
	about := describeOperation(overload)
	a.add(call.Callee().Span(), Operation, "", about)
	a.add(call.Arg(0).FullSpan(), Operation, op.Name, about)
	if handle, known := a.module.HandleOf(call.Instr); known && call.Local().Valid() && !call.Local().Implicit() {
		a.add(call.Local().NameSpan(), Value, handleLabel(handle), describeHandle(handle))
	}
	for i, param := range op.Params {
		if arg := call.Arg(i + 1); a.wants(arg.FullSpan()) {
			hover := fmt.Sprintf("`%s` of **%s**", param.Name, op.Name)
			if param.Constant {
				hover += ", which must be a constant"
			}
			a.add(arg.FullSpan(), Parameter, param.Name, hover)
			a.argument(param, arg)
		}
	}
	if element := a.module.ElementOf(call); element != nil {
		id, _, _ := call.Place()
		signature, _ := op.Signature()
		a.add(id.FullSpan(), Value, element.String(), describeElement(element, signature))
	}
}

func (a *annotator) argument(param dxilmodule.Param, arg ir.Operand) {
	label, hover := "", ""
	n, literal := arg.Uint()
	switch {
	case param.Values != nil && literal:
		label = param.Values.Name(n)
	case param.Bits != nil && literal && param.Name == "mask":
		label = dxilmodule.ComponentMask(n)
	case param.Bits != nil && literal:
		label = param.Bits.Bits(n)
	case param.Type == dxilmodule.HandleType:
		if handle, known := a.module.HandleOf(arg.Def()); known {
			label, hover = handleLabel(handle), describeHandle(handle)
		}
	case param.Type == "%dx.types.ResourceProperties":
		if shape, literal := dxilmodule.ShapeOf(arg); literal && shape.Kind.Valid() {
			label, hover = shape.String(), describeHandle(dxilmodule.Handle{Shape: shape})
		}
	case param.Type == "%dx.types.ResBind":
		if b, literal := dxilmodule.BindingOf(arg); literal && b.Class.Valid() {
			label = b.Class.Range(b.First, b.Last, b.Space)
		}
	}
	if label != "" {
		a.add(arg.FullSpan(), Value, label, cmp.Or(hover, printable.Code(label)))
	}
}

func describeOperation(o dxilmodule.Overload) string {
	spell := func(pattern string) string { return cmp.Or(o.Spell(pattern), "T") }
	params := make([]string, len(o.Params))
	for i, param := range o.Params {
		params[i] = spell(param.Type) + " %" + param.Name
	}
	stages := "every stage"
	if o.Stages != nil {
		stages = dxilmodule.ListStages(o.Stages)
	}
	lines := []string{
		fmt.Sprintf("**%s**, DXIL operation %d", o.Name, o.Code),
		printable.CodeBlock(fmt.Sprintf("%s %s(%s)", spell(o.Result), o.Name, strings.Join(params, ", "))),
		fmt.Sprintf("From shader model %s, in %s.", o.ShaderModel, stages),
	}
	for _, choices := range o.Overloads {
		lines = append(lines, "Overloads: "+strings.Join(choices, ", ")+".")
	}
	return strings.Join(lines, "\n\n")
}

// registerOf is the handle's own register if that is a literal, and else the range of its record.
func registerOf(h dxilmodule.Handle) string {
	index, literal := h.Index.Uint()
	switch r := h.Record; {
	case h.FromHeap && literal:
		return fmt.Sprintf("heap[%d]", index)
	case h.FromHeap:
		return "heap"
	case r == nil || r.First == dxilmodule.Unbounded:
		return ""
	case literal:
		return r.Class.Register(uint32(index), r.Space)
	default:
		return r.Class.Range(r.First, r.Last(), r.Space)
	}
}

func shapeOf(h dxilmodule.Handle) dxilmodule.Shape {
	if !h.Kind.Valid() && h.Record != nil {
		return h.Record.Shape
	}
	return h.Shape
}

func handleLabel(h dxilmodule.Handle) string {
	what := ""
	if h.Record != nil && h.Record.Name != "" {
		what = h.Record.Name
	} else if shape := shapeOf(h); shape.Kind.Valid() {
		what = shape.String()
	}
	return strings.TrimSpace(what + " " + registerOf(h))
}

func describeHandle(h dxilmodule.Handle) string {
	shape := shapeOf(h)
	text := "A handle"
	if shape.Kind.Valid() {
		text = fmt.Sprintf("**%s** (%s)", shape, shape.Class)
	}
	if h.Record != nil && h.Record.Name != "" {
		text += " " + printable.Code(printable.Short(h.Record.Name, maxName))
	}
	if register := registerOf(h); register != "" {
		text += " at `" + register + "`"
	}
	switch {
	case shape.Kind == dxilmodule.CBuffer:
		text += fmt.Sprintf(", %d bytes", shape.Size)
	case shape.Kind == dxilmodule.StructuredBuffer:
		text += fmt.Sprintf(", stride %d", shape.Stride)
	case shape.Component != 0:
		text += fmt.Sprintf(", of `%s`", shape.Component)
	}
	if shape.HasCounter {
		text += ", with a counter"
	}
	if shape.Coherent {
		text += ", globally coherent"
	}
	return text
}

// maxName bounds a name from the buffer in a hover, in bytes.
const maxName = 200

func describeElement(e *dxilmodule.Element, signature dxilmodule.Signature) string {
	text := fmt.Sprintf("%s, %s element %d: %d × %d of `%s`",
		printable.Code(printable.Short(e.String(), maxName)), signature, e.ID, e.Rows, e.Columns, e.Type)
	if e.Packed() {
		text += fmt.Sprintf(", at row %d, column %d", e.StartRow, e.StartColumn)
	}
	if e.Interpolation != dxilmodule.NoInterpolation {
		text += ", " + e.Interpolation.String()
	}
	return text
}
