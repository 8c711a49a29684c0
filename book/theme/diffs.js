// Draws each diff with colours. The same lines make one column or two, as the
// class `side-by-side` decides.
/* global Mark, changedLetters, hljs, make, pairLines */
"use strict";

/** @type {Record<string, string>} */
const LINE_CLASSES = { "-": "removed", "+": "added", " ": "same" };

/**
 * The syntax class of each letter of a line.
 * @param {string} code
 * @returns {string[]}
 */
function syntaxOf(code) {
    const coloured = make("div", { innerHTML: hljs.highlight("rust", code, true).value });
    const texts = document.createTreeWalker(coloured, NodeFilter.SHOW_TEXT);
    const classes = [];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        const name = text.parentElement?.className;
        classes.push(...Array(text.textContent?.length).fill(name));
    }
    return classes;
}

/**
 * One line. It wraps under its own code, and only between whole names.
 * @param {string} line with its sign
 * @param {number} row its row when there are two columns
 * @param {boolean[]} changed for each letter after the sign
 * @returns {HTMLElement}
 */
function diffLine(line, row, changed = []) {
    const [sign, code] = [line[0] ?? " ", line.slice(1)];
    const syntax = syntaxOf(code);
    const element = make("div", { className: `diff-line ${LINE_CLASSES[sign]}` }, sign);
    element.style.setProperty("--row", String(row));
    element.style.setProperty("--indent", String(code.search(/\S|$/)));
    for (const piece of code.matchAll(/ *\.*[^ .([]*[([]* */g)) {
        const whole = make("span", { className: "whole" });
        for (let i = piece.index; i < piece.index + piece[0].length; i++) {
            const className = `${syntax[i]}${changed[i] ? " changed" : ""}`;
            const last = whole.lastElementChild;
            if (last?.className === className) last.textContent += code[i];
            else whole.append(make("span", { className }, code[i]));
        }
        if (piece[0]) element.append(whole, make("wbr"));
    }
    return element;
}

/**
 * The lines between two gaps. In two columns, a line shares its row with the one
 * that it became. An unchanged line has a twin, for the second column.
 * @param {string[]} lines
 * @param {number} firstRow
 * @returns {{ elements: HTMLElement[], nextRow: number }}
 */
function hunk(lines, firstRow) {
    const sides = ["+", "-"].map((other) => lines.filter((line) => line[0] !== other));
    const [old, now] = sides.map((side) => side.map((line) => line.slice(1)));
    /** @type {HTMLElement[][]} */
    const drawn = [[], []];
    let row = firstRow;
    for (const pair of [...pairLines(old, now), [old.length, now.length]]) {
        const ends = sides.map((side, s) => {
            const between = side.slice(drawn[s].length, pair[s]);
            drawn[s].push(...between.map((line, i) => diffLine(line, row + i)));
            return row + between.length;
        });
        row = Math.max(...ends);
        if (pair[0] < old.length) {
            const changed = changedLetters(old[pair[0]], now[pair[1]]);
            sides.forEach((side, s) =>
                drawn[s].push(diffLine(side[pair[s]], row, changed[s])),
            );
            row++;
        }
    }
    const elements = lines.flatMap((line) => {
        const left = drawn[0].splice(0, line[0] === "+" ? 0 : 1);
        const right = drawn[1].splice(0, line[0] === "-" ? 0 : 1);
        if (left[0] && right[0]) right[0].ariaHidden = "true";
        return [...left, ...right];
    });
    return { elements, nextRow: row };
}

/**
 * One file's part of a diff.
 * @param {string} text from Git, or written by hand under `@@ NAME`
 * @returns {HTMLElement[]}
 */
function diffFile(text) {
    const [heading = "", old, now] =
        /^--- (.*)\n\+\+\+ (.*)\n.*\n/.exec(text) ?? /^@@ (.*)\n/.exec(text) ?? [];
    const isWhole = [old, now].includes("/dev/null");
    const name =
        old === "/dev/null"
            ? `${now} (new)`
            : `${old ?? ""}${isWhole ? " (deleted)" : ""}`;
    const body = make("div", { className: isWhole || !heading ? "" : "two-sides" });
    let row = 1;
    for (const part of text.slice(heading.length).split(/^@@.*\n/m)) {
        if (row > 1)
            body.appendChild(make("hr")).style.setProperty("--row", String(row++));
        const { elements, nextRow } = hunk(part.split("\n").slice(0, -1), row);
        body.append(...elements);
        row = nextRow;
    }
    return heading ? [make("div", { className: "diff-name" }, name), body] : [body];
}

for (const code of document.querySelectorAll("code.language-diff")) {
    const files = code.textContent.split(/^(?=--- |@@ [^-])/m);
    const diff = make("div", { className: "diff" }, ...files.flatMap(diffFile));
    code.closest("pre")?.replaceWith(diff);
    // mdBook has marked the words of a search in the block that has just gone.
    const words = new URLSearchParams(location.search).get("highlight");
    if (words) new Mark(diff).mark(words.split(" "));
}
