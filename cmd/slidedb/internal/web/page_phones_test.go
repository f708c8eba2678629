//go:build browser

package web

import (
	"fmt"

	"github.com/chromedp/chromedp"
)

func phones() []scenario {
	return []scenario{
		{"shows what each tap led to", twoAway, showsEachOutcome},
		{"keeps the longest score clear of the rest", twoAway + "#moves=R2&help=1000&undone=1000", fitsTheScore},
		{"takes back one whole click", fiveAway, undoesAClick},
	}
}

func showsEachOutcome(p tab) {
	// tapAtTheFoot taps a control that the player has only just scrolled to.
	tapAtTheFoot := func(selector string) {
		p.eval(fmt.Sprintf(`document.querySelector(%q).scrollIntoView({block: "end"})`, selector))
		p.do(chromedp.TapXY(p.centre(selector)))
	}
	for _, window := range [][2]int64{{360, 640}, {568, 280}} {
		p.do(chromedp.EmulateViewport(window[0], window[1], chromedp.EmulateMobile, chromedp.EmulateTouch))
		tapAtTheFoot("#histogram button:nth-child(21)")
		p.shows("#headline", "20 moves to go")
		p.sees("#board")

		p.fill("#board-text", "123456770")
		for range 2 { // the same error again, too
			tapAtTheFoot("#set")
			p.sees("#setup-error")
		}
		tapAtTheFoot("#check")
		p.sees("#grade-result")

		p.eval("line.dead = true")
		tapAtTheFoot("#metric")
		p.sees("#play-error")
		p.eval("line.dead = false")
	}
}

func fitsTheScore(p tab) {
	const overlapped = `[...document.querySelectorAll("#board, .buttons")].filter(e => {
		const text = document.querySelector("#subline").getBoundingClientRect(), r = e.getBoundingClientRect()
		return text.bottom > r.top && text.right > r.left && text.left < r.right
	}).map(e => e.id || e.className)`
	p.shows("#subline", "took back 1,000 moves")
	for _, window := range [][2]int64{{568, 280}, {480, 320}, {320, 568}, {390, 844}, {760, 560}, {1120, 700}} {
		p.do(chromedp.EmulateViewport(window[0], window[1]))
		if got := p.eval(overlapped); got != "" {
			p.Errorf("in %v the score runs under %s", window, got)
		}
		p.sees(".buttons")
	}
}

func undoesAClick(p tab) {
	p.click(tile(7), tile(2))
	p.shows("#played", "L U U")
	p.do(chromedp.Reload())
	p.click("#undo")
	p.has("location.hash", "#moves=L&undone=2")

	p.click("#metric", tile(1), tile(2)) // two clicks, which count as one move
	p.shows("#played", "L U2")
	p.click("#undo")
	p.has("location.hash", "#moves=LU&undone=3")
}
