package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|thirdpartynotices|patents)`)

// writeLicences puts LICENSE and THIRD_PARTY_NOTICES into a folder. It fails if something bundled has no licence file.
func (r *release) writeLicences(p platform, dir string, withExtension bool) error {
	bundled, err := r.bundled(p, withExtension)
	licence, licenceErr := os.ReadFile(filepath.Join(r.root, "LICENSE"))
	notices, noticesErr := os.ReadFile(filepath.Join(r.root, "NOTICE"))
	if err = errors.Join(err, licenceErr, noticesErr); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(bundled)) {
		entries, err := os.ReadDir(bundled[name])
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !licenceFile.MatchString(e.Name()) })
		if len(entries) == 0 {
			return errors.Join(fmt.Errorf("%s has no licence file", name), err)
		}
		for _, entry := range entries {
			text, err := os.ReadFile(filepath.Join(bundled[name], entry.Name()))
			if err != nil {
				return err
			}
			notices = fmt.Appendf(notices, "\n======== %s: %s\n\n%s", name, entry.Name(), text)
		}
	}
	return errors.Join(os.WriteFile(filepath.Join(dir, "LICENSE"), licence, 0o644), os.WriteFile(filepath.Join(dir, "THIRD_PARTY_NOTICES"), notices, 0o644))
}

// bundled maps the name of everything that is linked or bundled in to its folder.
func (r *release) bundled(p platform, withExtension bool) (map[string]string, error) {
	goRoot, rootErr := r.run(".", p, "go", "env", "GOROOT")
	modules, err := r.run(".", p, "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./cmd/llegal")
	folders := map[string]string{"Go": strings.TrimSpace(goRoot)}
	for line := range strings.Lines(modules) {
		if name, dir, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			folders[name] = dir
		}
	}
	if err = errors.Join(rootErr, err); err != nil || !withExtension {
		return folders, err
	}
	packages, err := r.run(extensionDir, p, "npm", "ls", "--omit=dev", "--all", "--parseable")
	for line := range strings.Lines(packages) {
		dir := strings.TrimSpace(line)
		if i := strings.LastIndex(filepath.ToSlash(dir), "/node_modules/"); i >= 0 {
			folders[filepath.ToSlash(dir)[i+len("/node_modules/"):]] = dir
		}
	}
	return folders, err
}
