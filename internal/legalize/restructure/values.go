package restructure

import (
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// A term is a value that the new text needs: one that exists, a new phi, a copy of an instruction, or any value at all.
type term struct {
	t     *ir.Type
	hint  string
	value fixes.Value
	home  *node // where an existing value is defined, or nil for one that is available everywhere

	at   *node // of a phi
	args []*term
	same *term // what a trivial phi stands for

	copied, before ir.Instr
}

func (t *term) isAny() bool { return !t.value.Valid() && t.at == nil && !t.copied.Valid() }

func (t *term) settled() *term {
	for t.same != nil {
		t = t.same
	}
	return t
}

// A variable has a value on some edges. From there it passes through blocks by phis.
type variable interface {
	// on is the value that it is given on an edge, or nil if that comes from the block before.
	on(w *writer, e *edge) *term
	blank() *term
}

type question struct {
	variable
	at *node
}

// A selectorOf says which way a new node goes on.
type selectorOf struct{ *node }

func (s selectorOf) blank() *term {
	if len(s.out) > 2 {
		return &term{t: ir.I32, hint: s.hint + ".way"}
	}
	return &term{t: ir.I1, hint: s.hint + ".flag"}
}

func (s selectorOf) on(_ *writer, e *edge) *term {
	t := s.blank()
	choice, chosen := e.choices[s.node]
	switch {
	case chosen && t.t == ir.I1:
		t.value = fixes.Int(t.t, int64(1-choice))
	case chosen:
		t.value = fixes.Int(t.t, int64(choice))
	case !e.from.old.Valid() && e.from != s.node:
		return nil
	}
	return t
}

// An oldPhi is set where an edge into its block starts.
type oldPhi struct {
	phi    ir.Instr
	values *map[ir.Block]ir.Operand
}

func (w *writer) oldPhi(phi ir.Instr) oldPhi {
	values := map[ir.Block]ir.Operand{}
	for v, from := range phi.Incoming() {
		values[from.Block()] = v
	}
	return oldPhi{phi, &values}
}

func (p oldPhi) blank() *term {
	return &term{t: p.phi.Type(), hint: fixes.Hint(p.phi.Local().Name(), "in")}
}

func (p oldPhi) on(w *writer, e *edge) *term {
	switch {
	case !e.from.old.Valid():
		return nil
	case e.label.Block() == p.phi.Block():
		return w.reach((*p.values)[e.from.old], e.from, e.from.old.Last())
	}
	return p.blank()
}

// An oldValue is set where it is defined. Its last definition reaches a use only through blocks that it dominated.
type oldValue struct{ def ir.Instr }

func (v oldValue) blank() *term {
	return &term{t: v.def.Type(), hint: fixes.Hint(v.def.Local().Name(), "kept")}
}

func (v oldValue) on(w *writer, e *edge) *term {
	t, home := v.blank(), w.of[v.def.Block().Index()]
	switch {
	case e.from.old.Valid() && !w.before.Dominates(home.old, e.from.old):
	case home.dominates(e.from):
		t.value, t.home = fixes.Of(v.def), home
	default:
		return nil
	}
	return t
}

// reach is an operand's value in an old node, for use before one of its instructions.
func (w *writer) reach(v ir.Operand, n *node, before ir.Instr) *term {
	def := v.Local().Instr()
	if !w.isStranded(v, n) {
		t := &term{t: v.Type(), value: fixes.Of(v)}
		if def.Valid() {
			t.home = w.of[def.Block().Index()]
		}
		return t
	} else if !isAddress(def) {
		return w.entering(oldValue{def}, n)
	}
	asked := question{copyOf{oldValue{def}}, n}
	if w.known[asked] == nil {
		t := oldValue{def}.blank()
		t.copied, t.before, t.home = def, before, n
		w.known[asked] = t
		for operand := range def.Operands() {
			t.args = append(t.args, w.reach(operand, n, before))
		}
	}
	return w.known[asked]
}

type copyOf struct{ oldValue }

// isAddress reports whether an instruction computes a pointer or a handle from its operands alone. That is done again
// where it is needed, because no GPU target takes a phi of those.
func isAddress(in ir.Instr) bool {
	if in.Op() == ir.Call {
		_, _, pure := addressIntrinsics.Lookup(in.CalleeName())
		return pure
	}
	return in.Op().IsPure() && in.Op() != ir.Freeze && in.Type().IsPointer()
}

var addressIntrinsics = intrinsic.Table[struct{}]{
	"spv.resource.getpointer": {}, "spv.resource.handlefrombinding": {}, "dx.resource.getpointer": {}, "dx.resource.handlefrombinding": {},
}

// entering is a variable's value at the start of a node.
func (w *writer) entering(v variable, n *node) *term {
	if known := w.known[question{v, n}]; known != nil {
		return known
	}
	phi := v.blank()
	phi.at, phi.home = n, n
	w.known[question{v, n}], w.phis = phi, append(w.phis, phi)
	phi.args = w.arriving(v, n)
	return phi
}

func (w *writer) arriving(v variable, n *node) []*term {
	args := make([]*term, len(n.in))
	for i, e := range n.in {
		if args[i] = v.on(w, e); args[i] == nil {
			args[i] = w.entering(v, e.from)
		}
	}
	return args
}

// simplify finds the phis that can have only one value which matters, and that value is available.
func (w *writer) simplify() {
	for changed := true; changed; {
		changed = false
		for _, phi := range slices.Backward(w.phis) {
			if phi.same == nil {
				phi.same = onlyValue(phi)
				changed = changed || phi.same != nil
			}
		}
	}
}

func onlyValue(phi *term) *term {
	var only *term
	for _, arg := range phi.args {
		switch arg = arg.settled(); {
		case arg == phi || arg.isAny():
		case only == nil:
			only = arg
		case arg != only && (!arg.value.Valid() || arg.value != only.value):
			return nil
		}
	}
	if only == nil {
		return &term{t: phi.t}
	} else if only.home != nil && (only.home == phi.at || !only.home.dominates(phi.at)) {
		return nil
	}
	return only
}

func (w *writer) value(t *term) fixes.Value {
	t = t.settled()
	switch {
	case t.value.Valid():
	case t.isAny():
		return w.e.Undefined(t.t)
	case t.at != nil:
		t.value = w.e.Reserve(t.hint, t.t)
	default:
		t.value = w.e.Before(t.before).Emit(t.hint, t.t, "$V", w.copyText(t))
	}
	return t.value
}

func (w *writer) copyText(t *term) fixes.Text {
	var parts []fixes.Text
	rest := t.copied.BodySpan()
	for i, arg := range t.args {
		if operand := t.copied.Operand(i); operand.Local().Valid() {
			head := rest
			head.End, rest.Start = operand.Span().Start, operand.Span().End
			parts = append(parts, fixes.Format("$V$V", head, w.value(arg)))
		}
	}
	return fixes.Join("", append(parts, fixes.Format("$V", rest))...)
}
