//go:build browser

package web

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A scenario is a test of the page, which must pass in both its forms.
type scenario struct {
	name, query string
	test        func(tab)
}

const (
	twoAway  = "?board=123456078"
	fiveAway = "?board=283164705&goal=spiral"

	// eightyMoves is one of the 17 hardest 4x4 boards, which on small tables take minutes.
	eightyMoves = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"
)

func TestPage(t *testing.T) {
	b := startBrowser(t)
	scenarios := slices.Concat(basics(), sizes(), goals(), plans(), multiTile(), keepingWork(), truthfulness(), honestPlay(), inputAndLayout(), phones())
	for _, form := range bothForms(t) {
		url, _ := form.start(t)
		for _, c := range scenarios {
			t.Run(form.name+"/"+c.name, func(t *testing.T) { c.test(b.open(t, url, c.query)) })
		}
	}
}

func basics() []scenario {
	return []scenario{
		{"opens with a random board", "", opensWithARandomBoard},
		{"shows the truth about each move", fiveAway, showsTheTruth},
		{"plays by click and tells the first wasted move", twoAway, playsByClick},
		{"plays by keyboard", twoAway, playsByKeyboard},
		{"hints, steps and plays a solution", fiveAway, playsASolution},
		{"sets up boards, goals and sizes", twoAway, setsUp},
		{"draws random boards", twoAway, drawsRandomBoards},
		{"explains an unsolvable board", "?board=134802765", explainsUnsolvable},
		{"grades an answer", twoAway, gradesAnAnswer},
		{"survives a bad link", "?board=%3Cimg%20src%3Dx%3E", survivesABadLink},
	}
}

func opensWithARandomBoard(p tab) {
	p.shows("#headline", "to go")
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
	p.has(`document.querySelector("#histogram .here").title`, "Draw a board at distance 5: 32 boards")
	p.shows("#solution", "U U L D R")
	p.fill("#notation", "tile")
	p.shows("#solution", "D D R U L")
	p.fill("#notation", "number")
	p.shows("#solution", "6 8 2 1 8")
	p.fill("#notation", "cell")
	p.shows("#solution", "2,2 1,2 1,1 2,1 2,2")
}

func playsByClick(p tab) {
	p.click(tile(2)) // which cannot move
	p.shows("#headline", "2 moves to go")
	p.click(tile(7), tile(5))
	p.has("location.search + location.hash", "?board=1+2+3/4+5+6/0+7+8&goal=standard#moves=RU")
	p.click(tile(5), tile(8))
	p.shows("#headline", "Solved in 4 moves")
	p.shows("#subline", "The optimum is 2.")
	p.shows("#wasted", "Move 2 (tile 5 down) was the first wasted.")
	p.click("#rewind")
	p.shows("#headline", "1 move to go")
	p.click("#undo", "#undo")
	p.shows("#headline", "2 moves to go")
}

func playsByKeyboard(p tab) {
	p.press(kb.ArrowLeft + kb.ArrowRight + kb.ArrowRight)
	p.shows("#subline", "That is the optimum.")
	p.click("#restart")
	p.fill("#notation", "tile")
	p.press(kb.ArrowLeft)
	p.shows("#headline", "1 move to go")
	p.do(chromedp.Focus(chromedp.CSS("#board-text")), chromedp.KeyEvent(kb.ArrowLeft)) // the field's own key
	p.shows("#headline", "1 move to go")
	p.do(chromedp.Focus(chromedp.CSS("#board")), chromedp.KeyEvent(kb.Tab+kb.Tab), chromedp.KeyEvent(kb.Enter))
	p.shows("#headline", "2 moves to go")
	p.has("document.activeElement.ariaLabel", "Slide 5 up: closer, 1 move to go")
}

func playsASolution(p tab) {
	p.click("#hint")
	p.shows("#subline", "Hint: slide 6 down.")
	p.shows(".hinted", "6")
	p.click("#step")
	p.shows("#headline", "4 moves to go")
	p.click("#auto")
	p.shows("#headline", "Solved in 5 moves")
	p.shows("#subline", "That is the optimum. You saw a solution and had help with 5 moves.")
	p.shows("#auto", "Play")
	p.click("#restart")
	p.shows("#headline", "5 moves to go")
}

func setsUp(p tab) {
	p.fill("#board-text", "[[7, 2, 4],\n [5, None, 6],\n [8, 3, 1]]")
	p.click("#set")
	p.shows("#headline", "20 moves to go")
	p.fill("#goal", "blank-first")
	p.shows("#headline", "26 moves to go")
	p.back()
	p.shows("#headline", "20 moves to go")

	p.fill("#board-text", "1 2 3 4 0 5")
	p.click("#set")
	p.shows("#setup-error", "6 cells could be 2x3 or 3x2")
	p.fill("#size", "2x3")
	p.shows("#headline", "1 move to go")
	p.shows("#setup-error", "")

	p.typeGoal("1 0 3/4 2 5")
	p.has("location.search", "?board=1+2+3/4+0+5&goal=1+0+3/4+2+5")
	p.do(chromedp.Reload())
	p.shows("#solution", "U")
}

func drawsRandomBoards(p tab) {
	p.fill("#distance", "31")
	p.click("#draw")
	p.shows("#headline", "31 moves to go")
	p.shows("#solution-title", "One of 40 optimal solutions")
	p.click("#histogram button:nth-child(13)")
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
	p.fill("#answer", "R")
	p.click("#check")
	p.shows("#grade-result", "That board is 1 move from the goal.")

	p.fill("#answer", "W E E")
	p.click("#grade-options summary", "[name=illegal_moves]", "[name=allow_suboptimal]")
	p.fill("[name=move_words]", "N,S,W,E")
	p.click("#check")
	p.shows("#grade-result.passed", "suboptimal")
	p.click("[name=allow_suboptimal]")
	p.shows("#grade-result", "")
}

func survivesABadLink(p tab) {
	p.shows("#notice", `"<img" is not a tile`)
	p.has(`document.querySelectorAll("main img").length`, "0")
	p.shows("#headline", "to go")
	p.do(chromedp.Navigate(p.url + twoAway + "#moves=RRR"))
	p.shows("#notice", "move 3, R, leaves the board")
	p.shows("#headline", "2 moves to go")
}
