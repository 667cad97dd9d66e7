/** Serves the built page from a sub-folder on this machine, and opens it in Chromium, or in Firefox if `BROWSER` says so. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, test } from "node:test";
import { type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";

/** The site that `web/build` wrote. */
const DIST = join(import.meta.dirname, "../dist");
/** The content type of each kind of file. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** Where the server has the site. At its root is a page with the site in a frame. */
const FOLDER = "/games/cards/";
/** A small touch screen. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Whether the server answers. */
let isUp = true;
/** The path of every request that the server has had in this test. */
export const requestedPaths = [];
/** What the server makes of a file before it sends it. */
let changeFile = (_path, bytes) => bytes;
const server = createServer(async (request, response) => {
  const path = new URL(request.url, "http://localhost").pathname;
  const file = join(DIST, path.slice(FOLDER.length) || "index.html");
  requestedPaths.push(path);
  if (!isUp) return request.socket.destroy();
  if (path === "/")
    return response.end(`<!doctype html><iframe src="${FOLDER}#spider-1/1" width="700" height="500">`);
  if (!path.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
  response
    .setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream")
    .setHeader("access-control-allow-origin", "*")
    .end(await changeFile(path, readFileSync(file)));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
export const ORIGIN = `http://127.0.0.1:${server.address().port}`;
export const SITE = ORIGIN + FOLDER;

/** Where a browser is: where a variable of its name says, or else on the path. */
const pathOf = (name) =>
  process.env[name.toUpperCase()] ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
/** Whether the tests run in Firefox, which cannot pass for a touch screen. */
export const IS_FIREFOX = process.env.BROWSER === "firefox";
const browser = IS_FIREFOX
  ? await firefox.launch({
      channel: "moz-firefox",
      executablePath: pathOf("firefox"),
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    })
  : await chromium.launch({ executablePath: pathOf("chromium"), args: ["--disable-quic"] });
after(() => browser.close().then(() => server.close()));

/** Takes the server away, or brings it back. */
export function setServer(up) {
  isUp = up;
}

/** Has the server change or delay its files, or with no function send them as they are. */
export function setFileChange(change = (_path, bytes) => bytes) {
  changeFile = change;
}

/** What the command prints as JSON. */
export const patience = (args, home = undefined) => JSON.parse(run(`${args} --json`, home));

/** What the command prints, with this folder for its saves. */
export function run(args, home) {
  const program = process.env.PATIENCE ?? join(import.meta.dirname, "../../target/debug/patience");
  return execFileSync(program, args.split(" "), { env: { ...process.env, PATIENCE_HOME: home } }).toString();
}

/** A test in a browser of its own, in which nothing may throw or ask anything of another site. */
export function browserTest(name, body: (page: Page) => Promise<void>, options: BrowserContextOptions = {}) {
  const skip = IS_FIREFOX && Object.keys(options).some((option) => option !== "viewport");
  test(name, { timeout: 120_000, skip }, async () => {
    const context = await browser.newContext({
      ...(IS_FIREFOX ? {} : { reducedMotion: "reduce" }),
      ...options,
    });
    const problems = [];
    requestedPaths.length = 0;
    context.on("weberror", (error) => problems.push(error.error()));
    // A worker's script is a blob, whose address has no origin in a frame that has none.
    const isOurs = (url) => url.includes(ORIGIN) || url.startsWith("blob:null/");
    context.on("request", (request) => isOurs(request.url()) || problems.push(request.url()));
    try {
      await body(await context.newPage());
      assert.deepEqual(problems, []);
    } finally {
      isUp = true;
      setFileChange();
      await context.close();
    }
  });
}

/** Opens a link, and waits for its cards. */
export async function open(page: Page, link) {
  await page.goto(`${SITE}#${link}`);
  await page.locator(".pile .card").first().waitFor();
}

/** Types the moves that the command printed. */
export const typeMoves = (page: Page, moves) => page.keyboard.type(moves.join("").replaceAll(" ", ""));

/** Opens the dialog that this entry of the menu opens. */
export async function openFromMenu(page: Page, name) {
  await clickButton(page, "Menu");
  await clickButton(page, name);
}

/** Wins the game on the table, which is this deal of `klondike-3`. */
export async function winKlondike(page: Page, deal) {
  await typeMoves(page, patience(`solve klondike-3 --deal ${deal}`).moves);
  await page.getByRole("heading", { name: "You won" }).waitFor();
}

/** Pastes a four-suit game whose first pile has so many face-up cards. */
export async function startLongPile(page: Page, length) {
  const { tableau, stock } = patience("deal spider-4 --deal 1");
  const [first, second, ...rest] = tableau;
  const piles = [
    [...first, ...stock.slice(0, length - 1)],
    [...second, ...stock.slice(length - 1, 30)],
    ...rest,
  ];
  await startGame(page, "spider-4", "Paste", JSON.stringify({ tableau: piles, stock: stock.slice(30) }));
}

/** The face-up card with this name. */
export const card = (page: Page, name) => page.getByRole("button", { name, exact: true });
/** Clicks the button whose name has this text. */
export const clickButton = (page: Page, name) => page.getByRole("button", { name }).click();
/** Waits until a message has these words. */
export const waitForMessage = (page: Page, words) => page.locator("#messages").getByText(words).waitFor();
/** Waits until the header counts this many moves. */
export const waitForMoves = (page: Page, count) =>
  page.getByText(`moves ${count}`, { exact: true }).waitFor();

/** Waits until the browser keeps the first net that the page asks for. */
export async function waitForKeptNet(page: Page) {
  const isKept = (path) => caches.match(path ?? "none").then(Boolean);
  const netPath = () => requestedPaths.find((path) => path.endsWith(".net"));
  while (!(await page.evaluate(isKept, netPath()))) await page.waitForTimeout(20);
}

/** The names of each pile's face-up cards, bottom card first. */
export function piles(page: Page) {
  const names = (piles) =>
    piles.map((pile) => [...pile.querySelectorAll(".card[role]")].map((card) => card.ariaLabel));
  return page.locator(".pile").evaluateAll(names);
}

/** A card of the command's JSON, as the page names it. */
export function nameOf(code) {
  const rank = code.slice(0, -1);
  const suit = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" }[code.at(-1).toUpperCase()];
  return `${{ A: "ace", J: "jack", Q: "queen", K: "king" }[rank] ?? rank} of ${suit}`;
}

/** The same as `piles`, for a position that the command printed. */
export const pilesOf = ({ tableau }) =>
  tableau.map((pile) => pile.filter((code) => code === code.toUpperCase()).map(nameOf));

/** Starts a game from the dialog. */
export async function startGame(page: Page, game, deal, text = "") {
  await clickButton(page, "New");
  await page.getByRole("combobox", { name: "Game" }).selectOption(game);
  await page.getByRole("radio", { name: deal }).check();
  if (text) await page.getByRole("textbox").fill(text);
  await page.getByRole("button", { name: "Deal", exact: true }).click();
}
