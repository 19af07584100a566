package checker_test

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

var timesOne = &analysis.Analyzer{
	ID:       "acme/times-one",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "An integer that is multiplied by one.",
		Fix:     "Uses the integer itself.",
		Example: "define i32 @f(i32 %x) {\n  %y = mul i32 %x, 1\n  ret i32 %y\n}\n",
	},
	Function: func(pass *analysis.Pass, f *ir.Function) {
		for in := range pass.Instrs(f, ir.Mul) {
			if factor, ok := in.Operand(1).Int(); ok && factor == 1 {
				pass.Report(in.Span(), "%s is multiplied by one", in.Operand(0)).
					Fix("Drop the multiplication", func(e *fixes.Editor) { e.ReplaceInstr(in, fixes.Of(in.Operand(0))) })
			}
		}
	},
}

// A program's main would be checker.Main(timesOne). This is the same rule, run and applied by hand.
func Example() {
	file := ir.Parse(ir.NewText(timesOne.Doc.Example), nil)
	module := file.Modules()[0]
	found, _ := analysis.NewCache([]*analysis.Analyzer{timesOne}, target.Parse("spirv64")).Run(module)
	batch := fixes.NewBatch(file, module)
	for _, d := range found {
		fmt.Println(d.Message)
		if _, err := batch.Add(d.Fixes[0]); err != nil {
			panic(err)
		}
	}
	edits, err := batch.Edits()
	if err != nil {
		panic(err)
	}
	fmt.Print(file.Text().Apply(edits...))
	// Output:
	// %x is multiplied by one
	// define i32 @f(i32 %x) {
	//   ret i32 %x
	// }
}
