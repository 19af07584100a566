package analysis

import (
	"fmt"
	"hash/maphash"
	"sync"
)

// A messageTable holds recent messages. Generated code repeats its faults under the same names, and each message is
// as large as the rest of its finding.
type messageTable struct {
	buffer []byte
	recent [256]string
}

var (
	messageTables = sync.Pool{New: func() any { return new(messageTable) }}
	messageSeed   = maphash.MakeSeed()
)

// message formats as [fmt.Sprintf] does, but shares the text with a recent message that is the same.
func message(format string, args ...any) string {
	t := messageTables.Get().(*messageTable)
	defer messageTables.Put(t)
	t.buffer = fmt.Appendf(t.buffer[:0], format, args...)
	known := &t.recent[maphash.Bytes(messageSeed, t.buffer)%uint64(len(t.recent))]
	if *known != string(t.buffer) {
		*known = string(t.buffer)
	}
	return *known
}
