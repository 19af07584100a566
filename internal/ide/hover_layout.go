package ide

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

const fieldsShown = 32

func (p *page) size(t *ir.Type) bool {
	layout := p.pass().Layout
	size, ok := layout.Size(t)
	if ok {
		p.add("Size %s, alignment %d.", printable.Plural(int(size), "byte"), layout.Align(t))
	}
	return ok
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
