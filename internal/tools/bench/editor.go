package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/llegal/llegal/internal/testkit/lsptest"
)

const documentName = "untitled:bench"

// An editor is a server with one module open.
type editor struct {
	*lsptest.Client
	process *exec.Cmd
	lines   []string
	stores  []int // the lines at which it types
	version int
}

func (b *bench) startServer() *editor {
	process := exec.Command(b.program, "serve")
	e := &editor{Client: lsptest.New(must(process.StdinPipe()), must(process.StdoutPipe())), process: process}
	check(process.Start())
	actions := lsptest.Object{
		"codeActionLiteralSupport": lsptest.Object{"codeActionKind": lsptest.Object{"valueSet": []string{"quickfix"}}},
		"dataSupport":              true, "resolveSupport": lsptest.Object{"properties": []string{"edit"}},
	}
	check(e.Call("initialize", lsptest.Object{"capabilities": lsptest.Object{"textDocument": lsptest.Object{"codeAction": actions}}}, nil))
	return e
}

func (e *editor) open(path string) *editor {
	text := string(must(os.ReadFile(path)))
	e.lines, e.version = strings.Split(text, "\n"), 1
	for i, line := range e.lines {
		if strings.HasPrefix(line, "  store ") {
			e.stores = append(e.stores, i)
		}
	}
	e.Open(documentName, text)
	must(e.Diagnostics(documentName, 1))
	return e
}

func (e *editor) stop() { _, _ = e.process.Process.Kill(), e.process.Wait() }

func (e *editor) press(change lsptest.Object) time.Duration {
	start := time.Now()
	e.version++
	e.Change(documentName, e.version, change)
	must(e.Diagnostics(documentName, e.version))
	return time.Since(start)
}

// slip breaks the i'th of count lines that are spread over the module, and mends it.
func (e *editor) slip(i, count int) (line int, times []time.Duration) {
	line = e.stores[i*len(e.stores)/count]
	return line, []time.Duration{e.press(lsptest.Replace(line, 2, 2, "x")), e.press(lsptest.Replace(line, 2, 3, ""))}
}

func (e *editor) timed(method string, params any) time.Duration {
	start := time.Now()
	check(e.Call("textDocument/"+method, params, nil))
	return time.Since(start)
}

func (e *editor) megabytes() string {
	kilobytes := must(strconv.Atoi(strings.TrimSpace(string(must(exec.Command("ps", "-o", "rss=", "-p", fmt.Sprint(e.process.Process.Pid)).Output())))))
	return fmt.Sprint(kilobytes/1024, " MB")
}

func percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)-1)*percent/100]
}

const places = 25

func (b *bench) keystroke() {
	header("Module", "Median", "p90", "p90 faster than opt by")
	for _, g := range generators {
		times := b.keystrokes(b.module(g, 1))
		row(g.name, milliseconds(percentile(times, 50)), milliseconds(percentile(times, 90)), ratio(b.verify(b.module(g, 1), 1).time, percentile(times, 90)))
	}
}

func (b *bench) keystrokes(path string) (times []time.Duration) {
	e := b.startServer().open(path)
	defer e.stop()
	for i := range places {
		_, both := e.slip(i, places)
		times = append(times, both...)
	}
	return times
}

// requests asks right after an edit, so that nothing is left over from the request before.
func (b *bench) requests() {
	path := b.module(codeModule, 1)
	theirs, e := b.verify(path, 1), b.startServer().open(path)
	defer e.stop()
	time.Sleep(2 * time.Second) // a person looks before pointing
	header("Request", "Median", "p90", "Slowest", "Faster than opt by: median, p90, slowest")
	report := func(name string, times []time.Duration) {
		median, p90, slowest := percentile(times, 50), percentile(times, 90), slices.Max(times)
		row(name, milliseconds(median), milliseconds(p90), milliseconds(slowest),
			ratio(theirs.time, median)+", "+ratio(theirs.time, p90)+", "+ratio(theirs.time, slowest))
	}
	for _, r := range []struct{ method, at string }{{"hover", "ptr %"}, {"hover", "@"}, {"definition", "@"}, {"completion", "ptr %"}, {"completion", "@"}, {"codeAction", "store"}} {
		var times []time.Duration
		for i := range places {
			line, _ := e.slip(i, places)
			for !strings.Contains(e.lines[line], r.at) {
				line++
			}
			times = append(times, e.timed(r.method, lsptest.At(documentName, line, strings.Index(e.lines[line], r.at)+len(r.at))))
		}
		report(fmt.Sprintf("%s at `%s`", r.method, r.at), times)
	}

	const other = "untitled:other"
	e.Open(other, string(must(os.ReadFile(b.module(shadersModule, 0.001)))))
	e.version++
	e.Change(documentName, e.version, lsptest.Replace(0, 0, 0, "%new = type { i8 }\n")) // which costs a full analysis
	var times []time.Duration
	for range places {
		times = append(times, e.timed("hover", lsptest.At(other, 3, 4)))
	}
	report("hover in another document, during a full analysis", times)
	report("the first keystroke, during the warm-up", b.firstKeystrokes(path))
}

// firstKeystrokes each come just after a new server has begun to use its first pause.
func (b *bench) firstKeystrokes(path string) (times []time.Duration) {
	for i := range places {
		e := b.startServer().open(path)
		time.Sleep(300 * time.Millisecond)
		_, both := e.slip(i, places)
		times = append(times, both[0])
		e.stop()
	}
	return times
}

func (b *bench) memory() {
	const edits, reports = 10_000, 4
	e := b.startServer()
	defer e.stop()
	header("The server on the module kernels", "Resident")
	row("before opening", e.megabytes())
	e.open(b.module(kernelsModule, 1))
	row("after opening", e.megabytes())
	for i := range edits / 2 {
		if e.slip(i*7919%(edits/2), edits/2); (i+1)%(edits/2/reports) == 0 {
			row(fmt.Sprint("after ", 2*(i+1), " edits"), e.megabytes())
		}
	}
	e.Notify("textDocument/didClose", lsptest.At(documentName, 0, 0))
	time.Sleep(time.Second)
	row("after closing", e.megabytes())
}
