package analysis

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/llegal/llegal/ir"
)

// A revision counts the modules that a cache has seen, from 1.
type revision = uint32

// A topic is a kind of question whose answers are taken to change together.
type topic uint8

const (
	topicAnything topic = iota
	topicHeaders
	topicNamedMetadata
	topicGlobals
	topicVerification // of the memo's own chunk, which nearly all read
	topicCount
)

// reads is what one computation asked.
type reads struct {
	names  []string // of globals
	memos  []*memo
	chunks []*ir.Chunk // other than its own, that its value may point into
	nodes  []uint32    // whose content it read
	ids    []uint32    // of which it asked whether they are defined
	topics uint8
}

// adopt records what another pass asked on behalf of p.
func (p *Pass) adopt(helper *Pass) {
	r, more := &p.reads, &helper.reads
	r.memos, r.chunks, r.topics = append(r.memos, more.memos...), append(r.chunks, more.chunks...), r.topics|more.topics
	p.globals.adopt(&helper.globals)
	p.nodes.list, p.ids.list = append(p.nodes.list, helper.nodes.list...), append(p.ids.list, helper.ids.list...)
}

// A task is what a memo holds the result of: a fact, or a stage of rules.
type task interface {
	run(*Pass, *ir.Function) any
	same(a, b any) bool
}

type memo struct {
	task  task
	unit  *unit
	fn    *ir.Function
	value any
	reads *reads
	older *memo // among the unit's facts

	mu                sync.Mutex
	asker             *memo         // whose computation waits for this one, while mu is held
	verified          atomic.Uint32 // the last revision in which value was known to stand
	computed, changed revision
}

// A crash is the value of a fact that panicked. Each reader panics with it in turn, without computing it again.
type crash struct {
	cause any
	stack []byte
}

func (c *crash) Error() string { return fmt.Sprintf("%v\n%s", c.cause, c.stack) }

func asCrash(cause any) *crash {
	if known, ok := cause.(*crash); ok {
		return known
	}
	return &crash{cause, debug.Stack()}
}

// recent is how far back a question is looked for before it is recorded again.
const recent = 16

// read gives a memo's value, and records that the pass depends on it.
func (p *Pass) read(m *memo) any {
	if p.unit != nil && m == &p.unit.verified {
		p.reads.topics |= 1 << topicVerification
	} else if p.reads.topics&(1<<topicAnything) == 0 && !slices.Contains(p.reads.memos[max(0, len(p.reads.memos)-recent):], m) {
		p.reads.memos = append(p.reads.memos, m)
	}
	return p.cache.value(m, p.computing)
}

// value is asked for on behalf of asker, which is nil outside any computation.
func (c *Cache) value(m, asker *memo) any {
	if !c.refresh(m, asker) {
		panic(circular(m))
	}
	if failed, ok := m.value.(*crash); ok {
		panic(failed)
	}
	return m.value
}

// refresh brings a memo up to date. It fails only if that would have to wait for asker.
func (c *Cache) refresh(m, asker *memo) bool {
	if m.verified.Load() == c.revision {
		return true
	}
	if !m.mu.TryLock() && !c.waits.lock(m, asker) {
		return false
	}
	defer m.mu.Unlock()
	m.asker = asker
	if m.verified.Load() != c.revision && !c.stands(m) {
		c.compute(m)
	}
	m.asker = nil
	m.verified.Store(c.revision)
	return true
}

func (c *Cache) stands(m *memo) bool {
	since := m.verified.Load()
	if since == 0 {
		return false
	}
	for t, changed := range c.topicChanged {
		if m.reads.topics&(1<<t) != 0 && changed > since {
			return false
		}
	}
	if c.topicChanged[topicGlobals] > since && slices.ContainsFunc(m.reads.names, func(name string) bool { return c.globalChanged[name] > since }) {
		return false
	}
	if c.nodeChanged.touch(m.reads.nodes, since) || c.idChanged.touch(m.reads.ids, since) {
		return false
	}
	for _, chunk := range m.reads.chunks {
		if c.byChunk[chunk] == nil {
			return false
		}
	}
	if m.reads.topics&(1<<topicVerification) != 0 && !c.unchangedFor(m, &m.unit.verified) {
		return false
	}
	return !slices.ContainsFunc(m.reads.memos, func(read *memo) bool { return !c.unchangedFor(m, read) })
}

// unchangedFor reports whether read is what it was when m was computed.
func (c *Cache) unchangedFor(m, read *memo) bool {
	return !read.unit.retired && c.refresh(read, m) && read.changed <= m.computed
}

// passes can be reused because a cached value holds no closure of a rule's, and so no pass.
var passes = sync.Pool{New: func() any { return emptyPass() }}

// topicsOnly is shared by the many results that asked about no name.
var topicsOnly = func() (all [1 << topicCount]reads) {
	for topics := range all {
		all[topics].topics = uint8(topics)
	}
	return all
}()

// kept copies what is needed to tell whether a result stands, each item once.
func (p *Pass) kept() *reads {
	r, names := &p.reads, p.globals.names
	if r.topics&(1<<topicAnything) != 0 || len(names)+len(r.memos)+len(r.chunks)+len(p.nodes.list)+len(p.ids.list) == 0 {
		return &topicsOnly[r.topics]
	}
	if len(names) > recent {
		slices.Sort(names)
		names = slices.Compact(names)
	}
	return &reads{
		names: append([]string(nil), names...), memos: append([]*memo(nil), r.memos...), chunks: r.chunks,
		nodes: append([]uint32(nil), p.nodes.list...), ids: append([]uint32(nil), p.ids.list...), topics: r.topics,
	}
}

func (c *Cache) compute(m *memo) {
	p := c.borrowPass(m.unit, m)
	var value any
	defer func() {
		if cause := recover(); cause != nil {
			value = asCrash(cause)
		}
		c.store(m, value, p)
	}()
	value = m.task.run(p, m.fn)
}

func (c *Cache) borrowPass(u *unit, computing *memo) *Pass {
	p := passes.Get().(*Pass)
	*p = Pass{computing: computing, reads: reads{memos: p.reads.memos[:0]}, found: results{diagnostics: p.found.diagnostics[:0]}, questionLog: p.questionLog}
	p.reset()
	c.initPass(p, u)
	return p
}

// store takes back the pass that computed a memo's value.
func (c *Cache) store(m *memo, value any, p *Pass) {
	if m.computed == 0 || !m.task.same(m.value, value) {
		m.changed = c.revision
	}
	m.value, m.reads, m.computed = value, p.kept(), c.revision
	clear(p.found.diagnostics)
	passes.Put(p)
}

// A unit holds the memos of one chunk, or those of the module as a whole.
type unit struct {
	chunk             *ir.Chunk
	verified, checked memo
	retired           bool
	facts             atomic.Pointer[memo] // the latest to be asked for
	// byFunction takes the place of facts where several functions share a line, and so a chunk.
	byFunction map[*ir.Function]*atomic.Pointer[memo]
}

// factMemo takes no lock, because every processor asks for the module's facts all the time.
func (u *unit) factMemo(fact task, f *ir.Function) *memo {
	facts := &u.facts
	if u.byFunction != nil {
		facts = u.byFunction[f]
	}
	for {
		latest := facts.Load()
		for m := latest; m != nil; m = m.older {
			if m.fn == f && m.task == fact {
				return m
			}
		}
		if m := (&memo{task: fact, unit: u, fn: f, older: latest}); facts.CompareAndSwap(latest, m) {
			return m
		}
	}
}
