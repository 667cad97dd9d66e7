/** Hints, verdicts, reviews, the expert and chosen deals: the searches that run in the worker. */

import assert from "node:assert/strict";
import {
  browserTest,
  clickButton,
  open,
  patience,
  piles,
  pilesOf,
  startGame,
  waitForMessage,
  waitForMoves,
} from "./site";

browserTest("the hint is the command's, and can be played", async (page) => {
  await open(page, "spider-4/3");
  await clickButton(page, "Hint");
  const { move } = patience("hint spider-4 --deal 3");
  await waitForMessage(page, "Hint: ");
  await clickButton(page, "Play it");
  assert.deepEqual(
    await piles(page),
    pilesOf(patience(`deal spider-4 --deal 3 --after ${move.replaceAll(" ", "")}`)),
  );
});

browserTest("the verdict and the review lead back to a win", async (page) => {
  await open(page, "klondike-3/2");
  const played = patience("auto klondike-3 --deal 2 --player basic").moves.join().replaceAll(" ", "");
  await page.keyboard.type(`${played}v`);
  await waitForMessage(page, "hidden cards): lost");
  await clickButton(page, "Review");
  const { lost_at } = patience(`review klondike-3 --deal 2 --after ${played}`);
  await page.getByText(`lost at move ${lost_at} of`).waitFor();
  await clickButton(page, "Go back to the last win");
  await waitForMoves(page, lost_at - 1);
  await page.keyboard.press("s");
  await clickButton(page, "Next move");
  await waitForMoves(page, lost_at + 1);
});

browserTest("a long search is cancelled, and the next one is answered", async (page) => {
  await open(page, "spider-4/1");
  const played = patience("auto spider-4 --deal 1 --player basic").moves.join().replaceAll(" ", "");
  await page.keyboard.type(`${played}c`);
  await page.locator("#review-summary").getByText("by what you could see").waitFor();
  await page.locator("#ask-hindsight").dispatchEvent("click");
  await page.getByText("Looking again with the hidden cards known").waitFor();
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), clickButton(page, "Stop")]);
  await page.keyboard.press("Escape");
  await page.keyboard.type("bh");
  await waitForMessage(page, "Hint:");
});

browserTest("the expert plays a game to its end", async (page) => {
  await open(page, "spider-basic/1");
  await page.keyboard.press("o");
  await page.getByLabel("speed").selectOption("flying");
  await clickButton(page, "Done");
  await clickButton(page, "Coach");
  await clickButton(page, "Watch the expert");
  await waitForMessage(
    page,
    `The expert won in ${patience("auto spider-basic --deal 1").moves.length} moves`,
  );
});

browserTest("the daily deal is the command's, and a graded one can be won", async (page) => {
  await open(page, "klondike-1");
  for (const game of ["spider-4", "vegas-3"]) {
    const before = patience(`deal ${game} --daily`).deal;
    await startGame(page, game, "Daily");
    await page.waitForURL(new RegExp(`#${game}/(${before}|${patience(`deal ${game} --daily`).deal})$`));
  }
  await startGame(page, "klondike-3", "Hard");
  await page.getByText("hard deal").first().waitFor();
  assert.equal(patience(`solve klondike-3 --deal ${page.url().split("/").at(-1)}`).verdict, "winnable");
});

browserTest("a dead Vegas game says what it could have paid, and shows how", async (page) => {
  await open(page, "vegas-1/7");
  await page.keyboard.type(
    patience("auto vegas-1 --deal 7 --player basic").moves.join("").replaceAll(" ", ""),
  );
  const { score, moves } = patience("solve vegas-1 --deal 7 --goal cards");
  await waitForMessage(page, `could have paid at most +$${score}`);
  const played = await piles(page);
  await clickButton(page, "Show me");
  await waitForMessage(page, "Best line (knows the hidden cards)");
  await clickButton(page, "Next move");
  await page.keyboard.press("End");
  await waitForMessage(page, "where the best line ends");
  const after = moves.join().replaceAll(" ", "");
  assert.deepEqual(await piles(page), pilesOf(patience(`deal vegas-1 --deal 7 --after ${after}`)));
  await clickButton(page, "Back to the game");
  assert.deepEqual(await piles(page), played);
});
