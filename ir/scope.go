package ir

import "strconv"

// A scope holds the names of the function being parsed.
type scope struct {
	named    map[string]uint32
	numbered []uint32 // by number, as long as the numbers are dense; the others are in named
	next     uint32   // the number that an unnamed local takes
	last     uint32   // the last numbered local, once next is above 0
}

// maxNumberGap is how far a number may jump before it is kept by name.
const maxNumberGap = 1 << 10

func (s *scope) find(name string) uint32 {
	if isDigit(name[0]) {
		if number, ok := parseNumber(name); ok {
			return s.findNumber(number)
		}
	}
	if local, ok := s.named[canonicalName(name)]; ok {
		return local
	}
	return none
}

func (s *scope) findNumber(number uint32) uint32 {
	if int(number) < len(s.numbered) && s.numbered[number] != none {
		return s.numbered[number]
	} else if local, ok := s.named[strconv.FormatUint(uint64(number), 10)]; ok {
		return local
	}
	return none
}

func (s *scope) bind(name string, local uint32) {
	if s.named == nil {
		s.named = map[string]uint32{}
	}
	s.named[name] = local
}

func (s *scope) bindNumber(number, local uint32) {
	if int(number) > len(s.numbered)+maxNumberGap {
		s.bind(strconv.FormatUint(uint64(number), 10), local)
		return
	}
	for int(number) >= len(s.numbered) {
		s.numbered = append(s.numbered, none)
	}
	s.numbered[number] = local
}

// reserve spares a large function the growth of its tables.
func (s *scope) reserve(lines int) {
	s.named, s.numbered = make(map[string]uint32, lines/4), make([]uint32, 0, lines)
}

func (s *scope) reset() {
	clear(s.named)
	if cap(s.numbered) > 1<<16 {
		s.numbered = nil
	}
	s.numbered, s.next = s.numbered[:0], 0
}

// defineLocal adds a local. An empty name takes the next number.
func (p *parser) defineLocal(kind localKind, def uint32, name extent) uint32 {
	c, s := p.c, &p.scope
	index := uint32(len(c.locals))
	n := localNode{start: name.start, end: name.end, def: def, function: uint32(len(c.functions) - 1), firstUse: none, clash: none, kind: kind}
	written := c.text[name.start:name.end]
	if written == "" || written == `%""` || written == `"":` {
		n.number, n.numbered = s.next, true
	} else {
		if kind == blockLocal {
			written = written[:len(written)-1]
		} else {
			written = written[1:]
		}
		n.number, n.numbered = parseNumber(written)
	}
	if n.numbered {
		p.defineNumber(&n, index)
	} else {
		n.clash = s.find(written)
		if n.clash == none {
			s.bind(canonicalName(written), index)
		}
	}
	c.locals = append(c.locals, n)
	return index
}

func (p *parser) defineNumber(n *localNode, index uint32) {
	s := &p.scope
	if int(n.number) < len(s.numbered) || n.number < s.next {
		n.clash = s.findNumber(n.number)
	}
	// A written number wins over an implicit one, which a stray line may have taken by accident.
	if n.clash == none || n.start != n.end && (Local{p.c, n.clash}).Implicit() {
		s.bindNumber(n.number, index)
	}
	if n.clash == none && n.number < s.next {
		n.clash = s.last
	}
	s.next, s.last = n.number+1, index
}

// resolveLocals links each use to its definition, last first, so that the use lists run in text order.
func (p *parser) resolveLocals(f *Function) {
	c := p.c
	for i := f.operands.end; i > f.operands.start; i-- {
		if v := &c.operands[i-1]; v.kind == LocalRef {
			v.ref = p.scope.find(c.text[v.start+1 : v.end])
			if v.ref != none {
				v.nextUse, c.locals[v.ref].firstUse = c.locals[v.ref].firstUse, i-1
			}
		}
	}
	if len(p.scope.named) > 1<<10 {
		p.scope.named = nil // clearing a map costs as much as it ever held
	}
	p.scope.reset()
}
