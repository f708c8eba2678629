package lookup

// Hooks for tests of a Table that go round the Solver.
var (
	NewIn         = newSmall
	BuildIn       = build
	GenerateIn    = generate
	TableOf       = newTable
	OptimalSlides = (*Table).optimalSlides
)
