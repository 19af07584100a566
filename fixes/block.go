package fixes

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llegal/llegal/ir"
)

// New blocks are text like any other insertion: a label, and instructions. Those of one fix at one place form a tree,
// which is written as a block's instructions, then its children, then its tail:
//
//	  ...               the head, the old block up to the place
//	  br label %loop
//	loop:               a child of the head
//	  br i1 %c, label %done, label %loop
//	done:               the tail of the head
//	  %x = ...          the instruction that the place was named by, and the rest of the old block
//
// Many fixes may split one block, so which part of it a label means is settled only when the batch is written.

// A newBlock is a block that a fix adds, or the head at a place.
type newBlock struct {
	at       insertion // the place, as a pattern for the insertions
	label    *newValue
	instrs   []*insertion // a head's are among the editor's other insertions
	children []*newBlock
	tail     *newBlock
}

type place struct {
	before ir.Instr
	early  bool
}

// NewBlock adds a block with a fresh label like hint, and builds at its end. The fix must give it a terminator. It
// stands after b's block, and after the blocks that were made from b before.
func (b Builder) NewBlock(hint string) Builder {
	parent, child := b.block(), b.labelled(hint)
	parent.children = append(parent.children, child.at.block)
	return child
}

// Split ends b's block at b's place, and builds at the start of a new block, with a label like hint, that takes the rest.
// The fix must give the first half a terminator, with b. The phis of the successors follow. An alloca that is in the
// rest leaves the entry block with it.
func (b Builder) Split(hint string) Builder {
	head := b.block()
	switch op := b.at.before.Op(); {
	case head.tail != nil:
		panic(refusal{errors.New("a block is split twice at one place")})
	case op == ir.Phi || op == ir.LandingPad || op == ir.CatchPad || op == ir.CleanupPad || op == ir.CatchSwitch:
		panic(refusal{fmt.Errorf("a block cannot be split before its %s", op)})
	}
	tail := b.labelled(hint)
	head.tail = tail.at.block
	return tail
}

// Label names b's block. That of an old block's first half is only for phis, since another fix may split it further up.
//
// In a phi, an old block stands for whichever part of it ends with its terminator, and so does a block that took the
// rest of one.
func (b Builder) Label() Value { return b.block().label.value(ir.Label) }

func (b Builder) labelled(hint string) Builder {
	b.at.block = &newBlock{at: b.at, label: b.Editor.reserve(hint)}
	return b
}

func (b Builder) block() *newBlock {
	if b.at.block != nil {
		return b.at.block
	}
	e, f := b.Editor, b.at.before.Function()
	if f == nil || f.Headless {
		panic(refusal{errors.New("the control flow of a fragment is not edited")})
	}
	e.write(f, "")
	at := place{b.at.before, b.at.early}
	if e.headAt[at] == nil {
		if e.headAt == nil {
			e.headAt = map[place]*newBlock{}
		}
		e.headAt[at] = &newBlock{at: b.at, label: e.reserve("")}
		e.heads = append(e.heads, e.headAt[at])
	}
	return e.headAt[at]
}

// directlyPrecedes reports whether nothing but other fixes' insertions comes between a new instruction's block and the
// old instruction at its place.
func (e *Editor) directlyPrecedes(in *insertion) bool {
	last := e.headAt[place{in.before, in.early}]
	if last == nil || last.tail == nil {
		return in.block == nil
	}
	for last.tail != nil {
		last = last.tail
	}
	return in.block == last
}

// layOutBlocks puts the insertions of a finished fix in the order of the text, and adds the labels among them.
func (e *Editor) layOutBlocks() {
	if len(e.heads) == 0 {
		return
	}
	e.insertions = slices.DeleteFunc(e.insertions, func(in *insertion) bool {
		if in.block != nil {
			in.block.instrs = append(in.block.instrs, in)
		} else if head := e.headAt[place{in.before, in.early}]; head != nil && head.tail != nil {
			in.splits = true
		}
		return in.block != nil
	})
	for _, head := range e.heads {
		old := head.at.before.Block()
		if head.tail != nil {
			e.splits = append(e.splits, place{head.at.before, head.at.early})
		}
		for part := head; part != nil; part = part.tail {
			if part != head {
				e.layOut(part, head.at, true)
			}
			at := head.at
			if part.tail == nil { // it has the rest of the old block, which its children must follow
				at = insertion{before: old.Last(), trailing: true}
				part.label.rest = old
			} else {
				part.tail.label.follows = part.label
			}
			for _, child := range part.children {
				e.layOutTree(child, at)
			}
		}
	}
}

func (e *Editor) layOutTree(block *newBlock, at insertion) {
	for ; block != nil; block = block.tail {
		e.layOut(block, at, false)
		for _, child := range block.children {
			e.layOutTree(child, at)
		}
	}
}

func (e *Editor) layOut(block *newBlock, at insertion, isTail bool) {
	label := &insertion{result: block.label, block: block, isLabel: true, isTail: isTail}
	for _, in := range slices.Concat([]*insertion{label}, block.instrs) {
		in.before, in.early, in.trailing, in.splits = at.before, at.early, at.trailing, true
		e.insertions = append(e.insertions, in)
	}
}

// settleLabels finds the parts of each split block, and makes the references to blocks mean the right ones.
func (b *body) settleLabels() {
	if len(b.heads) == 0 {
		return
	}
	tails := slices.DeleteFunc(slices.Clone(b.insertions), func(in *insertion) bool { return !in.isTail })
	slices.SortStableFunc(tails, func(x, y *insertion) int { return x.before.Index() - y.before.Index() })
	b.lastPart = map[ir.Block]*newValue{}
	lastPart := func(old ir.Block) string {
		if label := b.lastPart[old]; label != nil {
			return reference(newLocal, label.index)
		}
		return reference(oldLocal, old.Local().Index())
	}
	heads := map[*newValue]string{}
	for _, head := range b.heads {
		heads[head.label] = reference(oldLocal, head.at.before.Block().Local().Index())
	}
	for _, tail := range tails {
		if _, isHead := heads[tail.result.follows]; isHead {
			heads[tail.result.follows] = lastPart(tail.before.Block())
		}
		b.lastPart[tail.before.Block()] = tail.result
	}
	settle := func(text string, inPhi bool) string {
		return mapReferences(text, func(kind byte, index int) string {
			switch {
			case kind == oldLocal && inPhi && b.fn.Local(index).Block().Valid():
				return lastPart(b.fn.Local(index).Block())
			case kind == newLocal && inPhi && b.values[index].rest.Valid():
				return lastPart(b.values[index].rest)
			case kind == newLocal && heads[b.values[index]] != "":
				return heads[b.values[index]]
			}
			return reference(kind, index)
		})
	}
	for _, in := range b.insertions {
		in.text = settle(in.text, isPhi(in.text))
	}
	for _, r := range b.replacements {
		r.text = settle(r.text, r.inPhi())
	}
}

// followSplits makes the old phis name the last part of each split block.
func (b *body) followSplits() {
	if len(b.lastPart) == 0 {
		return
	}
	for block := range b.fn.Blocks() {
		last := b.lastPart[block]
		if last == nil {
			continue
		}
		for use := range block.Local().Uses() {
			if use.User().Op() == ir.Phi {
				b.replaceUse(use, reference(newLocal, last.index))
			}
		}
	}
}
