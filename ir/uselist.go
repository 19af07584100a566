package ir

import "slices"

// A UseListOrder is a "uselistorder" or "uselistorder_bb" line.
type UseListOrder struct {
	Span Span
	// Value is the value whose uses are ordered. Like an operand in metadata, it is no real use.
	Value Operand
	// Block is the block that uselistorder_bb names in the function Value.
	Block Operand
	// Count is the number of indices.
	Count int
}

// UseListOrders are the chunk's use-list orders.
func (c *Chunk) UseListOrders() []UseListOrder { return c.useListOrders }

// useListOrder = ( "uselistorder" typedValue | "uselistorder_bb" "@f" "," "%block" ) "," "{" numbers "}"
func (p *parser) useListOrder() {
	start, mark := p.tok.start, len(p.stack)
	p.inMetadata = true
	if p.is("uselistorder_bb") {
		if p.inUseList {
			p.failAt(p.spanOf(p.tok), "uselistorder_bb goes outside any function")
		}
		p.next()
		p.nameOperand(TokenGlobal, GlobalRef, "a function")
		p.want(',')
		if p.tok.kind == TokenLocal && isDigit(p.at(p.tok.start+1)) {
			p.failAt(p.spanOf(p.tok), "uselistorder_bb needs a block with a name, and %s has a number", shorten(p.text()))
		}
		p.nameOperand(TokenLocal, BlockName, "a block")
	} else {
		p.next()
		p.typedValue()
	}
	p.inMetadata = false
	p.want(',')
	order := UseListOrder{Count: p.permutation()}
	first, count := p.flush(mark, none)
	order.Span, order.Value = p.spanFrom(start), (Operand{p.c, first})
	if count > 1 {
		order.Block = Operand{p.c, first + 1}
	}
	p.extra.useListOrders = append(p.extra.useListOrders, order)
}

func (p *parser) permutation() int {
	start := p.tok.start
	p.want('{')
	var indices []uint64
	for more := true; more; more = p.more('}') {
		indices = append(indices, p.number("an index", 1<<32-1))
	}
	if slices.IsSorted(indices) {
		p.failAt(p.spanFrom(start), "the indices of a use-list order must change the order")
	}
	slices.Sort(indices)
	for i, index := range indices {
		if index != uint64(i) {
			p.failAt(p.spanFrom(start), "the indices of a use-list order must be 0 to %d, each once", len(indices)-1)
		}
	}
	return len(indices)
}
