// Plays a little on a board that is two moves from its goal, and tells the host how it went.

{
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

  /** @param {string} selector @param {string} text */
  const shows = async (selector, text) => {
    for (const end = Date.now() + 120_000; !find(selector)?.innerText.includes(text);) {
      if (Date.now() > end) {
        throw new Error(`${selector} does not show "${text}". The page says: ${document.body.innerText}`);
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  };

  const play = async () => {
    await shows("#headline", "2 moves to go");
    const { width, height, bottom } = find("#board").getBoundingClientRect();
    if (width < 200 || Math.abs(width - height) > 1 || bottom > innerHeight) {
      throw new Error(`the board is ${width} by ${height}, and ends at ${bottom} of ${innerHeight}`);
    }
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    await shows(".tile.closer", "✓ 0");
    find(".tile.closer").click();
    await shows("#subline", "That is the optimum.");

    find("#answer").value = "RR";
    find("#answer").dispatchEvent(new Event("input"));
    find("#check").click();
    await shows("#grade-result", "correct");

    find("#board-text").value = "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12";
    find("#set").click();
    await shows("#headline", "9 moves to go");
    history.back();
    await shows("#headline", "Solved in 2 moves");
    return "passed";
  };

  play().catch(String).then((body) => fetch("/report", { method: "POST", body }));
}
