package large

// solve changes the weights to fit the equations, by preconditioned conjugate
// gradients. The inertia holds each weight where it is.
func (f *fitter) solve(inertia float64) {
	const (
		decay         = 100 // draws the weights of rare terms towards 0
		gradientSteps = 40
	)
	var hold, diagonal, residual, direction, product vector
	for term := range terms {
		hold[term] = inertia
		if term >= tileTerms {
			hold[term], residual[term] = inertia+decay, -decay*f.weights[term]
		}
	}
	diagonal = hold
	for _, e := range f.equations {
		for i, term := range e.terms {
			diagonal[term] += float64(e.times[i] * e.times[i])
			residual[term] += float64(e.times[i]) * e.change
		}
	}
	before := 1.0
	for range gradientSteps {
		size, curvature := 0.0, 0.0
		for term, r := range &residual {
			size += r * r / diagonal[term]
		}
		for term := range terms {
			direction[term] = residual[term]/diagonal[term] + size/before*direction[term]
			product[term] = hold[term] * direction[term]
		}
		for _, e := range f.equations {
			sum := 0.0
			for i, term := range e.terms {
				sum += float64(e.times[i]) * direction[term]
			}
			for i, term := range e.terms {
				product[term] += float64(e.times[i]) * sum
			}
		}
		for term := range terms {
			curvature += direction[term] * product[term]
		}
		for term := range terms {
			f.weights[term] += size / curvature * direction[term]
			residual[term] -= size / curvature * product[term]
		}
		before = size
	}
}
