package aggregate

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// An array of no elements becomes a struct of no fields, which keeps the numbers of the fields around it. A GEP that
// goes into the array is cut there:
//
//	%at = getelementptr { i32, [0 x i16] }, ptr %p, i64 0, i32 1, i64 %i
//
//	%at.base = getelementptr { i32, {} }, ptr %p, i64 0, i32 1
//	%at = getelementptr i16, ptr %at.base, i64 %i
//
// Values of these types pass between functions, so the whole module changes at once.

// IsEmptyArray reports whether t is [0 x T].
func IsEmptyArray(t *ir.Type) bool { return t.IsArray() && t.Len() == 0 }

// EmptyArrays offers the rewrite. Keep says in which address spaces such arrays are legal, and must stay.
type EmptyArrays struct {
	keep    func(space int) bool
	verdict *analysis.ModuleFact[emptyVerdict]
}

type emptyVerdict struct{ impossible, movesMembers bool }

// NewEmptyArrays makes the rewrite for a target. Declare it as a package variable.
func NewEmptyArrays(keep func(space int) bool) *EmptyArrays {
	r := &EmptyArrays{keep: keep}
	r.verdict = &analysis.ModuleFact[emptyVerdict]{
		Compute: func(pass *analysis.Pass) emptyVerdict { return r.walk(pass, nil) },
		Equal:   func(a, b emptyVerdict) bool { return a == b },
	}
	return r
}

// Offer adds the fix. It is safe if every size, offset and alignment stays.
func (r *EmptyArrays) Offer(pass *analysis.Pass, d *analysis.Diagnostic) {
	verdict := r.verdict.Of(pass)
	fix := fixes.Fix{Title: "Replace each array of no elements by {}", Key: r, Apply: func(e *fixes.Editor) { r.walk(pass, e) }}
	if verdict.movesMembers {
		fix.Title, fix.Unsafe = fix.Title+" (a struct loses that array's alignment)", true
	}
	if !verdict.impossible {
		d.Offer(fix)
	}
}

// An emptier visits each type that the module spells. With no editor it only judges.
type emptier struct {
	emptyVerdict
	layout   *ir.Layout
	e        *fixes.Editor
	keep     func(space int) bool
	expanded map[*ir.Type]*ir.Type
}

func (r *EmptyArrays) walk(pass *analysis.Pass, e *fixes.Editor) emptyVerdict {
	w := &emptier{layout: pass.Layout, e: e, keep: r.keep, expanded: map[*ir.Type]*ir.Type{}}
	w.impossible = pass.TypedPointers() || pass.Partial()
	for c := range pass.HeaderChunks() {
		for _, def := range c.TypeDefs() {
			w.definition(def)
		}
	}
	for _, c := range pass.Module().Chunks() {
		if c.DefinesMetadata() {
			w.metadata(c)
		}
	}
	for g := range pass.Module().Globals() {
		w.global(g)
	}
	for _, f := range pass.Module().Functions() {
		for in := range f.Instrs() {
			w.instr(in)
		}
	}
	return w.emptyVerdict
}

// without is t as it is spelled afterwards. A named struct keeps its name.
func without(t *ir.Type) *ir.Type {
	if t.IsStruct() && t.Name() != "" {
		return t
	}
	return rebuilt(t, without)
}

func rebuilt(t *ir.Type, member func(*ir.Type) *ir.Type) *ir.Type {
	switch {
	case IsEmptyArray(t):
		return anyAggregate
	case t.IsArray():
		return ir.ArrayOf(t.Len(), member(t.Elem()))
	case !t.IsStruct() || t.IsOpaque() || t.IsRecursive():
		return t
	}
	fields := make([]*ir.Type, len(t.Fields()))
	for i, field := range t.Fields() {
		fields[i] = member(field)
	}
	return ir.StructOf(t.IsPacked(), fields...)
}

// expand is t afterwards, with no names. It notes whether that is laid out as t was.
func (w *emptier) expand(t *ir.Type) *ir.Type {
	if known, ok := w.expanded[t]; ok || !t.IsAggregate() {
		return cmp.Or(known, t)
	}
	after := rebuilt(t, w.expand)
	w.expanded[t] = after
	if !t.IsStruct() || !slices.ContainsFunc(t.Fields(), func(field *ir.Type) bool { return field.Find(IsEmptyArray) != nil }) {
		return after
	}
	for i := range t.Len() {
		offset, _ := w.layout.Offset(t, i)
		moved, _ := w.layout.Offset(after, i)
		w.movesMembers = w.movesMembers || offset != moved
	}
	w.movesMembers = w.movesMembers || w.layout.Align(t) != w.layout.Align(after)
	return after
}

func (w *emptier) respell(span ir.Span, t *ir.Type) {
	w.expand(t)
	switch {
	case t.Kind() == ir.FunctionType || t.Kind() == ir.TargetType: // which keep their spelling
		w.pin(t, t.Kind() == ir.FunctionType)
	case without(t) != t && w.e != nil && span.End > span.Start:
		w.e.ReplaceText(span, "$V", without(t))
	}
}

// pin notes that t must stay as it is, which the definition of a named struct within it would not.
func (w *emptier) pin(t *ir.Type, literalsToo bool) {
	changes := func(part *ir.Type) bool {
		return literalsToo && IsEmptyArray(part) || part.IsStruct() && part.Name() != "" && part.Find(IsEmptyArray) != nil
	}
	for _, part := range slices.Concat(t.Fields(), []*ir.Type{t, t.Result()}) {
		w.impossible = w.impossible || part.Find(changes) != nil
	}
}

func (w *emptier) definition(def ir.TypeDef) {
	w.expand(def.Type)
	if !slices.ContainsFunc(def.Type.Fields(), func(field *ir.Type) bool { return without(field) != field }) || w.e == nil {
		return
	}
	rest := def.Span
	rest.Start = def.NameSpan.End
	w.e.ReplaceText(rest, " = type $V", rebuilt(def.Type, without))
}

// metadata pins the types of the constants in nodes, which keep their spelling.
func (w *emptier) metadata(c *ir.Chunk) {
	for v := range c.Operands() {
		if v.InMetadata() {
			w.pin(v.Type(), false)
			w.pin(v.Def().StatedType(), false)
		}
	}
}

func (w *emptier) global(g *ir.Global) {
	switch {
	case g.IsFunction():
		w.respell(g.TypeSpan(), g.ValueType.Result())
		for i := range g.NumParams() {
			w.respell(g.Param(i).TypeSpan(), g.Param(i).Type())
			w.attrs(g.Param(i).Attrs())
		}
	case w.keep(g.AddrSpace()) || IsEmptyArray(g.ValueType): // whose real length is settled elsewhere
		w.pin(g.ValueType, false)
	default:
		w.respell(g.TypeSpan(), g.ValueType)
		w.parts(g.Initializer())
	}
}

func (w *emptier) attrs(attrs ir.Attrs) {
	for attr := range attrs.All() {
		t := attr.Type()
		w.expand(t)
		if without(t) != t && w.e != nil {
			w.e.ReplaceText(attr.Span(), "$V($V)", attr.Name(), without(t))
		}
	}
}

func (w *emptier) instr(in ir.Instr) {
	gep := in.Op() == ir.GetElementPtr
	if gep && w.keep(in.Pointer().Type().AddrSpace()) {
		w.pin(in.StatedType(), false)
		return
	}
	if cut, element := entersEmptyArray(in); gep && element != nil {
		w.expand(in.StatedType())
		w.cut(in, cut, element)
		return
	}
	stated := in.StatedTypeSpan()
	w.respell(stated, in.StatedType())
	if w.e != nil && in.Local().Valid() && without(in.Type()) != in.Type() {
		w.e.Retype(in.Local())
	}
	for v := range in.Operands() {
		if v.TypeSpan() != stated {
			w.respell(v.TypeSpan(), v.Type())
		}
		w.attrs(v.Attrs())
		w.parts(v)
	}
}

func (w *emptier) parts(v ir.Operand) {
	switch {
	case v.Kind() == ir.ConstantExpr:
		w.instr(v.Def())
	case IsEmptyArray(v.Type()) && (v.Kind() == ir.ArrayLiteral || v.Kind() == ir.StringLiteral):
		if w.e != nil {
			w.e.ReplaceText(v.Span(), "zeroinitializer")
		}
	case v.Type().IsAggregate():
		for element := range v.Elements() {
			w.respell(element.TypeSpan(), element.Type())
			w.parts(element)
		}
	}
}

// entersEmptyArray finds the position among a GEP's indices of the first that picks an element of an empty array.
func entersEmptyArray(gep ir.Instr) (position int, element *ir.Type) {
	if gep.Op() != ir.GetElementPtr {
		return 0, nil
	}
	t := gep.StatedType()
	for i, index := range gep.Indices() {
		if i == 0 {
			continue
		} else if IsEmptyArray(t) {
			return i, t.Elem()
		}
		field, _ := index.Uint()
		t = t.Member(field)
	}
	return 0, nil
}

func (w *emptier) cut(gep ir.Instr, position int, element *ir.Type) {
	w.impossible = w.impossible || gep.IsConstant() || gep.Type().IsVector() || element.Find(IsEmptyArray) != nil
	if w.e == nil {
		for v := range gep.Operands() {
			w.parts(v)
		}
		return
	}
	var indices []fixes.Value
	for _, index := range gep.Indices() {
		indices = append(indices, fixes.Of(index))
	}
	base := fixes.Of(gep.Pointer())
	if position > 1 { // else the first index steps over no bytes
		base = w.e.Before(gep).Emit(fixes.Hint(gep.Local().Name(), "base"), gep.Type(), "getelementptr $F$V, $T, $V",
			gep.Flags(), without(gep.StatedType()), base, fixes.List(indices[:position]...))
	}
	w.e.Rewrite(gep, gep.Type(), "getelementptr $F$V, $T, $V", gep.Flags(), element, base, fixes.List(indices[position:]...))
}
