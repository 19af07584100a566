package attribute

import (
	"slices"
	"testing"

	"github.com/llegal/llegal/ir"
)

func TestTheParserReadsEachAttribute(t *testing.T) {
	var names []string
	for a := range All() {
		names = append(names, a.Name)
	}
	if words := slices.Sorted(slices.Values(ir.Words(ir.AttributeWord))); !slices.Equal(names, words) {
		t.Errorf("LLVM has\n%v\nand the parser\n%v", names, words)
	}
}

func TestLookup(t *testing.T) {
	a, _ := Lookup("readnone")
	if a.Releases().String() != "14-23" || a.Function.Last() != 15 || a.Result != 0 || a.Integer != 0 || a.Pointer == 0 {
		t.Errorf("readnone is %v", a)
	}
	if _, found := Lookup("read"); found {
		t.Error("a prefix is taken for a name")
	}
}
