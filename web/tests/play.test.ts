/** Moving cards with the mouse, a finger and the keyboard. */

import assert from "node:assert/strict";
import {
  browserTest,
  card,
  clickButton,
  nameOf,
  open,
  PHONE,
  patience,
  piles,
  pilesOf,
  startLongPile,
  waitForMessage,
  waitForMoves,
} from "./site";

/** Drags from near the top edge of one element to the middle of another. */
async function drag(page, from, to, midway = async () => {}) {
  const [start, end] = [await from.boundingBox(), await to.boundingBox()];
  await page.mouse.move(start.x + start.width / 2, start.y + 6);
  await page.mouse.down();
  await page.mouse.move(end.x + end.width / 2, end.y + 12, { steps: 2 });
  await midway();
  await page.mouse.up();
}

const isWon = (page) => page.getByRole("button", { name: "Deal again" }).isVisible();

browserTest("a game of Klondike is won by keys alone, and counted once", async (page) => {
  await open(page, "klondike-3/2");
  for (const move of patience("solve klondike-3 --deal 2").moves)
    await page.keyboard.type(move.replace(" ", ""));
  await waitForMessage(page, "You won");
  await page.keyboard.type("ur");
  await page.reload();
  await waitForMessage(page, "You won");
  await page.keyboard.press("t");
  assert.match(await page.getByRole("row", { name: "no help" }).innerText(), /help\s+1\s+1\s+100%/);
});

browserTest("a game of Spider is won by dragging", async (page) => {
  await open(page, "spider-1/1");
  const pile = (number) => page.locator(".pile").nth(Number(number));
  const rankOf = (name) => "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ").indexOf(name?.split(" ")[0]);
  for (const move of patience("solve spider-1 --deal 1").moves) {
    const [[from, to, count], names] = [move.split(" "), await piles(page)];
    if (names.flat().length === 0 || (await isWon(page))) break;
    if (from === "d") {
      await page.keyboard.press("d");
      continue;
    }
    const loose = pile(from).locator(".card[role]:not(.stuck)");
    const fitting = names[to].length > 0 ? rankOf(names[to].at(-1)) - rankOf(names[from].at(-1)) : undefined;
    await drag(page, loose.nth(-(fitting ?? count ?? (await loose.count()))), pile(to).locator(".slot"));
    await page.keyboard.press("Escape");
  }
  await waitForMessage(page, "You won");
});

browserTest("a drag moves a card, says why not, or is cut short by an undo", async (page) => {
  await open(page, "klondike-3/2");
  await drag(page, card(page, "2 of spades"), card(page, "8 of diamonds"));
  await waitForMessage(page, /goes on a red 3, not on 8/);
  await drag(page, card(page, "2 of spades"), card(page, "3 of diamonds"), async () => {
    assert.equal(await page.locator(".target").getAttribute("aria-label"), "3 of diamonds");
  });
  assert.deepEqual(await piles(page), pilesOf(patience("deal klondike-3 --deal 2 --after 56")));
  assert.match(
    await page.getByRole("status").innerText(),
    /2 of spades onto 3 of diamonds. Pile 5 shows the 4 of clubs/,
  );
  await drag(page, card(page, "3 of diamonds"), card(page, "4 of clubs"), () => page.keyboard.press("u"));
  assert.deepEqual(await piles(page), pilesOf(patience("deal klondike-3 --deal 2")));
  assert.equal(await page.locator(".flying, .held").count(), 0);
});

browserTest(
  "a finger taps for the best place, and drags",
  async (page) => {
    await open(page, "klondike-3/2");
    await card(page, "2 of spades").tap();
    await waitForMoves(page, 1);
    const [from, to] = [
      await card(page, "3 of diamonds").boundingBox(),
      await card(page, "4 of spades").boundingBox(),
    ];
    const devtools = await page.context().newCDPSession(page);
    for (const [type, box] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
      await devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: box ? [{ x: box.x + 20, y: box.y + 6 }] : [],
      });
    }
    await waitForMoves(page, 2);
    assert.deepEqual((await piles(page))[2], ["4 of spades", "3 of diamonds", "2 of spades"]);
  },
  PHONE,
);

browserTest("arrows and Enter move a card, and a triple click moves only one", async (page) => {
  await open(page, "klondike-3/2");
  for (const key of "ArrowLeft ArrowLeft ArrowLeft Enter ArrowRight Enter".split(" "))
    await page.keyboard.press(key);
  assert.deepEqual((await piles(page))[6], ["3 of diamonds", "2 of spades"]);
  await page.keyboard.press("u");
  await card(page, "2 of spades").click({ clickCount: 3, position: { x: 20, y: 20 } });
  assert.deepEqual(await piles(page), pilesOf(patience("deal klondike-3 --deal 2 --after 56")));
});

browserTest(
  "a pile's key holds fewer cards each time, and the stock deals whatever is held",
  async (page) => {
    await open(page, "klondike-3/2");
    await page.keyboard.type("56");
    for (const [count, words] of [
      [2, /Holding 3 of diamonds and 1 more/],
      [1, /Holding 2 of spades/],
      [0, /Put back/],
    ]) {
      await page.keyboard.type("6");
      assert.equal(await page.locator(".held").count(), count);
      assert.match(await page.getByRole("status").innerText(), words);
    }
    await page.keyboard.type("6");
    await page.getByRole("button", { name: "stock" }).press("Enter");
    await waitForMoves(page, 2);
    assert.match(await page.getByRole("status").innerText(), /^Draw. The waste shows the/);
    await page.keyboard.type("6");
    await card(page, "4 of spades").click();
    assert.deepEqual((await piles(page))[2], ["4 of spades", "3 of diamonds", "2 of spades"]);
  },
);

browserTest(
  "the table does not tell where a card lies that is face down or has not been drawn",
  async (page) => {
    await open(page, "klondike-3/2");
    for (const [keys, after] of [
      ["56u", ""],
      ["dddddddddh", "d,d,d,d,d,d,d,d,d"],
      ["0f", "d,d,d,d,d,d,d,d,d"],
    ]) {
      await page.keyboard.type(keys);
      await page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden" });
      const { tableau, stock } = patience(`deal klondike-3 --deal 2 --after=${after}`);
      const undrawn = after ? [] : stock;
      const hidden = [...tableau.flat().filter((code) => code !== code.toUpperCase()), ...undrawn];
      const sign = (code) =>
        code.slice(0, -1) + { C: "♣", D: "♦", H: "♥", S: "♠" }[code.at(-1).toUpperCase()];
      const html = (await page.locator("#board").innerHTML()).toLowerCase();
      assert.deepEqual(
        hidden.filter((code) => html.includes(nameOf(code)) || html.includes(sign(code).toLowerCase())),
        [],
      );
    }
  },
);

for (const [length, options] of [
  [30, PHONE],
  [15, { ...PHONE, viewport: { width: 740, height: 360 } }],
  [24, { viewport: { width: 1280, height: 720 } }],
] as const) {
  browserTest(
    `every corner of a pile of ${length} shows at a width of ${options.viewport.width}`,
    async (page) => {
      await open(page, "spider-4/1");
      await startLongPile(page, length);
      const pile = page.locator(".pile").first();
      const marks = await pile.locator(".corner:not(.foot) b, .side").evaluateAll((marks) =>
        marks.map((mark) => {
          const { x, y, width, height } = mark.getBoundingClientRect();
          const hits = [0.2, 0.85].map((share) =>
            document.elementFromPoint(x + width / 2, y + share * height),
          );
          return height >= 8 && hits.every((hit) => hit === mark.closest(".card"));
        }),
      );
      assert.deepEqual(marks, Array(2 * length).fill(true));
      const [last, board] = [
        await pile.locator(".card").last().boundingBox(),
        await page.locator("#board").boundingBox(),
      ];
      assert.ok(last.y + last.height <= board.y + board.height);
    },
    options,
  );
}

browserTest(
  "a hint and a refusal name their cards and point at them, and only keys bring pile numbers",
  async (page) => {
    await open(page, "klondike-3/2");
    await clickButton(page, "Hint");
    await page.locator("#arrow:not(.refused)").waitFor();
    await clickButton(page, "Why?");
    assert.match(await page.locator("#messages").innerText(), /^Hint: .*Chance of winning/s);
    await drag(page, card(page, "2 of spades"), page.locator(".foundation .slot").last());
    await waitForMessage(page, /it needs the A♠/);
    await page.locator("#arrow.refused").waitFor();
    assert.equal(await page.locator(".numbered").count(), 0);
    await page.keyboard.type("5");
    assert.equal(await page.locator(".numbered").count(), 1);
  },
);

browserTest("the focus outlasts the last undo and a new game", async (page) => {
  await open(page, "klondike-3/2");
  await page.keyboard.type("d");
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  assert.equal(await page.evaluate(() => document.activeElement.id), "undo");
  await card(page, "2 of spades").press("n");
  await page.getByRole("combobox", { name: "Game" }).selectOption("spider-1");
  await page.getByRole("button", { name: "Deal", exact: true }).press("Enter");
  await page.waitForFunction(() => document.activeElement.closest("#board"));
});
