package fixes

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/llegal/llegal/ir"
)

// An Editor records the operations of one fix. Nothing happens unless its batch accepts them all. A pure instruction
// whose last use an operation removes is deleted, and so is a new instruction that nothing uses.
type Editor struct {
	batch *Batch
	plan
	footprint
	headAt  map[place]*newBlock
	removed map[entryKey]int
	written int
}

// A plan is the operations of a fix, or of all the fixes that a batch accepted.
type plan struct {
	insertions   []*insertion
	replacements []*replacement
	erasures     []ir.Instr
	candidates   []ir.Instr // to erase if they end up unused
	retyped      []ir.Local
	redirects    []redirect
	renames      []rename
	resequenced  []*ir.Function
	declarations []declaration
	heads        []*newBlock
	entries      []entryEdit
	params       []paramEdit
}

type insertion struct {
	before ir.Instr
	early  bool // it belongs right after the instruction before, and so precedes other insertions here
	dbg    ir.Instr
	result *newValue
	text   string
	dead   bool

	block    *newBlock // the new block that it is in or labels, or nil
	isLabel  bool
	isTail   bool // it labels what follows a split
	splits   bool // it goes with new blocks, and so follows the other insertions here
	trailing bool // it goes after the block that before ends
}

type newValue struct {
	hint, name string
	index      int
	def        *insertion
	alias      ir.Local // the old local whose line and name it took over
	mentions   int

	rest    ir.Block  // for a label, the old block whose rest it has
	follows *newValue // for the label of a tail, that of its head
}

func (v *newValue) value(t *ir.Type) Value { return Value{t, reference(newLocal, v.index)} }

type replacement struct {
	span   ir.Span
	holder ir.Instr
	text   string
	dead   bool
}

type redirect struct {
	from ir.Local
	to   string
}

type rename struct {
	local ir.Local
	name  string
}

// A refusal carries an error from an operation to Batch.Add.
type refusal struct{ error }

// Module is the module being edited.
func (e *Editor) Module() *ir.Module { return e.batch.module }

// Undefined is poison, or undef in a typed-pointer module, which may be too old for poison.
func (e *Editor) Undefined(t *ir.Type) Value { return Const(t, e.batch.undefined()) }

func (e *Editor) write(f *ir.Function, text string) string {
	if f != nil && !f.Editable() {
		panic(refusal{fmt.Errorf("%s has a syntax error or a use-list order, so it is not edited", f)})
	}
	if f != nil && !f.Headless { // it must not be deleted, or get another signature
		e.relyOn(f.NameSpan())
	}
	e.written += len(text)
	if e.written > MaxText {
		panic(refusal{fmt.Errorf("it would write more than %d MB, which is the limit", MaxText>>20)})
	}
	return withoutComments(text)
}

// A Builder inserts instructions at one place, or at the end of a new block, in the order of its calls. They get the
// !dbg of the instruction that the place was named by.
type Builder struct {
	// Editor is the editor that the builder belongs to.
	Editor *Editor
	at     insertion
}

// Before builds just before an instruction, or before the one that holds a constant expression.
func (e *Editor) Before(in ir.Instr) Builder {
	return Builder{e, insertion{before: in.Holder(), dbg: in.Holder()}}
}

// After builds just after an instruction, or for a phi after the last phi of its block. It cannot follow a terminator.
func (e *Editor) After(in ir.Instr) Builder {
	next := in.Next()
	if f, from := in.Function(), next.Index(); next.Op() == ir.Phi {
		next = f.Instr(from + sort.Search(in.Block().Last().Index()-from, func(i int) bool { return f.Instr(from+i).Op() != ir.Phi }))
	}
	if in.Op() == ir.Phi && (next.Op() == ir.LandingPad || next.Op() == ir.CatchPad || next.Op() == ir.CleanupPad) {
		next = next.Next()
	}
	return Builder{e, insertion{before: next, early: true, dbg: in}}
}

// BeforeUse builds where a value for the operand must be computed: before its user, or for a phi before the
// terminator of the incoming block. The operand must be a direct one of an instruction.
func (e *Editor) BeforeUse(v ir.Operand) Builder {
	user := v.User()
	if user.Op() == ir.Phi {
		return e.Before(user.Operand(v.Index() + 1).Block().Last())
	}
	return e.Before(user)
}

// Emit inserts an instruction that gives a value of type t, under a fresh name like hint. See [Format].
func (b Builder) Emit(hint string, t *ir.Type, template string, args ...any) Value {
	v := b.Editor.Reserve(hint, t)
	b.Define(v, template, args...)
	return v
}

// Do inserts an instruction that gives no value.
func (b Builder) Do(template string, args ...any) { b.insert(nil, Format(template, args...)) }

// Reserve makes a value that [Builder.Define] computes later, so that a phi can mention it first.
func (e *Editor) Reserve(hint string, t *ir.Type) Value { return e.reserve(hint).value(t) }

func (e *Editor) reserve(hint string) *newValue {
	v := &newValue{hint: hint, index: len(e.batch.values)}
	e.batch.values = append(e.batch.values, v)
	return v
}

// Define inserts the instruction for a reserved value.
func (b Builder) Define(v Value, template string, args ...any) {
	value := b.Editor.newValueOf(v)
	value.def = b.insert(value, Format(template, args...))
}

func (e *Editor) newValueOf(v Value) (value *newValue) {
	scan(v.text, nil, func(kind byte, index int) {
		if kind == newLocal && v.text == reference(kind, index) {
			value = e.batch.values[index]
		}
	})
	return value
}

func (b Builder) insert(result *newValue, text Text) *insertion {
	if !b.at.before.Valid() {
		panic(refusal{errors.New("there is no place for a new instruction")})
	}
	added := b.at
	added.result, added.text = result, b.Editor.write(b.at.before.Function(), text.text)
	b.Editor.insertions = append(b.Editor.insertions, &added)
	return &added
}

// ReplaceText replaces any part of an instruction or an entity. An empty span inserts. See [Format].
func (e *Editor) ReplaceText(span ir.Span, template string, args ...any) {
	text := e.write(span.Chunk.FunctionAt(span.Start), Format(template, args...).text)
	e.replacements = append(e.replacements, &replacement{span: span, holder: holderOf(span), text: text})
	e.Claim(span)
}

// holderOf is the instruction that a span lies within, if there is one.
func holderOf(span ir.Span) ir.Instr {
	if in := span.Chunk.InstrAt(span.Start); in.Span().Contains(span) {
		return in
	}
	return ir.Instr{}
}

// Replace puts another value in one place, at any depth of an instruction or initializer. If the value has another
// type, the type written before it changes too.
func (e *Editor) Replace(old ir.Operand, v Value) {
	if stated := old.TypeSpan(); v.Type != nil && v.Type != old.Type() && stated.End > stated.Start {
		e.ReplaceText(stated, "$V", v.Type)
	}
	e.ReplaceText(old.Span(), "$V", v)
}

// Rewrite replaces an instruction from its opcode on, and keeps its name and metadata attachments. It returns the
// result, of type t. If that is a new type, the same fix must rewrite every use.
func (e *Editor) Rewrite(in ir.Instr, t *ir.Type, template string, args ...any) Value {
	e.ReplaceText(in.BodySpan(), template, args...)
	if !in.Local().Valid() {
		return Value{}
	} else if t != in.Type() {
		e.Retype(in.Local())
	}
	return Of(in).As(t)
}

// Retype records that the fix changes a local's type, so that other fixes wait and debug records let go of it.
func (e *Editor) Retype(local ir.Local) {
	e.retyped, e.changed = append(e.retyped, local), append(e.changed, local)
}

// KeepAttachments drops an instruction's metadata attachments, apart from !dbg and the kinds given.
func (e *Editor) KeepAttachments(in ir.Instr, kinds ...string) {
	e.DropAttachments(in, func(kind string) bool { return kind != "dbg" && !slices.Contains(kinds, kind) })
}

// DropAttachments drops the metadata attachments for whose kind drop is true.
func (e *Editor) DropAttachments(in ir.Instr, drop func(kind string) bool) {
	end := in.BodySpan().End
	for _, a := range in.Attachments() {
		if drop(a.Kind) {
			e.ReplaceText(ir.Span{Chunk: a.Span.Chunk, Start: end, End: a.Span.End}, "")
		}
		end = a.Span.End
	}
}

// ReplaceInstr makes v stand for an instruction's result, and erases the instruction. If v is the last thing inserted
// before it, v takes over its line and name. v must not be computed from the old result.
func (e *Editor) ReplaceInstr(in ir.Instr, v Value) {
	value, last := e.newValueOf(v), len(e.insertions)-1
	isLast := value != nil && last >= 0 && value.def == e.insertions[last]
	if isLast && value.def.before == in && !value.def.early && e.directlyPrecedes(value.def) {
		e.insertions, value.alias = e.insertions[:last], in.Local()
		e.Rewrite(in, v.Type, "$V", Value{nil, value.def.text})
		e.KeepAttachments(in)
		return
	}
	if value != nil && (value.def == nil || value.def.early) {
		e.changed = append(e.changed, in.Local()) // another fix's insertion might come to precede v
	}
	e.redirects = append(e.redirects, redirect{in.Local(), e.write(in.Function(), v.text)})
	e.erasures = append(e.erasures, in)
	e.Claim(in.Span())
}

// Erase deletes an instruction. The same fix must remove every use of its result.
func (e *Editor) Erase(in ir.Instr) {
	e.write(in.Function(), "")
	e.erasures = append(e.erasures, in)
	e.Claim(in.Span())
	if in.Local().Valid() {
		e.changed = append(e.changed, in.Local())
	}
}

// EraseIfUnused deletes an instruction, even a load, an alloca or a call, if the batch leaves its result unused.
func (e *Editor) EraseIfUnused(in ir.Instr) {
	if in.Local().Valid() && in.Function().Editable() {
		e.write(in.Function(), "")
		e.candidates = append(e.candidates, in)
	}
}

// EraseBlock deletes a block with its label. The same fix must remove every edge into it.
func (e *Editor) EraseBlock(b ir.Block) {
	for in := range b.Instrs() {
		e.Erase(in)
	}
	e.renames, e.changed = append(e.renames, rename{local: b.Local()}), append(e.changed, b.Local())
}

// Delete removes an entity or a part of an instruction, with its line if nothing else is on it.
func (e *Editor) Delete(span ir.Span) {
	e.write(span.Chunk.FunctionAt(span.Start), "")
	e.replacements = append(e.replacements, &replacement{span: removal(span), holder: holderOf(span)})
	e.Claim(span)
}

// Rename gives a local a canonical name that is not a number, and that the function does not use yet.
func (e *Editor) Rename(local ir.Local, name string) {
	e.renames = append(e.renames, rename{local, name})
	e.Claim(local.NameSpan())
}

// Renumber numbers a function's unnamed locals from 0 without gaps.
func (e *Editor) Renumber(f *ir.Function) {
	e.write(f, "")
	e.resequenced = append(e.resequenced, f)
}

// AddLineAtTop adds a line, such as a directive, before the module's first.
func (e *Editor) AddLineAtTop(line string) {
	top := e.Module().Chunks()[0].Span()
	text := top.Text()
	top.End = len(text) - len(strings.TrimPrefix(text, "\xef\xbb\xbf"))
	if e.Module().Title != "" {
		top.End = nextLine(text, 0)
	}
	top.Start = top.End
	e.replacements = append(e.replacements, &replacement{span: top, text: escape(line) + "\n"})
	e.Claim(top)
}
