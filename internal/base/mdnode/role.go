package mdnode

// A Role is the kind of an attachment, or one of the other two places of a [Use].
type Role uint8

// The roles. Attachments that no check asks about are all OtherAttachment.
const (
	Operand Role = iota
	Entry
	OtherAttachment
	Dbg
	AbsoluteSymbol
	AccessGroup
	AliasScope
	Align
	AllocToken
	Annotation
	AssignID
	Associated
	CalleeType
	Callsite
	Captures
	Dereferenceable
	DereferenceableOrNull
	FPMath
	HeapAllocSite
	ImplicitRef
	InlineHistory
	InvariantGroup
	InvariantLoad
	KCFIType
	Loop
	MemProf
	MMRA
	NoAlias
	NoAliasAddrSpace
	NoFPClass
	NoFree
	NonNull
	NoUndef
	Prof
	Range
	TBAA
	RoleCount
)

var roleNames = [RoleCount]string{
	Dbg: "dbg", AbsoluteSymbol: "absolute_symbol", AccessGroup: "llvm.access.group", AliasScope: "alias.scope", Align: "align",
	AllocToken: "alloc_token", Annotation: "annotation", AssignID: "DIAssignID", Associated: "associated", CalleeType: "callee_type",
	Callsite: "callsite", Captures: "captures", Dereferenceable: "dereferenceable", DereferenceableOrNull: "dereferenceable_or_null",
	FPMath: "fpmath", HeapAllocSite: "heapallocsite", ImplicitRef: "implicit.ref", InlineHistory: "inline_history",
	InvariantGroup: "invariant.group", InvariantLoad: "invariant.load", KCFIType: "kcfi_type", Loop: "llvm.loop", MemProf: "memprof",
	MMRA: "mmra", NoAlias: "noalias", NoAliasAddrSpace: "noalias.addrspace", NoFPClass: "nofpclass", NoFree: "nofree", NonNull: "nonnull",
	NoUndef: "noundef", Prof: "prof", Range: "range", TBAA: "tbaa",
}

var roles = func() map[string]Role {
	byName := make(map[string]Role, RoleCount)
	for role := Dbg; role < RoleCount; role++ {
		byName[roleNames[role]] = role
	}
	return byName
}()

// RoleOf is the role of the attachment !kind.
func RoleOf(kind string) Role {
	if kind == "dbg" { // most are
		return Dbg
	}
	return max(roles[kind], OtherAttachment)
}

// String spells an attachment's kind with its sigil.
func (r Role) String() string { return "!" + roleNames[r] }

// Roles is a set of roles.
type Roles uint64

// Has reports whether the set holds r.
func (s Roles) Has(r Role) bool { return s>>r&1 != 0 }
