//go:build !unix

package main

import "os"

// peakMegabytes is not measured here, and its ratios print as "-".
func peakMegabytes(*os.ProcessState) float64 { return 0 }
