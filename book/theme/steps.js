// The bar on a page of steps: the step before, the next, and "Side by side".
/* global keepPlace, make */
"use strict";

const SIDE_BY_SIDE = "side-by-side";

/**
 * Goes to the next step, or the one before. Past the end, turns the page.
 * @param {Element[]} headings
 * @param {boolean} isForward
 */
function goToStep(headings, isForward) {
    const root = document.documentElement;
    // Jumping to a heading leaves it this far down the window.
    const margin = parseFloat(getComputedStyle(headings[0]).scrollMarginTop);
    const distance = (/** @type {Element} */ h) => h.getBoundingClientRect().top - margin;
    const isAtEnd = scrollY + innerHeight >= root.scrollHeight - 1;
    const heading = isForward
        ? headings.find((h) => distance(h) > 5 && !isAtEnd)
        : headings.findLast((h) => distance(h) < -5);
    if (heading) {
        history.replaceState(null, "", `#${heading.id}`);
        heading.scrollIntoView();
    } else {
        const link = document.querySelector(`a[rel~=${isForward ? "next" : "prev"}]`);
        if (link instanceof HTMLElement) link.click();
    }
}

/** @returns {HTMLElement} */
function sideBySideSwitch() {
    const box = make("input", { type: "checkbox", autocomplete: "off" });
    const show = () => document.body.classList.toggle(SIDE_BY_SIDE, box.checked);
    /** @param {(storage: Storage) => void} use */
    const withStorage = (use) => {
        try {
            use(localStorage);
        } catch {
            // The browser keeps nothing, so the choice lasts only for this page.
        }
        show();
    };
    const restore = () =>
        withStorage((s) => (box.checked = s.getItem(SIDE_BY_SIDE) === "true"));
    box.addEventListener("change", () => {
        keepPlace();
        withStorage((storage) => storage.setItem(SIDE_BY_SIDE, String(box.checked)));
    });
    addEventListener("pageshow", restore);
    restore();
    return make("label", {}, box, " Side by side");
}

const stepHeadings = [...document.querySelectorAll("main > h2")].filter((heading) =>
    /^Step \d/.test(heading.nextElementSibling?.textContent ?? ""),
);
if (stepHeadings.length > 0 && !document.querySelector(".title-page")) {
    const [back, forward] = ["Previous step", "Next step"].map((text, index) =>
        make("button", { onclick: () => goToStep(stepHeadings, index === 1) }, text),
    );
    const bar = make("nav", { className: "step-bar", ariaLabel: "Steps" });
    bar.append(sideBySideSwitch(), back, forward);
    document.body.append(bar);
    document.body.classList.add("steps", "wide");
}
