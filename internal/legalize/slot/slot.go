// Package slot deals with the allocas whose layout nothing can see, so that they may change with their values.
package slot

import (
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// Is reports whether in is an alloca of one value that is only loaded and stored whole.
func Is(in ir.Instr) bool {
	count, _ := in.Operand(0).Uint()
	if in.Op() != ir.Alloca || in.NumOperands() > 0 && count != 1 || in.Flags() != 0 {
		return false
	}
	for use := range in.Uses() {
		user := use.User()
		whole := (user.Op() == ir.Load || user.Op() == ir.Store) && use == user.Pointer() && user.AccessType() == in.StatedType()
		marks := intrinsic.IsLifetimeMarker(user.CalleeName()) && use.Type().Pointee() == nil
		if !whole && !marks || user.Has(ir.Volatile|ir.Atomic) {
			return false
		}
	}
	return true
}

// Split replaces a slot by one of type t for each name, and returns their addresses. The same fix must rewrite its
// accesses and erase its lifetime markers.
func Split(e *fixes.Editor, alloca ir.Instr, t *ir.Type, names []string) []fixes.Value {
	space, suffix := alloca.Type().AddrSpace(), fixes.Format("")
	if space != 0 {
		suffix = fixes.Format(", addrspace($V)", space)
	}
	addresses := make([]fixes.Value, len(names))
	for i, name := range names {
		addresses[i] = e.Before(alloca).Emit(name, e.Module().PointerTo(t, space), "alloca $V$V", t, suffix)
	}
	e.Erase(alloca)
	return addresses
}
