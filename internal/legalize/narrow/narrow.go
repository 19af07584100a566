// Package narrow computes integers that are wider than a target's widest in several words, with the same results.
//
// The unit is the web of all such values that are joined by def-use. Flags such as nuw are dropped, which only makes
// more results defined.
package narrow

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/web"
	"github.com/llegal/llegal/internal/legalize/slot"
	"github.com/llegal/llegal/internal/legalize/word"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

// MaxBits is the widest integer that is narrowed. The code of a product grows with the square of the width.
const MaxBits = 4096

// Obstacle says what keeps a cast or an index from being narrowed to words of a type, or is "".
func Obstacle(layout *ir.Layout, in ir.Instr, unit *ir.Type) string {
	if in.Op() == ir.GetElementPtr && layout.IndexBits(in.Type().AddrSpace()) > unit.Bits() {
		return "is an index of more than one word"
	}
	if !in.Op().IsCast() {
		return ""
	}
	other := in.Type()
	if other.IsInt() {
		other = in.Operand(0).Type()
	}
	switch {
	case other.IsInt():
	case other.IsPointer():
		if layout.PointerBits(other.AddrSpace()) > unit.Bits() || in.Op() == ir.PtrToAddr {
			return "is an address of more than one word"
		}
	case in.Op() == ir.BitCast:
		if !other.IsVector() || !other.Elem().IsNumber() || other.Elem().Bits() > unit.Bits() {
			return "is cast to or from " + other.String()
		}
	case formats[other].precision == 0:
		return "is converted to or from " + other.String()
	}
	return ""
}

type rewriter struct {
	*fixes.Editor
	layout  *ir.Layout
	graph   *flow.Graph
	unit    *ir.Type
	numbers map[ir.Local]number
	// slots has the addresses of the words of each alloca that is split.
	slots map[ir.Instr][]fixes.Value
	// freezes says that what enters the web must be frozen, because each read of undef may give another value.
	freezes bool
}

// Rewrite narrows a web to words of a type. The web holds only arithmetic, casts, compares, select, phi, freeze, switch,
// indices, slots, and accesses that are not atomic; its constants are literals. A target that has no freeze has no undef either.
func Rewrite(e *fixes.Editor, pass *analysis.Pass, w *web.Web, unit *ir.Type, hasFreeze bool) {
	graph := analysis.Flow.Of(pass, w.Instrs[0].Function())
	r := &rewriter{
		Editor: e, layout: pass.Layout, graph: graph, unit: unit, numbers: map[ir.Local]number{}, slots: map[ir.Instr][]fixes.Value{},
		freezes: hasFreeze && slices.ContainsFunc(w.Instrs, readsTwice),
	}
	for _, in := range w.Instrs {
		if r.isWide(in.StatedType()) && slot.Is(in) {
			r.slots[in] = slot.Split(e, in, unit, r.names(in, in.StatedType()))
		}
	}
	var written word.Written
	var block ir.Block
	for _, in := range w.Instrs {
		if in.Block() != block {
			block, written = in.Block(), word.Written{}
		}
		r.instr(calculator{word.New(e.Before(in).Emit, written, in.Local().Name()), e, unit}, in)
	}
	for _, in := range w.Instrs {
		if in.Op() == ir.Phi { // last, when it is known what comes around a loop
			r.definePhi(in)
		}
	}
}

func (r *rewriter) isWide(t *ir.Type) bool { return t.IsInt() && t.Bits() > r.unit.Bits() }

// operand is the words of v. Unreachable values may define each other, so there each counts as 0.
func (r *rewriter) operand(v ir.Operand) number {
	if v.IsConstant() || !r.graph.Reachable(v.User().Block()) {
		return literal(r.unit, v.Type().Bits(), v.BigInt())
	}
	return r.numbers[v.Local()]
}

func (r *rewriter) instr(c calculator, in ir.Instr) {
	first := in.Operand(0)
	switch op := in.Op(); {
	case r.isWide(in.Type()):
		r.numbers[in.Local()] = r.define(c, in)
		r.Erase(in)
	case r.slots[in] != nil:
	case op == ir.Call: // a lifetime marker
		r.Erase(in)
	case op == ir.ICmp:
		r.ReplaceInstr(in, c.compare(in.Predicate(), r.operand(first), r.operand(in.Operand(1))).Value)
	case op.IsCast():
		r.ReplaceInstr(in, r.castOut(c, in, r.operand(first)))
	case op == ir.Store:
		r.store(c, in)
	case op == ir.Switch:
		r.numberCases(c, in)
	default: // an index or a count, of which only the low word can matter
		for v := range in.Operands() {
			if r.isWide(v.Type()) {
				r.Replace(v, r.operand(v).words[0].Value)
			}
		}
	}
}

// define computes a wide result.
func (r *rewriter) define(c calculator, in ir.Instr) number {
	bits := in.Type().Bits()
	switch op := in.Op(); {
	case op.IsBinary():
		return c.binary(op, r.operand(in.Operand(0)), r.operand(in.Operand(1)))
	case op.IsCast():
		return r.castIn(c, in)
	case op == ir.Load:
		return c.ofParts(r.inputs(c, in, r.load(in)), bits)
	case op == ir.Select:
		x, y := r.operand(in.Operand(1)), r.operand(in.Operand(2))
		return newNumber(c.choose(r.condition(c, in.Operand(0)), x.words, y.words), bits).fitting(max(x.fits, y.fits))
	case op == ir.Freeze:
		x := r.operand(in.Operand(0))
		return newNumber(c.each(len(x.words), func(b word.Builder, i int) word.Value { return freeze(b, x.words[i]) }), bits)
	}
	var words []word.Value
	for _, name := range r.names(in, in.Type()) {
		words = append(words, word.Unknown(r.Reserve(name, r.unit)))
	}
	return newNumber(words, bits)
}

// names are for the words of type t that stand for an instruction's result.
func (r *rewriter) names(in ir.Instr, t *ir.Type) []string {
	names := make([]string, calculator{unit: r.unit}.wordsFor(t.Bits()))
	for i := range names {
		names[i] = fixes.Hint(in.Local().Name(), word.Role(i, len(names)))
	}
	return names
}

func (r *rewriter) load(in ir.Instr) (parts []word.Value) {
	addresses := r.slots[in.Pointer().Def()]
	if addresses == nil {
		return word.NewAccess(r.Editor, r.layout, in, r.unit).Load()
	}
	for i, name := range r.names(in, in.Type()) {
		parts = append(parts, word.Unknown(r.Before(in).Emit(name, r.unit, "load $V, $T", r.unit, addresses[i])))
	}
	return parts
}

func (r *rewriter) store(c calculator, in ir.Instr) {
	x, addresses := r.operand(in.Operand(0)), r.slots[in.Pointer().Def()]
	if addresses == nil {
		word.NewAccess(r.Editor, r.layout, in, r.unit).Store(c.Builder, c.unsigned(x))
	}
	for i, address := range addresses {
		r.Before(in).Do("store $T, $T", x.words[i].Value, address)
	}
	r.Erase(in)
}

func (r *rewriter) definePhi(in ir.Instr) {
	words := r.numbers[in.Local()].words
	incoming := make([][]fixes.Text, len(words))
	for value, block := range in.Incoming() {
		for i, part := range r.operand(value).words {
			incoming[i] = append(incoming[i], fixes.Format("[ $V, $V ]", part.Value, block))
		}
	}
	for i, phi := range words {
		r.Before(in).Define(phi.Value, "phi $V $V", r.unit, fixes.Join(", ", incoming[i]...))
	}
}

// numberCases switches on the position of the case that matches, which is 0 for none.
func (r *rewriter) numberCases(c calculator, in ir.Instr) {
	selector, chosen, position := r.operand(in.Operand(0)), word.Const(ir.I32, 0), uint64(0)
	for value := range in.Incoming() {
		position++
		label := word.Const(ir.I32, position)
		chosen = c.As("case").Select(c.compare("eq", selector, r.operand(value)), label, chosen)
		r.Replace(value, label.Value)
	}
	r.Replace(in.Operand(0), chosen.Value)
}

func (r *rewriter) castIn(c calculator, in ir.Instr) number {
	source, bits, op := in.Operand(0), in.Type().Bits(), in.Op()
	switch t := source.Type(); {
	case r.isWide(t):
		return c.resize(r.operand(source), bits, op == ir.SExt)
	case op == ir.FPToUI || op == ir.FPToSI:
		return c.fromFloat(r.input(c, source).Value, bits, op == ir.FPToSI)
	case op == ir.BitCast:
		return c.ofParts(r.inputs(c, in, c.Unpack(r.layout, source)), bits)
	case op == ir.PtrToInt:
		address := c.Emit("address", r.unit, "ptrtoint $T to $V", source, r.unit)
		return c.ofParts([]word.Value{word.Unknown(address)}, bits)
	case op == ir.SExt:
		low := c.As("lo").SExt(r.input(c, source), r.unit)
		return newNumber(c.extend([]word.Value{low}, c.wordsFor(bits), true), bits).fitting(t.Bits())
	}
	return c.ofParts([]word.Value{r.input(c, source)}, bits)
}

func (r *rewriter) castOut(c calculator, in ir.Instr, x number) fixes.Value {
	switch t := in.Type(); in.Op() {
	case ir.UIToFP, ir.SIToFP:
		return c.toFloat(x, t, in.Op() == ir.SIToFP)
	case ir.BitCast:
		return c.Pack(r.layout, x.words, r.Undefined(t))
	case ir.IntToPtr:
		return c.Emit("pointer", t, "inttoptr $T to $V", x.words[0].Value, t)
	default:
		return c.Resize(x.words[0], t).Value
	}
}
