/** Pasted positions and links, and the warnings about them. */

import assert from "node:assert/strict";
import {
  browserTest,
  clickButton,
  open,
  PHONE,
  patience,
  piles,
  pilesOf,
  SITE,
  startGame,
  waitForMessage,
  waitForMoves,
} from "./site";

/** A position that is for another draw than `klondike-3`, and whose last four piles are no runs. */
function forDrawOne() {
  const position = patience("deal klondike-1 --deal 5");
  for (const pile of position.tableau.slice(3)) pile.splice(-2, 1, pile.at(-2).toUpperCase());
  return JSON.stringify(position);
}

/** The warnings that are on show. */
const warnings = (page) => page.locator("#messages p").filter({ hasText: "Warning:" });

/** Whether every warning can be scrolled into sight, with nothing in front of either end. */
async function areReadable(page) {
  // They are found and tried in one step, as any scene replaces them.
  const readable = await page.evaluate(() =>
    [...document.querySelectorAll("#messages .bad")].flatMap((paragraph) =>
      ["start", "end"].map((block) => {
        paragraph.scrollIntoView({ block });
        const { x, top, bottom } = paragraph.getBoundingClientRect();
        return document.elementFromPoint(x + 4, block === "start" ? top + 4 : bottom - 4) === paragraph;
      }),
    ),
  );
  return readable.length > 0 && readable.every(Boolean);
}

for (const [screen, options] of [
  ["a desktop", {}],
  ["a phone", PHONE],
  ["a phone on its side", { ...PHONE, viewport: { width: 640, height: 360 } }],
]) {
  browserTest(
    `a pasted position's warnings stay beside other messages on ${screen}`,
    async (page) => {
      await open(page, "klondike-3/1");
      await startGame(page, "klondike-3", "Paste", forDrawOne());
      await waitForMessage(page, "draw of 1");
      assert.ok(await areReadable(page));
      await page.keyboard.type("w0");
      await clickButton(page, "Hint");
      await waitForMessage(page, "Hint:");
      assert.ok(await areReadable(page));
      await clickButton(page, "Got it");
      assert.equal(await warnings(page).count(), 0);
    },
    options,
  );
}

browserTest("warnings belong to their game, and go with its first move", async (page) => {
  await open(page, "klondike-3/1");
  await page.keyboard.type("d");
  await startGame(page, "klondike-3", "Paste", forDrawOne());
  await clickButton(page, "Keep playing");
  assert.equal(await warnings(page).count(), 0);
  await startGame(page, "klondike-3", "Paste", forDrawOne());
  await clickButton(page, "Give it up");
  await waitForMessage(page, "draw of 1");
  await page.keyboard.type("01");
  await waitForMessage(page, "goes on");
  assert.ok(await areReadable(page));
  await page.keyboard.type("d");
  await waitForMoves(page, 1);
  assert.equal(await warnings(page).count(), 0);
  await startGame(page, "vegas-3", "Paste", forDrawOne());
  await waitForMessage(page, "draw of 1");
  await startGame(page, "spider-1", "Any");
  assert.equal(await warnings(page).count(), 0);
});

browserTest("the number box takes every numbering, and links", async (page) => {
  await open(page, "klondike-3/1");
  for (const [text, deal] of [
    ["ksolve:2", "ksolve:2"],
    [`${SITE}#klondike-3/7`, "patience:7"],
    ["<https://greenfelt.net/klondike?game=815>", "greenfelt:815"],
  ]) {
    await startGame(page, "klondike-3", "Number", text);
    await page.waitForURL(`${SITE}#klondike-3/${deal}`);
    assert.deepEqual(await piles(page), pilesOf(patience(`deal klondike-3 --deal ${deal}`)));
  }
  await waitForMessage(page, "the link is for a draw of 1");
  await startGame(page, "klondike-3", "Number", `${SITE}#spider-4/7`);
  assert.match(await page.getByRole("alert").innerText(), /other cards/);
});
