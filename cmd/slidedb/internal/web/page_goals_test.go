//go:build browser

package web

import (
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// goals has the ways in which the fields and the game might disagree on the goal.
func goals() []scenario {
	return []scenario{
		{"uses the own goal of the game that Back returns to", twoAway, followsAnOwnGoal},
		{"lists and uses only the goal of the game", twoAway, usesOnlyTheListedGoal},
		{"takes a goal of another size", twoAway, takesAGoalOfAnotherSize},
		{"follows Back in a box that has the focus", twoAway, followsInAFocusedBox},
	}
}

const linkedGoal = `new URLSearchParams(location.search).get("goal")`

func followsAnOwnGoal(p tab) {
	const first = "1 2 3/4 0 5/7 8 6"
	p.typeGoal("123405786")
	p.typeGoal("123456708")
	p.shows("#headline", "1 move to go")
	p.back()
	p.holds("#goal", "own")
	p.holds("#own-goal", first)
	for _, button := range []string{"#draw", "#draw-unsolvable", "#set", "#histogram button:nth-child(4)"} {
		p.click(button)
		p.has(linkedGoal, first)
	}
}

func usesOnlyTheListedGoal(p tab) {
	for goal, fault := range map[string]string{" ": "Type a goal", "123456770": "7 is repeated"} {
		p.typeGoal(goal)
		p.shows("#goal-error", fault)
		p.holds("#goal", "standard")
		p.click("#keep-goal")
	}

	p.fill("#goal", "")
	p.shows("#goal-error", "")
	p.fill("#own-goal", "123456708")
	p.holds("#goal", "standard")
	p.press(kb.Escape)
	p.click("#draw")
	p.has(linkedGoal, "standard")
	p.do(chromedp.Reload())
	p.holds("#own-goal", "123456708") // kept, though not used
	p.click("#set")
	p.has(linkedGoal, "standard")
}

func takesAGoalOfAnotherSize(p tab) {
	p.fill("#distance", "7")
	p.typeGoal("1 0 3/4 2 5")
	p.shows("#notice", "Your goal is 2x3")
	p.holds("#size", "2x3")
	p.fill("#size", "2x4")
	p.shows("#notice", "Your goal does not fit 2x4")
	p.holds("#goal", "standard")
	p.back()
	p.click("#draw")
	p.shows("#headline", "7 moves to go")
	p.has(linkedGoal, "1 0 3/4 2 5")
}

func followsInAFocusedBox(p tab) {
	p.click("#draw")
	p.do(chromedp.Focus(chromedp.CSS("#board-text")))
	p.back()
	p.holds("#board-text", "1 2 3\n4 5 6\n0 7 8")
	p.fill("#board-text", "")
	p.click("#set")
	p.shows("#setup-error", "missing")
}
