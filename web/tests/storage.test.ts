/** Links, saves, tabs, frames and going offline. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  browserTest,
  clickButton,
  ORIGIN,
  open,
  patience,
  piles,
  pilesOf,
  SITE,
  setServer,
  startGame,
  waitForKeptNet,
  waitForMessage,
  waitForMoves,
} from "./site";

browserTest("a link gives the command's cards, in every game", async (page) => {
  const games =
    "spider-basic spider-1 spider-2 spider-4 klondike-basic klondike-1 klondike-7 vegas-1 vegas-3";
  const links = [...games.split(" ").map((game) => [game, "patience:9"]), ["klondike-3", "greenfelt:815"]];
  for (const [game, deal] of links) {
    // The address is put into lower case once the game is on show.
    await open(page, `${game.toUpperCase()}/${deal}`);
    await page.waitForURL(`${SITE}#${game}/${deal}`);
    assert.deepEqual(await piles(page), pilesOf(patience(`deal ${game} --deal ${deal}`)));
  }
  await open(page, "KLONDIKE-3+passes-2/%34");
  await page.waitForURL(/#klondike-3\+passes-2\/patience:4$/);
});

browserTest("a bad link or paste gets a message, and stays text", async (page) => {
  for (const link of [
    "<img src=x onerror=alert(1)>",
    "klondike-3/<b>1</b>",
    "spider-4/greenfelt:1",
    "%E0%A4%A",
  ]) {
    await open(page, link);
    await waitForMessage(page, "That link opens no game");
    assert.equal(await page.locator("img, #messages b").count(), 0);
  }
  await startGame(page, "klondike-3", "Paste", "0: <img src=x>");
  assert.match(await page.getByRole("alert").innerText(), /img/);
  await page
    .getByRole("textbox")
    .fill(JSON.stringify({ ...patience("deal klondike-3 --deal 5"), deal: "<img src=x>" }));
  await page.getByRole("button", { name: "Deal", exact: true }).click();
  assert.equal(await page.locator("#deal").innerText(), "deal <img src=x>");
  assert.equal(await page.locator("img").count(), 0);
});

browserTest("a reload in mid-game keeps the moves, and another deal asks first", async (page) => {
  await open(page, "klondike-3/2");
  await page.keyboard.type("56dd");
  await page.reload();
  await waitForMoves(page, 3);
  await page.goto(SITE);
  await waitForMoves(page, 3);
  await clickButton(page, "Undo");
  await open(page, "klondike-3/3");
  await clickButton(page, "Keep playing");
  await page.waitForURL(/patience:2$/);
  await waitForMoves(page, 2);
  await open(page, "klondike-3/3");
  await clickButton(page, "Give it up");
  await page.keyboard.press("t");
  assert.match(await page.getByRole("row", { name: "with undo" }).innerText(), /undo\s+1\s+0/);
});

browserTest("two tabs share one game, and lose neither of two", async (page) => {
  const other = await page.context().newPage();
  await open(page, "klondike-3/2");
  await open(other, "klondike-3/3");
  await page.keyboard.type("d");
  await other.keyboard.type("dd");
  await page.keyboard.type("dd");
  await Promise.all([page.reload(), other.reload()]);
  await Promise.all([waitForMoves(page, 3), waitForMoves(other, 2)]);
  await open(other, "klondike-3/2");
  await waitForMoves(other, 3);
  await other.keyboard.type("d");
  await waitForMoves(page, 4);
});

browserTest("the samples of format 1 open, and a damaged save is kept", async (page) => {
  const folder = join(import.meta.dirname, "../../tests/data/stored/format-1");
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  const stored = [
    ...names.map((name) => [name, readFileSync(join(folder, name), "utf8")]),
    ["saves/spider-1.json", "{<"],
  ];
  await page.goto(ORIGIN);
  await page.frameLocator("iframe").locator(".card").first().waitFor();
  await page.evaluate(
    (stored) => stored.map(([name, text]) => localStorage.setItem(`patience/${name}`, text)),
    stored,
  );
  await open(page, "klondike-3");
  await waitForMoves(page, 2);
  await open(page, "spider-1");
  await waitForMessage(page, "is damaged");
  await page.keyboard.type("dt");
  await page.getByText("bank -$52").waitFor();
  assert.equal(await page.evaluate(() => localStorage["patience/saves/spider-1.json"]), "{<");
});

browserTest("a warning stays while cards are only held, and goes at the next move", async (page) => {
  await open(page, "klondike-3/2");
  await page.evaluate(() => localStorage.setItem("patience/saves/spider-1.json", "{<"));
  await open(page, "spider-1/1");
  await waitForMessage(page, "is damaged");
  await page.keyboard.type("0");
  await page.keyboard.press("Escape");
  assert.match(await page.locator("#messages").innerText(), /is damaged/);
  await page.keyboard.type("d");
  assert.doesNotMatch(await page.locator("#messages").innerText(), /is damaged/);
});

browserTest("play goes on under a warning when the storage is full", async (page) => {
  await open(page, "klondike-3/2");
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {}
    }
  });
  await page.keyboard.type("dddd");
  await Promise.all([waitForMessage(page, "storage is full"), waitForMoves(page, 4)]);
});

browserTest("it works offline once loaded, searches included", async (page) => {
  await open(page, "klondike-3/2");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await waitForKeptNet(page);
  setServer(false);
  await page.context().setOffline(true);
  await page.reload();
  await waitForMoves(page, 0);
  await clickButton(page, "Hint");
  await waitForMessage(page, "Hint:");
});

browserTest("it works inside a frame", async (page) => {
  await page.goto(ORIGIN);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Hint" }).waitFor();
  await frame.getByRole("button", { name: "stock" }).click();
  await frame.getByRole("button", { name: "Hint" }).click();
  await frame.getByRole("button", { name: "Play it" }).click();
  await waitForMoves(frame, 2);
});

browserTest("a sandboxed frame can start another game, without the options of the last", async (page) => {
  await page.goto(ORIGIN);
  await page.locator("iframe").evaluate((frame, link) => {
    frame.sandbox = "allow-scripts allow-same-origin";
    frame.src = link;
  }, `${SITE}?again#klondike-3+passes-2/2`);
  const frame = page.frameLocator("iframe");
  await frame.locator("#title").getByText("two passes").waitFor();
  await startGame(frame, "spider-2", "Number", "7");
  await frame.locator("#heading").getByText("Spider, two suits deal 7").waitFor();
});

browserTest("a link is followed though a search answers at that moment", async (page) => {
  await open(page, "klondike-3/2");
  await page.evaluate(() => {
    location.hash = "spider-1/3";
    dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
  });
  await page.locator("#heading").getByText("Spider, one suit deal 3").waitFor();
});

browserTest("two tabs share their options", async (page) => {
  const other = await page.context().newPage();
  await Promise.all([open(page, "klondike-3/2"), open(other, "spider-1/1")]);
  await other.keyboard.press("o");
  await other.getByLabel("Cloth").selectOption("blue");
  await page.locator("html[data-theme=blue]").waitFor({ state: "attached" });
});
