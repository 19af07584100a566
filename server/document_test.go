package server

import (
	"testing"

	"github.com/llegal/llegal/internal/engine"
)

func TestTheWarmUpGivesWayToTheQueue(t *testing.T) {
	d := &document{server: &server{}, wake: make(chan struct{}, 1)}
	d.Document = engine.Open("define void @f(ptr %p) {\n  ret void\n}\n", engine.Config{})
	d.enqueue(func() {})
	if d.warmUp(); d.warm {
		t.Error("it went on while a job was waiting")
	}
	<-d.wake
	if d.warmUp(); !d.warm {
		t.Error("it did not finish in a pause")
	}
}
