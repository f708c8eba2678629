package validate_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// To the spiral goal this board has one optimal solution, UULDR, which slides 6, 8, 2, 1 and 8.
const fiveAway = "283164705"

var (
	spiral = tableOf("spiral")
	// $0 to $5 stand for the boards on the way, and @0 to @5 for them as grids.
	onTheWay = strings.NewReplacer(
		"$0", fiveAway, "$1", "283104765", "$2", "203184765", "$3", "023184765", "$4", "123084765", "$5", "123804765",
		"@0", "2 8 3\n1 6 4\n7 0 5", "@1", "2 8 3\n1 0 4\n7 6 5", "@2", "2 0 3\n1 8 4\n7 6 5", "@3", "0 2 3\n1 8 4\n7 6 5",
		"@4", "1 2 3\n0 8 4\n7 6 5", "@5", "1 2 3\n8 0 4\n7 6 5")
)

var rightPaths = []string{
	"Move up\nMove up\nMove left\nMove down\nMove right", "Step 1: Up\nStep 2: Up\nStep 3: Left\nStep 4: Down\nStep 5: Right",
	"- up\n- up\n- left\n- down\n- right", "• Up\n• Up\n• Left\n• Down\n• Right", "* U\r\n* U\r\n* L\r\n* D\r\n* R\r\n",
	"1. U 2. U 3. L 4. D 5. R", "1) up\n2) up\n3) left\n4) down\n5) right", "(1) U (2) U (3) L (4) D (5) R",
	"1: U, 2: U, 3: L, 4: D, 5: R", "1 - Up\n2 - Up\n3 - Left\n4 - Down\n5 - Right", "1 U\n2 U\n3 L\n4 D\n5 R", "0: U\n1: U\n2: L\n3: D\n4: R",
	"Move 1: U\nMove 2: U\nMove 3: L\nMove 4: D\nMove 5: R\nTotal moves: 5", "Move #1 - up\nMove #2 - up\nMove #3 - left\nMove #4 - down\nMove #5 - right",
	"| Step | Move |\n|---|---|\n| 1 | Up |\n| 2 | Up |\n| 3 | Left |\n| 4 | Down |\n| 5 | Right |",
	"1. **Move blank up**\n2. **Move blank up**\n3. **Move blank left**\n4. **Move blank down**\n5. **Move blank right**\n\nAnswer: UULDR",
	"up, up, left, down and right", "First go up, then up, then left, then down, and finally right.", "Move the blank up twice, then left, down and right.",
	"up x2, left, down, right", "Up 2 times, left, down, right", "U2 L D R", "U-U-L-D-R", "U|U|L|D|R", "U;U;L;D;R", "UpUpLeftDownRight",
	"MOVE_UP MOVE_UP MOVE_LEFT MOVE_DOWN MOVE_RIGHT", "[Move.UP, Move.UP, Move.LEFT, Move.DOWN, Move.RIGHT]", "('U', 'U', 'L', 'D', 'R')",
	"↑ ↑ ← ↓ →", "↑↑←↓→", "⬆️ ⬆️ ⬅️ ⬇️ ➡️", "Up → Up → Left → Down → Right", "Up (↑), Up (↑), Left (←), Down (↓), Right (→)",
	"Up (U), Up (U), Left (L), Down (D), Right (R)", "UULDR (up, up, left, down, right)",
	"[“up”, “up”, “left”, “down”, “right”]", "[‘U’, ‘U’, ‘L’, ‘D’, ‘R’]", "U\u00a0U\u00a0L\u00a0D\u00a0R", "\ufeffUULDR\u200b",
	"Solution: UULDR", "Solution:\nU\nU\nL\nD\nR", "The solution is UULDR.", "UULDR (5 moves)", "UULDR (five moves)", "UULDR (5)", "5\nUULDR", "5 UULDR", "UULDR 5", "5: UULDR", "5,UULDR",
	"Solution (5 moves): U U L D R", "A 5-move solution: UULDR", "Case 1: UULDR", "Case #12: 5 UULDR", "Puzzle 3: UULDR", "**Answer:** U U L D R", "### Final answer\n\n`UULDR`",
	"```\nUULDR\n```", "```python\n['up', 'up', 'left', 'down', 'right']\n```", "<answer>UULDR</answer>", `$\boxed{\text{UULDR}}$`, "[Moves]:\nUp, Up, Left, Down, Right",
	`{"moves": ["U", "U", "L", "D", "R"]}`, "{'solution': 'UULDR', 'length': 5, 'nodes': 12}", `{"solvable":true,"distance":5,"solution":"UULDR","error":null}`,
	"```json\n{\n  \"moves\": [\n    \"up\",\n    \"up\",\n    \"left\",\n    \"down\",\n    \"right\"\n  ],\n  \"numMoves\": 5\n}\n```",
	`[{"step": 1, "move": "U"}, {"step": 2, "move": "U"}, {"step": 3, "move": "L"}, {"step": 4, "move": "D"}, {"step": 5, "move": "R"}]`,
	`{"board":"2 8 3/1 6 4/7 0 5","goal":"1 2 3/8 0 4/7 6 5","solvable":true,"distance":5,"solution":"UULDR"}`,
	"path_to_goal: ['Up', 'Up', 'Left', 'Down', 'Right']\ncost_of_path: 5\nnodes_expanded: 10\nsearch_depth: 5\nmax_search_depth: 6\nrunning_time: 0.0018\nmax_ram_usage: 0.07",
	"Enter the puzzle (0 for the blank): UULDR", "Solving...\nSolution found!\nMoves: U U L D R\nNodes expanded: 1,204\nTime (s): 0.01",
	"Solved in 5 moves and 3 ms, with 17 nodes: UULDR", "moves=5 nodes=12 path=UULDR", "YES\n5\nUULDR", "Solvable: yes\nUULDR", "Start: $0\nGoal: $5\nMoves: UULDR", "$0\n$5\nUULDR",
	"Sure! Here's the optimal solution to this 8-puzzle:\n\nUULDR\n\nNo shorter solution exists. Let me know if you need more help!", "UULDR\nFinal state: $5",
	"Move tile 6 down, move tile 8 down, move tile 2 right, move tile 1 up, move tile 8 left", "Slide 6 down\nSlide 8 down\nSlide 2 right\nSlide 1 up\nSlide 8 left",
	"Move tile 6\nMove tile 8\nMove tile 2\nMove tile 1\nMove tile 8",
	"1. Move the blank up (swap with 6)\n2. Move the blank up (swap with 8)\n3. Move the blank left (swap with 2)\n4. Move the blank down (swap with 1)\n5. Move the blank right (swap with 8)",
	"Move upwards\nMove upward\nMove left\nMove downwards\nMove right", "Step 1/5: U\nStep 2/5: U\nStep 3/5: L\nStep 4 of 5: D\nStep 5 of 5: R",
	"Start -> Up -> Up -> Left -> Down -> Right -> Goal", "deque(['U', 'U', 'L', 'D', 'R'])", "UULDR\nNo errors.", "UULDR\nErrors: 0",
	"Solution found after expanding 57 nodes: UULDR", "Move the blank one step up\nMove the blank square up\nMove the space left\nMove down\nMove right",
	"Up\nUp\nLeft\nDown\nRight\nDone", "Up\nUp\nLeft\nDown\nRight\nThanks for playing",
	"[None, 'Up', 'Up', 'Left', 'Down', 'Right']", "['Start', 'Up', 'Up', 'Left', 'Down', 'Right']", "[<Move.UP: 0>, <Move.UP: 0>, <Move.LEFT: (0, -1)>, <Move.DOWN: 1>, <Move.RIGHT: 'r'>]",
	`{"moves": "U\nU\nL\nD\nR", "error": ""}`, "Game 1: UULDR", "Input 2: UULDR", "Please wait...\nSelect a heuristic (1 or 2): UULDR", "UULDR\nThe 1 ends at the top left.",
	"Depth 1\nDepth 3\nDepth 5\nUULDR", "Algorithm 1\n$0\n$1\n$2\n$3\n$4\n$5\nNodes left in queue: 4\nTry again?",
	`{"solution": "UULDR", "solutions": ["UULDR"]}`, "Found 1 solution.\nUULDR",
	`["2 8 3/1 0 4/7 6 5","2 0 3/1 8 4/7 6 5","0 2 3/1 8 4/7 6 5","1 2 3/0 8 4/7 6 5","1 2 3/8 0 4/7 6 5"]`,
	"[('U', '$1'), ('U', '$2'), ('L', '$3'), ('D', '$4'), ('R', '$5')]", "[['$0', None], ['$1', 'U'], ['$2', 'U'], ['$3', 'L'], ['$4', 'D'], ['$5', 'R']]",
	"State 1: Up\n@1\nState 2: Up\n@2\nState 3: Left\n@3\nState 4: Down\n@4\nState 5: Right\n@5",
	"[('U', '$1', 1), ('U', '$2', 2), ('L', '$3', 3), ('D', '$4', 4), ('R', '$5', 5)]",
	"[['Up', [@1]], ['Up', [@2]], ['Left', [@3]], ['Down', [@4]], ['Right', [@5]]]",
	"$0 → $1 → $2 → $3 → $4 → $5", "@0\n  ↓\n@1\n  ↓\n@2\n  ↓\n@3\n  ↓\n@4\n  ↓\n@5", "5\n$1\n$2\n$3\n$4\n$5",
	"@0\nUp\n@1\nUp\n@2\nLeft\n@3\nDown\n@4\nRight\n@5\nSolved in 5 moves.", "$0\n$1 (U)\n$2 (U)\n$3 (L)\n$4 (D)\n$5 (R)",
	"$0\nThe agent chose UP\n$1\nThe agent chose UP\n$2\nThe agent chose LEFT\n$3\nThe agent chose DOWN\n$4\nThe agent chose RIGHT\n$5",
	"Minimum number of moves = 5\n3\n@0\n\n3\n@1\n\n3\n@2\n\n3\n@3\n\n3\n@4\n\n3\n@5\n",
	"Moves: 0\n@0\nMoves: 1\n@1\nMoves: 2\n@2\nMoves: 3\n@3\nMoves: 4\n@4\nMoves: 5\n@5\nTotal moves: 5",
	"Step 1\n@0\nStep 2\n@1\nStep 3\n@2\nStep 4\n@3\nStep 5\n@4\nStep 6\n@5", "0\n@0\n1\n@1\n2\n@2\n3\n@3\n4\n@4\n5\n@5",
	"$0 cost: 4\n$1 cost: 4\n$2 cost: 3\n$3 cost: 2\n$4 cost: 1\n$5 cost: 0", "$0 g=0 h=5\n$1 g=1 h=4\n$2 g=2 h=3\n$3 g=3 h=2\n$4 g=4 h=1\n$5 g=5 h=0",
	"Nothing within limit 3, going deeper\n$0 is goal: false\n$1\n$2\n$3\n$4\n$5 is goal: true", "$0 blank at (2, 1)\n$1 blank at (1, 1)\n$2\n$3\n$4\n$5",

	// Banners, settings, statistics, costs, legends and prose.
	"UULDR\nCost: 9", "Cost: 3\nCost: 5\nUULDR", "UULDR\nNone", "UULDR\n17", "UULDR 17 0.02", "(['U', 'U', 'L', 'D', 'R'], 17)", "Goal: 123456780\nUULDR", "UULDR\nOops",
	"Move order: UDLR\nSolution: UULDR", "Legal moves: U, L, R\nUULDR", "U = up, D = down, L = left, R = right\nUULDR", "U: up\nD: down\nL: left\nR: right\nMoves: UULDR",
	"Successors: U D L R\nUULDR", "Mode: L\nPath: UULDR", "Scramble: LURDD\nSolution: UULDR", "Scramble:\nL\nU\nSolution:\nU\nU\nL\nD\nR", "Max depth: 31\nManhattan distance: 4\nMoves: UULDR",
	"Half of all boards are unsolvable.\nUULDR", "If the count is odd, the puzzle is unsolvable.\nUULDR", "Depth 1: no solution\nDepth 3: no solution\nSolution: UULDR",
	"No solution at depth 3\nUULDR", "Tile 8 needs 2 moves to reach its goal.\nUULDR", "Any board can be solved in 31 moves.\nUULDR", "Shuffled with 20 moves\nUULDR",
	"Right. Let me see.\nUULDR", "UULDR\nThis solution is right.", "Answer: UULDR\nThis answer is optimal.", "Solution: UULDR\nFirst move the blank up. Then it goes on as shown.",
	"[INFO] Solution: UULDR", "2024-03-01 12:00:01,120 INFO Solution: UULDR", "Time limit: 10 s\nSolution: UULDR (not too hard)", "Unsolvable: false\nUULDR", "UULDR in 5 moves",
	"Solution: UULDR Nodes expanded: 12", "Path: U -> U -> L -> D -> R, cost: 5", "array(['U', 'U', 'L', 'D', 'R'], dtype='<U1')", "Moves: ['U', 'U', 'L',\n 'D', 'R']",
	"Some([Up, Up, Left, Down, Right])", "List(Up, Up, Left, Down, Right)", "[Up Up Left Down Right]", "[Direction::Up, Direction::Up, Direction::Left, Direction::Down, Direction::Right]",
	"Enter the board: U\nU\nL\nD\nR", "UUL\nDR", "Action: Up\nReward: -1\nAction: Up\nReward: -1\nAction: Left\nReward: -1\nAction: Down\nReward: -1\nAction: Right\nReward: 9",
	"1. Up: the 6 drops\n2. Up: the 8 drops\n3. Left: the 2 goes right\n4. Down: the 1 rises\n5. Right: done\n6. Check the result",
	"- Move up\n  This frees the 6.\n- Move up\n- Move left\n- Move down\n- Move right", "**Step 1:**\nMove up\n@1\n**Step 2:**\nMove up\n@2\n**Step 3:**\nMove left\n@3\n**Step 4:**\nMove down\n@4\n**Step 5:**\nMove right\n@5",
	"After 1 move:\n@1\nAfter 2 moves:\n@2\nAfter 3 moves:\n@3\nAfter 4 moves:\n@4\nAfter 5 moves:\n@5", "Move 1\n@1\nMove 2\n@2\nMove 3\n@3\nMove 4\n@4\nMove 5\n@5",
	"Move: None\n@0\nMove: Up\n@1\nMove: Up\n@2\nMove: Left\n@3\nMove: Down\n@4\nMove: Right\n@5", "Board: $0\nSolution:\n$5\nMoves: UULDR",
	"Expanding $0\nExpanding $1\nExpanding 283164075\nExpanding $2\nExpanding 283164750\nMoves: UULDR",
	"Expanding $0\nExpanding $1\nExpanding 283164075\nExpanding $2\nFound it.\n$0\n$1\n$2\n$3\n$4\n$5",

	"No solution found with depth 3\nUULDR", "[1] U\n[2] U\n[3] L\n[4] D\n[5] R", "Moved up\nMoved up\nMoved left\nMoved down\nMoved right",
	"Move 0 up\nMove 0 up\nMove 0 left\nMove 0 down\nMove 0 right", "Swap blank with 6\nSwap blank with 8\nSwap blank with 2\nSwap blank with 1\nSwap blank with 8",

	"Move 1 Up\nMove 2 Up\nMove 3 Left\nMove 4 Down\nMove 5 Right", "Move 0 U\nMove 1 U\nMove 2 L\nMove 3 D\nMove 4 R", "1.Up\n2.Up\n3.Left\n4.Down\n5.Right",
	"Move #1 Up\n@1\nMove #2 Up\n@2\nMove #3 Left\n@3\nMove #4 Down\n@4\nMove #5 Right\n@5", "== Move 1 ==\nU\n== Move 2 ==\nU\n== Move 3 ==\nL\n== Move 4 ==\nD\n== Move 5 ==\nR",
	"1. Slide 6 down into the empty space\n2. Slide 8 down into the gap\n3. Slide 2 right\n4. Slide 1 up\n5. Slide 8 left into the blank.",
	"Move the zero up (x2), left, down, right", "5 moves (UULDR)", "Solved in 5 steps, UULDR", "It takes 5 moves. Up, up, left, down, right. That is all.",
	`{"moves": "UULDR", "unsolvable": false}`, "unsolvable=no path=UULDR",
	"Initial distance: 4\nUULDR", "🎉 Solution: UULDR ✔", "Final answer - UULDR", "The solution is UULDR, which takes 5 moves.",

	"Solution：U，U，L，D，R", `Some("UULDR")`, "Directions: up, down, left, right\nSolution: UULDR", "Actions: ['L', 'R', 'U', 'D']\nUULDR",
	"Depth 1: Left\nDepth 2: Up\nSolution: UULDR",

	"No solution in 3 moves\nUULDR", "No path of 4 moves\nUULDR", "Solve the puzzle in 31 moves\nUULDR", "Depth 3 failed\nUULDR", "UULDR\nDistance to goal: 0",
	"Number of tiles: 8\nUULDR", "Solution count: 1\nUULDR", "Board length: 3\nUULDR", "Start distance: 4\nUULDR",
	"Solution: UULDR [optimal]", "Path: UULDR [12 nodes, 0.1 s]", "UULDR [BFS]", "[BFS] UULDR", "BFS - UULDR", "A* => UULDR", "Result -> U U L D R",

	// Several paths of one verdict, and answers that overrule.
	"BFS: UULDR\nA*: UULDR", `{"bfs": "UULDR", "astar": "UULDR"}`, "U\nU\nL\nD\nR\n['U', 'U', 'L', 'D', 'R']", "BFS\nU\nU\nL\nD\nR\nA*\nU\nU\nL\nD\nR",
	"=== BFS ===\n1. U\n2. U\n3. L\n4. D\n5. R\n=== A* ===\n1. U\n2. U\n3. L\n4. D\n5. R", `{"solutions": ["UULDR", "UULDR"]}`, `[["U", "U", "L", "D", "R"], ["U", "U", "L", "D", "R"]]`,
	"BFS:\n$0\n$1\n$2\n$3\n$4\n$5\nA*:\n$0\n$1\n$2\n$3\n$4\n$5", "Up, up, left, down, left\nAnswer: UULDR", "First try: LUR (3 moves)\nFinal answer: UULDR",
	"<think>It is unsolvable. No. Moves: L</think>\n<answer>\nUULDR\n</answer>", "Moves: LL\nThe final answer is UULDR. I hope it is correct.", "Answer: LL\nWait.\nAnswer: UULDR",
	"Moves: UULDR\nAnswer: 5", `Moves: L\nSo we get \[ \boxed{\text{Up}, \text{Up}, \text{Left}, \text{Down}, \text{Right}} \]`, "Answer: It can be solved as follows.\nMoves: UULDR",
}

var rightCounts = []string{
	"Minimum number of moves = 5", "Solved in 5 moves.", "5 steps", "Five moves", "five", "Answer: 5", "The answer is **5**.", "Case 1: 5", "Case #7: 5", `{"distance": 5}`,
	"It takes 5 moves to solve the puzzle.", "Searching...\nPath length: 5\nStates explored: 40", `\boxed{5}`, "Depth: 5", "Solvable in 5 moves", "Total steps: 5",
	"You need 5 moves.", "The goal is 5 moves away.", "nmoves=5", "Goal reached after 5 moves", "5.0", "It takes 5 moves.\nAnswer: 5", "Optimal: 5",
	"A* found a solution in 5 moves", "The minimum number of moves required to reach the goal state is 5", "Number of moves:\n5", "Move count: 5", "Nodes: 1,024\nSolution depth was 5",
	"SUCCESS\nMoves: 5", "5 moves (U/D/L/R)", "Max depth reached: 6\nTimeout: 10s\nMoves: 5", "Step by step by step\nMoves: 5",
	"Solved in 5 moves, with 12 nodes", "Solution: found\nLength: 5", "DR\nFinal answer: 5", "Enter the board:\nSolved in 5 moves",
	"No. of moves: 5", "no_of_steps = 5", "Depth 3 failed\nSolved in 5 moves", "Cache file not found\nMoves: 5", "Failed: 0\nMoves: 5", "Distance to goal: 5", "Hello, you\nMoves: 5",
	"#### 5", "Mode: L\nMoves: 5", "6 8 2 1 8\nMoves: 5", "Successors: U D L R\nMoves: 5",
}

var rightlyUnsolvable = []string{
	"NO", "no.", "No Answer!", "No feasible path.", `{"solvable": false}`, "**Solvable:** No", "This puzzle is not solvable.", "UNSOLVABLE", "Unsolvable puzzle", "IMPOSSIBLE",
	"Not possible", "No solution exists.", "There is no solution for this board.", "The puzzle cannot be solved.", "It can’t be solved", "The goal state is unreachable.",
	"The goal is not reachable from the given initial state.", "It is impossible to reach the goal.", "No path found", "A solution does not exist.", "isSolvable: False", "solvable = 0",
	"unsolvable: true", "Case 3: unsolvable", "Moves: -1", "Result: no solution", "Error: the puzzle is unsolvable", "Sorry, this one is unsolvable :(",
	`{"solvable": false, "distance": null, "solution": null}`, `{"solvable": false, "moves": []}`, "Unsolvable (odd number of inversions)", "Inversions: 1\nUnsolvable",
	"The board has 1 inversion, which is odd, so it is unsolvable.", "If the count is even, a board is solvable. Here the parities do not match. Therefore, the puzzle is **unsolvable**.",
	"No sequence of moves can reach the goal.", "No solution found.\nNodes expanded: 181440", "Checking whether it is solvable...\nNot solvable", "non-solvable",
	"No solutions found", "No valid solution exists", "❌ Unsolvable", "Failure: no solution", "UNSOLVABLE: parity mismatch", "```\n-1\n```",
	"The puzzle you entered is unsolvable. Please try again.", "Oops! This puzzle is unsolvable.", "Unsolvable (wrong parity)", "The puzzle does not have a solution",
	"I'm afraid it has no solution", "After checking the inversions, the puzzle is unsolvable.",
	"Unsolvable: The number of inversions is 1 (odd) here and 0 (even) in the goal. No move turns odd into even.",
	"Unsolvable: The number of inversions plus the rows above the blank is 1 + 3 = 4 (even) here and 0 + 3 = 3 (odd) in the goal.",
	"Unsolvable after exploring 181440 states", "The puzzle is unsolvable after visiting all 181,440 nodes.",
	"This puzzle is unsolvable: two tiles are swapped.", "Unsolvable: tiles 1 and 2 are swapped.", "Invalid puzzle: not solvable", "I determined that the puzzle is unsolvable.",
	"None", "False", "The inputted board is not solvable (1 inversion)", "Given 8-puzzle isn't solvable", "Puzzle is NOT solvable. Exiting...", "Odd number of inversions, puzzle unsolvable",
	"Goal state cannot be reached from this initial state", "The given puzzle is impossible to solve", "No solution possible", "Unsolvable\nMoves: 0", "Enter the board: No solution",
	"Time limit: 10 s\nUnsolvable", "Moves: LL\nFinal answer: unsolvable", "This is an unsolvable puzzle!",
	"Solvable? No", "Is the puzzle solvable? false",
}

func TestOrdinaryWordingsAreRead(t *testing.T) {
	check := func(start string, answers []string, want validate.Verdict, isCount bool) {
		t.Helper()
		for _, answer := range answers {
			table := map[bool]string{true: "spiral", false: "standard"}[start == fiveAway]
			r := must(validate.Grader{}.Grade(t.Context(), tableOf(table), board.MustParse(start), onTheWay.Replace(answer)))
			if r.Verdict != want || r.IsCount() != isCount {
				t.Errorf("%q for %s: %s (%s), a count: %t", answer, start, r.Verdict, r.Detail, r.IsCount())
			}
		}
	}
	check(fiveAway, rightPaths, validate.Correct, false)
	check(fiveAway, rightCounts, validate.Correct, true)
	check("213456780", rightlyUnsolvable, validate.Correct, false)
	check("123456078", rightlyUnsolvable, validate.WrongSolvability, false)
	check("123456780", []string{"Solution: ", "Moves: []", `{"moves": ""}`, "Path: \nNodes: 1", "123456780"}, validate.Correct, false)
	check("123456780", []string{"Already solved!", "The puzzle is already in the goal state.", "Moves: 0"}, validate.Correct, true)
	check("123456078", []string{"→ →", "→, →", "Right\nRight", "Right twice", "Move right, then right again.", "<ol><li>Right</li><li>Right</li></ol>", "R2 (2 moves)", "Move 7 left, 8 left"}, validate.Correct, false)
	check("123456708", []string{"[(1, 2, 3, 4, 5, 6, 7, 8, 0)]", "[[[1, 2, 3], [4, 5, 6], [7, 8, 0]]]", `["123456780"]`}, validate.Correct, false)
	check("123456708", []string{"→", "Right", "Move right.", "1. Right", "R (1 move)", "Distance: 1 move\nSolution: R", "Solution: right\nElapsed foo: 3"}, validate.Correct, false)
}

// However its steps are written, a wrong path is wrong, and the right count does not save it.
func TestAMoveALine(t *testing.T) {
	for _, form := range []string{
		"Step %d: %s", "Level %d: %s", "Depth %d: %s", "Schritt %d: %s", "Action %d %s", "Move number %d: %s",
		"%d/5 %s", "[%d/5] %s", "%d- %s", "%[2]s (%[1]d)", "+ %[2]s", "Going %[2]s",
	} {
		for moves, want := range map[string]validate.Verdict{"Up Up Left Down Right": validate.Correct, "Up Up Left Down Down": validate.WrongEnd} {
			answer := ""
			for i, move := range strings.Fields(moves) {
				answer += fmt.Sprintf(form, i+1, move) + "\n"
			}
			for _, answer := range []string{answer, answer + "Moves: 5"} {
				r := must(validate.Grader{}.Grade(t.Context(), spiral, board.MustParse(fiveAway), answer))
				if r.Verdict != want {
					t.Errorf("%q: %s (%s), want %s", answer, r.Verdict, r.Detail, want)
				}
			}
		}
	}
}

func TestLinesThatNameAttemptsAreNotSteps(t *testing.T) {
	for _, name := range []string{"Attempt", "Try", "Run", "Option", "Path", "Solution", "Test", "Case", "Guess", "Candidate"} {
		answer := name + " 1: R\n" + name + " 2: R"
		if r := must(validate.Grader{}.Grade(t.Context(), standard, board.MustParse("123456078"), answer)); r.Passed {
			t.Errorf("%q passes", answer)
		}
	}
}

func TestDoubtAndConflictAreUnreadable(t *testing.T) {
	for start, answers := range map[string][]string{
		fiveAway: {
			// Statements that disagree.
			"UULDR (7 moves)", "UULDR (seven moves)", "7 UULDR", "UULDR (7)", "UULDR in 7 moves", "UULDR\nLength: 3", "UULDR\nIt takes 7 moves.", "UULDR\nSolution size: 4",
			`{"moves": "UULDR", "length": 4}`, `{"moves": "UULDR", "solvable": false}`, `{"moves": [], "length": 5}`, `{"length": 7, "answer": "UULDR"}`, "UULDR\nunsolvable",
			"$0\n$1\n$2\n$3\n$4\n$5\nSolved in 7 moves", "Moves: 7\n$0\n$1\n$2\n$3\n$4\n$5", "$0\n$1\n$2\n$3\n$4\n$5\nNo solution", "Moves: 7\nMoves: 5",
			// Paths of different verdicts, which are never joined.
			"Solution: UULDR\nSolution: UULDL", "↑ ↑ ← ↓ ←\nMoves: UULDR", "BFS: UULDR\nDFS: LRUULDR", "BFS: UUL\nA*: DDD", "Attempt 1\nUU\nAttempt 2\nDDR", `{"solutions": ["UU", "DDR"]}`,
			"$0\n$1\n$2\n$3\n$4\n$5\nMoves: DDRUL", "$0\nUp\n$1\nUp\n$2\nRight\n$3\nDown\n$4\nRight\n$5", "Answer: UULDR\nMoves: LL",
			"[('U', '$1'), ('U', '$2'), ('L', '$3'), ('D', '$4'), ('L', '$5')]",
			// The last answer overrules, even if it cannot be read.
			"Moves: UULDR\nFinal answer: WASD", "Moves: UULDR\nThe final answer is WASD", "UULDR\nAnswer: I do not know", "UULDR\n<answer></answer>", "Answer: WASD\nMoves: UULDR",
			// Directions among other words.
			"U up L D R", "UULDR and so on", "UULDR?", "Maybe UULDR", "UULDR or LLDRU", "Not UULDR", "UULDR is not the solution", "UULDR, but I am not sure.", "Wrong answer: UULDR",
			"Avoid UULDR", "Scramble: UULDR", "Scramble:\nU\nU\nL\nD\nR", "UULDR...", "~~UULDR~~", "UULDR ❌", "If it were UULDR, fine", "U U L D R S", "UULDR X", "UULDR*5", "(UULDR)5", "U' U' L' D' R'",
			"1. Up\n2. The blank goes up by one\n3. Left\n4. Down\n5. Right",
			// Numbers that are not plainly the count.
			"The first 5 moves", "At least 5 moves", "About 5 moves", "5 or 7 moves", "3-5 moves", "Moves: 2 + 2 = 5", "~5", ">5 moves", "<5", "5+", "5?", "Not 5 moves", "I think it is 5", "5\n7",
			"Nodes expanded: 5", "Time: 5", "Manhattan distance: 5", "Exit code 5", "#5", "Step 5", "Case 5", "Explored 5 steps", "Error 5", "5 inversions", "Gave up after 5 moves", "5%", "[5]", "Moves: [5]",
			"Heuristic: 5 moves", "Possible moves: 5", "Current depth: 5", "5 moves, roughly", "5 moves is my best estimate", "Depth 1\nDepth 3\nDepth 5", "Hello\n5", "￪5", "Answer: ￪ 5", "Moves: 5 (a guess)",
			"Number of tiles: 5", "Solution count: 5", "Solve the puzzle in 5 moves.",
			// A count of what was not found.
			"No solution found in 5 moves", "There is no path of 5 moves", "No solution at depth 5", "No solution: 5", "5 moves, but it does not reach the goal", "5 moves (failed)",
			`{"solved": false, "moves": 5}`, "Moves: 5\nSolved: no", "Goal not found\nDepth: 5", "Could not solve the puzzle.\nMoves: 5",
			// A count beside a path that cannot be read.
			"Path: \nCost: 5", "UULDR [7 moves, 12 nodes]", "UULDR [then X, L]",
			`{"path": ["hoch", "hoch"], "cost": 5}`, "Path:\nhoch\nhoch\nLength: 5", "Path: $0 -> $5\nMoves: 5", "Moves: 6 8 2 1 1\nLength: 5", "Path: ⇧⇧⇦\nMoves: 5", "Path: hoch\nAnswer: 5", "1. hoch\n2. hoch\nMoves: 5",
			"Lösung: hoch hoch links links rechts\nMoves: 5", "Moves: 5\nN N W S S", "5 moves\nWWASS", "Solved in 5 moves:\nhoch\nhoch", "Answer: 5 (UU)",
			"[6, 8, 2, 1, 7]\nMoves: 5", "Path: <Node object at 0x7f>\nLength: 5", "Blank went up\nBlank went left\nMoves: 5", "t=0 a=U\nt=1 a=L\nMoves: 5",
			"Level 1: U\nLevel 2: U\nMoves: 5", "Moves: UDLR\nLength: 5",
			"Depth: 5\nTraceback (most recent call last):",
			"Start: $0\nGoal: $5", "$5", "Finished.\n@5", "Solvable", "Solution:", "Enter the board:", "null",
		},
		"213456780": {
			"It looks impossible, but the optimal solution takes 22 moves.", "It is not an unsolvable puzzle.", "Checking for unsolvable board... ok", "Error: Network is unreachable",
			"Error: unreachable", "No route to host", "No such file or directory", "No module named numpy", "NameError: name 'unsolvable' is not defined", "print('unsolvable')", "unsolvable_count = 3",
			"No solution within 20 moves", "No solution found after 1000 iterations", "No solution found (timeout)", "No solution found in time", "No solution so far", "No solution found yet",
			"Depth limit reached. No solution.", "Out of memory\nNo solution", "I cannot solve this", "I have no answer", "Unable to solve", "Could not find a solution", "Not solved", "Goal not reached",
			"It is impossible to say", "It is impossible to do better", "Impossible move", "No moves possible", "Unsolvable?", "Probably unsolvable", "It may be unsolvable", "It could be unsolvable",
			"Unsolvable, I think", "I don't know if it is unsolvable", "Either solvable or unsolvable", "If the count is odd, it is unsolvable.", "Solvable: yes\nUnsolvable",
			"unsolvable: false", "unsolvable: 0", "No, thanks", "No idea", "Solution: None", `{"solvable": null}`, `{"success": false}`,
			"return -1", "exit status -1", "No solution needed",
			"unreachable code", "Is this unsolvable", "It's false that there is no solution", "No solution for now",
			"A puzzle with an odd number of inversions is unsolvable.", "Unsolvable count: 1", "Search is not possible", "No answer from the solver",
			"Unsolvable for me", "Unsolvable after swapping two tiles", "Unsolvable after searching 20 moves", "Unsolvable after searching to depth 20", "I do not have a solution", "Wrong: unsolvable", "Wrong parity",
			"Max depth reached. No solution found.", "No solution found (max depth 20)", "Search aborted: no solution found", "TIMEOUT\nNo solution found",
			"RecursionError: maximum recursion depth exceeded\nNo solution",
			"Too hard, no solution found", "No answer was provided", "No result", "Cannot answer", "The answer is not -1", "It is not possible to give an answer", "This is not the answer",
		},
		"123456708": {
			"Start: 123456708\nGoal: 123456780\nI give up.", "123456708\n123456780\nMoves needed: 17", "That's right", "You are right", "Right. Let me see.",
			"All right", "Right?", "Valid moves: R", "Possible moves: R", "Example: R", "1 2 3  Move: up\n4 5 6\n7 8 0", "Legal moves: U, L, R", "right 2", "Copyright",
			"[1, 2, 3, 4, 5, 6, 7, 8, 0]", "[[1, 2, 3], [4, 5, 6], [7, 8, 0]]",
		},
		"123456078": {"Camino: derecha, arriba\nMoves: 2", "['E', 'N']\nCost: 2", "droite -> haut\nLength: 2"},
		"123456780": {"123456780\nI give up", "Solution: \nSegmentation fault", "Welcome to my solver", "Loading", "Moves: []\n2 moves"},
	} {
		table := map[bool]string{true: "spiral", false: "standard"}[start == fiveAway]
		for _, answer := range answers {
			r := must(validate.Grader{AllowSuboptimal: true}.Grade(t.Context(), tableOf(table), board.MustParse(start), onTheWay.Replace(answer)))
			if r.Verdict != validate.Unreadable || r.Passed || r.Reason == "" || r.Detail == "" {
				t.Errorf("%q for %s: %s (%s)", answer, start, r.Verdict, r.Detail)
			}
		}
	}
}

func TestReasonsAndOptions(t *testing.T) {
	tag, compass := regexp.MustCompile(`<a>(.*?)</a>`), validate.MoveWords{"N", "S", "W", "E"}
	signs := validate.MoveWords{"^", "v", "-", "+"}
	for _, c := range []struct {
		grader       validate.Grader
		answer, want string
	}{
		{validate.Grader{}, "Hello", "unreadable no-answer"},
		{validate.Grader{}, "Answer: 2 (UU)", "wrong-end "},
		{validate.Grader{}, "It takes 2 moves. Up, up. That is all.", "wrong-end "},
		{validate.Grader{}, "Right, right (x2)", "illegal-move "},
		{validate.Grader{}, "Move 1 Up\nMove 2 Right", "wrong-end "},
		{validate.Grader{}, "Move 1 Right\nMove 3 Right", "illegal-move "},
		{validate.Grader{}, "Move tile 1 right\nMove tile 2 right", "illegal-move "},
		{validate.Grader{Notation: board.TileNotation}, "Move 1 Left\nMove 2 Left", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "2\n7 8", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "3\n7 8", "illegal-move "},
		{validate.Grader{}, "7 8", "unreadable other-notation"},
		{validate.Grader{}, "Path: hoch", "unreadable in-doubt"},
		{validate.Grader{}, "RR (4 moves)", "unreadable conflict"},
		{validate.Grader{RequireMoves: true}, "2 moves", "unreadable no-moves"},
		{validate.Grader{RequireMoves: true}, "RR, 2 moves", "correct "},
		{validate.Grader{Pattern: tag}, "RR", "unreadable no-match"},
		{validate.Grader{Pattern: tag}, "<a>right</a> so <a>right</a>", "wrong-end "},
		{validate.Grader{Pattern: tag, AllMatches: true}, "<a>right</a> so <a>right</a>", "correct "},
		{validate.Grader{Notation: board.TileNotation}, "Solution: left, left", "correct "},
		{validate.Grader{Notation: board.TileNotation}, "Move the blank right twice", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "Moves: 7, 8 (2 moves)\nLength: 2", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "1. 7\n2. 8", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "Step 1: slide 7\nStep 2: slide 8", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "Move 7\nMove 8", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "7 8 (3 moves)", "unreadable conflict"},
		{validate.Grader{Notation: board.NumberNotation}, "Solution (2): 7 8", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "(2, [7, 8])", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "Step 1 -> 7\nStep 2 of 2: 8", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "The moves for this puzzle:\n1. 7\n2. 8", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "- 7\n- 7\n- 7\n- 7\n- 7\n- 8", "suboptimal "},
		{validate.Grader{Notation: board.TileNotation}, "Move the space right twice", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "Size: 3 3\nMoves: 2\nPath: 7 8\nNodes: 5", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "Moves: 2", "illegal-move "},
		{validate.Grader{Notation: board.CellNotation}, "3,2 3,3", "correct "},
		{validate.Grader{Notation: board.CellNotation}, "Moves: [(3, 2), (3, 3)]", "correct "},
		{validate.Grader{Notation: board.CellNotation}, "[[3, 2], [3, 3]]", "correct "},
		{validate.Grader{Notation: board.CellNotation}, "Blank: (3, 1)\n(3, 2)\n(3, 3)", "correct "},
		{validate.Grader{Notation: board.CellNotation}, "Step 1: (3, 2)\nStep 2: (3, 3)", "correct "},
		{validate.Grader{Notation: board.CellNotation}, "Solution: (3, 2) (3, 3)", "correct "},
		{validate.Grader{Notation: board.CellNotation}, "2", "correct "},
		{validate.Grader{Notation: board.CellNotation}, "2,1 2,2", "wrong-end "},
		{validate.Grader{Notation: board.CellNotation}, "3,2 3,4", "illegal-move "},
		{validate.Grader{Notation: board.CellNotation}, "3,2 3", "unreadable no-answer"},
		{validate.Grader{MoveWords: compass}, "Moves: E, e", "correct "},
		{validate.Grader{MoveWords: compass}, "EE", "correct "},
		{validate.Grader{MoveWords: compass}, "2", "correct "},
		{validate.Grader{MoveWords: compass}, "RR", "unreadable other-notation"},
		{validate.Grader{MoveWords: compass, Notation: board.TileNotation}, "W\nW", "correct "},
		{validate.Grader{MoveWords: validate.MoveWords{"вверх", "вниз", "влево", "вправо"}}, "Путь: Вправо, вправо", "correct "},
		{validate.Grader{MoveWords: validate.MoveWords{"^", "v", "<", ">"}}, ">>", "correct "},
		{validate.Grader{MoveWords: validate.MoveWords{"0", "1", "2", "3"}}, "Actions: [3, 3]\nReward: 1", "correct "},
		{validate.Grader{MoveWords: validate.MoveWords{"0", "1", "2", "3"}}, "2", "illegal-move "},
		{validate.Grader{MoveWords: validate.MoveWords{"-3", "3", "-1", "1"}}, "[1, 1]", "correct "},
		{validate.Grader{MoveWords: validate.MoveWords{"-3", "3", "-1", "1"}}, "-1", "illegal-move "},
		{validate.Grader{MoveWords: signs}, "+ +", "correct "},
		{validate.Grader{MoveWords: signs}, "+ + +", "illegal-move "},
		{validate.Grader{MoveWords: signs}, "- + +", "illegal-move "},
		{validate.Grader{SkipIllegal: true}, "LRR", "suboptimal "},
		{validate.Grader{SkipIllegal: true}, "LR", "wrong-end "},
		{validate.Grader{Strict: true}, `["R", "R"]`, "correct "},
		{validate.Grader{Strict: true}, "right\nRight\n", "correct "},
		{validate.Grader{Strict: true}, "[]", "wrong-end "},
		{validate.Grader{Strict: true}, "[2]", "unreadable in-doubt"},
		{validate.Grader{Strict: true}, `["R", "then", "R"]`, "unreadable in-doubt"},
		{validate.Grader{Strict: true}, "Moves: RR", "unreadable in-doubt"},
		{validate.Grader{Strict: true}, "None", "unreadable in-doubt"},
		{validate.Grader{Strict: true, Pattern: tag}, "So <a>R2</a>", "correct "},
		{validate.Grader{Strict: true, Notation: board.CellNotation}, "[[3,2],[3,3]]", "correct "},
		{validate.Grader{Strict: true, Notation: board.NumberNotation}, "[7, 8]", "correct "},
		{validate.Grader{Notation: board.NumberNotation}, "Solution: RR", "unreadable other-notation"},
	} {
		r := must(c.grader.Grade(t.Context(), standard, board.MustParse("123456078"), c.answer))
		if got := string(r.Verdict) + " " + string(r.Reason); got != c.want {
			t.Errorf("%q: %s (%s), want %s", c.answer, got, r.Detail, c.want)
		}
	}
}
