package lookup_test

import (
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// The hundred boards of R. Korf, "Depth-first iterative-deepening" (1985), a hex digit a
// cell, with their published distances from the blank-first goal.
var korf = []struct {
	cells    uint64
	distance int
}{
	{0xedf7bc95602148a3, 57}, {0xd54a9c8e23710fb6, 55}, {0xe782dba49c50361f, 59}, {0x5ca7fbe0821d3496, 56}, {0x47eda39cb56f1280, 56},
	{0xe719c36f8b25a04d, 52}, {0x2bf5d467c8a193e0, 52}, {0xcbf380426d95e1a7, 50}, {0x3e9b5482dc67a1f0, 46}, {0xdb890f7a436e5c21, 59},
	{0x59de637ca840f2b1, 57}, {0xe19648c57230abdf, 45}, {0x3652a0fe14dc98b7, 46}, {0x7681b5ea349df20c, 59}, {0xdb4c189f65e273a0, 62},
	{0x1325a9f68edbc470, 42}, {0xfe04b16d758932ac, 66}, {0x60ec1f9ab472835d, 55}, {0x7b83e06f14d95c2a, 46}, {0x6cb3d79f2e8a4150, 52},
	{0xc8e6b47051af3d92, 54}, {0xe391f845b7ad02c6, 59}, {0xa93b0d2e56478f1c, 49}, {0x73ed41a85c9b2f60, 54}, {0xb42710af69e83d5c, 52},
	{0x573cfde80a96142b, 58}, {0xe18f26039cad475b, 53}, {0xde6c451093a2fb87, 52}, {0x9802f14e3a75bd6c, 54}, {0xcf261e485370ad9b, 47},
	{0xc8fd1054632b97ea, 50}, {0xea94d6582c7013bf, 59}, {0xe35fb6d90a2c4178, 60}, {0x6b78d2541a39e0cf, 52}, {0x16ce32f845d907ba, 55},
	{0xc60473f1d98b2e5a, 52}, {0x817cb0a59f6de234, 58}, {0x7f82d63cb04a951e, 53}, {0x904a1ef3c657bd82, 49}, {0xb51e4ca027d39f68, 54},
	{0x8da9b3f6012ec547, 54}, {0x45729ecd036b81fa, 42}, {0xbfed19a4362c7580, 64}, {0xc906835e24b7a1fd, 50}, {0x3e97cf041856ba2d, 51},
	{0x8461ec2fda95370b, 49}, {0x6a1ef835d02749bc, 47}, {0x8b4673a92cfd015e, 49}, {0xa024516cbd97f3e8, 59}, {0xc5db2a097843e6f1, 53},
	{0xa284f01ebd36975c, 56}, {0xa80c37621e4bfd95, 56}, {0xe9cdf48a02173b56, 64}, {0xcb08a2df547369e1, 56}, {0xd8e39107f54ac26b, 41},
	{0x3f25b647c910dea8, 55}, {0x5b694dc082fa173e, 50}, {0x50f8461eab397c2d, 51}, {0xfe67a10bc84925d3, 57}, {0xbed123c4f795a680, 66},
	{0x6d32b95a17ce840f, 45}, {0x46c0e29db83f7a15, 57}, {0x8a9be17fd40c6253, 56}, {0x52e07863bcdf4a91, 51}, {0x7832ac46bd5f019e, 47},
	{0xb6ec351f80ad9742, 61}, {0x7124836baf05ecd9, 50}, {0x731dca52806bef49, 51}, {0x605f1e492d8abc73, 53}, {0xf13c406528e9da7b, 52},
	{0x570bc19af62384de, 44}, {0xcfba45e0d7129836, 56}, {0x6ea5f8713420c9bd, 49}, {0xed4bf86907312ac5, 56}, {0xe40a651392dfc78b, 48},
	{0xfa8306951edb72c4, 57}, {0x0d24ce69f1a3b587, 54}, {0x3ed64f895ca0271b, 53}, {0x0197bd53ec4286af, 42}, {0xb0f8dc35a146e972, 57},
	{0xd09cb635f81a4e27, 53}, {0xea21d98b736cf540, 62}, {0xc39145a26bf0e7d8, 49}, {0xf8a70ce15963db42, 55}, {0x47da1296c8e530bf, 44},
	{0x605abc921743e8df, 45}, {0x95bad02186ec473f, 52}, {0xf2cbed9513870a64, 65}, {0xb174ad389e0f652c, 54}, {0x5471bcefad862093, 50},
	{0x9752efcab3618d04, 57}, {0x32790fc46b5e8da1, 57}, {0xd9e6c81234075abf, 46}, {0x57b80e9dac3f6142, 53}, {0x436d7f90a58b2c1e, 50},
	{0x17fe2649cbd3085a, 49}, {0x9e578f12a4d6c0b3, 44}, {0x0b3c52198aef74d6, 54}, {0x7f40a925cbd613e8, 57}, {0xb4086a5dc7e3129f, 54},
}

func korfBoard(i int) board.Board {
	tiles := make([]int, 16)
	for cell := range tiles {
		tiles[cell] = int(korf[i].cells >> (60 - 4*cell) & 15)
	}
	return must(board.New(must(board.NewSize(4, 4)), tiles...))
}

// solveKorf checks so many of the boards, and returns the sum of their distances.
func solveKorf(t testing.TB, solver *lookup.Solver, count int) (sum int) {
	for i, want := range korf[:count] {
		answer := must(solver.Solve(t.Context(), korfBoard(i)))
		if play(korfBoard(i), answer.Moves) != solver.Goal() || answer.Length != want.distance || !answer.Optimal() {
			t.Errorf("board %d: %+v, want %d moves", i+1, answer, want.distance)
		}
		sum += len(answer.Moves)
	}
	return sum
}
