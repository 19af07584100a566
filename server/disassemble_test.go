//go:build unix

package server

import (
	"path/filepath"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

func savedAs(t *testing.T, base, content string) string {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, base), content)
	return fileURI(dir, base)
}

func TestDisassembleBitcode(t *testing.T) {
	bitcode, err := llvmtest.Run(t, shader, "llvm-as-22")
	if err != nil {
		t.Fatal(err)
	}
	s := startWithSettings(t, modern, object{"llvm": 22})
	s.ask("llegal/disassemble", object{"uri": savedAs(t, "a b.bc", bitcode)}, "define i32 @main()", `"tool":"llvm-dis-22"`)
	s.fails("llegal/disassemble", object{"uri": savedAs(t, "cut.bc", bitcode[:40])}, requestFailed, "cut.bc", "llvm-dis-22 refuses")
}

func TestDisassemble(t *testing.T) {
	dxc := mockTool(t, "dxc", `echo "; $1"`)
	container := object{"uri": savedAs(t, "a.dxil", "DXBC")}
	s := startWith(t, modern, object{"rootUri": fileURI(filepath.Dir(dxc)), "initializationOptions": object{"tools": object{"dxc": "./dxc", "llc": ""}}})
	s.ask("llegal/disassemble", container, `"text":"; -dumpbin\n"`, `"tool":"dxc"`)
	for file, cause := range map[string]string{
		savedAs(t, "a.bc", "text"): "neither LLVM bitcode nor", fileURI(t.TempDir(), "gone.bc"): "no such file", name: "not a file", fileURI(hanging(t, "unused").pipe): "not a file",
	} {
		s.fails("llegal/disassemble", object{"uri": file}, requestFailed, cause)
	}
	s.configure(`{"llegal":{"tools":{"dxcc":"x"}}}`)
	s.receives("window/showMessage", `there is no tool \"dxcc\"`)
	s.configure(`{"llegal":{}}`)
	t.Setenv("PATH", t.TempDir())
	s.fails("llegal/disassemble", container, requestFailed, "dxc is not on PATH", "llegal.tools")
}

func TestDisassemblyIsCancelled(t *testing.T) {
	dxc := hanging(t, "dxc")
	s := startWithSettings(t, modern, object{"tools": object{"dxc": dxc.path}})
	id := s.Start("llegal/disassemble", object{"uri": savedAs(t, "a.dxil", "DXBC"), "workDoneToken": 7})
	gone := dxc.started()
	s.receives("$/progress", `"token":7`, "Disassembling a.dxil")
	s.Notify("$/cancelRequest", object{"id": id})
	s.endsWith(id, cancelled)
	s.receives("$/progress", `"token":7`, `"end"`)
	gone()
}
