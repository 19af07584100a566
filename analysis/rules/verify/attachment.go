package verify

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var attachment = &analysis.Analyzer{
	ID:       "verify/attachment",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "Attached metadata, such as `!range`, `!tbaa` or `!prof`, that is malformed or does not fit its instruction or global.",
		Detail: "A range lists ordered pairs of bounds of the result's integer type. `!tbaa` names an access tag, whose offset leads " +
			"from the base type to the accessed type. `!alias.scope` and `!noalias` list scopes, each with a domain. Branch " +
			"weights are one for each successor. The rule also checks `!fpmath`, `!nonnull`, `!align`, `!dereferenceable`, access " +
			"groups, annotations, memory profiles, `!mmra`, `!captures`, `!associated`, `!absolute_symbol`, `!kcfi_type` and the " +
			"other kinds that LLVM's verifier does. A malformed node is reported once in each function that uses it.",
		Example: "define i64 @f(ptr %p) {\n  %x = load i64, ptr %p, !range !0\n  ret i64 %x\n}\n\n!0 = !{i32 0, i32 10}\n",
	},
	Function: checkAttachments,
	Global:   checkGlobalAttachments,
}

// An attached is one attachment that is being checked, with what is known of the others in its function.
type attached struct {
	pass *analysis.Pass
	in   ir.Instr
	uses metadata.Uses // all of the instruction's
	use  metadata.Use
	node metadata.Node

	asker    string // the name of the function or global, if there is one
	seen     map[attachedNode]bool
	outcomes map[nodeAspect]outcome
}

type attachedNode struct {
	role mdnode.Role
	node metadata.Node
}

// attachmentKinds has, for each kind, the first release that checks it, or 0 for all; the instructions that may have
// it, if not all; and the check of the rest.
var attachmentKinds = [mdnode.RoleCount]struct {
	since  int
	ops    []ir.Opcode
	holder string
	check  func(*attached) *fault
}{
	mdnode.Range:                 {0, []ir.Opcode{ir.Load, ir.Call, ir.Invoke}, "a load or a call", (*attached).valueRange},
	mdnode.FPMath:                {0, nil, "", (*attached).accuracy},
	mdnode.NonNull:               {0, nil, "", (*attached).pointerPromise},
	mdnode.Align:                 {release.Oldest, nil, "", (*attached).pointerPromise},
	mdnode.Dereferenceable:       {release.Oldest, nil, "", (*attached).pointerPromise},
	mdnode.DereferenceableOrNull: {release.Oldest, nil, "", (*attached).pointerPromise},
	mdnode.TBAA:                  {release.Oldest, append([]ir.Opcode{ir.VAArg}, memoryOps...), "a memory access or a call", once((*attached).accessTag)},
	mdnode.AliasScope:            {release.Oldest, nil, "", once((*attached).scopeList)},
	mdnode.NoAlias:               {release.Oldest, nil, "", once((*attached).scopeList)},
	mdnode.InvariantGroup:        {release.Oldest, []ir.Opcode{ir.Load, ir.Store}, "a load or a store", nil},
	mdnode.Prof:                  {release.Oldest, nil, "", (*attached).profile},
	mdnode.Annotation:            {release.Oldest, nil, "", once((*attached).annotation)},
	mdnode.AccessGroup:           {15, nil, "", once((*attached).accessGroups)},
	mdnode.MemProf:               {16, callOps, "a call", (*attached).memoryProfile},
	mdnode.Callsite:              {16, callOps, "a call", once((*attached).callsite)},
	mdnode.MMRA:                  {19, append([]ir.Opcode{ir.Fence, ir.Invoke, ir.CallBr}, memoryOps...), "a memory access, a fence or a call", once((*attached).relaxations)},
	mdnode.NoAliasAddrSpace:      {20, memoryOps, "a memory access or a call", once((*attached).spaceRange)},
	mdnode.AllocToken:            {22, callOps, "a call", once((*attached).allocationToken)},
	mdnode.CalleeType:            {22, callOps, "a call", once((*attached).calleeTypes)},
	mdnode.Captures:              {22, []ir.Opcode{ir.Store}, "a store", (*attached).captured},
	mdnode.Loop:                  {22, nil, "", once((*attached).loopProperties)},
	mdnode.NoFree:                {22, []ir.Opcode{ir.IntToPtr}, "an inttoptr", (*attached).pointerPromise},
	mdnode.InlineHistory:         {23, callOps, "a call", once((*attached).inlineHistory)},
	mdnode.InvariantLoad:         {23, []ir.Opcode{ir.Load, ir.Call}, "a load", nil},
	mdnode.NoFPClass:             {23, []ir.Opcode{ir.Load}, "a load", (*attached).excludedClasses},
	mdnode.NoUndef:               {23, nil, "", (*attached).empty},
}

var (
	memoryOps = []ir.Opcode{ir.Load, ir.Store, ir.AtomicRMW, ir.CmpXchg, ir.Call}
	callOps   = []ir.Opcode{ir.Call, ir.Invoke, ir.CallBr}
)

func checkAttachments(pass *analysis.Pass, f *ir.Function) {
	const unchecked = 1<<mdnode.Dbg | 1<<mdnode.OtherAttachment
	if f.Span.Chunk.Outline().Roles&^unchecked == 0 {
		return
	}
	a := &attached{pass: pass, asker: f.Name}
	for a.in, a.uses = range metadata.Instrs(f) {
		if a.in.Op() == ir.DebugRecord {
			continue
		}
		for a.use = range a.uses.All() {
			if found := a.check(); found != nil && !pass.Faulty(a.in) && !hasProblem(a.in.Span(), ir.UnknownKeyword) {
				a.judge(found).report(pass)
				break
			}
		}
	}
}

// judge allows for LLVM writing a call of an old intrinsic anew, which may leave its attachments behind.
func (a *attached) judge(found *fault) *fault {
	if a.use.Role() == mdnode.Operand || !mayBeRewritten(a.pass, a.in) {
		return found
	}
	delete(a.seen, attachedNode{a.use.Role(), a.node}) // the node's next user is not excused
	return found.unless(true, "LLVM may drop it as it upgrades this call")
}

func (a *attached) check() *fault {
	role := a.use.Role()
	if role == mdnode.Operand {
		return a.scopeDeclaration().since(a.pass, release.Oldest)
	}
	kind := &attachmentKinds[role]
	if kind.ops == nil && kind.check == nil || !known(a.in.Type()) || a.uses.Last(role) != a.use {
		return nil
	}
	var found *fault
	a.node = a.use.Node(a.pass)
	if kind.ops != nil && !slices.Contains(kind.ops, a.in.Op()) {
		found = a.misplaced(kind.holder)
	} else if kind.check != nil && a.node.Kind() != mdnode.Unknown {
		found = kind.check(a)
	}
	if kind.since == 0 || found == nil || found.remark != "" {
		return found
	}
	return found.since(a.pass, kind.since)
}

// once wraps a check that looks only at the node, which many instructions of a function share.
func once(check func(*attached) *fault) func(*attached) *fault {
	check = shared(check)
	return func(a *attached) *fault {
		key := attachedNode{a.use.Role(), a.node}
		if a.seen[key] {
			return nil
		} else if a.seen == nil {
			a.seen = map[attachedNode]bool{}
		}
		a.seen[key] = true
		return check(a)
	}
}

// shared wraps a check that looks only at the node, so that a long one is not read again for each user.
func shared(check func(*attached) *fault) func(*attached) *fault {
	whole := func(a *attached) outcome { return outcome{found: check(a)} }
	return func(a *attached) *fault {
		if a.node.Len() < metadata.LongNode {
			return check(a)
		}
		return a.remember(a.use.Item, asAttachment, whole, true).found
	}
}

// operandSpan is for a fault that is found again for each user. A long node is too dear to decode so often.
func (a *attached) operandSpan(i int) ir.Span {
	if a.node.Len() >= metadata.LongNode {
		return a.node.NameSpan()
	}
	return a.node.At(i).Span()
}

func (a *attached) misplaced(holder string) *fault {
	return faultf(a.use.Span(), "%s is for %s, not for %s", a.use.Role(), holder, a.in.Op())
}

// malformed is a fault in the attached node, or in one that it leads to. The message goes on from "this !kind".
func (a *attached) malformed(where ir.Span, format string, args ...any) *fault {
	subject := "this " + a.use.Role().String()
	switch a.use.Role() {
	case mdnode.Operand:
		subject = "this operand"
	case mdnode.Entry:
		subject = "this entry"
	}
	found := faultf(a.use.Span(), "%s %s", subject, fmt.Sprintf(format, args...))
	if !where.Valid() || a.use.Span().Contains(where) {
		return found
	}
	return found.see(where, "that is written here")
}

// arity is how many operands LLVM sees in a node, or -1 for a specialized one of two or more.
func arity(n metadata.Node) int {
	switch n.Kind() {
	case mdnode.Tuple:
		return n.Len()
	case mdnode.Expression, mdnode.DIAssignID:
		return 0
	case mdnode.Location:
		if !n.Field(mdnode.FieldOf("inlinedAt")).IsSet() {
			return 1
		}
	}
	return -1
}

// isTuple reports whether a node is a tuple with between least and most operands.
func isTuple(n metadata.Node, least, most int) bool {
	return n.Kind() == mdnode.Tuple && n.Len() >= least && n.Len() <= most
}

const anyNumber = 1<<31 - 1

func isString(item metadata.Item) bool { return item.Form == mdnode.String }

func isInteger(item metadata.Item) bool { return item.Bits() > 0 }

// soleConstant is what a tuple of one constant holds. It is not valid for any other node.
func soleConstant(n metadata.Node) ir.Operand {
	if !isTuple(n, 1, 1) {
		return ir.Operand{}
	}
	return n.At(0).Constant()
}

// firstNot is the first operand from some position on that fails a test. It is false if there is none.
func firstNot(n metadata.Node, from int, test func(metadata.Item) bool) (metadata.Item, bool) {
	for i := from; i < n.Len(); i++ {
		if !test(n.At(i)) {
			return n.At(i), true
		}
	}
	return metadata.Item{}, false
}

// listOf wants a tuple of at least some operands, each of which passes a test.
func (a *attached) listOf(n metadata.Node, least int, what string, test func(metadata.Item) bool) *fault {
	if least == 0 && arity(n) == 0 || n.Kind() == mdnode.Unknown {
		return nil
	}
	if !isTuple(n, least, anyNumber) {
		return a.malformed(n.NameSpan(), "must list %s", what)
	}
	if odd, found := firstNot(n, 0, test); found {
		return a.malformed(odd.Span(), "must list only %s", what)
	}
	return nil
}

// nodeThat makes a test on operands of one on nodes. An undefined node passes.
func (a *attached) nodeThat(test func(metadata.Node) bool) func(metadata.Item) bool {
	return func(item metadata.Item) bool {
		n := item.Node(a.pass)
		return item.IsNode() && (n.Kind() == mdnode.Unknown || test(n))
	}
}
