package confirm

import (
	"errors"
	"maps"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// A subset says what a trial keeps of the module. What it names is kept with whatever that cannot do without.
type subset struct {
	// globals are kept whole. Another function that is still named keeps only its header.
	globals []*ir.Global
	// entry keeps its header if no other entry point does. A shader with none is a fault of its own, at which a tool may crash.
	entry *ir.Global
	// metadata are the names of the named metadata that is kept.
	metadata []string
	// instrs are the instructions that are kept in those functions, once picked is true. Terminators stay besides.
	instrs []ir.Instr
	picked bool
	// bypassed instructions give way to their first operand.
	bypassed map[ir.Instr]bool
	// jumps gives the one successor that a block is left with, and straight leaves no branch at all.
	jumps    map[ir.Block]ir.Block
	straight bool
	// plain leaves out the loads and stores that stand in for what is gone, and bare the debug info.
	plain, bare bool
}

func setOf[T comparable](list []T) map[T]bool {
	set := make(map[T]bool, len(list))
	for _, item := range list {
		set[item] = true
	}
	return set
}

// whole is the subset that has everything. It leaves out the declarations that are in use, which go with their last
// use, since dxv refuses an unused one.
func whole(m *ir.Module) (s subset) {
	for g := range m.Globals() {
		if g.Defined || !g.IsFunction() || len(m.GlobalUses(g.Name)) == 0 {
			s.globals = append(s.globals, g)
		}
		if s.entry == nil && isEntry(m, g) {
			s.entry = g
		}
	}
	for c := range m.HeaderChunks() {
		for _, list := range c.NamedMetadata() {
			s.metadata = append(s.metadata, list.Name)
		}
	}
	return s
}

func isEntry(m *ir.Module, g *ir.Global) bool {
	const mark = `"hlsl.shader"`
	for a := range g.Attrs().All() {
		id, isGroup := a.Group()
		group, _ := m.AttrGroup(id)
		if isGroup && group.Span.Valid() && group.Attrs().Has(mark) {
			return true
		}
	}
	return g.Attrs().Has(mark)
}

// with is a copy of a map that has one more entry.
func with[K comparable, V any](old map[K]V, key K, value V) map[K]V {
	grown := map[K]V{key: value}
	maps.Copy(grown, old)
	return grown
}

// write gives the text of the subset. Each step works on a parse of what the one before it left.
func (s subset) write(file *ir.File) (string, error) {
	original := file.Modules()[0]
	for _, step := range []func(*fixes.Editor){
		s.thinBodies,
		func(e *fixes.Editor) { s.reroute(e, original) },
		s.dropDebugInfo,
	} {
		batch := fixes.NewBatch(file, file.Modules()[0])
		_, err := batch.Add(fixes.Fix{Apply: step})
		edits, writeErr := batch.Edits()
		if err != nil || writeErr != nil {
			return "", errors.Join(err, writeErr)
		}
		if len(edits) > 0 {
			file = ir.Parse(file.Text().Apply(edits...), file)
		}
	}
	return file.Text().Apply(s.prune(file)...).String(), nil
}

func (s subset) thinBodies(e *fixes.Editor) {
	intact, kept := setOf(s.globals), s.kept()
	for _, f := range e.Module().Functions() {
		switch {
		case !f.Editable():
		case !intact[f.Global]:
			e.ReplaceText(f.BodySpan, "{\n  $V\n}", plainReturn(e, f))
		case s.picked:
			thin(e, f, s, kept)
		}
	}
}

func plainReturn(e *fixes.Editor, f *ir.Function) fixes.Text {
	result := f.ValueType.Result()
	if result == ir.Void {
		return fixes.Format("ret void")
	}
	return fixes.Format("ret $T", filler(e, result))
}

// filler is a value for a place that needs one. A validator may refuse an undefined number.
func filler(e *fixes.Editor, t *ir.Type) fixes.Value {
	switch {
	case t.IsInt():
		return fixes.Int(t, 0)
	case t.Scalar().IsNumber():
		return fixes.Const(t, "zeroinitializer")
	}
	return e.Undefined(t)
}

// kept is the subset's instructions, the terminators that still read their operand, and the definitions that nothing can
// stand in for. An undefined pointer or handle would be a fault of its own, which a tool may put in the same words.
func (s subset) kept() map[ir.Instr]bool {
	kept := map[ir.Instr]bool{}
	pending := append(s.branches(), s.instrs...)
	for len(pending) > 0 {
		in := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if kept[in] {
			continue
		}
		kept[in] = true
		for v := range in.Operands() {
			def := v.Local().Instr()
			for s.bypassed[def] {
				def = def.Operand(0).Local().Instr()
			}
			if def.Valid() && !isOrdinary(def.Type()) {
				pending = append(pending, def)
			}
		}
	}
	return kept
}

// isOrdinary reports whether every target can load a value of the type from a local variable.
func isOrdinary(t *ir.Type) bool {
	if t.IsVector() && (t.IsScalable() || t.Len() < 2 || t.Len() > 4 || t.Elem() == ir.I1) {
		return false
	}
	switch t.Scalar() {
	case ir.I1, ir.I16, ir.I32, ir.I64, ir.Half, ir.Float, ir.Double:
		return true
	}
	return false
}
