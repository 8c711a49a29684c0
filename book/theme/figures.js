// Each chapter's figure, drawn for the board that is on the screen.
/* exported drawFigure */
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
    const indexes = [0, 1, 2];
    const rows = indexes.map((row) =>
        make(
            "tr",
            {},
            ...(name ? [make("th", { scope: "row" }, `${name}[${row}]`)] : []),
            ...cells
                .slice(row * 3, row * 3 + 3)
                .map((mark) => make("td", { className: `cell ${mark}` }, text(mark))),
        ),
    );
    const columns = indexes.map((column) => make("th", { scope: "col" }, `[${column}]`));
    const heading = name ? [make("tr", {}, make("td"), ...columns)] : [];
    return make("table", {}, ...heading, ...rows);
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
        const globals = numbers.map((number, i) =>
            make(
                "div",
                {},
                `S${i + 1} `,
                make("div", { className: `cell ${cells[i]}` }, String(number)),
            ),
        );
        // The source has each line twice: once with X's total, and once with O's.
        const lines = sums.slice(0, sums.length / 2).map((sum, i) => {
            const squares = sum.slice(0, 3);
            const total = squares.reduce(
                (soFar, square) => soFar + numbers[square - 1],
                0,
            );
            const isReached = total === sum[3] || total === sums[sums.length / 2 + i][3];
            const text = `${squares.map((square) => `S${square}`).join(" + ")} = ${total}`;
            return make(
                "li",
                {},
                isReached ? make("strong", {}, `${text}, a win`) : text,
            );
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
            return name
                ? [
                      box(
                          `${mark.toLowerCase()}: Player`,
                          `${JSON.stringify(name)}, '${mark}'`,
                      ),
                  ]
                : [];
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

/**
 * @param {Sight} sight
 * @param {Stage} stage
 * @param {Typing} typing
 * @returns {Node[]}
 */
function drawFigure(sight, stage, typing) {
    return FIGURES[stage.number](sight, stage, typing);
}
