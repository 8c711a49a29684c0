// The source, the search, the keys and the printed book.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PHONE, TARGET, address, testPage, top } from "./book.mjs";

testPage(
    "a listing's file name leads to the whole file",
    "index.html",
    {},
    async (page) => {
        const links = new Map();
        for (const name of "stage-1 stage-2 stage-3 stage-4 console system computer".split(
            " ",
        )) {
            await page.goto(address(`${name}.html`));
            const found = await page
                .locator("pre a")
                .evaluateAll((all) => all.map((a) => [a.textContent, a.href]));
            assert.equal(
                found.length,
                await page.locator("pre", { hasText: /\/\/ stage\d_/ }).count(),
            );
            found.forEach(([file, link]) => links.set(file, link));
        }
        assert.ok(links.size > 15);
        for (const [file, link] of links) {
            await page.goto(link);
            const shown = await page.locator("h2:target + pre code").textContent();
            assert.equal(
                shown.trim(),
                readFileSync(new URL(`../${file}`, TARGET), "utf8").trim(),
            );
        }
    },
);

testPage(
    "an exercise's command stays whole, and can be copied",
    "stage-4.html",
    PHONE,
    async (page) => {
        assert.match(
            await page.locator("#replay + blockquote").textContent(),
            /Replay a game/,
        );
        const block = page.locator("pre", { hasText: "cargo test --test replay" });
        assert.equal(await block.locator(".clip-button").count(), 1);
        assert.equal(
            await block
                .locator("code")
                .evaluate((code) => getComputedStyle(code).whiteSpace),
            "pre",
        );
        assert.ok(
            (await page.locator("p code .whole", { hasText: "--computer" }).count()) > 0,
        );
    },
);

testPage(
    "the right arrow scrolls a wide listing, and elsewhere turns the page",
    "stage-1.html",
    PHONE,
    async (page) => {
        const code = page.locator("code", { hasText: "pub fn did_x_win" });
        await code.click();
        await page.keyboard.press("ArrowRight");
        await page.waitForFunction(() => document.activeElement.scrollLeft > 0);
        await page.locator("main p").first().click();
        await page.keyboard.press("ArrowRight");
        await page.waitForURL(/console/);
    },
);

testPage("a job's four versions share one screen", "four-ways.html", {}, async (page) => {
    for (const job of await page.locator(".four-ways").all()) {
        const [first, second] = await job.locator("> div").all();
        assert.equal(await top(first), await top(second));
        assert.ok((await job.boundingBox()).height < 900);
    }
});

testPage(
    "a search leads first to the page that teaches the word",
    "index.html",
    {},
    async (page) => {
        for (const [words, place] of [
            ["borrow", /^stage-[12].*#borrowing/],
            ["enum", /^stage-4/],
            ["struct", /^stage-3/],
            ["undo", /^stage-3.*#new-undo/],
            ["ownership", /^stage-1.*#owning/],
            ["E0502", /^errors.*#e0502/],
            ...["Some", "let", "for", "while"].map((word) => [
                word,
                /^glossary.*#keywords/,
            ]),
        ]) {
            await page.goto(address(`index.html?search=${words}`));
            assert.match(
                await page
                    .locator("#mdbook-searchresults a")
                    .first()
                    .getAttribute("href"),
                place,
            );
        }
        const index = await page.evaluate(() =>
            JSON.stringify(window.search.index.documentStore),
        );
        assert.doesNotMatch(index, /This chapter is stage|Outside the built book/);
    },
);

testPage(
    "the printed book has a title, contents, every answer and no dark theme",
    "print.html",
    { colorScheme: "dark" },
    async (page) => {
        const answers = await page.locator("details > summary + p").allTextContents();
        const text = execFileSync("pdftotext", ["-raw", "-", "-"], {
            input: await page.pdf(),
        }).toString();
        const letters = (words) => words.normalize("NFKC").replace(/[^a-z]/gi, "");
        const [title, contents] = text.split("\f");
        assert.match(title, /^Tic-tac-toe, four times/);
        assert.match(contents, /^Contents[^]*Stage 4: enums/);
        assert.ok(answers.length > 50);
        const all = letters(text);
        assert.deepEqual(
            answers.filter((answer) => !all.includes(letters(answer))),
            [],
        );

        const look = () =>
            page
                .locator("main img")
                .first()
                .evaluate((image) => getComputedStyle(image).filter);
        assert.notEqual(await look(), "none");
        await page.emulateMedia({ media: "print" });
        assert.equal(await look(), "none");
        assert.equal(
            await page
                .locator("main pre code")
                .first()
                .evaluate((code) => getComputedStyle(code).color),
            "rgb(0, 0, 0)",
        );
    },
);
