// Package phase names the steps of fix-all, which all targets share.
package phase

// A rule's Step is one of these, or 0 to go before them all. A fix should expose findings only of its own phase or a
// later one; one that exposes an earlier phase costs more rounds.
const (
	// Expand writes intrinsics and operations that the target lacks as ones that it has.
	Expand = iota + 1
	// Split takes vectors and aggregates apart, which makes new accesses and scalars.
	Split
	// Address restates variables, GEPs and merges of pointers.
	Address
	// Scalar widens integers, and replaces scalar instructions.
	Scalar
	// Access fits each load and store to the GEP that leads to it.
	Access
	// Optimize makes rewrites that no target needs.
	Optimize
	// Cast writes out pointer casts, once no other rewrite can change a pointee.
	Cast
	// Restructure reshapes control flow, once no other rewrite can add a branch.
	Restructure
	// Shield keeps the target's own optimizing passes from undoing the other rewrites.
	Shield
	// Bookkeeping mends declarations and flags, which any other fix may outdate.
	Bookkeeping
)
