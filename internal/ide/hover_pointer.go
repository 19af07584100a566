package ide

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis/pointee"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/address"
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
	claim := "**" + lead + "** " + code(e.Type)
	if e.StorageClass != "" {
		claim += " in " + printable.Markdown(e.StorageClass) + " storage"
	}
	p.deduction(claim, e.Deduction)
	if e.KernelArgType != "" {
		p.add("`!kernel_arg_type` says %s, which the back end ignores.", code(e.KernelArgType))
	}
	if e.DirectX != nil {
		own := *e.DirectX
		if slices.Equal(own.Disagreeing, e.Disagreeing) {
			own.Disagreeing = nil
		}
		p.deduction("The DirectX back end types it as "+code(ir.PointerTo(own.Type, pointer.AddrSpace())), own)
	}
}

func (p *page) deduction(claim string, d pointee.Deduction) {
	text := claim + ": " + printable.Markdown(d.Reason(p.lineOf)) + "."
	var against []string
	for _, step := range d.Disagreeing {
		against = append(against, fmt.Sprintf("%s on line %d", printable.Markdown(step.Text), p.lineOf(step.Span)))
	}
	if against != nil {
		text += " **Disagreeing:** " + strings.Join(against, "; ") + "."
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
