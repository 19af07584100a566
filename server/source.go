package server

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/origin"
)

// maxInlinedCalls bounds the related locations of a finding, all of which are sent again at each keystroke.
const maxInlinedCalls = 8

// A sourceFinder looks for each file of a document's debug info once. It lasts for one answer.
type sourceFinder struct {
	document *document
	found    map[[2]string]uri.URI
}

func (d *document) sourceFinder() *sourceFinder { return &sourceFinder{d, map[[2]string]uri.URI{}} }

// locate takes a line and a column that count from 1. It is false if the file is not on this machine.
func (f *sourceFinder) locate(directory, file string, line, column int) (protocol.Location, bool) {
	name, known := f.found[[2]string{directory, file}]
	if !known {
		name = f.document.findSource(directory, file)
		f.found[[2]string{directory, file}] = name
	}
	at := protocol.Position{Line: fromOne(line), Character: fromOne(column)}
	return protocol.Location{URI: name, Range: protocol.Range{Start: at, End: at}}, name != ""
}

// fromOne keeps to the protocol's range for a number that the buffer gave.
func fromOne(number int) uint32 { return uint32(min(max(1, number), math.MaxInt32) - 1) }

// related lists the source line of what is at an offset, and the calls that it was inlined at. A line whose file is
// not found is still named, at the finding's own place.
func (f *sourceFinder) related(offset int, own protocol.Range) (list []protocol.DiagnosticRelatedInformation) {
	chain := origin.At(f.document.File(), offset)
	for i, place := range chain {
		if i >= maxInlinedCalls && i < len(chain)-1 { // the outermost call is the user's own
			continue
		}
		location, found := f.locate(place.Directory, place.File, place.Line, place.Column)
		if !found {
			location = protocol.Location{URI: f.document.uri, Range: own}
		}
		list = append(list, protocol.DiagnosticRelatedInformation{Location: location, Message: describeOrigin(place, i > 0)})
	}
	return list
}

func describeOrigin(place origin.Location, isCall bool) string {
	const longest = 200
	text := "compiled from "
	if isCall {
		text = "inlined at "
	}
	text += strings.TrimSuffix(fmt.Sprintf("%s:%d:%d", printable.Short(place.File, longest), place.Line, place.Column), ":0")
	if place.Function != "" {
		text += ", in " + printable.Short(place.Function, longest)
	}
	return text
}

// findSource looks where the debug info says, and then beside the document, in case it was compiled elsewhere.
func (d *document) findSource(directory, file string) uri.URI {
	if file == "" {
		return ""
	}
	candidates := []string{file, filepath.Join(directory, file)}
	if d.path != "" {
		beside := filepath.Dir(d.path)
		candidates = append(candidates, filepath.Join(beside, directory, file), filepath.Join(beside, file), filepath.Join(beside, filepath.Base(file)))
	}
	for _, path := range candidates {
		// A buffer must not make us open a network share.
		if !filepath.IsAbs(path) || len(filepath.VolumeName(path)) > len("C:") && filepath.VolumeName(path) != filepath.VolumeName(d.path) {
			continue
		}
		info, err := os.Stat(path)
		if err == nil && info.Mode().IsRegular() {
			return d.uriOf(path)
		}
	}
	return ""
}
