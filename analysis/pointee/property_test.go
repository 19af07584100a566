package pointee_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

const (
	seeds         = 150
	functionCount = 6
)

var triples = []string{"spirv64-unknown-unknown", "spirv1.6-unknown-vulkan1.3-compute", "dxil-pc-shadermodel6.6-library"}

func header(seed int) string {
	text := fmt.Sprintf("target triple = %q\n@whole = global i32 0\n@real = global float 0.0\n@slot = global ptr null\n", triples[seed%len(triples)])
	if strings.Contains(text, "vulkan") && seed%2 == 0 { // the other shaders have no entry
		text += `define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %r = call ptr @f0(i1 true, ptr @whole, ptr @real)
  ret void
}
`
	}
	return text
}

// A generator writes valid functions whose pointers meet in every way, recursion and loops included.
type generator struct {
	*rand.Rand
	text   []byte
	values []string
}

func (g *generator) write(format string, args ...any) { g.text = fmt.Appendf(g.text, format, args...) }

func (g *generator) pointer() string { return g.values[g.IntN(len(g.values))] }

func (g *generator) pointee() string {
	return []string{"i8", "i32", "float", "ptr", "ptr", "[2 x i32]"}[g.IntN(6)]
}

func (g *generator) define(format string, args ...any) {
	name := fmt.Sprintf("%%p%d", len(g.values))
	g.write("  %s = %s\n", name, fmt.Sprintf(format, args...))
	g.values = append(g.values, name)
}

func (g *generator) instructions() {
	for range g.IntN(6) {
		switch g.IntN(10) {
		case 0:
			g.define("alloca %s", g.pointee())
		case 1:
			g.define("getelementptr %s, ptr %s, i32 %d", g.pointee(), g.pointer(), g.IntN(2))
		case 2:
			g.define("select i1 %%c, ptr %s, ptr %s", g.pointer(), g.pointer())
		case 3:
			g.define("load ptr, ptr %s", g.pointer())
		case 4:
			g.define("freeze ptr %s", g.pointer())
		case 5:
			g.write("  store ptr %s, ptr %s\n", g.pointer(), g.pointer())
		case 6:
			g.write("  store %s zeroinitializer, ptr %s\n", g.pointee(), g.pointer())
		case 7:
			g.write("  %%same%d = icmp eq ptr %s, %s\n", len(g.text), g.pointer(), g.pointer())
		default:
			g.define("call ptr @f%d(i1 %%c, ptr %s, ptr %s)", g.IntN(functionCount), g.pointer(), g.pointer())
		}
	}
}

func randomFunction(random *rand.Rand, index int) string {
	g := &generator{Rand: random, values: []string{"%a", "%b", "%a", "%b", "null", "@whole", "@real", "@slot"}}
	g.write("define ptr @f%d(i1 %%c, ptr %%a, ptr %%b) {\nentry:\n", index)
	g.instructions()
	early := g.pointer()
	g.write("  br i1 %%c, label %%loop, label %%early\nloop:\n")
	g.define("phi ptr [ %s, %%entry ], [ %%next, %%loop ]", g.pointer())
	g.instructions()
	g.write("  %%next = freeze ptr %s\n  br i1 %%c, label %%loop, label %%late\n", g.pointer())
	g.write("late:\n  ret ptr %s\nearly:\n  ret ptr %s\n}\n", g.pointer(), early)
	return string(g.text)
}

func randomModule(seed int) (*rand.Rand, []string) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	functions := make([]string, functionCount)
	for i := range functions {
		functions[i] = randomFunction(random, i)
	}
	return random, functions
}

// outcome lists every pointee with its chain, and every finding. Places are told without the order of functions.
func outcome(t *testing.T, doc *engine.Document) string {
	place := func(span ir.Span) string {
		if lineOf(doc, span) == 0 {
			t.Fatalf("%q is not in the document", span.Text())
		}
		g := span.Chunk.GlobalAt(span.Start)
		if g == nil {
			return span.Text()
		}
		return fmt.Sprint(g, "+", span.Start-g.Span.Start)
	}
	var lines []string
	for _, crash := range doc.Check().Crashes {
		t.Error(crash)
	}
	for _, f := range doc.Check().Findings {
		lines = append(lines, fmt.Sprintln(place(f.Span), f.Rule.ID, f.Severity, f.Message))
	}
	for p := range pointers(doc) {
		line := fmt.Sprint(p.function, " ", p.name, " ", spell(p.Pointee))
		for _, step := range p.Chain {
			line += ", " + step.Text + " at " + place(step.Span)
		}
		lines = append(lines, line+"\n")
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

func TestOrderOfFunctionsChangesNothing(t *testing.T) {
	mismatches, missingEntries := 0, 0
	for seed := range seeds {
		random, functions := randomModule(seed)
		text := header(seed) + strings.Join(functions, "")
		before := outcome(t, engine.Open(text, engine.Config{}))
		mismatches += strings.Count(before, "spirv/pointee-mismatch")
		missingEntries += strings.Count(before, "spirv/entry-point")
		random.Shuffle(len(functions), func(i, j int) { functions[i], functions[j] = functions[j], functions[i] })
		if after := outcome(t, engine.Open(header(seed)+strings.Join(functions, ""), engine.Config{})); after != before {
			t.Fatalf("seed %d:\n%s\nin\n%s", seed, udiff.Unified("before", "shuffled", before, after), text)
		}
	}
	if mismatches == 0 || missingEntries == 0 {
		t.Errorf("the generator made %d mismatches and %d shaders with no entry, and both are needed", mismatches, missingEntries)
	}
}

// randomEdit replaces a function, adds one that may clash with another, or moves, drops or breaks a line.
func randomEdit(random *rand.Rand, doc *engine.Document) ir.Edit {
	functions := doc.File().Modules()[0].Functions()
	f := functions[random.IntN(len(functions))]
	start, _ := doc.File().Offset(f.Span)
	inside, _ := doc.Text().Position(start + random.IntN(len(f.Span.Text())))
	lineStart, line := doc.Text().Line(inside)
	switch random.IntN(6) {
	case 0:
		return ir.Edit{Start: start, End: start, Text: randomFunction(random, random.IntN(functionCount+2))}
	case 1:
		return ir.Edit{Start: lineStart, End: lineStart, Text: "; a comment\n"}
	case 2:
		return ir.Edit{Start: lineStart, End: lineStart, Text: "  fence acquire\n"}
	case 3:
		return ir.Edit{Start: lineStart + random.IntN(len(line)+1), End: lineStart + len(line)}
	}
	index := random.IntN(functionCount)
	_, _ = fmt.Sscanf(f.Name, "f%d", &index) // a function whose header was broken gets any name
	return ir.Edit{Start: start, End: start + len(f.Span.Text()), Text: strings.TrimSpace(randomFunction(random, index))}
}

func TestEditsGiveWhatAFreshOpenDoes(t *testing.T) {
	for seed := range seeds / 3 {
		random, functions := randomModule(seed)
		doc := engine.Open(header(seed)+strings.Join(functions, ""), engine.Config{})
		for step := range 12 {
			text := doc.Text().String()
			if edited, fresh := outcome(t, doc), outcome(t, engine.Open(text, engine.Config{})); edited != fresh {
				t.Fatalf("seed %d, edit %d:\n%s\nin\n%s", seed, step, udiff.Unified("fresh", "edited", fresh, edited), text)
			}
			doc.Edit(randomEdit(random, doc))
		}
	}
}
