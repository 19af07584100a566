package difftest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/difftest/generate"
	"github.com/llegal/llegal/internal/testkit/llvmtest"
	"github.com/llegal/llegal/ir"
)

// A job is one module to run.
type job struct {
	Subject
	checksum string
	err      error
}

// execute links the jobs into one module and runs it under their host layout.
// If that fails, it halves them until it has those at fault.
func execute(t testing.TB, layout string, jobs []*job) {
	if len(jobs) == 0 {
		return
	}
	// MCJIT takes the module's data layout rather than the host's.
	output, err := llvmtest.Run(t, link(layout, jobs), "lli-22", "-O0", "-jit-kind=mcjit", "-")
	lines := slices.Collect(strings.Lines(output))
	if err == nil && len(lines) != len(jobs) {
		err = fmt.Errorf("lli printed %d checksums for %d programs", len(lines), len(jobs))
	}
	switch {
	case err == nil:
		for i, j := range jobs {
			var broken fault
			_, j.err = fmt.Sscan(lines[i], &j.checksum, &broken)
			if broken != 0 {
				j.err = broken
			}
		}
	case len(jobs) == 1:
		jobs[0].err = err
	default:
		execute(t, layout, jobs[:len(jobs)/2])
		execute(t, layout, jobs[len(jobs)/2:])
	}
}

// loopHint refers to metadata, which link leaves out.
var loopHint = regexp.MustCompile(`, !llvm\.loop !\d+`)

func link(layout string, jobs []*job) string {
	var module, calls strings.Builder
	fmt.Fprintf(&module, "target datalayout = %q\n%s", layout, runtime)
	for i, j := range jobs {
		prefix := fmt.Sprintf("p%d.", i)
		for line := range strings.Lines(instrument(j.Text, ir.NewLayout(j.Layout), prefix)) {
			// LLVM declares intrinsics by itself, and the runtime defines the rest. The checks add uses.
			word, _, _ := strings.Cut(line, " ")
			if word != "target" && word != "declare" && word != "uselistorder" && line[0] != '!' {
				module.WriteString(loopHint.ReplaceAllString(line, ""))
			}
		}
		fmt.Fprintf(&calls, "  call void @drive(ptr @%srun)\n", prefix)
	}
	// The alarm ends a program that a wrong fix made endless.
	fmt.Fprintf(&module, "define i32 @main() {\n  call i32 @alarm(i32 20)\n%s  ret i32 0\n}\n", &calls)
	return module.String()
}

// inputs are the arguments of each call of @run. Their low bytes and halves hold the corners of narrow arithmetic, and
// as floats some are NaNs of both kinds.
var inputs = [][3]int64{
	{0, 0, 0},
	{-1, 1, -1},
	{1, -1, -1 << 63},
	{200, 100, 0x7FF0000000000081},
	{-1 << 31, 0x7FFFFFFF, 0x80},
	{0x7FA00080, -0x7FFF8000, 0x0123456789ABCDEF},
	{0x3C6EF372, -0x5AB00AC6, -0x64FA9773D4C193E1},
	{-0x4498517B, 0x510E527F, 0x1F83D9ABFB41BD6B},
	{0x6A09E667, 0x5BE0CD19, -0x344462A23EFA6128},
	{-0x61C88647, -0x3D4D51C3, 0x629A292A367CD507},
	{5, 23, 38},
}

// runtime defines what the programs declare. It folds all that they show into 64 bits, which @drive prints.
var runtime = func() string {
	var text strings.Builder
	const bufferBytes = generate.Registers * generate.BufferSize
	fmt.Fprintf(&text, "@buffers = internal global [%d x i8] zeroinitializer, align 16\n", bufferBytes)
	text.WriteString(openCLCopies + `
@checksum = internal global i64 0
@last_fault = internal global i32 0
@format = internal constant [12 x i8] c"%016llx %d\0A\00"
declare i32 @printf(ptr, ...)
declare i32 @alarm(i32)

define i64 @scramble(i64 %x) {
  %product = mul i64 %x, -7046029254386353131
  %high = lshr i64 %product, 29
  %mixed = xor i64 %product, %high
  %next = add i64 %mixed, 1
  ret i64 %next
}

define void @mix(i64 %x) {
  %old = load i64, ptr @checksum
  %both = xor i64 %old, %x
  %new = call i64 @scramble(i64 %both)
  store i64 %new, ptr @checksum
  ret void
}

define void @fault(i1 %happened, i32 %kind) {
  %old = load i32, ptr @last_fault
  %new = select i1 %happened, i32 %kind, i32 %old
  store i32 %new, ptr @last_fault
  ret void
}

define void @drive(ptr %run) {
  store i32 0, ptr @last_fault
  store i64 0, ptr @checksum
`)
	fmt.Fprintf(&text, "  call void @fill.0(ptr @buffers, i32 %d, i32 0)\n", bufferBytes)
	for _, in := range inputs {
		fmt.Fprintf(&text, "  call void %%run(i32 %d, i32 %d, i64 %d)\n", in[0], in[1], in[2])
	}
	fmt.Fprintf(&text, "  call void @digest.0(ptr @buffers, i32 %d)\n", bufferBytes)
	text.WriteString(`  %sum = load i64, ptr @checksum
  %fault = load i32, ptr @last_fault
  call i32 (ptr, ...) @printf(ptr @format, i64 %sum, i32 %fault)
  ret void
}
`)
	for _, t := range generate.Observed {
		widen := "zext"
		if t.Bits() == 64 {
			widen = "bitcast"
		}
		fmt.Fprintf(&text, observer, t, ir.Int(t.Bits()), widen)
	}
	for _, space := range generate.Spaces {
		fmt.Fprintf(&text, "@zero.%d = internal addrspace(%[1]d) constant i64 %d, align 8\n", space, 0x0102030405060708*(space+1))
		fmt.Fprintf(&text, byteLoop, "digest", space, "", "%byte = load i8, ptr %at\n  %wide = zext i8 %byte to i64\n  call void @mix(i64 %wide)")
		fmt.Fprintf(&text, byteLoop, "fill", space, ", i32 %seed", `%key = add i32 %seed, %i
  %wide = zext i32 %key to i64
  %noise = call i64 @scramble(i64 %wide)
  %byte = trunc i64 %noise to i8
  store i8 %byte, ptr %at`)
	}
	return text.String()
}()

const observer = `
define void @observe.%[1]s(%[1]s %%x) {
  %%bits = bitcast %[1]s %%x to %[2]s
  %%wide = %[3]s %[2]s %%bits to i64
  call void @mix(i64 %%wide)
  ret void
}
`

const byteLoop = `
define void @%[1]s.%[2]d(ptr addrspace(%[2]d) %%start, i32 %%size%[3]s) {
entry:
  %%address = ptrtoint ptr addrspace(%[2]d) %%start to i64
  %%bytes = inttoptr i64 %%address to ptr
  br label %%loop

loop:
  %%i = phi i32 [ 0, %%entry ], [ %%next, %%loop ]
  %%at = getelementptr i8, ptr %%bytes, i32 %%i
  %[4]s
  %%next = add i32 %%i, 1
  %%more = icmp ult i32 %%next, %%size
  br i1 %%more, label %%loop, label %%done

done:
  ret void
}
`
