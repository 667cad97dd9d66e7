/** Following a game on another table. */

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  browserTest,
  clickButton,
  nameOf,
  open,
  PHONE,
  patience,
  piles,
  pilesOf,
  startGame,
  waitForMessage,
  waitForMoves,
} from "./site";

const TOPS = ["9C", "8D", "KS", "2H", "JD", "7C", "5S"];

/** A button of the picker. */
const key = (page: Page, name) => page.locator("#picker").getByRole("button", { name, exact: true });

/** Names cards in two taps each. */
async function tapCards(page: Page, codes) {
  for (const code of codes) {
    for (const half of nameOf(code).split(" of ")) await key(page, half).tap();
  }
}

/** Taps the top of a place. */
const tapPlace = (page: Page, name) => page.getByRole("group", { name }).locator("> *").last().tap();

browserTest(
  "a deal is named by taps, corrected, and kept beside the player's own game",
  async (page) => {
    await open(page, "klondike-3/2");
    await page.keyboard.press("d");
    await clickButton(page, "Coach");
    await clickButton(page, "Help me on another table");
    await page.getByRole("button", { name: "Follow", exact: true }).click();
    await tapCards(page, TOPS.slice(0, 2));
    await key(page, "clubs").tap();
    assert.deepEqual(await page.locator("#picker-ranks .placed").allTextContents(), ["9"]);
    await key(page, "9").tap();
    await waitForMessage(page, "already in the first pile");
    await tapCards(page, TOPS.slice(2));
    await clickButton(page, "I have done that");
    await page.reload();
    await waitForMessage(page, "Which");
    await page.locator("#undo").tap();
    await page.locator("#correct").tap();
    await tapPlace(page, "pile 2");
    await tapCards(page, ["KH"]);
    assert.deepEqual((await piles(page))[2], ["king of hearts"]);
    await clickButton(page, "Menu");
    await clickButton(page, "Back to my own game");
    await waitForMoves(page, 1);
    await clickButton(page, "New");
    await clickButton(page, "Resume Klondike, draw three, on another table");
    assert.deepEqual((await piles(page))[2], ["king of hearts"]);
  },
  PHONE,
);

browserTest(
  "a game in progress is entered by a place and then its cards",
  async (page) => {
    await open(page, "klondike-1/follow");
    await page.locator("#edit").tap();
    await page.getByRole("button", { name: "One fewer" }).tap();
    for (const [index, code] of TOPS.slice(1).entries()) {
      await tapPlace(page, `pile ${index + 1}`);
      await tapCards(page, [code]);
    }
    await tapCards(page, ["4H"]);
    await tapPlace(page, "clubs foundation");
    await tapCards(page, ["3C"]);
    await page.locator("#play-on").tap();
    await waitForMessage(page, "Next:");
    await clickButton(page, "Menu");
    await clickButton(page, "Copy this position");
    const text = await page.getByRole("textbox", { name: "As text" }).inputValue();
    assert.match(text, /^C: C_A C_2 C_3\n.*\n0:\n1: X D_8\n.*6: X X X X X X S_5 H_4\n/s);
    const before = await piles(page);
    await page.goto(await page.getByRole("textbox", { name: "As a link" }).inputValue());
    await clickButton(page, "Give it up");
    assert.deepEqual(await piles(page), before);
  },
  PHONE,
);

browserTest(
  "a pasted board with unknown cards is followed to the win, and another asks first",
  async (page) => {
    const ending = "C: KC\nD: KD\nH: QH\nS: JS\n0: X X KS\n1:\n2:\n3:\n4:\n5:\n6:\nstock: 0";
    await open(page, "klondike-1/1");
    await startGame(page, "klondike-1", "Paste", ending);
    await startGame(page, "klondike-1", "Paste", await page.locator("#paste-example").textContent());
    await clickButton(page, "Keep playing");
    await waitForMessage(page, "Next:");
    await page.locator("#accept").click();
    await key(page, "king of hearts").click();
    for (let moves = 2; moves <= 4; moves++) {
      await clickButton(page, "I have done that");
      await waitForMoves(page, moves);
    }
    await waitForMessage(page, "The game is won");
    await page.keyboard.press("t");
    assert.equal(await page.locator("#stats-sections").textContent(), "");
  },
);

browserTest("keys name cards and accept the advice", async (page) => {
  await open(page, "spider-4/follow");
  await page.keyboard.type("qs10hkd2c3c4c5c6c7cj");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("as");
  await waitForMessage(page, "Next:");
  assert.deepEqual(
    (await piles(page)).flat(),
    ["QS", "10H", "KD", "2C", "3C", "4C", "5C", "6C", "7C", "AS"].map(nameOf),
  );
  await page.keyboard.press("Enter");
  await waitForMessage(page, "Which card");
});

browserTest("the player's own position is copied with its hidden cards only on request", async (page) => {
  await open(page, "klondike-3/2");
  await clickButton(page, "Menu");
  await clickButton(page, "Copy this position");
  assert.doesNotMatch(await page.locator("#copy-text").inputValue(), /\(/);
  await page.getByRole("checkbox", { name: "With the hidden cards" }).check();
  await page.goto(await page.locator("#copy-link").inputValue());
  await page.reload();
  await page.locator(".pile .card").first().waitFor();
  await page.keyboard.press("d");
  assert.deepEqual(await piles(page), pilesOf(patience("deal klondike-3 --deal 2")));
  await waitForMoves(page, 1);
});
