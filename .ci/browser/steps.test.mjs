// The pages of steps can be read on a projector.
import assert from "node:assert/strict";
import { PROJECTOR, address, press, testPage, top } from "./book.mjs";

const LOOP = "diff-1-2.html#eight-lines-become-a-loop";
const box = (page) => page.getByLabel("Side by side");

async function assertColumns(page, count) {
    const lefts = await page
        .locator(".two-sides")
        .first()
        .locator(".removed, .added")
        .evaluateAll((lines) => lines.map((line) => line.offsetLeft));
    assert.equal(new Set(lefts).size, count);
    assert.equal(await box(page).isChecked(), count === 2);
}

testPage(
    "side by side lasts through a reload, a new page and Back",
    LOOP,
    {},
    async (page) => {
        await assertColumns(page, 1);
        await box(page).check();
        await page.reload();
        await assertColumns(page, 2);
        assert.ok(await page.locator("#mdbook-sidebar").isVisible());
        await page.goto(address("diff-2-3.html"));
        await assertColumns(page, 2);
        await box(page).uncheck();
        await page.goBack();
        await assertColumns(page, 1);
    },
);

testPage(
    "the switch and the contents both keep the place",
    "diff-3-4.html#an-answer-becomes-a-command",
    {},
    async (page) => {
        const heading = page.locator("#an-answer-becomes-a-command");
        await page.evaluate(() => document.fonts.ready);
        await heading.evaluate((element) => element.scrollIntoView());
        const before = await top(heading);
        for (const control of [box(page), page.locator("#mdbook-sidebar-toggle")]) {
            await control.dispatchEvent("click");
            await page.waitForTimeout(1000);
            assert.ok(Math.abs((await top(heading)) - before) < 5);
        }
        assert.ok((await top(box(page))) < 768);
        assert.ok(!(await page.locator("#mdbook-sidebar").isVisible()));
    },
);

testPage(
    "a line wraps under its own code, and splits no name",
    "diff-3-4.html",
    PROJECTOR,
    async (page) => {
        await box(page).check();
        const { wrapped, faults } = await page.evaluate(() => {
            const found = { wrapped: 0, faults: [] };
            for (const line of document.querySelectorAll(".diff-line")) {
                const pieces = [...line.querySelectorAll(".whole")];
                const [first, ...rest] = pieces.map((piece) =>
                    piece.getBoundingClientRect(),
                );
                const indent = line.textContent.slice(1).search(/\S/);
                const code =
                    first &&
                    first.left + (indent * first.width) / pieces[0].textContent.length;
                found.wrapped += rest.some((piece) => piece.top > first.top);
                const isSplit = pieces.some(
                    (piece, i) =>
                        piece.getBoundingClientRect().height > first.height * 1.5 ||
                        /\w\|\w|-\|>/.test(
                            `${piece.textContent.at(-1)}|${pieces[i + 1]?.textContent[0] ?? ""}`,
                        ),
                );
                if (isSplit || rest.some((piece) => piece.left < code - 1))
                    found.faults.push(line.textContent);
            }
            return found;
        });
        assert.ok(wrapped > 50);
        assert.deepEqual(faults, []);
    },
);

testPage(
    "a new file is wide, and each side has its own indentation",
    "diff-2-3.html",
    {},
    async (page) => {
        await box(page).check();
        const width = async (locator) => (await locator.first().boundingBox()).width;
        const added = page.locator(".added", { hasText: "pub struct Player" });
        assert.ok((await width(added)) > (await width(page.locator(".diff"))) * 0.9);
        const [old, now] = ["removed", "added"].map((side) =>
            page.locator(`.${side}`, { hasText: "Is every square taken?" }),
        );
        assert.equal(await old.textContent(), "-/// Is every square taken?");
        assert.equal(await now.textContent(), "+    /// Is every square taken?");
        assert.equal(await top(old), await top(now));
        // Git takes a brace between these two for an unchanged line.
        const moved = page.locator("#three-functions-become-methods ~ .diff").first();
        const [left, right] = await moved
            .locator(".diff-line", { hasText: "What a square holds" })
            .all();
        assert.equal(await top(left), await top(right));
    },
);

testPage(
    "a diff has colours, changed words and search marks",
    "diff-1-2.html?highlight=has_line",
    {},
    async (page) => {
        const line = page.locator(".added", { hasText: "pub const X: char" }).first();
        assert.deepEqual(await line.locator(".hljs-keyword").allTextContents(), [
            "pub",
            "const",
        ]);
        assert.deepEqual(await line.locator(".changed").allTextContents(), [
            "char",
            "'X'",
        ]);
        assert.equal(await page.locator(".diff mark").first().textContent(), "has_line");
    },
);

testPage(
    "a small step fits on a projector, and leads to the next",
    "diff-1-2.html#a-move-can-be-a-row-and-a-column",
    PROJECTOR,
    async (page) => {
        await page.evaluate(() => document.fonts.ready);
        await page.locator("h2:target").evaluate((heading) => heading.scrollIntoView());
        await press(page, "Next step");
        const heading = page.locator("h2", { hasText: "-1 for the row" });
        assert.ok((await top(heading)) < 20);
        assert.ok((await top(page.locator("p", { hasText: "Ann / Bob / -1 2" }))) < 490);
        await press(page, "Next step");
        await press(page, "Previous step");
        assert.ok(Math.abs(await top(heading)) < 20);
        await page.evaluate(() => scrollTo(0, 1e6));
        await press(page, "Next step");
        await page.waitForURL(/handout-2/);
    },
);
