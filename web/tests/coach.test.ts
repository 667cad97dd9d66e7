/** What the worker works out. */

import assert from "node:assert/strict";
import { button, moves, open, patience, piles, pilesOf, startGame, told, visit } from "./site";

visit("the hint is the command's, and can be played", async (page) => {
  await open(page, "spider-4/3");
  await button(page, "Hint");
  const { move } = patience("hint spider-4 --deal 3");
  await told(page, "Hint: this move");
  await button(page, "Play it");
  assert.deepEqual(
    await piles(page),
    pilesOf(patience(`deal spider-4 --deal 3 --after ${move.replaceAll(" ", "")}`)),
  );
});

visit("the verdict and the review lead back to a win", async (page) => {
  await open(page, "klondike-3/2");
  const played = patience("auto klondike-3 --deal 2 --player basic").moves.join().replaceAll(" ", "");
  await page.keyboard.type(`${played}v`);
  await told(page, "hidden cards): lost");
  await button(page, "Review");
  const { lost_at } = patience(`review klondike-3 --deal 2 --after ${played}`);
  await page.getByText(`Move ${lost_at} of`).waitFor();
  await button(page, "Go back there");
  await moves(page, lost_at - 1);
  await page.keyboard.press("s");
  await button(page, "Next move");
  await moves(page, lost_at + 1);
});

visit("a long search is cancelled, and the next one is answered", async (page) => {
  await open(page, "spider-4/1");
  const played = patience("auto spider-4 --deal 1 --player basic").moves.join().replaceAll(" ", "");
  await page.keyboard.type(`${played}c`);
  await told(page, "Going over the game");
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), button(page, "Stop")]);
  await page.keyboard.type("bh");
  await told(page, "Hint:");
});

visit("the expert plays a game to its end", async (page) => {
  await open(page, "spider-basic/1");
  await page.keyboard.press("o");
  await page.getByLabel("speed").selectOption("flying");
  await button(page, "Done");
  await button(page, "Coach");
  await button(page, "Watch the expert");
  await told(page, `You won in ${patience("auto spider-basic --deal 1").moves.length} moves`);
});

visit("the daily deal is the command's, and a graded one can be won", async (page) => {
  await open(page, "klondike-1");
  for (const game of ["spider-4", "vegas-3"]) {
    const before = patience(`deal ${game} --daily`).deal;
    await startGame(page, game, "Daily");
    await page.waitForURL(new RegExp(`#${game}/(${before}|${patience(`deal ${game} --daily`).deal})$`));
  }
  await startGame(page, "klondike-3", "Hard");
  await page.getByText("(hard)").first().waitFor();
  assert.equal(patience(`solve klondike-3 --deal ${page.url().split("/").at(-1)}`).verdict, "winnable");
});
