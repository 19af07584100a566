package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// buildArchive packs the program and its licences into a folder of the archive's name, and returns that file's name.
func (r *release) buildArchive(p platform) (string, error) {
	stage, err := os.MkdirTemp("", "llegal-release")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(stage) }() // only scratch
	name := fmt.Sprintf("llegal-%s-%s-%s", r.version, p.os, p.arch)
	if err := r.compile(p, filepath.Join(stage, name)); err != nil {
		return "", err
	} else if err := r.writeLicences(p, filepath.Join(stage, name), false); err != nil {
		return "", err
	}
	var packed bytes.Buffer
	if p.os == "windows" {
		archive := zip.NewWriter(&packed)
		name, err = name+".zip", errors.Join(archive.AddFS(os.DirFS(stage)), archive.Close())
	} else {
		compressed := gzip.NewWriter(&packed)
		archive := tar.NewWriter(compressed)
		name, err = name+".tar.gz", errors.Join(archive.AddFS(os.DirFS(stage)), archive.Close(), compressed.Close())
	}
	if err != nil {
		return "", err
	}
	return name, os.WriteFile(filepath.Join(r.out, name), packed.Bytes(), 0o644)
}
