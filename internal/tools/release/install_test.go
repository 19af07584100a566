package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

const checkout = "../../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func runIn(t *testing.T, dir string, env []string, wantStatus int, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	command.Dir, command.Env = dir, append(os.Environ(), env...)
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != wantStatus {
		t.Fatalf("%s %v: %v\n%s", name, args, err, output)
	}
	return string(output)
}

// checkAndFix uses an installed program as a new user would, far from the checkout.
func checkAndFix(t *testing.T, program string) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "blur.ll"), must(os.ReadFile(checkout+"/examples/blur.dxil.ll")), 0o644); err != nil {
		t.Fatal(err)
	}
	if output := runIn(t, dir, nil, 1, program, "check", "blur.ll"); !strings.Contains(output, "[dxil/missing-gep]") {
		t.Errorf("check printed\n%s", output)
	}
	runIn(t, dir, nil, 0, program, "fix", "blur.ll")
	runIn(t, dir, nil, 0, program, "check", "blur.ll")
}

func TestInstallFromArchive(t *testing.T) {
	llvmtest.Need(t, "gzip")
	tar, host := llvmtest.Need(t, "tar"), platform{runtime.GOOS, runtime.GOARCH}
	r := release{root: checkout, out: t.TempDir(), version: "9.8.7"}
	if err := r.buildAll([]platform{host}); err != nil {
		t.Fatal(err)
	}
	sum, archive, _ := strings.Cut(strings.TrimSpace(string(must(os.ReadFile(r.out+"/SHA256SUMS")))), "  ")
	if actual := fmt.Sprintf("%x", sha256.Sum256(must(os.ReadFile(filepath.Join(r.out, archive))))); actual != sum {
		t.Errorf("the checksum of %s is %s, and SHA256SUMS says %s", archive, actual, sum)
	}
	runIn(t, r.out, nil, 0, tar, "xf", archive)
	installed := filepath.Join(r.out, "llegal-9.8.7-"+host.os+"-"+host.arch)
	if version := runIn(t, r.out, nil, 0, filepath.Join(installed, host.program()), "version"); version != "llegal 9.8.7\n" {
		t.Errorf("the version is %q", version)
	}
	if notices := string(must(os.ReadFile(installed + "/THIRD_PARTY_NOTICES"))); !strings.Contains(notices, "go.uber.org/zap: LICENSE") {
		t.Error("the notices lack zap's licence")
	}
	checkAndFix(t, filepath.Join(installed, host.program()))
}

// TestGoInstall stands a local repository in for the module's path, and this machine's module cache for the proxy.
func TestGoInstall(t *testing.T) {
	git, repository, home := llvmtest.Need(t, "git"), t.TempDir(), t.TempDir()
	err := fs.WalkDir(os.DirFS(checkout), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
			return err
		case entry.IsDir() && (entry.Name()[0] == '.' || path == extensionDir || path == "bin" || path == "dist"):
			return fs.SkipDir
		case entry.IsDir():
			return os.Mkdir(filepath.Join(repository, path), 0o755)
		case path == ".git":
			return nil
		}
		return os.WriteFile(filepath.Join(repository, path), must(os.ReadFile(filepath.Join(checkout, path))), 0o644)
	})
	if err != nil {
		t.Fatal(err)
	}
	settings := fmt.Sprintf("[user]\nname = test\nemail = test@example.invalid\n[url %q]\ninsteadOf = https://github.com/llegal/llegal\n", "file://"+filepath.ToSlash(repository))
	if err := os.WriteFile(home+"/gitconfig", []byte(settings), 0o644); err != nil {
		t.Fatal(err)
	}
	runIn(t, checkout, nil, 0, "go", "mod", "download")
	cache := filepath.ToSlash(strings.TrimSpace(runIn(t, checkout, nil, 0, "go", "env", "GOMODCACHE")))
	env := []string{
		"GIT_CONFIG_GLOBAL=" + home + "/gitconfig", "GIT_ALLOW_PROTOCOL=file", "GOPRIVATE=github.com/llegal/llegal", "GOSUMDB=off",
		"GOPROXY=file://" + cache + "/cache/download", "GOMODCACHE=" + home + "/modules", "GOBIN=" + home, "GOFLAGS=-modcacherw -trimpath",
	}
	for _, args := range [][]string{{"init", "-q"}, {"add", "."}, {"commit", "-qm", "release"}, {"tag", "v0.9.9"}} {
		runIn(t, repository, env, 0, git, args...)
	}
	runIn(t, home, env, 0, "go", "install", "github.com/llegal/llegal/cmd/llegal@v0.9.9")
	program := filepath.Join(home, platform{os: runtime.GOOS}.program())
	if version := runIn(t, home, nil, 0, program, "version"); version != "llegal 0.9.9\n" {
		t.Errorf("the version is %q", version)
	}
	checkAndFix(t, program)
}
