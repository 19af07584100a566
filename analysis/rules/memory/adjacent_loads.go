package memory

import (
	"cmp"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var adjacentLoads = &analysis.Analyzer{
	ID:       "opt/adjacent-loads",
	Severity: analysis.Hint,
	Applies:  target.In(target.Other, target.Kernel, target.IGC),
	Step:     phase.Optimize,
	Doc: analysis.Doc{
		Summary: "Small integer loads of adjacent bytes could be one load.",
		Detail: "As in DXC's LoadCombine, loads of `i8`, `i16` or `i32` at constant offsets from one base are grouped if they " +
			"cover 2, 4 or 8 bytes without a gap. They must be in one block, with no call, fence, atomic or volatile access " +
			"between them, and no store that might touch the same object. In a SPIR-V kernel the lowest load must be aligned " +
			"for the whole width. DXIL and Vulkan shaders cannot read memory at another width, so they get no hint.",
		Fix: "One wide load, from which `lshr` and `trunc` take each value in the target's byte order. It is safe only if " +
			"every load has `!noundef`, because one poison byte makes the whole wide value poison.",
		Example: `target triple = "spirv64-unknown-unknown"

define i16 @span(ptr addrspace(1) %range) {
  %low = load i16, ptr addrspace(1) %range, align 4, !noundef !0
  %next = getelementptr inbounds i16, ptr addrspace(1) %range, i64 1
  %high = load i16, ptr addrspace(1) %next, align 2, !noundef !0
  %span = sub i16 %high, %low
  ret i16 %span
}

!0 = !{}
`,
	},
	Function: checkAdjacentLoads,
}

// maxCombinedBytes is the widest integer that every target can load.
const maxCombinedBytes = 8

// A piece is a load that might be combined.
type piece struct {
	load   ir.Instr
	base   ir.Operand
	offset int64
	window window
}

func (p piece) size() int64 { return int64(p.load.Type().Bits() / 8) }

// readsWholeAlloca is true of most loads in unoptimized code, and nothing lies next to those.
func readsWholeAlloca(load ir.Instr) bool {
	alloca := load.Pointer().Def()
	return alloca.Op() == ir.Alloca && alloca.StatedType() == load.Type() && alloca.NumOperands() == 0
}

func isSmallLoad(in ir.Instr) bool {
	t := in.Type()
	return (t == ir.I8 || t == ir.I16 || t == ir.I32) && !isOrdered(in)
}

func checkAdjacentLoads(pass *analysis.Pass, f *ir.Function) {
	// Most blocks lack two small loads, one of them at an offset, and are never walked.
	var block ir.Block
	var loads int
	var derived, done bool
	for load := range f.Instrs(ir.Load) {
		if !isSmallLoad(load) || readsWholeAlloca(load) {
			continue
		} else if load.Block() != block {
			block, loads, derived, done = load.Block(), 0, false, false
		}
		op := load.Pointer().Def().Op()
		loads, derived = loads+1, derived || op == ir.GetElementPtr || op == ir.BitCast
		if loads > 1 && derived && !done {
			checkBlockLoads(pass, block)
			done = true
		}
	}
}

func checkBlockLoads(pass *analysis.Pass, block ir.Block) {
	pieces := piecesOf(pass, block, make([]piece, 0, 16))
	slices.SortFunc(pieces, func(a, b piece) int {
		if a.window != b.window {
			return a.window.compare(b.window)
		}
		return cmp.Or(cmp.Compare(a.offset, b.offset), a.load.Index()-b.load.Index())
	})
	pieces = withoutOverlaps(pieces)
	for len(pieces) > 1 {
		count := longestRun(pass, pieces)
		if count > 1 {
			reportAdjacentLoads(pass, slices.Clone(pieces[:count]))
		}
		pieces = pieces[count:]
	}
}

// withoutOverlaps drops each of the sorted pieces that reads a byte of an earlier one.
func withoutOverlaps(pieces []piece) []piece {
	kept := pieces[:min(1, len(pieces))]
	for _, p := range pieces[len(kept):] {
		if last := kept[len(kept)-1]; p.window != last.window || uint64(p.offset-last.offset) >= uint64(last.size()) {
			kept = append(kept, p)
		}
	}
	return kept
}

// longestRun counts the pieces that can be loaded together with the first.
func longestRun(pass *analysis.Pass, pieces []piece) int {
	lowest, limit := pieces[0], int64(maxCombinedBytes)
	if pass.Target.Family == target.Kernel {
		limit = min(limit, int64(address.AlignOf(pass.Layout, lowest.load)))
	}
	count, total := 1, lowest.size()
	for i, p := range pieces[1:] {
		if p.window != lowest.window || p.offset-lowest.offset != total || total+p.size() > limit {
			break
		}
		total += p.size()
		if total&(total-1) == 0 {
			count = i + 2
		}
	}
	return count
}

// reportAdjacentLoads takes a group in order of offset.
func reportAdjacentLoads(pass *analysis.Pass, group []piece) {
	first := slices.MinFunc(group, func(a, b piece) int { return a.load.Index() - b.load.Index() })
	last := group[len(group)-1]
	wide := ir.Int(8 * int(last.offset+last.size()-group[0].offset))
	d := pass.Report(first.load.Span(), "%s is one of %d loads of adjacent bytes from %s, which one load of %s could replace",
		first.load, len(group), first.base, wide)
	noundef := true
	for _, p := range group {
		if p.load != first.load {
			d.See(p.load.Span(), "%s is at offset %d", p.load, p.offset)
		}
		_, has := p.load.Attachment("noundef")
		noundef = noundef && has
	}
	apply := func(e *fixes.Editor) { combineLoads(pass, e, group, first.load, wide, noundef) }
	if noundef {
		d.Fix("Combine into one load of "+wide.String(), apply)
	} else {
		d.UnsafeFix("Combine into one load of "+wide.String()+" (poison in one part spreads to all)", apply)
	}
}

func combineLoads(pass *analysis.Pass, e *fixes.Editor, group []piece, first ir.Instr, wide *ir.Type, noundef bool) {
	lowest := group[0]
	text := fixes.Format("load $V, $T, align $V", wide, wideAddress(pass, e.Before(first), lowest, first, wide), address.AlignOf(pass.Layout, lowest.load))
	if attachment, _ := lowest.load.Attachment("noundef"); noundef {
		text = fixes.Format("$V, $V", text, attachment.Span)
	}
	whole := e.Before(first).Emit(fixes.Hint(lowest.base.Name(), "wide"), wide, "$V", text)
	for _, p := range group {
		shift, part := 8*(p.offset-lowest.offset), whole
		if pass.Layout.BigEndian() {
			shift = int64(wide.Bits()) - shift - 8*p.size()
		}
		if shift != 0 {
			part = e.Before(p.load).Emit(fixes.Hint(p.load.Local().Name(), "bits"), wide, "lshr $T, $V", whole, shift)
		}
		e.Rewrite(p.load, p.load.Type(), "trunc $T to $V", part, p.load.Type())
		e.KeepAttachments(p.load)
	}
}

// wideAddress is a pointer to wide at the lowest piece, for use just before first.
func wideAddress(pass *analysis.Pass, b fixes.Builder, lowest piece, first ir.Instr, wide *ir.Type) fixes.Value {
	pointer := lowest.load.Pointer()
	if def := pointer.Def(); def.IsConstant() || def.Block() != first.Block() || def.Index() < first.Index() {
		return pointerTo(b, pointer, wide)
	} else if lowest.offset == 0 {
		return pointerTo(b, lowest.base, wide)
	}
	bytes := pointerTo(b, lowest.base, ir.I8)
	offset := fixes.Int(ir.Int(pass.Layout.IndexBits(bytes.Type.AddrSpace())), lowest.offset)
	at := b.Emit(fixes.Hint(lowest.base.Name(), "at"), bytes.Type, "getelementptr i8, $T, $T", bytes, offset)
	return castTo(b, at, lowest.base.Name(), wide)
}

// pointerTo is pointer with the given pointee, if pointers are typed. It undoes a bitcast rather than adding another.
func pointerTo(b fixes.Builder, pointer ir.Operand, pointee *ir.Type) fixes.Value {
	if def := pointer.Def(); def.Op() == ir.BitCast && pointer.Type().Pointee() != nil && pointer.Type().Pointee() != pointee {
		pointer = def.Operand(0)
	}
	return castTo(b, fixes.Of(pointer), pointer.Name(), pointee)
}

func castTo(b fixes.Builder, pointer fixes.Value, name string, pointee *ir.Type) fixes.Value {
	wanted := b.Editor.Module().PointerTo(pointee, pointer.Type.AddrSpace())
	if pointer.Type == wanted {
		return pointer
	}
	return b.Emit(fixes.Hint(name, "cast"), wanted, "bitcast $T to $V", pointer, wanted)
}
