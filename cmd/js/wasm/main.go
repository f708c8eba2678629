//go:build js && wasm

// Command wasm is the handlers as a WebAssembly program, which the JavaScript package runs in a
// worker. It defines the JavaScript function slidedbCall(operation, values).
package main

import (
	"context"
	"syscall/js"

	"github.com/slidedb/slidedb/cmd/internal/api"
	"github.com/slidedb/slidedb/lookup"
)

func main() {
	// It has no time limit: nothing interrupts a search on the one thread, so the caller ends the worker.
	answers, err := api.Open(api.Options{Tables: lookup.SolverOptions{Frugal: true}})
	if err != nil {
		panic(err) // it opens no file
	}
	js.Global().Set("slidedbCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply, err := call(answers, args[0].String(), args[1].String())
		if err != nil {
			failure := api.ErrorOf(err)
			return map[string]any{"kind": string(failure.Kind), "message": failure.Message}
		}
		return map[string]any{"reply": string(reply)}
	}))
	select {}
}

func call(answers *api.API, operation, object string) ([]byte, error) {
	values, err := api.DecodeValues([]byte(object))
	if err != nil {
		return nil, err
	}
	return answers.Call(context.Background(), operation, values)
}
