package annotation_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide/annotation"
	"github.com/llegal/llegal/internal/testkit/ruletest"
	"github.com/llegal/llegal/ir"
)

func shader(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/pixel.ll")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// withHints writes each label into the text, between « and », as an editor would show it.
func withHints(text string) string {
	doc := engine.Open(text, engine.Config{})
	module := doc.File().Modules()[0]
	var out strings.Builder
	for _, chunk := range module.Chunks() {
		labels := map[int]string{}
		for _, a := range annotation.Annotate(doc.Pass(module), chunk.Span()) {
			if a.Label != "" && a.After {
				labels[a.Span.End] += "«" + a.Label + "»"
			} else if a.Label != "" {
				labels[a.Span.Start] += "«" + a.Label + "»"
			}
		}
		for i, c := range []byte(chunk.Span().Text()) {
			out.WriteString(labels[i])
			out.WriteByte(c)
		}
	}
	return out.String()
}

// hover is what the cursor shows just inside the first occurrence of some text.
func hover(text, at string) string {
	doc := engine.Open(text, engine.Config{})
	module := doc.File().Modules()[0]
	chunk := module.Chunks()[slices.IndexFunc(module.Chunks(), func(c *ir.Chunk) bool { return strings.Contains(c.Span().Text(), at) })]
	offset := strings.Index(chunk.Span().Text(), at) + 1
	var parts []string
	for _, a := range annotation.Annotate(doc.Pass(module), ir.Span{Chunk: chunk, Start: offset, End: offset}) {
		parts = append(parts, a.Hover)
	}
	return strings.Join(parts, "\n\n")
}

func TestLabels(t *testing.T) { ruletest.Golden(t, "testdata/pixel.golden", withHints(shader(t))) }

func TestIntermediateIRIsAnnotatedAlike(t *testing.T) {
	const marker = "!dx.options = !{}\n"
	if got := withHints(shader(t) + marker); got != withHints(shader(t))+marker {
		t.Errorf("got\n%s", got)
	}
}

func TestOtherTargetsAreNotAnnotated(t *testing.T) {
	if text := strings.Replace(shader(t), "dxil-ms-dx", "spirv64", 1); withHints(text) != text {
		t.Errorf("got\n%s", withHints(text))
	}
}

func TestHover(t *testing.T) {
	for at, want := range map[string]string{
		"@dx.op.loadInput":       "float LoadInput(i32 %inputSigId, i32 %rowIndex, i8 %colIndex, i32 %gsVertexAxis)",
		"i32 217":                "From shader model 6.6, in every stage.",
		"%map =":                 "**RWTexture2D** (UAV) at `u3, space1`, of `f32`",
		"i32 0, i32 0, i8 1":     "`TEXCOORD1`, input element 0: 1 × 2 of `f32`, at row 0, column 0, linear",
		"i8 3, i8 0":             "`op` of **WaveActiveOp**, which must be a constant\n\n`Max`",
		"i64 524289":             "`DisableOptimizations | WaveOps`",
		"i32 1}\n!6":             "**semantic index** of the list of semantic indices\n\n**space** of the auto binding space",
		"i32 3, i32 2}}":         "`used components`",
		"i32 2, i1 false, i1 fa": "**kind** of the UAV record\n\n`Texture2D`",
	} {
		if got := hover(shader(t), at); !strings.Contains(got, want) {
			t.Errorf("at %q: got\n%s\nwithout\n%s", at, got, want)
		}
	}
}

func TestNamesFromTheBufferAreNoMarkup(t *testing.T) {
	text := strings.Replace(shader(t), `undef, !""`, "undef, !\"`[a](b)\\0A\\1B\"", 1)
	if got, want := hover(text, "%map ="), "`` `[a](b)\\0A\\1B ``"; !strings.Contains(got, want) {
		t.Errorf("the hover is %q, without %q", got, want)
	}
	if got := withHints(text); strings.Contains(got, "\x1b") || strings.Count(got, "\n") != strings.Count(text, "\n") {
		t.Errorf("a label has a control character:\n%s", got)
	}
}
