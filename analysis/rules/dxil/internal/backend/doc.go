// Package backend holds the rules for the input of LLVM's DirectX back end.
package backend
