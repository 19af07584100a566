package server

import (
	"encoding/hex"
	"encoding/json"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"go.lsp.dev/uri"
)

// The library rewrites each URI that it decodes into VS Code's spelling, and refuses some, while a client knows its
// document only by its own. So a URI passes the library shielded, and [asSent] gets it back.

const shield = "llegal:"

// uriMember cannot match inside a JSON string, where quotes are escaped.
var uriMember = regexp.MustCompile(`"uri"\s*:\s*("(?:[^"\\]|\\.)*")`)

func shieldURIs(frame []byte) []byte {
	return uriMember.ReplaceAllFunc(frame, func(member []byte) []byte {
		return []byte(`"uri":"` + shield + hex.EncodeToString(uriMember.FindSubmatch(member)[1]) + `"`)
	})
}

// asSent is the client's spelling of a URI in a message. It shares no memory with the message.
func asSent(shielded uri.URI) uri.URI {
	var name string
	literal, err := hex.DecodeString(strings.TrimPrefix(string(shielded), shield))
	if err != nil || json.Unmarshal(literal, &name) != nil {
		name = strings.Clone(string(shielded)) // the member's name was itself written with escapes
	}
	return uri.URI(name)
}

var drive = regexp.MustCompile(`^/[A-Za-z]:`)

// identity is the same for every spelling of a URI, because a client need not keep to one.
func identity(name uri.URI) string {
	scheme, rest, _ := strings.Cut(string(name), ":")
	if decoded, err := url.PathUnescape(rest); err == nil {
		rest = decoded
	}
	if !strings.EqualFold(scheme, "file") {
		return scheme + ":" + rest
	}
	if strings.HasPrefix(rest, "///") || strings.HasPrefix(rest, "//localhost/") {
		rest = strings.TrimPrefix(rest[len("//"):], "localhost")
	}
	return "file:" + drive.ReplaceAllStringFunc(rest, strings.ToLower)
}

// pathOf is the file that a URI names, or "".
func pathOf(name uri.URI) string {
	path, isFile := strings.CutPrefix(identity(name), "file:")
	if !isFile {
		return ""
	}
	if drive.MatchString(path) && filepath.VolumeName(path[1:]) != "" {
		path = path[1:]
	}
	return filepath.FromSlash(path)
}

// uriOf names a file, with the client's spelling of the document's folders if it lies in one of them.
func (d *document) uriOf(path string) uri.URI {
	base := url.PathEscape(filepath.Base(path))
	for folder := string(d.uri); strings.Contains(folder, "/"); {
		folder = folder[:strings.LastIndex(folder, "/")]
		if name := uri.URI(folder + "/" + base); filepath.Clean(pathOf(name)) == path {
			return name
		}
	}
	return uri.File(path)
}

func (d *document) baseName() string { return path.Base(identity(d.uri)) }
