package confirm

import (
	"slices"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// functions are the bodies that the subset keeps, and that can be edited.
func (s subset) functions() (list []*ir.Function) {
	for _, g := range s.globals {
		f := g.Span.Chunk.FunctionAt(g.Span.Start)
		if f != nil && f.Global == g && f.Editable() {
			list = append(list, f)
		}
	}
	return list
}

// branches are the terminators that are still reached, and still have a choice.
func (s subset) branches() (list []ir.Instr) {
	if s.straight {
		return nil
	}
	for _, f := range s.functions() {
		reached := reach(f, s.jumps)
		for b := range f.Blocks() {
			if reached[b] && !s.jumps[b].Valid() && b.Last().NumOperands() > 1 {
				list = append(list, b.Last())
			}
		}
	}
	return list
}

func reach(f *ir.Function, jumps map[ir.Block]ir.Block) map[ir.Block]bool {
	reached := map[ir.Block]bool{}
	for pending := []ir.Block{f.Block(0)}; len(pending) > 0; {
		b := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch {
		case reached[b]:
		case jumps[b].Valid():
			pending = append(pending, jumps[b])
		default:
			pending = slices.AppendSeq(pending, b.Successors())
		}
		reached[b] = true
	}
	return reached
}

// isSound reports whether the jumps leave f a way out and all of its instructions. A loop with no exit is a fault of its own.
func (s subset) isSound(f *ir.Function) bool {
	reached, ends := reach(f, s.jumps), false
	for b := range reached {
		ends = ends || b.Last().Op() == ir.Ret || b.Last().Op() == ir.Unreachable
	}
	return ends && !slices.ContainsFunc(s.instrs, func(in ir.Instr) bool { return in.Function() == f && !reached[in.Block()] })
}

// reroute makes the subset's jumps in a thinned module, whose blocks are still those of the original.
func (s subset) reroute(e *fixes.Editor, original *ir.Module) {
	if !s.straight && len(s.jumps) == 0 {
		return
	}
	for _, old := range s.functions() {
		f, jumps := e.Module().Functions()[slices.Index(original.Functions(), old)], map[ir.Block]ir.Block{}
		for from, to := range s.jumps {
			if from.Function() == old {
				jumps[f.Block(from.Index())] = f.Block(to.Index())
			}
		}
		if s.straight {
			jumps = straightThrough(f)
		}
		makeJumps(e, f, jumps)
	}
}

// straightThrough leads through the blocks that do anything, in text order, to the last that returns.
func straightThrough(f *ir.Function) map[ir.Block]ir.Block {
	var exit ir.Block
	for ret := range f.Instrs(ir.Ret) {
		exit = ret.Block()
	}
	jumps, from := map[ir.Block]ir.Block{}, f.Block(0)
	if !exit.Valid() || exit == from {
		return nil
	}
	for b := range f.Blocks() {
		if b.Index() > 0 && b != exit && b.First() != b.Last() {
			jumps[from], from = b, b
		}
	}
	jumps[from] = exit
	return jumps
}

func makeJumps(e *fixes.Editor, f *ir.Function, jumps map[ir.Block]ir.Block) {
	reached := reach(f, jumps)
	for b := range f.Blocks() {
		stays := jumps[b]
		if !reached[b] {
			stays = ir.Block{}
			e.EraseBlock(b)
		} else if stays.Valid() {
			e.Rewrite(b.Last(), ir.Void, "br label $V", stays)
			e.KeepAttachments(b.Last())
		} else {
			continue
		}
		for next := range b.Successors() {
			if next == stays {
				stays = ir.Block{} // a second edge to it goes
				continue
			}
			for phi := next.First(); reached[next] && phi.Op() == ir.Phi; phi = phi.Next() {
				e.RemoveIncoming(phi, b)
			}
		}
	}
}
