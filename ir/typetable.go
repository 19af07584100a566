package ir

import (
	"encoding/binary"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// A typeID stands for a type in the pointer-free arrays. 0 is nil, and the low bit says which table holds the rest.
type typeID uint32

// maxTypeWeight bounds a type's spelling, which aliases could otherwise double at every level.
const maxTypeWeight = 1 << 20

// A typeTable interns types. Those that involve a named struct live in their module's table and go with it; the
// others, which are few, live in sharedTypes for good.
type typeTable struct {
	list      atomic.Pointer[[]*Type] // only ever appended to, so readers need no lock
	_         [56]byte                // keeps the lock, which every reader of byKey writes, out of list's cache line
	mu        sync.RWMutex
	byKey     map[string]*Type
	spellings sync.Map
	bit       typeID
}

var sharedTypes = newTypeTable(0)

func newTypeTable(bit typeID) *typeTable {
	table := &typeTable{byKey: map[string]*Type{}, bit: bit}
	table.list.Store(&[]*Type{nil})
	return table
}

func (t *Type) typeID() typeID {
	if t == nil {
		return 0
	}
	return t.id
}

func (table *typeTable) lookup(id typeID) *Type {
	if id&1 == 0 {
		table = sharedTypes
	}
	return (*table.list.Load())[id>>1]
}

func (table *typeTable) spelling(t *Type) string {
	if known, ok := table.spellings.Load(t); ok {
		return known.(string)
	}
	text := t.spell()
	table.spellings.Store(t, text)
	return text
}

// recentTypes remembers shared types that have at most one part, such as ptr addrspace(1) and [4 x float]. Threads that
// parse would otherwise meet at the table's lock on most lines.
var recentTypes [1024]atomic.Pointer[Type]

// intern returns the one type like t, or nil if a part that it needs is unknown.
func intern(t Type) *Type {
	if len(t.fields)+len(t.ints) > 0 || t.name != "" {
		return internInTable(t)
	}
	slot := &recentTypes[(t.n*31+uint64(t.elem.typeID())*131+uint64(t.kind))%uint64(len(recentTypes))]
	found := slot.Load()
	if found == nil || found.kind != t.kind || found.n != t.n || found.elem != t.elem || found.traits != t.traits {
		found = internInTable(t)
		if found != nil && found.table == sharedTypes {
			slot.Store(found)
		}
	}
	return found
}

func internInTable(t Type) *Type {
	if t.elem == nil && (t.kind == ArrayType || t.kind == VectorType || t.kind == FunctionType) || slices.Contains(t.fields, nil) {
		return nil
	}
	table := sharedTypes
	t.weight = 1
	key := append(make([]byte, 0, 128), byte(t.kind), byte(t.traits))
	key = binary.AppendUvarint(key, t.n)
	key = binary.AppendUvarint(key, uint64(len(t.fields)))
	key = binary.AppendUvarint(key, uint64(len(t.ints)))
	include := func(part *Type) {
		key = binary.AppendUvarint(key, uint64(part.typeID()))
		if part != nil {
			t.depth, t.weight = max(t.depth, min(part.depth, MaxDepth)+1), min(t.weight+part.weight, maxTypeWeight+1)
			t.traits |= part.traits & traitUndefined
			if part.table != sharedTypes {
				table = part.table
			}
		}
	}
	include(t.elem)
	for _, field := range t.fields {
		include(field)
	}
	for _, n := range t.ints {
		key = binary.AppendUvarint(key, n)
	}
	return table.intern(append(key, t.name...), &t)
}

func (table *typeTable) intern(key []byte, like *Type) *Type {
	table.mu.RLock()
	found := table.byKey[string(key)]
	table.mu.RUnlock()
	if found != nil {
		return found
	}
	table.mu.Lock()
	defer table.mu.Unlock()
	found = table.byKey[string(key)]
	if found != nil {
		return found
	}
	list := *table.list.Load()
	t := &Type{
		kind: like.kind, traits: like.traits, depth: like.depth, weight: like.weight, n: like.n, elem: like.elem,
		fields: append([]*Type(nil), like.fields...), ints: append([]uint64(nil), like.ints...), name: strings.Clone(like.name),
		id: typeID(len(list))<<1 | table.bit, table: table,
	}
	list = append(list, t)
	table.list.Store(&list)
	table.byKey[string(key)] = t
	return t
}

// namedStruct returns the struct of that name, which starts out opaque.
func (table *typeTable) namedStruct(name string, traits typeTraits) *Type {
	key := append([]byte{0xFF, byte(traits)}, name...)
	return table.intern(key, &Type{kind: StructType, traits: traitOpaque | traits, weight: 1, name: name})
}
