package intrinsic

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
)

func TestLookup(t *testing.T) {
	for name, wanted := range map[string]string{
		"llvm.sqrt.v4f32":              "llvm.sqrt 14-23: T (T), where T is a floating-point type or vector",
		"llvm.memset.inline.p0i8.i32":  "llvm.memset.inline 15-23: void (T, i8, U, i1), where T is a pointer type and U is an integer type or vector",
		"llvm.uadd.with.overflow":      "llvm.uadd.with.overflow 14-23: { T, i1 for each lane of T } (T, T), where T is an integer type or vector",
		"llvm.dx.dot4add.i8packed":     "llvm.dx.dot4add.i8packed 20-23: i32 (i32, i32, i32)",
		"llvm.localescape":             "llvm.localescape 14-23: void (...)",
		"llvm.flt.rounds":              "llvm.flt.rounds 14-15: i32 ()",
		"llvm.sqrt.of.a.later.release": "",
		"llvm.":                        "",
		"llvm.sqrt.":                   "",
		"sqrt":                         "",
	} {
		got := ""
		if in := Lookup(name); in != nil {
			got = fmt.Sprintf("%s %s: %s", in.Name, in.Releases, &in.Forms[0])
		}
		if got != wanted {
			t.Errorf("%s is %q, not %q", name, wanted, got)
		}
	}
}

func TestAttributes(t *testing.T) {
	lifetime := Lookup("llvm.lifetime.start")
	if a := lifetime.Attributes(22); !strings.HasSuffix(a.Function, "memory(argmem: readwrite)") || !slices.Equal(a.Params, []string{"captures(none)"}) {
		t.Errorf("in 22 it has %q", a)
	}
	if a := lifetime.Attributes(14); !strings.HasPrefix(a.Function, "argmemonly") || !slices.Equal(a.Params, []string{"", "nocapture"}) {
		t.Errorf("in 14 it has %q", a)
	}
}

func TestEarlyTablesNameIntrinsics(t *testing.T) {
	keys := strings.Fields(sinceLLVM37)
	for key := range earlySignatures {
		keys = append(keys, key)
	}
	for _, key := range keys {
		if _, found := names.Find(key); !found {
			t.Errorf("there is no llvm.%s", key)
		}
	}
}

// Each distinct signature is written out with some overloads. LLVM must give the declaration the same name, which it
// works out from its own table, and a call of it must fit the form, unless it is given one more argument.
func TestSignaturesAgainstLLVM(t *testing.T) {
	const major = 22
	// LLVM renames or expands some of these as it reads them, though it has them.
	upgraded := regexp.MustCompile(`^llvm\.(nvvm|x86.avx512.broadcastm|arm.mve.vrint|experimental.vector.extract)`)
	choices := []*ir.Type{ir.VectorOf(840, ir.I32), ir.VectorOf(840, ir.Float), ir.Ptr, ir.VectorOf(840, ir.Ptr)}
	seen, suffixed := map[string]bool{}, map[string]Form{}
	var declarations, calls strings.Builder
	for name := range Names(prefix) {
		keys, _ := names.Find(name[len(prefix):])
		key, _, _ := strings.Cut(keys, " ")
		if seen[key] || !Lookup(name).Releases.Has(major) {
			continue
		}
		seen[key] = true
		form, overloads := Lookup(name).Form(major), []*ir.Type{}
		for _, class := range form.Overloads {
			overloads = append(overloads, choices[slices.IndexFunc(choices, class.Admits)])
		}
		result, params, ok := form.Spell(overloads)
		if !ok {
			t.Fatalf("%s, which is %s, cannot be spelled with %v", name, &form, overloads)
		}
		if read := ReadSuffix(Suffix(overloads...)); !slices.Equal(read, overloads) {
			t.Fatalf("%v is read back as %v", overloads, read)
		}
		if form.Variadic || slices.Contains(params, "metadata") || upgraded.MatchString(name) {
			continue
		}
		suffixed[name+Suffix(overloads...)] = form
		fmt.Fprintf(&declarations, "declare %s @%s(%s)\n", result, name, strings.Join(params, ", "))
		for _, args := range [][]string{params, append(params, "i8")} {
			list := strings.TrimSuffix(strings.Join(append(args, ""), " undef, "), ", ")
			fmt.Fprintf(&calls, "  call %s @%s%s(%s)\n", result, name, Suffix(overloads...), list)
		}
	}
	body := ir.Parse(ir.NewText("define void @f() {\n"+calls.String()+"  ret void\n}\n"), nil).Modules()[0].Functions()[0]
	for call := range body.Instrs(ir.Call) {
		if form := suffixed[call.CalleeName()]; form.Fits(call) != (call.Index()%2 == 0) {
			t.Errorf("%s is misjudged against %s", call.Span().Text(), &form)
		}
	}
	remangled, err := llvmtest.Run(t, declarations.String(), "opt-22", "-S", "-disable-verify", "-")
	if err != nil || body.NumInstrs() != 2*len(suffixed)+1 || len(suffixed) < 1000 {
		t.Fatalf("%d intrinsics gave %d instructions and %v", len(suffixed), body.NumInstrs(), err)
	}
	module := ir.Parse(ir.NewText(remangled), nil).Modules()[0]
	for name, form := range suffixed {
		if module.Global(name) == nil {
			t.Errorf("LLVM does not take %s for %s", name, &form)
		}
	}
}

func FuzzName(f *testing.F) {
	for _, name := range []string{"llvm.memcpy.p0.p3.i32", "llvm.sqrt.v4bf16", "llvm..", "llvm.dx.cast.tdx.RawBuffer_i8t", "llvm.abs.i99999999"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		base := Base(name)
		if !Is(name, base) {
			t.Fatalf("%q has the base %q", name, base)
		}
		if in := Lookup(name); in != nil {
			in.Forms[0].Spell(ReadSuffix(name[len(base):]))
		}
	})
}
