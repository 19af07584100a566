package memory

import (
	"cmp"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// maxBitcasts bounds the walk to a base, through chains of any length and through cycles. Stopping early only makes
// two addresses look unrelated.
const maxBitcasts = 16

// An identity is equal for two operands of a function only if they are one value.
type identity struct {
	local int // its index, or -1
	// A constant is one value only within its space: null is another address in each.
	space    int
	kind     ir.OperandKind
	spelling string
}

func identify(v ir.Operand) identity {
	if local := v.Local(); local.Valid() {
		return identity{local: local.Index()}
	}
	return identity{-1, v.Type().AddrSpace(), v.Kind(), cmp.Or(v.GlobalName(), v.Text())}
}

func (i identity) compare(other identity) int {
	return cmp.Or(i.local-other.local, i.space-other.space, cmp.Compare(i.kind, other.kind), cmp.Compare(i.spelling, other.spelling))
}

// A window is equal for the loads from one base between which nothing can change or guard that memory.
type window struct {
	base  identity
	since int // the position in the block of the last instruction that could
}

func (w window) compare(other window) int {
	return cmp.Or(w.base.compare(other.base), w.since-other.since)
}

// piecesOf appends the small loads of a block to pieces, each with its window.
func piecesOf(pass *analysis.Pass, block ir.Block, pieces []piece) []piece {
	var position, lastBarrier, lastStore int
	var lastStoreTo map[identity]int
	for in := range block.Instrs() {
		position++
		switch op := in.Op(); {
		case isBarrier(in) || (op == ir.Load || op == ir.Store) && pass.Faulty(in):
			lastBarrier = position
		case op == ir.Store && len(pieces) > 0:
			object, known := objectOf(pass, in.Pointer())
			lastStore = position
			if !known {
				lastBarrier = position
				continue
			} else if lastStoreTo == nil {
				lastStoreTo = map[identity]int{}
			}
			lastStoreTo[object] = position
		case op == ir.Load && isSmallLoad(in):
			base, offset := locate(pass, in.Pointer())
			since := max(lastBarrier, lastStore)
			if lastStore > lastBarrier {
				if object, known := objectOf(pass, base); known {
					since = max(lastBarrier, lastStoreTo[object])
				}
			}
			pieces = append(pieces, piece{in, base, offset, window{identify(base), since}})
		}
	}
	return pieces
}

// isBarrier reports whether no load may move above an instruction, whatever it reads. Even a call that writes nothing
// is one, because it may never return.
func isBarrier(in ir.Instr) bool {
	switch in.Op() {
	case ir.Call:
		name := in.CalleeName()
		return name != "llvm.assume" && !strings.HasPrefix(name, "llvm.dbg.")
	case ir.Load, ir.Store:
		return isOrdered(in)
	case ir.Fence, ir.VAArg, ir.AtomicRMW, ir.CmpXchg, ir.Bad:
		return true
	}
	return false
}

func isOrdered(access ir.Instr) bool {
	return access.Has(ir.Volatile) || access.Ordering() != ir.NotAtomic
}

// beforeBitcast is the source of a pointer that is a bitcast of another.
func beforeBitcast(pass *analysis.Pass, pointer ir.Operand) (ir.Operand, bool) {
	def := pointer.Def()
	return def.Operand(0), def.Op() == ir.BitCast && def.Operand(0).Type().IsPointer() && !pass.Faulty(def)
}

// locate strips bitcasts and GEPs with constant indices.
func locate(pass *analysis.Pass, pointer ir.Operand) (base ir.Operand, offset int64) {
	for range maxBitcasts {
		place := address.Locate(pass, pointer)
		if !place.Base.Valid() {
			break
		}
		pointer, offset = place.Base, offset+place.Offset
		source, isCast := beforeBitcast(pass, pointer)
		if !isCast {
			break
		}
		pointer = source
	}
	return pointer, address.Wrap(offset, pass.Layout.IndexBits(pointer.Type().AddrSpace()))
}

// objectOf finds the alloca, global variable or noalias parameter that a pointer is derived from. No two overlap.
func objectOf(pass *analysis.Pass, pointer ir.Operand) (object identity, known bool) {
	for range maxBitcasts {
		pointer = address.Root(pass, pointer)
		source, isCast := beforeBitcast(pass, pointer)
		if !isCast {
			break
		}
		pointer = source
	}
	return identify(pointer), pointer.Def().Op() == ir.Alloca || pointer.Local().Param().Attrs().Has("noalias") ||
		pass.GlobalOf(pointer).IsVariable()
}
