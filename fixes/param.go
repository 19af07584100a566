package fixes

import "github.com/llegal/llegal/ir"

// A paramEdit removes the parameter at an index, or adds one before it.
type paramEdit struct {
	fn    *ir.Function
	index int
	added *newValue
	text  string
}

// DefineParam makes a reserved value a parameter of f, with attributes that may be "". It goes before the old parameter
// with the index, or last if that is f.NumParams(). The same fix must rewrite every call.
func (e *Editor) DefineParam(f *ir.Function, index int, v Value, attrs string) {
	text := e.write(f, Format("$V $F$V", v.Type, attrs, v).text)
	e.params = append(e.params, paramEdit{f, index, e.newValueOf(v), text})
	e.Claim(f.HeaderSpan())
}

// ReplaceParam removes a parameter, and makes v stand for it. The same fix must rewrite every call.
func (e *Editor) ReplaceParam(param ir.Local, v Value) {
	f := param.Function()
	e.params = append(e.params, paramEdit{fn: f, index: param.Index()})
	e.redirects = append(e.redirects, redirect{param, e.write(f, v.text)})
	e.renames = append(e.renames, rename{local: param})
	e.Claim(f.HeaderSpan())
}

func (w *writer) writeParams(b *body) {
	if len(b.params) == 0 {
		return
	}
	var items []ir.Span
	rest := b.fn.HeaderSpan()
	rest.Start = b.fn.NameSpan().End
	rest.Start = rest.Word("(").End
	empty := point(rest.Chunk, rest.Start)
	for i := range b.fn.NumParams() {
		items = append(items, b.fn.Param(i).Span())
		rest.Start = items[i].End
	}
	rest.End = rest.Word(")").Start
	if dots := rest.Word("..."); dots.Valid() {
		items = append(items, dots)
	}
	params := newListEdit(items, empty)
	for _, edit := range b.params {
		if edit.added == nil {
			params.removed[edit.index] = true
		} else {
			params.added[edit.index] = append(params.added[edit.index], b.spell(edit.text))
		}
	}
	for span, text := range params.replacements {
		w.put(span, text)
	}
}
