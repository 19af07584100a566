package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/testkit/spirvtool"
	"github.com/llegal/llegal/ir"
)

// A probe is one instruction to try, with what feeds it and keeps it alive.
type probe struct {
	operation backend.Operation
	write     func(*module)
}

// newProbe learns the operation from the text, as the rules do.
func newProbe(describe func(ir.Instr) backend.Operation, write func(*module)) probe {
	p := probe{write: write}
	for in := range parse(job([]probe{p}, backend.LLC22O0, false).Module).Function("main").Instrs() {
		if in.Op() == ir.Call || in.Op() == ir.Fence || in.Op() == ir.AtomicRMW || in.Op() == ir.CmpXchg || in.Has(ir.Atomic) {
			p.operation = describe(in)
		}
	}
	return p
}

func parse(text string) *ir.Module { return ir.Parse(ir.NewText(text), nil).Modules()[0] }

func parseType(text string) *ir.Type {
	return parse("declare " + text + " @f()").Global("f").ValueType.Result()
}

// A use is how a call stands in its function.
type use struct {
	unread []int // members of its result
	later  bool  // it is not in the entry block
}

func callProbe(name, signature string, t *ir.Type, how use) probe {
	if t != nil {
		replacements := []string{"$T", t.String(), "$S", t.Scalar().String()}
		for _, bits := range []int{64, 32, 16, 8, 1} {
			replacements = append(replacements, fmt.Sprint("$", bits), t.WithScalar(ir.Int(bits)).String())
		}
		signature = strings.NewReplacer(replacements...).Replace(signature)
		name += intrinsic.Suffix(t) // LLVM completes the suffix
	}
	parts := strings.Split(signature, "; ")
	return newProbe(backend.OperationOf, func(m *module) {
		if how.later {
			m.lines = append(m.lines, fmt.Sprintf("br label %%b%d\nb%[1]d:", len(m.lines)))
		}
		result := parseType(strings.ReplaceAll(parts[0], "$P", m.pointerType()))
		var args, params []string
		for _, part := range parts[1:] {
			param, value := m.argument(part)
			args, params = append(args, param+" "+value), append(params, param)
		}
		m.globals = append(m.globals, fmt.Sprintf("declare %s @llvm.%s(%s)", result, name, strings.Join(params, ", ")))
		m.keep(result, fmt.Sprintf("call %s @llvm.%s(%s)", result, name, strings.Join(args, ", ")), how.unread...)
	})
}

// atomicProbe tries an instruction in which $T is the type, $P a pointer to it, $X a value of it, and $O a scope and an
// ordering that the toolchain takes.
func atomicProbe(format string, t *ir.Type, synchronization bool) probe {
	describe, result, ordering := backend.OperationOf, t, "acquire"
	if synchronization {
		describe = backend.SynchronizationOf
	}
	switch opcode, _, _ := strings.Cut(format, " "); opcode {
	case "cmpxchg":
		result = ir.StructOf(false, t, ir.I1)
	case "store", "fence":
		result, ordering = ir.Void, "release"
	}
	return newProbe(describe, func(m *module) {
		accepted := `syncscope("workgroup") ` + ordering
		if m.tool&backend.LLC22 != 0 {
			accepted = `syncscope("workgroup") monotonic`
		}
		operands := strings.NewReplacer("$T", t.String(), "$O", accepted, "$P", m.pointerType()+" "+m.variable(t), "$X", t.String()+" "+m.unknown(t))
		m.keep(result, operands.Replace(format))
	})
}

// A module is the text of some probes. Each value comes from a variable of its own, and goes to one.
type module struct {
	tool                    backend.Set
	space                   int
	globals, allocas, lines []string
}

// job is the probes in one kernel or shader.
func job(probes []probe, tool backend.Set, shader bool) spirvtool.Job {
	m := &module{tool: tool, space: 1}
	triple, header := "spirv64-unknown-unknown", "define spir_kernel void @main() {"
	if shader {
		m.space, triple = 3, "spirv1.6-unknown-vulkan1.3-compute"
		header = `define void @main() convergent "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" {`
	} else if tool == backend.Translator {
		triple = "spir64-unknown-unknown"
	}
	for _, p := range probes {
		p.write(m)
	}
	lines := slices.Concat([]string{fmt.Sprintf("target triple = %q", triple)}, m.globals, []string{header}, m.allocas, m.lines, []string{"ret void\n}\n"})
	return spirvtool.Job{Module: strings.Join(lines, "\n"), Triple: triple}
}

func (m *module) pointerType() string { return ir.PointerTo(nil, m.space).String() }

func (m *module) emit(format string, args ...any) string {
	name := fmt.Sprintf("%%v%d", len(m.lines))
	m.lines = append(m.lines, name+" = "+fmt.Sprintf(format, args...))
	return name
}

func (m *module) variable(t *ir.Type) string {
	name := fmt.Sprint("@g", len(m.globals))
	m.globals = append(m.globals, fmt.Sprintf("%s = internal addrspace(%d) global %s undef", name, m.space, t))
	return name
}

// unknown makes a value that cannot be folded. An i1 has no place in memory.
func (m *module) unknown(t *ir.Type) string {
	if t.Scalar() == ir.I1 {
		words := t.WithScalar(ir.I32)
		return m.emit("icmp ne %s %s, zeroinitializer", words, m.unknown(words))
	}
	return m.emit("load %s, %s %s", t, m.pointerType(), m.variable(t))
}

// argument gives the type and the value for a part of a signature.
func (m *module) argument(part string) (param, value string) {
	row := ir.ArrayOf(16, ir.I32)
	switch {
	case part == "$A":
		value = fmt.Sprintf("%%a%d", len(m.allocas))
		m.allocas = append(m.allocas, value+" = alloca [4 x i32]")
		return "ptr", value
	case part == "$P":
		return m.pointerType(), m.emit("getelementptr %s, %s %s, i32 0, i32 %s", row, m.pointerType(), m.variable(row), m.unknown(ir.I32))
	case part == "$V":
		indices := m.unknown(ir.VectorOf(4, ir.I32))
		return "<4 x " + m.pointerType() + ">", m.emit("getelementptr %s, %s %s, i32 0, <4 x i32> %s", row, m.pointerType(), m.variable(row), indices)
	case strings.HasPrefix(part, "metadata "):
		return "metadata", strings.TrimPrefix(part, "metadata ")
	}
	if t := parseType(part[:typeEnd(part)]); typeEnd(part) == len(part) {
		return part, m.unknown(t)
	}
	return part[:typeEnd(part)], part[typeEnd(part)+1:]
}

// typeEnd is where the type that starts an argument ends.
func typeEnd(part string) int {
	if closing := strings.IndexAny(part, ">)"); closing >= 0 {
		return closing + 1
	}
	name, _, _ := strings.Cut(part, " ")
	return len(name)
}

// keep writes an instruction, and stores its result apart from some members.
func (m *module) keep(t *ir.Type, instruction string, unread ...int) {
	if t == ir.Void {
		m.lines = append(m.lines, instruction)
		return
	}
	value := m.emit("%s", instruction)
	switch {
	case t.IsStruct():
		for i, field := range t.Fields() {
			if !slices.Contains(unread, i) {
				m.keep(field, fmt.Sprintf("extractvalue %s %s, %d", t, value, i))
			}
		}
	case t.Scalar() == ir.I1:
		m.keep(t.WithScalar(ir.I32), fmt.Sprintf("zext %s %s to %s", t, value, t.WithScalar(ir.I32)))
	case t.IsPointer() && t.AddrSpace() == 0:
		m.keep(ir.I8, "load i8, ptr "+value)
	default:
		m.lines = append(m.lines, fmt.Sprintf("store %s %s, %s %s", t, value, m.pointerType(), m.variable(t)))
	}
}
