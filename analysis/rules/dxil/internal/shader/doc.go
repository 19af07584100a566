// Package shader holds what the rules of both dialects ask about a shader: its entries, its resources, and the words
// for its instructions.
package shader
