package confirm

import (
	"slices"
	"strconv"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A name is how one entity of a module is referred to.
type name struct {
	kind ir.TokenKind
	text string
}

func nameOf(t ir.Token) name {
	if t.Kind == ir.TokenMetadataID || t.Kind == ir.TokenGroupID {
		return name{t.Kind, t.Text()[1:]}
	}
	return name{t.Kind, t.Name()}
}

// prune deletes the globals, types, attribute groups and metadata that nothing in the subset leads to.
// It does without the editor, which would not delete a function that it cannot read.
func (s subset) prune(file *ir.File) (edits []ir.Edit) {
	unreached, pending := entities(file.Modules()[0])
	reach := func(n name) {
		if span, ok := unreached[n]; ok {
			delete(unreached, n)
			pending = append(pending, span)
		}
	}
	hasEntry := false
	for _, g := range s.globals {
		reach(name{ir.TokenGlobal, g.Name})
		hasEntry = hasEntry || isEntry(file.Modules()[0], g)
	}
	if s.entry != nil && !hasEntry {
		reach(name{ir.TokenGlobal, s.entry.Name})
	}
	for _, list := range s.metadata {
		reach(name{ir.TokenMetadataName, list})
	}
	for len(pending) > 0 {
		span := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for t := range span.Tokens() {
			switch t.Kind {
			case ir.TokenGlobal, ir.TokenLocal, ir.TokenMetadataID, ir.TokenGroupID:
				reach(nameOf(t))
			}
		}
	}
	for _, span := range unreached {
		start, _ := file.Offset(span)
		edits = append(edits, ir.Edit{Start: start, End: start + span.End - span.Start})
	}
	slices.SortFunc(edits, func(a, b ir.Edit) int { return a.Start - b.Start })
	return edits
}

// entities gives those that can be deleted by their names, and then the others.
func entities(m *ir.Module) (named map[name]ir.Span, fixed []ir.Span) {
	named = map[name]ir.Span{}
	for _, c := range m.Chunks() {
		for _, g := range c.Globals() {
			named[name{ir.TokenGlobal, g.Name}] = g.Span
		}
		for _, def := range c.TypeDefs() {
			_, err := strconv.Atoi(def.Name)
			if err == nil { // older parsers allow no gap in the numbers
				fixed = append(fixed, def.Span)
			} else {
				named[name{ir.TokenLocal, def.Name}] = def.Span
			}
		}
		for _, group := range c.AttrGroups() {
			named[name{ir.TokenGroupID, strconv.Itoa(int(group.ID))}] = group.Span
		}
		for def := range c.MetadataDefs() {
			named[name{ir.TokenMetadataID, strconv.Itoa(int(def.ID()))}] = def.Span()
		}
		for _, list := range c.NamedMetadata() {
			named[name{ir.TokenMetadataName, list.Name}] = list.Span
		}
	}
	return named, fixed
}

// dropDebugInfo takes away what leads to debug info, and leaves the nodes to prune.
func (s subset) dropDebugInfo(e *fixes.Editor) {
	if !s.bare {
		return
	}
	for _, list := range e.Module().NamedMetadata("llvm.dbg.cu") {
		e.Delete(list.Span)
	}
	for _, f := range e.Module().Functions() {
		if a, ok := f.Attachment("dbg"); ok {
			e.ReplaceText(a.Span, "")
		}
		for in := range f.Instrs() {
			e.DropAttachments(in, func(kind string) bool { return kind == "dbg" })
		}
	}
}
