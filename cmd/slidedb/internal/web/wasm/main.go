//go:build js && wasm

// Command wasm is the API as a WebAssembly program, which the static site runs in a worker.
// It defines the JavaScript function answer(path, query, body).
package main

import (
	"context"
	"math"
	"syscall/js"

	"github.com/slidedb/slidedb/cmd/internal/api"
)

func main() {
	// Nothing interrupts a search on the one thread, so the page keeps the time, and ends the worker.
	answers, err := api.Open(api.Options{Timeout: math.MaxInt64})
	if err != nil {
		panic(err) // it opens no file
	}
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply := answers.Answer(context.Background(), api.Request{Path: args[0].String(), Query: args[1].String(), Body: []byte(args[2].String())})
		return map[string]any{"status": reply.Status, "body": string(reply.Body)}
	}))
	select {}
}
