package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A cost is what one run took. The zero cost is that of a run that was not made.
type cost struct {
	time      time.Duration
	megabytes float64
	status    int
}

func (c cost) String() string { return fmt.Sprintf("%s, %.0f MB", milliseconds(c.time), c.megabytes) }

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func ratio[T time.Duration | float64](a, b T) string {
	if a == 0 || b == 0 {
		return "-"
	}
	return fmt.Sprintf("%.2fx", float64(a)/float64(b))
}

func once(command *exec.Cmd) cost {
	start := time.Now()
	if err := command.Run(); command.ProcessState == nil {
		panic(err)
	}
	return cost{time.Since(start), peakMegabytes(command.ProcessState), command.ProcessState.ExitCode()}
}

func median(runs int, run func() cost) cost {
	costs := make([]cost, runs)
	for i := range costs {
		if costs[i] = run(); costs[i].status != 0 && costs[i].status != 1 {
			panic(fmt.Sprint("a run ended with status ", costs[i].status))
		}
	}
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.time, b.time) })
	return costs[runs/2]
}

func (b *bench) check(path string, runs int) cost {
	return median(runs, func() cost { return once(exec.Command(b.program, "check", path)) })
}

func (b *bench) verify(path string, runs int) cost {
	if b.opt == "" {
		return cost{}
	}
	c := median(runs, func() cost { return once(exec.Command(b.opt, "-passes=verify", "-disable-output", path)) })
	if c.status != 0 {
		panic("opt refuses " + path)
	}
	return c
}

// fix leaves the module as it is, and has opt verify the result.
func (b *bench) fix(path string) cost {
	fixedPath := filepath.Join(b.dir, "fixed.ll")
	c := median(3, func() cost {
		in, out := must(os.Open(path)), must(os.Create(fixedPath))
		defer func() { check(cmp.Or(in.Close(), out.Close())) }()
		command := exec.Command(b.program, "fix", "-")
		command.Stdin, command.Stdout = in, out
		return once(command)
	})
	b.verify(fixedPath, 1)
	return c
}

func (b *bench) cold() {
	header("Module", "Size", "opt", "check", "Faster by", "Memory against opt")
	for _, g := range generators {
		path := b.module(g, 1)
		theirs, ours := b.verify(path, 3), b.check(path, 5)
		row(g.name, fmt.Sprintf("%.1f MB", float64(must(os.Stat(path)).Size())/1e6), theirs, ours, ratio(theirs.time, ours.time), ratio(ours.megabytes, theirs.megabytes))
	}
}

func (b *bench) growth() {
	header("Module", "Scale", "check", "Growth in time, memory", "fix", "Growth in time, memory", "fix against check")
	for _, g := range generators {
		scales, isDXIL := []float64{0.1, 1}, g.name == shadersModule.name || g.name == oneFunction.name
		if isDXIL {
			scales = append(scales, 10)
		}
		var lastCheck, lastFix cost
		for _, scale := range scales {
			checked, fixed := b.check(b.module(g, scale), 3), b.fix(b.module(g, scale))
			grown := func(now, before cost) string {
				return ratio(now.time, before.time) + ", " + ratio(now.megabytes, before.megabytes)
			}
			row(g.name, scale, checked, grown(checked, lastCheck), fixed, grown(fixed, lastFix), ratio(fixed.time, checked.time))
			lastCheck, lastFix = checked, fixed
		}
	}
}

func (b *bench) small() {
	const files = 5000
	one, folder := b.module(shadersModule, 0.0003), filepath.Join(b.dir, "folder")
	check(os.Mkdir(folder, 0o755))
	for i := range files {
		check(os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".ll")), must(os.ReadFile(one)), 0o644))
	}
	serial := median(3, func() cost {
		command := exec.Command(b.program, "check", folder)
		command.Env = append(os.Environ(), "GOMAXPROCS=1")
		return once(command)
	})
	theirs, ours, parallel := b.verify(one, 21), b.check(one, 21), b.check(folder, 3)
	header("Run", "Takes", "Against")
	row("one small file", ours, ratio(theirs.time, ours.time)+" faster than opt")
	row(fmt.Sprint(files, " small files"), parallel, ratio(serial.time, parallel.time)+" faster than on one core")
}

// hostile runs each input with 2 GB of address space and ten seconds.
func (b *bench) hostile() {
	header("Input", "check", "fix --unsafe")
	for _, h := range hostiles {
		path := filepath.Join(b.dir, "hostile.ll")
		check(os.WriteFile(path, []byte(h.text(hostileSize)), 0o644))
		capped := func(args ...string) string {
			var complaint strings.Builder
			command := exec.Command("sh", append([]string{"-c", `ulimit -v 2097152; exec timeout 10 "$@"`, "sh", b.program}, args...)...)
			command.Stderr = &complaint
			if c := once(command); c.status == 0 || c.status == 1 || c.status == 2 && strings.Contains(complaint.String(), "limit") {
				return c.String()
			}
			return fmt.Sprintf("FAILED with status %d: %.80q", command.ProcessState.ExitCode(), complaint.String())
		}
		row(h.name, capped("check", path), capped("fix", "--unsafe", path))
	}
}
