package reference

import (
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

func TestNotesFitLLVM(t *testing.T) {
	const major = 22
	var module strings.Builder
	for name, note := range intrinsicNotes() {
		known := intrinsic.Lookup(name)
		if known == nil || known.Name != name {
			t.Fatalf("there is no %s", name)
		}
		headers := Overloads(known, major, nil)
		if len(note.params) != len(known.Form(major).Params) || len(headers) != max(1, len(note.suffixes)) {
			t.Errorf("the note on %s does not fit %s", name, &known.Forms[0])
		}
		for _, h := range headers {
			module.WriteString(h.Declaration() + "\n")
		}
	}
	if err := llvmtest.Assemble(t, module.String()); err != nil {
		t.Error(err)
	}
}
