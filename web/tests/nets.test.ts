/** The expert's nets, which are loaded as games need them. */

import assert from "node:assert/strict";
import {
  browserTest,
  clickButton,
  open,
  openFromMenu,
  patience,
  requestedPaths,
  SITE,
  setFileChange,
  setServer,
  startGame,
  waitForKeptNet,
  waitForMessage,
  waitForMoves,
} from "./site";

/** The name of each net that the server has been asked for, as often as it has. */
const requestedNets = () => requestedPaths.flatMap((path) => path.match(/nets\/([^.]+)/)?.[1] ?? []).sort();
/** Whether a path is a net's. */
const isNet = (path) => path.endsWith(".net");
/** Waits until the service worker serves the page. */
const waitUntilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Asks for a hint, and waits for these words. */
async function hint(page, words = "Hint:") {
  await page.getByRole("button", { name: "Hint" }).click();
  await waitForMessage(page, words);
}

/** Takes the network away, and loads the page again. */
async function reloadOffline(page) {
  setServer(false);
  await page.context().setOffline(true);
  await page.reload();
  await waitForMoves(page, 0);
}

browserTest("a game asks for its own nets, once, and for no others", async (page) => {
  const expected = [];
  for (const [game, ...nets] of [
    ["spider-2", "spider-2"],
    ["vegas-1", "vegas-1"],
    ["vegas-3", "vegas-3", "klondike-3"],
    ["klondike-1+passes-30", "klondike-passes", "klondike-1"],
    ["spider-2"],
  ]) {
    await open(page, `${game}/1`);
    await page.waitForURL(`${SITE}#${game}/patience:1`);
    await hint(page);
    expected.push(...nets);
    assert.deepEqual(requestedNets(), expected.sort());
  }
  const position = patience("deal klondike-3 --deal 5");
  position.tableau[6] = position.tableau[6].map((code) => code.toUpperCase());
  await startGame(page, "klondike-3", "Paste", JSON.stringify(position));
  await hint(page);
  assert.deepEqual(requestedNets(), [...expected, "klondike-any"].sort());
});

browserTest("offline, an opened game has its expert, and another is played without", async (page) => {
  await open(page, "spider-1/1");
  await waitUntilKept(page);
  await waitForKeptNet(page);
  await reloadOffline(page);
  await hint(page);
  await startGame(page, "klondike-1", "Hard");
  await waitForMessage(page, "could not be downloaded");
  // Hard deals stay chosen, so a link to a game leaves the table empty until another kind is.
  await page.goto(`${SITE}?again#klondike-1`);
  await waitForMessage(page, "could not be downloaded");
  await startGame(page, "klondike-1", "Daily");
  await page.locator("#title").getByText("Klondike, draw one").waitFor();
  await page.keyboard.type("d");
  await waitForMoves(page, 1);
  await hint(page, "this hint is a simpler one");
  await clickButton(page, "Play it");
  await waitForMoves(page, 2);
});

browserTest("every game's expert can be downloaded for playing offline", async (page) => {
  await open(page, "spider-1/1");
  await waitUntilKept(page);
  await openFromMenu(page, "Install");
  await clickButton(page, "Download the expert");
  await page.getByText("knows every game offline").waitFor();
  await reloadOffline(page);
  await startGame(page, "vegas-3", "Number", "1");
  await hint(page);
  assert.doesNotMatch(await page.locator("#messages").innerText(), /simpler/);
});

browserTest("a net that fails is mentioned only if it is asked for, and is tried again", async (page) => {
  // With the clock stopped, no pause between attempts ever ends.
  await page.addInitScript("performance.now = () => 0");
  setFileChange((path, bytes) => (isNet(path) ? bytes.fill(0, 100, 200) : bytes));
  await open(page, "klondike-3/2");
  await page.keyboard.type("dddv");
  await waitForMessage(page, "hidden cards): winnable");
  assert.doesNotMatch(await page.locator("#messages").innerText(), /download|broke/);
  await hint(page, "could not be downloaded");
  await clickButton(page, "Coach");
  await clickButton(page, "Watch the expert");
  await waitForMessage(page, "could not be downloaded");
  assert.doesNotMatch(await page.locator("#messages").innerText(), /playing|broke/);
  assert.ok(requestedNets().length <= 3);
  setFileChange();
  await hint(page);
});

browserTest("a game is played before its net has come, and a hint waits for it", async (page) => {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  setFileChange((path, bytes) => (isNet(path) ? released.then(() => bytes) : bytes));
  await open(page, "spider-1/1");
  await page.keyboard.type("d");
  await waitForMoves(page, 1);
  await hint(page, "Thinking");
  release();
  await waitForMessage(page, "Hint:");
});

browserTest("an update brings the new nets of the games that have been opened", async (page) => {
  await open(page, "spider-1/1");
  await Promise.all([hint(page), waitUntilKept(page)]);
  // The next build names every net differently.
  setFileChange((path, bytes) =>
    path.endsWith(".js") ? bytes.toString().replaceAll('.net"', '.net?next"') : bytes,
  );
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = resolve;
    });
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  assert.deepEqual(requestedNets(), ["spider-1", "spider-1"]);
  await reloadOffline(page);
  await hint(page);
});

browserTest("a frame without an origin gets its net, and keeps it for a new worker", async (page) => {
  await page.goto(`${SITE}page.css`);
  await page.setContent(
    `<iframe sandbox="allow-scripts" src="${SITE}#klondike-3/2" width="700" height="500">`,
  );
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await frame.getByRole("button", { name: "stock" }).waitFor();
  // A worker fails when it is asked for a verdict.
  await frame.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
      if (!order.job?.includes('"Verdict"')) return post.call(this, order);
      setTimeout(() => this.onerror());
    };
  });
  await hint(frame);
  await frame.press("body", "v");
  await waitForMessage(frame, "broke down");
  await hint(frame);
  assert.deepEqual(requestedNets(), ["klondike-3"]);
});
