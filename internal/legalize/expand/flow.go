package expand

// when runs body only if a condition holds. It gives what body gives, or else otherwise, which may be nothing.
func (x *builder) when(condition, otherwise value, body func() value) value {
	if condition.is(1) {
		return body()
	} else if condition.is(0) {
		return otherwise
	}
	head := x.Builder
	then, join := head.NewBlock(x.name("on")), head.Split(x.name("next"))
	head.Do("br $T, $T, $T", condition.Value, then.Label(), join.Label())
	x.Builder = then
	result := body()
	then.Do("br $T", join.Label())
	x.Builder = join
	if !result.Valid() {
		return result
	}
	return x.emit("lane", result.Type, "phi $V [ $V, $V ], [ $V, $V ]", result.Type, result, then.Label(), otherwise, head.Label())
}

// repeat runs body until it says that it is done. It gets the initial values first, and then those that it gave. What it
// computes may be read after the loop.
func (x *builder) repeat(suffix string, initial []value, body func(state []value) (next []value, done value)) {
	head := x.Builder
	loop, exit := head.NewBlock(x.name(suffix)), head.Split(x.name(suffix+".end"))
	head.Do("br $T", loop.Label())
	state := make([]value, len(initial))
	for i, v := range initial {
		state[i].Value = x.Editor.Reserve(x.name("carried"), v.Type)
	}
	// The phis come first but name what the body computes, so the body is held back.
	var held []func()
	x.Builder, x.held = loop, &held
	next, done := body(state)
	for i, v := range state {
		loop.Define(v.Value, "phi $V [ $V, $V ], [ $V, $V ]", v.Type, initial[i].Value, head.Label(), next[i].Value, loop.Label())
	}
	for _, define := range held {
		define()
	}
	loop.Do("br $T, $T, $T", done.Value, exit.Label(), loop.Label())
	x.Builder, x.held = exit, nil
}
