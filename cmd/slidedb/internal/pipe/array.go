package pipe

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"math"

	"github.com/slidedb/slidedb/cmd/internal/api"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An array is boards as they cross the pipe: their tiles in reading order, in one byte each or,
// if that cannot hold them, in two.
type array struct {
	size board.Size
	data []byte
}

func tileBytes(size board.Size) int {
	if size.Cells() <= math.MaxUint8+1 {
		return 1
	}
	return 2
}

func (a array) boardBytes() int { return a.size.Cells() * tileBytes(a.size) }

func (a array) count() int { return len(a.data) / a.boardBytes() }

// at returns the board at an index. It uses tiles, which must have an item for each cell, as scratch.
func (a array) at(index int, tiles []int) (board.Board, error) {
	data := a.data[index*a.boardBytes():][:a.boardBytes()]
	if len(data) == len(tiles) {
		for cell, tile := range data {
			tiles[cell] = int(tile)
		}
	} else {
		for cell := range tiles {
			tiles[cell] = int(binary.LittleEndian.Uint16(data[2*cell:]))
		}
	}
	b, err := board.New(a.size, tiles...)
	if err != nil {
		return b, atIndex(index, err)
	}
	return b, nil
}

func atIndex(index int, err error) error {
	return fmt.Errorf("there is a problem with the board at index %d: %w", index, err)
}

func (a array) boards() ([]board.Board, error) {
	boards, tiles := make([]board.Board, a.count()), make([]int, a.size.Cells())
	for i := range boards {
		var err error
		boards[i], err = a.at(i, tiles)
		if err != nil {
			return nil, err
		}
	}
	return boards, nil
}

// boardsReply returns the reply that gives boards of a goal's size, with that size and the goal.
func boardsReply(goal board.Board, boards []board.Board) (header, data []byte, err error) {
	size := goal.Size()
	data = make([]byte, 0, len(boards)*array{size: size}.boardBytes())
	for _, b := range boards {
		for cell := range size.Cells() {
			data = append(data, byte(b.At(cell)))
			if tileBytes(size) == 2 {
				data = append(data, byte(b.At(cell)>>8))
			}
		}
	}
	header, err = json.Marshal(map[string][]int{"shape": {size.Rows(), size.Columns()}, "goal": goal.Tiles()})
	return header, data, err
}

// array returns the boards in a request's data, and their Solver. The value "shape" is that of
// one board: [cells] or [rows, columns].
func (r request) array() (array, *lookup.Solver, error) {
	var shape []int
	if err := json.Unmarshal([]byte(r.values.Get("shape")), &shape); err != nil {
		return array{}, nil, err
	}
	var size board.Size
	var err error
	switch len(shape) {
	case 1:
		size, err = r.flatSize(shape[0])
	case 2:
		size, err = board.NewSize(shape[0], shape[1])
	default:
		err = fmt.Errorf("a board cannot have the shape %v", shape)
	}
	if err != nil {
		return array{}, nil, err
	}
	solver, err := r.solverOf(size)
	return array{size, r.data}, solver, err
}

// flatSize returns the size of boards that show no rows: the one that the values imply, or else a square.
func (r request) flatSize(cells int) (board.Size, error) {
	solver, err := r.api.Solver(r.values)
	if err != nil {
		return board.Size{}, err
	}
	implied := solver.Goal().Size()
	side := int(math.Sqrt(float64(cells)))
	switch {
	case implied.Cells() == cells:
		return implied, nil
	case r.values.Has("size"):
		return board.Size{}, fmt.Errorf("the boards have %d cells, but the size given is %v", cells, implied)
	case side*side != cells:
		return board.Size{}, fmt.Errorf("boards of %d cells are not square: give the size, or an array of shape (n, rows, columns)", cells)
	}
	return board.NewSize(side, side)
}

// solverOf returns the Solver that the values choose for boards of a size.
func (r request) solverOf(size board.Size) (*lookup.Solver, error) {
	values := r.values
	if !values.Has("size") {
		values = maps.Clone(values)
		values["size"] = api.Value{Text: size.String()}
	}
	solver, err := r.api.Solver(values)
	if err == nil && solver.Goal().Size() != size {
		err = fmt.Errorf("the boards are %v, but the size given is %v", size, solver.Goal().Size())
	}
	return solver, err
}

// boards is array for an operation that needs every board at once.
func (r request) boards() ([]board.Board, *lookup.Solver, error) {
	packed, solver, err := r.array()
	if err != nil {
		return nil, nil, err
	}
	boards, err := packed.boards()
	return boards, solver, err
}
