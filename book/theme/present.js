// Presents a page of steps, one piece at a time. The address keeps the place:
// `?present=3#heading` is the third piece of that heading's step.
/* global make, piecesOf, stepHeadings, stepNumber */
"use strict";

/** @type {Record<string, number>} */
const KEY_MOVES = { ArrowRight: 1, PageDown: 1, " ": 1, ArrowLeft: -1, PageUp: -1 };

/**
 * @param {number} step an index into `stepHeadings`
 * @param {number} piece counted from 0
 */
async function present(step, piece) {
    document.documentElement.classList.add("presenting");
    // How much fits depends on the fonts.
    await Promise.allSettled([...document.fonts].map((font) => font.load()));
    const [title, status] = [make("h2"), make("span", { role: "status" })];
    const screen = make("section", { tabIndex: -1, autofocus: true });
    const slide = make("dialog", { className: "slide", ariaLabel: "Presenting" });
    const buttons = [
        make("button", { onclick: () => move(-1) }, "Previous"),
        make("button", { onclick: () => move(1) }, "Next"),
        make("button", { onclick: () => slide.close() }, "Leave"),
    ];
    slide.append(title, screen, make("footer", {}, status, ...buttons));
    document.body.appendChild(slide).showModal();
    /** @type {Piece[]} */
    let pieces = [];

    function show(isSameStep = false) {
        const heading = stepHeadings[step];
        title.textContent = `${stepNumber(heading)} ${heading.textContent}`;
        if (!isSameStep) pieces = piecesOf(heading, screen);
        piece = Math.min(piece, pieces.length - 1);
        screen.replaceChildren(...pieces[piece].blocks);
        status.textContent = `${pieces[piece].title} (${piece + 1} of ${pieces.length})`;
        history.replaceState(null, "", `?present=${piece + 1}#${heading.id}`);
    }

    /** @param {number} by 1 or -1 */
    function move(by) {
        const isSameStep = piece + by in pieces;
        if (isSameStep) piece += by;
        else if (stepHeadings[step + by]) [step, piece] = [step + by, by > 0 ? 0 : Infinity];
        show(isSameStep);
    }

    /** @param {KeyboardEvent} event */
    function onKey(event) {
        // mdBook would turn the page, or open its search.
        event.stopPropagation();
        if (!KEY_MOVES[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        move(KEY_MOVES[event.key]);
    }

    show();
    addEventListener("keydown", onKey, true);
    window.onresize = () => show();
    slide.onclose = () => {
        removeEventListener("keydown", onKey, true);
        window.onresize = null;
        slide.remove();
        document.documentElement.classList.remove("presenting");
        history.replaceState(null, "", `${location.pathname}#${stepHeadings[step].id}`);
        stepHeadings[step].scrollIntoView();
    };
}

const askedPiece = new URLSearchParams(location.search).get("present");
if (askedPiece !== null && stepHeadings.length > 0) {
    const step = stepHeadings.findIndex(({ id }) => `#${id}` === location.hash);
    present(Math.max(0, step), Math.max(0, parseInt(askedPiece) - 1 || 0));
} else document.documentElement.classList.remove("presenting");

// A plan marks its links with a title, so that they also work as plain Markdown.
for (const link of document.links) {
    if (link.title === "Present" && link.pathname !== location.pathname)
        link.search = "present";
}
