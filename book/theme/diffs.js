// Draws each diff twice, in one column and side by side. A page's
// `.diff-switch` checkbox chooses which of the two is shown.
"use strict";

/** @type {Record<string, string>} */
const LINE_CLASSES = { "-": "removed", "+": "added", "@": "heading" };

/**
 * @param {string[]} lines one line, or an old and a new one
 * @returns {HTMLElement}
 */
function diffRow(lines) {
    const row = document.createElement("div");
    row.className = lines.length === 2 ? "diff-row pair" : "diff-row";
    for (const line of lines) {
        const cell = row.appendChild(document.createElement("div"));
        cell.className = LINE_CLASSES[line[0]] ?? "";
        cell.textContent = line === "@@" ? "…" : line.replace(/^@@ /, "");
    }
    return row;
}

/**
 * Puts each run of removed lines beside the added lines that follow it.
 * @param {string[]} lines
 * @returns {string[][]}
 */
function sideBySide(lines) {
    const rows = [];
    let next = 0;
    /** @type {(sign: string) => string[]} */
    const takeRun = (sign) => {
        const start = next;
        while (lines[next]?.startsWith(sign)) next++;
        return lines.slice(start, next);
    };
    while (next < lines.length) {
        const [removed, added] = [takeRun("-"), takeRun("+")];
        const height = Math.max(removed.length, added.length);
        for (let i = 0; i < height; i++) {
            rows.push([removed[i] ?? "", added[i] ?? ""]);
        }
        if (height === 0) {
            const line = lines[next++];
            rows.push(line.startsWith("@@") ? [line] : [line, line]);
        }
    }
    return rows;
}

for (const code of document.querySelectorAll("code.language-diff")) {
    const lines = code.textContent
        .replace(/^--- .*\n\+\+\+ (.*)\n.*/gm, "@@ $1")
        .replace(/^@@ -.*/gm, "@@")
        .trimEnd()
        .split("\n");
    const diff = document.createElement("div");
    diff.className = "diff";
    diff.innerHTML = '<div class="unified"></div><div class="split"></div>';
    diff.firstChild.append(...lines.map((line) => diffRow([line])));
    diff.lastChild.append(...sideBySide(lines).map(diffRow));
    code.closest("pre").replaceWith(diff);
}

for (const box of document.querySelectorAll(".diff-switch input")) {
    const show = () => {
        document.body.classList.toggle("side-by-side", box.checked);
        // Two columns need the room that the table of contents takes.
        if (box.checked && document.querySelector("html.sidebar-visible")) {
            document.querySelector("#mdbook-sidebar-toggle").click();
        }
    };
    box.addEventListener("change", show);
    show();
}
