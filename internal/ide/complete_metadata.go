package ide

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/ir"
)

// attachments lists the kinds that LLVM gives a meaning, by where they may stand. Bad is for a global.
var attachments = []struct {
	kinds string
	suits func(ir.Opcode) bool
}{
	{"dbg annotation nosanitize pcsections", func(op ir.Opcode) bool { return op != ir.Bad }},
	{"tbaa alias.scope noalias llvm.access.group nontemporal invariant.group mmra noalias.addrspace DIAssignID", func(op ir.Opcode) bool {
		return op >= ir.Alloca && op <= ir.Call
	}},
	{"range noundef nonnull align dereferenceable dereferenceable_or_null invariant.load", func(op ir.Opcode) bool { return op == ir.Load }},
	{"llvm.loop dx.controlflow.hints irr_loop make.implicit", ir.Opcode.IsTerminator},
	{"prof unpredictable", func(op ir.Opcode) bool { return op.IsTerminator() || op == ir.Select || op.IsCall() }},
	{"tbaa.struct range srcloc callees heapallocsite memprof callsite", ir.Opcode.IsCall},
	{"fpmath", func(op ir.Opcode) bool { return op.IsFloatArithmetic() || op.IsCall() }},
	{"dbg kernel_arg_addr_space kernel_arg_access_qual kernel_arg_type kernel_arg_base_type kernel_arg_type_qual reqd_work_group_size " +
		"type prof associated absolute_symbol section_prefix kcfi_type callback vcall_visibility", func(op ir.Opcode) bool { return op == ir.Bad }},
}

func (c *completer) attachmentKinds() {
	for t := range (ir.Span{Chunk: c.word.Chunk, Start: c.line.Start, End: c.word.Start}).Tokens() {
		if t.Kind == ir.TokenMetadataName && t.Text() != "!type" { // the only kind that repeats
			c.offered[t.Text()] = true
		}
	}
	for _, chance := range [...]chance{possible, unlikely} {
		for _, list := range attachments {
			for kind := range strings.FieldsSeq(list.kinds) {
				if list.suits(c.expected.Op) || chance == unlikely && c.sigil() != "" {
					c.addKeyword("!"+kind, Metadata, chance)
				}
			}
		}
		for _, name := range c.habits.recent("!") {
			if c.habits[name].attached && !isKnownAttachment(name[1:]) {
				c.addKeyword(name, Metadata, possible)
			}
		}
	}
}

func isKnownAttachment(kind string) bool {
	for _, list := range attachments {
		if slices.Contains(strings.Fields(list.kinds), kind) {
			return true
		}
	}
	return false
}

// metadataNames offers what a definition may start with.
func (c *completer) metadataNames() {
	if c.sigil() == "" {
		return
	}
	next := c.module.NextMetadataID()
	if id, isNode := nodeNumber(c.word.Text()); isNode && id+1 == next { // it is the word itself
		next = id
	}
	c.add(Candidate{Text: fmt.Sprint("!", next), Kind: Metadata, Detail: "a new node", chance: likely})
	for _, name := range [...]string{"llvm.module.flags", "llvm.ident", "llvm.dbg.cu", "llvm.linker.options"} {
		if c.module.NamedMetadata(name) == nil {
			c.add(Candidate{Text: "!" + name, Kind: Metadata, chance: possible})
		}
	}
}

func nodeNumber(text string) (uint32, bool) {
	digits, found := strings.CutPrefix(text, "!")
	id, err := strconv.ParseUint(digits, 10, 32)
	return uint32(id), found && err == nil
}

var commonNodes = strings.Fields(`DILocation DILocalVariable DISubprogram DISubroutineType DIDerivedType DICompositeType
	DIBasicType DILexicalBlock DIFile DIExpression`)

// metadata offers the numbered nodes, and the kinds of node to write in place.
func (c *completer) metadata() {
	defining := c.previous == "=" || c.previous == "distinct"
	if !defining {
		c.nodes()
	}
	for _, kind := range ir.Words(ir.MetadataKindWord) {
		inline := kind == "DIExpression" && (c.expected.Op != ir.Bad && !hasSigil(c.previous) || c.previous == "expr:")
		chance := likelyIf(defining || inline)
		if chance == likely && !slices.Contains(commonNodes, kind) && c.habits["!"+kind].count == 0 {
			chance = possible
		}
		c.addKeyword("!"+kind, Metadata, chance)
	}
}

// nodes offers those that were used in such a place lately, and the ones after them, as LLVM numbers nodes in order
// of use. Once a digit is typed, it offers the numbers that start so.
func (c *completer) nodes() {
	const fresh, searched = 4, 2000
	recent := c.habits.recent("!")
	recent = slices.DeleteFunc(recent, func(name string) bool { return !isNumber(name[1:]) })
	wanted := c.wantedShape(recent)
	offer := func(id uint32, weight int) (suits bool) {
		def, name := c.module.Metadata(id), fmt.Sprint("!", id)
		if !def.Valid() || c.offered[name] {
			return false
		}
		suits = wanted == "" || shapeOf(def) == wanted
		_, body, _ := strings.Cut(def.Span().Text(), "=")
		c.add(Candidate{Text: name, Kind: Metadata, Detail: strings.TrimSpace(body), chance: likelyIf(suits), weight: weight})
		return suits
	}
	from := c.lastNumbered(recent)
	for id, found := from, 0; id < c.module.NextMetadataID() && id < from+searched && found < fresh; id++ {
		if c.habits[fmt.Sprint("!", id)].count == 0 && offer(id, -2*found) {
			found++
		}
	}
	if own, defining := c.definedNode(); defining {
		offer(own-1, -3)
		if c.previous == "{" { // as a loop's node does
			offer(own, -5)
		}
	}
	for i, name := range recent {
		id, _ := nodeNumber(name)
		offer(id, -1-i)
	}
	for _, id := range numbersStarting(c.typed) {
		offer(id, -habitReach)
	}
}

// numbersStarting lists the lowest node numbers that typed may grow into.
func numbersStarting(typed string) (ids []uint32) {
	first, isNumbered := nodeNumber(typed)
	if !isNumbered {
		for id := range uint32(maxCandidates) {
			ids = append(ids, id)
		}
		return ids
	}
	for _, scale := range [...]uint32{1, 10, 100} {
		for rest := range scale {
			ids = append(ids, first*scale+rest)
		}
	}
	return ids
}

// lastNumbered is the highest number on the line of a node that is being defined, or else in recent use.
func (c *completer) lastNumbered(recent []string) (last uint32) {
	if _, defining := c.definedNode(); defining {
		recent = nil
		for t := range (ir.Span{Chunk: c.word.Chunk, Start: c.line.Start, End: c.word.Start}).Tokens() {
			recent = append(recent, t.Text())
		}
	}
	for _, name := range recent {
		if id, isNode := nodeNumber(name); isNode {
			last = max(last, id)
		}
	}
	return last
}

// definedNode is the number that the cursor's line starts with.
func (c *completer) definedNode() (id uint32, ok bool) {
	for t := range c.line.Tokens() {
		return nodeNumber(t.Text())
	}
	return 0, false
}

const loopShape = "loop"

// wantedShape is the shape that an attachment needs, or else that of the last node in such a place. It may be "".
func (c *completer) wantedShape(recent []string) string {
	switch {
	case c.previous == "!llvm.loop":
		return loopShape
	case c.previous == "!dbg" && c.expected.Op != ir.Bad:
		return "!DILocation"
	case c.previous == "!dbg" && c.word.Chunk.GlobalAt(c.line.Start).IsVariable():
		return "!DIGlobalVariableExpression"
	case c.previous == "!dbg":
		return "!DISubprogram"
	case c.previous == "file:":
		return "!DIFile"
	case hasSigil(c.previous) && len(recent) > 0 && c.habits[recent[0]].countHere > 0:
		id, _ := nodeNumber(recent[0])
		return shapeOf(c.module.Metadata(id))
	case hasSigil(c.previous):
		return "!"
	}
	return ""
}

// shapeOf is a node's first token, or loopShape for a tuple that starts with itself.
func shapeOf(def ir.MetadataDef) string {
	var head []string
	for t := range def.Span().Tokens() {
		if text := t.Text(); text != "distinct" {
			head = append(head, text)
		}
		if len(head) == 5 {
			break
		}
	}
	switch {
	case len(head) < 3:
		return ""
	case len(head) == 5 && head[2] == "!" && head[4] == head[0]:
		return loopShape
	}
	return head[2]
}
