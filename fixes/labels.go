package fixes

import (
	"regexp"
	"strings"

	"github.com/llegal/llegal/ir"
)

// labelOf is a block's label, or the comment that stands for one, and is empty if there is neither.
func labelOf(b ir.Block) ir.Span {
	if b.Local().Implicit() && labelComment(b).Valid() {
		return labelComment(b)
	}
	return b.Local().NameSpan()
}

// commentAfter is the comment that follows a span on its line, with no code between them.
func commentAfter(span ir.Span) ir.Span {
	end, comment := endOfCode(ir.Span{Chunk: span.Chunk, Start: span.End, End: span.Chunk.Span().End})
	if end > span.End {
		return ir.Span{}
	}
	return comment
}

var labelCommentStart = regexp.MustCompile(`^; <label>:\d+:?`)

// labelComment is the "; <label>:7" that LLVM 3.7 prints above a block with no label.
func labelComment(b ir.Block) ir.Span {
	if !b.First().Valid() || b.Index() == 0 {
		return ir.Span{}
	}
	gap := b.First().Span()
	gap.Start, gap.End = b.Function().Block(b.Index()-1).Span().End, gap.Start
	for t := range gap.Tokens() {
		if label := labelCommentStart.FindString(t.Text()); label != "" {
			return ir.Span{Chunk: t.Chunk, Start: t.Start, End: t.Start + len(label)}
		}
	}
	return ir.Span{}
}

// printedAbout is what LLVM prints about a block: its "; <label>:7" and "; preds = %3", and the comment that holds them.
func printedAbout(b ir.Block) (part, comment ir.Span) {
	label := labelOf(b)
	if label.Start == label.End {
		return part, comment
	}
	if b.Local().Implicit() {
		label.End = label.Start
	}
	comment = commentAfter(label)
	length := len(strings.TrimRight(printed.FindString(comment.Text()), " \t"))
	if length == 0 {
		return ir.Span{}, ir.Span{}
	}
	return ir.Span{Chunk: comment.Chunk, Start: comment.Start, End: comment.Start + length}, comment
}

// eraseLabel takes with the label what LLVM prints after it, and the blank line that set the block apart.
func (w *writer) eraseLabel(block ir.Block) {
	label := labelOf(block)
	if label.Start == label.End {
		return
	}
	if _, comment := printedAbout(block); comment.Valid() {
		label = label.Through(comment)
	}
	line := removal(label)
	above := previousLine(line.Chunk, line.Start)
	isBlank := strings.TrimSpace(above.Text()) == "" && strings.ContainsAny(above.Text(), "\r\n")
	if isBlank && isLineBreak(line.Text()[len(line.Text())-1]) && !w.waived.Touches(above) {
		line.Start = above.Start
	}
	w.put(line, "")
}

// nameLabelComment puts a label in place of "; <label>:7". The rest of that line stays a comment.
func (w *writer) nameLabelComment(block ir.Block, name string) {
	label, text := labelComment(block), name+":"
	_, comment := printedAbout(block)
	rest := strings.TrimSpace(comment.Text()[label.End-label.Start:])
	if rest != "" && rest[0] != ';' {
		text += " ;"
	}
	w.put(label, text)
}

func isNumber(name string) bool { return strings.Trim(name, "0123456789") == "" }

var (
	blockMention    = regexp.MustCompile(`<label>:\d+|` + localName)
	predecessorList = regexp.MustCompile(`[ \t]*(?:` + predecessors + `)`)
)

// writeBlockComments keeps "; preds = %3" and LLVM 3.7's "; <label>:7" true. A block whose edges change loses the first.
func (w *writer) writeBlockComments(b *body) {
	names := map[string]string{} // by how the comments mention a block
	for block := range b.fn.Blocks() {
		old, name := block.Local().Name(), b.state(block.Local()).name
		if name != "" && isNumber(name) {
			names["<label>:"+old] = "<label>:" + name
		}
		if last := b.lastPart[block]; last != nil {
			name = last.name
		}
		if name != "" {
			names["%"+old] = "%" + name
		}
	}
	for block := range b.fn.Blocks() {
		part, comment := printedAbout(block)
		if b.state(block.Local()).gone || !part.Valid() {
			continue
		}
		if w.ledger.rewired[block] {
			part.End = max(part.Start, w.dropPredecessors(labelOf(block), part, comment))
		}
		for _, match := range blockMention.FindAllStringIndex(part.Text(), -1) {
			span := ir.Span{Chunk: part.Chunk, Start: part.Start + match[0], End: part.Start + match[1]}
			if name := names[span.Text()]; name != "" {
				w.put(span, name)
			}
		}
	}
}

// dropPredecessors deletes the "; preds = %3" after a label, and returns where it began. A remark after it stays a comment.
func (w *writer) dropPredecessors(label, part, comment ir.Span) int {
	span := ir.Span{Chunk: label.Chunk, Start: label.End, End: part.End}
	match := predecessorList.FindStringIndex(span.Text())
	if match == nil {
		return part.End
	}
	span.Start, span.End = span.Start+match[0], span.Start+match[1]
	remark := strings.TrimSpace(comment.Text()[span.End-comment.Start:])
	if remark == "" || remark[0] == ';' {
		w.put(span, "")
	} else {
		w.put(span, " ;")
	}
	return span.Start
}

// writeBlockNames follows the blocks that are named from outside their function, by blockaddress and uselistorder_bb.
func (w *writer) writeBlockNames() {
	for _, c := range w.module.Chunks() {
		for _, order := range c.UseListOrders() {
			if order.Block.Valid() {
				w.writeBlockName(order.Value, order.Block)
			}
		}
		if !c.HasBlockAddress() {
			continue
		}
		for v := range c.Operands() {
			if v.Kind() == ir.BlockAddress {
				w.writeBlockName(v.Element(0), v.Element(1))
			}
		}
	}
}

func (w *writer) writeBlockName(function, block ir.Operand) {
	b := w.bodies[w.module.Function(function.Name())]
	if b == nil || !b.renumbered {
		return
	}
	if local := b.fn.Lookup(block.Name()); local.Valid() && b.state(local).name != "" {
		w.put(block.Span(), "%"+b.state(local).name)
	}
}
