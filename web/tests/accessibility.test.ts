/** Every screen, checked by axe-core, and the cards under forced colours. */

import assert from "node:assert/strict";
import axe from "axe-core";
import {
  browserTest,
  card,
  clickButton,
  open,
  openFromMenu,
  PHONE,
  patience,
  typeMoves,
  waitForMessage,
  winKlondike,
} from "./site";

/** Checks the screen that is on show. */
async function check(page, screen) {
  if (!(await page.evaluate("window.axe"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const found = violations.map(({ id, nodes }) => `${screen}: ${id}: ${nodes.map(({ target }) => target)}`);
  assert.deepEqual(found, []);
}

/** Checks the dialog that is open, and closes it. */
async function checkDialog(page, screen) {
  await check(page, screen);
  await page.keyboard.press("Escape");
}

for (const options of [{}, PHONE]) {
  const size = options === PHONE ? "a phone" : "a desk";
  browserTest(
    `axe finds no fault in the table and the dialogs on ${size}`,
    async (page) => {
      await open(page, "klondike-3/2");
      await page.keyboard.type("dh");
      await waitForMessage(page, "Hint:");
      await check(page, "a hint");
      await open(page, "klondike-3/3");
      await page.getByRole("alertdialog").waitFor();
      await checkDialog(page, "the question");
      await page.keyboard.type("u");
      await winKlondike(page, 2);
      await check(page, "the end");
      for (const entry of [
        "Daily deal",
        "Copy this",
        "Statistics",
        "Finished games",
        "Options",
        "Install",
        "Rules",
      ]) {
        await openFromMenu(page, entry);
        await checkDialog(page, entry);
      }
      for (const button of ["Coach", "Menu"]) {
        await clickButton(page, button);
        await checkDialog(page, button);
      }
      await page.keyboard.press("k");
      await checkDialog(page, "the stock");
      await page.keyboard.press("n");
      for (const deal of ["Number", "Paste", "Follow a game"]) {
        await page.getByRole("radio", { name: deal }).check();
        await check(page, deal);
      }
    },
    options,
  );

  browserTest(
    `axe finds no fault in a review, a puzzle and a followed game on ${size}`,
    async (page) => {
      await open(page, "klondike-3/2");
      await typeMoves(page, [...patience("auto klondike-3 --deal 2 --player basic").moves, "c"]);
      await page.locator("#review-mistakes button").first().waitFor();
      await page.locator("#review-stop").waitFor({ state: "hidden" });
      await check(page, "a review");
      await page.keyboard.press("Escape");
      await page.keyboard.press("p");
      await waitForMessage(page, "Find the better move");
      await check(page, "a puzzle");
      await open(page, "spider-4/follow");
      await waitForMessage(page, "Which card");
      await check(page, "the picker");
      await page.keyboard.type("ah2h3h4h5h6h7h8h9hjh");
      await page.getByRole("button", { name: "I have done that" }).waitFor();
      await check(page, "the advice");
      await clickButton(page, "Edit");
      await check(page, "the editor");
    },
    options,
  );
}

browserTest(
  "forced colours leave the cards their own",
  async (page) => {
    await open(page, "klondike-3/2");
    const colours = (name) =>
      card(page, name).evaluate((card) => {
        const { color, backgroundImage } = getComputedStyle(card);
        return [color, backgroundImage.includes("rgb(255, 255, 255)")];
      });
    assert.deepEqual(await colours("3 of diamonds"), ["rgb(200, 32, 47)", true]);
    assert.deepEqual(await colours("2 of spades"), ["rgb(27, 29, 38)", true]);
  },
  { forcedColors: "active", colorScheme: "dark" },
);
