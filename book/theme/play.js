// A game in the page: squares to click, a line to type, and for each of its
// stages a screen and a figure.
/* global drawFigure, loadStage, make, readScreen, runStage */
"use strict";

const STAGE_NAMES = ["functions", "arrays", "structs", "enums"];

/** What a click types first, if the game is asking something else. */
const ANSWERS = new Map([
    ["Who plays X? ", "Ann"],
    ["Who plays O? ", "Bob"],
    ["Play again? (y/n) ", "y"],
]);

class GamePanel {
    /** @param {Stage[]} stages */
    constructor(stages) {
        /** @type {Typing} */
        this.typing = { lines: [], options: [], clock: 0 };
        this.question = "";
        this.hasEnded = false;
        this.views = stages.map((stage) => ({
            stage,
            screen: make("pre", {
                className: "screen",
                tabIndex: 0,
                role: "group",
                ariaLabel: `Stage ${stage.number}'s screen`,
            }),
            figure: make("div", {
                className: "figure",
                role: "group",
                ariaLabel: `What stage ${stage.number} stores`,
            }),
        }));
        this.squares = Array.from({ length: 9 }, (_, i) =>
            make("button", { onclick: () => this.choose(String(i + 1)) }),
        );
        this.input = make("input", {
            type: "text",
            autocomplete: "off",
            autocapitalize: "off",
            spellcheck: false,
        });
        this.news = make("p", { className: "news", role: "status" });
        this.computer = this.menu(["nobody", "o", "x", "both"]);
        this.level = this.menu(["perfect", "medium", "easy"]);
        this.element =
            stages.length > 1 ? this.layOutAll() : this.layOutOne(stages[0].number);
        // mdBook would take these keys to turn the page, or to search.
        this.element.addEventListener("keydown", (event) => event.stopPropagation());
    }

    /** @param {string[]} choices */
    menu(choices) {
        const options = choices.map((value) =>
            make("option", { value }, value.length > 1 ? value : value.toUpperCase()),
        );
        return make("select", { onchange: () => this.restart() }, ...options);
    }

    /** @param {HTMLElement[]} more */
    controls(...more) {
        const again = make("button", { onclick: () => this.restart() }, "Start again");
        return make(
            "div",
            { className: "controls" },
            make(
                "div",
                { className: "squares", role: "group", ariaLabel: "The board" },
                ...this.squares,
            ),
            make("div", { className: "buttons" }, ...more, again),
        );
    }

    /** @param {number} number */
    layOutOne(number) {
        const [{ screen, figure }] = this.views;
        const form = make("form", {}, this.input, make("button", {}, "Enter"));
        form.addEventListener("submit", (event) => {
            event.preventDefault();
            this.type(this.input.value);
            this.input.value = "";
        });
        const [undo, hint] = ["undo", "hint"].map((word) =>
            make("button", { onclick: () => this.choose(word) }, word),
        );
        const menus = [
            make("label", {}, "Computer plays ", this.computer),
            make("label", {}, "Level ", this.level),
        ];
        const more = [[], [], [undo], [undo, hint, ...menus]][number - 1];
        this.news.classList.add("unseen");
        return make(
            "div",
            { className: "play" },
            make("div", {}, screen, form, this.news),
            make("div", {}, figure, this.controls(...more)),
        );
    }

    layOutAll() {
        const parts = this.views.map(({ stage, screen, figure }) =>
            make(
                "div",
                {},
                make(
                    "strong",
                    {},
                    `Stage ${stage.number}: ${STAGE_NAMES[stage.number - 1]}`,
                ),
                figure,
                make("details", {}, make("summary", {}, "Its screen"), screen),
            ),
        );
        return make(
            "div",
            {},
            this.controls(this.news),
            make("div", { className: "play all" }, ...parts),
        );
    }

    restart() {
        const options = ["--computer", this.computer.value, "--level", this.level.value];
        const hasComputer = this.computer.value !== "nobody";
        // Every replay sees the same clock, so the computer repeats its moves.
        this.typing = {
            lines: [],
            options: hasComputer ? options : [],
            clock: Date.now(),
        };
        this.level.disabled = !hasComputer;
        this.show();
    }

    /** @param {string} line */
    type(line) {
        if (this.hasEnded) return this.restart();
        this.typing.lines.push(line);
        this.show();
    }

    /** @param {string} move */
    choose(move) {
        if (this.hasEnded) this.restart();
        // Two computers never ask for a move, and a game has at most two names.
        for (let count = 0; count < 2 && ANSWERS.has(this.question); count++) {
            const answer = ANSWERS.get(this.question) ?? "";
            if (answer === "y" && !/\d/.test(move)) break;
            this.type(answer);
            if (answer === "y") break;
        }
        if (this.computer.value !== "both") this.type(move);
    }

    show() {
        for (const { stage, screen, figure } of this.views) {
            const run = runStage(stage, this.typing);
            const sight = readScreen(run);
            const echoes = this.typing.lines.map((line) => make("kbd", {}, `${line}\n`));
            screen.replaceChildren(
                ...run.pieces.flatMap((piece, i) => [piece, echoes[i] ?? ""]),
            );
            screen.scrollTop = screen.scrollHeight;
            figure.replaceChildren(...drawFigure(sight, stage, this.typing));
            if (stage === this.views[0].stage) this.showControls(run, sight);
        }
    }

    /**
     * @param {Run} run
     * @param {Sight} sight
     */
    showControls({ pieces, hasEnded }, { cells }) {
        const lines = pieces[pieces.length - 1].split("\n");
        this.hasEnded = hasEnded;
        this.question = lines[lines.length - 1];
        this.input.placeholder = hasEnded ? "Enter starts again" : "Type here";
        this.input.ariaLabel = hasEnded ? this.input.placeholder : this.question;
        // The squares say what is on the board, so a screen reader is spared it.
        this.news.textContent = lines.filter((line) => /[.!?:)] ?$/.test(line)).join(" ");
        this.squares.forEach((button, i) => {
            button.textContent = cells[i] || String(i + 1);
            button.className = `cell ${cells[i]}`;
            button.ariaLabel = `Square ${i + 1}, ${cells[i] || "free"}`;
        });
    }
}

for (const place of document.querySelectorAll(".game.built")) {
    const numbers = [...(place.getAttribute("data-stages") ?? "")].map(Number);
    const start = make("button", { className: "start" }, "Play it here");
    const trouble = make("p", { role: "alert" });
    const still = make(
        "div",
        { className: "still" },
        ...place.childNodes,
        start,
        trouble,
    );
    place.append(still);
    start.addEventListener("click", async () => {
        start.disabled = true;
        try {
            const panel = new GamePanel(await Promise.all(numbers.map(loadStage)));
            place.append(panel.element);
            place.classList.add("playing");
            panel.restart();
            panel.squares[0].focus({ preventScroll: true });
        } catch {
            trouble.textContent = "The game could not be loaded. Use the command above.";
            start.disabled = false;
        }
    });
}
