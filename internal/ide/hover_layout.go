package ide

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

const fieldsShown = 32

func (p *page) size(t *ir.Type) bool {
	layout := p.pass().Layout
	size, ok := layout.Size(t)
	if ok {
		p.add("Size %s, alignment %d.", printable.Plural(int(size), "byte"), layout.Align(t))
		p.otherLayouts(t)
	}
	return ok
}

// otherLayouts says so if a module that states no layout may give a type another size or alignment.
func (p *page) otherLayouts(t *ir.Type) {
	if p.module.DataLayout() != "" {
		return
	}
	pass := p.pass()
	shown, _ := pass.Layout.Size(t)
	for _, other := range pass.Target.Layouts()[1:] {
		layout := ir.NewLayout(other.Description)
		size, _ := layout.Size(t)
		switch {
		case size == shown && layout.Align(t) == pass.Layout.Align(t):
		case other.Kind == target.OwnLayout:
			p.add("In %s: size %d, alignment %d.", other.Source, size, layout.Align(t))
		default:
			p.add("That depends on the data layout, which the module does not state.")
			return
		}
	}
}

// layout gives a type's size and alignment, and a struct's fields with their offsets and the padding between them.
func (p *page) layout(t *ir.Type) {
	if !p.size(t) || !t.IsStruct() || t.Len() == 0 {
		return
	}
	layout := p.pass().Layout
	lines := []string{"; field  offset  size"}
	end := uint64(0)
	pad := func(to uint64) {
		if to > end {
			lines = append(lines, fmt.Sprintf(";        %6d  %4d  padding", end, to-end))
		}
	}
	for i, field := range t.Fields()[:min(fieldsShown, t.Len())] {
		offset, _ := layout.Offset(t, uint64(i))
		size, _ := layout.Size(field)
		pad(offset)
		lines, end = append(lines, fmt.Sprintf("  %5d  %6d  %4d  %s", i, offset, size, printable.Short(field.String(), 80))), offset+size
	}
	if size, _ := layout.Size(t); t.Len() > fieldsShown {
		lines = append(lines, fmt.Sprintf("; and %d more", t.Len()-fieldsShown))
	} else {
		pad(size)
	}
	p.add("%s", printable.CodeBlock(strings.Join(lines, "\n")))
}
