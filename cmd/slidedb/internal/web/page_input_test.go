//go:build browser

package web

import (
	"fmt"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func inputAndLayout() []scenario {
	return []scenario{
		{"plays by tap and swipe", "?board=123456780", playsByTouch},
		{"takes a double tap as one move", fiveAway, takesADoubleTapOnce},
		{"leaves a board that is out of sight alone", fiveAway, leavesAnUnseenBoard},
		{"gives up a request that hangs", fiveAway, timesOut},
		{"reaches the histogram by keyboard", twoAway, reachesTheBars},
		{"fits every window", twoAway, fitsEveryWindow},
	}
}

func playsByTouch(p tab) {
	p.do(chromedp.EmulateViewport(320, 640, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Tap(chromedp.CSS(tile(8))))
	p.shows("#played", "L")
	p.swipe(tile(2), 0, 60) // a column, from its far end
	p.shows("#played", "L U U")
	p.swipe(tile(7), -60, 0) // anywhere else, the nearest tile
	p.shows("#played", "L U U R")
	p.swipe(tile(7), -60, 0) // which none can
	p.has("location.hash + scrollY", "#moves=LU2R0")
	p.click("#goal-button")
	x, y := p.centre(tile(1))
	p.do(chromedp.TapXY(x, y-30)) // above the enlarged goal, which it only closes
	p.shows("#goal-zoom", "")
	p.has("location.hash", "#moves=LU2R")
}

func takesADoubleTapOnce(p tab) {
	x, y := p.centre(tile(6))
	p.hold("play")
	p.do(chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y))
	p.press(kb.ArrowUp) // though every key counts
	p.release()
	p.has("location.hash", "#moves=UU")
}

func leavesAnUnseenBoard(p tab) {
	p.do(chromedp.EmulateViewport(400, 700), chromedp.Focus(chromedp.CSS("#check")))
	p.press(kb.ArrowUp)
	p.shows("#played-title", "none yet")
	p.eval("scrollTo(0, 0)")
	p.click("#goal-button")
	p.press(kb.ArrowLeft + kb.Escape + kb.ArrowUp)
	p.has("location.hash", "#moves=U")
}

func timesOut(p tab) {
	p.hold("play")
	p.press(kb.ArrowUp + kb.ArrowLeft)
	p.eval("line.expire()")
	p.settle()
	p.shows("#play-error", "No answer came in 15 seconds.")
	p.shows("#played-title", "none yet") // the second key was meant for another board
	p.click(tile(6))
	p.shows("#headline", "4 moves to go")
	p.shows("#play-error", "")
}

func reachesTheBars(p tab) {
	p.do(chromedp.Focus(chromedp.CSS("#metric")))
	p.press(kb.Tab)
	p.has("document.activeElement.ariaLabel", "Draw a board at distance 24: 24,047 boards")
	p.press(kb.ArrowRight + kb.Enter)
	p.shows("#headline", "25 moves to go")
	p.press(kb.End + kb.ArrowLeft + kb.Enter)
	p.shows("#headline", "30 moves to go")
}

func fitsEveryWindow(p tab) {
	const hidden = `[...document.querySelectorAll(".tile, .buttons button, #show")].filter(e => {
		const r = e.getBoundingClientRect()
		return r.top < 0 || r.left < 0 || r.bottom > innerHeight || r.right > innerWidth || r.height < 12
	}).map(e => e.id || e.innerText)`
	p.hold("solve") // the layout needs no answers
	for size, windows := range map[string][][2]int64{
		"3x3":   {{320, 568}, {568, 320}, {844, 390}, {760, 560}, {1120, 700}, {1280, 500}, {1366, 625}},
		"10x2":  {{390, 844}, {844, 390}},
		"2x10":  {{320, 568}},
		"10x10": {{320, 568}, {568, 320}},
	} {
		p.fill("#size", size)
		p.has(`document.querySelector("main").ariaBusy`, "false")
		for _, window := range windows {
			p.do(chromedp.EmulateViewport(window[0], window[1]))
			note := fmt.Sprintf("/* %s in %v */", size, window)
			p.has("(scrollTo(0, 0), "+hidden+")"+note, "")
			p.has(`[document.documentElement.scrollWidth <= innerWidth, document.querySelector("#distance").offsetWidth >= 80]`+note, "true,true")
		}
	}
}
