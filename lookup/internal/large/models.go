package large

import (
	_ "embed"
	"sync"
)

// The files hold a model's weights in order, as little-endian int16. Narrow boards have
// one model for both metrics.
var (
	//go:embed models/square.bin
	squareFile string
	//go:embed models/narrow.bin
	narrowFile string
	//go:embed models/square-slides.bin
	squareSlidesFile string

	squareModel       = storedModel{file: &squareFile}
	narrowModel       = storedModel{file: &narrowFile}
	squareSlidesModel = storedModel{file: &squareSlidesFile}
)

// A storedModel is made into tables at its first use, in a few milliseconds.
type storedModel struct {
	file *string
	once sync.Once
	made *tables
}

func (s *storedModel) tables() *tables {
	s.once.Do(func() {
		var weights model
		for term := range weights {
			weights[term] = int16((*s.file)[2*term]) | int16((*s.file)[2*term+1])<<8
		}
		s.made = newTables(&weights)
	})
	return s.made
}
