package server

import "encoding/json"

// options are what a client says of itself in its initialization options. Unlike settings, they last for the session.
type options struct {
	// untrusted is true of a workspace for which no program may be started.
	untrusted bool
	// clientCommands is true of a client that carries out the commands of lenses and actions itself.
	clientCommands bool
	// rulePages, followed by a rule's id, is a URI that the client can open.
	rulePages string
}

var optionNames = []string{"trusted", "clientCommands", "rulePageUri"}

func optionsOf(raw []byte) options {
	var fields map[string]any
	_ = json.Unmarshal(raw, &fields) // what is no object has no options
	trusted, saysTrust := fields["trusted"]
	rulePages, _ := fields["rulePageUri"].(string)
	return options{untrusted: saysTrust && trusted != true, clientCommands: fields["clientCommands"] == true, rulePages: rulePages}
}
