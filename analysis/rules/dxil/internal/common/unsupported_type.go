package common

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var UnsupportedType = &analysis.Analyzer{
	ID:       "dxil/unsupported-type",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Doc: analysis.Doc{
		Summary: "A value or a variable has a type that DXIL lacks.",
		Detail: "DXIL's floating-point types are `half`, `float` and `double`. The back end cannot write `bfloat`, " +
			"`x86_amx` or a scalable vector. It writes `fp128`, `x86_fp80` and `ppc_fp128`, which the validator refuses only " +
			"in the memory of a shader that is no library; elsewhere they are warnings.\n\n" +
			"In final DXIL the validator checks allocas, internal globals and groupshared globals. They must not hold a pointer " +
			"to a pointer, a pointer inside a struct, or a `%dx.*` struct other than a handle, a hit object or a matrix. Outside a " +
			"library they must not hold another floating-point type either.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define void @narrow(float %x, ptr %out) {
  %short = fptrunc float %x to bfloat
  store bfloat %short, ptr %out, align 2
  ret void
}
`,
	},
	Function: checkUnsupportedTypes,
	Global:   checkUnsupportedGlobalType,
}

func checkUnsupportedGlobalType(pass *analysis.Pass, g *ir.Global) {
	variable, ok := object.OfGlobal(g)
	switch {
	case !ok:
	case pass.Target.Family == target.DXIL:
		part := g.ValueType.Find(isForeignType)
		if part != nil && passesUnchecked(pass, part, true) {
			pass.Report(variable.Span(), "%s holds %s: "+uncheckedType, g, part).As(analysis.Warning)
		} else if part != nil {
			pass.Report(variable.Span(), "%s holds %s: DXIL has no such type, and the back end cannot write it", g, part)
		}
	case g.AddrSpace() == addrspace.DXILGroupshared || g.AddrSpace() == 0 && g.Linkage() == "internal":
		finalTypeFaults{}.check(pass, variable)
	}
}

func checkUnsupportedTypes(pass *analysis.Pass, f *ir.Function) {
	if pass.Target.Family == target.DXC {
		faults := finalTypeFaults{}
		for alloca := range pass.Instrs(f, ir.Alloca) {
			faults.check(pass, object.Variable{Alloca: alloca})
		}
		return
	}
	var search foreignTypeSearch
	if !f.HasType(func(t *ir.Type) bool { return isDearToSearch(t) || search.within(t) != nil }) {
		return
	}
	for in := range f.Instrs() {
		part := search.within(in.Type())
		if in.Op() == ir.Alloca {
			part = search.within(in.StatedType())
		}
		for i := 0; part == nil && i < in.NumOperands(); i++ {
			part = search.within(in.Operand(i).Type())
		}
		switch {
		case part == nil || pass.Faulty(in):
		case passesUnchecked(pass, part, in.Op() == ir.Alloca || in.AccessType() != nil):
			pass.Report(in.Span(), "%s uses %s: "+uncheckedType, in, part).As(analysis.Warning)
		default:
			pass.Report(in.Span(), "%s uses %s: DXIL has no such type, and the back end cannot write it", in, part)
		}
	}
}

const uncheckedType = "DXIL has no such type, so it is compiled wrongly, although the validator does not look"

// passesUnchecked reports whether the back end can write a foreign type, in a place where the validator takes any.
func passesUnchecked(pass *analysis.Pass, t *ir.Type, inMemory bool) bool {
	return t.IsFloat() && t.Bits() > 64 && (!inMemory || shader.IsLibrary(pass))
}

func isForeignType(t *ir.Type) bool {
	return t.IsFloat() && t != ir.Half && t != ir.Float && t != ir.Double || t.IsScalable() || t.Kind() == ir.OpaqueHardwareType
}

// A foreignTypeSearch remembers its answers for structs, which may be large and used often.
type foreignTypeSearch map[*ir.Type]*ir.Type

func (s *foreignTypeSearch) within(t *ir.Type) *ir.Type {
	if !t.IsAggregate() {
		if isForeignType(t) {
			return t
		} else if t.IsVector() && isForeignType(t.Elem()) {
			return t.Elem()
		}
		return nil
	}
	if t.IsArray() {
		return s.within(t.Elem())
	}
	part, known := (*s)[t]
	if !known {
		part = t.Find(isForeignType)
		if *s == nil {
			*s = foreignTypeSearch{}
		}
		(*s)[t] = part
	}
	return part
}

// finalTypeFaults remembers what is wrong with each type in memory, as the end of a message, or else "".
type finalTypeFaults map[*ir.Type]string

func (known finalTypeFaults) check(pass *analysis.Pass, o object.Variable) {
	profile, t := dxilmodule.ProfileOf(pass), o.ValueType()
	if !profile.Final {
		return
	} else if _, seen := known[t]; !seen {
		known[t] = finalTypeFault(t, profile)
	}
	if known[t] != "" {
		pass.Report(o.Span(), "%s holds %s", o, known[t])
	}
}

func finalTypeFault(t *ir.Type, profile dxilmodule.Profile) string {
	if t.Pointee().IsPointer() {
		return fmt.Sprintf("%s: the validator refuses a pointer to a pointer", t)
	} else if t.IsPointer() {
		t = t.Pointee()
	}
	seen := map[*ir.Type]bool{}
	for work := []*ir.Type{t}; len(work) > 0; {
		t, work = work[len(work)-1], work[:len(work)-1]
		for t.IsArray() {
			t = t.Elem()
		}
		if fault := finalMemberFault(t, len(seen) > 0, profile); fault != "" {
			return fmt.Sprintf("%s: the validator %s", t, fault)
		} else if t.IsStruct() && !seen[t] && !strings.HasPrefix(bareTypeName(t), "dx.") {
			seen[t], work = true, append(work, t.Fields()...)
		}
	}
	return ""
}

func finalMemberFault(t *ir.Type, inStruct bool, profile dxilmodule.Profile) string {
	switch name := bareTypeName(t); {
	case t.IsPointer() && inStruct:
		return "refuses a pointer inside a struct"
	case t.IsStruct() && strings.HasPrefix(name, "dx.") && name != "dx.types.Handle" && name != "dx.types.HitObject" &&
		!strings.HasPrefix(name, "dx.types.LinAlgMatrix"):
		return "keeps the dx.* structs for operations, and refuses them in memory"
	case isForeignType(t) && profile.Known() && !profile.IsLibrary():
		return "allows only half, float and double"
	}
	return ""
}
