// Runs a stage's WebAssembly, and reads its screen. No rule of the game is here.
// `book/play/std.rs` is the other side.
/* exported builtStages, loadStage, runStage, readScreen */
/* global make, path_to_root */
"use strict";

/**
 * What each script in `games` holds. `cargo course book` writes them.
 * @type {Record<number, BuiltStage>}
 */
const builtStages = {};

/**
 * @param {number} number
 * @returns {Promise<Stage>}
 */
async function loadStage(number) {
    await new Promise((onload, onerror) => {
        const src = `${path_to_root}games/stage${number}.js`;
        document.head.append(make("script", { src, onload, onerror }));
    });
    const built = builtStages[number];
    const bytes = Uint8Array.from(atob(built.module), (letter) => letter.charCodeAt(0));
    return { ...built, number, program: await WebAssembly.compile(bytes) };
}

/**
 * Runs a stage from its start, until it ends or wants a line that is not there.
 * @param {Stage} stage
 * @param {Typing} typing
 * @returns {Run}
 */
function runStage(stage, { lines, options, clock }) {
    const command = ["game", ...options].join(" ");
    /** @type {number[][]} */
    const pieces = [[]];
    /** @type {number[]} */
    let unread = [];
    const [WAITING, ENDED] = [new Error("waiting"), new Error("ended")];
    const page = {
        read_byte() {
            if (unread.length === 0) {
                if (pieces.length > lines.length) throw WAITING;
                unread = [...new TextEncoder().encode(`${lines[pieces.length - 1]}\n`)];
                pieces.push([]);
            }
            return unread.shift();
        },
        write_byte: (/** @type {number} */ byte) => pieces[pieces.length - 1].push(byte),
        argument_byte: (/** @type {number} */ index) => command.charCodeAt(index) || 0,
        milliseconds: () => clock,
        stop() {
            throw ENDED;
        },
    };
    let hasEnded = true;
    try {
        const { main } = new WebAssembly.Instance(stage.program, { page }).exports;
        /** @type {Function} */ (main)();
    } catch (reason) {
        if (reason !== WAITING && reason !== ENDED) throw reason;
        hasEnded = reason === ENDED;
    }
    const decoder = new TextDecoder();
    return {
        pieces: pieces.map((bytes) => decoder.decode(Uint8Array.from(bytes))),
        hasEnded,
    };
}

/**
 * What the boards and the messages of a run say about its latest game.
 * @param {Run} run
 * @returns {Sight}
 */
function readScreen({ pieces }) {
    const ROW = /^(?:row \d)? +(\w) {2}\| {2}(\w) {2}\| {2}(\w)$/;
    /** @type {Sight} */
    const sight = { cells: Array(9).fill(""), moves: [], result: "" };
    /** @type {string[]} */
    let drawn = [];
    for (const line of pieces.flatMap((piece) => piece.split("\n"))) {
        drawn.push(...(ROW.exec(line)?.slice(1) ?? []));
        if (drawn.length === 9) {
            sight.cells = drawn.map((text) => text.replace(/\d/, ""));
            // A set keeps the first of each square, so a new move comes last.
            const squares = new Set([...sight.moves, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
            sight.moves = [...squares].filter((square) => sight.cells[square - 1]);
            sight.result = "";
            drawn = [];
        }
        const result = /\((\w)\) wins!$|^It's a (draw)\.$/.exec(line);
        if (result) sight.result = result[1] ?? result[2];
    }
    return sight;
}
