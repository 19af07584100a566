// Package object describes a shader's variables, allocas and globals alike, and restates the GEPs that address them.
package object
