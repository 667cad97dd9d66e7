/** Going over a game, the finished games and the puzzles. */

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest, card, clickButton, open, PHONE, waitForMessage, waitForMoves } from "./site";

/** A sure win, which one draw throws away by burying the ace. */
const ENDING =
  "foundations: KS KH KD\n0: KC QC JC TC 9C 8C 7C 6C 5C 4C 3C\n1:\n2:\n3:\n4:\n5:\n6:\nstock: 2C\nwaste: AC";

/** Throws that win away, and opens the review. */
async function loseAndReview(page: Page) {
  await open(page, "klondike-1+passes-1+no-take-back/1");
  await clickButton(page, "New");
  await page.getByRole("radio", { name: "Paste" }).check();
  await page.getByRole("textbox").fill(ENDING);
  await page.getByRole("button", { name: "Deal", exact: true }).click();
  await page.getByRole("button", { name: "stock, 1 left" }).dispatchEvent("click");
  await clickButton(page, "Review");
  await waitForMessage(page, "Move 1 cost 100 points");
}

browserTest(
  "a review marks both moves, is stepped through, and leads through the better plan",
  async (page) => {
    await loseAndReview(page);
    assert.match(await card(page, "ace of clubs").getAttribute("class"), /held/);
    assert.equal(await page.locator(".stock .mistake").count(), 1);
    await page.getByText("With the hidden cards known, the game was lost").waitFor();
    const graph = await page.getByRole("slider").boundingBox();
    await page.mouse.click(graph.x + graph.width - 3, graph.y + 9);
    await waitForMessage(page, "This is where the game ends");
    await clickButton(page, "Next mistake");
    await clickButton(page, "Try again from here");
    await waitForMessage(page, "The better plan: A♣");
    await clickButton(page, "Play it");
    await waitForMoves(page, 1);
  },
  PHONE,
);

browserTest("a game that was given up is listed, and its mistake comes back as a puzzle", async (page) => {
  await loseAndReview(page);
  await page.keyboard.press("Escape");
  await clickButton(page, "Deal again");
  await waitForMoves(page, 0);
  await page.reload();
  await page.locator(".pile .card").first().waitFor();
  await page.keyboard.press("l");
  await clickButton(page, "not won after 1 move, accuracy 10");
  await waitForMessage(page, "Move 1 cost");
  await page.keyboard.press("p");
  await waitForMessage(page, "Your mistake here was: draw");
  await card(page, "ace of clubs").click();
  await waitForMessage(page, "Right!");
  await clickButton(page, "Back to the game");
  await waitForMoves(page, 0);
  await page.keyboard.press("t");
  await page.getByText("accuracy in 1 reviewed game").waitFor();
});
