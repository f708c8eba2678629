//go:build browser

package web

import "github.com/chromedp/chromedp"

const inSlides = "&metric=multi-tile"

func multiTile() []scenario {
	return []scenario{
		{"slides a row and switches the metric", twoAway, slidesARow},
		{"calls no part of a best slide wasted", twoAway + inSlides, sparesHalfASlide},
		{"plans to finish a half-made slide", "?board=028634175" + inSlides, finishesASlide},
		{"counts slides on large boards", "?board=1+2+3+4/5+6+7+8/9+10+11+12/0+13+14+15" + inSlides, countsSlidesAtEverySize},
	}
}

func slidesARow(p tab) {
	p.shows("#heuristics-note", "")
	p.click(tile(8))
	p.shows("#headline", "Solved in 2 moves")
	p.click("#metric")
	p.shows("#headline", "Solved in 1 move")
	p.shows("#played", "R2")
	p.click("#undo")
	p.shows(".tile.closer", "8 ✓ 0")
	p.shows("#histogram-note", "At distance 1: 4 of")
	p.shows("#heuristics-note", "may be above the true distance")
	p.do(chromedp.Reload())
	p.shows("#solution", "R2")
}

func sparesHalfASlide(p tab) {
	p.has(`document.querySelector("`+tile(7)+`").ariaLabel`, "Slide 7 left: part of a best slide, 1 move to go")
	p.click(tile(7))
	p.shows("#played", "R")
	p.shows("#wasted, #played .further", "")
	p.click(tile(5)) // now it cannot be finished
	p.shows("#wasted", "Move 1")
	p.click("#undo", tile(8))
	p.shows("#headline", "Solved in 1 move")
	p.shows("#subline", "That is the optimum.")
}

// After half of R2 here, the solver's own solution begins with D2, which would cost a move.
func finishesASlide(p tab) {
	p.shows("#headline", "14 moves to go")
	p.click(tile(2), "#step")
	p.shows("#played .closer", "R2")
	p.shows("#headline", "13 moves to go")
}

func countsSlidesAtEverySize(p tab) {
	p.shows("#headline", "1 move to go")
	p.shows(".tile.closer", "15 ✓ 0")
	p.fill("#board-text", "1 2 3 4/5 6 7 8/0 9 10 11")
	p.click("#set")
	p.shows(".tile.closer", "11 ✓ 0")
	p.fill("#size", "6x6")
	p.shows("#headline", "At most")
	p.shows("#notice, .error", "")
	p.has(`document.querySelector("#metric").checked`, "true")
	before := p.bound()
	p.hold("solve")
	p.click("#step")
	p.shows("#played-title", "1 move")
	if after := p.bound(); after != before-1 {
		p.Errorf("a slide of the plan took the bound from %d to %d", before, after)
	}
}
