package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
)

func TestWhyNoFix(t *testing.T) {
	for text, wanted := range map[string][]string{
		faulty: nil,
		strings.Replace(faulty, "ret i32 %x", "ret i32", 1):         {"no fix for dxil/missing-gep on line 4: @f has a syntax error on line 5,"},
		strings.Replace(faulty, "  ret i32", "  ...\n  ret i32", 1): {"no fix for dxil/missing-gep on line 4: @f is not whole"},
	} {
		if got := engine.Open(library+text, engine.Config{}).WhyNoFixes(); !slices.EqualFunc(got, wanted, strings.HasPrefix) {
			t.Errorf("got %q for\n%s", got, text)
		}
	}
}
