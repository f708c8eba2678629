package search

// Plainly makes a Searcher do without descendQuickly.
func (s *Searcher) Plainly() *Searcher {
	s.plain = true
	return s
}
