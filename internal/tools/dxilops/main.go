// Dxilops writes the table of DXIL operations from the data of a checkout of the DirectX Shader Compiler. That data is
// a Python module, so it needs python3, and it builds nothing.
//
//	dxilops CHECKOUT OUTPUT
package main

import (
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

//go:embed dump.py
var dumpScript string

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: dxilops CHECKOUT OUTPUT")
	}
	table, err := generate(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	err = os.WriteFile(os.Args[2], []byte(table), 0o644)
	if err != nil {
		log.Fatal(err)
	}
}

func generate(checkout string) (string, error) {
	folder := filepath.Join(checkout, "utils", "hct")
	source, err := os.ReadFile(filepath.Join(folder, "hctdb.py"))
	if err != nil {
		return "", err
	}
	python := exec.Command("python3", "-B", "-c", dumpScript)
	python.Dir, python.Stderr = folder, os.Stderr
	dump, err := python.Output()
	if err != nil {
		return "", fmt.Errorf("reading hctdb.py: %w", err)
	}
	var db database
	err = json.Unmarshal(dump, &db)
	if err != nil {
		return "", err
	}
	body, err := db.table()
	header := fmt.Sprintf(`{"source":"DirectXShaderCompiler utils/hct/hctdb.py","source_sha256":"%x",%s`, sha256.Sum256(source), seal(body))
	return header + "\n" + body, err
}

// seal ends the first line. It lets a test that has no checkout tell whether the lines after it were edited.
func seal(body string) string { return fmt.Sprintf(`"rest_sha256":"%x",`, sha256.Sum256([]byte(body))) }
