package legaltype

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/narrow"
	"github.com/llegal/llegal/internal/legalize/slot"
	"github.com/llegal/llegal/ir"
)

// isPacked reports whether in plainly loads or stores a vector whose lanes share bytes, as those of <5 x i1> do.
func (l Legal) isPacked(in ir.Instr) bool {
	t := in.AccessType()
	if in.Op() != ir.Load && in.Op() != ir.Store || in.Has(ir.Atomic) || in.Pointer().Type().Pointee() != nil {
		return false
	}
	return l.lacksVector(t) && t.Elem().IsInt() && t.Elem().Bits()%8 != 0 && t.Len()*uint64(t.Elem().Bits()) <= narrow.MaxBits
}

// A packingKey names the fix for all the packed accesses of a web.
type packingKey struct{ *plan }

// offerPacking makes a web's packed accesses ones of bytes or an integer, which leaves bitcasts that split with the web.
func (l *Legalizer) offerPacking(pass *analysis.Pass, d *analysis.Diagnostic, p *plan) {
	legal, hasFreeze := l.legal(pass.Target), l.writable(pass).Freeze
	d.Offer(fixes.Fix{Title: "Access the bits that the lanes are packed in", Key: packingKey{p}, Apply: func(e *fixes.Editor) {
		for _, in := range p.Instrs {
			if !legal.isPacked(in) || slot.Is(in.Pointer().Def()) && in.Pointer().Def().StatedType() == in.AccessType() {
				continue
			}
			t := in.AccessType()
			access := packedAccess{e.Before(in), in, ir.Int(int(t.Len()) * t.Elem().Bits()), address.AlignOf(pass.Layout, in), hasFreeze}
			if in.Op() == ir.Load {
				e.ReplaceInstr(in, access.load())
			} else {
				access.store()
				e.Erase(in)
			}
		}
	}})
}

type packedAccess struct {
	fixes.Builder
	in        ir.Instr
	bits      *ir.Type
	align     uint64
	hasFreeze bool
}

// freeze keeps poison in one part of v from spreading to the integer that holds them all.
func (a packedAccess) freeze(name string, v fixes.Value) fixes.Value {
	if !a.hasFreeze || v.Type.Len() == 1 {
		return v
	}
	return a.Emit(fixes.Hint(name, "fr"), v.Type, "freeze $T", v)
}

func (a packedAccess) store() {
	name := a.in.Operand(0).Name()
	bits := a.Emit(fixes.Hint(name, "bits"), a.bits, "bitcast $T to $V", a.freeze(name, fixes.Of(a.in.Operand(0))), a.bits)
	a.Do("store $F$T, $T, align $V", a.in.Flags(), bits, a.in.Pointer(), a.align)
}

// load reads several lanes by the byte, so that a byte of poison spoils only those that lie in it.
func (a packedAccess) load() fixes.Value {
	name, t, size := a.in.Local().Name(), a.in.Type(), (a.bits.Bits()+7)/8
	loaded := a.bits
	if size > 1 && t.Len() > 1 {
		loaded = ir.VectorOf(uint64(size), ir.I8)
	}
	v := a.Emit(fixes.Hint(name, "bits"), loaded, "load $F$V, $T, align $V", a.in.Flags(), loaded, a.in.Pointer(), a.align)
	if whole := ir.Int(8 * size); loaded.IsVector() && whole != a.bits {
		v = a.Emit(fixes.Hint(name, "bytes"), whole, "bitcast $T to $V", a.freeze(name, v), whole)
		v = a.Emit(fixes.Hint(name, "low"), a.bits, "trunc $T to $V", v, a.bits)
	}
	return a.Emit(fixes.Hint(name, "lanes"), t, "bitcast $T to $V", v, t)
}
