package ir_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

func parse(text string) *ir.Module { return ir.Parse(ir.NewText(text), nil).Modules()[0] }

// samples are valid modules that between them use the whole grammar, by file name.
func samples(t testing.TB) map[string]string {
	paths, _ := filepath.Glob("testdata/*.ll")
	texts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(path)] = string(text)
	}
	return texts
}

func TestWholeGrammar(t *testing.T) {
	seen := map[ir.Opcode]bool{}
	for name, text := range samples(t) {
		module := parse(text)
		for _, c := range module.Chunks() {
			for _, problem := range c.Problems() {
				t.Errorf("%s: %s at %q", name, problem.Message, problem.Text())
			}
		}
		for _, f := range module.Functions() {
			for in := range f.Instrs() {
				seen[in.Op()] = true
				if in.Type() == nil {
					t.Errorf("%s: %q has no type", name, in.Span().Text())
				}
			}
		}
	}
	for _, op := range ir.Opcodes(func(op ir.Opcode) bool { return !seen[op] }) {
		t.Errorf("no sample has %s", op)
	}
}

func TestLLVMAcceptsTheSamples(t *testing.T) {
	for name, tool := range map[string]string{"grammar.ll": "llvm-as-22", "typed.ll": "llvm-as-14"} {
		if _, err := llvmtest.Run(t, samples(t)[name], tool, "-disable-output", "-"); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestLoopNameBelowBanner(t *testing.T) {
	module := parse("; *** IR Dump After LICMPass on loop %l in function f ***\n (loop: %l)\ndefine void @f() {\n  ret void\n}\n")
	if problems := module.Chunks()[0].Problems(); problems != nil || module.Function("f") == nil {
		t.Errorf("the section was not read: %v", problems)
	}
}

func TestAnyPrefixParses(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, name := range []string{"grammar.ll", "typed.ll", "llvm37.ll"} {
		text := samples(t)[name]
		for end := 0; end <= len(text); end += 1 + random.IntN(1+len(text)/2000) {
			readEverything(t, text[:end])
		}
	}
}

// Run it with -fuzzminimizetime=0: caches make coverage vary, so shrinking an input takes all the time allowed.
func FuzzParse(f *testing.F) {
	for _, text := range samples(f) {
		for paragraph := range strings.SplitSeq(text, "\n\n") {
			f.Add(paragraph)
		}
	}
	f.Add("; *** IR Dump After LICMPass on loop %l in function f ***\nl:\n  br label %l\n...\n;--- a.ll\n%x = add i8 1, 2")
	f.Fuzz(readEverything)
}

// readEverything parses text and asks every node its questions. Slicing a span that is out of bounds panics.
func readEverything(t *testing.T, text string) {
	file := ir.Parse(ir.NewText(text), nil)
	if file.Text().String() != text {
		t.Fatalf("the pieces of %q do not add up to it", text)
	}
	check := func(spans ...ir.Span) {
		for _, span := range spans {
			at, ok := file.Offset(span)
			blanked := strings.Contains(text, "*** ") // a dump's chunks have blanks for a patch's marks
			if span.Valid() && (!ok || at+len(span.Text()) > len(text) || !blanked && !strings.HasPrefix(text[at:], span.Text())) {
				t.Fatalf("the span %q is not at %d in %q", span.Text(), at, text)
			}
		}
	}
	for _, module := range file.Modules() {
		layout := ir.NewLayout(module.DataLayout())
		for _, c := range module.Chunks() {
			readChunk(c, layout, check)
		}
		for _, f := range module.Functions() {
			readFunction(f, check)
		}
	}
}

func readChunk(c *ir.Chunk, layout *ir.Layout, check func(...ir.Span)) {
	for _, problem := range c.Problems() {
		check(problem.Span)
		problem.Span.Expected()
	}
	end := ir.Span{Chunk: c, Start: c.Span().End, End: c.Span().End}
	for _, v := range end.Expected().Operands {
		_, _ = v.Text(), v.GlobalName()
	}
	for _, g := range c.Globals() {
		check(g.Span, g.NameSpan(), g.TypeSpan(), g.HeaderSpan(), g.Initializer().Span())
		layout.Size(g.ValueType)
		readAttrs(g.Attrs(), check)
	}
	for v := range c.Operands() {
		check(v.FullSpan(), v.TypeSpan(), v.Def().Span(), v.User().Holder().Span(), v.Metadata().Span)
		_, _, _ = v.Name(), v.Bytes(), v.Type().String()
		v.Int()
		v.Float()
		layout.Size(v.Type())
		readAttrs(v.Attrs(), check)
	}
	for def := range c.MetadataDefs() {
		check(def.Span(), def.NameSpan(), def.Decode().Span)
	}
	for _, named := range c.NamedMetadata() {
		check(named.Span, named.Decode().Span)
	}
}

func readFunction(f *ir.Function, check func(...ir.Span)) {
	check(f.BodySpan)
	flow.New(f)
	for local := range f.Locals() {
		check(local.NameSpan(), local.Block().Span(), local.Param().Span())
	}
	for in := range f.Instrs() {
		_, scope := in.SyncScope()
		check(in.Span(), in.BodySpan(), in.StatedTypeSpan(), scope)
		_, _, _ = in.CallType(), in.IndexedType(), in.CallAddrSpace()
		for _, a := range in.Attachments() {
			check(a.Span, a.Decode().Span)
		}
	}
}

func readAttrs(attrs ir.Attrs, check func(...ir.Span)) {
	for attr := range attrs.All() {
		check(attr.Span())
		_, _ = attr.Name(), attr.Value()
	}
}
