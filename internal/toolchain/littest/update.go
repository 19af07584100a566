package littest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/lit"
	"github.com/llegal/llegal/internal/toolchain"
	"github.com/llegal/llegal/ir"
)

// UpdateChecks gives text, which is the buffer of the file at path, with new CHECK lines. They come from the script in
// the folder scripts that has the name in the test's NOTE line. That runs on a copy, and its result is refused if it lacks
// anything but the old checks.
func UpdateChecks(ctx context.Context, tools toolchain.Tools, scripts, path, text string) (updated, output string, err error) {
	command, err := scriptCommand(scripts, text)
	if err != nil {
		return "", "", err
	}
	name := filepath.Base(command.Args[0])
	copyPath, err := writeCopy(path, strings.ReplaceAll(text, "\r\n", "\n"))
	if err != nil {
		return "", "", fmt.Errorf("%s needs a copy of the test beside it: %w", name, err)
	}
	defer func() { _ = os.Remove(copyPath) }() // it is hidden, and lit skips it
	command.Args, command.Dir = append(command.Args, copyPath), filepath.Dir(copyPath)
	command.Env = []string{"PATH=" + searchPath(tools), "PYTHONDONTWRITEBYTECODE=1"}
	ran, err := toolchain.Run(ctx, command)
	restoreName := strings.NewReplacer(filepath.Base(copyPath), filepath.Base(path))
	output = restoreName.Replace(string(ran.Stdout) + string(ran.Stderr))
	if err != nil {
		return "", output, err
	}
	if ran.Status != 0 {
		return "", output, fmt.Errorf("%s failed: %s", name, restoreName.Replace(lastWords(ran)))
	}
	content, err := os.ReadFile(copyPath)
	if err != nil {
		return "", output, err
	}
	updated = strings.ReplaceAll(restoreName.Replace(string(content)), "\r\n", "\n")
	updated = strings.ReplaceAll(updated, "\n", ir.NewText(text).LineBreak())
	if loss := lost(text, updated); loss != "" {
		return "", output, fmt.Errorf("%s %s, so the test is left as it was", name, loss)
	}
	return updated, output, nil
}

func scriptCommand(scripts, text string) (toolchain.Command, error) {
	name, _, _ := lit.Generator(ir.NewText(text))
	if name == "" {
		return toolchain.Command{}, errors.New("the test has no NOTE line that names an update_*checks.py script")
	}
	if scripts == "" {
		return toolchain.Command{}, fmt.Errorf("to run %s, give LLVM's folder llvm/utils in the setting llegal.llvmScripts", name)
	}
	script := filepath.Join(scripts, name)
	_, err := os.Stat(script)
	if err != nil {
		return toolchain.Command{}, fmt.Errorf("the folder of llegal.llvmScripts, %s, has no %s", scripts, name)
	}
	return pythonCommand(script)
}

// writeCopy puts the copy beside the test, where %S leads to the same inputs.
func writeCopy(path, text string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".llegal-*.ll")
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(text)
	err = errors.Join(err, file.Close())
	if err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

// searchPath lets a script find opt and llc in the build that the user's llvm-lit or llc is from.
func searchPath(tools toolchain.Tools) string {
	var folders []string
	for _, name := range []string{toolchain.LLC, toolchain.Lit} {
		if path, err := tools.Find(name); err == nil && tools[name] != "" {
			folders = append(folders, filepath.Dir(path))
		}
	}
	return strings.Join(append(folders, os.Getenv("PATH")), string(os.PathListSeparator))
}

// lost says what of the user's a script's result lacks, or "". The scripts indent code anew, and own the note, the checks
// and the bare comments between them.
func lost(before, after string) string {
	old, oldChecks := usersLines(before)
	rest, newChecks := usersLines(after)
	for _, line := range old {
		for len(rest) > 0 && rest[0].text != line.text {
			rest = rest[1:]
		}
		if len(rest) == 0 {
			return fmt.Sprintf("would drop or change line %d, %s", line.number, printable.Short(line.written, 80))
		}
		rest = rest[1:]
	}
	if oldChecks > 0 && newChecks == 0 {
		return "would delete every check and write none"
	}
	return ""
}

type usersLine struct {
	number        int
	written, text string
}

func usersLines(content string) (lines []usersLine, checks int) {
	text := ir.NewText(content)
	file, generated := ir.Parse(text, nil), map[int]bool{}
	if script, start, _ := lit.Generator(text); script != "" {
		line, _ := text.Position(start)
		generated[line] = true
	}
	if test := lit.Read(file, nil); test != nil {
		for d := range test.Directives() {
			offset, _ := file.Offset(d.Word)
			line, column := text.Position(offset)
			_, written := text.Line(line)
			if (d.Live || test.Open && test.IsPattern(d)) && strings.Trim(written[:column], "; \t") == "" {
				generated[line] = true
				checks++
			}
		}
	}
	for n := range text.LineCount() {
		_, written := text.Line(n)
		if squeezed := squeeze(written); !generated[n] && strings.Trim(squeezed, ";.") != "" && !strings.Contains(written, unusedNote) {
			lines = append(lines, usersLine{n + 1, strings.TrimSpace(written), squeezed})
		}
	}
	return lines, checks
}

// unusedNote starts a comment that the scripts write above the prefixes that have no checks.
const unusedNote = "NOTE: These prefixes are unused"
