// The steps can be presented with a clicker, and the plans fit their minutes.
import assert from "node:assert/strict";
import { PROJECTOR, address, press, testPage, top } from "./book.mjs";

/** 1920 by 1080, at 150% zoom. */
const WIDE = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 };
const UNDO = "diff-3-4.html?present#no-move-to-undo-is-none";
// The rule that the instructors' page states.
const PIECES_A_MINUTE = 2;
const MINUTES_TO_PREDICT = 2;

/** What the class sees, once there is something. */
async function sight(page) {
    await page.locator(".slide section > *").first().waitFor();
    const text = (selector) => page.locator(`.slide ${selector}`).innerText();
    return {
        title: await text("h2"),
        status: await text("[role=status]"),
        body: await text("section"),
    };
}

async function afterKey(page, key) {
    await page.keyboard.press(key);
    return sight(page);
}

testPage("each part of a step waits for a key", UNDO, PROJECTOR, async (page) => {
    const seen = [await sight(page)];
    for (let i = 0; i < 4; i++) seen.push(await afterKey(page, "PageDown"));
    assert.equal(seen[0].title, "4.1 No move to undo is None");
    const texts = ["unwrap_or(0)", "pop()?", "E0308", "no longer forget", "if there is one."];
    assert.deepEqual(
        texts.map((text) => seen.findIndex(({ body }) => body.includes(text))),
        [0, 1, 2, 3, 4],
    );
});

testPage("a clicker's keys go from step to step", UNDO, PROJECTOR, async (page) => {
    const first = await sight(page);
    for (const [forward, back] of [
        ["ArrowRight", "ArrowLeft"],
        ["PageDown", "PageUp"],
        ["Space", "PageUp"],
    ]) {
        assert.match((await afterKey(page, forward)).status, /\(2 of/);
        assert.deepEqual(await afterKey(page, back), first);
    }
    assert.deepEqual(await afterKey(page, "ArrowLeft"), first);
    await press(page, /^Next$/);
    assert.match((await afterKey(page, "Space")).status, /\(3 of/);
    let now = first;
    for (let i = 0; i < 20 && now.title === first.title; i++)
        now = await afterKey(page, "ArrowRight");
    assert.match(`${now.title} ${now.status}`, /^4\.2 .*\(1 of/);
    assert.match((await afterKey(page, "ArrowLeft")).body, /Run it/);
});

testPage(
    "a plan's link presents, a reload keeps the place, and Back returns",
    "instructors.html",
    PROJECTOR,
    async (page) => {
        await page.getByRole("link", { name: "2.4", exact: true }).click();
        assert.equal((await sight(page)).title, "2.4 Eight lines become a loop");
        for (let i = 0; i < 7; i++) await page.keyboard.press("PageDown");
        const place = await sight(page);
        assert.match(place.title, /^2\.5/);
        await page.reload();
        assert.deepEqual(await sight(page), place);
        await page.goBack();
        assert.equal(page.url(), address("instructors.html"));
    },
);

testPage("Escape leaves, and Present starts at that step", UNDO, {}, async (page) => {
    await sight(page);
    const next = "typed-text-becomes-a-square-or-none";
    for (let i = 0; i < 8; i++) await page.keyboard.press("PageDown");
    await page.keyboard.press("Escape");
    await page.waitForURL(address(`diff-3-4.html#${next}`));
    assert.ok(await page.locator(`#${next}`).isVisible());
    assert.ok(Math.abs((await top(page.locator(`#${next}`))) - 58) < 5);
    await press(page, "Present");
    assert.match((await sight(page)).title, /^4\.2/);
    await press(page, "Leave");
    await page.locator(".slide").waitFor({ state: "detached" });
    await page.keyboard.press("ArrowRight");
    await page.waitForURL((url) => !url.pathname.includes("diff-3-4"));
});

testPage("no answer shows while the page loads", "index.html", {}, async (page) => {
    await page.addInitScript(() => {
        new MutationObserver(() => {
            const main = document.querySelector("main");
            if (main && !document.querySelector(".slide"))
                window.wasSeen ||= main.checkVisibility();
        }).observe(document, { childList: true, subtree: true });
    });
    await page.goto(address(UNDO));
    assert.equal(await page.evaluate(() => window.wasSeen), false);
});

testPage("printing while presenting gives the page", UNDO, {}, async (page) => {
    await sight(page);
    await page.emulateMedia({ media: "print" });
    assert.ok(await page.locator("main .diff").last().isVisible());
    assert.ok(!(await page.locator(".slide").isVisible()));
});

testPage("an odd address still shows something", "index.html", {}, async (page) => {
    await page.goto(address("diff-2-3.html?present=-4#nowhere"));
    assert.match((await sight(page)).status, /\(1 of/);
    await page.goto(address("diff-2-3.html?present=999#the-game-becomes-stage-3"));
    assert.match((await afterKey(page, "ArrowRight")).body, /Run it/);
    await page.goto(address("glossary.html?present"));
    assert.ok(await page.locator("main h1").isVisible());
});

/** In the browser: goes through every piece, and notes what is wrong with each. */
function walk() {
    const screen = document.querySelector(".slide section");
    const found = { faults: [], answers: [] };
    const code = ".diff-line:not([aria-hidden])";
    for (let place; place !== location.href; ) {
        place = location.href;
        const status = document.querySelector(".slide [role=status]").textContent;
        const fault = (what) => found.faults.push(`${what}: ${place}`);
        const parts = [...screen.querySelectorAll(`${code}, p, li, pre`)];
        if (parts.length === 0) fault("empty");
        for (const box of [screen, screen.parentElement, ...screen.querySelectorAll("pre code")])
            if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
                fault("overflows");
        for (const part of parts) {
            const { left, right, top, bottom } = part.getBoundingClientRect();
            const corners = [
                document.elementFromPoint(left + 3, top + 3),
                document.elementFromPoint(right - 3, bottom - 3),
            ];
            if (!corners.every((corner) => part.contains(corner))) fault("covered");
        }
        for (const line of screen.querySelectorAll(code)) {
            if (parseFloat(getComputedStyle(line).fontSize) < innerHeight * 0.03) fault("small");
            if (status.startsWith("The answer")) found.answers.push(line.textContent);
            if (status.includes("(1 of") && !line.matches(".same")) fault("gives it away");
        }
        const key = new KeyboardEvent("keydown", { key: "PageDown", bubbles: true });
        document.activeElement.dispatchEvent(key);
    }
    // A step's own diff is the last one under its heading.
    const parts = [...document.querySelectorAll("main > :is(h2, .diff)")];
    const lines = parts
        .filter((part, i) => part.matches(".diff") && !parts[i + 1]?.matches(".diff"))
        .flatMap((diff) => [...diff.querySelectorAll(code)].map((line) => line.textContent));
    return { ...found, lines };
}

for (const name of ["steps-1", "diff-1-2", "diff-2-3", "diff-3-4", "upgrades"]) {
    for (const options of [PROJECTOR, WIDE]) {
        testPage(
            `every piece of ${name} fits ${options.viewport.width} pixels, and no line is lost`,
            `${name}.html?present`,
            options,
            async (page) => {
                await sight(page);
                const { faults, answers, lines } = await page.evaluate(walk);
                assert.deepEqual(faults, []);
                assert.ok(lines.length > 500);
                assert.deepEqual(answers, lines);
            },
        );
    }
}

/** In the browser: each lesson's parts, and the rows of its table. */
function readPlans() {
    const lessons = [];
    let lesson;
    for (const part of document.querySelectorAll("main > *")) {
        if (part.matches("h2")) {
            lesson = { id: part.id, parts: [], rows: [] };
            if (part.id.startsWith("lesson-")) lessons.push(lesson);
        } else lesson?.parts.push(part.matches("details:not([open])") ? "folded" : part.innerText);
        for (const { cells } of part.querySelectorAll("tbody tr")) {
            const [from, to] = cells[0].textContent.split("–").map(Number);
            const steps = [...cells[1].querySelectorAll("a")]
                .filter((link) => /^\d\.\d+$/.test(link.textContent))
                .map((link) => ({ number: link.textContent, href: link.href }));
            lesson.rows.push({ from, to, steps, text: cells[1].textContent });
        }
    }
    return lessons;
}

testPage("a lesson has an aim, and two questions", "instructors.html", {}, async (page) => {
    const lessons = await page.evaluate(readPlans);
    assert.deepEqual(
        lessons.slice(0, 4).map(({ id }) => id),
        ["lesson-1-functions", "lesson-2-arrays", "lesson-3-structs", "lesson-4-enums"],
    );
    for (const { id, parts } of lessons) {
        assert.match(parts[0], /^After it, a student can/, id);
        assert.deepEqual([parts.at(-3), parts.at(-1)], ["folded", "folded"], id);
    }
    const game = page.locator("td", { hasText: "The class plays" }).getByRole("link");
    assert.equal(await game.first().getAttribute("href"), "computer.html#play-it");
});

/** Follows a plan's link. Within one page, that needs no slow reload. */
async function goToStep(page, url) {
    assert.equal(url.search, "?present");
    if (url.pathname === new URL(page.url()).pathname) {
        await press(page, "Leave");
        await page.locator(".slide").waitFor({ state: "detached" });
        await page.locator(url.hash).evaluate((heading) => heading.scrollIntoView());
        await press(page, "Present");
    } else await page.goto(url.href);
    return sight(page);
}

testPage("each plan fits its minutes", "instructors.html", PROJECTOR, async (page) => {
    const lessons = await page.evaluate(readPlans);
    assert.ok(lessons.length >= 5);
    const late = [];
    for (const { id, rows } of lessons) {
        const starts = rows.map(({ from }) => from);
        assert.deepEqual([...starts, 50], [0, ...rows.map(({ to }) => to)], id);
        for (const { from, to, steps, text } of rows) {
            let minutes = 0;
            for (const { number, href } of steps) {
                const { title, status } = await goToStep(page, new URL(href));
                assert.equal(title.split(" ")[0], number);
                minutes += Number(/of (\d+)\)/.exec(status)[1]) / PIECES_A_MINUTE;
                const sentence = text.split(". ").find((s) => s.includes(`(${number})`));
                if (sentence.startsWith("Predict")) minutes += MINUTES_TO_PREDICT;
            }
            if (minutes > to - from) late.push(`${text} needs ${minutes} minutes`);
        }
    }
    assert.deepEqual(late, []);
});
