//go:build browser

package web

import "strings"

// truthfulness has the ways in which what is shown might not be what holds.
func truthfulness() []scenario {
	return []scenario{
		{"shows no refused value in a list", twoAway, revertsTheLists},
		{"drops a verdict with what it was for", twoAway, dropsAVerdict},
		{"tells a dead line from a bad link", twoAway, tellsADeadLine},
		{"names the cause of a bad board", twoAway, namesTheCause},
		{"names the notation, and one that fits", twoAway, hintsAtTheNotation},
		{"takes no count for moves that reach the goal", twoAway, offersNoNotationForACount},
		{"takes a long paste", twoAway, takesALongPaste},
	}
}

func revertsTheLists(p tab) {
	p.eval("line.dead = true")
	p.fill("#goal", "spiral")
	p.holds("#goal", "standard")
	p.fill("#size", "4x4")
	p.holds("#size", "3x3")
	p.click("#metric")
	p.has(`document.querySelector("#metric").checked`, "false")
}

func dropsAVerdict(p tab) {
	for _, change := range []func(){
		func() { p.click(tile(7)) },
		func() { p.fill("#answer", "RL") },
		func() { p.fill("#notation", "tile") },
		func() { p.click("#metric") },
		func() { p.click("#draw") },
	} {
		p.click("#check")
		p.has(`document.querySelectorAll("#grade-result strong").length`, "1")
		change()
		p.shows("#grade-result", "")
	}
}

func tellsADeadLine(p tab) {
	p.click(tile(7), "#draw")
	p.eval("line.dead = true")
	p.back()
	p.has(`/does not answer|solver stopped/.test(document.querySelector("#play-error").innerText)`, "true")
	p.shows("#notice, #board", "")
	p.eval("line.dead = false")
	p.click("#retry")
	p.shows("#played", "R")
	p.shows("#play-error, #retry", "")
}

func namesTheCause(p tab) {
	p.click(tile(7))
	p.fill("#board-text", "123456770")
	p.click("#set")
	p.shows("#setup-error", "7 is repeated")
	p.holds("#board-text", "123456770")
	p.shows("#played", "R")

	p.fill("#size", "2x3")
	p.click("#set")
	p.shows("#setup-error", "7 is repeated")
	p.fill("#board-text", "1 2 3 4 4 0")
	p.click("#set")
	p.has(`document.querySelector("#setup-error").innerText`, "Tile 4 is repeated; tile 5 is missing.")
	p.fill("#distance", "22")
	p.click("#draw")
	p.shows("#setup-error", "21")
}

func hintsAtTheNotation(p tab) {
	p.shows("#grade-for", "A move names where the blank goes.")
	for _, c := range []struct{ answer, meaning string }{{"LL", "where the tile goes"}, {"7 8", "the tile to slide"}, {"RR", "where the blank goes"}} {
		p.fill("#answer", c.answer)
		p.click("#check")
		p.shows("#grade-result", "if each move names "+c.meaning)
		p.click("#grade-result button")
		p.shows("#grade-result strong", "correct")
		p.shows("#grade-for", c.meaning)
	}
}

func offersNoNotationForACount(p tab) {
	for _, notation := range []string{"number", "blank"} {
		p.fill("#notation", notation)
		for _, answer := range []string{"2", "4", "7"} {
			p.fill("#answer", answer)
			p.click("#check")
			p.has(`document.querySelectorAll("#grade-result strong").length`, "1")
			p.shows("#grade-result p", "")
		}
	}
}

func takesALongPaste(p tab) {
	p.fill("#board-text", "1 2 3\n4 5 6\n7 0 8"+strings.Repeat(" ", 25_000))
	p.click("#set")
	p.shows("#headline", "1 move to go")
	p.fill("#board-text", strings.Repeat("x", 500_000))
	p.click("#set")
	p.shows("#setup-error", "is not a tile")
	p.fill("#answer", strings.Repeat("LR", 50_000)+"R")
	p.click("#check")
	p.shows("#grade-result", "suboptimal")
}
