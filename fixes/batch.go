package fixes

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/ir"
)

// A Batch gathers fixes for one module. Conflicts are between operations: a fix waits if it changes text that an
// accepted fix changes, or if one of the two mentions a value that the other erases or retypes.
type Batch struct {
	file   *ir.File
	module *ir.Module
	waived *directive.Waived
	plan
	values   []*newValue
	newNodes uint32
	written  int

	keys      map[any]error // of the fixes that were run, each with why it was refused
	claims    map[claimKey][]ir.Span
	changed   map[ir.Local]bool
	mentioned map[ir.Local]bool
}

// Claims are filed under each stretch of text that they touch, so that a check meets few others.
type claimKey struct {
	chunk   *ir.Chunk
	stretch int
}

const stretchBytes = 256

// NewBatch starts a batch for a module of file.
func NewBatch(file *ir.File, module *ir.Module) *Batch {
	return &Batch{
		file: file, module: module, waived: directive.FindWaived(file, module),
		keys: map[any]error{}, claims: map[claimKey][]ir.Span{}, changed: map[ir.Local]bool{}, mentioned: map[ir.Local]bool{},
	}
}

// Add runs a fix, and reports whether it was accepted. One that is not may be tried again once the batch has been
// applied. An error says why the fix can never be applied.
func (b *Batch) Add(fix Fix) (accepted bool, err error) {
	if fix.Key != nil {
		if refused, ran := b.keys[fix.Key]; ran {
			return false, refused
		}
		defer func() { b.keys[fix.Key] = err }()
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case refusal:
			err = r.error
		default:
			err = fmt.Errorf("it crashed: %v", r)
		}
	}()
	e := &Editor{batch: b}
	fix.Apply(e)
	if b.changesWaived(&e.plan) {
		return false, ErrWaived
	}
	mentions := e.mentions()
	if b.conflicts(e, mentions) {
		return false, nil
	}
	b.accept(e, mentions)
	return true, nil
}

func (p *plan) mentions() (locals []ir.Local) {
	note := func(f *ir.Function, text string) {
		scan(text, nil, func(kind byte, index int) {
			if kind == oldLocal {
				locals = append(locals, f.Local(index))
			}
		})
	}
	for _, in := range p.insertions {
		note(in.before.Function(), in.text)
	}
	for _, r := range p.replacements {
		note(r.holder.Function(), r.text)
	}
	for _, r := range p.redirects {
		note(r.from.Function(), r.to)
	}
	return locals
}

func (b *Batch) conflicts(e *Editor, mentions []ir.Local) bool {
	for _, local := range mentions {
		if b.changed[local] {
			return true
		}
	}
	for _, local := range e.changed {
		if b.mentioned[local] || b.changed[local] {
			return true
		}
	}
	for _, span := range e.claims {
		for stretch := span.Start / stretchBytes; stretch <= span.End/stretchBytes; stretch++ {
			for _, other := range b.claims[claimKey{span.Chunk, stretch}] {
				if span.Start <= other.End && other.Start <= span.End {
					return true
				}
			}
		}
	}
	return false
}

func (b *Batch) accept(e *Editor, mentions []ir.Local) {
	for _, local := range mentions {
		b.mentioned[local] = true
	}
	for _, local := range e.changed {
		b.changed[local] = true
	}
	for _, span := range e.claims {
		for stretch := span.Start / stretchBytes; stretch <= span.End/stretchBytes; stretch++ {
			key := claimKey{span.Chunk, stretch}
			b.claims[key] = append(b.claims[key], span)
		}
	}
	b.written += e.written
	b.insertions = append(b.insertions, e.insertions...)
	b.replacements = append(b.replacements, e.replacements...)
	b.erasures = append(b.erasures, e.erasures...)
	b.candidates = append(b.candidates, e.candidates...)
	b.retyped = append(b.retyped, e.retyped...)
	b.redirects = append(b.redirects, e.redirects...)
	b.renames = append(b.renames, e.renames...)
	b.resequenced = append(b.resequenced, e.resequenced...)
	b.declarations = append(b.declarations, e.declarations...)
}

// Written is about how many bytes of new text the accepted fixes hold.
func (b *Batch) Written() int { return b.written }

func (b *Batch) undefined() string {
	if b.module.TypedPointers() {
		return "undef"
	}
	return "poison"
}

// Edits writes the accepted fixes as edits of the file's text, in order and apart from each other. It ends the batch.
func (b *Batch) Edits() (edits []ir.Edit, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("writing it crashed: %v", r)
		}
	}()
	w := newWriter(b, b.file.Text().LineBreak())
	w.distribute()
	written, comments := make([][]ir.Edit, len(w.order)), make([][]displaced, len(w.order))
	parallel.For(len(w.order), func(i int) {
		body, own := w.order[i], newWriter(b, w.lineBreak)
		body.sweep()
		body.name()
		own.writeBody(body)
		body.erased, body.dropped, body.held = nil, nil, nil
		sortEdits(own.edits) // which leaves little for the last sort to do
		written[i], comments[i] = own.edits, own.displaced
	})
	w.edits = slices.Concat(append(written, w.edits)...)
	w.displaced = slices.Concat(append(comments, w.displaced)...)
	w.writeBlockNames()
	w.writeDeclarations()
	w.dropStaleUseListOrders()
	edits, err = w.merged()
	return w.restoreComments(edits), err
}
