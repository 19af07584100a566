package analysis

import "github.com/llegal/llegal/ir"

// A questionLog is what a pass asked about nodes and globals. There are millions of such questions, so recording one
// takes no map. The log is apart from the pass, so that reusing one does not clear its tables.
type questionLog struct {
	nodes, ids idLog
	globals    globalLog
}

func (l *questionLog) reset() {
	l.nodes.list, l.ids.list, l.globals.names, l.globals.answers = l.nodes.list[:0], l.ids.list[:0], l.globals.names[:0], l.globals.answers[:0]
}

// An idLog collects the numbers of the nodes that one computation asked about. It leaves out most repeats.
type idLog struct {
	list []uint32
	// last has, for each remainder, the position in list of the latest number with it. A stale entry does no harm.
	last [128]uint32
}

func (l *idLog) add(id uint32) {
	at := &l.last[id%uint32(len(l.last))]
	if int(*at) >= len(l.list) || l.list[*at] != id {
		*at, l.list = uint32(len(l.list)), append(l.list, id)
	}
}

// A globalLog is the same for the names of globals. It keeps the answers too, since several rules ask about each
// callee, and a mangled name is slow to look up.
type globalLog struct {
	names   []string
	answers []*ir.Global
	last    [64]uint32 // by a hash of the name
}

func (l *globalLog) find(module *ir.Module, name string) *ir.Global {
	at := &l.last[(byte(len(name))*31+name[len(name)/2]*7+name[len(name)-1])%byte(len(l.last))]
	if int(*at) >= len(l.names) || l.names[*at] != name {
		*at, l.names, l.answers = uint32(len(l.names)), append(l.names, name), append(l.answers, module.Global(name))
	}
	return l.answers[*at]
}

func (l *globalLog) adopt(other *globalLog) {
	l.names, l.answers = append(l.names, other.names...), append(l.answers, other.answers...)
}
