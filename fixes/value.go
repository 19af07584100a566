package fixes

import (
	"fmt"
	"sort"
	"strconv"
	"strings"

	"github.com/llegal/llegal/ir"
)

// New text never spells a local, whose name, number or very existence is settled only when the batch is written.
// It holds a reference instead: NUL, a letter, an index, NUL. Two NULs stand for one in the user's own text.
const (
	mark     = "\x00"
	oldLocal = 'L' // the index is among the locals of the function that holds the text
	newLocal = 'N' // the index is among the batch's new values
)

// A Value is an operand for new text: a constant, a local of the function being edited, or a new instruction's result.
type Value struct {
	Type *ir.Type
	text string
}

// Valid reports whether v is anything.
func (v Value) Valid() bool { return v.text != "" }

// As is v stated with another type, for a local that the fix retypes.
func (v Value) As(t *ir.Type) Value { return Value{t, v.text} }

// Constant is the text of v, if v is no local.
func (v Value) Constant() (string, bool) { return v.text, v.Valid() && !strings.Contains(v.text, mark) }

// Const is a constant spelled text.
func Const(t *ir.Type, text string) Value { return Value{t, escape(text)} }

// Int is an integer constant.
func Int(t *ir.Type, n int64) Value {
	if t == ir.I1 {
		return Value{t, strconv.FormatBool(n&1 != 0)}
	}
	return Value{t, strconv.FormatInt(n, 10)}
}

// Of makes a Value of something that the text already has.
func Of[T ir.Operand | ir.Instr | ir.Local | ir.Block | *ir.Global](x T) Value { return valueOf(x) }

func valueOf(x any) Value {
	switch x := x.(type) {
	case Value:
		return x
	case ir.Operand:
		if local := x.Local(); local.Valid() {
			return Value{x.Type(), reference(oldLocal, local.Index())}
		}
		return Value{x.Type(), quote(x.Span())}
	case ir.Instr:
		if x.IsConstant() {
			return Value{x.Type(), escape(x.Span().Text())}
		}
		return valueOf(x.Local())
	case ir.Block:
		return valueOf(x.Local())
	case ir.Local:
		return Value{x.Type(), reference(oldLocal, x.Index())}
	case *ir.Global:
		return Value{x.Type, escape(x.NameSpan().Text())}
	case ir.Span:
		return Value{nil, quote(x)}
	case string:
		return Value{nil, escape(x)}
	}
	return Value{nil, escape(fmt.Sprint(x))}
}

func escape(text string) string { return strings.ReplaceAll(text, mark, mark+mark) }

func reference(kind byte, index int) string { return mark + string(kind) + strconv.Itoa(index) + mark }

// quote copies a part of an instruction, with references in place of its locals.
func quote(span ir.Span) string {
	if !span.Valid() {
		return ""
	}
	var b strings.Builder
	rest := span
	eachLocalIn(span.Chunk.InstrAt(span.Start), span, func(v ir.Operand) {
		b.WriteString(escape(rest.Text()[:v.Span().Start-rest.Start]))
		b.WriteString(reference(oldLocal, v.Local().Index()))
		rest.Start = v.Span().End
	})
	return b.String() + escape(rest.Text())
}

// parseNew reads the text of a new instruction, so that questions about it are put to IR. Every local is undefined in it.
func parseNew(text string) ir.Instr {
	var source strings.Builder
	scan(text, func(plain string) { source.WriteString(plain) }, func(byte, int) { source.WriteString("%v") })
	for _, f := range ir.Parse(ir.NewText(source.String()), nil).Modules()[0].Functions() {
		for in := range f.Instrs() {
			return in
		}
	}
	return ir.Instr{}
}

// eachLocalIn visits the operands of in that name a local and lie within span.
func eachLocalIn(in ir.Instr, span ir.Span, visit func(ir.Operand)) {
	first := sort.Search(in.NumOperands(), func(i int) bool { return in.Operand(i).Span().End > span.Start })
	for i := first; i < in.NumOperands() && in.Operand(i).Span().Start < span.End; i++ {
		in.Operand(i).Walk(func(v ir.Operand) bool {
			if v.Local().Valid() && span.Contains(v.Span()) {
				visit(v)
			}
			return true
		})
	}
}

// A Text is new text that may mention locals. It is made by [Format].
type Text = Value

// Format fills in a template. $V writes an argument alone, $T writes its type and then it, and $F writes [ir.Flags]
// and a space, or nothing. An argument is a [Value], anything that [Of] takes, an [ir.Span] to copy, or else is
// printed. Never put a local's name into text as a string: it may be renumbered.
func Format(template string, args ...any) Text {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(template, "$")
		b.WriteString(before)
		if !found {
			return Value{nil, b.String()}
		}
		v := valueOf(args[0])
		switch after[0] {
		case 'T':
			b.WriteString(v.Type.String() + " " + v.text)
		case 'F':
			if v.text != "" {
				b.WriteString(v.text + " ")
			}
		default:
			b.WriteString(v.text)
		}
		template, args = after[1:], args[1:]
	}
}

// List writes values with their types, and commas between them.
func List(values ...Value) Text {
	parts := make([]string, len(values))
	for i, v := range values {
		parts[i] = v.Type.String() + " " + v.text
	}
	return Value{nil, strings.Join(parts, ", ")}
}

// Join writes texts with a separator between them.
func Join(separator string, texts ...Text) Text {
	parts := make([]string, len(texts))
	for i, t := range texts {
		parts[i] = t.text
	}
	return Value{nil, strings.Join(parts, separator)}
}

// scan passes the plain parts and the references of text to the two functions, in order.
func scan(text string, plain func(string), referred func(kind byte, index int)) {
	for {
		before, after, found := strings.Cut(text, mark)
		if plain != nil {
			plain(before)
		}
		if !found {
			return
		}
		var inner string
		inner, text, _ = strings.Cut(after, mark)
		if inner != "" {
			index, _ := strconv.Atoi(inner[1:])
			referred(inner[0], index)
		} else if plain != nil {
			plain(mark)
		}
	}
}

// mapReferences puts other text in place of each reference.
func mapReferences(text string, replace func(kind byte, index int) string) string {
	if !strings.Contains(text, mark) {
		return text
	}
	var out strings.Builder
	scan(text, func(plain string) { out.WriteString(escape(plain)) }, func(kind byte, index int) { out.WriteString(replace(kind, index)) })
	return out.String()
}

// Hint suggests a name for a value derived from the one called name: "row.gep", or just "gep" if name is a number or
// unwieldy.
func Hint(name, suffix string) string {
	const longest = 32
	if name == "" || len(name) > longest || ir.QuoteName(name) != name {
		return suffix
	}
	return name + "." + suffix
}
