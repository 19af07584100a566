package memory

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

func (c *mismatchCheck) checkPhi(phi ir.Instr) {
	entries := make([]typedUse, 0, 8)
	for v := range phi.Incoming() {
		entries = append(entries, c.typed(v))
	}
	twice := repeatedEntries(entries)
	if repeated, wanted := c.repeatedCast(entries, twice); repeated.Valid() {
		outcome := verdict.Outcome{Fails: backend.O0, Legalizes: backend.All}
		if slices.ContainsFunc(entries, c.dependsOnOrder) {
			outcome.Fails, outcome.MayFail = backend.None, backend.O0
		}
		d := outcome.Report(c.pass, phi.Span(), "%s is a pointer to %s and lists %s, which is not, twice for %s: each entry gets a cast of its own",
			phi, wanted, repeated.Operand, incomingBlock(repeated.Operand))
		if repeated.pointee != nil {
			c.seeDefinition(d, repeated)
		}
		offerCasts(d, phiCasts(entries, true)...)
	} else if first, second, found := conflictAmong(entries); found {
		offerCasts(c.reportPair(phi, "merges", first, second), phiCasts(entries, len(twice) > 0)...)
	}
}

// conflictAmong finds two entries that conflict. If none do, all lead the largest, so each is compared with that alone.
func conflictAmong(entries []typedUse) (largest, other typedUse, found bool) {
	for _, entry := range entries {
		switch {
		case entry.pointee == nil || largest.pointee != nil && leads(entry.pointee, largest.pointee):
		case largest.pointee == nil || leads(largest.pointee, entry.pointee):
			largest = entry
		default:
			return largest, entry, true
		}
	}
	return largest, other, false
}

// phiCasts casts the entries to their most frequent firm pointee, or on a tie the first listed. With all, for a phi that
// llc must be left nothing to cast in, it casts the entries that are not firm too.
func phiCasts(entries []typedUse, all bool) (casts []typedUse) {
	counts := map[*ir.Type]int{}
	for _, entry := range entries {
		counts[entry.pointee]++
	}
	counts[nil] = 0
	wanted := slices.MaxFunc(entries, func(a, b typedUse) int { return counts[a.pointee] - counts[b.pointee] }).pointee
	for _, entry := range entries {
		if entry.pointee != wanted && (entry.pointee != nil || all && wanted != ir.I8) {
			casts = append(casts, typedUse{entry.Operand, wanted})
		}
	}
	return casts
}

// repeatedEntries are those for a block that an earlier entry is for too.
func repeatedEntries(entries []typedUse) (twice []typedUse) {
	seen := map[ir.Block]bool{}
	for _, entry := range entries {
		block := incomingBlock(entry.Operand)
		if seen[block] {
			twice = append(twice, entry)
		}
		seen[block] = true
	}
	return twice
}

// repeatedCast finds a repeated entry that llc casts, and to what.
func (c *mismatchCheck) repeatedCast(entries, twice []typedUse) (repeated typedUse, wanted *ir.Type) {
	if len(twice) == 0 || c.f.Incomplete || c.f.Headless {
		return typedUse{}, nil
	}
	counts := map[*ir.Type]int{}
	for _, entry := range slices.Backward(entries) {
		t, known := pointeeToLLC(entry)
		if !known || !analysis.Flow.Of(c.pass, c.f).Reachable(incomingBlock(entry.Operand)) { // llc drops such an entry
			return typedUse{}, nil
		} else if t == nil {
			continue
		}
		counts[t]++
		if counts[t] > counts[wanted] { // llc counts from the last entry, and on a tie keeps the earlier leader
			wanted = t
		}
	}
	for _, entry := range twice {
		// A constant with no pointee is an i8* to llc.
		if t, _ := pointeeToLLC(entry); t != wanted && (t != nil || counts[ir.I8] == 0) {
			return entry, wanted
		}
	}
	return typedUse{}, nil
}

// pointeeToLLC is the pointee with which an entry votes in llc: none for null, undef and poison.
func pointeeToLLC(entry typedUse) (t *ir.Type, known bool) {
	switch {
	case entry.pointee.IsPointer(): // llc tells slots apart by what they hold
		return nil, false
	case entry.pointee != nil:
		return entry.pointee, true
	case entry.Def().IndexedType() == ir.I8 && !entry.Def().IsConstant():
		return ir.I8, true
	}
	return nil, entry.Kind() == ir.NullLiteral || entry.IsUndefined()
}

// dependsOnOrder reports whether llc might give an entry another pointee if the functions were in another order. It
// lets a caller that comes first retype a parameter, and knows a call's result only once it has seen the callee.
func (c *mismatchCheck) dependsOnOrder(entry typedUse) bool {
	if entry.Local().IsParam() {
		return c.f.ResultAttrs().Convention() != "spir_kernel"
	}
	def := entry.Def()
	if def.Op() == ir.AddrSpaceCast {
		def = def.Operand(0).Def()
	}
	return !entry.IsConstant() && def.Op() != ir.Alloca && def.Op() != ir.GetElementPtr
}
