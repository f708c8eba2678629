// Package lookup solves sliding puzzles of any size: optimally up to 16 cells, on request up
// to 25, and otherwise with a short solution and a proved lower bound.
//
// [Solve] is all that a first program needs. A [Solver] adds other goals, multi-tile
// moves, samples and bounds, and picks a method of solving by the size.
//
// Up to 12 cells the method is a [Table] of every board, which gives a distance or best
// move in O(1) and an optimal solution in O(distance). A Table can also be had by itself:
// from [New] for up to 10 cells, and for 12 from a [Cache], from [Open] or from [Build].
//
// Only a Cache, [Generate] and the Save methods leave a file on disk. In WebAssembly there
// are no files, and tables are generated in memory.
//
// Everything here is safe for concurrent use.
package lookup
