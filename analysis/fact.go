package analysis

import (
	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

// A Fact is a lazy, cached function of one function body. Declare it as a package variable. Its value must not be
// changed, and it may hold handles into its own function only. If it depends on itself, as it would by following a
// recursive call, each rule that reads it fails with an error; walk the call graph in a [ModuleFact] instead.
type Fact[T any] struct {
	Compute func(*Pass, *ir.Function) T
	// Equal, if set, lets the fact's readers stand when it is computed again and comes out the same. That is how a
	// function rule reads a module fact cheaply: through a Fact that picks out the function's share of it.
	Equal func(a, b T) bool
}

// Of is the fact about f.
func (fact *Fact[T]) Of(p *Pass, f *ir.Function) T {
	value, _ := p.read(p.unitOf(f).factMemo(fact, f)).(T)
	return value
}

// All is the fact about each of the module's functions, in the order of [ir.Module.Functions], computed in parallel.
func (fact *Fact[T]) All(p *Pass) []T {
	functions := p.Module().Functions()
	values := make([]T, len(functions))
	parallel.For(len(functions), func(i int) {
		values[i], _ = p.cache.value(p.unitOf(functions[i]).factMemo(fact, functions[i]), p.computing).(T)
	})
	return values
}

func (fact *Fact[T]) run(p *Pass, f *ir.Function) any { return fact.Compute(p, f) }

func (fact *Fact[T]) same(a, b any) bool { return sameBy(fact.Equal, a, b) }

// A ModuleFact is a lazy, cached function of the module, under the same terms as a [Fact].
type ModuleFact[T any] struct {
	Compute func(*Pass) T
	Equal   func(a, b T) bool
}

// Of is the fact about the pass's module.
func (fact *ModuleFact[T]) Of(p *Pass) T {
	value, _ := p.read(p.cache.whole.factMemo(fact, nil)).(T)
	return value
}

func (fact *ModuleFact[T]) run(p *Pass, _ *ir.Function) any { return fact.Compute(p) }

func (fact *ModuleFact[T]) same(a, b any) bool { return sameBy(fact.Equal, a, b) }

func sameBy[T any](equal func(a, b T) bool, a, b any) bool {
	first, ok := a.(T)
	second, alsoOK := b.(T)
	return equal != nil && ok && alsoOK && equal(first, second)
}

func (p *Pass) unitOf(f *ir.Function) *unit {
	if p.unit != nil && p.unit.chunk == f.Span.Chunk {
		return p.unit
	}
	return p.cache.byChunk[f.Span.Chunk]
}

// Flow is a function's dominators and cycles.
var Flow = &Fact[*flow.Graph]{Compute: func(_ *Pass, f *ir.Function) *flow.Graph { return flow.New(f) }}
