package analysis

import "github.com/llegal/llegal/internal/base/parallel"

// The rules' code is several times the processor's instruction cache, and most functions are small. So in a first run
// each rule goes through a batch of chunks before the next rule does.

const (
	batchChunks = 32
	batchBytes  = 64 << 10 // of text, so that the chunks stay in the data cache
)

// batches groups neighbouring units. A large one is alone.
func batches(units []*unit) (list [][]*unit) {
	first, size := 0, 0
	for i, u := range units {
		size += u.chunk.Span().End
		if i > first && (size > min(batchBytes, largeChunk) || i-first == batchChunks) {
			list, first, size = append(list, units[first:i]), i, u.chunk.Span().End
		}
	}
	return append(list, units[first:])
}

// refreshStage brings one memo of every unit up to date.
func (c *Cache) refreshStage(batches [][]*unit, memoOf func(*unit) *memo) {
	parallel.For(len(batches), func(n int) {
		if len(batches[n]) > 1 {
			c.computeTogether(batches[n], memoOf)
		}
		for _, u := range batches[n] {
			c.refresh(memoOf(u), nil)
		}
	})
}

// computeTogether computes those of the memos that never were. It holds no lock while the rules run, so one that asks
// for a neighbour's memo has that computed alone, and the batch's own result for it is dropped.
func (c *Cache) computeTogether(batch []*unit, memoOf func(*unit) *memo) {
	rules, isStage := memoOf(batch[0]).task.(*stage)
	if !isStage {
		return
	}
	own := make([]*Pass, 0, batchChunks)
	for _, u := range batch {
		if memoOf(u).verified.Load() == 0 {
			own = append(own, c.borrowPass(u, nil))
		}
	}
	rules.applyInTurn(own...)
	for _, p := range own {
		m := memoOf(p.unit)
		m.mu.Lock()
		if m.computed == 0 {
			c.store(m, p.results(), p)
			m.verified.Store(c.revision)
		}
		m.mu.Unlock()
	}
}
