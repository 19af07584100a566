package ruletest

import (
	"os"
	"strings"
	"testing"
)

// EachParagraph serves to ask LLVM about the cases below a folder. Since LLVM stops at its first error, each paragraph
// with a marker comes in a module with only the paragraphs that have none, which also come once by themselves. A case
// whose "; llvm:" header says why LLVM cannot judge it is left out.
func EachParagraph(t *testing.T, dir string, judge func(t *testing.T, module, paragraph string)) {
	for _, c := range Load(t, dir) {
		if c.Header("llvm") != "" {
			continue
		}
		t.Run(c.Path, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(c.Path)
			if err != nil {
				t.Fatal(err)
			}
			var silent string
			var marked []string
			for paragraph := range strings.SplitSeq(string(text), "\n\n") {
				if strings.Contains(paragraph, "; want ") {
					marked = append(marked, paragraph)
				} else {
					silent += paragraph + "\n"
				}
			}
			for _, paragraph := range append(marked, "") {
				judge(t, silent+paragraph+"\n", paragraph)
			}
		})
	}
}
