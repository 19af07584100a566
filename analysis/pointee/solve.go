package pointee

import (
	"slices"

	"github.com/llegal/llegal/ir"
)

// A solver takes steps 3 to 5 for cells, which its owner makes from the nodes in question. A cell changes at most twice,
// from untyped to a slot to a refined one, and is looked at again only when a neighbour's change is sure to inform it.
// So the work is linear.
type solver struct {
	cells      []cell
	neighbours []neighbour
	readers    []reader

	stack    []int32
	woken    []int32
	backward bool // step 5 has begun
}

type cell struct {
	answer
	rank, node    int32 // where it comes from, for the owner
	first, end    int32 // its neighbours: only those that may inform it
	firstReader   int32 // counting from 1
	entered, left bool
}

type answer struct {
	typ    *ir.Type
	source neighbour // that gave typ; its relation is unrelated if the node has typ of its own
	origin int32     // the cell at the end of that chain
	firm   bool
	final  bool
}

type neighbour struct {
	cell     int32
	site     int32 // an instruction of the cell's own function, or for asArgument and asContent of the neighbour's
	relation relation
}

// A reader has a cell among its neighbours. Those of one cell form a list.
type reader struct {
	cell, next int32
	relation   relation
}

// add makes a cell with what steps 1 and 2 say of a node.
func (s *solver) add(start node, rank, n int32) int32 {
	id := int32(len(s.cells))
	c := cell{answer: answer{origin: id}, rank: rank, node: n}
	if !start.late {
		c.typ, c.firm, c.final = start.typ, start.firm, start.final
	}
	s.cells = append(s.cells, c)
	return id
}

// meet appends a neighbour, for the cell whose list is being made.
func (s *solver) meet(other int32, e edge) {
	if e.relation.informs() {
		s.neighbours = append(s.neighbours, neighbour{other, e.site, e.relation})
	}
}

// solveForward takes step 3 for all cells.
func (s *solver) solveForward() {
	order := s.openCells(0)
	s.prepare(order)
	s.flowForward(order)
}

// openCells lists the cells from first on that are still to be solved.
func (s *solver) openCells(first int) []int32 {
	order := make([]int32, 0, len(s.cells)-first)
	for id := first; id < len(s.cells); id++ {
		if !s.cells[id].final {
			order = append(order, int32(id))
		}
	}
	return order
}

// prepare lists the readers of the cells that are about to be solved.
func (s *solver) prepare(order []int32) {
	s.readers, s.backward = s.readers[:0], false
	for _, id := range slices.Backward(order) {
		for _, other := range s.neighboursOf(id) {
			if read := &s.cells[other.cell]; !read.final {
				s.readers = append(s.readers, reader{id, read.firstReader, other.relation})
				read.firstReader = int32(len(s.readers))
			}
		}
	}
}

func (s *solver) neighboursOf(id int32) []neighbour {
	return s.neighbours[s.cells[id].first:s.cells[id].end]
}

// flowForward takes step 3, for each cell after its inputs. An input on a cycle has nothing to give yet, and wakes its
// readers when it has.
func (s *solver) flowForward(order []int32) {
	for _, id := range order {
		s.cells[id].entered, s.cells[id].left = false, false
	}
	for _, root := range order {
		for s.stack = append(s.stack, root); len(s.stack) > 0; {
			id := s.stack[len(s.stack)-1]
			s.stack = s.stack[:len(s.stack)-1]
			if id < 0 {
				s.cells[^id].left = true
				s.settle(^id)
			} else if c := &s.cells[id]; !c.entered && !c.final {
				c.entered, s.stack = true, append(s.stack, ^id)
				for _, other := range slices.Backward(s.neighboursOf(id)) {
					if other.relation.isInput() {
						s.stack = append(s.stack, other.cell)
					}
				}
			}
		}
	}
}

// flowBackward takes step 5.
func (s *solver) flowBackward(order []int32) {
	s.backward = true
	for _, id := range order {
		if s.cells[id].typ == nil {
			s.settle(id)
		}
	}
}

// settle updates a cell, and then every cell that learns from that.
func (s *solver) settle(id int32) {
	s.woken = append(s.woken[:0], id)
	for i := 0; i < len(s.woken); i++ {
		s.update(s.woken[i])
	}
}

func (s *solver) update(id int32) {
	c := &s.cells[id]
	before := c.typ
	if before == nil {
		s.deduce(id)
	}
	if c.typ != nil && !c.final {
		s.refine(id)
	}
	for next := c.firstReader; next != 0 && c.typ != before; next = s.readers[next-1].next {
		if r := s.readers[next-1]; s.learns(r, id) {
			s.woken = append(s.woken, r.cell)
		}
	}
}

// learns reports whether a change to a cell gives one of its readers something.
func (s *solver) learns(r reader, changed int32) bool {
	switch c := &s.cells[r.cell]; {
	case c.final || !c.left:
		return false
	case c.typ == nil:
		return s.gives(r.relation)
	default:
		return r.relation == asContent || c.isCopy() && c.source.cell == changed && s.cells[changed].final
	}
}

// gives reports whether an untyped cell may now take its pointee from a neighbour.
func (s *solver) gives(r relation) bool { return r != asContent && (s.backward || r.isInput()) }

// isCopy reports whether the answer is that of its source, unchanged.
func (a *answer) isCopy() bool {
	r := a.source.relation
	return r != unrelated && r != asAddress && r != asContent
}

// deduce gives an untyped cell the pointee of its best neighbour, if it has one.
func (s *solver) deduce(id int32) {
	var best neighbour
	var t *ir.Type
	for _, other := range s.neighboursOf(id) {
		offered := s.cells[other.cell].typ
		if other.relation == asAddress {
			offered = offered.Pointee()
		}
		if offered != nil && s.gives(other.relation) && (t == nil || other.relation < best.relation) {
			best, t = other, offered
		}
	}
	if t == nil {
		return
	}
	firm := s.cells[best.cell].firm && best.relation.isInput() && best.relation != asAddress
	if best.relation == asIncoming {
		best, firm = s.majority(id)
		t = s.cells[best.cell].typ
	}
	s.cells[id].answer = answer{t, best, s.cells[best.cell].origin, firm, !isSlot(t)}
}

// majority finds the first incoming value of a phi with the most frequent pointee, and whether any such value is firm.
func (s *solver) majority(phi int32) (best neighbour, firm bool) {
	counts, most := map[*ir.Type]int{}, 0
	for _, other := range s.neighboursOf(phi) {
		if t := s.cells[other.cell].typ; t != nil && other.relation == asIncoming {
			counts[t]++
			most = max(most, counts[t])
		}
	}
	var winner *ir.Type
	for _, other := range s.neighboursOf(phi) {
		c := &s.cells[other.cell]
		if other.relation != asIncoming {
			continue
		} else if winner == nil && counts[c.typ] == most {
			best, winner = other, c.typ
		}
		firm = firm || c.firm && c.typ == winner
	}
	return best, firm
}

// refine says what a slot holds: what the slot that it is a copy of does, or else the first typed pointer stored in it.
func (s *solver) refine(id int32) {
	c := &s.cells[id]
	if source := &s.cells[c.source.cell]; c.isCopy() && source.typ != c.typ {
		c.typ, c.origin, c.final = source.typ, source.origin, true
		return
	}
	for _, other := range s.neighboursOf(id) {
		if content := &s.cells[other.cell]; other.relation == asContent && content.typ != nil {
			if t := refined(c.typ, content.typ); t != c.typ {
				c.typ, c.source, c.origin = t, other, content.origin
			}
			c.final = true
			return
		}
	}
}
