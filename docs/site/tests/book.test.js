import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { button, isPaused, isPlaying, moves, number, PHONE, ROOT, SITE, start } from "./browser.js";

const { address, visit, stop } = await start();
after(stop);

const pages = readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(".html"));
const chapters = readdirSync(`${ROOT}/docs`)
  .filter((name) => name.endsWith(".md"))
  .map((name) => name.replace(/md$/, "html"));

async function laboratoryIn(page) {
  const frame = await (await page.waitForSelector("iframe.laboratory")).contentFrame();
  await isPlaying(frame);
  return frame;
}

/** Everything that each page links to or loads, and its anchors. */
function readPages() {
  const texts = pages.map((name) => [name, readFileSync(`${SITE}/${name}`, "utf8")]);
  const parse = ([texts, address]) =>
    texts.map(([name, text]) => {
      const page = new DOMParser().parseFromString(text, "text/html");
      const outside = 'a[href^="https:"]';
      const links = [...page.querySelectorAll(`:is([href], [src]):not(${outside})`)]
        .map((part) => part.getAttribute("href") ?? part.getAttribute("src"))
        .map((link) => new URL(link, address + name).href);
      return { name, links, anchors: [...page.querySelectorAll("[id]")].map((part) => part.id) };
    });
  return visit("play/", {}, (page) => page.evaluate(parse, [texts, address]));
}
const parsed = await readPages();

test("every link and anchor leads somewhere", () => {
  assert.ok(parsed.length > chapters.length);
  for (const { name, links } of parsed) {
    for (const link of links) {
      assert.ok(link.startsWith(address), `${name} leaves the site for ${link}`);
      const { pathname, hash } = new URL(link.slice(address.length), "file:///");
      const file = decodeURIComponent(pathname.replace(/\/$/, "/index.html").slice(1));
      assert.ok(existsSync(`${SITE}/${file}`), `${name} links to the missing ${link}`);
      const anchors = parsed.find((page) => page.name === file)?.anchors;
      assert.ok(!hash || anchors.includes(decodeURIComponent(hash.slice(1))), `${name}: ${link}`);
    }
  }
});

test("the lessons accept every link that the book offers", async () => {
  const offered = parsed.flatMap(({ links }) => links).filter((link) => /\/play\/.*\?/.test(link));
  assert.ok(offered.length > 10);
  await visit("play/", {}, async (page) => {
    for (const link of new Set(offered)) {
      await page.goto(link);
      await page.locator("#loading").waitFor({ state: "detached" });
      assert.equal(await page.locator("#problem").textContent(), "", link);
    }
  });
});

test("every page loads, and fits a phone", () =>
  visit("play/", PHONE, async (page) => {
    for (const name of ["index.html", ...chapters, "source/physics-core/src/body.rs.html"]) {
      await page.goto(address + name);
      const spare = await page
        .locator(".content")
        .evaluate((it) => it.clientWidth - it.scrollWidth);
      assert.equal(spare, 0, name);
    }
  }));

test("search finds the chapters, and not the source", () =>
  visit("1-fall.html?search=restitution", {}, async (page) => {
    await page.locator('#mdbook-searchresults a[href^="2-bounce"]').first().waitFor();
    assert.equal(await page.locator('#mdbook-searchresults a[href^="source"]').count(), 0);
  }));

test("the front page plays at once, on a phone too", async () => {
  for (const device of [{}, PHONE]) {
    await visit("", device, async (page) => moves(await laboratoryIn(page)));
  }
});

test("a command runs in place with its settings, and only while in view", () =>
  visit("5-cannon.html", {}, async (page) => {
    assert.equal(await page.locator("iframe").count(), 0);
    const offer = page.locator('p:has(a[href$="?rate=144"])');
    await button(offer, "Run here").click();
    const frame = await laboratoryIn(page);
    assert.equal(await number(frame, "rate").inputValue(), "144");

    await frame.evaluate(() => {
      const request = requestAnimationFrame;
      window.asked = 0;
      window.requestAnimationFrame = (then) => ++window.asked && request(then);
    });
    const askedInThirtyFrames = () =>
      page.evaluate(async () => {
        const inside = document.querySelector("iframe").contentWindow;
        inside.asked = 0;
        for (let count = 0; count < 30; count++) await new Promise(requestAnimationFrame);
        return inside.asked;
      });
    assert.ok((await askedInThirtyFrames()) > 0);
    await page.evaluate(() => scrollTo(0, 0));
    await askedInThirtyFrames();
    assert.equal(await askedInThirtyFrames(), 0);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await moves(frame);

    await page.keyboard.press("Space");
    await isPaused(frame);
    await askedInThirtyFrames();
    assert.equal(await askedInThirtyFrames(), 0);

    await button(page, "Hide").click();
    await page.locator("iframe").waitFor({ state: "hidden" });
    await offer.getByRole("button").click();
    await page.keyboard.press("Space");
    await isPlaying(frame);
  }));
