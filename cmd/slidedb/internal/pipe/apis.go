package pipe

import (
	"os"
	"sync"

	"github.com/slidedb/slidedb/cmd/internal/api"
	"github.com/slidedb/slidedb/lookup"
)

// apis keeps an API open for each table file that a call has named, and one for the calls that name none.
type apis struct {
	options lookup.SolverOptions

	mutex  sync.Mutex
	opened map[tableFile]*api.API
}

// A tableFile is one version of a file, so that a table that is generated again is opened again.
type tableFile struct {
	path           string
	size, modified int64
}

func newAPIs(options lookup.SolverOptions) *apis {
	return &apis{options: options, opened: map[tableFile]*api.API{}}
}

// open returns the API of a table file, or of none if path is "".
func (a *apis) open(path string) (*api.API, error) {
	var file tableFile
	if path != "" {
		info, err := os.Stat(path)
		if err != nil {
			return nil, badTableFile(err)
		}
		file = tableFile{path, info.Size(), info.ModTime().UnixNano()}
	}

	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.opened[file] == nil {
		opened, err := api.Open(api.Options{DB: path, Tables: a.options})
		if err != nil {
			return nil, badTableFile(err)
		}
		a.opened[file] = opened
	}
	return a.opened[file], nil
}

// badTableFile blames the caller, who chose the file.
func badTableFile(cause error) error {
	return &api.Error{Kind: api.BadInput, Message: "The table file cannot be used: " + cause.Error() + "."}
}

func (a *apis) close() {
	for _, opened := range a.opened {
		opened.Close()
	}
}
