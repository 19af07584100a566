package intrinsic

import "strings"

// Names are matched by whole dot-separated words, so that llvm.sincos is not llvm.sin, and llvm.sin is the same
// intrinsic with or without a type suffix.

// Is reports whether name is the intrinsic base, alone or followed by more words. Both start with "llvm.".
func Is(name, base string) bool {
	return strings.HasPrefix(name, base) && (len(name) == len(base) || name[len(base)] == '.')
}

// IsLifetimeMarker reports whether name is llvm.lifetime.start or llvm.lifetime.end.
func IsLifetimeMarker(name string) bool {
	return Is(name, "llvm.lifetime.start") || Is(name, "llvm.lifetime.end")
}

// A Table maps intrinsics to what a rule knows of them. A key is a name without "llvm." and without a type suffix,
// such as "memcpy.inline". It also stands for the longer names that start with its words, unless a longer key does.
type Table[V any] map[string]V

// Lookup finds the longest key whose words start name, such as "llvm.memcpy.inline.p0.p0.i32".
func (t Table[V]) Lookup(name string) (key string, value V, ok bool) {
	key, ok = strings.CutPrefix(name, prefix)
	for ok {
		if value, found := t[key]; found {
			return key, value, true
		}
		dot := strings.LastIndexByte(key, '.')
		key, ok = key[:max(dot, 0)], dot > 0
	}
	return "", value, false
}

// Exact is Lookup for a name that has at most a type suffix after the key: "memcpy" matches llvm.memcpy.p0.p0.i32,
// but not llvm.memcpy.element.unordered.atomic.
func (t Table[V]) Exact(name string) (key string, value V, ok bool) {
	key, value, ok = t.Lookup(name)
	if ok && len(Base(name)) > len(prefix)+len(key) {
		var none V
		return "", none, false
	}
	return key, value, ok
}

// Base is an intrinsic's name without its type suffix: llvm.memcpy for llvm.memcpy.p0.p0.i32. The name of one that no
// release has ends before the first word that looks like a type.
func Base(name string) string {
	if known := Lookup(name); known != nil {
		return known.Name
	}
	for at := len(prefix); at < len(name); at++ {
		if name[at] == '.' && startsType(name[at+1:]) {
			return name[:at]
		}
	}
	return name
}
