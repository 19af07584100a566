package printable

import "strings"

// PlainText strips the little Markdown that llegal writes, for clients that show none. Code is kept as it is.
func PlainText(markdown string) string {
	var lines []string
	fence := ""
	for line := range strings.SplitSeq(markdown, "\n") {
		ticks := line[:len(line)-len(strings.TrimLeft(line, "`"))]
		switch {
		case fence != "" && line == fence:
			fence = ""
		case fence != "":
			lines = append(lines, line)
		case len(ticks) >= 3 && !strings.Contains(line[len(ticks):], "`"):
			fence = ticks
		case strings.Trim(line, "|-: ") != "" || line == "":
			lines = append(lines, plainLine(strings.TrimLeft(line, "#")))
		}
	}
	return strings.ReplaceAll(strings.Join(lines, "\n"), "\n\n\n", "\n\n")
}

func plainLine(line string) string {
	var b strings.Builder
	for line != "" {
		switch {
		case line[0] == '\\' && len(line) > 1:
			b.WriteByte(line[1])
			line = line[2:]
		case line[0] == '`':
			rest := strings.TrimLeft(line, "`")
			code, after, _ := strings.Cut(rest, line[:len(line)-len(rest)])
			b.WriteString(strings.TrimSpace(code))
			line = after
		case strings.HasPrefix(line, "**"):
			line = line[2:]
		default:
			b.WriteByte(line[0])
			line = line[1:]
		}
	}
	return strings.TrimSpace(b.String())
}
