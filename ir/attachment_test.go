package ir_test

import "testing"

func TestHasInstrWith(t *testing.T) {
	f := parse(`define void @f(ptr %p) !header !0 {
  %x = load i8, ptr %p, !range !0, !note !{!"!nonnull"} ; !align
  ret void
}`).Function("f")
	for kind, want := range map[string]bool{"range": true, "note": true, "rang": false, "nonnull": false, "align": false, "header": false} {
		if got := f.HasInstrWith(kind); got != want {
			t.Errorf("!%s: got %v", kind, got)
		}
	}
}
