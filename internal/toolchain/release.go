package toolchain

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var versionLine = regexp.MustCompile(`LLVM version (\d+)`)

// ReleaseOf is the major LLVM release in a program's name, or else the one that it states. It is 0 if there is neither.
func ReleaseOf(ctx context.Context, path string) int {
	if release := releaseInName(path); release != 0 {
		return release
	}
	output, _ := Run(ctx, Command{Path: path, Args: []string{"--version"}}) // the real run reports what is wrong
	match := versionLine.FindSubmatch(output.Stdout)
	if match == nil {
		return 0
	}
	release, _ := strconv.Atoi(string(match[1]))
	return release
}

func releaseInName(path string) int {
	release, _ := strconv.Atoi(strings.TrimSuffix(path[strings.LastIndexByte(path, '-')+1:], ".exe"))
	return release
}

// FindEach gives the program of each release that has one, or else the newest.
func (t Tools) FindEach(ctx context.Context, name string, releases []int) (paths []string, err error) {
	fallback, err := t.Find(name)
	if err != nil {
		return nil, err
	}
	if t[name] != "" {
		return []string{fallback}, nil
	}
	for _, release := range releases {
		path, _ := t.Find(name, release) // at worst it is the fallback
		if ReleaseOf(ctx, path) == release {
			paths = append(paths, path)
		}
	}
	if paths != nil {
		return paths, nil
	}
	newest, err := t.Find(name, t.newerThanPlain(ctx, name)...)
	return []string{newest}, err
}

// newerThanPlain lists the releases, newest first, that are on PATH by number and are newer than the program of the plain name.
func (t Tools) newerThanPlain(ctx context.Context, name string) (releases []int) {
	plain, err := lookUp(name)
	if err != nil || t[name] != "" {
		return nil
	}
	for _, spelling := range spellings(name, nil)[1:] {
		_, err := lookUp(spelling)
		if err == nil {
			releases = append(releases, releaseInName(spelling))
		}
	}
	if releases == nil {
		return nil
	}
	own := ReleaseOf(ctx, plain)
	return slices.DeleteFunc(releases, func(release int) bool { return own == 0 || release <= own })
}
