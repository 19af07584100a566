package ir

// numberedNode = "!N" "=" [ "distinct" ] node
func (p *parser) numberedNode() {
	n := metadataNode{id: p.id(), start: uint32(p.tok.start)}
	p.c.nodes = append(p.c.nodes, n)
	p.next()
	p.want('=')
	p.gotWord("distinct")
	n.body = uint32(p.tok.start)
	if p.tok.kind == TokenMetadataID || p.tok.punct == '!' && p.at(p.tok.end) == '"' {
		p.expected("'!{' or a specialized node")
	}
	p.metadataNode()
	n.end = uint32(p.prevEnd)
	p.c.nodes[len(p.c.nodes)-1] = n
}

// namedNode = "!name" "=" "!{" [ node { "," node } ] "}"
func (p *parser) namedNode() {
	def := NamedMetadata{Name: p.text()[1:], NameSpan: p.spanOf(p.tok)}
	p.next()
	p.want('=')
	defer func() {
		def.Span = p.spanFrom(def.NameSpan.Start)
		p.extra.namedMetadata = append(p.extra.namedMetadata, def)
	}()
	body := p.tok.start
	p.want('!')
	p.want('{')
	for more := !p.got('}'); more; more = p.more('}') {
		if p.tok.punct == '!' {
			p.expected("a reference such as !0")
		}
		p.metadataNode()
	}
	def.body = p.spanFrom(body)
}
