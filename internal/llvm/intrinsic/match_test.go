package intrinsic

import "testing"

var table = Table[int]{"sin": 1, "memcpy": 2, "memcpy.inline": 3, "dx": 4}

func TestTable(t *testing.T) {
	for _, c := range []struct{ name, words, exact string }{
		{"llvm.sin", "sin", "sin"},
		{"llvm.sin.v4f32", "sin", "sin"},
		{"llvm.sincos.f32", "", ""},
		{"llvm.memcpy.p0.p3.i32", "memcpy", "memcpy"},
		{"llvm.memcpy.inline.p0.p0.i32", "memcpy.inline", "memcpy.inline"},
		{"llvm.memcpy.element.unordered.atomic.p0.p0.i32", "memcpy", ""},
		{"llvm.dx.frac.f32", "dx", ""},
		{"sin", "", ""},
		{"llvm.", "", ""},
		{"llvm..sin", "", ""},
	} {
		if key, value, ok := table.Lookup(c.name); key != c.words || value != table[key] || ok != (key != "") {
			t.Errorf("Lookup(%q) = %q, %d, %t; want %q", c.name, key, value, ok, c.words)
		}
		if key, value, ok := table.Exact(c.name); key != c.exact || value != table[key] || ok != (key != "") {
			t.Errorf("Exact(%q) = %q, %d, %t; want %q", c.name, key, value, ok, c.exact)
		}
	}
}

func TestIs(t *testing.T) {
	for name, want := range map[string]bool{"llvm.sin": true, "llvm.sin.f32": true, "llvm.sincos": false, "llvm.si": false} {
		if Is(name, "llvm.sin") != want {
			t.Errorf("Is(%q, llvm.sin) is not %t", name, want)
		}
	}
}

func TestBase(t *testing.T) {
	for name, want := range map[string]string{
		"llvm.trap":                      "llvm.trap",
		"llvm.is.fpclass.v2f16":          "llvm.is.fpclass",
		"llvm.vector.reduce.fadd.v4f32":  "llvm.vector.reduce.fadd",
		"llvm.dx.dot4add.i8packed":       "llvm.dx.dot4add.i8packed",
		"llvm.dx.cast.tdx.RawBuffer_i8t": "llvm.dx.cast",
	} {
		if got := Base(name); got != want {
			t.Errorf("Base(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestNoAllocation(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { table.Exact("llvm.memcpy.inline.p0.p0.i32") }); n != 0 {
		t.Errorf("a lookup allocates %v times", n)
	}
}
