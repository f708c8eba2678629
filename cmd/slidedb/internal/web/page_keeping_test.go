//go:build browser

package web

import (
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// keepingWork has the ways in which what was typed or played might be lost.
func keepingWork() []scenario {
	return []scenario{
		{"keeps the moves over Reload and Back", twoAway, keepsTheMoves},
		{"keeps what is being typed", fiveAway, keepsDrafts},
		{"keeps the score and the record of help", twoAway, keepsTheScore},
	}
}

func honestPlay() []scenario {
	return []scenario{
		{"hides distances by a link", twoAway + "&distances=off", hidesDistances},
		{"keeps the view over Reload and Back", twoAway, keepsTheView},
		{"counts a look at the solution as help", twoAway + "&distances=off", countsALook},
		{"counts one hint once", twoAway + "&distances=off", countsAHintOnce},
	}
}

func keepsTheMoves(p tab) {
	p.click(tile(4), tile(4))
	p.do(chromedp.Reload())
	p.shows("#played", "U D")
	p.click("#draw")
	p.back()
	p.shows("#played", "U D")
	p.click("#restart")
	p.shows("#played", "")
	p.back()
	p.click(tile(8))
	p.shows("#headline", "Solved in 4 moves")
	p.shows("#subline", "The optimum is 2.")
	p.shows("#wasted", "Move 1")
}

func keepsDrafts(p tab) {
	drafts := map[string]string{"#board-text": "8 6 7", "#own-goal": "1 2", "#distance": "12", "#answer": "UU"}
	for field, text := range drafts {
		p.fill(field, text)
	}
	for _, act := range []func(){
		func() { p.click(tile(6), "#undo", "#step", "#auto"); p.shows("#headline", "Solved") },
		func() { p.click("#histogram button:nth-child(4)"); p.shows("#headline", "3 moves to go") },
		func() { p.fill("#size", "2x2") },
		p.back,
		func() { p.do(chromedp.Reload()) },
	} {
		act()
		for field, text := range drafts {
			p.holds(field, text)
		}
	}
}

func keepsTheScore(p tab) {
	p.click("#hint", "#step", "#undo", tile(8))
	const score = "That is the optimum. You saw a solution, had help with 1 move, and took back 1 move."
	p.shows("#subline", score)
	p.press(kb.ArrowUp)
	p.click(tile(8))
	p.do(chromedp.Reload())
	p.shows("#headline", "Solved in 2 moves")
	p.shows("#subline", score)
}

func hidesDistances(p tab) {
	p.click(tile(4))
	p.shows("#headline", "Your move")
	p.shows(".closer, .further, .tile small, #optimal, #wasted", "")
	p.has(`document.querySelectorAll(".here").length`, "0")
	p.has(`/to go|True distance|At distance/.test(document.body.innerText + [...document.querySelectorAll(".tile")].map(e => e.ariaLabel))`, "false")
	p.fill("#answer", "UDRR")
	p.click("#check")
	p.has(`document.querySelector("#grade-result").innerText`, "suboptimal: the goal can be reached in fewer moves")
	p.click(tile(4), tile(7), tile(8))
	p.shows("#wasted", "Move 1 (tile 4 down) was the first wasted.")

	p.do(chromedp.Navigate(p.url + "?distances=no"))
	p.holds("#distance", "")
	p.fill("#size", "2x3")
	p.holds("#distance", "")
	p.fill("#distance", "20")
	p.click("#draw")
	const mask = `getComputedStyle(document.querySelector("#distance")).webkitTextSecurity`
	p.has(mask, "disc")
	p.click("#show")
	p.has(mask, "none")
}

func countsALook(p tab) {
	p.click(tile(8))
	p.has(`document.querySelector("#subline").innerText`, "That is the optimum.")
	p.click("#restart", "#show", "#show")
	p.shows("#assistance", "You saw a solution")
	p.do(chromedp.Reload())
	p.click(tile(8))
	p.shows("#subline", "You saw a solution")
	p.has("location.hash", "#moves=R2&undone=2&seen=1")
	p.click("#draw")
	p.shows("#assistance", "")
}

func countsAHintOnce(p tab) {
	p.click("#hint")
	p.do(chromedp.Reload())
	p.shows(".hinted", "7")
	p.click("#hint", "#step")
	p.shows("#played", "R")
	p.do(chromedp.Reload())
	p.click("#undo", "#hint")
	p.shows(".hinted", "7")
	p.shows("#assistance", "You had help with 1 move and took back 1 move.")
}

func keepsTheView(p tab) {
	p.click("#draw", "#show")
	p.fill("#notation", "number")
	for _, act := range []func(){func() { p.do(chromedp.Reload()) }, p.back} {
		act()
		p.shows("#headline", "Your move")
		p.holds("#notation", "number")
		p.has(`location.search.endsWith("&notation=number&distances=off")`, "true")
	}
}
