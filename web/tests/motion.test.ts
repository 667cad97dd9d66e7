/** Quick taps and held keys, with the cards in motion. */

import assert from "node:assert/strict";
import { browserTest, open, patience, piles, pilesOf, typeMoves, waitForMoves, winKlondike } from "./site";

const MOTION = { reducedMotion: "no-preference" } as const;
/** Has the page count its animations, as `flights`, and those of them that are only for show, as `shows`. */
const countAnimations = (page) =>
  page.addInitScript(`{
    const animate = Element.prototype.animate;
    window.flights = window.shows = 0;
    Element.prototype.animate = function (frames, options) {
      flights++;
      shows += options.id === "show";
      return animate.call(this, frames, options);
    };
  }`);

/** Clicks the middle of an element at these times, in milliseconds. The page is told them, however busy it is. */
async function clickAt(page, element, times) {
  const { x, y, width, height } = await element.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const time of times) {
    await page.waitForTimeout(start + time - Date.now());
    for (const type of ["mousePressed", "mouseReleased"]) {
      const where = { x: x + width / 2, y: y + height / 2, timestamp: (start + time) / 1000 };
      await devtools.send("Input.dispatchMouseEvent", { type, button: "left", clickCount: 1, ...where });
    }
  }
}

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  browserTest(
    `cards are dealt out and glide unless the user minds: ${reducedMotion}`,
    async (page) => {
      await countAnimations(page);
      await open(page, "spider-2/1");
      const dealt = await page.evaluate("flights");
      await page.keyboard.press("d");
      assert.deepEqual(
        [dealt, await page.evaluate("flights")],
        reducedMotion === "reduce" ? [0, 0] : [54, 64],
      );
    },
    { reducedMotion },
  );
}

browserTest(
  "a double tap on the stock, or a held key, deals one row",
  async (page) => {
    await open(page, "spider-2/1");
    await clickAt(page, page.getByRole("button", { name: "stock" }), [0, 120]);
    assert.deepEqual(await piles(page), pilesOf(patience("deal spider-2 --deal 1 --after d")));
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("d");
    assert.deepEqual(await piles(page), pilesOf(patience("deal spider-2 --deal 1 --after d,d")));
  },
  MOTION,
);

browserTest(
  "steady clicks on the waste each play a card, and one on a foundation takes none back",
  async (page) => {
    const tableau = "0=10C,1=JC,2=QC,3=KC,4=(QS).KS,5=,6=";
    await open(page, `klondike-1/C=3C,D=KD,H=KH,S=JS,${tableau},stock=9C.8C,waste=7C.6C.5C.4C`);
    await clickAt(page, page.locator(".waste .slot"), [0, 260, 520, 780]);
    await waitForMoves(page, 4);
    await page.getByRole("button", { name: "king of hearts" }).click();
    await page.locator("#messages").getByText("drag it").waitFor();
    await waitForMoves(page, 4);
  },
  MOTION,
);

browserTest(
  "a win is celebrated, and its redo is not",
  async (page) => {
    await countAnimations(page);
    await open(page, "klondike-3/2");
    await winKlondike(page, 2);
    assert.equal(await page.evaluate("shows"), 28 + 52);
    await typeMoves(page, ["u", "r"]);
    assert.equal(await page.evaluate("shows"), 28 + 52);
  },
  MOTION,
);
