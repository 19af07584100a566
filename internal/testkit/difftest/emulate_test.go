package difftest

import "testing"

func TestTargetsAreEmulated(t *testing.T) {
	const write = "store i32 u0x01020304, ptr @g\n"
	for _, c := range []struct{ layout, code, wanted string }{
		{"e", write + "%x = load i16, ptr @g", "u0x0304"},
		{"E", write + "%x = load i16, ptr @g", "u0x0102"},
		{"E", write + "%v = load <2 x i16>, ptr @g\n%x = extractelement <2 x i16> %v, i32 1", "u0x0304"},
		{"E", write + "%v = load [2 x i16], ptr @g\n%x = extractvalue [2 x i16] %v, 1", "u0x0304"},
		{"E", "%x = bitcast <2 x i8> <i8 1, i8 2> to i16", "u0x0102"},
		{"E", "%v = bitcast i32 u0x01020304 to <2 x i16>\n%x = extractelement <2 x i16> %v, i32 0", "u0x0102"},
		{"e-p:32:32", write + "%p = getelementptr i32, ptr @g, i32 u0x40000000\n%x = load i16, ptr %p", "u0x0304"},
	} {
		showing := func(code, shown string) *job {
			text := "@g = global i32 0\ndefine void @run(i32 %a, i32 %b, i64 %c) {\n" + code + "\ncall void @observe.i16(i16 " + shown + ")\nret void\n}\n"
			return &job{Subject: Subject{text, c.layout}}
		}
		got, wanted := showing(c.code, "%x"), showing("", c.wanted)
		execute(t, hostLayout(c.layout), []*job{got, wanted})
		if got.err != nil || got.checksum != wanted.checksum {
			t.Errorf("under %s\n%s\ndoes not give %s (%v)", c.layout, c.code, c.wanted, got.err)
		}
	}
}
