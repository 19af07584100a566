package passlog

import "strings"

// A Patch is what -print-changed=diff or cdiff prints below a banner: every line of one function's body, each after a
// '-', a '+' or a space.
type Patch string

// CutPatch finds the patch below the banner that starts text. It is empty if something else is there.
func CutPatch(text string) (start int, patch Patch) {
	start = strings.IndexByte(text, '\n') + 1
	if start == 0 || text[0] == ';' {
		return start, ""
	}
	end, changes := start, false
	for line := range strings.Lines(text[start:]) {
		mark, _, _ := readPatchLine(line)
		if mark == 0 || isTrace(line) {
			break
		}
		// IR is indented by two spaces, so a patch starts with a blank line, a label or a change.
		if end == start && (strings.HasPrefix(line, "  ") || strings.HasPrefix(line, " (loop: ")) {
			break
		}
		end, changes = end+len(line), changes || mark != ' '
	}
	if !changes && strings.Contains(text[start:end], "define ") {
		return start, ""
	}
	return start, Patch(text[start:end])
}

// isTrace tells the pass manager's indented lines from those of a patch.
func isTrace(line string) bool {
	line = strings.TrimLeft(line, " ")
	return strings.HasPrefix(line, "Running ") || strings.HasPrefix(line, "Invalidating ") || strings.HasPrefix(line, "Skipping ") ||
		strings.HasPrefix(line, "Clearing ")
}

// readPatchLine gives a line's mark, or 0 if it has none, and where its content lies between that and the colours.
func readPatchLine(line string) (mark byte, start, end int) {
	end = len(strings.TrimSuffix(strings.TrimRight(line, "\r\n"), colourReset))
	if strings.HasPrefix(line, "\x1b[31m") || strings.HasPrefix(line, "\x1b[32m") {
		start = len("\x1b[31m")
	}
	if start >= end || line[start] != ' ' && line[start] != '+' && line[start] != '-' {
		return 0, 0, 0
	}
	return line[start], start + 1, end
}

// Before is the body that the pass was given.
func (p Patch) Before() string { return p.without('+') }

// After is the body that the pass left.
func (p Patch) After() string { return p.without('-') }

// Undone is a log whose one section is the body that the pass was given.
func (p Patch) Undone() string {
	var log strings.Builder
	log.WriteString("*** IR Dump After Undoing on body ***\n")
	for line := range strings.Lines(p.Before()) {
		log.WriteString(" " + line)
	}
	return log.String()
}

func (p Patch) without(dropped byte) string {
	var text strings.Builder
	text.Grow(len(p))
	for line := range strings.Lines(string(p)) {
		if mark, start, end := readPatchLine(line); mark != dropped {
			text.WriteString(line[start:end])
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// Masked is After with every byte where the patch has it: marks, colours and removed lines become spaces.
func (p Patch) Masked() string {
	masked := make([]byte, 0, len(p))
	for line := range strings.Lines(string(p)) {
		mark, start, end := readPatchLine(line)
		for i := range len(line) {
			if c := line[i]; c == '\n' || c == '\r' || mark != '-' && start <= i && i < end {
				masked = append(masked, c)
			} else {
				masked = append(masked, ' ')
			}
		}
	}
	return string(masked)
}
