package ir

// metadataState is what the parser keeps while it reads metadata.
type metadataState struct{}

// A metadataMark is how much a chunk has recorded about metadata.
type metadataMark struct{ mentions int }

func (c *Chunk) markMetadata() metadataMark { return metadataMark{len(c.mentions)} }

// dropMetadata forgets what a statement with a syntax error recorded.
func (p *parser) dropMetadata(mark metadataMark) { p.c.mentions = p.c.mentions[:mark.mentions] }
