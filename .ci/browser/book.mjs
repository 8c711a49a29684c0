// Opens the built book in Chromium, as files and with no network.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const TARGET = new URL("../../target/", import.meta.url);
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
/** 1024 by 768, at 150% zoom. */
export const PROJECTOR = {
    viewport: { width: 683, height: 512 },
    deviceScaleFactor: 1.5,
};
/** 1920 by 1080, at 150% zoom. */
export const WIDE_PROJECTOR = { ...PROJECTOR, viewport: { width: 1280, height: 720 } };

const executablePath = execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

export const address = (path) => new URL(`book/${path}`, TARGET).href;

/** A test that starts at this page, and fails on any error in the browser. */
export function testPage(name, path, options, body) {
    test(name, async () => {
        const viewport = { width: 1366, height: 768 };
        const context = await browser.newContext({ viewport, offline: true, ...options });
        // The print page would open the print dialog.
        await context.addInitScript(() => (window.print = () => {}));
        const page = await context.newPage();
        page.setDefaultTimeout(60000);
        const errors = [];
        page.on("pageerror", (error) => errors.push(error.message));
        page.on("requestfailed", (request) => {
            if (request.failure().errorText !== "net::ERR_ABORTED")
                errors.push(request.url());
        });
        try {
            await page.goto(address(path));
            await body(page);
            assert.deepEqual(errors, []);
        } finally {
            await context.close();
        }
    });
}

export const press = (page, name) => page.getByRole("button", { name }).click();

export const top = async (locator) => (await locator.boundingBox()).y;
