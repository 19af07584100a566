package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A value prints with its type, as most operands are written. Its name alone is for the others.
type value struct {
	typ  *ir.Type
	name string
}

func (v value) String() string { return v.typ.String() + " " + v.name }

// A builder writes one module.
type builder struct {
	*rand.Rand
	*dialect
	sizes *ir.Layout

	globals, functions, declarations, orders []string
	metadata                                 []string
	structs                                  []*ir.Type
	serial                                   int
	body
}

// A body is the function that is being written.
type body struct {
	allocas, lines []string
	block          string
	// scope holds the values that later instructions may use: those that dominate, and are never poison or NaN.
	scope []value
}

func newBuilder(d *dialect) *builder { return &builder{dialect: d, sizes: ir.NewLayout(d.layout)} }

func pick[T any](b *builder, choices ...T) T { return choices[b.IntN(len(choices))] }

func (b *builder) oneIn(n int) bool { return b.IntN(n) == 0 }

// modern is text that LLVM 3.7 lacks, or nothing there.
func (b *builder) modern(text string) string {
	if b.old {
		return ""
	}
	return text
}

// maybe is the text half of the time.
func (b *builder) maybe(text string) string { return pick(b, text, "") }

func (b *builder) unique(prefix string) string {
	b.serial++
	return prefix + strconv.Itoa(b.serial)
}

func (b *builder) line(format string, args ...any) {
	b.lines = append(b.lines, "  "+fmt.Sprintf(format, args...))
}

// emit writes an instruction with a result.
func (b *builder) emit(t *ir.Type, format string, args ...any) value {
	v := value{t, b.unique("%v")}
	b.line("%s = %s", v.name, fmt.Sprintf(format, args...))
	return v
}

// keep lets later instructions use v.
func (b *builder) keep(v value) value {
	b.scope = append(b.scope, v)
	return v
}

func (b *builder) pointer(pointee *ir.Type, space int) *ir.Type {
	if b.old {
		return ir.PointerTo(pointee, space)
	}
	return ir.PointerTo(nil, space)
}

func (b *builder) size(t *ir.Type) int {
	size, _ := b.sizes.Size(t)
	return int(size)
}

// alloca reserves memory in the entry block. The suffix holds its count and alignment.
func (b *builder) alloca(t *ir.Type, suffix string) value {
	v := value{b.pointer(t, 0), b.unique("%v")}
	b.allocas = append(b.allocas, fmt.Sprintf("  %s = alloca %s%s", v.name, t, suffix))
	return v
}

func (b *builder) global(linkage string, space int, t *ir.Type, initializer, suffix string) value {
	v := value{b.pointer(t, space), b.unique("@g")}
	if space != 0 {
		linkage += fmt.Sprintf(" addrspace(%d)", space)
	}
	b.globals = append(b.globals, fmt.Sprintf("%s = %s global %s %s%s", v.name, linkage, t, initializer, suffix))
	return v
}

// call declares and calls a function. It gives the zero value for void.
func (b *builder) call(result *ir.Type, name string, args ...value) value {
	declaration := fmt.Sprintf("declare %s @%s(%s)", result, name, join(args, func(v value) string { return v.typ.String() }))
	if !slices.Contains(b.declarations, declaration) {
		b.declarations = append(b.declarations, declaration)
	}
	if result == ir.Void {
		b.line("call void @%s(%s)", name, join(args, value.String))
		return value{}
	}
	return b.emit(result, "call %s @%s(%s)", result, name, join(args, value.String))
}

func join[T any](items []T, spell func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = spell(item)
	}
	return strings.Join(texts, ", ")
}

// function defines a function, and then goes on with the one that was being written.
func (b *builder) function(signature string, write func()) {
	outer := b.body
	b.body = body{block: b.unique("%b")}
	head := []string{"define " + signature + " {", b.block[1:] + ":"}
	write()
	b.functions = append(b.functions, strings.Join(slices.Concat(head, b.allocas, b.lines, []string{"}\n"}), "\n"))
	b.body = outer
}
