package ir

import "fmt"

const maxIntBits = 1<<24 - 1 // LLVM 3.7's bound; 22 stops at 1<<23

// typ = baseType { "*" | addrSpace "*" | "(" parameter types ")" }
func (p *parser) typ() *Type {
	start := p.tok.start
	t := p.baseType()
	for {
		if t.depth >= MaxDepth || t.weight > maxTypeWeight {
			p.exceed("this type nests more than %d levels deep or has more than %d parts, which is the limit", MaxDepth, maxTypeWeight)
		}
		switch {
		case p.tok.punct == '*':
			t = p.pointerSuffix(t, 0, start)
		case p.tok.punct == '(':
			t = p.functionType(t, start)
		case p.lexer.is("addrspace") || p.env.typed && p.is("addrspace"):
			t = p.pointerSuffix(t, p.addrSpace(), start)
		default:
			return t
		}
	}
}

// valueType reads a type that a value can have.
func (p *parser) valueType() *Type {
	start := p.tok.start
	t := p.typ()
	if t == Void {
		p.failAt(p.spanFrom(start), "void is only allowed as a function's result")
	}
	return t
}

// operandType reads the type that a value is about to be written with.
func (p *parser) operandType() *Type {
	if p.tok.class&TypeWord == 0 {
		p.refuseBareValue()
	}
	return p.valueType()
}

func (p *parser) startsType() bool {
	switch p.tok.punct {
	case '[', '<', '{':
		return true
	}
	return p.tok.class&TypeWord != 0 || p.tok.kind == TokenLocal && p.env.named[p.name()] != nil
}

func (p *parser) baseType() *Type {
	switch {
	case p.tok.class&TypeWord != 0:
		return p.keywordType()
	case p.tok.kind == TokenLocal && !(p.tok.first && p.assigns()):
		t := p.env.named[p.text()[1:]] // LLVM prints the canonical name, which takes longer to make than to look up
		if t == nil {
			t = p.env.lookup(p.name())
		}
		if t.IsUndefined() {
			p.suspect = true
			p.report(Problem{Span: p.spanOf(p.tok), Kind: UndefinedType, Message: fmt.Sprintf("type %s is not defined", shorten(p.text()))})
		}
		p.suspect = p.suspect || t.has(traitFaulty)
		p.next()
		return t
	case p.got('['):
		start := p.prevEnd - 1
		length, elem := p.sequence(1<<64-1, ']')
		if elem == X86AMX {
			p.failAt(p.spanFrom(start), "x86_amx cannot be an element of an array")
		}
		return ArrayOf(length, elem)
	case p.got('{'):
		return p.structType(false)
	case p.got('<'):
		return p.vectorOrPackedType()
	}
	p.expect(TypeRole)
	p.expectedWord("a type", TypeWord)
	return nil
}

var keywordTypes = func() (types [wordSlotCount / 4]*Type) {
	for _, t := range []*Type{Void, Label, MetadataTy, TokenTy, Half, BFloat, Float, Double, X86FP80, FP128, PPCFP128, X86MMX, X86AMX} {
		types[lookupWord(t.name, hashWord(t.name))] = t
	}
	return types
}()

func (p *parser) keywordType() (t *Type) {
	switch text := p.text(); text {
	case "ptr":
		p.c.sawPtr = true
		p.next()
		if p.is("addrspace") {
			return PointerTo(nil, p.addrSpace())
		}
		return Ptr
	case "i1":
		t = I1
	case "i8":
		t = I8
	case "i32":
		t = I32
	case "i64":
		t = I64
	case "target":
		return p.targetType()
	default:
		t = keywordTypes[p.tok.word]
		if t == nil {
			t = p.sizedType(text)
		}
	}
	p.next()
	return t
}

// sizedType reads "iN" or "bN".
func (p *parser) sizedType(text string) *Type {
	kind, what := IntType, "an integer"
	if text[0] == 'b' {
		kind, what = ByteType, "a byte"
	}
	width, ok := parseNumber(text[1:])
	if !ok || width == 0 || width > maxIntBits {
		p.failAt(p.spanOf(p.tok), "%s type must have from 1 to %d bits", what, maxIntBits)
	}
	return intern(Type{kind: kind, n: uint64(width)})
}

func (p *parser) pointerSuffix(pointee *Type, space, start int) *Type {
	p.want('*')
	switch {
	case pointee == Void || pointee == Label || pointee == MetadataTy || pointee == TokenTy:
		p.failAt(p.spanFrom(start), "a pointer cannot point to %s", pointee)
	case pointee.IsPointer() && p.src[start] == 'p' && p.spanFrom(start).Word("ptr").Valid():
		p.failAt(p.spanFrom(start), "ptr takes no '*'")
	}
	p.c.sawStar = true
	return p.env.pointerTo(pointee, space)
}

// sequence = number "x" type closer
func (p *parser) sequence(limit uint64, closer byte) (uint64, *Type) {
	p.enter()
	length := p.number("a number of elements", limit)
	p.wantWord("x")
	elem := p.memberType()
	p.want(closer)
	p.depth--
	return length, elem
}

func (p *parser) memberType() *Type {
	start := p.tok.start
	t := p.valueType()
	if t == Label || t == MetadataTy || t == TokenTy || t.kind == FunctionType {
		p.failAt(p.spanFrom(start), "%s cannot be an element or a field", t)
	}
	return t
}

func (p *parser) vectorOrPackedType() *Type {
	start := p.prevEnd - 1
	if p.got('{') {
		t := p.structType(true)
		p.want('>')
		return t
	}
	scalable := p.gotWord("vscale")
	if scalable {
		p.wantWord("x")
	}
	length, lane := p.sequence(1<<32-1, '>')
	if length == 0 {
		p.failAt(p.spanFrom(start), "a vector needs at least one lane")
	} else if !lane.IsNumber() && !lane.IsPointer() && lane.kind != ByteType && lane.kind != TargetType && !lane.IsUndefined() {
		p.failAt(p.spanFrom(start), "a vector's lanes must be integers, bytes, floats or pointers, not %s", lane)
	}
	return intern(Type{kind: VectorType, n: length, elem: lane, traits: traitIf(scalable, traitScalable)})
}

func (p *parser) popTypes(mark int) []*Type {
	types := p.typeStack[mark:]
	p.typeStack = p.typeStack[:mark]
	return types
}

func (p *parser) pushType(t *Type) { p.typeStack = append(p.typeStack, t) }

// structType = [ type { "," type } ] "}"
func (p *parser) structType(packed bool) *Type {
	p.enter()
	mark := len(p.typeStack)
	for more := !p.got('}'); more; more = p.more('}') {
		p.pushType(p.memberType())
	}
	p.depth--
	return StructOf(packed, p.popTypes(mark)...)
}

func (p *parser) functionType(result *Type, start int) *Type {
	p.enter()
	p.checkResultType(result, start)
	p.next()
	mark, variadic := len(p.typeStack), false
	for more := !p.got(')'); more; more = p.more(')') {
		variadic = p.got('.')
		if variadic {
			p.want(')')
			break
		}
		p.pushType(p.valueType())
	}
	p.depth--
	return functionOf(result, variadic, p.popTypes(mark)...)
}

func (p *parser) checkResultType(t *Type, start int) {
	if t == Label || t == MetadataTy || t.kind == FunctionType {
		p.failAt(p.spanFrom(start), "a function cannot return %s", t)
	}
}

// targetType = "target" "(" string { "," type } { "," number } ")"
func (p *parser) targetType() *Type {
	p.c.sawTargetType = true
	p.enter()
	p.next()
	p.want('(')
	t, mark := Type{kind: TargetType, name: Unquote(p.wantString().Text())}, len(p.typeStack)
	for p.more(')') {
		if p.tok.kind == TokenInt || t.ints != nil {
			t.ints = append(t.ints, p.number("an integer parameter", 1<<32-1))
		} else {
			p.pushType(p.typ())
		}
	}
	p.depth--
	t.fields = p.popTypes(mark)
	return intern(t)
}
