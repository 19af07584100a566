// Package suggest finds the name that a misspelt one was meant to be.
package suggest

import (
	"iter"

	"github.com/agnivade/levenshtein"
)

const longest = 256 // beyond this, a name was pasted and not typed, and the distance is slow to compute

// Nearest returns the first of the candidates closest to name, or "" if none is close enough to be a slip.
func Nearest(name string, candidates iter.Seq[string]) string {
	return within(name, candidates, min(len(name)/3+1, len(name)-1, 4))
}

// Keyword is stricter than Nearest, since most short words are two letters away from some keyword.
func Keyword(word string, candidates iter.Seq[string]) string {
	return within(word, candidates, min((len(word)+3)/5+len(word)/8, len(word)-1, 3))
}

// IsSlip reports whether typed is meant with one letter wrong, added or missing, or with two swapped.
func IsSlip(typed, meant string) bool {
	return within(typed, func(yield func(string) bool) { yield(meant) }, 1) != ""
}

// Closest returns the first of the candidates closest to name, however far it is.
func Closest(name string, candidates iter.Seq[string]) string {
	return within(name, candidates, longest)
}

func within(name string, candidates iter.Seq[string], limit int) (best string) {
	if len(name) > longest {
		return ""
	}
	for candidate := range candidates {
		if max(len(candidate)-len(name), len(name)-len(candidate)) > limit || candidate == name {
			continue
		}
		distance := levenshtein.ComputeDistance(name, candidate)
		if distance == 2 && swapsNeighbours(name, candidate) {
			distance = 1
		}
		if distance <= limit {
			best, limit = candidate, distance-1
		}
	}
	return best
}

// swapsNeighbours recognizes the commonest slip, which the edit distance counts as two.
func swapsNeighbours(a, b string) bool {
	for i := 0; i+1 < len(a) && len(a) == len(b); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
