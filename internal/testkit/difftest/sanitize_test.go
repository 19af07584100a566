package difftest

import (
	"errors"
	"testing"
)

func TestBrokenPromisesAreNoticed(t *testing.T) {
	cases := []struct {
		code   string
		wanted error
	}{
		{"%p = getelementptr i8, ptr @g, i32 2\n%x = load i16, ptr %p, align 2", nil},
		{"%p = getelementptr i8, ptr @g, i32 2\n%x = load i32, ptr %p", misaligned},
		{"%p = getelementptr nuw i8, ptr getelementptr (i8, ptr @g, i32 2), i32 -1", wrapped},
		{"%x = add nsw i32 %a, 1", nil},
		{"%x = add nuw i32 %a, 1", wrapped},
		{"%x = mul nsw <2 x i8> <i8 1, i8 64>, splat (i8 2)", wrapped},
		{"%x = trunc nuw i64 %c to i8", wrapped},
		{"%x = lshr exact i32 %a, 1", inexact},
		{"%x = udiv exact i32 %a, 3", inexact},
		{"%x = or disjoint i32 %a, %b", notDisjoint},
		{"%x = zext nneg i32 %a to i64", negative},
		{"%x = icmp samesign ult i32 %a, %b", negative},
		{"%x = shl i32 1, %a", overshifted},
		{"%x = extractelement <2 x i32> zeroinitializer, i32 2", laneOutOfRange},
	}
	jobs := make([]*job, len(cases))
	for i, c := range cases {
		jobs[i] = &job{Subject: Subject{Layout: "e", Text: "@g = global [2 x i32] zeroinitializer, align 4\ndefine void @run(i32 %a, i32 %b, i64 %c) {\n" + c.code + "\nret void\n}\n"}}
	}
	execute(t, "e", jobs)
	for i, c := range cases {
		if !errors.Is(jobs[i].err, c.wanted) {
			t.Errorf("%s\ngives %v, not %v", c.code, jobs[i].err, c.wanted)
		}
	}
}
