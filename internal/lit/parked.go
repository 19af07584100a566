package lit

import "strings"

// ParkedPrefixes are those that only a disabled command names, as in "; RUNx: ... --check-prefix=A".
// Whoever turned that off meant its checks to wait with it.
func (t *Test) ParkedPrefixes() map[string]bool {
	parked := map[string]bool{}
	for chunk := range t.chunks() {
		text := chunk.Span().Text()
		if !strings.Contains(text, "FileCheck") && !strings.Contains(text, "check-prefix") {
			continue
		}
		for line := range strings.Lines(text) {
			_, list, named := strings.Cut(line, "check-prefix")
			if _, args, found := strings.Cut(line, "FileCheck "); found && !named && !isOfScript(line) && strings.Contains(args, ThisFile) {
				parked[DefaultPrefix] = true
			}
			for ; named; _, list, named = strings.Cut(list, "check-prefix") {
				list = strings.TrimLeft(strings.TrimPrefix(list, "es"), `= "'`)
				for prefix := range strings.SplitSeq(list[:skip(list, 0, func(c byte) bool { return isWordByte(c) || c == ',' })], ",") {
					parked[prefix] = parked[prefix] || !isOfScript(line)
				}
			}
		}
	}
	return parked
}

func isOfScript(line string) bool {
	keyword, _ := firstKeyword(line)
	return keyword == runKeyword || keyword == defineKeyword || keyword == redefineKeyword
}
