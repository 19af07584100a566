package littest

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// A Failure is a place in the saved file at which the test failed. Lines and columns count from 1, columns in bytes.
type Failure struct {
	Line, Column int
	// Message is in the tool's words.
	Message string
}

var (
	located = regexp.MustCompile(`^(?:[\w.-]+: )*?(.+?):(\d+):(\d+): (error|note): (.*)$`)
	runLine = regexp.MustCompile(`RUN'?:? at line (\d+)|directive (?:\(with '\\'\) )?(?:at|from|on test) line (\d+)`)
)

const maxFailures = 100

// failuresIn reads lit's log. It gives the errors that FileCheck or another tool placed in the test, and failing those the
// RUN line that was running.
func failuresIn(log, path string) []Failure {
	content, _ := os.ReadFile(path) // without it, only the RUN line can be named
	r := logReader{name: filepath.Base(path), source: strings.Split(strings.ReplaceAll(string(content), "\r\n", "\n"), "\n"), run: 1}
	var lines []string
	for line := range strings.Lines(log) {
		lines = append(lines, strings.TrimPrefix(strings.TrimRight(line, "\r\n"), "# | "))
	}
	for i, line := range lines {
		quoted := ""
		if i+1 < len(lines) {
			quoted = lines[i+1]
		}
		r.read(line, quoted)
	}
	if len(r.failures) > 0 {
		return r.failures
	}
	if r.complaint == "" {
		r.complaint = "the command failed"
	}
	return []Failure{{r.run, 1, r.complaint}}
}

type logReader struct {
	name   string
	source []string

	run       int    // the line of the last RUN command
	complaint string // the first thing that its last program wrote to standard error
	listening bool   // the next line is such a thing
	failures  []Failure
	open      bool // notes are about the last failure
}

// read takes a line with the one after it, in which LLVM's tools quote the place of a message.
func (r *logReader) read(line, quoted string) {
	if r.listening && strings.TrimSpace(line) != "" {
		r.complaint, r.listening = strings.TrimSpace(line), false
	}
	if match := located.FindStringSubmatch(line); match != nil {
		r.readMessage(match, quoted)
		return
	}
	switch match := runLine.FindStringSubmatch(line); {
	case match != nil && match[1] != "": // what an earlier command reported did not fail the test
		r.run, _ = strconv.Atoi(match[1])
		r.failures, r.complaint, r.open = nil, "", false
	case match != nil: // lit could not read the script
		r.run, _ = strconv.Atoi(match[2])
		r.complaint = line
	case strings.HasPrefix(line, "# .---command stderr"):
		r.listening = r.complaint == ""
	case r.complaint == "" && (strings.Contains(line, "error: ") || strings.Contains(line, "not found") || strings.HasPrefix(line, "Test has ")):
		r.complaint = strings.TrimPrefix(line, "# ")
	}
}

func (r *logReader) readMessage(match []string, quoted string) {
	file, severity, message := match[1], match[4], match[5]
	if severity == "note" {
		if r.open && (strings.HasPrefix(message, "possible intended match") || strings.HasPrefix(message, "found here") || strings.HasPrefix(message, "'next' match was here")) {
			r.failures[len(r.failures)-1].Message += "; the output has: " + strings.TrimSpace(quoted)
		}
		return
	}
	line, _ := strconv.Atoi(match[2])
	column, _ := strconv.Atoi(match[3])
	line = r.lineOf(file, line, quoted)
	r.open = line > 0 && len(r.failures) < maxFailures
	if r.open {
		r.failures = append(r.failures, Failure{line, columnIn(r.source[line-1], quoted, column), message})
	} else if r.complaint == "" {
		r.complaint = match[0]
	}
}

// lineOf finds a message's line in the test, or gives 0. The file that it names may be the test, a copy of it or a
// part that split-file made, so it goes by the quoted text too.
func (r *logReader) lineOf(file string, line int, quoted string) int {
	holds := func(n int) bool { return n >= 1 && n <= len(r.source) && squeeze(r.source[n-1]) == squeeze(quoted) }
	base := file[strings.LastIndexAny(file, `/\`)+1:]
	for i, text := range r.source {
		if strings.Contains(text, "--- ") && (strings.HasSuffix(text, " "+base) || strings.HasSuffix(text, "/"+base)) && holds(i+1+line) {
			return i + 1 + line
		}
	}
	if holds(line) && (squeeze(quoted) != "" || base == r.name) {
		return line
	}
	return 0
}

// squeeze drops blanks, of which FileCheck makes each run one.
func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// columnIn turns a column of a quoted line into one of the line as it is written.
func columnIn(written, quoted string, column int) int {
	before := len(squeeze(quoted[:max(0, min(column-1, len(quoted)))]))
	for i := range len(written) {
		if written[i] == ' ' || written[i] == '\t' {
			continue
		}
		if before == 0 {
			return i + 1
		}
		before--
	}
	return 1
}
