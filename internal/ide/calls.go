package ide

import "github.com/llegal/llegal/ir"

// Calls are the direct calls from or to one function.
type Calls struct {
	Function Item
	Sites    []Range
}

// functionAt is the function that is named at an offset, or else the one around it.
func (v View) functionAt(offset int) (*ir.Global, *ir.Module) {
	c := v.cursorAt(offset)
	if s, _ := v.symbolAt(offset); s.space == globalSpace && s.module.Global(s.name).IsFunction() {
		return s.module.Global(s.name), s.module
	} else if f := c.function(); f != nil && f.Name != "" {
		return f.Global, c.module
	}
	return nil, nil
}

// FunctionAt starts a call hierarchy.
func (v View) FunctionAt(offset int) (Item, bool) {
	if g, _ := v.functionAt(offset); g != nil {
		return v.globalItem(g), true
	}
	return Item{}, false
}

// Callers lists the functions that call the one at an offset.
func (v View) Callers(offset int) []Calls {
	g, module := v.functionAt(offset)
	if g == nil {
		return nil
	}
	var list callList
	for _, use := range module.GlobalUses(g.Name) {
		if call := use.User(); call.Callee() == use && call.Function().Name != "" {
			list.add(v, call.Function().Global, use)
		}
	}
	return list.calls
}

// Callees lists the functions that the one at an offset calls.
func (v View) Callees(offset int) []Calls {
	g, module := v.functionAt(offset)
	if g == nil || module.Function(g.Name) == nil {
		return nil
	}
	var list callList
	for call := range module.Function(g.Name).Instrs(ir.Call, ir.Invoke, ir.CallBr) {
		if callee := module.Global(call.CalleeName()); callee.IsFunction() {
			list.add(v, callee, call.Callee())
		}
	}
	return list.calls
}

type callList struct {
	calls []Calls
	index map[*ir.Global]int
}

func (l *callList) add(v View, g *ir.Global, site ir.Operand) {
	i, seen := l.index[g]
	if !seen {
		if l.index == nil {
			l.index = map[*ir.Global]int{}
		}
		i, l.index[g] = len(l.calls), len(l.calls)
		l.calls = append(l.calls, Calls{Function: v.globalItem(g)})
	}
	l.calls[i].Sites = append(l.calls[i].Sites, v.rangeOf(site.Span()))
}
