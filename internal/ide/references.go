package ide

import (
	"slices"
	"strconv"

	"github.com/llegal/llegal/internal/base/parallel"
	"github.com/llegal/llegal/internal/facts/origin"
	"github.com/llegal/llegal/ir"
)

// A SourceLine is a place in the program that the IR was compiled from. Lines and columns count from 1.
type SourceLine struct {
	Directory, File string
	Line, Column    int
}

// Definition finds what the name at an offset stands for. On the word "!dbg" it also gives the source line, which is the
// better answer if the file exists; the number after it leads only to its node.
func (v View) Definition(offset int) (Range, SourceLine, bool) {
	if name, found := v.checkNameAt(offset); found {
		definition := v.definitionOf(name)
		return v.rangeOf(definition), SourceLine{}, definition.Valid()
	}
	s, t := v.symbolAt(offset)
	attachment, isDbg := dbgAt(t)
	node := ir.Metadata{}
	if isDbg {
		s.module, node = v.cursorAt(offset).module, attachment.Decode()
	}
	if node.Kind == ir.MetadataRef {
		s.space, s.name = nodeSpace, strconv.Itoa(int(node.ID))
	}
	s = v.inOtherSection(s)
	var source SourceLine
	if isDbg {
		if s.space == nodeSpace { // another section of a dump has its own number for it
			node = s.module.Metadata(s.id()).Decode()
		}
		source = sourceLine(s.module, node)
	}
	name, _ := s.definition()
	return v.rangeOf(name), source, name.Valid()
}

// dbgAt finds the attachment whose "!dbg" a token is.
func dbgAt(t ir.Token) (ir.Attachment, bool) {
	if t.Kind != ir.TokenMetadataName {
		return ir.Attachment{}, false
	}
	attachments := t.Chunk.InstrAt(t.Start).Attachments()
	if g := t.Chunk.GlobalAt(t.Start); g != nil && g.HeaderSpan().Contains(t.Span) {
		attachments = g.Attachments()
	}
	for _, a := range attachments {
		if a.Kind == "dbg" && a.Span.Contains(t.Span) {
			return a, true
		}
	}
	return ir.Attachment{}, false
}

func sourceLine(m *ir.Module, node ir.Metadata) SourceLine {
	chain := origin.OfNode(m, node)
	if len(chain) == 0 {
		return SourceLine{}
	}
	return SourceLine{chain[0].Directory, chain[0].File, chain[0].Line, chain[0].Column}
}

// A Reference is one mention of a name.
type Reference struct {
	Range
	Defines bool
}

// References finds every mention, in its module, of the name at an offset.
func (v View) References(offset int) []Reference {
	if name, found := v.checkNameAt(offset); found {
		return v.referencesOf(name)
	}
	s, _ := v.symbolAt(offset)
	if s.space == noSpace {
		return nil
	}
	return v.referencesIn(s, s.module.Chunks())
}

// highlightReach is how many chunks on each side of the cursor are searched for highlights. Editors ask whenever the
// cursor moves, and show only what is near.
const highlightReach = 500

// Highlights is References within reach of the offset.
func (v View) Highlights(offset int) []Reference {
	if name, found := v.checkNameAt(offset); found {
		return v.referencesOf(name)
	}
	s, t := v.symbolAt(offset)
	if s.space == noSpace {
		return nil
	}
	chunks := s.module.Chunks()
	here := slices.Index(chunks, t.Chunk)
	return v.referencesIn(s, chunks[max(0, here-highlightReach):min(len(chunks), here+highlightReach)])
}

func (v View) referencesIn(s symbol, chunks []*ir.Chunk) (list []Reference) {
	defining, _ := s.definition()
	for _, t := range s.tokensIn(chunks) {
		list = append(list, Reference{v.rangeOf(t.Span), t.Span == defining})
	}
	return list
}

func (s symbol) tokensIn(chunks []*ir.Chunk) []ir.Token {
	found := make([][]ir.Token, len(chunks))
	parallel.For(len(chunks), func(i int) {
		c := chunks[i]
		if s.space == localSpace && (c == s.fn.Span.Chunk || c.HasBlockAddress() || len(c.UseListOrders()) > 0) || s.space != localSpace && s.mayHold(c) {
			found[i] = s.mentions(c.Span())
		}
	})
	return slices.Concat(found...)
}
