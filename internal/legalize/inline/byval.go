package inline

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// aboutTheCopy are the attributes of a byval parameter that would be untrue of the caller's own variable.
var aboutTheCopy = []string{"initializes", "writeonly", "readnone", "dead_on_return", "dead_on_unwind"}

// CopyArgument makes a function copy what its byval parameter points to, as its callers did. The same fix must do so for
// all such parameters.
func CopyArgument(e *fixes.Editor, f *ir.Function, position int) {
	param, b := f.Local(position), e.Before(f.Block(0).First())
	own := copyOf(b, b, f, position, fixes.Of(param))
	for use := range param.Uses() {
		e.Replace(use, own)
	}
	deleteAttributesOfCopy(e, f.Param(position).Attrs())
	calls, _ := callsOf(e.Module(), f)
	for _, call := range calls {
		deleteAttributesOfCopy(e, call.Arg(position).Attrs())
		if call.Has(ir.Tail) && isFirstCopied(f, position) { // tail promises that the callee reads none of the caller's allocas
			e.Delete(call.BodySpan().Word("tail"))
		}
	}
}

func isFirstCopied(f *ir.Function, position int) bool {
	for i := range position {
		if f.Param(i).Attrs().Has("byval") {
			return false
		}
	}
	return true
}

func deleteAttributesOfCopy(e *fixes.Editor, attrs ir.Attrs) {
	for attr := range attrs.All() {
		if slices.Contains(aboutTheCopy, attr.Name()) {
			e.Delete(attr.Span())
		}
	}
}

// copiedType is what a byval parameter points to, or nil. With typed pointers the attribute need not say.
func copiedType(param ir.Param) *ir.Type {
	byval, _ := param.Attrs().Find("byval")
	return cmp.Or(byval.Type(), param.Type().Pointee())
}

// canCopyArguments reports whether an alloca can stand for each byval parameter of a function.
func canCopyArguments(g *ir.Global) bool {
	for i := range g.NumParams() {
		if param := g.Param(i); param.Attrs().Has("byval") && (param.Type().AddrSpace() != 0 || !copiedType(param).IsSized()) {
			return false
		}
	}
	return true
}

// copyOf copies a byval argument to a variable, which entry allocates.
func copyOf(entry, b fixes.Builder, f *ir.Function, position int, pointer fixes.Value) fixes.Value {
	attrs, name := f.Param(position).Attrs(), f.Local(position).Name()
	t, align := copiedType(f.Param(position)), fixes.Format("")
	if stated, found := attrs.Find("align"); found {
		bytes, _ := stated.Int()
		align = fixes.Format(", align $V", bytes)
	}
	own := entry.Emit(fixes.Hint(name, "copy"), pointer.Type, "alloca $V$V", t, align)
	b.Do("store $T, $T$V", b.Emit(fixes.Hint(name, "value"), t, "load $V, $T$V", t, pointer, align), own, align)
	return own
}
