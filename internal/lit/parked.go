package lit

import "strings"

const prefixFlag = "check-prefix"

// ParkedPrefixes are those that a disabled command names, as in "; RUNx: ... --check-prefix=A". Whoever turned that off
// meant its checks to wait with it.
func (t *Test) ParkedPrefixes() map[string]bool {
	parked := map[string]bool{}
	for chunk := range t.chunks() {
		text := chunk.Span().Text()
		if !strings.Contains(text, "FileCheck") && !strings.Contains(text, prefixFlag) {
			continue
		}
		for line := range strings.Lines(text) {
			if !isOfScript(line) {
				addPrefixes(parked, line)
			}
		}
	}
	return parked
}

func isOfScript(line string) bool {
	keyword, _ := firstKeyword(line)
	return keyword == runKeyword || keyword == defineKeyword || keyword == redefineKeyword
}

func addPrefixes(set map[string]bool, line string) {
	_, list, named := strings.Cut(line, prefixFlag)
	if _, args, _ := strings.Cut(line, "FileCheck "); !named && strings.Contains(args, ThisFile) {
		set[DefaultPrefix] = true
	}
	for ; named; _, list, named = strings.Cut(list, prefixFlag) {
		list = strings.TrimLeft(strings.TrimPrefix(list, "es"), `= "'`)
		end := skip(list, 0, func(c byte) bool { return isWordByte(c) || c == ',' })
		for prefix := range strings.SplitSeq(list[:end], ",") {
			set[prefix] = true
		}
		list = list[end:]
	}
}
