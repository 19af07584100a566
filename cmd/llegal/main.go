// Command llegal checks and fixes LLVM IR for DXIL and SPIR-V, and serves the same engine to editors.
package main

import "github.com/llegal/llegal/analysis/checker"

func main() { checker.Main() }
