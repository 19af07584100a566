package ide

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis/pointee"
	"github.com/llegal/llegal/internal/address"
	"github.com/llegal/llegal/internal/printable"
	"github.com/llegal/llegal/ir"
)

func (p *page) pointeeOfLocal(local ir.Local) {
	if local.Type().IsPointer() {
		p.pointee("Points to", pointee.Explain(p.pass(), local), local.Type())
	}
}

func (p *page) pointeeOfGlobal(g *ir.Global) {
	if f := p.module.Function(g.Name); f != nil && g.ValueType.Result().IsPointer() {
		p.pointee("Its result points to", pointee.ExplainResult(p.pass(), f), g.ValueType.Result())
	} else if !g.IsFunction() {
		p.pointee("Points to", pointee.ExplainGlobal(p.pass(), g), g.Type)
	}
}

func (p *page) pointee(lead string, e pointee.Explanation, pointer *ir.Type) {
	if e.Type == nil {
		return
	}
	p.deduction("**"+lead+"** "+code(e.Type), e.Deduction)
	if e.StorageClass != "" {
		p.add("Storage class: %s.", printable.Markdown(e.StorageClass))
	}
	if e.KernelArgType != "" {
		p.add("`!kernel_arg_type` says %s, which the back end ignores.", code(e.KernelArgType))
	}
	if e.DirectX != nil {
		p.deduction("The DirectX back end types it as "+code(ir.PointerTo(e.DirectX.Type, pointer.AddrSpace())), *e.DirectX)
	}
}

func (p *page) deduction(claim string, d pointee.Deduction) {
	text := claim + ": " + printable.Markdown(d.Reason(p.lineOf)) + "."
	if len(d.Disagreeing) > 0 {
		text += " These disagree:"
	}
	for _, step := range d.Disagreeing {
		text += fmt.Sprintf("\n- %s, on line %d", printable.Markdown(step.Text), p.lineOf(step.Span))
	}
	p.add("%s", text)
}

// offset says how many bytes a GEP adds to its base.
func (p *page) offset(gep ir.Instr) {
	if gep.Op() != ir.GetElementPtr || p.pass().Faulty(gep) {
		return
	}
	offset, ok := address.OffsetOf(p.pass().Layout, gep)
	if !ok {
		return
	}
	var terms []string
	for _, term := range offset.Terms {
		terms = append(terms, fmt.Sprintf("%d * %s", term.Stride, term.Index))
	}
	if offset.Constant != 0 || terms == nil {
		terms = append(terms, fmt.Sprint(offset.Constant))
	}
	p.add("Byte offset from %s: %s.", code(gep.Pointer()), code(strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "- ")))
}
