package ir

import "github.com/llegal/llegal/internal/base/mdnode"

// numberedNode = "!N" "=" [ "distinct" ] node
func (p *parser) numberedNode() {
	n := metadataNode{id: p.id(), start: uint32(p.tok.start)}
	p.c.nodes = append(p.c.nodes, n)
	p.next()
	p.want('=')
	distinct := p.gotWord("distinct")
	if p.tok.kind == TokenMetadataID || p.tok.punct == '!' && p.at(p.tok.end) == '"' {
		p.expected("'!{' or a specialized node")
	}
	p.metadataNode()
	inline := &p.c.outline.Inline
	n.body, *inline = (*inline)[len(*inline)-1], (*inline)[:len(*inline)-1]
	n.end, n.body.Distinct = uint32(p.prevEnd), distinct
	p.c.nodes[len(p.c.nodes)-1] = n
}

// namedNode = "!name" "=" "!{" [ node { "," node } ] "}"
func (p *parser) namedNode() {
	def := NamedMetadata{Name: p.text()[1:], NameSpan: p.spanOf(p.tok)}
	p.next()
	defer func() {
		def.Span = p.spanFrom(def.NameSpan.Start)
		p.extra.namedMetadata = append(p.extra.namedMetadata, def)
	}()
	p.want('=')
	body := p.tok.start
	p.want('!')
	p.want('{')
	for more := !p.got('}'); more; more = p.more('}') {
		p.expect(MetadataRole)
		if p.tok.kind != TokenMetadataID && p.text() != "!DIExpression" {
			p.expected("a reference such as !0")
		}
		start := p.tok.start
		p.use(mdnode.Entry, start, p.metadataNode())
	}
	def.body = p.spanFrom(body)
}
