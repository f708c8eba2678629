package web

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPage(t *testing.T) {
	b := startBrowser(t)
	for _, c := range []struct {
		name, query string
		test        func(tab)
	}{
		{"opens with a random board", "/", opensWithARandomBoard},
		{"shows the truth about each move", "/?board=283164705&goal=spiral", showsTheTruth},
		{"plays by click and tells the first wasted move", "/?board=123456078", playsByClick},
		{"plays by keyboard", "/?board=123456078", playsByKeyboard},
		{"plays by touch at phone width", "/?board=123456708", playsByTouch},
		{"hints, steps and plays a solution", "/?board=283164705&goal=spiral", playsASolution},
		{"hides distances for honest play", "/?board=123456078", hidesDistances},
		{"sets up boards, goals and sizes", "/?board=123456078", setsUp},
		{"draws random boards", "/?board=123456078", drawsRandomBoards},
		{"explains an unsolvable board", "/?board=134802765", explainsUnsolvable},
		{"grades an answer", "/?board=123456078", gradesAnAnswer},
		{"refuses bad input and loses nothing", "/?board=123456078", refusesBadInput},
		{"survives a bad link", "/?board=%3Cimg%20src%3Dx%3E", survivesABadLink},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(b.open(t, c.query)) })
	}
}

func opensWithARandomBoard(p tab) {
	p.shows("#headline", "20 moves to go")
	p.has(`document.querySelectorAll(".tile").length`, "8")
	p.has(`new URLSearchParams(location.search).get("goal")`, "standard")
	p.has(`[...document.querySelectorAll("input, select, textarea")].filter(e => !e.labels.length && !e.ariaLabel).length`, "0")
}

func showsTheTruth(p tab) {
	p.shows("#headline", "5 moves to go")
	p.shows("#goal-caption", "spiral goal")
	p.shows(".tile.closer", "6 ✓ 4")
	p.shows(".tile.further", "5 ✗ 6 7 ✗ 6")
	p.has(`document.querySelector(".tile.closer").ariaLabel`, "Slide 6 down: closer, 4 moves to go")
	p.has(`document.querySelector("#histogram .here").title`, "32 boards at distance 5. Click to draw one.")
	p.shows("#solution", "U U L D R")
	p.fill("#notation", "tile")
	p.shows("#solution", "D D R U L")
	p.fill("#notation", "number")
	p.shows("#solution", "6 8 2 1 8")
}

func playsByClick(p tab) {
	p.click(tile(1)) // which cannot move
	p.shows("#headline", "2 moves to go")
	p.click(tile(7), tile(5))
	p.has("location.search", "?board=1+2+3/4+0+6/7+5+8&goal=standard")
	p.click(tile(5), tile(8))
	p.shows("#headline", "Solved in 4 moves")
	p.shows("#subline", "The optimum is 2. Move 2 (tile 5 down) was the first wasted.")
	p.click("#rewind")
	p.shows("#headline", "1 move to go")
	p.click("#undo", "#undo")
	p.shows("#headline", "2 moves to go")
}

func playsByKeyboard(p tab) {
	p.do(chromedp.KeyEvent(kb.ArrowLeft + kb.ArrowRight + kb.ArrowRight))
	p.shows("#subline", "That is the optimum.")
	p.fill("#notation", "tile")
	p.do(chromedp.KeyEvent(kb.ArrowRight))
	p.shows("#headline", "1 move to go")
	p.do(chromedp.Focus(chromedp.CSS("#board-text")), chromedp.KeyEvent(kb.ArrowLeft)) // the field's own key
	p.shows("#headline", "1 move to go")
	p.do(chromedp.Focus(chromedp.CSS("#board")), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	p.shows("#headline", "2 moves to go")
	p.has("document.activeElement.ariaLabel", "Slide 5 up: closer, 1 move to go")
}

func playsByTouch(p tab) {
	p.do(chromedp.EmulateViewport(320, 640, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Tap(chromedp.CSS(tile(8))))
	p.await(`document.querySelector("#headline").textContent === "Solved in 1 move"`)
	for _, size := range []string{"3x3", "2x5", "5x2"} {
		p.fill("#size", size)
		p.has("document.documentElement.scrollWidth", "320")
	}
}

func playsASolution(p tab) {
	p.click("#hint")
	p.shows("#subline", "Hint: slide 6 down.")
	p.shows(".hinted", "6")
	p.click("#step")
	p.shows("#headline", "4 moves to go")
	p.click("#auto")
	p.await(`document.querySelector("#headline").textContent === "Solved in 5 moves"`)
	p.shows("#subline", "That is the optimum. You had help with 5.")
	p.shows("#auto", "Play")
	p.click("#restart")
	p.shows("#headline", "5 moves to go")
}

func hidesDistances(p tab) {
	p.click("#show", tile(4))
	p.shows("#headline", "Your move")
	p.shows(".closer, .further, .tile small, #optimal, #wasted", "")
	p.has(`document.querySelectorAll(".here").length`, "0")
	p.has(`/to go|True distance|At distance/.test(document.body.innerText + [...document.querySelectorAll(".tile")].map(e => e.ariaLabel))`, "false")
	p.click(tile(4), tile(7), tile(8))
	p.shows("#wasted", "Move 1 (tile 4 down) was the first wasted.")
}

func setsUp(p tab) {
	p.fill("#board-text", "[[7, 2, 4],\n [5, None, 6],\n [8, 3, 1]]")
	p.click("#set")
	p.shows("#headline", "20 moves to go")
	p.fill("#goal", "blank-first")
	p.shows("#headline", "26 moves to go")
	p.eval("history.back()")
	p.await(`document.querySelector("#headline").textContent === "20 moves to go"`)

	p.fill("#board-text", "1 2 3 4 0 5")
	p.click("#set")
	p.shows("#setup-error", "size")
	p.fill("#size", "2x3")
	p.shows("#headline", "1 move to go")
	p.shows("#setup-error", "")

	p.fill("#goal", "")
	p.fill("#own-goal", "1 0 3/4 2 5")
	p.click("#set")
	p.has("location.search", "?board=1+2+3/4+0+5&goal=1+0+3/4+2+5")
	p.do(chromedp.Reload())
	p.shows("#solution", "U")
}

func drawsRandomBoards(p tab) {
	p.fill("#distance", "31")
	p.click("#draw")
	p.shows("#headline", "31 moves to go")
	p.shows("#solution-title", "One of 40 optimal solutions")
	p.click("#histogram div:nth-child(13)")
	p.shows("#headline", "12 moves to go")
	p.click("#draw-unsolvable")
	p.shows("#headline", "Unsolvable")
}

func explainsUnsolvable(p tab) {
	p.shows("#headline", "Unsolvable")
	p.shows("#parity", "9 (odd) here and 0 (even) in the goal")
	p.shows("#inversion-pairs", "3>2 4>2 8>2")
	p.click("#auto", "#hint", "#other-goals button")
	p.shows("#headline", "4 moves to go")
}

func gradesAnAnswer(p tab) {
	p.fill("#answer", "['Right', 'Right']")
	p.click("#check")
	p.shows("#grade-result", "correct")
	p.fill("#answer", "LL")
	p.click("#check")
	p.shows("#grade-result", "illegal-move: at step 1 the blank cannot go L")
}

func refusesBadInput(p tab) {
	p.click(tile(7))
	p.fill("#board-text", "123456770")
	p.click("#set")
	p.shows("#setup-error", "7")
	p.has(`document.querySelector("#board-text").value`, "123456770")
	p.shows("#played", "R")
	p.fill("#size", "3x4")
	p.shows("#setup-error", "--db")
	p.shows("#headline", "1 move to go")
}

func survivesABadLink(p tab) {
	p.shows("#play-error", `"<" is not a tile`)
	p.has(`document.querySelectorAll("main img").length`, "0")
	p.shows("#headline", "20 moves to go")
}
