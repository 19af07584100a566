package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// Names are compared in their canonical spelling, without the sigil: quoted only where needed, and escaped as LLVM
// prints them. So %"x" is x, while the name "0" stays apart from the number 0.

// QuoteName returns the canonical spelling of a name made of the given bytes.
func QuoteName(raw string) string {
	if isPlainName(raw) {
		return raw
	}
	return Quote(raw)
}

// Quote writes bytes as an LLVM string literal.
func Quote(raw string) string {
	var b strings.Builder
	b.WriteByte('"')
	for i := range len(raw) {
		if c := raw[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			fmt.Fprintf(&b, `\%02X`, c)
		} else {
			b.WriteByte(c)
		}
	}
	b.WriteByte('"')
	return b.String()
}

// Unquote returns the bytes that a string literal or a name stands for.
func Unquote(spelling string) string {
	if len(spelling) < 2 || spelling[0] != '"' {
		return spelling
	}
	s := spelling[1 : len(spelling)-1]
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	raw := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		switch {
		case s[i] == '\\' && i+1 < len(s) && s[i+1] == '\\':
			raw = append(raw, '\\')
			i++
		case s[i] == '\\' && i+2 < len(s) && isHexDigit(s[i+1]) && isHexDigit(s[i+2]):
			n, _ := strconv.ParseUint(s[i+1:i+3], 16, 8)
			raw = append(raw, byte(n))
			i += 2
		default:
			raw = append(raw, s[i])
		}
	}
	return string(raw)
}

// canonicalName normalizes a name as written, without its sigil or colon.
func canonicalName(written string) string {
	if len(written) < 2 || written[0] > '9' {
		return written
	}
	return canonicalUnusualName(written)
}

func canonicalUnusualName(written string) string {
	switch {
	case written[0] == '"':
		inner := written[1 : len(written)-1]
		if isPlainName(inner) {
			return inner
		}
		for i := range len(inner) {
			if c := inner[i]; c < ' ' || c > '~' || c == '\\' {
				return QuoteName(Unquote(written))
			}
		}
	case isDigit(written[0]):
		if n, ok := parseNumber(written); !ok {
			return `"` + written + `"` // a label such as 1a, which its users must quote
		} else if written[0] == '0' {
			return strconv.FormatUint(uint64(n), 10)
		}
	}
	return written
}

// parseNumber reads the digits of a numbered name.
func parseNumber(s string) (uint32, bool) {
	var n uint64
	for i := range len(s) {
		n = n*10 + uint64(s[i]-'0')
		if !isDigit(s[i]) || n > 1<<32-1 {
			return 0, false
		}
	}
	return uint32(n), s != ""
}

func isPlainName(s string) bool {
	return s != "" && !isDigit(s[0]) && skipLongName(s, 0) == len(s)
}

const (
	wordByte = 1 << iota
	nameByte
)

var byteClasses = func() (classes [256]uint8) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_" {
		classes[c] = wordByte | nameByte
	}
	for _, c := range "-$." {
		classes[c] = nameByte
	}
	return classes
}()

func isWordByte(c byte) bool { return byteClasses[c]&wordByte != 0 }
func isNameByte(c byte) bool { return byteClasses[c]&nameByte != 0 }
func isDigit(c byte) bool    { return c-'0' <= 9 }
func isHexDigit(c byte) bool { return isDigit(c) || (c|0x20)-'a' <= 5 }

func skipName(src string, i int) int {
	for uint(i) < uint(len(src)) && isNameByte(src[i]) {
		i++
	}
	return i
}

// skipLongName is skipName for a name that may be mangled.
func skipLongName(src string, i int) int {
	for ; i+8 <= len(src); i += 8 {
		b, c := src[i:i+8], &byteClasses
		if c[b[0]]&c[b[1]]&c[b[2]]&c[b[3]]&c[b[4]]&c[b[5]]&c[b[6]]&c[b[7]]&nameByte == 0 {
			break
		}
	}
	return skipName(src, i)
}
