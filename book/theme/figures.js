// Each chapter's figure, drawn for the board that is on the screen.
/* exported FIGURES */
/* global make, runStage */
"use strict";

/**
 * Three rows of three cells.
 * @param {string[]} cells
 * @param {(mark: string) => string} text how this stage stores a mark
 * @param {string} name the array's name, if its indexes are shown
 * @returns {HTMLElement}
 */
function grid(cells, text, name = "") {
    const table = make("table");
    for (const index of [0, 1, 2]) {
        const row = table.insertRow();
        if (name) row.append(make("th", { scope: "row" }, `${name}[${index}]`));
        for (const mark of cells.slice(index * 3, index * 3 + 3)) {
            row.append(make("td", { className: `cell ${mark}` }, text(mark)));
        }
    }
    const columns = [0, 1, 2].map((index) => make("th", { scope: "col" }, `[${index}]`));
    if (name) table.insertRow(0).append(make("td"), ...columns);
    return table;
}

/** @type {(title: string, ...parts: (Node | string)[]) => HTMLElement} */
const box = (title, ...parts) =>
    make("div", { className: "box" }, make("div", {}, title), ...parts);

/** @type {(mark: string) => string} */
const asChar = (mark) => `'${mark || " "}'`;

/** @type {Record<number, (sight: Sight, stage: Stage, typing: Typing) => Node[]>} */
const FIGURES = {
    1({ cells }, { values = {}, sums = [] }) {
        const numbers = cells.map((mark) => values[mark || "EMPTY"]);
        const globals = numbers.map((number, i) => {
            const cell = make("div", { className: `cell ${cells[i]}` }, String(number));
            return make("div", {}, `S${i + 1} `, cell);
        });
        // The source has each line twice: once with X's total, and once with O's.
        const lines = sums.slice(0, 8).map(([a, b, c, xTotal], i) => {
            const total = numbers[a - 1] + numbers[b - 1] + numbers[c - 1];
            const text = `S${a} + S${b} + S${c} = ${total}`;
            const isWin = total === xTotal || total === sums[i + 8][3];
            return make("li", {}, isWin ? make("strong", {}, `${text}, a win`) : text);
        });
        return [
            make("div", { className: "globals" }, ...globals),
            make("ul", { className: "sums" }, ...lines),
        ];
    },
    2: ({ cells }) => [grid(cells, asChar, "board")],
    3({ cells, moves }, stage, typing) {
        // The stage itself knows what it makes of a name, and says so in a prompt.
        const lines = [...typing.lines.slice(0, 2), "1"];
        const pieces =
            typing.lines.length < 2 ? [] : runStage(stage, { ...typing, lines }).pieces;
        const players = pieces.flatMap((piece) => {
            const [, name, mark] = /(.*) \((\w)\), your move: $/.exec(piece) ?? [];
            if (!name) return [];
            const fields = `${JSON.stringify(name)}, '${mark}'`;
            return box(`${mark.toLowerCase()}: Player`, fields);
        });
        const list = make("div", { className: "moves" }, `moves: [${moves.join(", ")}]`);
        return [box("Game", box("board: Board", grid(cells, asChar)), ...players, list)];
    },
    4({ cells, result }) {
        const outcome =
            { "": "None", draw: "Some(Draw)" }[result] ?? `Some(Win(${result}))`;
        return [
            grid(cells, (mark) => (mark ? `Some(${mark})` : "None")),
            make("div", { className: "outcome" }, `outcome(): ${outcome}`),
        ];
    },
};
