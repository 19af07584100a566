package retype

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// An arm is code to run if a condition holds. Of the arms of a branch, exactly one does.
type arm struct {
	when  fixes.Value
	write func() fixes.Value
}

// branch runs one of the arms, and gives its result, of type t or nil. More than two are tested one after another, since
// structurizers fail on a chain of else-ifs once its joins are merged.
func (w *Writer) branch(arms []arm, t *ir.Type) (result fixes.Value) {
	if len(arms) == 1 || w.editor == nil {
		for _, a := range arms {
			result = a.write()
		}
		return result
	}
	if len(arms) == 2 {
		return w.either(arms[0], arms[1].write, fixes.Value{}, t)
	}
	result = w.undefined(t)
	for _, a := range arms {
		result = w.either(a, nil, result, t)
	}
	return result
}

// either runs an arm if its condition holds. If not it runs otherwise, or if that is nil gives the fallback.
func (w *Writer) either(a arm, otherwise func() fixes.Value, fallback fixes.Value, t *ir.Type) fixes.Value {
	head := w.builder
	then, join := head.NewBlock(fixes.Hint(w.name, "then")), head.Split(fixes.Hint(w.name, "join"))
	fill := func(block fixes.Builder, write func() fixes.Value) (incoming fixes.Text) {
		w.scoped(block, func() {
			result := write()
			incoming = fixes.Format("[ $V, $V ]", result, w.builder.Label())
			w.builder.Do("br $T", join.Label())
		})
		return incoming
	}
	first, second, other := fill(then, a.write), fixes.Format("[ $V, $V ]", fallback, head.Label()), join
	if otherwise != nil {
		other = head.NewBlock(fixes.Hint(w.name, "else"))
		second = fill(other, otherwise)
	}
	head.Do("br $T, $T, $T", a.when, then.Label(), other.Label())
	w.enterBlock(join)
	if t == nil {
		return fixes.Value{}
	}
	return join.Emit(fixes.Hint(w.name, "value"), t, "phi $V $V, $V", t, first, second)
}

// loop runs body for each i32 from 0 up to an unsigned count.
func (w *Writer) loop(count fixes.Value, body func(i fixes.Value)) {
	i, next := w.Reserve("i", ir.I32), w.Reserve("next", ir.I32)
	if w.editor == nil {
		body(i)
		return
	}
	head := w.builder
	test, turn := head.NewBlock(fixes.Hint(w.name, "loop")), head.NewBlock(fixes.Hint(w.name, "body"))
	done := head.Split(fixes.Hint(w.name, "done"))
	head.Do("br $T", test.Label())
	w.scoped(turn, func() {
		body(i)
		w.Define(next, "add nuw $T, 1", i)
		w.builder.Do("br $T", test.Label())
		test.Define(i, "phi i32 [ 0, $V ], [ $V, $V ]", head.Label(), next, w.builder.Label())
	})
	more := test.Emit(fixes.Hint(w.name, "more"), ir.I1, "icmp ult $T, $V", i, count)
	test.Do("br $T, $T, $T", more, turn.Label(), done.Label())
	w.enterBlock(done)
}

func (w *Writer) enterBlock(b fixes.Builder) {
	w.builder = b
	w.block++
	clear(w.loaded)
}

// scoped runs write in a block, and then forgets what it computed, which does not dominate what follows.
func (w *Writer) scoped(b fixes.Builder, write func()) {
	start := len(w.history)
	w.enterBlock(b)
	write()
	for _, text := range w.history[start:] {
		delete(w.computed, text)
	}
	w.history = w.history[:start]
}
