// A laptop's browser, a phone on plain HTTP and the desktop app at one table. Each step goes on from the one before.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { DENSITY, launch, QUICK } from "./support/browser.js";
import { Desktop, Server } from "./support/desktop.js";
import { eventually, Tab } from "./support/tab.js";

const SETTINGS = JSON.stringify({ ...QUICK, time_to_object: false });

const folder = await mkdtemp(join(tmpdir(), "baize-"));
const server = new Server(join(folder, "server"));
await server.start();
// Under any name but its own, loopback is as insecure an origin as a friend's address.
const phonesBrowser = await launch("--host-resolver-rules=MAP friend.test 127.0.0.1");
const browser = await launch();
const errors = [];
let laptop, phone, desktop;

after(async () => {
  await Promise.all([browser.close(), phonesBrowser.close(), desktop?.end(), server.kill()]);
  await rm(folder, { recursive: true });
});

async function open(browser, url, options) {
  const localStorage = [{ name: "baize / settings", value: SETTINGS }];
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const context = await browser.newContext({ deviceScaleFactor: DENSITY, storageState, ...options });
  context.setDefaultTimeout(180_000);
  context.on("weberror", (error) => errors.push(String(error.error())));
  const tab = new Tab(await context.newPage());
  await tab.page.goto(url);
  return tab;
}

/** Stops every process of the phone's browser for a while, as a locked screen does. */
async function whileAsleep(meanwhile) {
  const devtools = await phonesBrowser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  try {
    for (const { id } of processInfo) process.kill(id, "SIGSTOP");
    await meanwhile();
  } finally {
    for (const { id } of processInfo) process.kill(id, "SIGCONT");
  }
}

const everyone = () => [laptop, phone, desktop];
const isAsked = (report) => report.ways[0]?.label === "New animal";
const allSee = (what, isSo) => Promise.all(everyone().map((player) => player.until(what, isSo)));

/** Whoever is to move, once everyone has seen all that has happened. */
function mover() {
  return eventually("somebody's turn", async () => {
    const reports = await allSee("the table", (report) => report.room?.is_connected && report.screen === "table");
    const isAgreed = reports.every((report) => report.log.length === reports[0].log.length);
    return isAgreed && everyone()[reports.findIndex(isAsked)];
  });
}

async function addAnimal(player) {
  const { ways, log } = await player.until("a turn", isAsked);
  const [from, to] = [ways[0].pieces[0], ways[0].moves[0][0]];
  // A finger's first tap tries a move, and its second makes it.
  if (player === phone) for (const at of [to, to]) await phone.tap(at);
  else await player.drag(from, to);
  await allSee("the move", (report) => report.log.slice(log.length).join().includes("added an animal"));
}

test("three people come to one room", async () => {
  laptop = await open(browser, `http://127.0.0.1:${server.port}/?probe`, { viewport: { width: 960, height: 600 } });
  await laptop.press("Zoo Vadis");
  await laptop.press("Play online");
  await laptop.page.getByLabel("Your name").fill("Ann");
  await laptop.press("Make the room");
  const { link } = (await laptop.until("the lobby", (report) => report.room?.players.length === 3)).room;
  assert.equal(laptop.page.url(), `${link}&probe=`);

  await mkdir(join(folder, "desktop"));
  await writeFile(join(folder, "desktop", "settings.json"), SETTINGS);
  desktop = await Desktop.start(join(folder, "desktop"), "--join", link, "--name", "Cy");
  const small = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  phone = await open(phonesBrowser, `${link.replace("127.0.0.1", "friend.test")}&probe`, small);
  const withheld = () => [navigator.clipboard, navigator.serviceWorker, navigator.locks, crypto.subtle].some(Boolean);
  assert.equal(await phone.page.evaluate(withheld), false);
  await phone.page.getByLabel("Your name").fill("<b>Bo");
  await phone.page.keyboard.press("Enter");
  await phone.press("Sit in seat 2");
  await desktop.press("Sit in seat 3");

  await phone.press("Invite");
  await phone.press("Copy the link");
  await phone.press("Chat");
  await phone.page.getByLabel("Say something").focus();
  await phone.page.keyboard.press("ControlOrMeta+v");
  await phone.page.keyboard.press("Enter");
  const said = `<b>Bo: ${link.replace("127.0.0.1", "friend.test")}`;
  await allSee("the pasted link", ({ room }) => room.chat.includes(said) && room.players.join() === "Ann,<b>Bo,Cy");
  await laptop.press("Start the game");
});

test("a reload comes back to the same seat", async () => {
  await addAnimal(await mover());
  await laptop.page.reload();
  await laptop.until("the same seat", (report) => report.room?.seat === 0 && report.log.length > 0);
});

test("a phone sleeps through a restart in the middle of an offer", async () => {
  for (let player; (player = await mover()) !== phone;) await addAnimal(player);
  assert.deepEqual([await phone.page.title(), await laptop.page.title()], ["Your turn · Baize", "Baize"]);
  for (const control of ["Deal", "Offer something", "Pay now"]) await phone.press(control);
  const { form } = await phone.until("a term", (report) => report.form?.includes("pays 1 laurel now"));

  await whileAsleep(async () => {
    await server.kill();
    for (const player of [laptop, desktop]) await player.until("the loss", (report) => "Try now" in report.controls);
    await server.start();
    for (const player of [laptop, desktop]) await player.until("the server", (report) => report.room.is_connected);
    await laptop.until("an empty chair", (report) => report.room.away.includes("<b>Bo"));
  });
  await laptop.until("the phone's return", (report) => report.room.away.length === 0);

  assert.equal((await phone.until("the table", (report) => report.room.is_connected)).form, form);
  const partner = await eventually("the offer", async () => {
    const reports = await allSee("a still table", () => true);
    const { controls, refusal } = reports[everyone().indexOf(phone)];
    assert.equal(refusal, null);
    // A tap is lost if it lands in the very frame in which the table comes back.
    if ("Send the offer" in controls) await phone.tap(controls["Send the offer"]);
    return everyone()[reports.findIndex((report) => "Accept" in report.controls)];
  });
  await partner.press("Accept");
  await allSee("the deal", (report) => report.log.join().includes("pays 1 laurel now"));
});

test("they all play on, and a still table draws nothing through a heartbeat", async () => {
  for (let turns = 0; turns < 3; turns++) await addAnimal(await mover());
  const player = await mover();
  const tab = player === laptop ? phone : laptop;
  // The time to a nudge's offer, and to the next heartbeat, are the app's own and cannot be waited for otherwise.
  await tab.until("the offer of a nudge", (report) => "Nudge" in report.controls);
  await pause(3_000);
  const frames = () => Promise.all([player, tab].map(async (own) => (await own.until("rest", () => true)).frame));
  const before = await frames();
  await pause(11_000);
  assert.deepEqual(await frames(), before);
  assert.deepEqual(errors, []);
});
