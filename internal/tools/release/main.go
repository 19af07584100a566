// Command release builds the archives and the VS Code packages. Run it through "make dist" or "make vsix".
package main

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const extensionDir = "vscode-extension"

// A platform is a GOOS and a GOARCH.
type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"},
}

func (p platform) program() string {
	if p.os == "windows" {
		return "llegal.exe"
	}
	return "llegal"
}

func (p platform) vsceTarget() string {
	return strings.NewReplacer("windows", "win32", "amd64", "x64").Replace(p.os + "-" + p.arch)
}

// A release is what to build, from the checkout at root, and where to put it.
type release struct {
	root, out, version string
	packages           bool // VSIX files too, which need Node
}

func main() {
	log.SetFlags(0)
	r := release{root: ".", packages: true}
	flag.StringVar(&r.out, "out", "dist", "the folder to write to")
	flag.StringVar(&r.version, "version", "", "the version to stamp; by default that of the extension's package.json")
	local := flag.Bool("local", false, "build only "+extensionDir+"/llegal.vsix, for this machine")
	flag.Parse()
	err := r.resolve()
	if err == nil && *local {
		err = r.buildPackage(platform{runtime.GOOS, runtime.GOARCH}, "llegal.vsix")
	} else if err == nil {
		err = r.buildAll(platforms)
	}
	if err != nil {
		log.Fatal("release: ", err)
	}
}

func (r *release) resolve() (err error) {
	if r.out, err = filepath.Abs(r.out); err != nil || r.version != "" {
		return err
	}
	var manifest struct{ Version string }
	content, err := os.ReadFile(filepath.Join(r.root, extensionDir, "package.json"))
	if err == nil {
		err = json.Unmarshal(content, &manifest)
	}
	r.version = manifest.Version
	return err
}

func (r *release) buildAll(platforms []platform) error {
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	var built []string
	for _, p := range platforms {
		log.Print("building for ", p.os, "/", p.arch)
		archive, err := r.buildArchive(p)
		if built = append(built, archive); err != nil {
			return err
		} else if r.packages {
			vsix := fmt.Sprintf("llegal-%s-%s.vsix", r.version, p.vsceTarget())
			if built, err = append(built, vsix), r.buildPackage(p, filepath.Join(r.out, vsix)); err != nil {
				return err
			}
		}
	}
	var sums strings.Builder
	for _, name := range built {
		content, err := os.ReadFile(filepath.Join(r.out, name))
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), name)
	}
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

// run runs a program in a folder of the checkout, and returns its output.
func (r *release) run(dir string, p platform, name string, args ...string) (string, error) {
	command := exec.Command(name, args...)
	command.Dir, command.Stderr = filepath.Join(r.root, dir), os.Stderr
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch)
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, args[0], err, output)
	}
	return string(output), nil
}

func (r *release) compile(p platform, dir string) error {
	dir, err := filepath.Abs(dir)
	if err == nil {
		_, err = r.run(".", p, "go", "build", "-trimpath", "-ldflags=-s -w -X github.com/llegal/llegal/internal/base/version.stamped="+r.version,
			"-o", filepath.Join(dir, p.program()), "./cmd/llegal")
	}
	return err
}

// buildPackage makes a VSIX with the server inside. A relative path is within the extension's folder.
func (r *release) buildPackage(p platform, path string) error {
	dir := filepath.Join(r.root, extensionDir)
	if err := os.RemoveAll(filepath.Join(dir, "server")); err != nil {
		return err
	} else if err := r.compile(p, filepath.Join(dir, "server")); err != nil {
		return err
	} else if err := r.writeLicences(p, dir, true); err != nil {
		return err
	}
	_, err := r.run(extensionDir, p, "npx", "--no", "vsce", "package", r.version, "--no-update-package-json", "--no-git-tag-version",
		"--no-dependencies", "--allow-missing-repository", "--target", p.vsceTarget(), "--out", path)
	return err
}
