package final

import (
	"fmt"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
)

const (
	signatureRows = 32
	rowWidth      = 4
	maxStreams    = 4
)

func placeFault(call dxilmodule.Call, element *dxilmodule.Element) string {
	_, row, column := call.Place()
	if n, literal := row.Uint(); literal && n >= uint64(element.Rows) {
		return fmt.Sprintf("%s names row %s of %s, which has %d", call.Operation.Name, row, semanticOf(element), element.Rows)
	} else if n, _ := column.Uint(); n > uint64(element.Columns) { // the validator lets one past the last pass
		return fmt.Sprintf("%s names column %s of %s, which has %d", call.Operation.Name, column, semanticOf(element), element.Columns)
	}
	return ""
}

// semanticOf names an element in a message.
func semanticOf(element *dxilmodule.Element) string {
	return printable.Short(element.String(), maxQuoted)
}
