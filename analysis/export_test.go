package analysis

// WithEveryChunkLarge runs f with the rules of each chunk spread over the processors, however small it is.
func WithEveryChunkLarge(f func()) {
	defer func(size int) { largeChunk = size }(largeChunk)
	largeChunk = 0
	f()
}
