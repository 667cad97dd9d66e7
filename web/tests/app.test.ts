/** The first visit, the end of a game, the daily deal, the options, installing, and backups. */

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  browserTest,
  clickButton,
  open,
  openFromMenu,
  patience,
  run,
  SITE,
  setFileChange,
  setServer,
  startGame,
  typeMoves,
  waitForMessage,
  waitForMoves,
  winKlondike,
} from "./site";

const dealOnShow = (page) => page.url().split("/").at(-1);

browserTest("the first visit opens on a winnable deal, and says how to play", async (page) => {
  await page.goto(SITE);
  await waitForMessage(page, "Tap or drag a card.");
  assert.match(await page.locator("#heading").innerText(), /^Klondike, draw one\s+winnable deal$/);
  assert.equal(patience(`solve klondike-1 --deal ${dealOnShow(page)}`).verdict, "winnable");
});

browserTest("no button looks ready before the engine has come", async (page) => {
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  setFileChange((path, bytes) => (path.endsWith(".wasm") ? released.then(() => bytes) : bytes));
  await page.goto(`${SITE}#klondike-3/2`, { waitUntil: "domcontentloaded" });
  const ready = page.getByRole("button", { disabled: false });
  const [count, readyCount] = [await page.getByRole("button").count(), await ready.count()];
  release();
  assert.ok(count > 0 && readyCount === 0, `${readyCount} of ${count} look ready`);
  await openFromMenu(page, "export and import");
  await page.getByRole("button", { name: /^Export/ }).waitFor();
  assert.equal(await page.locator("#sound").isEnabled(), true);
});

browserTest(
  "the daily deal ends on a panel, is shared, knows that it is done, and counts once",
  async (page) => {
    await page.addInitScript("navigator.share = async ({ text }) => { window.shared = text; }");
    await open(page, "klondike-3/2");
    await startGame(page, "klondike-3", "Daily");
    await page.locator("#deal").getByText("daily deal of").waitFor();
    const deal = dealOnShow(page);
    await winKlondike(page, deal);
    assert.match(
      await page.locator("#end").innerText(),
      /Time.*Moves.*Score.*Streak 1.*Daily streak: 1 day/s,
    );
    await clickButton(page, "Share");
    assert.match(String(await page.evaluate("shared")), new RegExp(`^I won the daily deal of .*${deal}$`));
    await openFromMenu(page, "Daily deal");
    assert.equal(await page.getByRole("button", { name: ", won" }).count(), 1);
    await clickButton(page, "Play it again");
    await waitForMessage(page, "won this daily deal already");
    await winKlondike(page, deal);
    assert.match(await page.locator("#end").innerText(), /does not count.*Won 1 of 1 game/s);
  },
);

browserTest("a dead Vegas game gives its money, and is dealt again without a question", async (page) => {
  await open(page, "vegas-1/7");
  const { moves, score } = patience("auto vegas-1 --deal 7 --player basic");
  await typeMoves(page, moves);
  await page.getByRole("heading", { name: "No moves left" }).waitFor();
  assert.ok((await page.locator("#end-figures").innerText()).includes(`This game\n+$${score}`));
  await clickButton(page, "Look at the cards");
  await clickButton(page, "Result");
  await clickButton(page, "Deal again");
  await waitForMoves(page, 0);
});

browserTest("Back takes away the question that a link has raised", async (page) => {
  await open(page, "klondike-3/2");
  await page.keyboard.type("d");
  // A scene is drawn between the change of the address and the news of it.
  await page.evaluate(() => {
    location.hash = "klondike-3/3";
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.getByText("Give up your game of Klondike, draw three (1 move)").waitFor();
  await page.evaluate(() => history.back());
  await page.getByRole("alertdialog").waitFor({ state: "hidden" });
  await waitForMoves(page, 1);
});

browserTest("the options change the table, and last", async (page) => {
  await open(page, "klondike-3/2");
  const stockX = async () => (await page.locator(".stock .slot").boundingBox()).x;
  const rankHeight = async () => (await page.locator(".pile .corner b").first().boundingBox()).height;
  const [x, height] = [await stockX(), await rankHeight()];
  await clickButton(page, "Sound");
  await openFromMenu(page, "Options");
  for (const label of ["Large print", "Left-handed", "Show the score", "Show the clock"])
    await page.getByLabel(label).click();
  await page.getByLabel("Card backs").selectOption("stars");
  await page.reload();
  await page.locator("[data-back=stars] #sound[aria-pressed=false]").waitFor();
  assert.ok((await stockX()) > x && (await rankHeight()) > height);
  assert.doesNotMatch(await page.locator("header").innerText(), /score|0:00/);
});

browserTest("no flag or numbering shows in a message", async (page) => {
  await open(page, "klondike-3+passes-0/1");
  await waitForMessage(page, "Klondike, draw three cannot be played with");
  for (const [number, words] of [
    ["http:7", /is not a deal number, such as/],
    ["greenfelt:7", /Spider, four suits: they are for Klondike/],
  ] as const) {
    await startGame(page, "spider-4", "Number", number);
    assert.match(await page.getByRole("alert").innerText(), words);
    await clickButton(page, "Cancel");
  }
});

browserTest(
  "a backup goes from the page to the command and back",
  async (page) => {
    const home = mkdtempSync(join(tmpdir(), "patience-"));
    const file = join(home, "backup");
    await open(page, "klondike-3/2");
    await winKlondike(page, 2);
    await open(page, "spider-1/1");
    await page.getByText("Spider, one suit").first().waitFor();
    await page.keyboard.type("d");
    await openFromMenu(page, "export and import");
    const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, /^Export/)]);
    writeFileSync(file, readFileSync(await download.path()));
    run(`import ${file}`, home);
    assert.equal(patience("stats", home).wins, 1);
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${SITE}?again#klondike-1/1`);
    await waitForMoves(page, 0);
    await openFromMenu(page, "export and import");
    const choose = (text) =>
      page.locator("#import-file").setInputFiles({ name: "a.json", mimeType: "", buffer: text });
    await choose(Buffer.from("<img src=x>"));
    await page.getByText("no backup of patience").waitFor();
    await choose(Buffer.from(`\ufeff${run("export -", home)}`, "utf16le"));
    await page.getByText("Added 1 finished game and 1 game in progress.").waitFor();
    await waitForMoves(page, 1);
    rmSync(home, { recursive: true });
  },
  { acceptDownloads: true },
);

browserTest(
  "it can be installed, asks for lasting storage, and a new build replaces the offline copy",
  async (page) => {
    await page.addInitScript("navigator.storage.persist = async () => (window.hasAsked = true)");
    await open(page, "klondike-3/2");
    await page.keyboard.type("d");
    assert.equal(await page.evaluate("window.hasAsked"), true);
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    setFileChange((path, bytes) => {
      if (path.endsWith("offline.js")) return bytes.toString().replaceAll(/"\d{6,}"/g, '"next"');
      return path.endsWith(".html") ? bytes.toString().replace("<h1>patience", "<h1>next build") : bytes;
    });
    await page.evaluate(async () => {
      const changed = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", resolve),
      );
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    setServer(false);
    await page.reload();
    await Promise.all([page.getByText("next build").waitFor(), waitForMoves(page, 1)]);
    const builds = (await page.evaluate(() => caches.keys())).filter((name) => !name.includes("nets"));
    assert.deepEqual(builds, [`patience ${SITE} next`]);
    for (const { src } of JSON.parse(data).icons)
      assert.ok(await page.evaluate((src) => fetch(src).then(({ ok }) => ok), src));
  },
  { serviceWorkers: "allow" },
);
