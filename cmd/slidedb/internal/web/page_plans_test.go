//go:build browser

package web

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/chromedp/chromedp"
)

// plans has the ways in which a solution that is not proved might be lost, or never come.
func plans() []scenario {
	return []scenario{
		{"never raises the bound along the plan", twoAway, keepsThePlan},
		{"keeps a hint when a better plan comes", twoAway, keepsTheHint},
		{"answers the hardest 4x4 at once", twoAway, answersTheHardest},
	}
}

// reversed is a 7x7 board whose tiles stand in the reverse order.
func reversed() string {
	tiles := []string{"0"}
	for tile := 48; tile > 0; tile-- {
		tiles = append(tiles, strconv.Itoa(tile))
	}
	return strings.Join(tiles, " ")
}

// bound returns the number in the headline.
func (p tab) bound() int {
	p.Helper()
	var moves int
	if _, err := fmt.Sscanf(p.eval(`document.querySelector("#headline").innerText.replace(",", "")`), "At most %d", &moves); err != nil {
		p.Fatal(err)
	}
	return moves
}

// setUpQuickly sets up a board, and holds back every search but the quick one.
func (p tab) setUpQuickly(board string) {
	p.Helper()
	p.hold("give_up")
	p.fill("#board-text", board)
	p.click("#set")
	p.shows("#headline", "At most")
}

func (p tab) plan() []string {
	return strings.Fields(p.eval(`document.querySelector("#solution").innerText`))
}

func keepsThePlan(p tab) {
	p.setUpQuickly(reversed())
	p.hold("solve")
	want := p.bound()
	hasBound := func() {
		p.Helper()
		if got := p.bound(); got != want {
			p.Fatalf("the bound is %d, where %d was in hand", got, want)
		}
	}
	for run := 0; run < 2; want -= run { // until a click slides several tiles
		hasBound()
		p.fill("#notation", "blank")
		plan := p.plan()
		run = 1
		for plan[run] == plan[0] {
			run++
		}
		p.fill("#notation", "number")
		p.eval(fmt.Sprintf(`document.querySelector(".tile:nth-child(%s)").click()`, p.plan()[run-1]))
		p.has(`document.querySelector("main").ariaBusy`, "false")
	}
	hasBound()

	p.do(chromedp.Reload())
	p.shows("#headline", "At most")
	if got := p.bound(); got > want {
		p.Errorf("after Reload the bound is %d, where %d was in hand", got, want)
	}
}

func keepsTheHint(p tab) {
	p.setUpQuickly(reversed())
	quick := p.bound()
	p.click("#hint")
	p.shows("#subline", "Hint: slide")
	p.release()
	if better := p.bound(); better >= quick {
		p.Fatalf("the longer search gave %d moves after %d", better, quick)
	}
	p.fill("#notation", "number")
	p.shows(".hinted", p.plan()[0])
	p.click("#hint")
	p.shows("#assistance", "You had help with 1 move.")
}

func answersTheHardest(p tab) {
	p.setUpQuickly(eightyMoves)
	p.shows("#subline", "It takes at least")
	first := p.bound()
	p.click("#step")
	p.shows("#headline", fmt.Sprintf("At most %d moves", first-1))

	p.has("line.held.length > 0", "true")
	p.eval("line.expire()") // a search that runs out of time leaves what is known, and is no error
	p.settle()
	p.shows("#headline", fmt.Sprintf("At most %d moves", first-1))
	p.shows(".error", "")
}
